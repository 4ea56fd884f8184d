package driver

import (
	"os"
	"path/filepath"

	"github.com/asyncc/asyncc/codegen"
)

const goVersion = "1.26"

// A Module is the files of a Go module that builds by itself, by their paths with slashes.
type Module map[string][]byte

// newModule returns a module with a program's files and the packages of the runtime that they import.
func newModule(files []codegen.File, v variant) Module {
	m := Module{"go.mod": []byte("module " + ownPath + "\n\ngo " + goVersion + "\n")}
	for _, file := range files {
		m[file.Name] = file.Source
		m.copyImports(file.Source, v)
	}
	m[runtimeConfig] = v.source()
	return m
}

// write puts the files in a folder, over any that are there.
func (m Module) write(dir string) error {
	for name, text := range m {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return fileError("create", filepath.Dir(target), err)
		}
		if err := os.WriteFile(target, text, 0o666); err != nil {
			return fileError("write", target, err)
		}
	}
	return nil
}
