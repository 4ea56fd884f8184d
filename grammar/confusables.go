package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"
	"golang.org/x/text/unicode/norm"
)

// Confusable characters, which word processors and web pages put in place of the ASCII ones.
const (
	doubleQuotes = "“”„«»"
	singleQuotes = "‘’‚"
	dashes       = "‐‑–—−"
)

// unexpectedChar reports a character that starts no token. A whole text in typographic quotes gives one error.
func (s *scanner) unexpectedChar() lexer.TokenType {
	start, r := s.offset, s.runeAt(0)
	s.offset += utf8.RuneLen(r)
	report := func(what, hint string, args ...any) {
		s.errorf(start, s.offset, "unexpected %s %q", what, r).Hint(hint, args...)
	}
	switch plain := norm.NFKC.String(string(r)); {
	case r == 0:
		s.errorf(start, s.offset, "the file is not UTF-8 text: it has a NUL byte").Hint("if it is UTF-16, save it as UTF-8")
		s.lost = true
	case strings.ContainsRune(doubleQuotes, r):
		report("typographic quote", "write `\"`")
		s.skipPast(doubleQuotes + `"`)
	case strings.ContainsRune(singleQuotes, r):
		report("typographic quote", "write `'`")
		s.skipPast(singleQuotes + "'")
	case strings.ContainsRune(dashes, r):
		report("typographic dash", "write `-`")
	case plain == " ":
		report("character", "this is a no-break space or another special one; write a plain space")
	case unicode.In(r, unicode.Cf, unicode.Cc):
		report("invisible character", "delete it")
	case r >= utf8.RuneSelf && punctuationLength(plain) > 0:
		report("character", "it only looks like `%s`; write that", plain)
	default:
		s.errorf(start, s.offset, "unexpected character %q", r)
	}
	return invalidToken
}

// skipPast moves beyond the first of the characters on this line, if there is one.
func (s *scanner) skipPast(characters string) {
	if i := strings.IndexAny(s.restOfLine(), characters); i >= 0 {
		s.offset += i + utf8.RuneLen(s.runeAt(i))
	}
}
