package generate

import (
	"fmt"
	"slices"
	"strings"
)

// A target is a loop or a labelled block.
type target struct {
	label        string
	typ          *typ
	isLoop       bool
	needsLabel   bool
	outer, inner int    // the floors after it and at its start
	moved        []path // at any of its breaks
}

// exit writes a block that ends in a jump. It may move whatever is not needed where the jump lands.
func (g *generator) exit() string {
	if len(g.targets) == 0 || g.chance(20) {
		return g.leaving(0, 0, func() string {
			if g.chance(10) {
				return `panic!("gave up")`
			}
			return "return " + g.expr(g.result)
		})
	}
	i := g.IntN(len(g.targets))
	to, label := g.targets[i], " "+g.targets[i].label
	if to.isLoop && i == len(g.targets)-1 && !to.needsLabel && g.chance(50) {
		label = ""
	}
	if to.isLoop && g.chance(40) {
		return g.leaving(i, to.inner, func() string { return "continue" + label })
	}
	return g.breaking(i, label)
}

func (g *generator) breaking(i int, label string) string {
	to := g.targets[i]
	return g.leaving(i, to.outer, func() string {
		code := "break" + label
		if to.typ != unit {
			code += " " + g.expr(to.typ)
		}
		to.moved = union(to.moved, g.moved)
		return code
	})
}

// leaving writes a block that sees only the first few targets, and from which control does not go on.
func (g *generator) leaving(targets, floor int, jump func() string) string {
	outerTargets, outerFloor := g.targets, g.floor
	g.targets, g.floor = slices.Clone(g.targets[:targets]), floor
	if targets > 0 && targets < len(outerTargets) {
		// A jump without a label would land on a hidden target.
		last := g.targets[targets-1]
		defer func(was bool) { last.needsLabel = was }(last.needsLabel)
		last.needsLabel = true
	}
	code := g.blockEnding(g.IntN(2), func() string { return jump() + ";\n" })
	g.targets, g.floor, g.moved = outerTargets, outerFloor, nil
	return code
}

// labelled writes a construct that can be left by `break`.
func (g *generator) labelled(t *typ, isLoop bool, write func(*target) string) string {
	to := &target{label: g.fresh("'l"), typ: t, isLoop: isLoop, outer: g.floor, inner: len(g.variables)}
	g.targets = append(g.targets, to)
	code := write(to)
	g.targets, g.moved = g.targets[:len(g.targets)-1], union(g.moved, to.moved)
	return to.label + ": " + code
}

func (g *generator) loopBody() string { return g.blockEnding(1+g.IntN(3), func() string { return "" }) }

func (g *generator) labelledBlock(t *typ) string {
	return g.labelled(t, false, func(to *target) string {
		return g.blockEnding(g.IntN(2), func() string {
			early := g.perhaps(func() string { return g.breaking(len(g.targets)-1, " "+to.label) })
			return "if flip() " + early + "\n" + g.tail(t)
		})
	})
}

// Loops end because `again` soon returns false.
func (g *generator) loop(t *typ) string {
	return g.labelled(t, true, func(to *target) string {
		code := g.repeated(func() string {
			last := g.perhaps(func() string { return g.breaking(len(g.targets)-1, " "+to.label) })
			return "loop {\nif !again() " + last + strings.TrimPrefix(g.loopBody(), "{")
		})
		g.moved = nil
		return code
	})
}

func (g *generator) whileLoop() string {
	return g.labelled(unit, true, func(to *target) string {
		return g.repeated(func() string {
			to.moved, to.needsLabel = g.moved, true
			condition, failed := g.condition()
			to.moved, to.needsLabel = union(to.moved, failed), false
			return "while again() && " + condition + " " + g.loopBody()
		})
	})
}

func (g *generator) forLoop() string {
	item := subject{place: (&variable{typ: number}).place()}
	source := g.choose(
		option{2, func() string { return "0..2u32" }},
		option{1, func() string { return "0..(" + g.expr(number) + " % 3)" }},
		option{2, func() string {
			item = temporary("", pick(g, []*typ{plain, of(tuple, plain, named)}))
			return g.expr(of(pick(g, []kind{array, vector}), item.typ))
		}},
		option{4, g.withPlace(func(p place) bool { return (p.typ.kind == array || p.typ.kind == vector) && g.canChange(p) }, func(p place) string {
			item = temporary("", p.typ.parts[0])
			item.through = g.someBorrow()
			return g.lend(p, item.through)
		})},
	)
	return g.labelled(unit, true, func(to *target) string {
		to.moved = g.moved
		return g.repeated(func() string { return fmt.Sprintf("for %s in %s %s", g.pattern(item, false), source, g.loopBody()) })
	})
}

// condition writes a chain of tests and `let`s, and returns what may be moved if it fails.
func (g *generator) condition() (code string, failed []path) {
	var tests []string
	for len(tests) == 0 || g.chance(20) {
		if g.chance(60) {
			tests = append(tests, g.expr(boolean))
		} else {
			subject := g.subject()
			tests = append(tests, fmt.Sprintf("let %s = %s", g.pattern(subject, true), subject.code))
		}
		failed = union(failed, g.moved)
	}
	return strings.Join(tests, " && "), failed
}

func (g *generator) conditional(t *typ) string {
	var failed []path
	parts := g.branches(
		func() (condition string) {
			condition, failed = g.condition()
			return "if " + condition + " " + g.arm(t)
		},
		func() string {
			if g.moved = failed; t == unit && g.chance(50) {
				return ""
			}
			return " else " + g.block(t)
		},
	)
	return parts[0] + parts[1]
}

// arm writes a block that gives a value or jumps away. Some other arm must not jump.
func (g *generator) arm(t *typ) string {
	if g.chance(12) {
		return g.exit()
	}
	return g.blockEnding(g.IntN(2)+when(t == unit, 1), func() string { return g.showLatest() + g.tail(t) })
}

// showLatest prints the last variable declared, which is often one that a pattern bound.
func (g *generator) showLatest() string {
	if len(g.variables) > 0 && g.canObserve(g.latest().place()) && g.chance(60) {
		return show(g.latest().place()) + "\n"
	}
	return ""
}

func (g *generator) match(t *typ) string {
	return g.scoped(func() string {
		subject := g.subject()
		var arms []func() string
		for range 1 + g.IntN(2) {
			arms = append(arms, func() string {
				bound := len(g.variables)
				pattern := g.pattern(subject, true)
				if g.chance(35) {
					pattern += " if " + g.guard(subject, g.variables[bound:])
				}
				if t != unit && g.chance(40) {
					return pattern + " => " + g.expr(t) + ",\n"
				}
				return pattern + " => " + g.arm(t) + "\n"
			})
		}
		arms = append(arms, func() string { return g.pattern(subject, false) + " => " + g.block(t) + "\n" })
		return "match " + subject.code + " {\n" + strings.Join(g.branches(arms...), "") + "}"
	})
}

// guard writes a test that only reads the subject and the bindings, and leaves the next arm as it finds it.
func (g *generator) guard(s subject, bindings []*variable) string {
	return g.repeated(func() string {
		g.lend(s.root.place(), shared)
		defer func(async bool) { g.async = async }(g.async)
		for _, v := range bindings {
			g.lend(v.place(), shared)
			// rustc 1.95 can lose a reference binding while a guard awaits, and its program then crashes.
			g.async = g.async && v.typ.isOwned()
		}
		return g.expr(boolean)
	})
}
