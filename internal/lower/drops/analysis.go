package drops

import (
	"iter"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// An analysis says which parts of a function's owners hold values, and where.
type analysis struct {
	paths
	leaves []*path // those of each owner together, and the owners in drop order
	// stores has, for the Drop of each assignment's old value, the statement that stores the new one.
	stores map[*ir.Stmt]*ir.Stmt
	// before has the facts at each statement that needs them. during has them for each statement
	// that may panic, after it has given away what it moves.
	before, during map[*ir.Stmt]ir.Set
}

func analyse(fn *ir.Func) *analysis {
	a := &analysis{paths: paths{}, stores: findStores(fn), before: map[*ir.Stmt]ir.Set{}, during: map[*ir.Stmt]ir.Set{}}
	for _, owner := range fn.Owners {
		if owner.Type.Drop != nil {
			a.paths[owner] = &path{name: owner.Name, root: owner, place: ir.Use(owner)}
		}
	}
	if len(a.paths) == 0 {
		return a
	}
	ir.WalkExprs(fn.Body, func(e *ir.Expr) {
		if e.Op == ir.OpMove && (e.Type.Drop != nil || e.Args[0].IsInArray()) {
			a.descend(e.Args[0], true)
		}
	})
	var entry ir.Set
	for _, owner := range fn.Owners {
		for _, part := range a.paths[owner].parts() {
			part.index, a.leaves = len(a.leaves), append(a.leaves, part)
		}
		isParam := slices.Contains(fn.Params, owner)
		a.paths[owner].set(&entry, isParam, !isParam)
	}
	(&ir.Flow{Step: a.step, Branch: a.branch}).Forward(fn.Body, entry)
	return a
}

func findStores(fn *ir.Func) map[*ir.Stmt]*ir.Stmt {
	stores := map[*ir.Stmt]*ir.Stmt{}
	var last *ir.Stmt
	ir.Walk(fn.Body, func(s *ir.Stmt) {
		if s.Kind == ir.Assign && last != nil && last.Kind == ir.Drop && last.Place == s.Place && last.Span == s.Span {
			stores[last] = s
		}
		last = s
	})
	return stores
}

// held yields the leaves that may hold a value, in drop order.
func (a *analysis) held(facts ir.Set) iter.Seq[*path] {
	return func(yield func(*path) bool) {
		for fact := range facts.All() {
			if part := a.leaves[fact/2]; fact == part.full() && !yield(part) {
				return
			}
		}
	}
}

// events reports the paths that s itself moves out of, and those that it borrows.
func (a *analysis) events(s *ir.Stmt, moved, borrowed func(*path)) {
	s.Exprs(func(e *ir.Expr) {
		e.Walk(func(e *ir.Expr) {
			if e.Op != ir.OpMove && e.Op != ir.OpAddr {
				return
			}
			if p := a.find(e.Args[0]); p != nil && e.Op == ir.OpMove {
				moved(p)
			} else if p != nil && p.isSplit {
				borrowed(p)
			}
		})
	})
}

func (a *analysis) step(s *ir.Stmt, facts *ir.Set) {
	record := func() { a.before[s] = *facts }
	if s.Kind == ir.Drop || s.Kind == ir.Suspend {
		record()
	}
	a.events(s, func(p *path) { p.set(facts, false, true) }, func(p *path) {
		record()
		p.set(facts, true, false)
	})
	mayPanic := s.Effects()&ir.Panics != 0
	if s.Kind == ir.Drop {
		mayPanic = mayPanic && a.dropsSomething(s)
		a.find(s.Place).set(facts, false, true)
	}
	if mayPanic {
		during := *facts
		if store := a.stores[s]; store != nil {
			a.step(store, &during) // the new value is stored before the panic goes on
		}
		a.during[s] = during
	}
	if fills(s) {
		a.find(s.Place).set(facts, true, false)
	}
}

// fills reports whether s gives its Place a value to drop.
func fills(s *ir.Stmt) bool {
	return s.Kind == ir.Assign && !s.Unowned || s.Kind == ir.Poll || s.Kind == ir.Own
}

// dropsSomething reports whether the place of a Drop may hold a value.
func (a *analysis) dropsSomething(drop *ir.Stmt) bool {
	p, facts := a.find(drop.Place), a.before[drop]
	return p == nil || slices.ContainsFunc(p.parts(), func(part *path) bool { return facts.Has(part.full()) })
}

// branch forgets the fields of the variants that a test has ruled out.
func (a *analysis) branch(s *ir.Stmt, list *[]*ir.Stmt, facts *ir.Set) {
	if s.Kind == ir.If {
		a.assume(s.Value, list == &s.Body, facts)
		return
	}
	a.ruleOut(s.Value, facts, skippedBy(s, list))
}

// skippedBy returns whether a Switch passes over one of its lists for a variant.
func skippedBy(s *ir.Stmt, list *[]*ir.Stmt) func(variant int) bool {
	return func(variant int) bool {
		i := slices.IndexFunc(s.Cases, func(c *ir.Case) bool { return slices.Contains(c.Variants, variant) })
		return i < 0 && list != &s.Else || i >= 0 && list != &s.Cases[i].Body
	}
}

func (a *analysis) assume(cond *ir.Expr, holds bool, facts *ir.Set) {
	switch {
	case cond.Op == ir.OpIs:
		a.ruleOut(cond.Args[0], facts, func(variant int) bool { return (variant == cond.Variant) != holds })
	case cond.Op == ir.OpUnary:
		a.assume(cond.Args[0], !holds, facts)
	case cond.IsLazy() && (cond.Operator == scalar.And) == holds:
		a.assume(cond.Args[0], holds, facts)
		a.assume(cond.Args[1], holds, facts)
	}
}

func (a *analysis) ruleOut(enum *ir.Expr, facts *ir.Set, impossible func(variant int) bool) {
	if p := a.find(enum); p != nil {
		for _, child := range p.children {
			if impossible(child.place.Variant) {
				child.set(facts, false, false)
			}
		}
	}
}
