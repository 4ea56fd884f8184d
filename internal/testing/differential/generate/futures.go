package generate

import (
	"fmt"
	"strings"
)

// future writes a future whose output is t. The caller ends its loans.
// It borrows temporaries only if it is awaited in the same statement.
func (g *generator) future(t *typ, temporaries bool) string {
	stored := func(p place) bool { return g.canAwait(p) && p.typ.parts[0].is(t) }
	readable := func(p place) bool { return p.typ.isOwned() && g.canRead(p) }
	roomy := !g.exhausted()
	return g.choose(
		option{6, func() string { return "later(" + g.expr(t) + ")" }},
		option{1, func() string { return "at_once(" + g.expr(t) + ")" }},
		option{2, func() string { return fmt.Sprintf("by_hand(%s, %s)", g.fresh(""), g.expr(t)) }},
		option{when(t == number, 5), g.withPlace(readable, func(p place) string { return "look(" + g.lend(p, shared) + ")" })},
		option{when(t == number && temporaries, 3), func() string { return g.value(g.someType()) + ".weigh(" + g.expr(number) + ")" }},
		option{12, g.withPlace(stored, g.storedFuture)},
		option{when(roomy, 4), func() string { return g.call(t, true, temporaries) }},
		option{when(roomy, 1), func() string { return g.madeFuture(t) }},
		option{when(roomy, 5), func() string { return g.asyncBlock(t) }},
		option{when(roomy, 2), func() string {
			g.fuel--
			return fmt.Sprintf(g.oneOf("Box::pin(%s)", "erased(Box::pin(%s))", "wrapped(%s)"), g.future(t, temporaries))
		}},
	)
}

func (g *generator) canAwait(p place) bool {
	return p.typ.kind == future && g.canMove(p) || p.typ.kind == pinned && g.canChange(p)
}

func (g *generator) storedFuture(p place) string {
	if p.typ.kind == pinned {
		return "(" + g.lend(p, exclusive) + ")"
	}
	return g.take(p)
}

func (g *generator) asyncBlock(t *typ) string {
	prefix := g.oneOf("async ", "async move ")
	inner := g.innerBody(t, true, g.captures(prefix != "async ", true))
	return "(" + prefix + g.within(inner, func() string { return g.capturingBlock(t) }) + ")"
}

// madeFuture has a closure make the async block, which then owns the closure's parameter and captures.
func (g *generator) madeFuture(t *typ) string {
	inner := g.innerBody(t, true, g.captures(true, true))
	return g.within(inner, func() string {
		return fmt.Sprintf("once(move |%s: u32| async move %s)", g.declare(number, false), g.capturingBlock(t))
	})
}

func (g *generator) letFuture() string {
	t := of(pick(g, []kind{future, future, pinned}), g.someType())
	code := g.future(t.parts[0], false)
	if t.kind == pinned {
		code = fmt.Sprintf(g.oneOf("Box::pin(%s)", "pin!(%s)"), code)
	}
	return fmt.Sprintf("let %s = %s;", g.declare(t, true), code)
}

// useOpaque calls a closure, or awaits or polls a future.
func (g *generator) useOpaque(p place) string {
	switch t := p.typ; {
	case t.kind == closure || t.kind == closureOnce:
		if call := g.callClosure(t.parts[0]); call != "" {
			return "consume(" + call + ");"
		}
	case !g.canAwait(p):
	case !g.async || t.kind == pinned && g.chance(60):
		return "poll_once(" + g.storedFuture(p) + ");"
	default:
		return "consume(" + g.storedFuture(p) + ".await);"
	}
	return ""
}

// joined writes a join! or try_join!, and keeps one of its outputs.
func (g *generator) joined(t *typ) string {
	macro, output, suffix := "join", func(t *typ) *typ { return t }, ""
	if g.result.kind == fallible && g.chance(50) {
		macro, output, suffix = "try_join", func(t *typ) *typ { return of(fallible, t) }, "?"
	}
	futures := make([]string, 2+g.IntN(2))
	kept := g.IntN(len(futures))
	for i := range futures {
		if i == kept {
			futures[i] = g.future(output(t), false)
		} else {
			futures[i] = g.future(output(g.someType()), false)
		}
	}
	return fmt.Sprintf("same(tokio::%s!(%s)%s.%d)", macro, strings.Join(futures, ", "), suffix, kept)
}

// selection writes a biased select!. Its conditions run first, then its futures are made, and then one handler runs.
func (g *generator) selection(t *typ) string {
	count := 2 + g.IntN(2)
	conditions, futures, outputs := make([]string, count), make([]string, count), make([]*typ, count)
	for i := range count {
		if g.chance(25) {
			conditions[i] = ", if " + g.expr(boolean)
		}
	}
	g.scoped(func() string {
		for i := range count {
			outputs[i] = g.someType()
			if p, ok := g.findPlace(g.canAwait); ok {
				outputs[i] = p.typ.parts[0]
			}
			futures[i] = g.future(outputs[i], false)
		}
		return ""
	})
	var handlers []func() string
	for i := range count {
		handlers = append(handlers, func() string {
			output := temporary("", outputs[i])
			output.bare = true
			return fmt.Sprintf("%s = %s%s => %s\n", g.pattern(output, g.chance(30)), futures[i], conditions[i], g.arm(t))
		})
	}
	handlers = append(handlers, func() string { return "else => " + g.block(t) + "\n" })
	return "(tokio::select! {\nbiased;\n" + strings.Join(g.branches(handlers...), "") + "})"
}
