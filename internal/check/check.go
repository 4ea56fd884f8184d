// Package check turns a program's text into a typed tree, and answers what later stages ask about its types.
//
// The work is divided among the packages inside it, each of which builds on those before:
//
//	names     which declaration a name refers to
//	items     the types and bounds in declarations, and the index of impls
//	traits    which types implement which traits; inference variables
//	validate  faults in declarations
//	infer     the typed tree of each body
//	flow      faults that depend on control flow: moves, initialisation, mutability, exhaustiveness
//
// All of the user's program is checked, whether it is used or not. The library is parsed and checked only as far as the program
// uses it.
package check

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/infer"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/check/validate"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Options says what a program is checked for.
type Options struct {
	Mode   typed.Mode
	Target attribute.Target

	// Trees may be shared with other programs, to parse the library only once. It may be nil.
	Trees *names.Trees
	// WholeLibrary reads every file of the library first. Tests set it to show that reading on demand changes no result.
	WholeLibrary bool
}

// Config returns what `cfg` is evaluated for.
func (o Options) Config() attribute.Config {
	return attribute.Config{Target: o.Target, Test: o.Mode == typed.Tested, Simulated: o.Mode != typed.Ordinary}
}

// Program checks the program whose root module is file, and adds its faults to diags. The result may be used only if
// there are no errors. For `mod name;` it calls load with the path of a file, which it finds from file.Name.
func (o Options) Program(file *source.File, load func(path string) (*source.File, error), diags *diag.List) typed.Program {
	before := len(diags.Items)
	p := newProgram(o, load, diags)
	if o.WholeLibrary {
		for _, module := range p.Names.Library.Modules() {
			p.Names.LibraryModule(module)
		}
	}
	p.Names.Load(file)
	validator := validate.New(p.Facts)
	var fns []*items.Fn
	// Checking a body collects the scopes of its blocks, so the list grows on the way.
	for next := 0; next < len(p.Names.Collected); {
		scope := p.Names.Collected[next]
		if next++; !scope.Library {
			fns = append(fns, p.checkScope(validator, scope)...)
		}
	}
	p.entry, p.tests = validator.Entry(), validator.Tests(fns)
	p.reportCycles(fns)
	p.findBoundaries(fns)
	for _, fn := range fns {
		if fn.Syntax != nil && fn.HasBody() {
			p.functions = append(p.functions, fn.Func)
		}
	}
	slices.SortStableFunc(p.functions, func(a, b *types.Func) int { return compareSpans(a.Span, b.Span, file) })
	diags.Items = append(diags.Items[:before], distinct(diags.Items[before:])...)
	return p
}

func newProgram(o Options, load func(path string) (*source.File, error), diags *diag.List) *program {
	if o.Trees == nil {
		o.Trees = names.NewTrees(library.Open(), diags)
	}
	facts := traits.NewFacts(items.NewWorld(names.NewResolver(o.Config(), o.Trees, load, diags), diags))
	return &program{Facts: facts, mode: o.Mode, bodies: infer.NewBodies(facts), solver: facts.Concrete(),
		instances: map[*types.Type]typed.Instance{}, threadBounds: map[*types.Func][]types.Predicate{}}
}

func (p *program) checkScope(validator *validate.Validator, scope *names.Scope) []*items.Fn {
	fns := validator.Scope(scope)
	for _, fn := range fns {
		p.bodies.CheckFlow(fn)
	}
	return fns
}

// compareSpans orders places by file, with the root first, and then by position.
func compareSpans(a, b source.Span, root *source.File) int {
	name := func(file *source.File) string {
		if file == root {
			return ""
		}
		return file.Name
	}
	return cmp.Or(cmp.Compare(name(a.File), name(b.File)), cmp.Compare(a.Start, b.Start))
}

// distinct removes duplicate diagnostics. They arise because a name in a bound is resolved again each time the bound is used.
func distinct(all []*diag.Diagnostic) []*diag.Diagnostic {
	type report struct {
		span    source.Span
		message string
	}
	seen := map[report]bool{}
	return slices.DeleteFunc(all, func(d *diag.Diagnostic) bool {
		repeated := seen[report{d.Span, d.Message}]
		seen[report{d.Span, d.Message}] = true
		return repeated
	})
}
