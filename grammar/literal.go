package grammar

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type literal struct{ token lexer.Token }

func isLiteral(t *lexer.Token) bool {
	return t.Type == numberToken || t.Type == quotedToken || t.Value == "true" || t.Value == "false"
}

func (r *literal) Parse(lex *lexer.PeekingLexer) error {
	if !isLiteral(lex.Peek()) {
		return participle.NextMatch
	}
	r.token = *lex.Next()
	return nil
}

func (r *literal) expr(b *builder) syntax.Expr {
	switch r.token.Type {
	case numberToken:
		return b.number(r.token)
	case quotedToken:
		return b.quoted(r.token)
	}
	return &syntax.BoolLit{At: b.at(r.token), Value: r.token.Value == "true"}
}

type signedLiteral struct {
	node
	Negated lexer.Token `parser:"  '-' @Number"`
	Plain   literal     `parser:"| @@"`
}

func (r *signedLiteral) expr(b *builder) syntax.Expr {
	if present(r.Negated) {
		return &syntax.Unary{At: b.span(r.node), Op: scalar.Neg, X: b.number(r.Negated)}
	}
	return r.Plain.expr(b)
}

// numberParts splits a number without underscores into its prefixed digits, its decimal digits, what makes it a float,
// and its suffix.
var numberParts = regexp.MustCompile(`^(?:(0x[0-9a-fA-F]*|0[ob][0-9]*)|([0-9]+)((?:\.[0-9]*)?(?:[eE][+-]?[0-9]+)?))(.*)$`)

func (b *builder) number(t lexer.Token) syntax.Expr {
	at := b.at(t)
	if value, err := strconv.ParseUint(t.Value, 10, 64); err == nil { // as most are, and the pattern is slow
		return &syntax.IntLit{At: at, Value: value}
	}
	parts := numberParts.FindStringSubmatch(strings.ReplaceAll(t.Value, "_", ""))
	prefixed, decimal, fraction, suffix := parts[1], parts[2], parts[3], parts[4]
	kind, suffixed := numberKind(suffix)
	switch {
	case suffix != "" && !suffixed, kind.IsInt() && fraction != "", kind.IsFloat() && prefixed != "":
		b.errorf(at, "this number cannot have the suffix `%s`", suffix)
	case fraction != "" || kind.IsFloat():
		// The error is ignored: the text is well formed, and a number that is out of range should become infinity.
		wide, _ := strconv.ParseFloat(decimal+fraction, 64)
		narrow, _ := strconv.ParseFloat(decimal+fraction, 32)
		return &syntax.FloatLit{At: at, Value: wide, Value32: float32(narrow), Suffixed: suffixed, Kind: kind}
	default:
		switch n, ok := parseInteger(prefixed, decimal); {
		case !ok:
			b.errorf(at, "these are not the digits of a number that starts with `%s`", prefixed[:2])
		case n.BitLen() > 128:
			b.errorf(at, "this integer is too large for any type")
		default:
			value := scalar.FromBig(scalar.U128, n)
			return &syntax.IntLit{At: at, Value: value.Uint(), High: value.High(), Suffixed: suffixed, Kind: kind}
		}
	}
	return &syntax.BadExpr{At: at}
}

func parseInteger(prefixed, decimal string) (*big.Int, bool) {
	if prefixed != "" {
		return new(big.Int).SetString(prefixed, 0)
	}
	return new(big.Int).SetString(decimal, 10)
}

func numberKind(suffix string) (scalar.Kind, bool) {
	for kind := range scalar.NumKinds {
		if (kind.IsInt() || kind.IsFloat()) && kind.String() == suffix {
			return kind, true
		}
	}
	return 0, false
}

// quoted decodes a string, char or byte.
func (b *builder) quoted(t lexer.Token) syntax.Expr {
	at := b.at(t)
	open := strings.IndexAny(t.Value, `"'`)
	prefix := t.Value[:open]
	if strings.HasPrefix(prefix, "c") {
		b.unsupported(at, "C strings")
		return &syntax.BadExpr{At: at}
	}
	text := &syntax.StringLit{At: at, Bytes: strings.HasPrefix(prefix, "b")}
	switch {
	case !b.decode(text, at.Start+open+1, at.End-1-strings.Count(prefix, "#"), strings.Contains(prefix, "r")):
	case t.Value[open] == '"':
		return text
	case text.Bytes && len(text.Value) == 1:
		return &syntax.IntLit{At: at, Value: uint64(text.Value[0]), Suffixed: true, Kind: scalar.U8}
	case !text.Bytes && utf8.RuneCountInString(text.Value) == 1:
		r, _ := utf8.DecodeRuneInString(text.Value)
		return &syntax.CharLit{At: at, Value: r}
	default:
		b.errorf(at, "single quotes hold exactly one character").Hint("write a string in double quotes")
	}
	return &syntax.BadExpr{At: at}
}

// decode sets the value of a literal from the source between two offsets. It reports any error, and returns false.
func (b *builder) decode(s *syntax.StringLit, offset, end int, raw bool) bool {
	var value strings.Builder
	s.Anchors = []syntax.Anchor{{Source: offset}}
	for offset < end {
		rest := b.file.Text[offset:end]
		r, length := utf8.DecodeRuneInString(rest)
		piece, problem := rest[:length], ""
		switch {
		case r == '\\' && !raw:
			piece, length, problem = unescape(rest, s.Bytes)
		case r == '\r':
			problem = `a carriage return in a literal must be written \r`
		case r >= utf8.RuneSelf && s.Bytes:
			problem = "a byte literal holds only ASCII and escapes"
		}
		if problem != "" {
			b.errorf(syntax.At{File: b.file, Start: offset, End: offset + length}, "%s", problem)
			return false
		}
		value.WriteString(piece)
		if offset += length; length != len(piece) {
			s.Anchors = append(s.Anchors, syntax.Anchor{Value: value.Len(), Source: offset})
		}
	}
	s.Value = value.String()
	return true
}

var numericEscape = regexp.MustCompile(`^\\(?:x([0-9a-fA-F]{2})|u\{((?:[0-9a-fA-F]_*){1,6})\})`)

// unescape decodes the escape at the start of text, or says what is wrong with it.
func unescape(text string, bytes bool) (value string, length int, problem string) {
	r, size := utf8.DecodeRuneInString(text[1:])
	if i := strings.IndexRune(`nrt0\'"`, r); i >= 0 {
		return "\n\r\t\x00\\'\""[i : i+1], 2, ""
	}
	if r == '\n' {
		return "", len(text) - len(strings.TrimLeft(text[1:], " \t\n\r")), ""
	}
	parts := numericEscape.FindStringSubmatch(text)
	if parts == nil {
		return "", 1 + size, `this is not an escape; they are \n, \r, \t, \0, \\, \', \", \x7F and \u{1F600}`
	}
	length = len(parts[0])
	code, _ := strconv.ParseInt(strings.ReplaceAll(parts[1]+parts[2], "_", ""), 16, 32)
	switch {
	case r == 'x' && bytes:
		return string([]byte{byte(code)}), length, ""
	case r == 'x' && code >= utf8.RuneSelf:
		return "", length, `outside a byte literal, \x goes up to \x7F`
	case bytes:
		return "", length, `a byte literal cannot hold a \u escape`
	case !utf8.ValidRune(rune(code)):
		return "", length, "this is not a Unicode character"
	}
	return string(rune(code)), length, ""
}
