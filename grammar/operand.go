package grammar

import (
	"errors"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// An exprContext says what a `{` after a path means. In the condition of `if x == y { .. }` it starts the body. Anywhere else,
// even inside brackets in that condition, it starts a struct literal.
type exprContext interface{ bracesEnd() bool }

type anywhere struct {
	Fields lexer.Token `parser:"@Braces"`
}

type beforeBlock struct{}

func (anywhere) bracesEnd() bool    { return false }
func (beforeBlock) bracesEnd() bool { return true }

// Parse never matches.
func (*beforeBlock) Parse(*lexer.PeekingLexer) error { return participle.NextMatch }

// endsHere reports whether the next token is the block that follows a condition.
func endsHere[S exprContext](lex *lexer.PeekingLexer) bool {
	var s S
	return s.bracesEnd() && lex.Peek().Type == bracesToken
}

type (
	expr      = expression[anywhere]
	condition = expression[beforeBlock]
)

type operand[S exprContext] struct {
	node
	Primary  primary[S]
	Suffixes []suffix
}

func (r *operand[S]) Parse(lex *lexer.PeekingLexer) error {
	start := lex.MakeCheckpoint()
	err := r.Primary.Parse(lex)
	for err == nil {
		var s suffix
		if err = s.Parse(lex); errors.Is(err, participle.NextMatch) {
			r.node = since(lex, start)
			return nil
		}
		r.Suffixes = append(r.Suffixes, s)
	}
	return err
}

func (r *operand[S]) expr(b *builder) syntax.Expr {
	at, levels := b.span(r.node), 1+len(r.Suffixes)
	if !b.descend(levels, at) {
		return &syntax.BadExpr{At: at}
	}
	x := r.Primary.rule.expr(b)
	for _, s := range r.Suffixes {
		x = s.rule.apply(b, x)
	}
	b.depth -= levels
	return x
}

type exprRule interface {
	expr(b *builder) syntax.Expr
}

// primary chooses the start of an operand by its first tokens.
type primary[S exprContext] struct{ rule exprRule }

func (p *primary[S]) Parse(lex *lexer.PeekingLexer) (err error) {
	p.rule, err = nested(lex, choosePrimary[S])
	return err
}

func choosePrimary[S exprContext](lex *lexer.PeekingLexer) (exprRule, error) {
	next, after := lex.Peek(), peek(lex, 1)
	switch {
	case next.Value == "_", next.Type == identToken && after.Value != "::" && !opensGroup(after.Type):
		return (*loneName)(lex.Next()), nil
	case isLiteral(next):
		return &literal{*lex.Next()}, nil
	case startsPath(next):
		return parse[pathExpr[S]](lex)
	}
	switch next.Value {
	case "(":
		return parse[tuple](lex)
	case "[":
		return parse[array](lex)
	case "-", "!", "*", "&":
		return parse[unary[S]](lex)
	case "..", "..=":
		return parse[openRange[S]](lex)
	case "|", "move":
		return parse[closure[S]](lex)
	case "async":
		if after.Value == "|" || after.Value == "move" && peek(lex, 2).Value == "|" {
			return parse[closure[S]](lex)
		}
		return parse[markedBlock](lex)
	case "let":
		return parse[letCond[S]](lex)
	case "return", "break", "continue":
		return parse[jump[S]](lex)
	case "await":
		return parse[prefixAwait[S]](lex)
	}
	return chooseBlockLike(lex)
}

// optionalValue is the expression that may follow `..`, `break` or `return`.
type optionalValue[S exprContext] struct{ rule *expression[S] }

func (v *optionalValue[S]) Parse(lex *lexer.PeekingLexer) (err error) {
	if !endsHere[S](lex) {
		v.rule, err = optionally[expression[S]](lex)
	}
	return err
}

// loneName is `_` or a path of one token. Most paths are that short, and are read without a participle rule.
type loneName lexer.Token

func (r *loneName) expr(b *builder) syntax.Expr {
	name := b.ident(lexer.Token(*r))
	if r.Value == "_" {
		return &syntax.Underscore{At: name.At}
	}
	return pathValue(pathOf(name))
}

func pathValue(path *syntax.Path) syntax.Expr { return &syntax.PathExpr{At: path.At, Path: path} }

// pathExpr is a path, a macro call or a struct literal.
type pathExpr[S exprContext] struct {
	node
	Path   exprPath    `parser:"@@"`
	Macro  lexer.Token `parser:"( @MacroArgs"`
	Struct *S          `parser:"| @@ )?"`
}

func (r *pathExpr[S]) expr(b *builder) syntax.Expr {
	at, path := b.span(r.node), r.Path.build(b)
	switch {
	case present(r.Macro):
		return b.macro(at, path, groupOf(r.Macro))
	case r.Struct != nil:
		return b.structLiteral(at, path, groupOf(r.Tokens[len(r.Tokens)-1]))
	}
	return pathValue(path)
}

type fieldValue struct {
	node
	Attrs []lexer.Token `parser:"  @(Attribute*)"`
	Name  lexer.Token   `parser:"  @(Ident | Number)"`
	Value *expr         `parser:"  (':' @@)?"`
	Base  *expr         `parser:"| '..' @@?"`
}

func (r *fieldValue) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

func (b *builder) structLiteral(at syntax.At, path *syntax.Path, g group) syntax.Expr {
	rules, ok := parseList[fieldValue](b, b.open(g), "the name of a field")
	if !ok {
		return &syntax.BadExpr{At: at}
	}
	literal := &syntax.StructLit{At: at, Path: path}
	for _, r := range buildEnabled(b, rules, attribute.Field, asWritten) {
		field := &syntax.FieldValue{At: b.span(r.node), Name: b.ident(r.Name), Value: r.Value.expr(b)}
		switch {
		case literal.Base != nil:
			b.errorf(field.At, "`..` must come last")
		case r.Base != nil:
			literal.Base = r.Base.expr(b)
		case !present(r.Name):
			literal.Base = &syntax.Underscore{At: field.At}
		default:
			if field.Value == nil {
				field.Value = pathValue(pathOf(field.Name))
			}
			literal.Fields = append(literal.Fields, field)
		}
	}
	return literal
}

func (b *builder) exprs(rules []*expr) []syntax.Expr {
	return buildAll(rules, func(r *expr) syntax.Expr { return r.expr(b) })
}

type tuple struct {
	node
	Elems commas[element] `parser:"'(' @@ ')'"`
}

func (r *tuple) expr(b *builder) syntax.Expr {
	if r.Elems.isParenthesized() {
		return &syntax.Paren{At: b.span(r.node), X: b.lone(r.Elems.list[0])}
	}
	return &syntax.Tuple{At: b.span(r.node), Elems: b.operands(r.Elems.list)}
}

type array struct {
	node
	Elements elements `parser:"'[' @@ ']'"`
}

// elements is what an array and `vec!` have between their brackets.
type elements struct {
	List  commas[element] `parser:"@@"`
	Count *expr           `parser:"(';' @@)?"`
}

// repeated builds the two parts of `value; count`.
func (r *elements) repeated(b *builder, at syntax.At) (value, count syntax.Expr) {
	if !r.List.isParenthesized() {
		b.errorf(at, "exactly one value goes before the `;`")
		return &syntax.BadExpr{At: at}, r.Count.expr(b)
	}
	return b.lone(r.List.list[0]), r.Count.expr(b)
}

func (r *array) expr(b *builder) syntax.Expr {
	at := b.span(r.node)
	if r.Elements.Count == nil {
		return &syntax.Array{At: at, Elems: b.operands(r.Elements.List.list)}
	}
	value, count := r.Elements.repeated(b, at)
	return &syntax.Repeat{At: at, Value: value, Count: count}
}

type unary[S exprContext] struct {
	node
	Raw     bool       `parser:"( '&' ((?= 'raw' ('const' | 'mut')) @'raw' 'const'?)?"`
	Mutable bool       `parser:"  @'mut'? | '*' | '!' | '-' )"`
	Operand operand[S] `parser:"@@"`
}

func (r *unary[S]) expr(b *builder) syntax.Expr {
	at, x := b.span(r.node), r.Operand.expr(b)
	switch r.Tokens[0].Value {
	case "-":
		return &syntax.Unary{At: at, Op: scalar.Neg, X: x}
	case "!":
		return &syntax.Unary{At: at, Op: scalar.Not, X: x}
	case "*":
		return &syntax.Deref{At: at, X: x}
	}
	if r.Raw {
		b.unsupported(at, "raw pointers")
		return &syntax.BadExpr{At: at}
	}
	return &syntax.Borrow{At: at, Mutable: r.Mutable, X: x}
}

// openRange is a range without a start.
type openRange[S exprContext] struct {
	node
	Inclusive bool             `parser:"('..' | @'..=')"`
	High      optionalValue[S] `parser:"@@"`
}

func (r *openRange[S]) expr(b *builder) syntax.Expr {
	return b.rangeExpr(b.span(r.node), nil, r.High.rule.expr(b), r.Inclusive)
}

type closure[S exprContext] struct {
	node
	Async  lexer.Token          `parser:"@'async'?"`
	Move   bool                 `parser:"@'move'?"`
	Params commas[closureParam] `parser:"'|' @@ '|'"`
	Result *anyType             `parser:"( '->' @@"`
	Block  lexer.Token          `parser:"  @Braces"`
	Body   *expression[S]       `parser:"| @@ )"`
}

type closureParam struct {
	node
	Attrs   []lexer.Token `parser:"@(Attribute*)"`
	Pattern simplePattern `parser:"@@"`
	Type    *anyType      `parser:"(':' @@)?"`
}

func (r *closureParam) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

func (r *closure[S]) expr(b *builder) syntax.Expr {
	at := b.span(r.node)
	if present(r.Async) {
		b.unsupported(b.at(r.Async), "async closures").Hint("write a closure that returns an async block: `|| async { .. }`")
		return &syntax.BadExpr{At: at}
	}
	params := buildEnabled(b, r.Params.list, attribute.Param, func(p *closureParam, _ syntax.Attrs) *syntax.Param {
		return &syntax.Param{At: b.span(p.node), Pattern: b.simplePattern(&p.Pattern), Type: b.typ(p.Type)}
	})
	c := &syntax.Closure{At: at, Move: r.Move, Params: params, Result: b.typ(r.Result), Body: r.Body.expr(b)}
	if present(r.Block) {
		c.Body = b.block(r.Block)
	}
	return c
}

// prefixAwait is `await f()`, as other languages write it.
type prefixAwait[S exprContext] struct {
	node
	Operand operand[S] `parser:"'await' @@"`
}

func (r *prefixAwait[S]) expr(b *builder) syntax.Expr {
	keyword := b.at(r.Tokens[0])
	b.errorf(keyword, "`await` goes after the future").Hint("write `future.await`")
	return &syntax.Await{At: b.span(r.node), X: r.Operand.expr(b), Keyword: keyword}
}
