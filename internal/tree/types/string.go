package types

import (
	"fmt"
	"strings"
)

// maxText bounds the text of a type, which can be exponential in the size of its program.
const maxText = 400

// String writes t in Rust's notation.
func (t *Type) String() string {
	var p printer
	p.typ(t)
	return p.String()
}

// Bound writes the predicate's trait with its arguments, as it would follow `T:`.
func (p Predicate) Bound() string {
	var out printer
	out.bound(p.Trait, p.Args[1:], nil, nil)
	return out.String()
}

// Spell is String with other names for structs, enums and futures, wherever name gives one.
func (t *Type) Spell(name func(*Type) string) string {
	p := printer{name: name}
	p.typ(t)
	return p.String()
}

// A Namer gives declarations the names that `std::any::type_name` shows.
type Namer interface {
	// Type writes a struct, enum, function, closure, future or parameter, with its arguments.
	Type(t *Type) string
	// Trait returns the path of a trait.
	Trait(t *Trait) string
}

// Qualified is String with the names of a Namer, and without a limit on the length of those.
func (t *Type) Qualified(namer Namer) string {
	p := printer{namer: namer}
	p.typ(t)
	return p.String()
}

type printer struct {
	strings.Builder
	name  func(*Type) string
	namer Namer
}

func (p *printer) trait(t *Trait) string {
	if p.namer != nil {
		return p.namer.Trait(t)
	}
	return t.Name
}

func (p *printer) list(open string, list []*Type, end string) {
	p.WriteString(open)
	for i, t := range list {
		if i > 0 {
			p.WriteString(", ")
		}
		p.typ(t)
	}
	p.WriteString(end)
}

func (p *printer) generic(name string, args []*Type) {
	p.WriteString(name)
	if len(args) > 0 {
		p.list("<", args, ">")
	}
}

func (p *printer) result(t *Type) {
	if !t.IsUnit() {
		p.list(" -> ", []*Type{t}, "")
	}
}

func (p *printer) typ(t *Type) {
	if p.namer == nil && p.Len() > maxText {
		p.WriteString("…")
		return
	}
	if p.namer != nil && (t.Kind == KindAdt || t.Kind == KindFnItem || t.Kind == KindClosure || t.Kind == KindFuture || t.Kind == KindParam) {
		p.WriteString(p.namer.Type(t))
		return
	}
	if p.name != nil && (t.Kind == KindAdt || t.Kind == KindFuture) {
		if name := p.name(t); name != "" {
			p.generic(name, t.Args)
			return
		}
	}
	switch t.Kind {
	case KindTuple:
		if len(t.Args) == 1 {
			p.list("(", t.Args, ",)")
		} else {
			p.list("(", t.Args, ")")
		}
	case KindArray:
		p.list("[", t.Args[:1], "; ")
		p.list("", t.Args[1:], "]")
	case KindSlice:
		p.list("[", t.Args, "]")
	case KindRef:
		p.list("&", t.Args, "")
	case KindRefMut:
		p.list("&mut ", t.Args, "")
	case KindRaw:
		p.list("*mut ", t.Args, "")
	case KindAdt:
		p.generic(t.Adt.Name, t.Args)
	case KindFnPtr:
		p.list("fn(", t.Args[:len(t.Args)-1], ")")
		p.result(t.Args[len(t.Args)-1])
	case KindDyn:
		p.dyn(t)
	case KindProjection:
		p.projection(t)
	default:
		p.WriteString(t.leaf())
	}
}

// leaf writes the types whose arguments, if they have any, are not shown.
func (t *Type) leaf() string {
	switch t.Kind {
	case KindScalar:
		return t.Scalar.String()
	case KindStr:
		return "str"
	case KindNever:
		return "!"
	case KindLength:
		return fmt.Sprint(t.Len)
	case KindFnItem:
		return "{fn " + t.Func.Name + "}"
	case KindClosure:
		if t.Closure.Span.InLibrary() { // its line would be taken for one of the program's
			return "{closure}"
		}
		return fmt.Sprintf("{closure at line %d}", t.Closure.Span.Line())
	case KindFuture:
		if t.Func != nil {
			return "{async fn " + t.Func.Name + "}"
		}
		return fmt.Sprintf("{async block at line %d}", t.Closure.Span.Line())
	case KindParam:
		return t.Param.Name
	case KindOpaque:
		if text := t.Opaque.Span.Text(); t.Opaque.Span != t.Opaque.Owner.Span {
			return strings.Join(strings.Fields(text), " ")
		}
		return "{async fn " + t.Opaque.Owner.Name + "}"
	}
	switch {
	case t.Scalar.IsInt():
		return "{integer}"
	case t.Scalar.IsFloat():
		return "{float}"
	}
	return "_"
}

func (p *printer) projection(t *Type) {
	if self := t.Args[0]; self.Kind != KindParam && self.Kind != KindProjection {
		p.list("<", t.Args[:1], " as ")
		p.bound(t.Assoc.Trait, t.Args[1:], nil, nil)
		p.WriteString(">")
	} else {
		p.typ(self)
	}
	p.WriteString("::" + t.Assoc.Name)
}

func (p *printer) dyn(t *Type) {
	separator := "dyn "
	if t.Dyn.Trait != nil {
		p.WriteString(separator)
		split := len(t.Args) - len(t.Dyn.Assoc)
		p.bound(t.Dyn.Trait, t.Args[:split], t.Dyn.Assoc, t.Args[split:])
		separator = " + "
	}
	for _, auto := range t.Dyn.Auto {
		p.WriteString(separator + p.trait(auto))
		separator = " + "
	}
}

func (p *printer) bound(trait *Trait, args []*Type, assocs []*Assoc, values []*Type) {
	switch {
	case trait.IsFn() && args[0].Kind == KindTuple:
		p.list(p.trait(trait)+"(", args[0].Args, ")")
		if len(values) > 0 {
			p.result(values[0])
		}
	case len(assocs) == 0:
		p.generic(p.trait(trait), args)
	default:
		p.list(p.trait(trait)+"<", args, "")
		for i, assoc := range assocs {
			if i+len(args) > 0 {
				p.WriteString(", ")
			}
			p.list(assoc.Name+" = ", values[i:i+1], "")
		}
		p.WriteString(">")
	}
}
