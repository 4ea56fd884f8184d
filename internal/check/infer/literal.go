package infer

import (
	"cmp"
	"math"
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// literal checks a literal. A number includes its minus sign, because -128 fits in an i8 and 128 does not. Its value is set only
// once its type is known.
func (c *checker) literal(e syntax.Expr, span source.Span, negative bool, hint *types.Type) typed.Expr {
	lit := &typed.Literal{Node: node(span, nil)}
	switch e := e.(type) {
	case *syntax.IntLit:
		lit.Type = c.numberType(span, e.Suffixed, e.Kind, scalar.I32, hint)
		c.deferred = append(c.deferred, func() { c.setInteger(lit, e.Magnitude(), negative) })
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

func (c *checker) setInteger(lit *typed.Literal, magnitude scalar.Value, negative bool) {
	t := c.Shallow(lit.Type)
	if t.Kind != types.KindScalar {
		return
	}
	kind, limit := t.Scalar, t.Scalar.Max().Cast(scalar.U128)
	if lit.Value.Scalar = magnitude.Cast(kind); negative {
		lit.Value.Scalar, limit = scalar.Unary(scalar.Neg, lit.Value.Scalar), scalar.Unary(scalar.Neg, kind.Min().Cast(scalar.U128))
	}
	exceeds := cmp.Or(cmp.Compare(magnitude.High(), limit.High()), cmp.Compare(magnitude.Uint(), limit.Uint())) > 0
	switch {
	case negative && !kind.IsSigned():
		c.errorf(lit.Span, codeOperator, "cannot apply unary operator `-` to type `%s`", t).
			Labelled("unsigned values cannot be negated")
	case exceeds && !c.faulty && !c.Failed && !c.mayOverflow(lit.Span):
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
	if math.IsInf(value, 0) && !c.mayOverflow(lit.Span) {
		c.errorf(lit.Span, codeLiteral, "literal out of range for `%s`", t)
	}
	if negative {
		value = -value
	}
	lit.Value.Scalar = scalar.Float(t.Scalar, value)
}

// mayOverflow reports whether the nearest level that is set for rustc's lint `overflowing_literals` lets a literal wrap.
func (c *checker) mayOverflow(literal source.Span) bool {
	allowed := false
	for _, place := range append(c.moduleDeclarations(), literal) {
		for _, attr := range c.attributesAround(place) {
			if attr.Args.Find("overflowing_literals") != nil {
				allowed = attr.Name != "deny" && attr.Name != "forbid"
			}
		}
	}
	return allowed
}

// moduleDeclarations returns the `mod` items that lead to the body, which may be in other files.
func (c *checker) moduleDeclarations() (spans []source.Span) {
	scope := c.Names.Root
	for _, name := range c.site.Scope.Path() {
		at := slices.IndexFunc(scope.Defs, func(def *names.Def) bool { return def.Kind == names.Module && def.Name == name })
		if at < 0 {
			break // It is in a block, and so in the same file.
		}
		spans, scope = append(spans, scope.Defs[at].Item.Span()), scope.Defs[at].Inner
	}
	return spans
}

// attributesAround returns the attributes of a file that apply at a place, outermost first.
func (c *checker) attributesAround(place source.Span) syntax.Attrs {
	at := slices.IndexFunc(c.Names.Files, func(file *syntax.File) bool { return file.Source == place.File })
	if at < 0 {
		return nil
	}
	file := c.Names.Files[at]
	around := slices.DeleteFunc(slices.Clone(file.Scopes), func(scope syntax.AttrScope) bool { return !scope.Span().Contains(place) })
	slices.SortStableFunc(around, func(x, y syntax.AttrScope) int { return (y.End - y.Start) - (x.End - x.Start) })
	attrs := slices.Clone(file.Attrs)
	for _, scope := range around {
		attrs = append(attrs, scope.Attrs...)
	}
	return attrs
}
