package driver

import (
	"bytes"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"strings"

	"github.com/asyncc/asyncc/internal/observe/trace"
	rt "github.com/asyncc/asyncc/runtime"
)

const (
	compilerPath  = "github.com/asyncc/asyncc"
	runtimeConfig = "runtime/internal/config/config.go"
)

// A variant selects what a copy of the runtime supports. Each field is a constant of the runtime's package config.
type variant struct{ threaded, traced, hosted, simulated, interruptible bool }

// source returns the variant's config.go.
func (v variant) source() []byte {
	return fmt.Appendf(nil, `// Package config selects the variant of the runtime. asyncc writes it for each program.
package config

const Threaded = %t
const Traced = %t
const Hosted = %t
const Simulated = %t
const Interruptible = %t
`, v.threaded, v.traced, v.hosted, v.simulated, v.interruptible)
}

// isSimulated reports whether the module must be built with the network in memory.
func (m Module) isSimulated() bool {
	return bytes.Contains(m[runtimeConfig], []byte("const Simulated = true"))
}

// copyImports adds the packages of asyncc that a Go file of the module imports, directly or not.
func (m Module) copyImports(text []byte, v variant) {
	for _, imported := range importsOf(text) {
		if dir, ok := strings.CutPrefix(imported, ownPath+"/"); ok && !m.hasPackage(dir) {
			m.copyPackage(dir, v)
		}
	}
}

func (m Module) hasPackage(dir string) bool {
	for name := range m {
		if path.Dir(name) == dir {
			return true
		}
	}
	return false
}

// copyPackage copies a package of the runtime, or package trace, to the folder dir.
func (m Module) copyPackage(dir string, v variant) {
	sources, from := rt.Sources, path.Join(".", strings.TrimPrefix(dir, "runtime"))
	if dir == "trace" {
		sources, from = trace.Sources, "."
	} else if !strings.HasPrefix(dir+"/", "runtime/") {
		return // The user's module may have the same name as ours.
	}
	entries, err := fs.ReadDir(sources, from)
	if err != nil {
		panic(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		forTheCompiler := dir == "runtime" && name == "sources.go" || strings.HasSuffix(name, "_test.go")
		if entry.IsDir() || forTheCompiler || !v.simulated && strings.HasSuffix(name, "_simulated.go") {
			continue
		}
		text, err := sources.ReadFile(path.Join(from, name))
		if err != nil {
			panic(err)
		}
		text = standalone(text)
		m[path.Join(dir, name)] = text
		m.copyImports(text, v)
	}
}

// standalone returns a file of the runtime that imports the copies of asyncc's packages. It panics if one has no copy.
func standalone(text []byte) []byte {
	text = relocated(text, compilerPath+"/runtime", ownPath+"/runtime")
	text = relocated(text, compilerPath+"/internal/observe/trace", ownPath+"/trace")
	for _, imported := range importsOf(text) {
		if first, _, _ := strings.Cut(imported, "/"); strings.Contains(first, ".") {
			panic("the runtime imports " + imported + ", which is not copied with it")
		}
	}
	return text
}

func importsOf(text []byte) (paths []string) {
	tree, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly)
	if err != nil {
		panic(err)
	}
	for _, spec := range tree.Imports {
		paths = append(paths, strings.Trim(spec.Path.Value, `"`))
	}
	return paths
}
