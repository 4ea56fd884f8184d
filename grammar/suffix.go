package grammar

import (
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type suffixRule interface {
	apply(b *builder, x syntax.Expr) syntax.Expr
}

// suffix chooses what follows an operand by its first token.
type suffix struct{ rule suffixRule }

func (s *suffix) Parse(lex *lexer.PeekingLexer) (err error) {
	switch lex.Peek().Value {
	case ".":
		s.rule, err = parse[member](lex)
	case "(":
		s.rule, err = nested(lex, parse[call])
	case "[":
		s.rule, err = nested(lex, parse[index])
	case "?":
		s.rule = (*try)(lex.Next())
	default:
		err = participle.NextMatch
	}
	return err
}

type try lexer.Token

func (r *try) apply(b *builder, x syntax.Expr) syntax.Expr {
	return &syntax.Try{At: join(x, b.at(lexer.Token(*r))), X: x}
}

type call struct {
	node
	Args commas[element] `parser:"'(' @@ ')'"`
}

func (r *call) apply(b *builder, x syntax.Expr) syntax.Expr {
	return &syntax.Call{At: join(x, b.span(r.node)), Callee: x, Args: b.operands(r.Args.list)}
}

type index struct {
	node
	Index expr `parser:"'[' @@ ']'"`
}

func (r *index) apply(b *builder, x syntax.Expr) syntax.Expr {
	return &syntax.Index{At: join(x, b.span(r.node)), X: x, Index: r.Index.expr(b)}
}

// member is a field, a method call or `.await`.
type member struct {
	node
	Name     lexer.Token  `parser:"'.' ( @Ident"`
	Generics *genericArgs `parser:"      ('::' @@)?"`
	Call     *call        `parser:"      @@?"`
	Await    lexer.Token  `parser:"    | @'await'"`
	Number   lexer.Token  `parser:"    | @Number )"`
}

func (r *member) apply(b *builder, x syntax.Expr) syntax.Expr {
	at := join(x, b.span(r.node))
	switch {
	case present(r.Await):
		return &syntax.Await{At: at, X: x, Keyword: b.at(r.Await)}
	case r.Call != nil:
		method := b.segment(segment{&r.Name, r.Generics})
		return &syntax.MethodCall{At: at, Receiver: x, Method: method, Args: b.operands(r.Call.Args.list)}
	case r.Generics != nil:
		b.errorf(b.span(r.Generics.node), "a field has no generic arguments").Hint("add `()` to call a method")
	case present(r.Name):
		return &syntax.FieldExpr{At: at, X: x, Name: b.ident(r.Name)}
	case strings.Trim(r.Number.Value, "0123456789") == "":
		return &syntax.FieldExpr{At: at, X: x, Name: b.ident(r.Number)}
	default:
		b.errorf(b.at(r.Number), "the number of a field must be plain digits")
	}
	return &syntax.BadExpr{At: at}
}
