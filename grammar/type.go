package grammar

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/syntax"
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
	switch next := lex.Peek(); next.Value {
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
		if after := peek(lex, 1); next.Type == identToken && after.Value != "::" && after.Value != "<" && after.Value != "(" &&
			after.Type != macroArgsToken {
			return (*tokenType)(lex.Next()), nil
		}
		if startsPath(next) {
			return parse[pathType](lex)
		}
		return nil, participle.NextMatch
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

// tokenType is a type of one token. Most are, and need no rule.
type tokenType lexer.Token

func (r *tokenType) typ(b *builder) syntax.Type {
	name := b.ident(lexer.Token(*r))
	switch r.Value {
	case "!":
		return &syntax.NeverType{At: name.At}
	case "_":
		return &syntax.InferType{At: name.At}
	}
	return &syntax.PathType{At: name.At, Path: pathOf(name)}
}

type pathType struct {
	Path  typePath `parser:"@@"`
	Macro bool     `parser:"@MacroArgs?"`
}

func (r *pathType) typ(b *builder) syntax.Type {
	path := b.typePath(&r.Path)
	if r.Macro {
		b.unsupported(path.At, "macros in types")
		return &syntax.BadType{At: path.At}
	}
	return &syntax.PathType{At: path.At, Path: path}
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
	Type anyType `parser:"((?= (Ident | '_') ':') (Ident | '_') ':')? @@"`
}

func (r *fnType) typ(b *builder) syntax.Type {
	b.refuseQualifiers(r.Unsafe, r.Extern)
	params := buildAll(r.Params.list, func(p *fnTypeParam) syntax.Type { return b.typ(&p.Type) })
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
