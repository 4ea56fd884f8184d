package grammar

import (
	"math/bits"
	"sync"

	"github.com/alecthomas/participle/v2/lexer"
)

// A stretch is some of the scanner's tokens in one group, up to but without the index to.
type stretch struct{ from, to int }

func (b *builder) inside(g group) stretch { return stretch{int(g) + 1, b.tokens[g].partner} }

// after returns the index of the next token in the same group.
func (b *builder) after(index int) int {
	if t := b.tokens[index]; opensGroup(t.kind) {
		return t.partner + 1
	}
	return index + 1
}

// contents is the inside of a group after its inner attributes.
func (b *builder) contents(g group) stretch {
	s := b.inside(g)
	for b.tokens[s.from].kind == innerAttributeToken {
		s.from = b.after(s.from)
	}
	return s
}

// open returns the tokens in a group.
func (b *builder) open(g group) *lexer.PeekingLexer { return b.read(b.inside(g)) }

// read returns a lexer that serves until the builder releases it. An inner group is one token.
func (b *builder) read(s stretch) *lexer.PeekingLexer {
	count := 0
	for i := s.from; i < s.to; i = b.after(i) {
		count++
	}
	lent := borrowLexer(count + 1)
	b.lexers = append(b.lexers, lent)
	filled := lent.Range(0, 0)
	for i := s.from; i < s.to; i = b.after(i) {
		filled = append(filled, b.lexed(i))
	}
	filled[:count+1][count] = lexer.EOFToken(lexer.Position{Offset: b.tokens[s.to].start, Line: s.to})
	return lent.PeekingLexer
}

// lexed returns one of the scanner's tokens as the rules see it.
func (b *builder) lexed(index int) lexer.Token {
	t := b.tokens[index]
	return lexer.Token{Type: t.kind, Value: b.file.Text[t.start:t.end], Pos: lexer.Position{Offset: t.start, Line: index}}
}

// release gives up all but the oldest of the builder's lexers. The rules that they were parsed into are then void.
func (b *builder) release(kept int) {
	for _, lent := range b.lexers[kept:] {
		lent.home.Put(lent.PeekingLexer)
	}
	b.lexers = b.lexers[:kept]
}

// spareLexers has at each index lexers with room for two to that power of tokens. They are refilled in place because
// participle makes a lexer by appending its tokens one by one, which would be a quarter of the parser's garbage.
var spareLexers [bits.UintSize]sync.Pool

type lentLexer struct {
	*lexer.PeekingLexer
	home *sync.Pool
}

func borrowLexer(tokens int) lentLexer {
	power := bits.Len(uint(tokens - 1))
	lex, found := spareLexers[power].Get().(*lexer.PeekingLexer)
	if !found {
		lex, _ = lexer.Upgrade(new(blanks(1 << power)))
	}
	lex.LoadCheckpoint(lexer.Checkpoint{})
	return lentLexer{lex, &spareLexers[power]}
}

// blanks is a lexer of so many tokens, counting the end of input.
type blanks int

func (n *blanks) Next() (lexer.Token, error) {
	if *n--; *n == 0 {
		return lexer.EOFToken(lexer.Position{}), nil
	}
	return lexer.Token{}, nil
}
