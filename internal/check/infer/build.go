package infer

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// This file has the small constructors from which coercions and expansions are put together.

func node(span source.Span, t *types.Type) typed.Node { return typed.Node{Span: span, Type: t} }

func typeOf(e typed.Expr) *types.Type { return e.Info().Type }

func spanOf(e typed.Expr) source.Span { return e.Info().Span }

// A checked wraps an expression that is already typed, so that it can be passed where a syntax node is expected.
type checked struct {
	syntax.BadExpr
	expr typed.Expr
}

func asSyntax(e typed.Expr) syntax.Expr { return &checked{syntax.BadExpr{At: syntax.At(spanOf(e))}, e} }

func pathOf(name syntax.Ident) *syntax.PathExpr {
	return &syntax.PathExpr{At: name.At, Path: &syntax.Path{At: name.At, Segments: []*syntax.Segment{{Ident: name}}}}
}

func variable(local *typed.Local, span source.Span) typed.Expr {
	return &typed.Var{Node: node(span, local.Type), Local: local}
}

func convert(e typed.Expr, how typed.Conversion, to *types.Type) typed.Expr {
	return &typed.Convert{Node: node(spanOf(e), to), How: how, Operand: e}
}

func deref(pointer typed.Expr, pointee *types.Type) typed.Expr {
	return &typed.Deref{Node: node(spanOf(pointer), pointee), Pointer: pointer}
}

func (c *checker) borrow(place typed.Expr, mutable bool) typed.Expr {
	if mutable {
		c.makeMutable(place)
	}
	return &typed.Borrow{Node: node(spanOf(place), c.Types.Ref(typeOf(place), mutable)), Place: place}
}

func construct(span source.Span, t *types.Type, variant int, values ...typed.Expr) *typed.Construct {
	built := &typed.Construct{Node: node(span, t), Variant: variant}
	for i, value := range values {
		built.Fields = append(built.Fields, typed.FieldValue{Index: i, Value: value})
	}
	return built
}

func (c *checker) tupleOf(span source.Span, elems ...typed.Expr) typed.Expr {
	elemTypes := make([]*types.Type, len(elems))
	for i, elem := range elems {
		elemTypes[i] = typeOf(elem)
	}
	return construct(span, c.tuple(elemTypes...), 0, elems...)
}

func (c *checker) constant(span source.Span, value scalar.Value) typed.Expr {
	return &typed.Literal{Node: node(span, c.scalar(value.Kind)), Value: types.Constant{Scalar: value}}
}

func (c *checker) text(span source.Span, text string) typed.Expr {
	return &typed.Literal{Node: node(span, c.Types.Ref(c.Types.Of(types.KindStr), false)), Value: types.Constant{Text: text}}
}

func callOf(span source.Span, result *types.Type, fn *items.Fn, typeArgs []*types.Type, args ...typed.Expr) *typed.Call {
	return &typed.Call{Node: node(span, result), Func: fn.Func, TypeArgs: typeArgs, Args: args, At: span}
}

// callRole calls a library function with arguments that are known to fit.
func (c *checker) callRole(span source.Span, role types.Role, typeArgs []*types.Type, args ...typed.Expr) typed.Expr {
	fn, cause := c.RoleFn(role), traits.At(span)
	c.RequireAll(fn.Generics.Predicates(), typeArgs, cause)
	return callOf(span, c.Instantiate(fn.Signature().Result, typeArgs, cause), fn, typeArgs, args...)
}

func binding(local *typed.Local) *typed.Pattern {
	return &typed.Pattern{Kind: typed.PatBinding, Span: local.Span, Type: local.Type, Local: local, By: typed.Owned}
}

func wildcard(span source.Span, t *types.Type) *typed.Pattern {
	return &typed.Pattern{Kind: typed.PatWild, Span: span, Type: t}
}

func fields(span source.Span, t *types.Type, variant int, subs ...*typed.Pattern) *typed.Pattern {
	return &typed.Pattern{Kind: typed.PatFields, Span: span, Type: t, Variant: variant, Subs: subs}
}

// when returns `if cond { then; }`.
func (c *checker) when(span source.Span, cond, then typed.Expr) typed.Expr {
	return &typed.If{Node: node(span, c.Unit), Cond: cond, Then: c.coerce(then, c.Unit)}
}

// leave returns `return value` as an expression of any type.
func (c *checker) leave(value typed.Expr, as *types.Type) typed.Expr {
	return c.coerce(&typed.Return{Node: node(spanOf(value), c.Never), Value: value}, as)
}
