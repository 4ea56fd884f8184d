package grammar

import (
	"errors"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type letStatement struct {
	node
	Pattern pattern     `parser:"'let' @@"`
	Type    *anyType    `parser:"(':' @@)?"`
	Value   *expr       `parser:"('=' @@"`
	Else    lexer.Token `parser:"  ('else' @Braces)? )? ';'"`
}

// leading is the expression of a statement or an arm. If it starts with a block it ends there too, unless `.` or `?`
// follows: `if a { .. } *b = 1` is two statements.
type leading struct {
	rule        *expr
	endsInBlock bool
}

type blockContinuation struct {
	Suffixes []suffix              `parser:"@@+"`
	Rest     []operation[anywhere] `parser:"@@*"`
}

func (l *leading) Parse(lex *lexer.PeekingLexer) (err error) {
	start := lex.MakeCheckpoint()
	var first exprRule
	if args := macroAhead(lex); args != nil && strings.HasSuffix(args.Value, "{") {
		first, err = parse[pathExpr[anywhere]](lex)
	} else if first, err = chooseBlockLike(lex); errors.Is(err, participle.NextMatch) {
		l.rule, err = parse[expr](lex)
		return err
	}
	if err != nil {
		return err
	}
	l.rule = &expr{First: operand[anywhere]{node: since(lex, start), Primary: primary[anywhere]{first}}}
	if l.endsInBlock = lex.Peek().Value != "." && lex.Peek().Value != "?"; l.endsInBlock {
		return nil
	}
	more, err := parse[blockContinuation](lex)
	if more != nil {
		l.rule.First.Suffixes, l.rule.Rest = more.Suffixes, more.Rest
	}
	return err
}

func (b *builder) block(braces lexer.Token) *syntax.Block {
	b.configureInside(braces)
	return b.statements(braces)
}

// statements builds a block. The caller has already applied its inner attributes.
func (b *builder) statements(braces lexer.Token) *syntax.Block {
	block, impls := &syntax.Block{At: b.at(braces)}, b.impls
	for lex := b.read(b.contents(groupOf(braces))); !lex.Peek().EOF(); {
		if !accept(lex, ";") {
			block.Stmts = append(block.Stmts, b.statement(lex)...)
		}
	}
	if n := len(block.Stmts); n > 0 {
		if last, ok := block.Stmts[n-1].(*syntax.ExprStmt); ok && !last.Semicolon {
			block.Stmts, block.Tail = block.Stmts[:n-1], last.X
		}
	}
	if b.impls > impls && !b.disabled && len(block.Items()) > 0 {
		b.implBlocks = append(b.implBlocks, block)
	}
	return block
}

// statement parses and builds one statement, which `pin!` turns into several and `cfg` into none.
func (b *builder) statement(lex *lexer.PeekingLexer) (built []syntax.Stmt) {
	start := lex.MakeCheckpoint()
	attrs := skipAttributes(lex)
	if startsItem(lex) {
		if item := b.item(lex, attrs, inModule); item != nil {
			built = []syntax.Stmt{&syntax.ItemStmt{At: item.Head().At, Item: item}}
		}
		return built
	}
	build := b.exprStatement
	if lex.Peek().Value == "let" {
		build = b.letStatement
	}
	var err error
	intact := b.intact(func() { built, err = build(lex, attrs) })
	if err != nil {
		b.synchronize(lex, start, err)
	} else if intact {
		return built
	}
	return []syntax.Stmt{b.badStatement(since(lex, start))}
}

func (b *builder) letStatement(lex *lexer.PeekingLexer, attrs []lexer.Token) ([]syntax.Stmt, error) {
	r, err := require[letStatement](lex, "`let`")
	if err != nil {
		return nil, err
	}
	let := &syntax.Let{At: b.span(r.node)}
	if !b.attributed(let.At, attribute.Statement, b.outerAttributes(attrs), func(syntax.Attrs) {
		let.Pattern, let.Type, let.Value = b.pattern(&r.Pattern), b.typ(r.Type), r.Value.expr(b)
		if present(r.Else) {
			let.Else = b.block(r.Else)
		}
	}) {
		return nil, nil
	}
	return []syntax.Stmt{let}, nil
}

func (b *builder) exprStatement(lex *lexer.PeekingLexer, attrs []lexer.Token) (built []syntax.Stmt, err error) {
	start := lex.MakeCheckpoint()
	r, err := require[leading](lex, "a statement")
	if err != nil {
		return nil, err
	}
	semicolon := accept(lex, ";")
	if !semicolon && !r.endsInBlock && !lex.Peek().EOF() {
		return nil, expected(lex, "`;`")
	}
	whole, written := since(lex, start), b.outerAttributes(attrs)
	if _, isBlock := r.rule.First.Primary.rule.(*plainBlock); isBlock && r.endsInBlock {
		written = append(written, b.innerAttributes(groupOf(whole.Tokens[0]))...)
	}
	at := b.span(whole)
	if !b.attributed(at, b.placeOf(r.rule, attrs), written, func(syntax.Attrs) {
		if built = b.pinStatements(at, r.rule, semicolon); built == nil {
			built = []syntax.Stmt{&syntax.ExprStmt{At: at, X: r.rule.expr(b), Semicolon: semicolon}}
		}
	}) {
		return nil, nil
	}
	return built, nil
}

// badStatement stands for a statement with a syntax error. It assumes that the names before the first `=` were being declared,
// so that their later uses are not reported too.
func (b *builder) badStatement(n node) *syntax.BadStmt {
	bad := &syntax.BadStmt{At: b.span(n)}
	for i := indexOf(n.Tokens[0]); b.tokens[i].start < bad.End && b.tokenAt(i).Span().Text() != "="; i++ {
		if name := b.identAt(i); b.tokens[i].kind == identToken && !isPathKeyword(name.Name) {
			bad.Names = append(bad.Names, name)
		}
	}
	return bad
}
