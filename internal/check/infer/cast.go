package infer

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (c *checker) cast(e *syntax.Cast) typed.Expr {
	to := c.current(c.written(e.Type))
	if to.Kind == types.KindScalar || to.IsUnknown() {
		return c.lateCast(e, to)
	}
	var hint *types.Type
	if to.Kind != types.KindRaw && !isBranching(e.X) {
		hint = to
	}
	operand := c.expr(e.X, hint)
	if coerced := c.tryCoerce(operand, to); coerced != nil {
		return asValue(coerced, e.Span())
	}
	from := c.known(typeOf(operand), e.X.Span())
	if to.Kind == types.KindRaw && (from.IsRef() || from.Kind == types.KindRaw) {
		if c.Shallow(to.Elem()).IsUnknown() || from.IsRef() {
			c.Unify(from.Elem(), to.Elem())
		}
		if from.IsRef() {
			operand = c.reborrow(operand, from.Elem(), from.Kind == types.KindRefMut)
		}
		return &typed.Convert{Node: node(e.Span(), to), How: typed.Pointer, Operand: operand}
	}
	c.refuseCast(e, from, to)
	return &typed.Literal{Node: node(e.Span(), to)}
}

// asValue keeps `x as T` a value even where the coercion changes nothing.
func asValue(coerced typed.Expr, span source.Span) typed.Expr {
	if isPlace(coerced) {
		return &typed.Block{Node: node(span, typeOf(coerced)), Tail: coerced}
	}
	return coerced
}

// isBranching reports whether an expression would take a hint as the type that it must have.
func isBranching(e syntax.Expr) bool {
	switch unparen(e).(type) {
	case *syntax.Block, *syntax.If, *syntax.Match, *syntax.Loop:
		return true
	}
	return false
}

// lateCast checks a cast to a scalar or to `_`. The check waits until the end of the body, and does not help to infer the
// operand's type unless the operand is a literal.
func (c *checker) lateCast(e *syntax.Cast, to *types.Type) typed.Expr {
	literal := unparen(e.X)
	if negated, ok := literal.(*syntax.Unary); ok {
		literal = unparen(negated.X)
	}
	var hint *types.Type
	switch literal.(type) {
	case *syntax.IntLit, *syntax.FloatLit:
		if hint = to; to.Scalar == scalar.Char {
			hint = c.scalar(scalar.U8)
		}
	}
	operand := c.expr(e.X, hint)
	if c.Shallow(typeOf(operand)).Kind == types.KindNever {
		return c.coerce(operand, to)
	}
	cast := &typed.Convert{Node: node(e.Span(), to), How: typed.Numeric, Operand: operand}
	c.deferred = append(c.deferred, func() {
		to := c.known(to, e.Type.Span())
		if to.Kind != types.KindScalar {
			if coerced := c.tryCoerce(operand, to); coerced != nil {
				cast.How, cast.Operand = typed.Unchanged, asValue(coerced, e.Span())
				return
			}
		}
		if from := c.known(typeOf(operand), e.X.Span()); !castsNumerically(from, to) || c.isEnumWithDestructor(from) {
			c.refuseCast(e, from, to)
		}
	})
	return cast
}

func (c *checker) isEnumWithDestructor(t *types.Type) bool {
	return t.Kind == types.KindAdt && t.Adt.IsEnum && flowEnv{c.Solver}.HasDestructor(t)
}

func castsNumerically(from, to *types.Type) bool {
	switch {
	case to.Kind != types.KindScalar:
		return false
	case from.Kind == types.KindAdt:
		return from.Adt.IsEnum && to.Scalar.IsInt() &&
			!slices.ContainsFunc(from.Adt.Variants, func(v *types.Variant) bool { return len(v.Fields) > 0 })
	case from.Kind != types.KindScalar:
		return false
	}
	return from == to || to.Scalar.IsInt() || to.Scalar.IsFloat() && isNumber(from) || to.Scalar == scalar.Char &&
		from.Scalar == scalar.U8
}

func (c *checker) refuseCast(e *syntax.Cast, from, to *types.Type) {
	if c.isError(from, to) {
		return
	}
	if (from.Kind == types.KindFnItem || from.Kind == types.KindFnPtr) && to.Kind == types.KindScalar && to.Scalar.IsInt() {
		c.errorf(e.Span(), diag.Unsupported, "casting a function to its address is not supported")
		return
	}
	d := c.errorf(e.Span(), codeCast, "cannot cast `%s` as `%s`", from, to)
	switch {
	case c.isEnumWithDestructor(from):
		d.Hint("an enum that implements `Drop` cannot be cast")
	case from.IsRef() && castsNumerically(c.Shallow(from.Elem()), to):
		d.Hint("dereference it with `*`")
	case isNumber(from) && to == c.scalar(scalar.Bool):
		d.Hint("compare it with zero instead")
	case isNumber(from) && to == c.scalar(scalar.Char):
		d.Hint("only `u8` can be cast as `char`; try `char::from_u32`")
	default:
		d.Hint("`as` converts only between primitive types; try `From` or `parse`")
	}
}
