package grammar

import (
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
)

// Stringify returns what `stringify!` gives for some parsed code: its tokens on one line, without comments.
func Stringify(code source.Span) string {
	text := code.Text()
	tokens, _ := scan(source.NewFile(code.File.Name, text), &diag.List{})
	var out strings.Builder
	for i := 1; i < len(tokens)-1; i++ {
		if before, after := tokens[i-1], tokens[i]; i > 1 && before.end < after.start && keepsSpace(text, before, after) {
			out.WriteByte(' ')
		}
		out.WriteString(text[tokens[i].start:tokens[i].end])
	}
	return out.String()
}

// keepsSpace reports whether rustc prints a space between two tokens that were written apart.
func keepsSpace(text string, before, after token) bool {
	first, second := text[before.start:before.end], text[after.start:after.end]
	isOperator := func(t token) bool {
		return t.kind == punctuationToken && !strings.ContainsAny(text[t.start:t.end], "()[]}")
	}
	switch {
	case strings.HasSuffix(first, "(") || strings.HasSuffix(first, "[") || second == ")" || second == "]" || first == "{" && second == "}":
		return false
	case first == ".":
		return isOperator(after)
	case second == "," || second == ";" || second == ".":
		return isOperator(before)
	case second == "(":
		return before.kind != identToken && first != "fn" && first != "pub"
	}
	return true
}
