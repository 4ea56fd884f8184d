package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type typeRule interface {
	typ(b *builder) syntax.Type
}

// anyType chooses a type by its first token.
type anyType struct{ rule typeRule }

func (t *anyType) Parse(lex *lexer.PeekingLexer) (err error) {
	t.rule, err = nested(lex, chooseType)
	return err
}

func chooseType(lex *lexer.PeekingLexer) (typeRule, error) {
	switch lex.Peek().Value {
	case "&":
		return parse[refType](lex)
	case "*":
		return parse[pointerType](lex)
	case "(":
		return parse[tupleType](lex)
	case "[":
		return parse[arrayType](lex)
	case "fn", "for", "unsafe", "extern":
		return parse[fnType](lex)
	case "impl", "dyn":
		return parse[boundsType](lex)
	case "!", "_":
		return (*tokenType)(lex.Next()), nil
	default:
		if macroAhead(lex) != nil {
			return parse[macroType](lex)
		}
		return parse[typePath](lex)
	}
}

// typ builds a type, or gives nil for none.
func (b *builder) typ(r *anyType) syntax.Type {
	if r == nil {
		return nil
	}
	return r.rule.typ(b)
}

func (b *builder) types(r commas[anyType]) []syntax.Type { return buildAll(r.list, b.typ) }

// tokenType is `!` or `_`.
type tokenType lexer.Token

func (r *tokenType) typ(b *builder) syntax.Type {
	at := b.at(lexer.Token(*r))
	if r.Value == "!" {
		return &syntax.NeverType{At: at}
	}
	return &syntax.InferType{At: at}
}

func (p *typePath) typ(b *builder) syntax.Type {
	built := p.build(b)
	return &syntax.PathType{At: built.At, Path: built}
}

type macroType struct {
	node
	Path exprPath `parser:"@@ MacroArgs"`
}

func (r *macroType) typ(b *builder) syntax.Type {
	b.unsupported(b.span(r.node), "macros in types")
	return &syntax.BadType{At: b.span(r.node)}
}

type refType struct {
	node
	Mutable bool    `parser:"'&' Lifetime? @'mut'?"`
	Elem    anyType `parser:"@@"`
}

func (r *refType) typ(b *builder) syntax.Type {
	return &syntax.RefType{At: b.span(r.node), Mutable: r.Mutable, Elem: b.typ(&r.Elem)}
}

type pointerType struct {
	node
	Elem anyType `parser:"'*' ('mut' | 'const') @@"`
}

func (r *pointerType) typ(b *builder) syntax.Type {
	at := b.span(r.node)
	if !b.libraryOnly(at, "raw pointers") {
		return &syntax.BadType{At: at}
	}
	return &syntax.PointerType{At: at, Elem: b.typ(&r.Elem)}
}

type tupleType struct {
	node
	Elems commas[anyType] `parser:"'(' @@ ')'"`
}

func (r *tupleType) typ(b *builder) syntax.Type {
	if r.Elems.isParenthesized() {
		return b.typ(r.Elems.list[0])
	}
	return &syntax.TupleType{At: b.span(r.node), Elems: b.types(r.Elems)}
}

type arrayType struct {
	node
	Elem anyType `parser:"'[' @@"`
	Len  *expr   `parser:"(';' @@)? ']'"`
}

func (r *arrayType) typ(b *builder) syntax.Type {
	if r.Len == nil {
		return &syntax.SliceType{At: b.span(r.node), Elem: b.typ(&r.Elem)}
	}
	return &syntax.ArrayType{At: b.span(r.node), Elem: b.typ(&r.Elem), Len: r.Len.expr(b)}
}

type fnType struct {
	node
	Binder *binder             `parser:"@@?"`
	Unsafe lexer.Token         `parser:"@'unsafe'?"`
	Extern lexer.Token         `parser:"(@'extern' Quoted?)?"`
	Params commas[fnTypeParam] `parser:"'fn' '(' @@ ')'"`
	Result *anyType            `parser:"('->' @@)?"`
}

type fnTypeParam struct {
	node
	Attrs []lexer.Token `parser:"@(Attribute*)"`
	Type  anyType       `parser:"((?= (Ident | '_') ':') (Ident | '_') ':')? @@"`
}

func (r *fnTypeParam) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

func (r *fnType) typ(b *builder) syntax.Type {
	b.refuseQualifiers(r.Unsafe, r.Extern)
	params := buildEnabled(b, r.Params.list, attribute.Param, func(p *fnTypeParam, _ syntax.Attrs) syntax.Type { return b.typ(&p.Type) })
	return &syntax.FnType{At: b.span(r.node), Params: params, Result: b.typ(r.Result)}
}

type boundsType struct {
	node
	Dyn    bool   `parser:"('impl' | @'dyn')"`
	Bounds bounds `parser:"@@"`
}

func (r *boundsType) typ(b *builder) syntax.Type {
	at, bounds := b.span(r.node), b.bounds(r.Bounds)
	switch {
	case len(bounds) == 0:
		b.errorf(at, "`%s` needs a trait", r.Tokens[0].Value)
		return &syntax.BadType{At: at}
	case r.Dyn:
		return &syntax.DynType{At: at, Bounds: bounds, Static: r.Bounds.hasStatic()}
	}
	return &syntax.ImplType{At: at, Bounds: bounds, Static: r.Bounds.hasStatic()}
}
