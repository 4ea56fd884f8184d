package grammar

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
)

type scanner struct {
	file   *source.File
	diags  *diag.List
	text   string
	offset int
	tokens []token
	lost   bool // after this error, nothing in the file can be trusted
}

// scan returns the tokens of a file with their brackets paired, or false if the file has no structure to parse.
func scan(file *source.File, diags *diag.List) ([]token, bool) {
	const bytesPerToken = 3
	s := &scanner{file: file, diags: diags, text: file.Text, tokens: make([]token, 0, len(file.Text)/bytesPerToken+2)}
	s.checkEncoding()
	if ahead := *s; s.at("#!") && !ahead.skipSpaced("#![") {
		s.skipLine()
	}
	s.tokens = append(s.tokens, token{kind: bracesToken, start: s.offset, end: s.offset})
	for s.skipBlanks(); s.offset < len(s.text) && !s.lost; s.skipBlanks() {
		start := s.offset
		kind := s.token()
		s.add(token{kind: kind, start: start, end: s.offset})
	}
	end := s.tokens[len(s.tokens)-1].end
	s.tokens[wholeFile].partner = len(s.tokens)
	s.tokens = append(s.tokens, token{kind: punctuationToken, start: end, end: end})
	return s.tokens, !s.lost && s.pairBrackets() && s.checkRuns(1, len(s.tokens)-1)
}

// maxTokens bounds the memory that parsing a file takes.
const maxTokens = 2_000_000

// add appends a token. The `!` and the bracket after a macro's name become one.
func (s *scanner) add(t token) {
	if len(s.tokens) > maxTokens {
		s.diags.Errorf(s.span(t), diag.Limit, "the file is too large: the limit is %d tokens", maxTokens).Hint("split it into modules")
		s.lost = true
	} else if len(s.tokens) == cap(s.tokens) { // Growing by steps would leave several copies behind.
		s.tokens = slices.Grow(s.tokens, min(len(s.text)-t.start, maxTokens-len(s.tokens))+3)
	}
	if n := len(s.tokens); n > 2 && s.tokens[n-2].kind == identToken && s.textOf(s.tokens[n-1]) == "!" {
		if text := s.textOf(t); text == "(" || text == "[" || text == "{" {
			s.tokens[n-1].kind, s.tokens[n-1].end = macroArgsToken, t.end
			return
		}
	}
	s.tokens = append(s.tokens, t)
}

func (s *scanner) textOf(t token) string { return s.text[t.start:t.end] }

func (s *scanner) errorf(start, end int, format string, args ...any) *diag.Diagnostic {
	return s.diags.Errorf(source.Span{File: s.file, Start: start, End: end}, syntaxError, format, args...)
}

func (s *scanner) checkEncoding() {
	if utf8.ValidString(s.text) {
		return
	}
	for offset, r := range s.text {
		if r == utf8.RuneError && !strings.HasPrefix(s.text[offset:], string(utf8.RuneError)) {
			s.errorf(offset, offset+1, "the file is not valid UTF-8").Labelled("the byte 0x%02X", s.text[offset]).
				Hint("save it as UTF-8")
			s.lost = true
			return
		}
	}
}

func (s *scanner) at(prefix string) bool { return strings.HasPrefix(s.text[s.offset:], prefix) }

func (s *scanner) skip(prefix string) bool {
	found := s.at(prefix)
	if found {
		s.offset += len(prefix)
	}
	return found
}

// skipSpaced is skip for characters that may have blanks between them.
func (s *scanner) skipSpaced(characters string) bool {
	start := s.offset
	for i := range len(characters) {
		if s.skipWhile(isBlank); !s.skip(characters[i : i+1]) {
			s.offset = start
			return false
		}
	}
	return true
}

// runeAt returns the character that starts n bytes ahead.
func (s *scanner) runeAt(n int) rune {
	r, _ := utf8.DecodeRuneInString(s.text[min(s.offset+n, len(s.text)):])
	return r
}

func (s *scanner) skipWhile(wanted func(rune) bool) {
	for _, r := range s.text[s.offset:] {
		if !wanted(r) {
			return
		}
		s.offset += utf8.RuneLen(r)
	}
}

func (s *scanner) restOfLine() string {
	line, _, _ := strings.Cut(s.text[s.offset:], "\n")
	return line
}

func (s *scanner) skipLine() { s.offset += len(s.restOfLine()) }

func (s *scanner) skipBlanks() {
	for !s.lost {
		s.skipWhile(isBlank)
		start := s.offset
		switch {
		case s.at("//"):
			s.skipLine()
		case s.at("/*"):
			s.skipBlockComment()
		default:
			return
		}
		if comment := s.text[start:s.offset]; strings.Contains(comment, "\r") && docComment.MatchString(comment) {
			at := start + strings.IndexByte(comment, '\r')
			s.errorf(at, at+1, "a doc comment cannot hold a carriage return").Hint("lines end in LF or CRLF; delete it, or add the LF")
		}
	}
}

var docComment = regexp.MustCompile(`^(//!|///[^/]|/\*!|/\*\*[^*/])`)

func (s *scanner) skipBlockComment() {
	start := s.offset
	for depth := 0; s.offset < len(s.text); {
		switch {
		case s.skip("/*"):
			depth++
		case s.skip("*/"):
			if depth--; depth == 0 {
				return
			}
		default:
			s.offset++
		}
	}
	s.errorf(start, start+len("/*"), "this comment is never closed").Hint("comments nest, so each `/*` needs its own `*/`")
	s.lost = true
}

// token consumes one token and returns its kind.
func (s *scanner) token() lexer.TokenType {
	switch r := s.runeAt(0); {
	case startsName(r):
		return s.word()
	case isDigit(r):
		return s.number()
	case r == '"':
		return s.quoted()
	case r == '\'':
		return s.charOrLifetime()
	case s.skip("{"):
		return bracesToken
	case s.skipSpaced("#["):
		return attributeToken
	case s.skipSpaced("#!["):
		return innerAttributeToken
	}
	if n := punctuationLength(s.text[s.offset:]); n > 0 {
		s.offset += n
		return punctuationToken
	}
	return s.unexpectedChar()
}

// word scans a name, a keyword, or a literal that starts with a letter.
func (s *scanner) word() lexer.TokenType {
	start := s.offset
	s.skipWhile(continuesName)
	switch word := s.text[start:s.offset]; {
	case word == "r" && s.at("#") && startsName(s.runeAt(1)):
		s.offset++
		s.skipWhile(continuesName)
	case (word == "r" || word == "br" || word == "cr") && strings.HasPrefix(strings.TrimLeft(s.text[s.offset:], "#"), `"`):
		return s.rawString(start)
	case (word == "b" || word == "c") && s.at(`"`), word == "b" && s.at("'"):
		return s.quoted()
	case isKeyword(word):
		return keywordToken
	}
	return identToken
}

// number scans a number with its suffix. A dot belongs to it except in `1..2`, `1.max(2)` and `pair.0.1`.
func (s *scanner) number() lexer.TokenType {
	hex := s.at("0x")
	s.skipWhile(isDigit)
	afterDot := s.textOf(s.tokens[len(s.tokens)-1]) == "."
	if next := s.runeAt(1); s.at(".") && !afterDot && next != '.' && !startsName(next) {
		s.offset++
	}
	s.skipWhile(continuesName)
	if last := s.text[s.offset-1]; !hex && (last == 'e' || last == 'E') && (s.at("+") || s.at("-")) && s.afterMantissa() {
		s.offset++
		s.skipWhile(continuesName)
	}
	return numberToken
}

// afterMantissa recognises an exponent's `e`: it matches in `1e-3`, but not in `1usize-3`.
func (s *scanner) afterMantissa() bool { return isDigit(rune(s.text[s.offset-2])) }

// quoted scans up to the quote that matches the next character.
func (s *scanner) quoted() lexer.TokenType {
	start, quote := s.offset, s.text[s.offset]
	for s.offset++; s.offset < len(s.text) && (quote == '"' || !s.at("\n")); s.offset++ {
		switch s.text[s.offset] {
		case '\\':
			s.offset++
		case quote:
			s.offset++
			return quotedToken
		}
	}
	s.offset = min(s.offset, len(s.text))
	return s.unclosedQuote(start, start+1)
}

func (s *scanner) rawString(start int) lexer.TokenType {
	hashes, rest, _ := strings.Cut(s.text[s.offset:], `"`)
	s.offset += len(hashes) + 1
	length := strings.Index(rest, `"`+hashes)
	if length < 0 {
		return s.unclosedQuote(start, s.offset)
	}
	s.offset += length + 1 + len(hashes)
	return quotedToken
}

// unclosedQuote reports a string without a closing quote. It points at the first string that spans lines, if there is one,
// because the missing quote is most likely there.
func (s *scanner) unclosedQuote(start, end int) lexer.TokenType {
	s.lost = true
	if s.text[start] == '"' {
		for _, t := range s.tokens {
			text := s.textOf(t)
			if t.kind == quotedToken && text[0] == '"' && strings.Contains(text, "\n") && continuesName(rune(s.text[t.end])) {
				start, end = t.start, t.start+1
				break
			}
		}
	}
	d := s.errorf(start, end, "this quote is never closed")
	if line, _, _ := strings.Cut(s.text[start:], "\n"); strings.ContainsAny(line, doubleQuotes+singleQuotes) {
		d.Hint("a typographic quote cannot close it; write a plain one")
	}
	return invalidToken
}

func (s *scanner) charOrLifetime() lexer.TokenType {
	start := s.offset
	if startsName(s.runeAt(1)) {
		s.offset++
		s.skipWhile(continuesName)
		if !s.at("'") {
			return lifetimeToken
		}
		s.offset = start
	}
	return s.quoted()
}

// punctuationLength returns the length of the punctuation that starts text, or 0. It scans `<<`, `>>`, `>=`, `&&` and `||` as
// two tokens each, as `Vec<Vec<T>>`, `&&x` and `|| 1` need. The rule for binary operators joins them again.
func punctuationLength(text string) int {
	if strings.HasPrefix(text, "..=") || strings.HasPrefix(text, "...") {
		return 3
	}
	switch text[:min(2, len(text))] {
	case "::", "->", "=>", "..", "==", "!=", "<=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=":
		return 2
	}
	if strings.IndexByte("()[]},;.:=<>&|+-*/%^!?@#$~", text[0]) >= 0 {
		return 1
	}
	return 0
}

func isBlank(r rune) bool {
	return r == ' ' || '\t' <= r && r <= '\r' || r >= utf8.RuneSelf && unicode.Is(unicode.Pattern_White_Space, r)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' || r == '_' }

func startsName(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || r == '_'
	}
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Other_ID_Start)
}

func continuesName(r rune) bool {
	return startsName(r) || isDigit(r) ||
		r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Other_ID_Continue)
}
