package check

import (
	"os"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/validate"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

func noModules(string) (*source.File, error) { return nil, os.ErrNotExist }

// TestLibrary checks every item and body of the library as a program's are checked. Each file starts with nothing
// loaded, so that an impl which lies where the checker does not look is missed here as it would be for a program.
func TestLibrary(t *testing.T) {
	lib := library.Open()
	for _, module := range lib.Modules() {
		t.Run(strings.ReplaceAll(module, "/", "."), func(t *testing.T) {
			t.Parallel()
			var diags diag.List
			defer func() {
				if diags.Items = distinct(diags.Items); len(diags.Items) > 0 {
					t.Error("\n" + render(&diags))
				}
			}()
			checkLibraryModule(t, newProgram(Options{}, noModules, &diags), module)
			if lib.Mentions(module, "cfg(simulated)") {
				checkLibraryModule(t, newProgram(Options{Mode: typed.Simulated}, noModules, &diags), module)
			}
		})
	}
}

func checkLibraryModule(t *testing.T, p *program, module string) {
	root := p.Names.LibraryModule(module)
	if root == nil {
		t.Fatal("no `mod` declares this file")
	}
	validator, pending := validate.New(p.Facts), []*names.Scope{root}
	for len(pending) > 0 {
		scope, collected := pending[0], len(p.Names.Collected)
		pending = pending[1:]
		p.Names.VerifyImports(scope)
		fns := validator.Scope(scope)
		for _, def := range scope.Defs {
			for _, impl := range p.Derives(def) {
				fns = append(fns, impl.Members().Fns()...)
			}
			if mod, ok := def.Item.(*syntax.Mod); ok && mod.Inline {
				pending = append(pending, def.Inner)
			}
		}
		for _, fn := range fns {
			if p.bodies.CheckFlow(fn); fn.HasBody() && p.bodies.Body(fn) == nil {
				t.Errorf("%s: `%s` does not check", fn.Span, fn.Name)
			}
		}
		for _, block := range p.Names.Collected[collected:] {
			if block != block.Module() && block.Module() == scope.Module() {
				pending = append(pending, block)
			}
		}
	}
}

func render(diags *diag.List) string {
	var text strings.Builder
	if err := diag.WriteText(&text, diags.Sorted(), false); err != nil {
		panic(err)
	}
	return text.String()
}
