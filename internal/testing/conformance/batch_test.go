package conformance

import (
	"bytes"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/asyncc/asyncc/internal/driver"
)

var alone = flag.Bool("alone", false, "link each program by itself, as `asyncc build` does, and not many into one executable")

// bundleSize is the most programs in one executable. Each collection scans the statics of them all, which -stress would feel.
const bundleSize = 40

// A batch builds the programs of one test's subtests together. Starting Go and linking cost as much as compiling a typical
// case, so programs that need the same runtime share an executable, in which each is a package.
type batch struct {
	parent *testing.T
	tools  *driver.Toolchain
	open   map[string]*bundle // the newest bundle for each runtime, by its digest
}

// A bundle is the programs of one executable, which runs the one that it is named after.
type bundle struct {
	runtime  driver.Module
	programs map[string]driver.Module // by name
	dir      string

	linking sync.Once
	err     error
}

func newBatch(parent *testing.T, tools *driver.Toolchain) *batch {
	return &batch{parent, tools, map[string]*bundle{}}
}

// forEachBuilt runs a subtest for each case, with the path of its executable.
func forEachBuilt(t *testing.T, tools *driver.Toolchain, cases []testCase, test func(t *testing.T, c testCase, executable string)) {
	t.Helper()
	b := newBatch(t, tools)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { test(t, c, b.build(t, c.path)) })
	}
}

// build returns the path of a program's executable, for a subtest t of the parent. It calls t.Parallel, which waits until every
// subtest that -run selects has added its program.
func (b *batch) build(t *testing.T, source string) string {
	t.Helper()
	if *alone {
		t.Parallel()
		return buildWith(t, b.tools, source)
	}
	program, runtime := split(generate(t, source))
	// The stack limit is the process's, so programs with different limits are kept apart too.
	variant := fmt.Sprint(digest(runtime), bytes.Contains(program["library.go"], []byte("AsyncStack")))
	if b.open[variant] == nil || len(b.open[variant].programs) == bundleSize {
		b.open[variant] = &bundle{runtime: runtime, programs: map[string]driver.Module{}, dir: b.parent.TempDir()}
	}
	// A name that depends only on the program lets Go's cache serve it in any bundle.
	name, bundle := "program"+digest(program), b.open[variant]
	bundle.programs[name] = program

	t.Parallel()
	bundle.linking.Do(func() { bundle.err = bundle.link(b.parent.Context(), b.tools) })
	if bundle.err != nil {
		buildWith(t, b.tools, source) // If the fault is in this program, that says so more clearly.
		must(t, bundle.err)
	}
	return filepath.Join(bundle.dir, name+b.tools.Suffix)
}

// split separates the files of a module's main package from the others.
func split(module driver.Module) (program, runtime driver.Module) {
	program, runtime = driver.Module{}, driver.Module{}
	for name, text := range module {
		if path.Dir(name) == "." && path.Ext(name) == ".go" {
			program[name] = text
		} else {
			runtime[name] = text
		}
	}
	return program, runtime
}

func digest(files driver.Module) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%s %d\n%s", name, len(files[name]), files[name])
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

const bundleMain = `package main

import (
	"os"
	"path/filepath"
%s)

func main() {
	switch name := filepath.Base(os.Args[0]); name {
%s	default:
		panic("no program is called " + name)
	}
}
`

// link builds the executable, and gives it the name of each program.
func (b *bundle) link(ctx context.Context, tools *driver.Toolchain) error {
	module := maps.Clone(b.runtime)
	var imports, cases bytes.Buffer
	for name, program := range b.programs {
		for file, text := range program {
			module[name+"/"+file] = bytes.Replace(text, []byte("\npackage main\n"), []byte("\npackage "+name+"\n"), 1)
		}
		module[name+"/bundled.go"] = fmt.Appendf(nil, "package %s\n\nvar BundledMain = main\n", name)
		fmt.Fprintf(&imports, "\t%q\n", "program/"+name)
		fmt.Fprintf(&cases, "\tcase %q:\n\t\t%s.BundledMain()\n", name+tools.Suffix, name)
	}
	module["main.go"] = fmt.Appendf(nil, bundleMain, &imports, &cases)
	executable, err := tools.Link(ctx, module)
	if err != nil {
		return err
	}
	shared := filepath.Join(b.dir, "bundle")
	if err := writeExecutable(shared, executable); err != nil {
		return err
	}
	for name := range b.programs {
		if err := os.Link(shared, filepath.Join(b.dir, name+tools.Suffix)); err != nil {
			return err
		}
	}
	return nil
}
