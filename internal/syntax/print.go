package syntax

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/source"
)

// Print returns a tree as an S-expression: each node is its type and then its fields, leaving out spans and whatever is
// empty. Names, plain paths and literals stand for themselves. A node that does not fit on a line is indented.
func Print(node Node) string {
	var out strings.Builder
	termOf(reflect.ValueOf(node)).write(&out, 0)
	return out.String()
}

// A term is an atom, or children between brackets.
type term struct {
	open, close string
	children    []term
	width       int // on one line
}

func atom(text string) term { return term{open: text, width: len(text)} }

func list(open, closing string, children []term) term {
	t := term{open: open, close: closing, children: children, width: len(open) + len(closing)}
	for _, child := range children {
		t.width += 1 + child.width
	}
	return t
}

func (t term) write(out *strings.Builder, indent int) {
	const lineWidth = 120
	out.WriteString(t.open)
	for i, child := range t.children {
		if indent+t.width > lineWidth {
			out.WriteString("\n" + strings.Repeat(" ", min(indent+2, lineWidth)))
		} else if i > 0 || t.close != "]" {
			out.WriteByte(' ')
		}
		child.write(out, indent+2)
	}
	out.WriteString(t.close)
}

// termOf returns the zero term for what is empty.
func termOf(v reflect.Value) term {
	if text, ok := atomText(v.Interface()); ok {
		return atom(text)
	}
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		if v.IsNil() {
			return term{}
		}
		return termOf(v.Elem())
	case reflect.Func:
		return termOf(v.Call(nil)[0])
	case reflect.Struct:
		return list("("+v.Type().Name(), ")", fieldTerms(v))
	case reflect.Slice:
		if v.Len() == 0 {
			return term{}
		}
		elems := make([]term, v.Len())
		for i := range elems {
			elems[i] = termOf(v.Index(i))
		}
		return list("[", "]", elems)
	}
	return atom(fmt.Sprint(v.Interface()))
}

func fieldTerms(v reflect.Value) (terms []term) {
	for field, value := range v.Fields() {
		switch content := value.Interface().(type) {
		case Header, Generics:
			terms = append(terms, fieldTerms(value)...)
		case bool:
			if content {
				terms = append(terms, atom(strings.ToLower(field.Name)))
			}
		default:
			if t := termOf(value); t.width > 0 {
				terms = append(terms, t)
			}
		}
	}
	return terms
}

func atomText(node any) (string, bool) {
	switch n := node.(type) {
	case At, *source.File, Shape:
		return "", true
	case Doc:
		if text := n.Text(); text != "" {
			return "doc" + strconv.Quote(text), true
		}
		return "", true
	case Visibility:
		return [...]string{Private: "", PubSuper: "pub(super)", PubCrate: "pub(crate)", Public: "pub"}[n], true
	case Ident:
		return n.Name, true
	case Segment:
		return n.Name, n.Args == nil
	case Path:
		return n.String(), n.isPlain()
	case PathExpr:
		return atomText(*n.Path)
	case PathType:
		return atomText(*n.Path)
	case NamePattern:
		return n.Name.Name, !n.Ref && !n.Mutable && n.Sub == nil
	}
	return literalText(node)
}

func literalText(node any) (string, bool) {
	suffix := func(suffixed bool, kind fmt.Stringer) string {
		if suffixed {
			return kind.String()
		}
		return ""
	}
	switch n := node.(type) {
	case IntLit:
		return strconv.FormatUint(n.Value, 10) + suffix(n.Suffixed, n.Kind), true
	case FloatLit:
		return strconv.FormatFloat(n.Value, 'e', -1, 64) + suffix(n.Suffixed, n.Kind), true
	case BoolLit:
		return strconv.FormatBool(n.Value), true
	case CharLit:
		return strconv.QuoteRune(n.Value), true
	case StringLit:
		if n.Bytes {
			return "b" + strconv.Quote(n.Value), true
		}
		return strconv.Quote(n.Value), true
	}
	return "", false
}

func (p *Path) isPlain() bool {
	for _, segment := range p.Segments {
		if segment.Args != nil {
			return false
		}
	}
	return !p.Global && p.Qualifier == nil
}
