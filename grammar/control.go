package grammar

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// chooseBlockLike chooses among the expressions that end in a block, and so can be statements without a semicolon.
func chooseBlockLike(lex *lexer.PeekingLexer) (exprRule, error) {
	next := lex.Peek()
	switch next.Value {
	case "{":
		return (*plainBlock)(lex.Next()), nil
	case "if":
		return parse[ifExpr](lex)
	case "match":
		return parse[matchExpr](lex)
	case "loop":
		return parse[loopExpr](lex)
	case "while":
		return parse[whileExpr](lex)
	case "for":
		return parse[forExpr](lex)
	case "unsafe", "const":
		return parse[markedBlock](lex)
	}
	if next.Type == lifetimeToken {
		return parse[labelled](lex)
	}
	return nil, participle.NextMatch
}

// blockLike is what may follow `else` or a label. The rule before it says which kinds.
type blockLike struct{ rule exprRule }

func (r *blockLike) Parse(lex *lexer.PeekingLexer) (err error) {
	r.rule, err = nested(lex, chooseBlockLike)
	return err
}

type plainBlock lexer.Token

func (r *plainBlock) expr(b *builder) syntax.Expr { return b.block(lexer.Token(*r)) }

type markedBlock struct {
	node
	Move bool        `parser:"('async' @'move'? | 'unsafe' | 'const')"`
	Body lexer.Token `parser:"@Braces"`
}

func (r *markedBlock) expr(b *builder) syntax.Expr {
	switch at, keyword := b.span(r.node), r.Tokens[0]; keyword.Value {
	case "async":
		return &syntax.AsyncBlock{At: at, Move: r.Move, Body: b.block(r.Body)}
	case "unsafe":
		b.refuseUnsafe(keyword)
		return &syntax.BadExpr{At: at}
	}
	block := b.block(r.Body)
	block.Const = true
	return block
}

type ifExpr struct {
	node
	Cond   condition   `parser:"'if' @@"`
	Then   lexer.Token `parser:"@Braces"`
	ElseIf *blockLike  `parser:"( (?= 'else' 'if') 'else' @@"`
	Else   lexer.Token `parser:"| 'else' @Braces )?"`
}

func (r *ifExpr) expr(b *builder) syntax.Expr {
	x := &syntax.If{At: b.span(r.node), Cond: r.Cond.condition(b), Then: b.block(r.Then)}
	if r.ElseIf != nil {
		x.Else = r.ElseIf.rule.expr(b)
	} else if present(r.Else) {
		x.Else = b.block(r.Else)
	}
	return x
}

type matchExpr struct {
	node
	Value condition   `parser:"'match' @@"`
	Arms  lexer.Token `parser:"@Braces"`
}

type arm struct {
	node
	Attrs   []lexer.Token `parser:"@(Attribute*)"`
	Pattern pattern       `parser:"@@"`
	Guard   *expr         `parser:"('if' @@)?"`
	Body    leading       `parser:"'=>' @@"`
}

func (r *arm) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

func (r *arm) body() *leading { return &r.Body }

func (r *matchExpr) expr(b *builder) syntax.Expr {
	at, value := b.span(r.node), r.Value.expr(b)
	b.configureInside(r.Arms)
	arms, ok := parseArms[arm](b, b.read(b.contents(groupOf(r.Arms))))
	if !ok {
		return &syntax.BadExpr{At: at}
	}
	return &syntax.Match{At: at, X: value, Arms: buildEnabled(b, arms, attribute.Arm, func(r *arm, _ syntax.Attrs) *syntax.Arm {
		return &syntax.Arm{At: b.span(r.node), Pattern: b.pattern(&r.Pattern), Guard: r.Guard.condition(b), Body: r.Body.rule.expr(b)}
	})}
}

// parseArms parses the rest of a group as arms, which need a comma between them unless they end in a block.
func parseArms[R any, P interface {
	*R
	body() *leading
}](b *builder, lex *lexer.PeekingLexer) (arms []*R, ok bool) {
	for {
		arm, err := optionally[R](lex)
		if arm == nil || err != nil {
			return arms, b.finish(lex, err, "a pattern")
		}
		if arms = append(arms, arm); !accept(lex, ",") && !P(arm).body().endsInBlock {
			return arms, b.finish(lex, nil, "`,`")
		}
	}
}

type loopExpr struct {
	node
	Body lexer.Token `parser:"'loop' @Braces"`
}

func (r *loopExpr) expr(b *builder) syntax.Expr {
	return &syntax.Loop{At: b.span(r.node), Body: b.block(r.Body)}
}

type whileExpr struct {
	node
	Cond condition   `parser:"'while' @@"`
	Body lexer.Token `parser:"@Braces"`
}

func (r *whileExpr) expr(b *builder) syntax.Expr {
	return &syntax.While{At: b.span(r.node), Cond: r.Cond.condition(b), Body: b.block(r.Body)}
}

type forExpr struct {
	node
	Pattern pattern     `parser:"'for' @@"`
	Value   condition   `parser:"'in' @@"`
	Body    lexer.Token `parser:"@Braces"`
}

func (r *forExpr) expr(b *builder) syntax.Expr {
	return &syntax.For{At: b.span(r.node), Pattern: b.pattern(&r.Pattern), X: r.Value.expr(b), Body: b.block(r.Body)}
}

type labelled struct {
	node
	Label lexer.Token `parser:"@Lifetime ':'"`
	Body  blockLike   `parser:"(?= 'loop' | 'while' | 'for' | Braces) @@"`
}

func (r *labelled) expr(b *builder) syntax.Expr {
	at, label, x := b.span(r.node), b.ident(r.Label), r.Body.rule.expr(b)
	switch x := x.(type) {
	case *syntax.Block:
		x.At, x.Label = at, label
	case *syntax.Loop:
		x.At, x.Label = at, label
	case *syntax.While:
		x.At, x.Label = at, label
	case *syntax.For:
		x.At, x.Label = at, label
	}
	return x
}

type jump[S exprContext] struct {
	node
	Continued lexer.Token      `parser:"  'continue' @Lifetime?"`
	Broken    lexer.Token      `parser:"| ('break' @Lifetime? | 'return')"`
	Value     optionalValue[S] `parser:"  @@"`
}

func (r *jump[S]) expr(b *builder) syntax.Expr {
	at := b.span(r.node)
	switch r.Tokens[0].Value {
	case "continue":
		return &syntax.Continue{At: at, Label: b.ident(r.Continued)}
	case "break":
		return &syntax.Break{At: at, Label: b.ident(r.Broken), Value: r.Value.rule.expr(b)}
	}
	return &syntax.Return{At: at, Value: r.Value.rule.expr(b)}
}
