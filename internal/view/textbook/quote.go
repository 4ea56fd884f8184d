package textbook

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Code is text in which the parts that differ from arm to arm are still open.
type code []piece

type pieceKind uint8

const (
	literal   pieceKind = iota // text
	lineBreak                  // and then text, which is more indentation
	use                        // of variable
	binding                    // of variable
	shorthand                  // before variable, where it also names a field: `text: ` if it has been renamed
	breaking                   // `break`, out of label; text is how it was written
	repeating                  // `continue`, likewise
	saving                     // the statement that puts the current state back
)

type piece struct {
	kind     pieceKind
	text     string
	variable *variable
	label    *typed.Label
}

// A variable is one of the user's, or one that this form adds.
type variable struct {
	name     string
	local    *typed.Local // nil if it was added
	typ      string
	order    int // of declaration
	mutable  bool
	awaited  bool
	nameless bool // its type cannot be written
	drops    bool // it has a destructor
	set      bool // it is assigned as a whole, so it may be in scope without a value
}

// fill returns a template with its `$` signs replaced by the arguments in turn. Indentation is four spaces to a tab.
func fill(template string, args ...code) code {
	var c code
	for i, line := range strings.Split(template, "\n") {
		text := strings.TrimLeft(line, "\t")
		indent := strings.Repeat(tab, len(line)-len(text))
		if i > 0 {
			c = append(c, piece{kind: lineBreak, text: indent})
		}
		for j, part := range strings.Split(text, "$") {
			if j > 0 {
				for _, p := range args[0] {
					if p.kind == lineBreak {
						p.text = indent + p.text
					}
					c = append(c, p)
				}
				args = args[1:]
			}
			c = append(c, piece{text: part})
		}
	}
	return c
}

const tab = "    "

func plain(text string) code { return code{{text: text}} }

func (v *variable) used() code { return code{{kind: use, variable: v}} }

func (v *variable) bound() code {
	if v.mutable {
		return code{{text: "mut "}, {kind: binding, variable: v}}
	}
	return code{{kind: binding, variable: v}}
}

func joined(parts []code, separator string) code {
	var c code
	for i, part := range parts {
		if i > 0 {
			c = append(c, fill(separator)...)
		}
		c = append(c, part...)
	}
	return c
}

// An edit says what stands for a stretch of the source. Of two that overlap, the outer one counts. An empty one inserts, and
// belongs to the text before it.
type edit struct {
	source.Span
	with func() code
}

// replace adds an edit, which goes before any other for the same span.
func (t *translation) replace(span source.Span, with func() code) {
	i, _ := slices.BinarySearchFunc(t.edits, span, func(e edit, span source.Span) int {
		emptyFirst := cmp.Compare(min(e.End-e.Start, 1), min(span.End-span.Start, 1))
		return cmp.Or(cmp.Compare(e.Start, span.Start), emptyFirst, cmp.Compare(span.End, e.End))
	})
	t.edits = slices.Insert(t.edits, i, edit{span, with})
}

func (t *translation) replaceBy(span source.Span, c code) { t.replace(span, func() code { return c }) }

// quote returns source text with the edits made, and its later lines indented from its first.
func (t *translation) quote(span source.Span) code {
	var c code
	first, _ := slices.BinarySearchFunc(t.edits, span.Start, func(e edit, start int) int { return cmp.Compare(e.Start, start) })
	margin, done := indentation(span), span.Start
	for _, e := range t.edits[first:] {
		if e.Start >= span.End {
			break
		}
		if e.Start < done || e.End > span.End || e.End == span.Start {
			continue
		}
		c, done = append(c, piece{text: span.File.Text[done:e.Start]}), e.End
		indent := indentation(source.Span{File: span.File, Start: e.Start + 1})
		if e.with == nil {
			c = append(c, piece{kind: lineBreak, text: strings.TrimPrefix(indent, margin)})
			continue
		}
		for _, p := range e.with() {
			if p.kind == lineBreak {
				p.text = strings.TrimPrefix(indent, margin) + p.text
			}
			c = append(c, p)
		}
	}
	return append(c, piece{text: span.File.Text[done:span.End]})
}

// between quotes the text of outer from one offset up to another.
func (t *translation) between(outer source.Span, start, end int) code {
	return t.quote(source.Span{File: outer.File, Start: start, End: end})
}

// indentation returns the blanks that start the line on which a span starts.
func indentation(span source.Span) string {
	line := span.File.Text[span.File.LineStart(span.Start):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// token matches names and line breaks, and the literals and comments in which those mean nothing.
var token = regexp.MustCompile(`(?s)\bb?r"[^"]*"|\bb?r#+".*?"#+|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|//[^\n]*|/\*.*?\*/|\n[ \t]*|[\pL_][\pL\pN_]*`)

// names is the names that are taken.
type names map[string]bool

func identifiers(span source.Span) names {
	taken := names{}
	for _, word := range token.FindAllString(span.Text(), -1) {
		taken[word] = true
	}
	return taken
}

func (taken names) fresh(base string) string {
	name := base
	for n := 2; taken[name]; n++ {
		name = base + strconv.Itoa(n)
	}
	taken[name] = true
	return name
}

// editTokens opens up the line breaks of a body, and spells out `Self`, which is about to mean the enum.
func (t *translation) editTokens(body source.Span) {
	for _, at := range token.FindAllStringIndex(body.Text(), -1) {
		switch span := (source.Span{File: body.File, Start: body.Start + at[0], End: body.Start + at[1]}); {
		case span.Text()[0] == '\n':
			t.replace(span, nil)
		case strings.Contains(span.Text(), `"`):
			t.literals = append(t.literals, span)
		case span.Text() == "Self" && t.owner.Self != nil:
			t.replaceBy(span, plain(t.spell(t.concrete(t.owner.Self))))
		}
	}
}

// editTree opens up the variables in an expression and, unless it is in a closure, its jumps.
func (t *translation) editTree(e typed.Expr, inClosure bool) {
	span := e.Info().Span
	switch e := e.(type) {
	case *typed.Var:
		if !e.Local.Hidden && span.File != nil && span.Text() == e.Local.Name {
			for _, mention := range t.mentions(span) {
				t.replaceBy(mention, t.variable(e.Local).used())
			}
		}
	case *typed.Construct:
		for _, field := range e.Fields {
			if v, ok := written(field.Value).(*typed.Var); ok {
				t.editShorthand(span, v.Span, v.Local)
			}
		}
	case *typed.Assign:
		if place, ok := e.Place.(*typed.Var); ok {
			t.variable(place.Local).set = true
		}
	case *typed.Closure:
		for _, param := range e.Body.Params {
			t.editPattern(param)
		}
		t.editTree(e.Body.Value, true)
		if inner := t.byFuture[t.concrete(e.Type)]; inner != nil && inner.sketch == "" {
			t.replaceBy(span, t.start(inner, t.captures(e)))
		}
	}
	if !inClosure {
		t.editJump(e)
	}
	part := func(slot *typed.Expr) { t.editTree(*slot, inClosure) }
	typed.Visitor{Pattern: t.editPattern, Place: part, Value: part}.Visit(e)
}

var placeholder = regexp.MustCompile(`\{\{|\{[^{}]*\}`)

// mentions returns where a use of a variable is written. A format string uses it once, however many placeholders name it.
func (t *translation) mentions(name source.Span) (all []source.Span) {
	i := slices.IndexFunc(t.literals, func(literal source.Span) bool { return literal.Contains(name) })
	if i < 0 {
		return []source.Span{name}
	}
	format := t.literals[i]
	for _, braces := range placeholder.FindAllStringIndex(format.Text(), -1) {
		text, start := format.Text()[braces[0]:braces[1]], format.Start+braces[0]
		for _, at := range token.FindAllStringIndex(text, -1) {
			if text[at[0]:at[1]] == name.Text() && (at[0] == 1 || text[at[1]] == '$') {
				all = append(all, source.Span{File: name.File, Start: start + at[0], End: start + at[1]})
			}
		}
	}
	return all
}

func (t *translation) editPattern(p *typed.Pattern) {
	if p.Kind == typed.PatBinding && !p.Local.Hidden && p.Local.Span.File != nil && p.Span.File != nil {
		// The alternatives of an or-pattern share one Local, so the name is found in the pattern itself.
		for _, at := range token.FindAllStringIndex(p.Span.Text(), 3) {
			if span := (source.Span{File: p.Span.File, Start: p.Span.Start + at[0], End: p.Span.Start + at[1]}); span.Text() == p.Local.Name {
				t.replaceBy(span, code{{kind: binding, variable: t.variable(p.Local)}})
			}
		}
	}
	for _, sub := range p.Subs {
		if t.editPattern(sub); sub.Kind == typed.PatBinding {
			t.editShorthand(p.Span, sub.Span, sub.Local)
		}
	}
}

// editShorthand keeps the name of a field that is written as a variable alone, as in `Point { x }`, when something else
// comes to stand there.
func (t *translation) editShorthand(whole, field source.Span, l *typed.Local) {
	if l.Hidden || whole.File == nil || field.File == nil || !strings.HasSuffix(whole.Text(), "}") {
		return
	}
	if before := strings.TrimSpace(field.File.Text[:field.Start]); strings.HasSuffix(before, ":") {
		return
	}
	t.replace(source.Span{File: field.File, Start: field.Start, End: field.Start}, func() code {
		if v := t.variable(l); slices.ContainsFunc(t.quote(field), func(p piece) bool { return p.variable == v }) {
			return code{{kind: shorthand, text: l.Name, variable: v}}
		}
		return plain(l.Name + ": ")
	})
}

func (t *translation) editJump(e typed.Expr) {
	span := e.Info().Span
	jump := func(kind pieceKind, label *typed.Label) {
		if span.File != nil {
			word := jumpWord.FindString(span.Text())
			t.jumpedTo[label] = true
			t.replaceBy(source.Span{File: span.File, Start: span.Start, End: span.Start + len(word)}, code{{kind: kind, text: word, label: label}})
		}
	}
	switch e := e.(type) {
	case *typed.Break:
		jump(breaking, e.Label)
	case *typed.Continue:
		jump(repeating, e.Label)
	case *typed.Return:
		switch {
		case !startsWith(span, "return"):
		case e.Value == nil || span.Text() == "return":
			t.replaceBy(span, plain("return Poll::Ready(())"))
		default:
			start := span.End - len(strings.TrimSpace(span.Text()[len("return"):]))
			t.replace(span, func() code { return fill("return Poll::Ready($)", t.between(span, start, span.End)) })
		}
	case *typed.Match:
		// `?` already knows a Poll of a Result.
		if span.File != nil && strings.HasSuffix(span.Text(), "?") && e.Value.Info().Type.Is(types.RoleOption) {
			t.replace(span, func() code {
				return fill("(match $ { Some(value) => value, None => return Poll::Ready(None) })", t.between(span, span.Start, span.End-1))
			})
		}
	}
}

var jumpWord = regexp.MustCompile(`^(?:break|continue)(?:\s*'[\pL\pN_]+)?`)

// startsWith reports whether an expression was written with a keyword, and is not what a macro or an operator expands to.
func startsWith(span source.Span, keyword string) bool {
	return span.File != nil && strings.HasPrefix(span.Text(), keyword) && token.FindString(span.Text()) == keyword
}
