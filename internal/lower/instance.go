package lower

import (
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A funcKey identifies a function instance by the type of its item, closure or future.
type funcKey struct {
	of   *types.Type
	shim shimKind
}

// A shimKind is a function that the compiler writes around a type.
type shimKind uint8

const (
	noShim shimKind = iota
	pollShim
	pointerShim
)

func (l *lowerer) newFunc(kind ir.FuncKind, name string, span source.Span) *ir.Func {
	fn := &ir.Func{Kind: kind, Name: name, Span: span}
	l.out.Funcs = append(l.out.Funcs, fn)
	return fn
}

// queue schedules the building of a body. If that hits a limit, the error points at the call in the user's code that is current
// now.
func (l *lowerer) queue(job func()) {
	blame := l.userSpan
	l.jobs = append(l.jobs, func() {
		l.userSpan = blame
		job()
	})
}

func funcName(fn *types.Func) string {
	switch {
	case fn.Self != nil && fn.Self.Kind == types.KindAdt:
		return fn.Self.Adt.Name + "::" + fn.Name
	case fn.Self != nil && fn.Self.Kind == types.KindScalar:
		return fn.Self.Scalar.String() + "::" + fn.Name
	case fn.Trait != nil:
		return fn.Trait.Name + "::" + fn.Name
	case fn.Self != nil || fn.Span.InLibrary():
		return fn.Name
	}
	return strings.Join(append(slices.Clone(fn.Module), fn.Name), "::")
}

// function returns the code of an instance that has a body or is written in Go.
func (l *lowerer) function(inst typed.Instance) *ir.Func {
	key := funcKey{of: l.table.Intern(types.Type{Kind: types.KindFnItem, Func: inst.Func, Args: inst.Args})}
	if known := l.funcs[key]; known != nil {
		return known
	}
	l.limit(key.of)
	params, result := l.Signature(inst.Func, inst.Args)
	if inst.Func.Kind == types.FuncAsync {
		return l.typeOf(result).Func
	}
	fn := l.newFunc(ir.Plain, funcName(inst.Func), inst.Func.Span)
	l.funcs[key], fn.Decl = fn, inst.Func
	fn.Args, fn.Result, fn.Constant = l.typesOf(inst.Args), l.typeOf(result), inst.Func.Kind == types.FuncConst
	fn.Params = temporaries(l.typesOf(params))
	if fn.Foreign = inst.Func.Foreign; inst.Func.Kind == types.FuncForeign {
		if fn.Foreign.Bridged { // passSites gives it the caller's position, for Go's panics.
			fn.Params = append(fn.Params, &ir.Local{Name: "at", Type: l.siteType, Role: ir.Temporary})
		}
		fn.Kind, fn.Effects = ir.Foreign, foreignEffects(fn)
		return fn
	}
	l.queue(func() { l.newBuilder(fn, inst.Args).body(l.Body(inst.Func), fn.Params) })
	return fn
}

func temporaries(list []*ir.Type) []*ir.Local {
	locals := make([]*ir.Local, len(list))
	for i, t := range list {
		locals[i] = &ir.Local{Name: word(t), Type: t, Role: ir.Temporary}
	}
	return locals
}

func foreignEffects(fn *ir.Func) ir.Effects {
	mayPanic := func(p *ir.Local) bool {
		return p.Type.Kind == ir.FuncPtr && !fn.Foreign.Quiet || p.Type.Source.Is(types.RoleSite)
	}
	effects := ir.Writes
	if fn.Foreign.Quiet && !fn.Result.IsEmpty() {
		effects = ir.Reads
	}
	if fn.Result.Source.Kind == types.KindNever || slices.ContainsFunc(fn.Params, mayPanic) {
		effects |= ir.Panics
	}
	return effects
}

// asyncFunc returns the async function of a future type. It looks only at the signature, because the parameters' types may not
// be filled in yet.
func (l *lowerer) asyncFunc(future *ir.Type) *ir.Func {
	t := future.Source
	var fn *ir.Func
	if t.Closure == nil {
		fn = l.newFunc(ir.Async, funcName(t.Func), t.Func.Span)
		params, _ := l.Signature(t.Func, t.Args)
		fn.Decl, fn.Params = t.Func, temporaries(l.typesOf(params))
		l.queue(func() { l.newBuilder(fn, t.Args).body(l.Body(t.Func), fn.Params) })
	} else {
		fn = l.newFunc(ir.Async, closureName(t.Closure, "async block"), t.Closure.Span)
		closure := l.Closure(t.Closure)
		for i, field := range l.captureFields(t) {
			fn.Params = append(fn.Params, &ir.Local{Name: field.Name, Type: field.Type, Span: closure.Captures[i].Place.Info().Span})
		}
		l.queue(func() { l.newBuilder(fn, t.Args).asyncBlock(closure) })
	}
	fn.Args, fn.Future = l.typesOf(t.Args), future
	fn.Context = &ir.Local{Name: "cx", Type: l.pointerTo(types.KindRefMut, l.table.Adt(l.Adt(types.RoleContext)))}
	return fn
}

func closureName(c *types.Closure, what string) string {
	return fmt.Sprintf("%s::{%s@%d}", funcName(c.Owner), what, c.Span.Line())
}

// closureFunc returns a closure's body. If the closure captures anything, it comes first:
// by value if calling consumes it, and else by pointer.
func (l *lowerer) closureFunc(t *types.Type) *ir.Func {
	if known := l.funcs[funcKey{of: t}]; known != nil {
		return known
	}
	closure := l.Closure(t.Closure)
	fn := l.newFunc(ir.Plain, closureName(t.Closure, "closure"), t.Closure.Span)
	l.funcs[funcKey{of: t}] = fn
	var params []*ir.Type
	switch {
	case len(closure.Captures) == 0:
	case closure.Calls == typed.Owned:
		params = append(params, l.typeOf(t))
	default:
		params = append(params, l.pointerTo(pointerKind(closure.Calls), t))
	}
	for _, p := range closure.Body.Params {
		params = append(params, l.typeOf(l.Concrete(p.Type, t.Args)))
	}
	fn.Args, fn.Params, fn.Result = l.typesOf(t.Args), temporaries(params), l.typeOf(l.Concrete(closure.Body.Result, t.Args))
	l.queue(func() { l.newBuilder(fn, t.Args).closureBody(closure) })
	return fn
}

// synthesize returns a function that the compiler writes. Its body must move or drop the parameters itself.
func (l *lowerer) synthesize(name string, params []*ir.Type, result *ir.Type, body func(*builder) *ir.Expr) *ir.Func {
	fn := l.newFunc(ir.Plain, name, source.Span{})
	fn.Params, fn.Result = temporaries(params), result
	l.queue(func() {
		b := l.newBuilder(fn, nil)
		b.scoped(statementScope, func() { b.deliver(toCaller, body(b)) })
		b.finish()
	})
	return fn
}

// params returns the parameters of a synthesized function, as values.
func (b *builder) params() []*ir.Expr {
	values := make([]*ir.Expr, len(b.fn.Params))
	for i, p := range b.fn.Params {
		values[i] = ir.Use(p)
	}
	return values
}

// global returns a static item.
func (l *lowerer) global(item *types.Func) *ir.Expr {
	if l.globals[item] == nil {
		l.globals[item] = l.newGlobal(item.Name, l.function(typed.Instance{Func: item}))
	}
	return &ir.Expr{Op: ir.OpGlobal, Type: l.globals[item].Type, Global: l.globals[item]}
}

func (l *lowerer) newGlobal(name string, init *ir.Func) *ir.Global {
	l.out.Globals = append(l.out.Globals, &ir.Global{Name: name, Type: init.Result, Init: init})
	return l.out.Globals[len(l.out.Globals)-1]
}

// requireThreadSafe records a Send or Sync bound, to be decided once the machines are known.
func (l *lowerer) requireThreadSafe(bound typed.Bound, at source.Span) {
	fault := func(held func(*ir.Func) []*ir.Type) ([]*ir.Type, string) {
		bounds := l.Unsatisfied(bound, func(future *types.Type) []*types.Type {
			var sources []*types.Type
			for _, t := range held(l.typeOf(future).Func) {
				sources = append(sources, t.Source)
			}
			return sources
		})
		var chain []*ir.Type
		var trait string
		for _, b := range bounds {
			chain, trait = append(chain, l.typeOf(b.Type)), b.Trait.Name
		}
		return chain, trait
	}
	l.out.ThreadBounds = append(l.out.ThreadBounds, ir.ThreadBound{Span: at, Fault: fault})
}
