// Package placeholders parses the format strings of `format!`, `println!` and similar macros.
//
//	placeholder := "{" [ argument ] [ ":" spec ] "}"
//	spec        := [ [ fill ] align ] [ "+" | "-" ] [ "#" ] [ "0" ] [ count ] [ "." ( count | "*" ) ] [ trait ]
//	count       := number | argument "$"
//	argument    := number | name
package placeholders

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/asyncc/asyncc/internal/tree/typed"
)

// A Part is literal Text or a Placeholder.
type Part struct {
	Text        string
	Placeholder *Placeholder
}

// A Placeholder is the bytes From up to To of a format string.
type Placeholder struct {
	From, To         int
	Value            Ref
	Spec             typed.Spec
	Width, Precision Ref    // for a count that is an argument
	Trait            string // "" for Display, "?" for Debug, or a letter
}

// A Ref is an argument: the one with a Name, which starts at From, or else the one at Index.
type Ref struct {
	Name        string
	From, Index int
}

// A Fault is what is wrong with the bytes From up to To of a format string.
type Fault struct {
	From, To int
	Message  string
}

type parser struct {
	text  string
	at    int
	next  int // the argument that the next `{}` takes
	fault *Fault
}

// Parse splits a format string into its parts.
func Parse(text string) ([]Part, *Fault) {
	p := &parser{text: text}
	var parts []Part
	for p.at < len(text) && p.fault == nil {
		switch rest := text[p.at:]; {
		case p.take("{{"), p.take("}}"):
			parts = append(parts, Part{Text: rest[:1]})
		case p.take("{"):
			parts = append(parts, Part{Placeholder: p.placeholder()})
		case p.take("}"):
			p.fault = &Fault{p.at - 1, p.at, "unmatched `}`; write `}}` for a brace"}
		default:
			parts = append(parts, Part{Text: p.takeWhile(func(r rune) bool { return r != '{' && r != '}' })})
		}
	}
	return parts, p.fault
}

func (p *parser) take(prefix string) bool {
	found := strings.HasPrefix(p.text[p.at:], prefix)
	if found {
		p.at += len(prefix)
	}
	return found
}

func (p *parser) takeWhile(allowed func(rune) bool) string {
	rest := p.text[p.at:]
	taken := rest[:len(rest)-len(strings.TrimLeftFunc(rest, allowed))]
	p.at += len(taken)
	return taken
}

func (p *parser) placeholder() *Placeholder {
	h := &Placeholder{From: p.at - 1}
	value, given := p.argument()
	p.takeWhile(unicode.IsSpace)
	if p.take(":") {
		p.spec(h)
	}
	p.takeWhile(unicode.IsSpace)
	if h.Value = value; !given {
		h.Value = p.following()
	}
	switch {
	case p.take("}") || p.fault != nil:
	case strings.HasPrefix(p.text[p.at:], ".") || strings.HasPrefix(p.text[p.at:], "("):
		p.fault = &Fault{h.From, p.at + 1, "a placeholder can name only a variable; pass an expression as an argument"}
	default:
		p.fault = &Fault{h.From, p.at, "expected `}`; write `{{` for a brace"}
	}
	h.To = p.at
	return h
}

func (p *parser) following() Ref {
	p.next++
	return Ref{Index: p.next - 1}
}

func (p *parser) argument() (Ref, bool) {
	from := p.at
	if digits := p.takeWhile(func(r rune) bool { return '0' <= r && r <= '9' }); digits != "" {
		n, err := strconv.Atoi(digits)
		if err != nil || n > math.MaxUint16 {
			p.fault = &Fault{from, p.at, "this number is too large"}
		}
		return Ref{Index: n}, true
	}
	name := p.takeWhile(func(r rune) bool { return r == '_' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	return Ref{Name: norm.NFC.String(name), From: from}, name != ""
}

func (p *parser) spec(h *Placeholder) {
	isAlign := func(at int) bool { return at < len(p.text) && strings.IndexByte("<^>", p.text[at]) >= 0 }
	if fill, size := utf8.DecodeRuneInString(p.text[p.at:]); isAlign(p.at + size) {
		h.Spec.Fill, p.at = fill, p.at+size
	}
	if isAlign(p.at) {
		h.Spec.Align, p.at = rune(p.text[p.at]), p.at+1
	}
	h.Spec.Plus = !p.take("-") && p.take("+")
	h.Spec.Alternate = p.take("#")
	h.Spec.Zero = !strings.HasPrefix(p.text[p.at:], "0$") && p.take("0")
	h.Spec.Width, h.Width = p.count()
	if p.take(".*") {
		h.Spec.Precision, h.Precision = typed.Count{Given: true, IsArg: true}, p.following()
	} else if p.take(".") {
		h.Spec.Precision, h.Precision = p.count()
	}
	h.Trait = p.takeWhile(unicode.IsLetter)
	if (h.Trait == "" || h.Trait == "x" || h.Trait == "X") && p.take("?") {
		if h.Trait != "" {
			h.Spec.DebugHex = rune(h.Trait[0])
		}
		h.Trait = "?"
	}
}

func (p *parser) count() (typed.Count, Ref) {
	from := p.at
	switch ref, given := p.argument(); {
	case given && p.take("$"):
		return typed.Count{Given: true, IsArg: true}, ref
	case given && ref.Name == "":
		return typed.Count{Given: true, N: ref.Index}, Ref{}
	}
	p.at = from // a name without `$` is the trait
	return typed.Count{}, Ref{}
}
