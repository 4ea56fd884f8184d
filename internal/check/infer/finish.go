package infer

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/flow"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A patch is a way in which a call may be simplified once all types are known.
type patch struct {
	kind    patchKind
	op      scalar.Op
	assigns bool
}

type patchKind uint8

const (
	patchOperator    patchKind = iota + 1 // built in, if the operands are scalars
	patchFrom                             // nothing, if `?` converts an error to its own type
	patchClosureCall                      // a call of the method that the closure's kind allows
)

// finishBody is the second pass over a body without errors. It replaces inference variables by their types, like rustc's
// writeback.
func (c *checker) finishBody(body *typed.Body) {
	for _, param := range body.Params {
		c.finishPattern(param)
		c.requireSize(param.Type, param.Span)
	}
	c.finish(&body.Value)
	body.Result = c.final(body.Result, spanOf(body.Value))
}

// final resolves the inference variables in a type. It reports the first type of a body that still has an unresolved one.
func (c *checker) final(t *types.Type, span source.Span) *types.Type {
	t = c.Resolve(t)
	if t.Has(types.KindVar) && !c.faulty {
		c.errorf(span, traits.Unknown, "type annotations needed").Labelled("cannot infer all of the type `%s`", t)
	}
	c.faulty = c.faulty || t.Has(types.KindError)
	return t
}

func (c *checker) finalAll(list []*types.Type, span source.Span) []*types.Type {
	return types.Map(list, func(t *types.Type) *types.Type { return c.final(t, span) })
}

// requireSize requires the type of a variable or temporary to be Sized. It reports at most one error for a body.
func (c *checker) requireSize(t *types.Type, span source.Span) {
	if c.faulty || c.Failed {
		return
	}
	if t.Kind == types.KindParam || t.Kind == types.KindProjection ||
		t.Has(types.KindStr, types.KindSlice, types.KindDyn, types.KindAdt) {
		c.RequireSized(t, traits.At(span))
		c.Solve()
	}
}

func (c *checker) finishPattern(p *typed.Pattern) {
	if p.Local != nil {
		p.Local.Type = c.final(p.Local.Type, p.Local.Span)
		c.requireSize(p.Local.Type, p.Local.Span)
	}
	for _, sub := range p.Subs {
		c.finishPattern(sub)
	}
	p.Type = c.final(p.Type, p.Span)
}

// finishValue is finish for an expression that is moved or copied, and so must have a size.
func (c *checker) finishValue(slot *typed.Expr) {
	if c.finish(slot); isPlace(*slot) {
		c.requireSize(typeOf(*slot), spanOf(*slot))
	}
}

func (c *checker) finish(slot *typed.Expr) {
	e := *slot
	if call, ok := e.(*typed.Call); ok && c.patched[call].kind != 0 {
		e = c.applyPatch(call)
	}
	parts := typed.Visitor{Pattern: c.finishPattern, Place: c.finish, Value: c.finishValue}
	// Box<F> forwards call_once to an F that may be unsized, which only the library can do.
	if call, ok := e.(*typed.Call); ok && call.Func.Role == types.RoleCallOnce && call.Span.InLibrary() {
		parts.Value = c.finish
	}
	parts.Visit(e)
	info := e.Info()
	if info.Type = c.final(info.Type, info.Span); !isPlace(e) {
		c.requireSize(info.Type, info.Span)
	}
	*slot = c.finishNode(e)
}

// finishNode finishes what an expression has besides its type and parts.
func (c *checker) finishNode(e typed.Expr) typed.Expr {
	switch e := e.(type) {
	case *typed.Call:
		// The callee may be the closure itself, whose kind is known only now that it is finished.
		if e.TypeArgs = c.finalAll(e.TypeArgs, e.At); c.patched[e].kind == patchClosureCall && !c.faulty {
			c.callBy(e, c.Closures[e.TypeArgs[0].Closure].Expr.Calls)
		}
	case *typed.Const:
		e.Args = c.finalAll(e.Args, e.Span)
	case *typed.Closure:
		c.finishClosure(e)
	case *typed.Convert:
		return c.finishConvert(e)
	case *typed.Borrow:
		// `&*&place` is `&place`, and a receiver or a coercion often makes one.
		if place, ok := e.Place.(*typed.Deref); ok && typeOf(place.Pointer) == e.Type {
			if inner, ok := place.Pointer.(*typed.Borrow); ok {
				return inner
			}
		}
	}
	return e
}

func (c *checker) finishConvert(e *typed.Convert) typed.Expr {
	switch from := typeOf(e.Operand); {
	case e.How == typed.Unchanged, e.How == typed.FromNever && e.Type == from:
		return e.Operand
	case e.How == typed.ToFnPtr && from.Kind == types.KindClosure && len(c.Closures[from.Closure].Expr.Captures) > 0:
		c.errorf(e.Span, traits.Mismatch, "mismatched types").
			Labelled("expected `%s`, found a closure that captures variables", e.Type).
			Hint("only a closure that captures nothing can be a `fn` pointer; use `impl Fn` or `Box<dyn Fn>`")
	}
	return e
}

func (c *checker) finishClosure(e *typed.Closure) {
	info := c.Closures[e.Type.Closure]
	c.finishBody(e.Body)
	info.Params, info.Result = c.finalAll(info.Params, e.Span), e.Body.Result
	if c.faulty || c.Failed {
		return
	}
	if needed := flow.Captures(e, flowEnv{c.Solver}); !info.KindKnown {
		e.Calls = needed
	}
	info.KindKnown, info.Finished = true, true
	c.OpenClosures--
}

func (c *checker) applyPatch(call *typed.Call) typed.Expr {
	p, args := c.patched[call], types.Map(call.TypeArgs, c.Resolve)
	switch {
	case p.kind == patchFrom && args[0] == args[1]:
		return call.Args[0]
	case p.kind != patchOperator || args[0].Kind != types.KindScalar || args[1].Kind != types.KindScalar:
	case p.assigns:
		return &typed.Update{Node: call.Node, Op: p.op, Place: call.Args[0].(*typed.Borrow).Place, Value: call.Args[1]}
	case p.op.IsComparison():
		return &typed.Binary{Node: call.Node, Op: p.op, Left: call.Args[0].(*typed.Borrow).Place,
			Right: call.Args[1].(*typed.Borrow).Place}
	default:
		return &typed.Binary{Node: call.Node, Op: p.op, Left: call.Args[0], Right: call.Args[1]}
	}
	return call
}
