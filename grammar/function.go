package grammar

import (
	"errors"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type fnItem struct {
	node
	Const    bool              `parser:"@'const'?"`
	Async    bool              `parser:"@'async'?"`
	Unsafe   lexer.Token       `parser:"@'unsafe'?"`
	Extern   lexer.Token       `parser:"(@'extern' Quoted?)?"`
	Name     lexer.Token       `parser:"'fn' @Ident"`
	Generics *genericParams    `parser:"@@?"`
	Params   commas[parameter] `parser:"'(' @@ ')'"`
	Result   *anyType          `parser:"('->' @@)?"`
	Where    *whereClause      `parser:"@@?"`
	Body     lexer.Token       `parser:"(@Braces | ';')"`
}

// parameter chooses between `self` and any other parameter.
type parameter struct {
	node
	attrs []lexer.Token
	self  *receiver
	typed *typedParam
}

func (p *parameter) attributes() (node, []lexer.Token) { return p.node, p.attrs }

func (p *parameter) Parse(lex *lexer.PeekingLexer) (err error) {
	start := lex.MakeCheckpoint()
	p.attrs = skipAttributes(lex)
	ahead := *lex
	for ahead.Peek().Type == lifetimeToken || ahead.Peek().Value == "&" || ahead.Peek().Value == "mut" {
		ahead.Next()
	}
	if ahead.Peek().Value == "self" {
		p.self, err = parse[receiver](lex)
	} else {
		p.typed, err = parse[typedParam](lex)
	}
	if len(p.attrs) > 0 && errors.Is(err, participle.NextMatch) {
		return expected(lex, "a parameter")
	}
	p.node = since(lex, start)
	return err
}

type typedParam struct {
	node
	Pattern simplePattern `parser:"@@"`
	Type    anyType       `parser:"':' @@"`
}

type receiver struct {
	node
	Borrowed bool        `parser:"(@'&' Lifetime?)?"`
	Mutable  bool        `parser:"@'mut'?"`
	Self     lexer.Token `parser:"@'self'"`
	Type     *anyType    `parser:"(':' @@)?"`
}

func (r *fnItem) item(b *builder, head syntax.Header, in container) syntax.Item {
	b.refuseQualifiers(r.Unsafe, r.Extern)
	head.Name = b.declared(r.Name)
	signature := r.Tokens[:len(r.Tokens)-1]
	if r.Where != nil {
		signature = signature[:len(signature)-len(r.Where.Tokens)]
	}
	fn := &syntax.Fn{
		Header: head, Const: r.Const, Async: r.Async, Generics: b.generics(r.Generics, r.Where), Result: b.typ(r.Result),
		Signature: b.span(node{signature}), HasBody: present(r.Body), Body: func() *syntax.Block { return nil },
	}
	for i, p := range buildEnabled(b, r.Params.list, attribute.Param, asWritten) {
		switch r := p.typed; {
		case r != nil:
			fn.Params = append(fn.Params, &syntax.Param{At: b.span(r.node), Pattern: b.simplePattern(&r.Pattern), Type: b.typ(&r.Type)})
		case i == 0 && (in == inImpl || in == inTrait):
			fn.Self = b.receiver(p.self)
		default:
			b.errorf(b.span(p.self.node), "`self` can only be the first parameter of a function in an impl or a trait")
			b.damaged = true
		}
	}
	if body := r.Body; fn.HasBody {
		fn.Body = onDemand(b, func(b *builder) *syntax.Block { return b.statements(body) })
	} else {
		b.requireDefinition(head, in, "a body")
	}
	return fn
}

func (b *builder) receiver(r *receiver) *syntax.SelfParam {
	at := b.span(r.node)
	self := &syntax.SelfParam{At: at, Mutable: r.Mutable && !r.Borrowed, Type: b.typ(r.Type)}
	if self.Type == nil {
		name := syntax.Ident{At: b.at(r.Self), Name: "Self"}
		self.Type = &syntax.PathType{At: name.At, Path: pathOf(name)}
	} else if r.Borrowed {
		b.errorf(at, "`&self` cannot also have a type")
	}
	if r.Borrowed {
		self.Type = &syntax.RefType{At: at, Mutable: r.Mutable, Elem: self.Type}
	}
	return self
}

func (b *builder) refuseQualifiers(unsafe, extern lexer.Token) {
	b.refuseUnsafe(unsafe)
	if present(extern) {
		b.unsupported(b.at(extern), "`extern` functions")
	}
}
