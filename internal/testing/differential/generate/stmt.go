package generate

import (
	"fmt"
	"strings"
)

func (g *generator) block(t *typ) string {
	return g.blockEnding(g.IntN(3), func() string { return g.tail(t) })
}

func (g *generator) tail(t *typ) string {
	if t == unit {
		return ""
	}
	return g.expr(t) + "\n"
}

// blockEnding writes a block of at most count statements, and then prints some of what is in scope.
func (g *generator) blockEnding(count int, end func() string) string {
	return g.scoped(func() string {
		var code strings.Builder
		own := len(g.variables)
		for i := 0; i < count && !g.exhausted(); i++ {
			code.WriteString(g.statement() + "\n")
		}
		for _, v := range g.variables[own:] {
			if p, ok := g.findPlace(func(p place) bool { return p.root == v && g.canObserve(p) }); ok && g.chance(50) {
				code.WriteString(show(p) + "\n")
			}
		}
		return "{\n" + code.String() + end() + "}"
	})
}

func show(p place) string { return "show(&" + p.code + ");" }

func (g *generator) statement() string {
	if g.depth == 0 && len(g.variables) < 2 {
		// The statements that follow need something to work on, and the fuel.
		g.depth = maxDepth
		defer func() { g.depth = 0 }()
		return g.let()
	}
	return g.nested(
		option{12, g.let},
		option{3, g.letPattern},
		option{1, g.letLater},
		option{2, g.letExtended},
		option{6, g.letReference},
		option{2, g.withPlace(func(p place) bool { return p.typ.isOwned() && g.canRead(p) }, g.letCursor)},
		option{3, g.letFuture},
		option{2, g.letClosure},
		option{30, func() string { return g.scoped(g.effect) }},
	)
}

// effect writes a statement that declares nothing.
func (g *generator) effect() string {
	isOpaque := func(p place) bool { return !p.typ.isData() && g.canRead(p) }
	return g.choose(
		option{when(g.async, 8), func() string { return "pause().await;" }},
		option{2, g.withPlace(g.canObserve, show)},
		option{8, g.withPlace(func(p place) bool { return p.typ.isOwned() && g.canAssign(p) }, g.assignment)},
		option{4, g.withPlace(func(p place) bool { return p.typ.isOwned() && g.canChange(p) }, g.update)},
		option{4, g.withPlace(func(p place) bool { return !p.typ.copy && g.canMove(p) }, g.discard)},
		option{10, g.withPlace(func(p place) bool { return p.typ == p.root.typ && p.root.targets != nil && g.canChange(p) }, g.retarget)},
		option{12, g.withPlace(isOpaque, g.useOpaque)},
		option{3, func() string { return g.oneOf("", "let _ = ", "_ = ") + g.value(g.someType()) + ";" }},
		option{2, func() string { return fmt.Sprintf(`println!("{} {}", %s, %s);`, g.value(number), g.value(number)) }},
		option{1, func() string {
			return fmt.Sprintf(`assert!(%s || !rarely(), "{}", %s);`, g.expr(boolean), g.perhaps(func() string { return g.value(number) }))
		}},
		option{when(g.async, 2), func() string { return g.call(g.resultType(), true, true) + ".await;" }},
		option{when(g.async, 1), func() string { return g.selection(unit) + ";" }},
		option{1, func() string { return g.blockEnding(3, func() string { return "" }) }},
		option{4, func() string { return g.conditional(unit) }},
		option{3, func() string { return g.match(unit) }},
		option{1, func() string { return g.labelledBlock(unit) }},
		option{1, func() string { return g.loop(unit) }},
		option{2, g.whileLoop},
		option{3, g.forLoop},
		option{2 + when(len(g.targets) > 0, 8), func() string { return "if " + g.oneOf("flip()", "rarely()") + " " + g.perhaps(g.exit) }},
	)
}

func (g *generator) let() string {
	t := g.someType()
	value := g.expr(t)
	hidden, ok := g.findPlace(func(p place) bool {
		return p.code == p.root.name && !strings.ContainsAny(p.code, ".*[") && !g.isLent(p)
	})
	binding := g.declare(t, g.chance(75))
	if v := g.latest(); ok && g.chance(12) {
		binding, v.name = strings.TrimSuffix(binding, v.name)+hidden.code, hidden.code
	}
	return fmt.Sprintf("let %s%s = %s;", binding, g.oneOf("", ": "+t.name), value)
}

func (g *generator) letPattern() string {
	subject := g.subject()
	if g.chance(60) {
		return fmt.Sprintf("let %s = %s;", g.pattern(subject, false), subject.code)
	}
	otherwise := g.perhaps(g.exit)
	return fmt.Sprintf("let %s = %s else %s;", g.pattern(subject, true), subject.code, otherwise)
}

// letLater declares a variable that gets its value on some paths, or on all.
func (g *generator) letLater() string {
	t := g.someType()
	binding := g.declare(t, true)
	p := g.latest().place()
	g.markMoved(p.path)
	assign := func() string { return "{\n" + g.assignment(p) + "\n}" }
	if g.chance(50) {
		return fmt.Sprintf("let %s: %s;\nif flip() %s", binding, t.name, g.perhaps(assign))
	}
	return fmt.Sprintf("let %s: %s;\nif flip() %s", binding, t.name, strings.Join(g.branches(assign, assign), " else "))
}

// letReference keeps a reference, bare or inside another value, until the end of the block.
func (g *generator) letReference() string {
	k := g.someBorrow()
	p, ok := g.findPlace(func(p place) bool { return p.typ.isOwned() && g.canBorrow(p, k) })
	if !ok || g.chance(15) {
		t := of(k, g.someType())
		value := g.reference(t, true)
		return fmt.Sprintf("let %s = %s;", g.declare(t, false), value)
	}
	t, value := of(k, p.typ), g.referenceTo(p, k)
	switch n := g.IntN(10); {
	case n == 0:
		t, value = of(tuple, t, plain), fmt.Sprintf("(%s, %s)", value, g.expr(plain))
	case n == 1:
		t, value = of(boxed, t), "Box::new("+value+")"
	case n == 2:
		t, value = of(optional, t), "Some("+value+")"
	case n <= 4:
		t, value = of(watch, p.typ), "Watch("+value+")"
	}
	return fmt.Sprintf("let %s = %s;", g.declare(t, false), value)
}

// letExtended borrows temporaries in the positions that make them live as long as the variable.
func (g *generator) letExtended() string {
	t := of(g.someBorrow(), g.someType())
	operator := strings.TrimSuffix(t.name, t.parts[0].name)
	borrow := func() string { return operator + g.value(t.parts[0]) }
	value := g.choose(
		option{1, borrow},
		option{1, func() string { return "{ " + borrow() + " }" }},
		option{1, func() string {
			return "if flip() { " + strings.Join(g.branches(borrow, borrow), " } else { ") + " }"
		}},
		option{1, func() string {
			return operator + g.value(of(tuple, t.parts[0], plain)) + ".0"
		}},
	)
	if g.chance(40) {
		t, value = of(tuple, t, plain), fmt.Sprintf("(%s, %s)", value, g.expr(plain))
	}
	return fmt.Sprintf("let %s = %s;", g.declare(t, false), value)
}

// letCursor declares a reference, or a list of them, that later statements point elsewhere.
func (g *generator) letCursor(p place) string {
	other, _ := g.findPlace(func(q place) bool { return q.typ.is(p.typ) && g.canRead(q) && q.code != p.code })
	if other.root == nil {
		return ""
	}
	t, value := of(shared, p.typ), g.lend(p, shared)
	if g.lend(other, shared); g.chance(30) {
		t, value = of(vector, t), "vec!["+value+", "+value+"]"
	}
	binding := g.declare(t, true)
	g.latest().targets = []place{p, other, other}
	return fmt.Sprintf("let %s = %s;", binding, value)
}

func (g *generator) retarget(p place) string {
	form := g.oneOf("%s = &%s;", "replace(&mut %s, &%s);")
	if p.typ.kind == vector {
		form = "%s.push(&%s);"
	} else if g.async && g.chance(30) {
		form = "store(&mut %s, &%s).await;"
	}
	return fmt.Sprintf(form, p.code, pick(g, p.root.targets).code)
}

func (g *generator) assignment(p place) string {
	value := g.expr(p.typ)
	if !g.canAssign(p) {
		return "consume(" + value + ");"
	}
	g.markAssigned(p.path)
	return p.code + " = " + value + ";"
}

// update changes a value where it lies.
func (g *generator) update(p place) string {
	t := p.typ
	// The right side of an assignment runs first, and must leave the place whole.
	operand := func(t *typ) string {
		return g.scoped(func() string {
			g.lend(p, shared)
			return g.expr(t)
		})
	}
	alike := func(q place) bool { return q.typ.is(t) && g.canChange(q) && !q.overlaps(p.path) }
	return g.choose(
		option{when(t == number, 8), func() string { return fmt.Sprintf("%s %s %s;", p.code, g.oneOf("+=", "^=", "*="), g.rightSide(p)) }},
		option{when(t.kind == vector, 4), func() string { return fmt.Sprintf("%s.push(%s);", p.code, operand(t.parts[0])) }},
		option{when(t.kind == optional, 4), func() string { return p.code + ".take();" }},
		option{when(t.kind == array || t.kind == vector, 8), func() string {
			value := operand(t.parts[0])
			g.lend(p, exclusive)
			return g.element(p) + " = " + value + ";"
		}},
		option{2, g.withPlace(alike, func(q place) string { return fmt.Sprintf("swap(&mut %s, &mut %s);", p.code, q.code) })},
		option{2, g.withPlace(alike, func(q place) string {
			g.lend(q, shared)
			return fmt.Sprintf("(%s, %s) = (%s, %s);", p.code, q.code, operand(t), operand(t))
		})},
		option{1, func() string {
			value := operand(of(tuple, t, plain))
			return fmt.Sprintf("(%s, %s) = %s;", p.code, g.oneOf("_", ".."), value)
		}},
		option{when(t == plain, 6), func() string {
			g.lend(p, exclusive)
			return p.code + " += " + g.expr(t) + ";"
		}},
		option{when(g.async, 2), func() string { return fmt.Sprintf("store(%s, %s).await;", g.lend(p, exclusive), g.expr(t)) }},
		option{when(p.movable && !p.blurred, 2), func() string { return g.refill(p) }},
		option{1, func() string { return g.assignment(p) }},
	)
}

// rightSide writes the operand of a compound assignment, which may itself change the place.
func (g *generator) rightSide(p place) string {
	if g.chance(25) {
		return fmt.Sprintf("{ %s += 1; %s }", p.code, g.oneOf(p.code, "2"))
	}
	g.lend(p, shared)
	return g.expr(number)
}

// refill moves a value out and puts one back, which even a loop may do.
func (g *generator) refill(p place) string {
	if g.async {
		return fmt.Sprintf("%s = later(%[1]s).await;", p.code)
	}
	return fmt.Sprintf("%s = same(%[1]s);", p.code)
}

func (g *generator) discard(p place) string {
	return fmt.Sprintf(g.oneOf("drop(%s);", "%s;", "if flip() { drop(%s); }", "if flip() { drop(%s); }"), g.take(p))
}
