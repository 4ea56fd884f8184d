package infer

import (
	"math"

	"github.com/asyncc/asyncc/internal/scalar"
	"github.com/asyncc/asyncc/internal/source"
	"github.com/asyncc/asyncc/internal/syntax"
	"github.com/asyncc/asyncc/internal/typed"
	"github.com/asyncc/asyncc/internal/types"
)

// literal checks a literal. A number takes in its minus sign, since -128 is an i8 and 128 is not, and it gets its value
// only once its type is known.
func (c *checker) literal(e syntax.Expr, span source.Span, negative bool, hint *types.Type) typed.Expr {
	lit := &typed.Literal{Node: node(span, nil)}
	switch e := e.(type) {
	case *syntax.IntLit:
		lit.Type = c.numberType(span, e.Suffixed, e.Kind, scalar.I32, hint)
		c.deferred = append(c.deferred, func() { c.setInteger(lit, e.Value, negative) })
	case *syntax.FloatLit:
		lit.Type = c.numberType(span, e.Suffixed, e.Kind, scalar.F64, hint)
		c.deferred = append(c.deferred, func() { c.setFloat(lit, e, negative) })
	case *syntax.BoolLit:
		return c.constant(span, scalar.Truth(e.Value))
	case *syntax.CharLit:
		return c.constant(span, scalar.Int(scalar.Char, uint64(e.Value)))
	case *syntax.StringLit:
		if !e.Bytes {
			return c.text(span, e.Value)
		}
		lit.Type = c.Types.Ref(c.Types.Of(types.KindArray, c.scalar(scalar.U8), c.Types.Length(uint64(len(e.Value)))), false)
		lit.Value.Text = e.Value
	}
	return lit
}

func (c *checker) numberType(span source.Span, suffixed bool, suffix, fallback scalar.Kind, hint *types.Type) *types.Type {
	switch {
	case suffixed:
		return c.scalar(suffix)
	case hint != nil && hint.Kind == types.KindScalar && sameFamily(hint.Scalar, fallback):
		return hint
	}
	return c.FreshNumber(span, fallback)
}

func sameFamily(a, b scalar.Kind) bool { return a.IsInt() && b.IsInt() || a.IsFloat() && b.IsFloat() }

func (c *checker) setInteger(lit *typed.Literal, magnitude uint64, negative bool) {
	t := c.Shallow(lit.Type)
	if t.Kind != types.KindScalar {
		return
	}
	kind, limit := t.Scalar, t.Scalar.Max().Uint()
	if lit.Value.Scalar = scalar.Int(kind, magnitude); negative {
		lit.Value.Scalar, limit = scalar.Int(kind, -magnitude), limit+1
	}
	switch {
	case negative && !kind.IsSigned():
		c.errorf(lit.Span, codeOperator, "cannot apply unary operator `-` to type `%s`", t).
			Labelled("unsigned values cannot be negated")
	case magnitude > limit && !c.faulty && !c.Failed:
		c.Diags.Errorf(lit.Span, codeLiteral, "literal out of range for `%s`", t).
			Labelled("the range of `%s` is `%s..=%s`", t, kind.Min(), kind.Max())
	}
}

func (c *checker) setFloat(lit *typed.Literal, written *syntax.FloatLit, negative bool) {
	t, value := c.Shallow(lit.Type), written.Value
	if t.Kind != types.KindScalar {
		return
	}
	if t.Scalar == scalar.F32 {
		value = float64(written.Value32)
	}
	if math.IsInf(value, 0) {
		c.errorf(lit.Span, codeLiteral, "literal out of range for `%s`", t)
	}
	if negative {
		value = -value
	}
	lit.Value.Scalar = scalar.Float(t.Scalar, value)
}
