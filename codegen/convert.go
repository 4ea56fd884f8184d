package codegen

import (
	gotypes "go/types"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/bridge"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// The variants of Option and Result.
const (
	none, some = 0, 1
	okay, fail = 0, 1
)

// newGlue starts a Go function that has no IR function behind it, such as a converter. It still reads and builds the
// program's values through IR expressions, so that only expr.go needs to know how they are stored.
func (g *generator) newGlue() *body { return g.newBody(&ir.Func{}) }

// wrapGo wraps a Go expression, so that it can be an operand of type t in an IR expression.
func (b *body) wrapGo(t *ir.Type, value operand) *ir.Expr {
	l := &ir.Local{Type: t}
	b.variables[l] = &variable{value: value.at(precUnary)}
	return ir.Use(l)
}

func id(name string) operand { return primary(jen.Id(name)) }

func (b *body) isVariant(enum *ir.Expr, variant int) jen.Code {
	return b.code(&ir.Expr{Op: ir.OpIs, Type: &ir.Type{Kind: ir.Scalar, Scalar: scalar.Bool}, Args: []*ir.Expr{enum}, Variant: variant})
}

// convert returns x converted to Go's type or from it, as c says. It evaluates x once.
func (g *generator) convert(c *bridge.Conversion, x operand) operand {
	switch {
	case c.Kind == bridge.Same:
		return x
	case c.Kind == bridge.Duration, c.Kind == bridge.Sequence, c.Kind == bridge.Struct, c.Kind == bridge.Option,
		c.Kind == bridge.Enum && c.Direction == bridge.FromGo:
		return primary(jen.Id(g.converter(c)).Call(x.code))
	case c.Direction == bridge.ToGo:
		return g.toGo(c, x)
	}
	return g.fromGo(c, x)
}

func (g *generator) toGo(c *bridge.Conversion, x operand) operand {
	switch c.Kind {
	case bridge.Boxed:
		return unary("*", x)
	case bridge.Reference:
		return g.convert(c.Elem, unary("*", x))
	case bridge.Pointer:
		return primary(rt("New").Call(g.convert(c.Elem, x).code))
	case bridge.Dynamic:
		return g.convert(c.Elem, x)
	case bridge.Text:
		x = primary(g.gocall("Copy").Call(x.code))
	default:
	}
	if c.Kind == bridge.Error || c.Kind != bridge.String && isStoredLike(c) {
		return x
	}
	return primary(g.spell(c.Go).Call(x.code))
}

// isStoredLike reports whether the Go type of a number or string is the one that the program stores it as, so needs no conversion.
func isStoredLike(c *bridge.Conversion) bool {
	name := "string"
	if c.Kind == bridge.Number {
		name = scalarNames[c.Own.Scalar]
	}
	return gotypes.Identical(c.Go, gotypes.Universe.Lookup(name).Type())
}

func (g *generator) fromGo(c *bridge.Conversion, x operand) operand {
	switch c.Kind {
	case bridge.Boxed:
		return primary(rt("New").Types(g.spell(g.Bridge.Handles[c.Own.Source.Adt].(*gotypes.Pointer).Elem())).Call(x.code))
	case bridge.Asserted:
		return g.convert(c.Elem, primary(x.at(precPrimary).Assert(g.spell(c.Elem.Go))))
	case bridge.Reference:
		return primary(rt("New").Types(g.typ(c.Elem.Own)).Call(g.convert(c.Elem, x).code))
	case bridge.Pointer:
		return g.convert(c.Elem, unary("*", primary(g.gocall("Present").Call(x.code, jen.Lit(c.Own.String())))))
	case bridge.Error:
		return primary(g.gocall("Error").Call(x.code))
	case bridge.Number:
		if !isStoredLike(c) {
			x = primary(g.typ(c.Own).Call(x.code))
		}
		if c.Own.Scalar == scalar.Char {
			return primary(g.gocall("Char").Call(x.code))
		}
		return x
	default:
	}
	if !isStoredLike(c) {
		x = primary(jen.String().Call(x.code))
	}
	text := g.gocall("Valid").Call(x.code)
	if c.Kind == bridge.String {
		text = rt("NewString").Call(text)
	}
	return primary(text)
}

// converter returns the name of a function that converts a value, for when one expression is not enough.
func (g *generator) converter(c *bridge.Conversion) string {
	if g.converters[c] != "" {
		return g.converters[c]
	}
	name := g.names.fresh(camel(g.names.typeName(c.Own), map[bridge.Direction]string{bridge.ToGo: "ToGo", bridge.FromGo: "FromGo"}[c.Direction]))
	g.converters[c] = name
	g.declare(source.Span{}, nil, func() []jen.Code {
		b := g.newGlue()
		v, from, to := b.claim("v"), g.typ(c.Own), g.spell(c.Go)
		var code []jen.Code
		if c.Direction == bridge.FromGo {
			from, to = to, from
		}
		switch {
		case c.Kind == bridge.Sequence:
			code = b.convertElements(c, v, to)
		case c.Direction == bridge.ToGo:
			code = b.partsToGo(c, b.wrapGo(c.Own, id(v)))
		default:
			code = b.partsFromGo(c, v)
		}
		return []jen.Code{jen.Func().Id(name).Params(jen.Id(v).Add(from)).Add(to).Block(code...)}
	})
	return name
}

func (b *body) convertElements(c *bridge.Conversion, v string, to jen.Code) []jen.Code {
	out, i := b.claim("out"), b.claim("i")
	start := jen.Id(out).Op(":=").Make(to, jen.Len(jen.Id(v)))
	if c.Own.Kind == ir.Array {
		start = jen.Var().Id(out).Add(to)
	}
	fill := jen.Copy(jen.Id(out).Index(jen.Op(":")), jen.Id(v).Index(jen.Op(":")))
	if c.Elem.Kind != bridge.Number || !isStoredLike(c.Elem) || c.Elem.Own.Scalar == scalar.Char {
		fill = jen.For(jen.Id(i).Op(":=").Range().Id(v)).Block(
			jen.Id(out).Index(jen.Id(i)).Op("=").Add(b.convert(c.Elem, primary(jen.Id(v).Index(jen.Id(i)))).code))
	}
	return []jen.Code{start, fill, jen.Return(jen.Id(out))}
}

func (b *body) partsToGo(c *bridge.Conversion, v *ir.Expr) []jen.Code {
	switch c.Kind {
	case bridge.Duration:
		return []jen.Code{jen.Return(b.gocall("Duration").Call(b.code(ir.FieldOf(v, 0, 0)), b.code(ir.FieldOf(v, 0, 1))))}
	case bridge.Option:
		return []jen.Code{
			jen.If(b.isVariant(v, none)).Block(jen.Return(jen.Nil())),
			jen.Return(b.convert(c.Elem, b.expr(ir.FieldOf(v, some, 0))).code),
		}
	default:
	}
	return []jen.Code{jen.Return(b.spell(c.Go).ValuesFunc(func(group *jen.Group) {
		for i, field := range c.Fields {
			group.Add(keyed(field.Name, b.convert(field.Conversion, b.expr(ir.FieldOf(v, 0, i))).code))
		}
	}))}
}

func (b *body) partsFromGo(c *bridge.Conversion, v string) []jen.Code {
	build := func(variant int, fields ...*ir.Expr) jen.Code {
		return jen.Return(b.code(ir.Construct(c.Own, variant, fields...)))
	}
	switch c.Kind {
	case bridge.Duration:
		part := func(i int, name string) *ir.Expr {
			return b.wrapGo(c.Own.Fields()[i].Type, primary(b.gocall(name).Call(jen.Id(v))))
		}
		return []jen.Code{build(0, part(0, "Secs"), part(1, "Nanos"))}
	case bridge.Option:
		return []jen.Code{jen.If(jen.Id(v).Op("==").Nil()).Block(build(none)), build(some, b.fromGoValue(c.Elem, id(v)))}
	case bridge.Enum:
		return []jen.Code{
			jen.Switch(jen.Int64().Call(jen.Id(v))).BlockFunc(func(group *jen.Group) {
				for i, variant := range c.Own.Variants {
					group.Case(number(variant.Discriminant)).Block(build(i))
				}
			}),
			jen.Panic(b.gocall("NoVariant").Call(jen.Int64().Call(jen.Id(v)), jen.Lit(c.Own.String()))),
		}
	default:
	}
	fields := make([]*ir.Expr, len(c.Fields))
	for i, field := range c.Fields {
		fields[i] = b.fromGoValue(field.Conversion, primary(jen.Id(v).Dot(field.Name)))
	}
	return []jen.Code{build(0, fields...)}
}

// fromGoValue converts a Go value to the program's type, and returns it as an IR expression.
func (b *body) fromGoValue(c *bridge.Conversion, x operand) *ir.Expr {
	if c.Own.IsEmpty() {
		return ir.Zero(c.Own)
	}
	return b.wrapGo(c.Own, b.convert(c, x))
}
