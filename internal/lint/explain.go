package lint

import (
	"embed"
	"fmt"
	"strings"
)

// Each explanation is Markdown: one line that says what is reported, and then the rest, with a bad and a good program.
//
//go:embed explanations/*.md
var explanations embed.FS

func (l lint) explanation() (summary, rest string) {
	text, err := explanations.ReadFile("explanations/" + string(l.name) + ".md")
	if err != nil {
		panic(err)
	}
	summary, rest, _ = strings.Cut(string(text), "\n")
	if l.level == Allow {
		summary += " Off by default."
	}
	return summary, rest
}

// Explain returns the text about a lint, or for any other name a list of them all.
func Explain(name Name) string {
	var list strings.Builder
	for _, lint := range all() {
		summary, rest := lint.explanation()
		if lint.name == name {
			return fmt.Sprintf("## %s\n\n%s\n%s", name, summary, rest)
		}
		fmt.Fprintf(&list, "%-19s %s\n", lint.name, summary)
	}
	return list.String()
}
