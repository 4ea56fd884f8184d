package grammar

import "github.com/alecthomas/participle/v2/lexer"

// A shortcut is a rule whose plainest forms are so frequent that it reads them by hand, without reflection. Its
// tags still say what it accepts. It reports false for any other form, and parse then takes back what it has consumed.
type shortcut interface {
	readPlain(lex *lexer.PeekingLexer) bool
}

// endsElement reports whether an element of a list can go no further.
func endsElement(lex *lexer.PeekingLexer) bool {
	next := lex.Peek()
	return next.Value == "," || next.Value == ")" || next.Value == ">" || next.Value == ";" || next.EOF()
}

// `a::b` and `a::{..}`.
func (r *useTree) readPlain(lex *lexer.PeekingLexer) bool {
	start := lex.MakeCheckpoint()
	_ = r.Prefix.Parse(lex) // It may be empty, so it never fails.
	switch last := lex.Next(); last.Type {
	case identToken:
		r.Name = *last
	case bracesToken:
		r.Nested = *last
	default:
		return false
	}
	r.node = since(lex, start)
	return endsElement(lex)
}

func (r *useItem) readPlain(lex *lexer.PeekingLexer) bool {
	return accept(lex, "use") && r.Tree.readPlain(lex) && accept(lex, ";")
}

// `T`.
func (r *genericParam) readPlain(lex *lexer.PeekingLexer) bool {
	start := lex.MakeCheckpoint()
	r.Attrs = skipAttributes(lex)
	r.Name = *lex.Next()
	r.node = since(lex, start)
	return r.Name.Type == identToken && endsElement(lex)
}

// `.name`, `.name()` and `.await`.
func (r *member) readPlain(lex *lexer.PeekingLexer) bool {
	start := lex.MakeCheckpoint()
	lex.Next()
	switch name := lex.Next(); {
	case name.Value == "await":
		r.Await = *name
	case name.Type != identToken || lex.Peek().Value == "::":
		return false
	default:
		if r.Name = *name; lex.Peek().Value == "(" {
			if r.Call = new(call); !r.Call.readPlain(lex) {
				return false
			}
		}
	}
	r.node = since(lex, start)
	return true
}

// `()`.
func (r *call) readPlain(lex *lexer.PeekingLexer) bool {
	start := lex.MakeCheckpoint()
	empty := accept(lex, "(") && accept(lex, ")")
	r.node = since(lex, start)
	return empty
}
