package driver

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	gotypes "go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lint"
)

var (
	mutants     = flag.Uint64("mutants", 4, "how many programs TestMutants mutates")
	firstMutant = flag.Uint64("first-mutant", 0, "the seed of the first of them")
)

// FuzzText is for the bytes of a program.
func FuzzText(f *testing.F) {
	for _, s := range specimensIn(f, "../testing/conformance/testdata/reject/*/*.aw", "../testing/conformance/testdata/shape/*.aw") {
		f.Add(s.text)
	}
	f.Fuzz(func(t *testing.T, text string) { survives(t, text) })
}

// FuzzMutants is for its tokens and expressions.
func FuzzMutants(f *testing.F) {
	specimens := specimensIn(f, soundPrograms...)
	f.Add(uint64(0))
	f.Fuzz(func(t *testing.T, seed uint64) {
		m := newMutator(seed)
		survives(t, m.mutant(pick(m, specimens)))
	})
}

// TestMutants goes further with each seed than FuzzMutants can, since `go test -fuzz` allows an input only ten seconds.
func TestMutants(t *testing.T) {
	specimens, accepted := specimensIn(t, soundPrograms...), 0
	for seed := *firstMutant; seed < *firstMutant+*mutants; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { accepted += evolve(t, specimens, seed) })
	}
	if t.Logf("%d of %d mutants were accepted", accepted, *mutants*generations); accepted == 0 {
		t.Error("no mutant reached the later stages")
	}
}

const generations = 12

// evolve mutates one program again and again, going on from each mutant that is accepted. It returns how many were.
func evolve(t *testing.T, specimens []specimen, seed uint64) (accepted int) {
	m := newMutator(seed)
	s := pick(m, specimens)
	for range generations {
		if text := m.mutant(s); survives(t, text) {
			s, accepted = newSpecimen(text), accepted+1
		}
	}
	_, err := programOf(s.text).Inspect(HTML, "") // The page has every view.
	blame(t, s.text, err)
	return accepted
}

func blame(t *testing.T, text string, err error) {
	if bug, ok := errors.AsType[*Bug](err); ok {
		err = fmt.Errorf("%s\n%s", bug.Summary, bug.Detail)
	}
	if err != nil {
		t.Fatalf("%v\nin the program:\n%s", err, text)
	}
}

var soundPrograms = []string{
	"../testing/conformance/testdata/run/*/*.aw", "../testing/conformance/testdata/lint/*.aw", "../check/testdata/accept/*.aw",
}

func specimensIn(t testing.TB, patterns ...string) (specimens []specimen) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			file, err := source.Read(path)
			if err != nil {
				t.Fatal(err)
			}
			specimens = append(specimens, newSpecimen(file.Text))
		}
	}
	if len(specimens) == 0 {
		t.Fatalf("no programs in %v", patterns)
	}
	return specimens
}

func programOf(text string) *Program {
	return &Program{sources: []*source.File{source.NewFile("fuzz.aw", text)}}
}

// survives takes any text through every stage, and reports whether it was accepted. No stage may panic or hang, each
// diagnostic must lie in the program, and Go must accept the code for a program that has no errors.
func survives(t *testing.T, text string) (accepted bool) {
	defer time.AfterFunc(time.Minute, func() { panic("the compiler hangs on:\n" + text) }).Stop()
	must := func(err error) { blame(t, text, err) }
	p := programOf(text)
	must(p.Compile())
	if accepted = !p.Diags.HasErrors(); accepted {
		must(p.Lint(lint.Levels{"not-rust": lint.Warn}))
		module, err := p.Module()
		must(err)
		must(typeCheck(module))
	}
	for _, d := range p.Diags.Items {
		if d.Span.File == nil || d.Span.InLibrary() {
			must(fmt.Errorf("%q lies outside the program, at %v", d.Message, d.Span))
		}
	}
	must(diag.WriteText(io.Discard, p.Diags.Sorted(), false))
	return accepted
}

// typeCheck finds nearly all that `go build` would refuse in the emitted code, in a hundredth of the time.
func typeCheck(m Module) error {
	positions := token.NewFileSet()
	var files []*ast.File
	for name, text := range m {
		if path.Dir(name) == "." && path.Ext(name) == ".go" {
			file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			files = append(files, file)
		}
	}
	config := gotypes.Config{Importer: runtimeImporter{}, Sizes: gotypes.SizesFor("gc", "amd64")}
	_, err := config.Check("main", positions, files, nil)
	return err
}

func TestTypeCheckRefusesBadGo(t *testing.T) {
	for _, body := range []string{"x := 1", "_ = uint8(256)", "goto l; x := 1; _ = x; l:", "rt.Exit()"} {
		if typeCheck(Module{"main.go": []byte(`package main; import rt "program/runtime"; func main() { rt.ExpectEvent(); ` + body + "}")}) == nil {
			t.Errorf("accepted %s", body)
		}
	}
}

// A runtimeImporter gives asyncc's own runtime for the copy in a module.
type runtimeImporter struct{}

func (runtimeImporter) Import(path string) (*gotypes.Package, error) {
	return compiledPackages().Import(strings.Replace(path, ownPath, compilerPath, 1))
}

var compiledPackages = sync.OnceValue(func() gotypes.Importer {
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		export, err := exec.Command("go", "list", "-export", "-f={{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(export)))
	})
})
