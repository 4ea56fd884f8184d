package grammar

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

const syntaxError diag.Code = "syntax"

var (
	tooDeep = fmt.Sprintf("this is nested too deeply: the limit is %d levels", maxNesting)
	tooLong = fmt.Sprintf("this chain is too long: the limit is %d operators and calls", maxDepth)
)

// A failure is a token that no rule accepts. It has a message, or else says what would have been accepted.
type failure struct {
	at       lexer.Token
	message  string
	expected []string
}

func (f *failure) Error() string { return fmt.Sprintf("unexpected %q", f.at.Value) }

func expected(lex *lexer.PeekingLexer, what ...string) error {
	return &failure{at: *lex.Peek(), expected: what}
}

// asFailure converts one of participle's errors to a failure.
func asFailure(err error, lex *lexer.PeekingLexer) *failure {
	if ours, ok := errors.AsType[*failure](err); ok {
		return ours
	}
	if theirs, ok := errors.AsType[*participle.UnexpectedTokenError](err); ok {
		bare := participle.UnexpectedTokenError{Unexpected: theirs.Unexpected}
		rest := strings.TrimPrefix(theirs.Message(), bare.Message())
		return &failure{at: theirs.Unexpected, expected: firstTerms(strings.TrimPrefix(rest, " (expected "))}
	}
	return &failure{at: *lex.Peek(), message: "this list is too long"} // participle.MaxIterations
}

var ebnfTerm = regexp.MustCompile(`"[^"]+"|<\w+>|\w+(\[\S*\])?|[(|)]`)

// firstTerms describes the tokens that may start an EBNF sequence. participle says what it expected only as EBNF text.
func firstTerms(ebnf string) (phrases []string) {
	leading := []bool{true} // for each open parenthesis, whether its alternatives start the sequence
	first := true
	for _, term := range ebnfTerm.FindAllString(ebnf, -1) {
		switch {
		case term == "(":
			leading = append(leading, first)
		case term == "|":
			first = leading[len(leading)-1]
		case term == ")" && len(leading) > 1:
			leading, first = leading[:len(leading)-1], false
		case first:
			if phrase := describeTerm(term); phrase != "" && !slices.Contains(phrases, phrase) {
				phrases = append(phrases, phrase)
			}
			first = false
		}
	}
	return phrases
}

// describeTerm returns a phrase for a token or rule, or "" for a rule that users would not know.
func describeTerm(term string) string {
	if text, ok := strings.CutPrefix(term, `"`); ok {
		return "`" + strings.TrimSuffix(text, `"`) + "`"
	}
	switch name, _, _ := strings.Cut(strings.ToLower(term), "["); name {
	case "<ident>", "exprpath", "typepath", "usetree":
		return "a name"
	case "<braces>":
		return "`{`"
	case "<number>":
		return "a number"
	case "expression", "operand", "primary", "leading":
		return "an expression"
	case "anytype":
		return "a type"
	case "pattern", "simplepattern":
		return "a pattern"
	case "genericargs":
		return "`<`"
	}
	return ""
}

// report turns the error of a rule into a diagnostic.
func (b *builder) report(f *failure) {
	index := indexOf(f.at)
	here, previous := b.tokenAt(index), b.tokenAt(index-1)
	switch {
	case f.at.Type == invalidToken:
	case f.message != "":
		b.errorf(here, "%s", f.message)
	case slices.Contains(f.expected, "`;`") && (f.at.EOF() || strings.Contains(b.file.Text[previous.End:here.Start], "\n")):
		b.errorf(syntax.At{File: b.file, Start: previous.End, End: previous.End}, "expected `;`, found %s", b.describe(f.at)).
			Labelled("add `;` here")
	case len(f.expected) == 0:
		b.errorf(here, "unexpected %s", b.describe(f.at))
	default:
		wanted := strings.Join(f.expected, " or ")
		if last := previous.Span().Text(); wanted == "`)`" && last != "," && last != "(" {
			wanted = "`,` or `)`"
		}
		d := b.errorf(here, "expected %s, found %s", wanted, b.describe(f.at))
		if f.at.Type == keywordToken && f.at.Value != "_" && (wanted == "a name" || wanted == "a pattern") {
			d.Hint("write `r#%s` to use the keyword as a name", f.at.Value)
		}
	}
}

func (b *builder) describe(t lexer.Token) string {
	text := b.tokenAt(indexOf(t)).Span().Text()
	switch {
	case text == "":
		return "the end of the file"
	case t.Type == keywordToken && text != "_":
		return "the keyword `" + text + "`"
	case t.Type == quotedToken:
		return "a literal"
	case t.Type == macroArgsToken:
		return "`!`"
	case t.Type == attributeToken || t.Type == innerAttributeToken:
		return "an attribute"
	}
	return "`" + text + "`"
}

func (b *builder) errorf(at syntax.At, format string, args ...any) *diag.Diagnostic {
	return b.fault(at, syntaxError, format, args...)
}

func (b *builder) fault(at syntax.At, code diag.Code, format string, args ...any) *diag.Diagnostic {
	if b.disabled && code != syntaxError {
		return new(diag.Diagnostic)
	}
	return b.diags.Errorf(source.Span(at), code, format, args...)
}

// unsupported reports valid Rust that .aw does not have.
func (b *builder) unsupported(at syntax.At, construct string) *diag.Diagnostic {
	return b.fault(at, diag.Unsupported, ".aw does not support %s", construct)
}

// libraryOnly reports a construct unless this is the library, and returns whether it is allowed.
func (b *builder) libraryOnly(at syntax.At, construct string) bool {
	if !b.file.Library {
		b.unsupported(at, construct)
	}
	return b.file.Library
}
