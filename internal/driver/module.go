package driver

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	rt "github.com/asyncc/asyncc/runtime"
)

const (
	goVersion = "1.26"

	ownRuntime    = `"github.com/asyncc/asyncc/runtime`
	copiedRuntime = `"program/runtime`

	runtimeConfig = "runtime/config.go"
)

var runtimeImport = regexp.MustCompile(copiedRuntime + `/([^"]+)"`)

// A Module is the files of a Go module that builds by itself, by their paths with slashes.
type Module map[string][]byte

// newModule returns a module with the runtime and the given packages inside it, and no program yet.
func newModule(packages []string, threads bool) Module {
	m := Module{"go.mod": []byte("module program\n\ngo " + goVersion + "\n")}
	copied := map[string]bool{}
	for pending := append([]string{"."}, packages...); len(pending) > 0; pending = pending[1:] {
		if !copied[pending[0]] {
			copied[pending[0]] = true
			pending = append(pending, m.copyPackage(pending[0], slices.Contains(packages, "sim"))...)
		}
	}
	m.configure("Threaded", threads)
	return m
}

// configure sets one of the constants that select the variant of the runtime.
func (m Module) configure(name string, value bool) {
	const declaration = "const %s = %t"
	m[runtimeConfig] = bytes.Replace(m[runtimeConfig], fmt.Appendf(nil, declaration, name, !value), fmt.Appendf(nil, declaration, name, value), 1)
}

// copyPackage adds one package of the runtime, and returns those that it imports.
func (m Module) copyPackage(dir string, simulated bool) (imports []string) {
	entries, err := fs.ReadDir(rt.Sources, dir)
	if err != nil {
		panic(err)
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if entry.IsDir() || name == "sources.go" || strings.HasSuffix(name, "_test.go") || !simulated && strings.HasSuffix(name, "_simulated.go") {
			continue
		}
		text, err := rt.Sources.ReadFile(name)
		if err != nil {
			panic(err)
		}
		if m["runtime/"+name] = text; !bytes.Contains(text, []byte(ownRuntime)) {
			continue
		}
		text = bytes.ReplaceAll(text, []byte(ownRuntime), []byte(copiedRuntime))
		m["runtime/"+name] = text
		for _, match := range runtimeImport.FindAllSubmatch(text, -1) {
			imports = append(imports, string(match[1]))
		}
	}
	return imports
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
