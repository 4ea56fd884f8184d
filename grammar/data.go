package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type structItem struct {
	Keyword  lexer.Token         `parser:"@('struct' | 'union')"`
	Name     lexer.Token         `parser:"@Ident"`
	Generics *genericParams      `parser:"@@?"`
	Tuple    *commas[tupleField] `parser:"('(' @@ ')')?"`
	Where    *whereClause        `parser:"@@?"`
	Named    lexer.Token         `parser:"(@Braces | ';')"`
}

type tupleField struct {
	node
	Attrs      []lexer.Token `parser:"@(Attribute*)"`
	Visibility visibility    `parser:"@@"`
	Type       anyType       `parser:"@@"`
}

func (r *tupleField) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

type namedField struct {
	node
	Attrs      []lexer.Token `parser:"@(Attribute*)"`
	Visibility visibility    `parser:"@@"`
	Name       lexer.Token   `parser:"@Ident"`
	Type       anyType       `parser:"':' @@"`
}

func (r *namedField) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

func (r *structItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	head.Name = b.declared(r.Name)
	if r.Keyword.Value == "union" {
		b.unsupported(b.at(r.Keyword), "unions").Hint("use an enum")
		return &syntax.BadItem{Header: head}
	}
	shape, fields := b.fields(r.Tuple, r.Named)
	return &syntax.Struct{Header: head, Generics: b.generics(r.Generics, r.Where), Shape: shape, Fields: fields}
}

func (b *builder) fields(tuple *commas[tupleField], named lexer.Token) (syntax.Shape, []*syntax.Field) {
	switch {
	case tuple != nil && present(named):
		b.errorf(b.at(named), "fields go in parentheses or in braces, not both")
	case tuple != nil:
		return syntax.TupleShape, buildEnabled(b, tuple.list, attribute.Field, func(r *tupleField, attrs syntax.Attrs) *syntax.Field {
			return &syntax.Field{Header: b.header(r.node, r.Attrs, attrs, r.Visibility), Type: b.typ(&r.Type)}
		})
	case !present(named):
		return syntax.UnitShape, nil
	default:
		if rules, ok := parseList[namedField](b, b.open(groupOf(named)), "a name"); ok {
			return syntax.NamedShape, buildEnabled(b, rules, attribute.Field, b.namedField)
		}
	}
	b.damaged = true
	return syntax.UnitShape, nil
}

func (b *builder) namedField(r *namedField, attrs syntax.Attrs) *syntax.Field {
	field := &syntax.Field{Header: b.header(r.node, r.Attrs, attrs, r.Visibility), Type: b.typ(&r.Type)}
	field.Name = b.declared(r.Name)
	return field
}

type enumItem struct {
	Name     lexer.Token    `parser:"'enum' @Ident"`
	Generics *genericParams `parser:"@@?"`
	Where    *whereClause   `parser:"@@?"`
	Variants lexer.Token    `parser:"@Braces"`
}

type variant struct {
	node
	Attrs        []lexer.Token       `parser:"@(Attribute*)"`
	Name         lexer.Token         `parser:"@Ident"`
	Tuple        *commas[tupleField] `parser:"( '(' @@ ')'"`
	Named        lexer.Token         `parser:"| @Braces )?"`
	Discriminant *expr               `parser:"('=' @@)?"`
}

func (r *variant) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

func (r *enumItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	head.Name = b.declared(r.Name)
	variants, ok := parseList[variant](b, b.open(groupOf(r.Variants)), "a name")
	if !ok {
		return &syntax.BadItem{Header: head}
	}
	return &syntax.Enum{Header: head, Generics: b.generics(r.Generics, r.Where), Variants: buildEnabled(b, variants, attribute.Variant, b.variant)}
}

func (b *builder) variant(r *variant, attrs syntax.Attrs) *syntax.Variant {
	v := &syntax.Variant{Header: b.header(r.node, r.Attrs, attrs, visibility{}), Discriminant: r.Discriminant.expr(b)}
	v.Name = b.declared(r.Name)
	v.Shape, v.Fields = b.fields(r.Tuple, r.Named)
	return v
}
