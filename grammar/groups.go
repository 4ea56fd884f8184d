package grammar

import "github.com/alecthomas/participle/v2/lexer"

// A tokenRange is the half-open range [from, to) of the scanner's tokens. It lies within one group.
type tokenRange struct{ from, to int }

func (b *builder) inside(g group) tokenRange { return tokenRange{int(g) + 1, b.tokens[g].partner} }

// after returns the index of the next token in the same group.
func (b *builder) after(index int) int {
	if t := b.tokens[index]; opensGroup(t.kind) {
		return t.partner + 1
	}
	return index + 1
}

// contents is the inside of a group after its inner attributes.
func (b *builder) contents(g group) tokenRange {
	s := b.inside(g)
	for b.tokens[s.from].kind == innerAttributeToken {
		s.from = b.after(s.from)
	}
	return s
}

// open returns the tokens in a group.
func (b *builder) open(g group) *lexer.PeekingLexer { return b.read(b.inside(g)) }

// read returns a lexer over a range of tokens. Each group inside the range is one token.
func (b *builder) read(r tokenRange) *lexer.PeekingLexer {
	lex, _ := lexer.Upgrade(&rangeLexer{b, r}) // Next never fails.
	return lex
}

// A rangeLexer hands a range of the scanner's tokens to participle.
type rangeLexer struct {
	b    *builder
	rest tokenRange
}

func (l *rangeLexer) Next() (lexer.Token, error) {
	if l.rest.from >= l.rest.to {
		return lexer.EOFToken(l.b.lexed(l.rest.to).Pos), nil
	}
	next := l.b.lexed(l.rest.from)
	l.rest.from = l.b.after(l.rest.from)
	return next, nil
}

// lexed returns one of the scanner's tokens as the rules see it.
func (b *builder) lexed(index int) lexer.Token {
	t := b.tokens[index]
	return lexer.Token{Type: t.kind, Value: b.file.Text[t.start:t.end], Pos: lexer.Position{Offset: t.start, Line: index}}
}
