package infer

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (c *checker) call(e *syntax.Call, hint *types.Type) typed.Expr {
	path, isPath := e.Callee.(*syntax.PathExpr)
	if !isPath {
		return c.callValue(e, c.expr(e.Callee, nil), hint)
	}
	callee := c.resolve(path.Path)
	if callee.built != nil && callee.built.Shape != syntax.UnitShape {
		if callee.fn = c.constructor(callee.built, path.Span()); callee.fn == nil {
			return c.bad(e.Span(), e.Args...)
		}
	}
	if callee.fn == nil || callee.fn.Const != nil {
		return c.callValue(e, c.valueOf(callee, path.Span()), hint)
	}
	call := c.callFn(callee.fn, callee.args, path.Span(), nil, e.Args, hint)
	if call.Span, call.At = e.Span(), e.Span(); callee.built != nil {
		return construct(e.Span(), call.Type, callee.built.Index, call.Args...)
	}
	return call
}

// callFn checks a call of a known function, whose name is at a span. The receiver, if any, has been made to fit.
func (c *checker) callFn(
	fn *items.Fn, typeArgs []*types.Type, name source.Span, receiver typed.Expr, written []syntax.Expr, hint *types.Type,
) *typed.Call {
	signature, cause := fn.Signature(), traits.At(name)
	call, params := callOf(name, nil, fn, typeArgs), signature.Params
	c.refuseInConstant(name, fn)
	if receiver != nil {
		call.Args, params = []typed.Expr{receiver}, params[1:]
	}
	if len(params) != len(written) {
		if d := c.reportCount(name, len(params), written); !fn.Span.InLibrary() {
			d.Note(fn.Span, "`%s` is defined here", fn.Name)
		}
		c.Poison(c.tuple(typeArgs...))
		call.Type = c.Instantiate(signature.Result, typeArgs, cause)
		return call
	}
	c.requireBounds(fn, typeArgs, name, written)
	formals := types.Map(params, func(t *types.Type) *types.Type { return c.Instantiate(t, typeArgs, cause) })
	call.Type = c.Instantiate(signature.Result, typeArgs, cause)
	call.Args = append(call.Args, c.arguments(formals, written, call.Type, hint)...)
	return call
}

// requireBounds adds the goals for a use of a function. Each is blamed on the one argument that decides it, if there is one.
func (c *checker) requireBounds(fn *items.Fn, typeArgs []*types.Type, name source.Span, written []syntax.Expr) {
	if fn.Trait != nil && fn.Trait.Role == types.RoleDrop {
		c.errorf(name, codeDestructor, "a destructor cannot be called explicitly").Hint("use `drop(value)` to drop a value early")
	}
	params := fn.Signature().Params
	params = params[len(params)-len(written):]
	for _, bound := range fn.Generics.Predicates() {
		span, mentions := name, func(t *types.Type) bool { return t.Contains(bound.Args[0]) }
		isOwn := bound.Args[0].Kind == types.KindParam && (!fn.HasReceiver || bound.Args[0].Param.Index >= fn.Generics.Inherited)
		if at := slices.IndexFunc(params, mentions); isOwn && at >= 0 && !slices.ContainsFunc(params[at+1:], mentions) {
			span = written[at].Span()
		}
		c.Require(c.Types.SubstPredicate(bound, typeArgs), traits.At(span))
	}
}

// reportCount reports a call with the wrong number of arguments.
func (c *checker) reportCount(callee source.Span, wanted int, written []syntax.Expr) *diag.Diagnostic {
	c.bad(callee, written...)
	return c.errorf(callee, codeArgumentCount, "this call takes %s, but is given %d", items.Count(wanted, "argument"), len(written))
}

// arguments checks the arguments of a call. Closures come last, since the others often decide their parameters.
func (c *checker) arguments(formals []*types.Type, written []syntax.Expr, result, hint *types.Type) []typed.Expr {
	args, hints := make([]typed.Expr, len(written)), c.hintsFor(formals, result, hint)
	for _, closures := range [...]bool{false, true} {
		for i, arg := range written {
			if _, isClosure := unparen(arg).(*syntax.Closure); isClosure == closures {
				args[i] = c.argument(arg, formals[i], hints[i])
			}
		}
	}
	return args
}

// hintsFor returns the types that the parameters would have if the call's result had the hinted type. It binds no variables,
// because the result may be coerced to the hint instead.
func (c *checker) hintsFor(formals []*types.Type, result, hint *types.Type) []*types.Type {
	hints := formals
	if hint != nil && hint != c.Error && result.Has(types.KindVar) {
		c.Probe(func() bool {
			if c.Unify(result, hint) {
				hints = types.Map(formals, c.Resolve)
			}
			return false
		})
	}
	return hints
}

// argument checks one argument. It is coerced to the hint where that works, as in `Some(Box::new(x))` for a `dyn`.
func (c *checker) argument(written syntax.Expr, formal, hint *types.Type) typed.Expr {
	if hint == nil || c.Shallow(hint).IsUnknown() && len(c.Waiting(c.Shallow(hint))) == 0 {
		hint = formal
	}
	arg := c.expr(written, hint)
	if hint != formal && !c.IsUnsized(hint) && c.fits(hint, formal) {
		if coerced := c.tryCoerce(arg, hint); coerced != nil {
			arg = coerced
			if c.Unify(hint, formal) {
				return arg
			}
		}
	}
	return c.coerce(arg, formal)
}

// callValue checks a call of anything but a named function, which goes through one of the Fn traits.
func (c *checker) callValue(e *syntax.Call, callee typed.Expr, hint *types.Type) typed.Expr {
	for place := range c.autoderef(callee) {
		t := c.known(typeOf(place), e.Callee.Span())
		if t.Kind == types.KindError {
			return c.bad(e.Span(), e.Args...)
		}
		trait, formals, result := c.callableAs(t, e)
		if trait == nil {
			continue
		}
		if len(formals) != len(e.Args) {
			c.reportCount(e.Callee.Span(), len(formals), e.Args)
			return c.bad(e.Span())
		}
		args := construct(e.Span(), c.tuple(formals...), 0, c.arguments(formals, e.Args, result, hint)...)
		call := callOf(e.Span(), result, c.RoleFn(types.RoleCallOnce), []*types.Type{t, args.Type}, place, args)
		// A function pointer stays a value, which is read before the arguments can change it.
		if t.Kind == types.KindClosure {
			c.patched[call] = patch{kind: patchClosureCall}
		} else if t.Kind != types.KindFnPtr {
			c.callBy(call, traits.AccessOf(trait.Trait))
		}
		return call
	}
	d := c.errorf(e.Callee.Span(), codeNotCallable, "expected a function, found `%s`", typeOf(callee))
	if _, isUnit := callee.(*typed.Construct); isUnit && len(e.Args) == 0 {
		d.Hint("it has no fields, so leave out the parentheses")
	}
	return c.bad(e.Span(), e.Args...)
}

// callableAs returns the most permissive Fn trait that a type has, or nil, and the signature that it gives.
func (c *checker) callableAs(t *types.Type, e *syntax.Call) (trait *items.Trait, formals []*types.Type, result *types.Type) {
	cause := traits.At(e.Callee.Span())
	if formals, result = c.Callable(t, cause); result != nil {
		return c.RoleTrait(types.RoleFn), formals, result
	}
	if t.IsRef() || t.IsScalar() {
		return nil, nil, nil
	}
	args := c.Fresh(e.Span())
	for _, role := range [...]types.Role{types.RoleFn, types.RoleFnMut, types.RoleFnOnce} {
		if trait = c.RoleTrait(role); !c.MayImplement(trait.Of(t, args)) {
			continue
		}
		c.Require(trait.Of(t, args), cause)
		if c.current(args).IsUnknown() {
			c.Unify(args, c.tuple(c.FreshArgs(e.Span(), len(e.Args))...))
		}
		if c.Shallow(args).Kind == types.KindTuple {
			return trait, c.Shallow(args).Args, c.associated(c.RoleTrait(types.RoleFnOnce), "Output", cause, t, args)
		}
	}
	return nil, nil, nil
}

// callBy changes a call of call_once into call or call_mut, as the access requires.
func (c *checker) callBy(call *typed.Call, access typed.Access) {
	switch access {
	case typed.Shared:
		call.Func, call.Args[0] = c.RoleFn(types.RoleCall).Func, c.borrow(call.Args[0], false)
	case typed.Mutable:
		call.Func, call.Args[0] = c.RoleFn(types.RoleCallMut).Func, c.borrow(call.Args[0], true)
	}
}
