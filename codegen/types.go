package codegen

import (
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

var scalarNames = [scalar.NumKinds]string{
	scalar.Bool: "bool", scalar.Char: "rune", scalar.F32: "float32", scalar.F64: "float64",
	scalar.I8: "int8", scalar.I16: "int16", scalar.I32: "int32", scalar.I64: "int64", scalar.Isize: "int",
	scalar.U8: "uint8", scalar.U16: "uint16", scalar.U32: "uint32", scalar.U64: "uint64", scalar.Usize: "uint",
}

// A goType is a declared Go type.
type goType struct {
	name     string
	members  map[*machine.Member]string
	variants []string // the constants of an enum
	methods  []string // of a dyn type, by slot
}

// typ returns the Go type of a sized type.
func (g *generator) typ(t *ir.Type) *jen.Statement {
	switch t = machine.StoredAs(t); {
	case is128(t):
		return rt(name128(t.Scalar))
	case t.Kind == ir.Scalar:
		return jen.Id(scalarNames[t.Scalar])
	case t.Kind == ir.Array:
		return jen.Index(number(t.Len)).Add(g.elementType(t.Elem))
	case t.IsEmpty():
		return jen.Struct()
	case t.Kind == ir.Pointer:
		return g.pointerType(t.Elem)
	case t.Kind == ir.FuncPtr:
		return jen.Func().ParamsFunc(func(group *jen.Group) {
			for _, param := range t.Params {
				group.Add(g.typ(param))
			}
		}).Add(g.resultType(t.Elem))
	case t.Kind == ir.Future:
		return jen.Id(g.frame(g.Of[t.Func]).name)
	case t.Kind == ir.Opaque && t.Foreign.Bridged:
		return jen.Id(g.handle(t))
	case t.Kind == ir.Opaque:
		g.assertShape(t)
		return g.foreign(t.Foreign.Go)
	}
	return jen.Id(g.record(t).name)
}

func (g *generator) elementType(t *ir.Type) *jen.Statement {
	if t.Kind == ir.Scalar && t.Scalar == scalar.U8 {
		return jen.Byte()
	}
	return g.typ(t)
}

func number(n int64) *jen.Statement { return jen.Id(strconv.FormatInt(n, 10)) }

func (g *generator) pointerType(to *ir.Type) *jen.Statement {
	switch to.Kind {
	case ir.Str:
		return jen.String()
	case ir.Slice:
		return jen.Index().Add(g.elementType(to.Elem))
	case ir.Dyn:
		return jen.Id(g.dynType(to).name)
	default:
		return jen.Op("*").Add(g.typ(to))
	}
}

// passedTypes returns the Go types of some parameters, without the empty ones, which are not passed.
func (g *generator) passedTypes(params []*ir.Type) []jen.Code {
	var list []jen.Code
	for _, t := range params {
		if !t.IsEmpty() {
			list = append(list, g.typ(t))
		}
	}
	return list
}

func (g *generator) resultType(t *ir.Type) *jen.Statement {
	if t.IsEmpty() {
		return jen.Null()
	}
	return g.typ(t)
}

// assertSize makes Go refuse the program if its layout is not the one that the frames were made for.
func assertSize(typ jen.Code, size int64) jen.Code {
	sizeOf := jen.Qual("unsafe", "Sizeof").Call(jen.Op("*").New(typ))
	return jen.Var().Id("_").Index(number(size)).Byte().Op("=").Index(sizeOf).Byte().Values()
}

func (g *generator) assertShape(t *ir.Type) {
	if g.types[t] == nil {
		g.types[t] = &goType{}
		g.declare(source.Span{}, nil, func() []jen.Code { return []jen.Code{assertSize(g.foreign(t.Foreign.Go), g.Layout(t).Size)} })
	}
}

// isTagOnly reports whether an enum is stored as its tag.
func (g *generator) isTagOnly(t *ir.Type) bool {
	return t.Kind == ir.Enum && len(g.Record(t).Members) == 1
}

// record returns the Go type of a struct or enum.
func (g *generator) record(t *ir.Type) *goType {
	if known := g.types[t]; known != nil {
		return known
	}
	name := g.names.typeName(t)
	if t.Source.Kind == types.KindClosure {
		name += "Captures"
	}
	named := &goType{name: g.names.fresh(name), members: map[*machine.Member]string{}}
	g.types[t] = named
	fields, uses := newNamespace(), g.memberUses(t)
	for _, m := range g.Record(t).Members {
		named.members[m] = fields.claim(memberName(t, m, uses[m]), nil)
	}
	if t.Kind == ir.Enum {
		for _, v := range t.Variants {
			named.variants = append(named.variants, g.names.fresh(named.name+"_"+v.Name))
		}
	}
	g.declare(declaredAt(t.Source), nil, func() []jen.Code { return g.recordDeclaration(t, named) })
	return named
}

func declaredAt(t *types.Type) source.Span {
	switch t.Kind {
	case types.KindAdt:
		return t.Adt.Span
	case types.KindClosure:
		return t.Closure.Span
	default:
		return source.Span{}
	}
}

func (g *generator) recordDeclaration(t *ir.Type, named *goType) []jen.Code {
	record := g.Record(t)
	tag := scalarNames[record.TagKind]
	var fields []jen.Code
	for _, m := range record.Members {
		if m.Type == nil {
			fields = append(fields, jen.Id(named.members[m]).Id(tag))
		} else {
			fields = append(fields, jen.Id(named.members[m]).Add(g.typ(m.Type)))
		}
	}
	body := jen.Struct(fields...)
	if g.isTagOnly(t) {
		body, tag = jen.Id(tag), named.name
	}
	declaration := jen.Type().Id(named.name).Add(body)
	if t.String() != named.name {
		declaration = comment("%s is `%s`.", named.name, t).Line().Add(declaration)
	}
	if t.Kind == ir.Struct {
		return []jen.Code{declaration}
	}
	return []jen.Code{declaration, jen.Const().DefsFunc(func(group *jen.Group) {
		for i, v := range t.Variants {
			group.Id(named.variants[i]).Id(tag).Op("=").Add(number(v.Discriminant))
		}
	})}
}

// dynType returns the interface that a pointer to a dyn type is.
func (g *generator) dynType(t *ir.Type) *goType {
	if known := g.types[t]; known != nil {
		return known
	}
	named, methods := &goType{name: g.names.fresh(g.names.typeName(t))}, newNamespace("self")
	g.types[t] = named
	for _, slot := range t.Slots {
		named.methods = append(named.methods, methods.claim(slot.Name, nil))
	}
	g.declare(source.Span{}, nil, func() []jen.Code {
		return []jen.Code{comment("%s is a pointer to `%s`.", named.name, t).Line().Type().Id(named.name).InterfaceFunc(func(group *jen.Group) {
			for i, slot := range t.Slots {
				var params []*ir.Type
				for _, p := range slot.Params[1:] {
					params = append(params, p.Type)
				}
				group.Id(named.methods[i]).Params(g.passedTypes(params)...).Add(g.resultType(slot.Result))
			}
		})}
	})
	return named
}

// vtable returns the name of a struct that wraps a pointer to a concrete type, and implements the dyn type's interface.
func (g *generator) vtable(table *ir.Vtable) string {
	if g.vtables[table] != "" {
		return g.vtables[table]
	}
	dyn := g.dynType(table.Dyn)
	name := g.names.fresh(g.names.typeName(table.Concrete) + "_as_" + dyn.name)
	g.vtables[table] = name
	g.declare(source.Span{}, nil, func() []jen.Code {
		code := []jen.Code{jen.Type().Id(name).Struct(jen.Id("self").Add(g.pointerType(table.Concrete)))}
		for i, method := range table.Methods {
			b := g.newBody(method, "d")
			b.variables[method.Params[0]] = &variable{name: "d.self"}
			code = append(code, b.definition(jen.Func().Params(jen.Id("d").Id(name)).Id(dyn.methods[i]), method.Params[1:]))
		}
		return code
	})
	return name
}

// tupleConstructor returns a function that turns the results of a Go function into a tuple.
func (g *generator) tupleConstructor(t *ir.Type) string {
	if g.tuples[t] == "" {
		named := g.record(t)
		g.tuples[t] = g.names.fresh("new_" + named.name)
		g.declare(source.Span{}, nil, func() []jen.Code {
			var params, fields []jen.Code
			for i, f := range t.Fields() {
				name := named.members[g.Record(t).Member(0, i)]
				params, fields = append(params, jen.Id(name).Add(g.typ(f.Type))), append(fields, keyed(name, jen.Id(name)))
			}
			return []jen.Code{jen.Func().Id(g.tuples[t]).Params(params...).Id(named.name).Block(jen.Return(jen.Id(named.name).Values(fields...)))}
		})
	}
	return g.tuples[t]
}

// keyed is an element of a struct literal. Jennifer's Dict would sort them, and so reorder calls.
func keyed(name string, value jen.Code) jen.Code { return jen.Id(name).Op(":").Add(value) }
