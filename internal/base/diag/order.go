package diag

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
)

// Sorted returns the diagnostics by file and position. One that repeats the place and message of another is left out,
// as happens when a generic function has the same fault in several instances.
func (l *List) Sorted() []*Diagnostic {
	type identity struct {
		file    string
		start   int
		message string
	}
	seen := map[identity]bool{}
	var sorted []*Diagnostic
	for _, d := range l.Items {
		if id := (identity{fileName(d.Span), d.Span.Start, d.Message}); !seen[id] {
			seen[id] = true
			sorted = append(sorted, d)
		}
	}
	slices.SortStableFunc(sorted, func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(fileName(a.Span), fileName(b.Span)), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	return sorted
}

func fileName(span source.Span) string {
	if span.File == nil {
		return ""
	}
	return span.File.Name
}
