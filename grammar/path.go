package grammar

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A path is `a::b<T>::c`. It is read by a loop, because in a rule each step would need a lookahead.
type path struct {
	node
	global    bool
	qualifier *qualifier
	segments  []segment
}

type segment struct {
	name *lexer.Token
	args *genericArgs
}

type qualifier struct {
	node
	Type  anyType   `parser:"'<' @@"`
	Trait *typePath `parser:"('as' (?! '<') @@)? '>'"`
}

// In an exprPath, which patterns have too, generic arguments need `::` before them.
type (
	exprPath struct{ path }
	typePath struct{ path }
)

func (p *exprPath) Parse(lex *lexer.PeekingLexer) error { return p.parse(lex, false) }

func (p *typePath) Parse(lex *lexer.PeekingLexer) error { return p.parse(lex, true) }

func (p *path) parse(lex *lexer.PeekingLexer, inType bool) (err error) {
	start := lex.MakeCheckpoint()
	if !startsPath(lex.Peek()) {
		return participle.NextMatch
	}
	if p.global = accept(lex, "::"); !p.global && lex.Peek().Value == "<" {
		if p.qualifier, err = parse[qualifier](lex); err == nil && !accept(lex, "::") {
			err = expected(lex, "`::`")
		}
	}
	for more := true; more && err == nil; more = err == nil && accept(lex, "::") {
		if lex.Peek().Type != identToken {
			return expected(lex, "a name")
		}
		s := segment{name: lex.Next()}
		if next := lex.Peek().Value; inType && (next == "<" || next == "(") || peek(lex, 1).Value == "<" && accept(lex, "::") {
			s.args, err = parse[genericArgs](lex)
		}
		p.segments = append(p.segments, s)
	}
	p.node = since(lex, start)
	return err
}

type genericArgs struct {
	node
	Angled commas[genericArg] `parser:"  '<' @@ '>'"`
	Params *commas[anyType]   `parser:"| '(' @@ ')'"`
	Result *anyType           `parser:"  ('->' @@)?"`
}

// genericArg is a type, a constant or a binding. A lifetime leaves it empty.
type genericArg struct {
	typ     *anyType
	value   *constArg
	binding *binding
}

type constArg struct {
	node
	Literal *signedLiteral `parser:"  @@"`
	Block   lexer.Token    `parser:"| @Braces"`
}

type binding struct {
	node
	Name   lexer.Token `parser:"@Ident"`
	Type   *anyType    `parser:"( '=' @@"`
	Bounds bounds      `parser:"| ':' @@ )"`
}

func (a *genericArg) Parse(lex *lexer.PeekingLexer) (err error) {
	switch next, after := lex.Peek(), peek(lex, 1).Value; {
	case next.Type == lifetimeToken:
		lex.Next()
	case next.Type == identToken && (after == "=" || after == ":"):
		a.binding, err = parse[binding](lex)
	case next.Type == bracesToken || next.Value == "-" || isLiteral(next):
		a.value, err = parse[constArg](lex)
	default:
		a.typ, err = parse[anyType](lex)
	}
	return err
}

func startsPath(t *lexer.Token) bool {
	return t.Type == identToken || t.Value == "::" || t.Value == "<"
}

func pathOf(name syntax.Ident) *syntax.Path {
	return &syntax.Path{At: name.At, Segments: []*syntax.Segment{{Ident: name}}}
}

func (p *path) build(b *builder) *syntax.Path {
	built := &syntax.Path{At: b.span(p.node), Global: p.global, Segments: buildAll(p.segments, b.segment)}
	if q := p.qualifier; q != nil {
		built.Qualifier = &syntax.Qualifier{At: b.span(q.node), Type: b.typ(&q.Type)}
		if q.Trait != nil {
			built.Qualifier.Trait = q.Trait.build(b)
		}
	}
	return built
}

func (b *builder) segment(r segment) *syntax.Segment {
	built := &syntax.Segment{Ident: b.ident(*r.name)}
	if r.args != nil {
		built.Args = b.genericArgs(r.args)
	}
	return built
}

func (b *builder) genericArgs(r *genericArgs) *syntax.GenericArgs {
	args := &syntax.GenericArgs{At: b.span(r.node), Parenthesized: r.Params != nil}
	if args.Parenthesized {
		output := &syntax.Binding{At: args.At, Name: syntax.Ident{At: args.At, Name: "Output"}, Type: b.typ(r.Result)}
		if output.Type == nil {
			output.Type = &syntax.TupleType{At: args.At}
		}
		args.Types = []syntax.Type{&syntax.TupleType{At: args.At, Elems: b.types(*r.Params)}}
		args.Bindings = []*syntax.Binding{output}
	}
	for _, arg := range r.Angled.list {
		if r := arg.binding; r != nil {
			args.Bindings = append(args.Bindings, &syntax.Binding{
				At: b.span(r.node), Name: b.ident(r.Name), Type: b.typ(r.Type), Bounds: b.bounds(r.Bounds),
			})
		} else if t := b.argumentType(arg); t != nil {
			args.Types = append(args.Types, t)
		}
	}
	return args
}

// argumentType returns nil for a lifetime or a binding.
func (b *builder) argumentType(r *genericArg) syntax.Type {
	switch {
	case r.value == nil:
		return b.typ(r.typ)
	case r.value.Literal != nil:
		return &syntax.ConstType{At: b.span(r.value.node), Value: r.value.Literal.expr(b)}
	}
	return &syntax.ConstType{At: b.span(r.value.node), Value: b.block(r.value.Block)}
}
