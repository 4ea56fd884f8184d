package generate

import (
	"fmt"
	"slices"
	"strings"
)

type function struct {
	name      string
	async     bool
	recursive bool // it has a first parameter, `depth`, that bounds the recursion
	params    []*typ
	result    *typ
}

// within writes the body of a function, closure or async block.
func (g *generator) within(inner *body, write func() string) string {
	outer := g.body
	g.body = inner
	defer func() { g.body = outer }()
	return write()
}

// define writes a function with at most the given share of the fuel.
func (g *generator) define(f *function, fuel int) {
	kept := max(g.fuel-fuel, 0)
	g.fuel -= kept
	code := g.within(&body{async: f.async, result: f.result}, func() string {
		var params []string
		if f.recursive {
			params, g.recursion = []string{"depth: u32"}, f
		}
		for _, t := range f.params {
			if t.isOwned() {
				params = append(params, g.pattern(temporary("", t), false)+": "+t.name)
			} else {
				params = append(params, g.declare(t, false)+": "+t.name)
			}
		}
		block := g.blockEnding(fuel, func() string {
			if g.recursion != nil {
				return "let result = " + g.recurse() + ";\n" + g.showLatest() + "result\n"
			}
			return g.tail(f.result)
		})
		return fmt.Sprintf("fn %s(%s) -> %s %s\n\n", f.name, strings.Join(params, ", "), f.result.name, block)
	})
	if f.async {
		code = "async " + code
	}
	g.items.WriteString(code)
	g.fuel += kept
}

// call calls a function that gives t, which it first writes if need be.
func (g *generator) call(t *typ, async, temporaries bool) string {
	i := slices.IndexFunc(g.functions, func(f *function) bool { return f.async == async && f.result.is(t) })
	if i < 0 || g.chance(30) {
		f := &function{name: g.fresh("f"), async: async, result: t, recursive: g.chance(20)}
		for range g.IntN(4) {
			param := g.someType()
			if p, ok := g.findPlace(func(p place) bool { return p.typ.isOwned() && g.canRead(p) }); ok {
				param = p.typ
			}
			if g.chance(45) {
				param = of(g.someBorrow(), param)
			}
			f.params = append(f.params, param)
		}
		g.define(f, 3+g.IntN(6))
		i, g.functions = len(g.functions), append(g.functions, f)
	}
	return g.invoke(g.functions[i], "2", temporaries)
}

func (g *generator) invoke(f *function, depth string, temporaries bool) string {
	var args []string
	if f.recursive {
		args = append(args, depth)
	}
	for _, t := range f.params {
		if t.isOwned() {
			args = append(args, g.expr(t))
		} else {
			args = append(args, g.reference(t, temporaries))
		}
	}
	return f.name + "(" + strings.Join(args, ", ") + ")"
}

func (g *generator) recurse() string {
	f := g.recursion
	g.recursion = nil // once in each function, which keeps the run short
	parts := g.branches(func() string { return g.invoke(f, "depth - 1", true) }, func() string { return g.expr(f.result) })
	if f.async {
		parts[0] = "Box::pin(" + parts[0] + ").await"
	}
	return fmt.Sprintf("(if depth > 0 { %s } else { %s })", parts[0], parts[1])
}

// captures chooses the places that a closure or async block may use, and moves or lends them.
// Unless the body runs only once, it may not move them on.
func (g *generator) captures(byMove, once bool) []*variable {
	var captured []*variable
	var chosen []path
	for range 1 + g.IntN(3) {
		k, owned := g.someBorrow(), byMove || once && g.chance(40)
		p, ok := g.findPlace(func(p place) bool {
			if slices.ContainsFunc(chosen, p.overlaps) {
				return false
			}
			return owned && !p.indirect && g.canMove(p) || !owned && g.canBorrow(p, k)
		})
		if !ok {
			continue
		}
		v := &variable{name: p.code, typ: p.typ, mutable: p.mutable && (owned || k == exclusive), movable: owned && once}
		if owned {
			g.take(p)
			k = exclusive // without `move`, a body that does not move it borrows it
		}
		if !byMove {
			g.lend(p, k)
		}
		captured, chosen = append(captured, v), append(chosen, p.path)
		if k == shared && !p.typ.isOwned() {
			captured = captured[:len(captured)-1] // it may hold a `&mut`, which would look usable
		}
	}
	return captured
}

func (g *generator) innerBody(result *typ, async bool, captured []*variable) *body {
	return &body{async: async, result: result, depth: g.depth, outside: g.outside + len(g.variables), variables: captured}
}

// closure writes a closure that takes a u32. The caller ends its loans.
func (g *generator) closure(t *typ, once bool) string {
	prefix := g.oneOf("", "move ")
	return g.within(g.innerBody(t, false, g.captures(prefix != "", once)), func() string {
		param := g.declare(number, false)
		return fmt.Sprintf("%s|%s: u32| -> %s %s", prefix, param, t.name, g.capturingBlock(t))
	})
}

// capturingBlock writes a body that mentions most of what it may capture.
func (g *generator) capturingBlock(t *typ) string {
	captured := g.variables
	return g.blockEnding(g.IntN(4), func() string {
		var code strings.Builder
		if g.async && g.chance(60) {
			code.WriteString("pause().await;\n")
		}
		for _, v := range captured {
			if p, ok := g.findPlace(func(p place) bool { return p.root == v && g.canMatch(p) }); ok && g.chance(50) {
				code.WriteString(g.matchCapture(p) + "\n")
			} else if p, ok := g.findPlace(func(p place) bool { return p.root == v && g.canObserve(p) }); ok && g.chance(60) {
				code.WriteString(show(p) + "\n")
			}
		}
		return code.String() + g.tail(t)
	})
}

// matchCapture matches a place of an enclosing body. How much of it is captured depends on the construct, and on the pattern.
func (g *generator) matchCapture(p place) string {
	const plainLet = "{\nlet %s = %s;\n%s}"
	form := g.oneOf(
		"if let %s = %s {\n%s}", "if flip() && let %s = %s {\n%s}", "while let %s = %s {\n%sbreak;\n}",
		"match %[2]s {\n%[1]s => {\n%[3]s}\n_ => {}\n}", "loop {\nlet %s = %s else { break };\n%sbreak;\n}", plainLet,
	)
	return g.scoped(func() string {
		s, bound := g.subjectAt(p), len(g.variables)
		pattern, shown := g.pattern(s, form != plainLet), ""
		if len(g.variables) > bound {
			shown = g.showLatest()
		}
		return fmt.Sprintf(form, pattern, s.code, shown) + ";"
	})
}

func (g *generator) letClosure() string {
	t := of(pick(g, []kind{closure, closureOnce}), g.someType())
	code := g.closure(t.parts[0], t.kind == closureOnce)
	return fmt.Sprintf("let %s = %s;", g.declare(t, true), code)
}

// callClosure calls a closure that is in a variable.
func (g *generator) callClosure(t *typ) string {
	return g.withPlace(func(p place) bool {
		return p.mutable && (p.typ.kind == closure && g.canChange(p) || p.typ.kind == closureOnce && g.canMove(p)) && p.typ.parts[0].is(t)
	}, func(p place) string {
		if g.lend(p, exclusive); p.typ.kind == closureOnce {
			g.take(p)
		}
		return p.code + "(" + g.expr(number) + ")"
	})()
}

// applyClosure makes a closure and has it called at once.
func (g *generator) applyClosure(t *typ) string {
	if g.chance(50) {
		return fmt.Sprintf(g.oneOf("twice(%s)", "(0..2u32).map(%s).last().unwrap()"), g.closure(t, false))
	}
	return fmt.Sprintf(g.oneOf("once(%s)", "boxed_once(Box::new(%s))", "Some(1u32).map(%s).unwrap()"), g.closure(t, true))
}
