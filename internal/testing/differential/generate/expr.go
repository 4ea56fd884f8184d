package generate

import "fmt"

// expr writes an expression of an owned type. It can be an operand as it is.
func (g *generator) expr(t *typ) string {
	if t == unit {
		return "()"
	}
	if p, ok := g.findPlace(func(p place) bool { return p.typ.is(t) && g.canTake(p) }); ok && g.chance(40) {
		return g.take(p)
	}
	return g.value(t)
}

// value writes an expression that is not a place, so that borrowing or matching it makes a temporary.
func (g *generator) value(t *typ) string {
	return g.scoped(func() string {
		if g.exhausted() || g.chance(25+15*g.depth) {
			return g.construct(t)
		}
		changeable := func(p place) bool { return p.typ.is(t) && g.canChange(p) }
		stack := func(p place) bool { return p.typ.is(of(vector, t.parts[0])) && g.canChange(p) }
		return g.nested(
			option{when(g.async, 16), func() string { return g.future(t, true) + ".await" }},
			option{when(g.async, 2), func() string { return g.joined(t) }},
			option{when(g.async, 2), func() string { return g.selection(t) }},
			option{when(t == number, 12), g.arithmetic},
			option{when(t == boolean, 20), g.logic},
			option{when(t == plain, 4), func() string { return fmt.Sprintf("(%s + %s)", g.expr(t), g.expr(t)) }},
			option{when(t == text, 8), func() string { return fmt.Sprintf(`format!("{}{}", %s %% 9, %s %% 9)`, g.expr(number), g.expr(number)) }},
			option{1, func() string { return g.expr(t) + ".into_itself(" + g.expr(plain) + ")" }},
			option{2, func() string { return "(" + g.block(t) + ")" }},
			option{3, func() string { return "(" + g.conditional(t) + ")" }},
			option{3, func() string { return "(" + g.match(t) + ")" }},
			option{1, func() string { return "(" + g.labelledBlock(t) + ")" }},
			option{1, func() string { return "(" + g.loop(t) + ")" }},
			option{2, func() string { return g.call(t, false, true) }},
			option{6, func() string { return g.callClosure(t) }},
			option{1, func() string { return g.applyClosure(t) }},
			option{when(g.recursion != nil && g.result.is(t), 20), g.recurse},
			option{when(g.result.kind == fallible, 5), func() string { return g.expr(of(fallible, t)) + "?" }},
			option{1, func() string { return "same(" + g.expr(t) + ")" }},
			option{1, func() string { return g.value(of(optional, t)) + ".unwrap_or(" + g.expr(t) + ")" }},
			option{when(t.kind == optional, 8), g.withPlace(stack, func(p place) string { return p.code + ".pop()" })},
			option{2, func() string { return g.projection(t) }},
			option{2, g.withPlace(changeable, func(p place) string { return "replace(" + g.lend(p, exclusive) + ", " + g.expr(t) + ")" })},
		)
	})
}

// construct makes a value from its parts.
func (g *generator) construct(t *typ) string {
	part := func(i int) string { return g.expr(t.parts[i]) }
	switch t.kind {
	case tuple:
		return fmt.Sprintf("(%s, %s)", part(0), part(1))
	case pair:
		switch g.IntN(4) {
		case 0:
			return fmt.Sprintf("(Pair { b: %s, a: %s })", part(1), part(0))
		case 1:
			return fmt.Sprintf("(Pair { b: %s, ..%s })", part(1), g.expr(t))
		}
		return fmt.Sprintf("(Pair { a: %s, b: %s })", part(0), part(1))
	case guard:
		return fmt.Sprintf("Guard(%s, %s)", g.fresh(""), part(0))
	case boxed:
		return "Box::new(" + part(0) + ")"
	case counted:
		if p, ok := g.findPlace(func(p place) bool { return p.typ.is(t) && g.canRead(p) }); ok && g.chance(70) {
			return p.code + ".clone()"
		}
		return "Rc::new(" + part(0) + ")"
	case array:
		return fmt.Sprintf("[%s, %s]", part(0), part(0))
	case vector:
		return fmt.Sprintf("vec![%s, %s]", part(0), part(0))
	case single:
		return fmt.Sprintf("Single::Only(%s, %s)", part(0), part(1))
	case infallible:
		return "Ok::<_, Infallible>(" + part(0) + ")"
	case optional, fallible, shape:
		return g.variant(t)
	}
	return g.constructLeaf(t)
}

func (g *generator) variant(t *typ) string {
	first, usual := t.parts[0], g.chance(75)
	switch {
	case t.kind == optional && usual:
		return "Some(" + g.expr(first) + ")"
	case t.kind == optional:
		return "None::<" + first.name + ">"
	case t.kind == fallible && usual:
		return "attempt(" + g.expr(first) + ")"
	case t.kind == fallible:
		return fmt.Sprintf("Ok::<_, Plain>(%s)", g.expr(first))
	case g.chance(50):
		return fmt.Sprintf("(Shape::Two { a: %s, b: %s })", g.expr(first), g.expr(t.parts[1]))
	case usual:
		return fmt.Sprintf("Shape::<_, %s>::One(%s)", t.parts[1].name, g.expr(first))
	}
	return fmt.Sprintf("Shape::<%s, %s>::Empty", first.name, t.parts[1].name)
}

func (g *generator) constructLeaf(t *typ) string {
	switch {
	case t == boolean:
		return "flip()"
	case t != number && g.chance(70):
		return fmt.Sprintf(t.make, g.fresh("")+"u32")
	case t != number:
		return fmt.Sprintf(t.make, g.expr(number))
	}
	return g.choose(
		option{2, func() string { return g.fresh("") + "u32" }},
		option{1, func() string { return "note(" + g.fresh("") + ")" }},
		option{3, g.withPlace(g.canObserve, func(p place) string { return p.code + ".digest()" })},
	)
}

func (g *generator) canObserve(p place) bool { return p.typ.isData() && g.canRead(p) }

// projection takes one part of a temporary, and leaves the rest to be dropped.
func (g *generator) projection(t *typ) string {
	whole := pick(g, []*typ{of(tuple, t, plain), of(pair, t, named), of(boxed, t)})
	temporary := variable{name: g.value(whole), typ: whole}
	return "same(" + temporary.place().parts()[0].code + ")"
}

func (g *generator) arithmetic() string {
	indexable := func(p place) bool { return (p.typ.kind == array || p.typ.kind == vector) && g.canRead(p) }
	return g.choose(
		option{6, func() string {
			return fmt.Sprintf("(%s %s %s)", g.expr(number), g.oneOf("+", "-", "*", "^"), g.expr(number))
		}},
		option{1, func() string { return fmt.Sprintf("(%s / (%s %% 8))", g.expr(number), g.expr(number)) }},
		option{2, func() string { return "note(" + g.expr(number) + ")" }},
		option{5, func() string { return g.value(g.someType()) + ".digest()" }},
		option{2, func() string { return fmt.Sprintf("Watch(&%s).0.digest()", g.value(g.someType())) }},
		option{3, func() string { return "consume(" + g.expr(g.someType()) + ")" }},
		option{3, func() string {
			return fmt.Sprintf("both(%s, %s)", g.reference(of(shared, plain), true), g.expr(number))
		}},
		option{4, g.withPlace(indexable, func(p place) string { return g.element(p) + ".digest()" })},
	)
}

// element indexes an array or a vector, sometimes out of bounds.
func (g *generator) element(p place) string {
	return g.scoped(func() string {
		g.lend(p, shared)
		return fmt.Sprintf("%s[(%s %% %s) as usize]", p.code, g.expr(number), g.oneOf("2", "2", "2", "2", "3"))
	})
}

func (g *generator) logic() string {
	return g.choose(
		option{3, func() string { return fmt.Sprintf("(%s %% 3 %s 1)", g.expr(number), g.oneOf("==", "!=", ">=")) }},
		option{1, func() string { return fmt.Sprintf("(%s > %s)", g.expr(number), g.expr(number)) }},
		option{1, func() string { return fmt.Sprintf("(%s == %s)", g.value(plain), g.value(plain)) }},
		option{1, func() string {
			s := g.subject()
			return fmt.Sprintf("matches!(%s, %s)", s.code, g.scoped(func() string { return g.pattern(s, true) }))
		}},
		option{1, func() string { return "(!" + g.expr(boolean) + ")" }},
		option{3, func() string {
			return fmt.Sprintf("(%s %s %s)", g.expr(boolean), g.oneOf("&&", "||"), g.perhaps(func() string { return g.expr(boolean) }))
		}},
	)
}

// reference writes a reference to a variable, or to a temporary if that lives long enough or there is no variable.
// The caller ends the loan.
func (g *generator) reference(t *typ, temporaries bool) string {
	target := t.parts[0]
	if p, ok := g.findPlace(func(p place) bool { return p.typ.is(target) && g.canBorrow(p, t.kind) }); ok && (!temporaries || g.chance(75)) {
		return g.referenceTo(p, t.kind)
	}
	if !temporaries {
		return "Box::leak(Box::new(" + g.expr(target) + "))"
	}
	if t.kind == exclusive {
		return "&mut " + g.value(target)
	}
	return "&" + g.value(target)
}

// referenceTo borrows a place, by a route that may hide which place it is.
func (g *generator) referenceTo(p place, k kind) string {
	direct := g.lend(p, k)
	alike := func(q place) bool { return q.typ.is(p.typ) && g.canBorrow(q, k) }
	return g.choose(
		option{6, func() string { return direct }},
		option{1, func() string { return "same(" + direct + ")" }},
		option{when(g.async, 1), func() string { return "later(" + direct + ").await" }},
		option{2, g.withPlace(alike, func(q place) string { return fmt.Sprintf("either(%s, %s)", direct, g.lend(q, k)) })},
		option{2, g.withPlace(alike, func(q place) string {
			return fmt.Sprintf("(if flip() { %s } else { %s })", direct, g.lend(q, k))
		})},
	)
}
