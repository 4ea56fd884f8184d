// Package diag is the one form in which every stage reports a problem in a program. It renders that form as
// text, in rustc's manner, or as JSON.
package diag

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
)

// Severity says whether a diagnostic stops the build.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string { return [...]string{Error: "error", Warning: "warning"}[s] }

// A Code is the stable name of a kind of diagnostic, such as "type-mismatch".
// Each stage declares the codes that it reports.
type Code string

// Unsupported is the code for Rust that .aw leaves out. The message names the construct.
const Unsupported Code = "unsupported"

// Limit is the code for a program that goes beyond one of the compiler's limits, where no more exact code fits.
const Limit Code = "limit"

// Abandon is the panic that ends a compilation once an error has said why. A stage raises it at a limit, where going on
// would take too long.
type Abandon struct{}

// A Diagnostic is one problem.
type Diagnostic struct {
	Severity Severity
	Code     Code
	Message  string
	Span     source.Span
	Label    string // beside the carets; may be empty
	Notes    []Note
	Hints    []string
}

// A Note points at a second place, such as the move that an error is about.
type Note struct {
	Span    source.Span // zero for a remark without a place
	Message string
}

// Labelled sets the text beside the carets.
func (d *Diagnostic) Labelled(format string, args ...any) *Diagnostic {
	d.Label = fmt.Sprintf(format, args...)
	return d
}

// Note adds a second place.
func (d *Diagnostic) Note(span source.Span, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{span, fmt.Sprintf(format, args...)})
	return d
}

// Hint adds advice on how to mend the program.
func (d *Diagnostic) Hint(format string, args ...any) *Diagnostic {
	d.Hints = append(d.Hints, fmt.Sprintf(format, args...))
	return d
}

// A List collects the diagnostics of one run.
type List struct {
	Items []*Diagnostic
	// MaxErrors, unless it is zero, is how many items there may be before the next error abandons the compilation.
	MaxErrors int
}

// Errorf adds an error, and returns it so that the caller can add to it.
func (l *List) Errorf(span source.Span, code Code, format string, args ...any) *Diagnostic {
	if l.MaxErrors > 0 && len(l.Items) >= l.MaxErrors && l.HasErrors() {
		panic(Abandon{})
	}
	d := &Diagnostic{Code: code, Span: span, Message: fmt.Sprintf(format, args...)}
	l.Items = append(l.Items, d)
	return d
}

// HasErrors reports whether any diagnostic stops the build.
func (l *List) HasErrors() bool {
	return slices.ContainsFunc(l.Items, func(d *Diagnostic) bool { return d.Severity == Error })
}
