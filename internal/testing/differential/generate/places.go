package generate

import (
	"fmt"
	"slices"
	"strings"
)

// A variable is a local, or a place outside a closure or async block that its body may use.
type variable struct {
	name             string
	typ              *typ
	mutable, movable bool
	targets          []place // what a reference may be made to point to; they stay lent
}

// A path is a variable and a letter for each step into it. It stops where Rust no longer tells parts apart.
type path struct {
	root  *variable
	steps string
}

func (p path) contains(q path) bool { return p.root == q.root && strings.HasPrefix(q.steps, p.steps) }

func (p path) overlaps(q path) bool { return p.contains(q) || q.contains(p) }

type loan struct {
	path
	exclusive bool
}

type place struct {
	path
	code             string
	typ              *typ
	mutable, movable bool
	blurred          bool // the path names more than this place
	indirect         bool // a `move` closure that uses it captures more than this place
	frozen           bool // it is behind a shared reference
}

func (v *variable) place() place {
	return place{path: path{root: v}, code: v.name, typ: v.typ, mutable: v.mutable, movable: v.movable}
}

func (p place) part(step, code string, t *typ) place {
	if !p.blurred {
		p.steps += step
	}
	p.code, p.typ = code, t
	return p
}

// parts returns the places that are one step inside p.
func (p place) parts() []place {
	t := p.typ
	switch t.kind {
	case tuple:
		return []place{p.part("0", p.code+".0", t.parts[0]), p.part("1", p.code+".1", t.parts[1])}
	case pair:
		return []place{p.part("0", p.code+".a", t.parts[0]), p.part("1", p.code+".b", t.parts[1])}
	case guard:
		p.movable, p.indirect = false, true
		return []place{p.part("1", p.code+".1", t.parts[0])}
	case array, vector:
		p.movable, p.indirect, p.blurred = false, true, true
		return []place{p.part("", p.code+"[0]", t.parts[0]), p.part("", p.code+"[1]", t.parts[0])}
	case shared, exclusive, counted:
		p.frozen = p.frozen || t.kind != exclusive
		p.movable, p.mutable = false, !p.frozen
		fallthrough
	case boxed:
		p.indirect = true
		return []place{p.part("*", "(*"+p.code+")", t.parts[0])}
	}
	return nil
}

// findPlace picks one of the places in scope that are wanted.
func (g *generator) findPlace(wanted func(place) bool) (found place, ok bool) {
	var all []place
	var visit func(place)
	visit = func(p place) {
		if wanted(p) {
			all = append(all, p)
		}
		for _, part := range p.parts() {
			visit(part)
		}
	}
	for i, v := range g.variables {
		if !slices.ContainsFunc(g.variables[i+1:], func(later *variable) bool { return later.name == v.name }) {
			visit(v.place())
		}
	}
	if all == nil {
		return place{}, false
	}
	return pick(g, all), true
}

// withPlace is an option's code that needs a place.
func (g *generator) withPlace(wanted func(place) bool, write func(place) string) func() string {
	return func() string {
		if p, ok := g.findPlace(wanted); ok {
			return write(p)
		}
		return ""
	}
}

func (g *generator) isLent(p place) bool {
	return slices.ContainsFunc(g.loans, func(l loan) bool { return l.overlaps(p.path) })
}

func (g *generator) canRead(p place) bool {
	return !slices.ContainsFunc(g.moved, p.overlaps) &&
		!slices.ContainsFunc(g.loans, func(l loan) bool { return l.exclusive && l.overlaps(p.path) })
}

func (g *generator) canChange(p place) bool { return p.mutable && g.canRead(p) && !g.isLent(p) }

func (g *generator) canMove(p place) bool {
	return p.movable && g.canRead(p) && !g.isLent(p) && !slices.Contains(g.variables[:g.floor], p.root)
}

func (g *generator) canTake(p place) bool { return p.typ.copy && g.canRead(p) || g.canMove(p) }

func (g *generator) canBorrow(p place, k kind) bool {
	return k == shared && g.canRead(p) || g.canChange(p)
}

// canAssign allows a place that was moved, unless it is part of something that was.
func (g *generator) canAssign(p place) bool {
	return p.mutable && !g.isLent(p) &&
		!slices.ContainsFunc(g.moved, func(m path) bool { return m.contains(p.path) && (m != p.path || p.blurred) })
}

// take copies or moves the value out of a place.
func (g *generator) take(p place) string {
	if !p.typ.copy {
		g.markMoved(p.path)
	}
	return p.code
}

// The list of moved paths is never changed in place, so branches can share it.
func (g *generator) markMoved(p path) { g.moved = union(g.moved, []path{p}) }

func (g *generator) markAssigned(p path) {
	g.moved = slices.DeleteFunc(slices.Clone(g.moved), p.contains)
}

func union(a, b []path) []path {
	return slices.Concat(a, slices.DeleteFunc(slices.Clone(b), func(p path) bool { return slices.Contains(a, p) }))
}

// lend borrows a place until the end of the enclosing call of scoped.
func (g *generator) lend(p place, k kind) string {
	g.loans = append(g.loans, loan{p.path, k == exclusive})
	if k == exclusive {
		return "&mut " + p.code
	}
	return "&" + p.code
}

func (g *generator) someBorrow() kind { return pick(g, []kind{shared, exclusive}) }

// scoped ends the variables and loans that write makes.
func (g *generator) scoped(write func() string) string {
	variables, loans := len(g.variables), len(g.loans)
	code := write()
	g.variables, g.loans = g.variables[:variables], g.loans[:loans]
	return code
}

// declare brings a variable into scope, and returns the pattern that binds it.
func (g *generator) declare(t *typ, mutable bool) string {
	v := &variable{name: fmt.Sprint("v", g.outside+len(g.variables)), typ: t, mutable: mutable, movable: true}
	g.variables = append(g.variables, v)
	if mutable {
		return "mut " + v.name
	}
	return v.name
}

func (g *generator) latest() *variable { return g.variables[len(g.variables)-1] }

// branches writes code of which only one part runs. Afterwards, what any part moved is moved.
func (g *generator) branches(parts ...func() string) []string {
	before, after := g.moved, []path(nil)
	code := make([]string, len(parts))
	for i, write := range parts {
		g.moved = before
		code[i] = g.scoped(write)
		after = union(after, g.moved)
	}
	g.moved = after
	return code
}

// perhaps writes code that may be skipped.
func (g *generator) perhaps(write func() string) string {
	return g.branches(write, func() string { return "" })[0]
}

// repeated writes code that may run again, and so may move only its own variables.
func (g *generator) repeated(write func() string) string {
	outer := g.floor
	g.floor = len(g.variables)
	defer func() { g.floor = outer }()
	return g.scoped(write)
}
