// Package sexpr prints the compiler's trees as S-expressions, for tests and for `asyncc inspect`.
//
// It walks a tree by reflection. A struct is its type's name and then its fields, a slice is in square brackets, a true
// field is its name, and a function is what it returns. Spans and whatever is empty are left out. A term that does not fit
// on a line has its children indented.
package sexpr

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
)

// Atoms gives the text for the values that are printed whole, and "" for those that are left out. It is offered a
// pointer and then what it points to.
type Atoms func(value any) (text string, ok bool)

// Print returns the text of a tree, without the fields that are tagged `sexpr:"-"`.
func Print(tree any, atoms Atoms) string {
	var out strings.Builder
	atoms.term(reflect.ValueOf(tree)).write(&out, 0)
	return out.String()
}

// A term is an atom, or children between brackets. The zero term is not printed.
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

func (atoms Atoms) term(v reflect.Value) term {
	indirect := v.Kind() == reflect.Interface || v.Kind() == reflect.Pointer
	if indirect && v.IsNil() || v.Type() == reflect.TypeFor[source.Span]() {
		return term{}
	}
	if text, ok := atoms(v.Interface()); ok {
		return atom(text)
	}
	switch {
	case indirect:
		return atoms.term(v.Elem())
	case v.Kind() == reflect.Func:
		return atoms.term(v.Call(nil)[0])
	case v.Kind() == reflect.Struct:
		return list("("+v.Type().Name(), ")", atoms.fields(v))
	case v.Kind() != reflect.Slice:
		return atom(fmt.Sprint(v.Interface()))
	case v.Len() == 0:
		return term{}
	}
	elems := make([]term, v.Len())
	for i := range elems {
		elems[i] = atoms.term(v.Index(i))
	}
	return list("[", "]", elems)
}

// fields splices in the fields of any struct that is held by value, since that is a part of the node and not a child.
func (atoms Atoms) fields(v reflect.Value) (terms []term) {
	for field, value := range v.Fields() {
		if field.Tag.Get("sexpr") == "-" {
			continue
		}
		if value.Kind() == reflect.Bool {
			if value.Bool() {
				terms = append(terms, atom(strings.ToLower(field.Name)))
			}
		} else if t := atoms.term(value); value.Kind() == reflect.Struct && t.close != "" {
			terms = append(terms, t.children...)
		} else if t.width > 0 {
			terms = append(terms, t)
		}
	}
	return terms
}
