package infer

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/consts"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// expectedOf returns the bounds that a value with the hinted type will have to meet.
func (c *checker) expectedOf(hint *types.Type) []types.Predicate {
	switch {
	case hint == nil:
		return nil
	case hint.IsUnknown():
		return c.Elaborate(c.Waiting(hint))
	case hint.Kind == types.KindDyn:
		return c.Elaborate(c.DynBounds(hint))
	}
	return nil
}

// expectedClosure returns the signature that the hint expects of a closure. The parameters and result are nil where they are
// unknown.
func (c *checker) expectedClosure(
	hint *types.Type, cause *traits.Cause,
) (params, result *types.Type, calls typed.Access, known bool) {
	if hint != nil && hint.Kind == types.KindFnPtr {
		last := len(hint.Args) - 1
		return c.tuple(hint.Args[:last]...), hint.Args[last], typed.Shared, true
	}
	calls = typed.Owned
	for _, bound := range c.expectedOf(hint) {
		if !bound.Trait.IsFn() {
			continue
		}
		calls, known = min(calls, traits.AccessOf(bound.Trait)), true
		if args := c.current(c.Normalize(bound.Args[1], cause)); args.Kind == types.KindTuple {
			params = args
		}
		if bound.Assoc != nil && result == nil {
			result = c.Normalize(bound.Value, cause)
		}
	}
	return params, result, calls, known
}

func (c *checker) closure(e *syntax.Closure, hint *types.Type) typed.Expr {
	params, result, calls, kindKnown := c.expectedClosure(hint, traits.At(e.Span()))
	if hint == c.Error || params != nil && len(params.Args) != len(e.Params) {
		if hint != c.Error {
			c.errorf(e.Span(), codeArgumentCount, "this closure should take %s, but takes %d",
				items.Count(len(params.Args), "argument"), len(e.Params))
		}
		params, result, c.faulty = nil, c.Error, true
	}
	info := &traits.Closure{Result: result, KindKnown: kindKnown}
	var patterns []syntax.Pattern
	for i, param := range e.Params {
		t := c.closureParam(param, params, i)
		if result == c.Error {
			c.Poison(t)
		}
		info.Params, patterns = append(info.Params, t), append(patterns, param.Pattern)
	}
	if e.Result != nil {
		info.Result = c.written(e.Result)
	}
	closure := c.enclose(inClosure, e.Span(), info, patterns, e.Body)
	if result == c.Error {
		return c.bad(e.Span())
	}
	closure.Move, closure.Calls = e.Move, calls
	return closure
}

func (c *checker) closureParam(param *syntax.Param, expected *types.Type, index int) *types.Type {
	switch {
	case param.Type != nil:
		t := c.written(param.Type)
		if expected != nil {
			// If they differ, the closure's bound fails and says so.
			c.Unify(t, expected.Args[index])
		}
		return t
	case expected != nil:
		return expected.Args[index]
	}
	return c.Fresh(param.Span())
}

func (c *checker) asyncBlock(e *syntax.AsyncBlock, hint *types.Type) typed.Expr {
	info := &traits.Closure{KindKnown: true}
	for _, bound := range c.expectedOf(hint) {
		if bound.Assoc != nil && (bound.Trait.Role == types.RoleFuture || bound.Trait.Role == types.RoleAwaitable) &&
			bound.Assoc.Name == "Output" {
			info.Result = bound.Value
		}
	}
	block := c.enclose(inAsyncBlock, e.Span(), info, nil, e.Body)
	block.Move, block.Calls = e.Move, typed.Owned
	return block
}

// enclose checks the body of a closure or async block in a frame of its own.
func (c *checker) enclose(
	kind frameKind, span source.Span, info *traits.Closure, params []syntax.Pattern, body syntax.Expr,
) *typed.Closure {
	if c.owner == nil {
		c.errorf(span, consts.NotConstant, "closures and async blocks cannot be used in a constant expression")
	}
	if info.Result == nil {
		info.Result = c.Fresh(span)
	}
	t := types.Type{Kind: types.KindClosure, Closure: &types.Closure{Span: span, Owner: c.owner}, Args: c.site.Generics.Args}
	if kind == inAsyncBlock {
		t.Kind = types.KindFuture
	}
	info.Expr = &typed.Closure{Node: node(span, c.Types.Intern(t)), Body: &typed.Body{Result: info.Result}}
	c.Closures[t.Closure] = info
	c.OpenClosures++

	diverges := c.diverges
	c.frame, c.diverges = &frame{outer: c.frame, kind: kind, result: info.Result}, false
	c.scoped(func() {
		info.Expr.Body.Params = c.parameters(params, info.Params)
		info.Expr.Body.Value = c.expect(body, info.Result)
	})
	c.frame, c.diverges = c.frame.outer, diverges
	return info.Expr
}
