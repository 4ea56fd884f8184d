package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"
)

// The kinds of token. Zero is a token that was not captured.
const (
	identToken lexer.TokenType = iota + 1 // also self, Self, super and crate
	keywordToken
	lifetimeToken
	numberToken
	quotedToken // a string, char or byte
	punctuationToken
	invalidToken // already reported
	bracesToken
	macroArgsToken
	attributeToken
	innerAttributeToken
)

// vocabulary tells participle what the rules call the kinds. Tokens reach it only through builder.read.
type vocabulary struct{ lexer.Definition }

func (vocabulary) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"Ident": identToken, "Lifetime": lifetimeToken, "Number": numberToken, "Quoted": quotedToken,
		"Braces": bracesToken, "MacroArgs": macroArgsToken, "Attribute": attributeToken,
	}
}

// A token is what the scanner produces. It is half the size of participle's lexer.Token, and is converted only when it is
// parsed.
type token struct {
	kind       lexer.TokenType
	start, end int
	partner    int // for an opening bracket, the index of the closing one
}

func opensGroup(kind lexer.TokenType) bool {
	return kind == bracesToken || kind == macroArgsToken || kind == attributeToken || kind == innerAttributeToken
}

// A group is named by the index of its opening token.
type group int

// wholeFile is the group between the two empty tokens that the scanner puts around a file.
const wholeFile group = 0

// indexOf returns the index of the scanner's token that t was made from. The index is stored in Pos.Line, which is otherwise
// unused.
func indexOf(t lexer.Token) int { return t.Pos.Line }

func groupOf(t lexer.Token) group { return group(indexOf(t)) }

func present(t lexer.Token) bool { return t.Type != 0 }

// peek returns the token n places after the next.
func peek(lex *lexer.PeekingLexer, n int) *lexer.Token {
	ahead := *lex
	for range n {
		ahead.Next()
	}
	return ahead.Peek()
}

// accept consumes the next token if it is the given one.
func accept(lex *lexer.PeekingLexer, text string) bool {
	found := lex.Peek().Value == text
	if found {
		lex.Next()
	}
	return found
}

func isKeyword(word string) bool {
	switch word {
	case "_", "as", "async", "await", "break", "const", "continue", "dyn", "else", "enum", "extern", "false", "fn", "for", "if",
		"impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return", "static", "struct", "trait", "true",
		"type", "unsafe", "use", "where", "while",
		"abstract", "become", "box", "do", "final", "gen", "macro", "override", "priv", "try", "typeof", "unsized", "virtual", "yield":
		return true
	}
	return false
}

// isPathKeyword reports whether a word may be part of a path but not be declared.
func isPathKeyword(word string) bool {
	return word == "self" || word == "Self" || word == "super" || word == "crate"
}
