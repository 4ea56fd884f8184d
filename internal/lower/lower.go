// Package lower turns the typed tree into the IR.
//
// It starts from the user's functions and makes one instance of every function that they reach,
// for each list of generic arguments. A builder translates one body. It is plain on purpose:
// every call's result goes to a temporary, and every scope drops all that it might own. That
// settles evaluation order in one place. Three passes then finish the job:
//
//   - drops works out which of those drops happen, and adds flags where that depends on the path;
//   - simplify inlines the library's one-liners, fuses iterators into loops, and folds temporaries back into expressions;
//   - passSites hands the user's position down to the library's panics.
package lower

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower/drops"
	"github.com/asyncc/asyncc/internal/lower/simplify"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Options says how a program is lowered.
type Options struct {
	// Verify checks the IR after every pass, and panics with an *ir.Fault if a pass has broken a rule. Tests set it.
	Verify bool
}

// Program is Options.Program with Verify set, for tests.
func Program(p typed.Program, diags *diag.List) *ir.Program {
	return Options{Verify: true}.Program(p, diags)
}

// Program lowers a program that has passed the checker.
func (o Options) Program(p typed.Program, diags *diag.List) *ir.Program {
	return newLowerer(o, p, diags).finish()
}

func (l *lowerer) finish() *ir.Program {
	if l.buildAll(); l.diags.HasErrors() {
		return l.out
	}
	l.verify(ir.Built, "building")
	allowWakerPanics(l.out)
	l.out.InferEffects()
	drops.Elaborate(l.out, l.scalar(scalar.Bool))
	l.verify(ir.Elaborated, "drops.Elaborate")
	for _, fn := range l.out.Funcs {
		fn.Plain = ir.Clone(fn.Body)
	}
	drops.GuardGlue(l.out)
	l.verify(ir.Elaborated, "drops.GuardGlue")
	simplify.Program(l.out, l.isIterator)
	l.verify(ir.Elaborated, "simplify")
	if l.Mode() != typed.Ordinary {
		l.countTurns()
		l.verify(ir.Elaborated, "countTurns")
	}
	passSites(l.out, l.siteType)
	orderGlobals(l.out)
	l.verify(ir.Lowered, "passSites")
	return l.out
}

func (l *lowerer) verify(phase ir.Phase, pass string) {
	if !l.options.Verify {
		return
	}
	if err := l.out.Verify(phase, pass); err != nil {
		panic(err)
	}
}

// A lowerer holds what the builders of one program share.
type lowerer struct {
	typed.Program
	sizes
	options Options
	table   *types.Table
	diags   *diag.List
	out     *ir.Program

	types    map[*types.Type]*ir.Type
	dyns     map[dynKey]*dynType
	dynOf    map[*ir.Type]*dynType
	fats     map[*types.Type]*ir.Type
	typeIDs  map[*types.Type]uint64
	funcs    map[funcKey]*ir.Func
	globals  map[*types.Func]*ir.Global
	siteType *ir.Type

	dropping, describing reach

	// Bodies are built last in, first out, so that runaway instantiation meets its limit at once.
	// The late jobs need the bodies queued before them.
	jobs, late []func()
	userSpan   source.Span // the user's call that led to the body being built
}

func newLowerer(o Options, p typed.Program, diags *diag.List) *lowerer {
	l := &lowerer{
		Program: p, options: o, table: p.Types(), diags: diags, out: &ir.Program{},
		types: map[*types.Type]*ir.Type{}, sizes: newSizes(), fats: map[*types.Type]*ir.Type{},
		dyns: map[dynKey]*dynType{}, dynOf: map[*ir.Type]*dynType{}, typeIDs: map[*types.Type]uint64{},
		funcs: map[funcKey]*ir.Func{}, globals: map[*types.Func]*ir.Global{},
	}
	l.dropping = reach{known: map[*ir.Type]bool{}, edges: ownedTypes, target: mayRunDestructor}
	l.describing = reach{known: map[*ir.Type]bool{}, edges: describedTypes, target: l.describesItself}
	l.siteType = l.typeOf(l.table.Adt(l.Adt(types.RoleSite)))
	l.out.IsFuture = func(t *ir.Type) bool { return l.Implements(l.Func(types.RoleFuturePoll), t.Source) }
	return l
}

func (l *lowerer) isIterator(t *ir.Type) bool { return l.Implements(l.Func(types.RoleNext), t.Source) }

func (l *lowerer) buildAll() {
	l.declareExterns()
	for _, fn := range l.Functions() {
		if len(fn.Params) == 0 && (fn.Kind == types.FuncPlain || fn.Kind == types.FuncAsync) {
			l.userSpan = fn.Span
			l.function(typed.Instance{Func: fn})
		}
	}
	l.out.Main = l.main()
	for len(l.jobs)+len(l.late) > 0 {
		queue := &l.jobs
		if len(l.jobs) == 0 {
			queue = &l.late
		}
		job := (*queue)[len(*queue)-1]
		*queue = (*queue)[:len(*queue)-1]
		job()
	}
}

// role returns the instance of a library function that the compiler knows.
func (l *lowerer) role(role types.Role, args ...*types.Type) typed.Instance {
	return l.Resolve(l.Func(role), args)
}
