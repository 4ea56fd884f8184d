package generate

import (
	"fmt"
	"strings"
)

// A subject is what a pattern is matched against. Its mutable and movable say what bindings may do now.
type subject struct {
	place
	through kind // shared or exclusive, if it is matched through a reference, so that bindings borrow
	bare    bool // bindings may not have `ref` or `mut`
}

func temporary(code string, t *typ) subject {
	return subject{place: (&variable{name: code, typ: t, mutable: true, movable: true}).place()}
}

func (g *generator) subject() subject {
	if p, ok := g.findPlace(g.canMatch); ok && g.chance(60) {
		return g.subjectAt(p)
	}
	t := g.someType()
	if t.kind == leaf && t != number {
		t = of(optional, t)
	}
	return g.perhapsBorrowed(temporary(g.value(t), t))
}

func (g *generator) canMatch(p place) bool {
	return p.typ.isOwned() && g.canRead(p) && (p.typ.kind != leaf || p.typ == number)
}

func (g *generator) subjectAt(p place) subject {
	p.mutable, p.movable = g.canChange(p), g.canMove(p)
	return g.perhapsBorrowed(subject{place: p})
}

func (g *generator) perhapsBorrowed(s subject) subject {
	if g.chance(25) {
		if s.through = shared; s.mutable && g.chance(50) {
			s.through = exclusive
		}
		s.code = g.lend(s.place, s.through)
	}
	return s
}

// field returns a part of a tuple or struct.
func (s subject) field(i int) subject {
	s.place = s.parts()[i]
	return s
}

// inner returns an element or a variant's field, which is moved and borrowed as if it were the whole.
func (s subject) inner(t *typ) subject {
	s.blurred, s.typ = true, t
	return s
}

// isDirect reports whether the subject surely lies behind no pointer, so that a pattern may leave out an uninhabited variant.
func (s subject) isDirect() bool { return s.through == leaf && !strings.ContainsAny(s.code, "*[") }

// pattern declares the variables that it binds. It may fail to match only if it is refutable.
func (g *generator) pattern(s subject, refutable bool) string {
	t := s.typ
	inner := func(i int) string { return g.pattern(s.inner(t.parts[i]), refutable && g.chance(40)) }
	field := func(i int) string { return g.pattern(s.field(i), refutable) }
	form := func(allowed bool, write func() string) option { return option{when(allowed, 12), write} }
	return g.choose(
		option{1, func() string { return "_" }},
		option{3, func() string { return g.binding(s) }},
		form(t.kind == tuple, func() string { return fmt.Sprintf("(%s, %s)", field(0), field(1)) }),
		form(t.kind == pair, func() string { return fmt.Sprintf("Pair { b: %s, a: %s }", field(1), field(0)) }),
		form(t.kind == pair, func() string { return fmt.Sprintf("Pair { a: %s, .. }", field(0)) }),
		option{when(t.kind == tuple, 3), func() string { return "(.., " + field(1) + ")" }},
		form(t.kind == guard, func() string { return fmt.Sprintf("Guard(_, %s)", field(0)) }),
		form(t.kind == array, func() string { return fmt.Sprintf("[%s, %s]", inner(0), inner(0)) }),
		form(t.kind == array, func() string { return fmt.Sprintf(g.oneOf("[%s, ..]", "[.., %s]"), inner(0)) }),
		form(t.kind == single, func() string { return fmt.Sprintf("Single::Only(%s, %s)", inner(0), inner(1)) }),
		form(t.kind == single, func() string { return "Single::Only(.., " + inner(1) + ")" }),
		form(t.kind == infallible && (refutable || s.isDirect()), func() string { return "Ok(" + inner(0) + ")" }),
		form(refutable && t == number, func() string { return g.oneOf("0..=20", "(15..)", "(0..=30 | 10..=40)", "(1 | 2 | 3)") }),
		form(refutable && t.kind == optional, func() string { return "Some(" + inner(0) + ")" }),
		form(refutable && t.kind == fallible, func() string { return "Ok(" + inner(0) + ")" }),
		form(refutable && t.kind == fallible, func() string { return "Err(" + g.binding(s.inner(plain)) + ")" }),
		form(refutable && t.kind == shape, func() string { return "Shape::One(" + inner(0) + ")" }),
		form(refutable && t.kind == shape, func() string { return fmt.Sprintf("Shape::Two { a: %s, b: %s }", inner(0), inner(1)) }),
		form(refutable && t.kind == shape, func() string { return fmt.Sprintf("(Shape::One(%s) | Shape::Two { a: %[1]s, .. })", inner(0)) }),
		option{when(refutable && t.kind == array, 4), func() string { return fmt.Sprintf("([%s, _] | [_, %[1]s])", inner(0)) }},
		option{when(refutable && t.kind == optional, 3), func() string { return "None" }},
		option{when(refutable && t.kind == optional && !s.bare, 3), func() string {
			if binding := g.binding(s); binding != "_" {
				return binding + " @ Some(_)"
			}
			return "(Some(_) | _)"
		}},
	)
}

func (g *generator) binding(s subject) string {
	borrow := func(k kind) string {
		g.lend(s.place, k)
		return g.declare(of(k, s.typ), false)
	}
	if s.through != leaf {
		return borrow(s.through)
	}
	return g.choose(
		option{1, func() string { return "_" }},
		option{when(s.typ.copy || s.movable, 10), func() string {
			g.take(s.place)
			return g.declare(s.typ, !s.bare && g.chance(50))
		}},
		option{when(!s.bare, 2), func() string { return "ref " + borrow(shared) }},
		option{when(!s.bare && s.mutable, 2), func() string { return "ref mut " + borrow(exclusive) }},
	)
}
