package drops

import (
	"github.com/asyncc/asyncc/internal/ir"
)

// rustc drops an array first to last where it is surely whole, and otherwise in runs from the last to the first. It decides
// once for all the jumps that share their drop code: each `return`, each `break` or `continue` to one label, each
// cancellation and each panic. So a move on the way to one of them changes the order for the others.

// A splitArray is an array that a pattern moves out of.
type splitArray struct {
	lacking  int              // the fact that it is in scope and may not be whole
	backward map[ir.Exit]bool // the exits on which that fact may hold
}

// The ways to be dropped that are not jumps in the body.
var (
	cancelling = ir.Exit{Kind: ir.Suspend}
	unwinding  = ir.Exit{Kind: ir.Finally}
)

// orderArrays finds on which exits each split array is dropped backward.
func (a *analysis) orderArrays(fn *ir.Func) {
	var arrays []*path
	for _, owner := range fn.Owners {
		a.paths[owner].eachArray(func(p *path) { p.array.lacking, arrays = len(arrays), append(arrays, p) })
	}
	if len(arrays) == 0 {
		return
	}
	for drop := range a.stores {
		drop.Exit = ir.Exit{Kind: ir.Assign, Label: &ir.Label{}} // each assignment has drop code of its own
	}
	(&ir.Flow{Step: func(s *ir.Stmt, facts *ir.Set) {
		set := func(lacking bool) func(*path) { return func(p *path) { facts.Put(p.array.lacking, lacking) } }
		note := func(exit ir.Exit) func(*path) {
			return func(p *path) { p.array.backward[exit] = p.array.backward[exit] || facts.Has(p.array.lacking) }
		}
		s.Exprs(func(e *ir.Expr) {
			e.Walk(func(e *ir.Expr) {
				if e.Op == ir.OpMove {
					a.eachArrayTouching(e.Args[0], set(true))
				}
			})
		})
		switch p := a.find(s.Place); {
		case s.Kind == ir.Drop:
			p.eachArray(note(s.Exit))
			p.eachArray(set(false))
		case s.Kind == ir.Dead:
			p.eachArray(set(true))
		case fills(s):
			p.eachArray(set(false))
		}
		for _, p := range arrays {
			if s.Kind == ir.Suspend {
				note(cancelling)(p)
			}
			if a.canUnwind(s) {
				note(unwinding)(p)
			}
		}
	}}).Forward(fn.Body, ir.Set{})
}

// canUnwind reports whether rustc, which does not look into what is called, has cleanup code for s.
func (a *analysis) canUnwind(s *ir.Stmt) bool {
	if s.Kind == ir.Drop {
		return a.dropsSomething(s)
	}
	// A value that only owns memory has no Drop here, but does in Rust.
	ownsMemory := func(e *ir.Expr) bool { return e.Op == ir.OpMove && e.Type.Drop == nil }
	return s.Kind == ir.Poll || s.Value != nil && (s.Value.Calls() || s.Value.Has(ownsMemory))
}

// eachArray visits the split arrays at or below p, which may be nil.
func (p *path) eachArray(visit func(*path)) {
	if p == nil {
		return
	}
	if p.array != nil {
		visit(p)
	}
	for _, child := range p.children {
		child.eachArray(visit)
	}
}

// eachArrayTouching visits the split arrays that lie in a place, or that it lies in.
func (ps paths) eachArrayTouching(place *ir.Expr, visit func(*path)) {
	ps.find(place).eachArray(visit)
	for place = parentOf(place); place != nil; place = parentOf(place) {
		if p := ps.find(place); p != nil && p.array != nil {
			visit(p)
		}
	}
}

// runsBackward returns the elements of an array, cut at each one that is moved anywhere, with the runs last to first.
func (p *path) runsBackward() []*path {
	var order []*path
	for end := len(p.children); end > 0; {
		start := end - 1
		for start > 0 && !p.children[start].isMoved && !p.children[start-1].isMoved {
			start--
		}
		order, end = append(order, p.children[start:end]...), start
	}
	return order
}
