package diag

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"github.com/asyncc/asyncc/internal/base/source"
)

const (
	maxShown     = 50  // diagnostics
	maxLineWidth = 140 // columns of a quoted line
	contextWidth = 40  // columns that a shortened line keeps before the carets
)

// A style is the parameters of an ANSI escape.
type style string

const (
	bold   style = "1"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
)

// WriteText writes diagnostics for people to read, each with the lines that it is about.
func WriteText(w io.Writer, diagnostics []*Diagnostic, colour bool) error {
	r := renderer{colour: colour, widths: runewidth.Condition{StrictEmojiNeutral: true}}
	for _, d := range diagnostics[:min(len(diagnostics), maxShown)] {
		r.diagnostic(d)
	}
	if hidden := len(diagnostics) - maxShown; hidden > 0 {
		fmt.Fprintf(&r.out, "and %d more; `asyncc check --json` lists them all\n", hidden)
	}
	_, err := io.WriteString(w, r.out.String())
	return err
}

type renderer struct {
	out    strings.Builder
	colour bool
	widths runewidth.Condition // the same in every locale
	gutter string              // as wide as the diagnostic's longest line number
}

func (r *renderer) paint(s style, text string) string {
	if !r.colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (r *renderer) diagnostic(d *Diagnostic) {
	r.gutter = strings.Repeat(" ", gutterWidth(d))
	accent := red
	if d.Severity == Warning {
		accent = yellow
	}
	heading := fmt.Sprintf("%s[%s]", d.Severity, d.Code)
	fmt.Fprintf(&r.out, "%s%s\n", r.paint(accent, heading), r.paint(bold, ": "+visible(d.Message)))
	r.excerpt(d.Span, accent, "^", d.Label)
	for _, note := range d.Notes {
		if note.Span.File == nil {
			r.remark("note", note.Message)
			continue
		}
		fmt.Fprintf(&r.out, "%s: %s\n", r.paint(green, "note"), visible(note.Message))
		r.excerpt(note.Span, blue, "-", "")
	}
	for _, hint := range d.Hints {
		r.remark("help", hint)
	}
	r.out.WriteByte('\n')
}

func gutterWidth(d *Diagnostic) int {
	spans := []source.Span{d.Span}
	for _, note := range d.Notes {
		spans = append(spans, note.Span)
	}
	last := 0
	for _, span := range spans {
		if span.File != nil {
			last = max(last, span.Line())
		}
	}
	return len(strconv.Itoa(last))
}

func (r *renderer) remark(kind, text string) {
	fmt.Fprintf(&r.out, "%s %s %s: %s\n", r.gutter, r.paint(blue, "="), r.paint(bold, kind), visible(text))
}

// excerpt quotes the first line of a span and underlines the span's part of it.
func (r *renderer) excerpt(span source.Span, accent style, mark, label string) {
	if span.File == nil {
		return
	}
	number := span.Line()
	line, lineStart := span.File.Line(number), span.File.LineStart(span.Start)
	from := min(max(span.Start-lineStart, 0), len(line))
	to := min(max(span.End-lineStart, from), len(line))
	before, within, after := r.shorten(visible(line[:from]), visible(line[from:to]), visible(line[to:]))

	underline := strings.Repeat(mark, max(r.widths.StringWidth(within), 1))
	if label != "" {
		underline += " " + visible(label)
	}
	bar := r.paint(blue, r.gutter+" |")
	fmt.Fprintf(&r.out, "%s %s\n%s\n", r.paint(blue, r.gutter+"-->"), visible(span.String()), bar)
	quoted := r.paint(blue, fmt.Sprintf("%*d |", len(r.gutter), number)) + " " + before + within + after
	fmt.Fprintln(&r.out, strings.TrimRight(quoted, " "))
	fmt.Fprintf(&r.out, "%s %s%s\n", bar, strings.Repeat(" ", r.widths.StringWidth(before)), r.paint(accent, underline))
}

// shorten cuts a long line down to the part around the span.
func (r *renderer) shorten(before, within, after string) (string, string, string) {
	const ellipsis = "..."
	width := r.widths.StringWidth
	if width(before+within+after) <= maxLineWidth {
		return before, within, after
	}
	if excess := width(before) - contextWidth; excess > 0 {
		before = r.widths.TruncateLeft(before, excess, ellipsis)
	}
	room := maxLineWidth - width(before)
	if width(within) > room {
		return before, r.widths.Truncate(within, room, ""), ellipsis
	}
	return before, within, r.widths.Truncate(after, room-width(within), ellipsis)
}

// visible expands tabs, and replaces whatever could make a terminal show something other than the text.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}
