package drops

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// rustc drops an array from first to last if it is certainly whole. If an element may have been moved out, it cuts the array at
// that element and drops the pieces from last to first. It makes this choice once for each group of exits that share drop code:
// all `return`s, all jumps to one label, all cancellations, and all panics. So a move before one exit changes the order for the
// whole group.

// A splitArray is an array that a pattern moves out of.
type splitArray struct {
	index    int
	backward map[ir.Exit]bool // the exits on which it may not be whole
}

// The two facts about an array in scope. lacking: an element may have been moved out. inactive: the array is in an enum, which
// the last test may have found to be another variant. With either, rustc drops it in pieces.
func (a *splitArray) lacking() int  { return 2 * a.index }
func (a *splitArray) inactive() int { return 2*a.index + 1 }

// Cancellation and unwinding are exits too, although the body has no jump for them.
var (
	cancelling = ir.Exit{Kind: ir.Suspend}
	unwinding  = ir.Exit{Kind: ir.Finally}
)

// orderArrays finds on which exits each split array is dropped backward.
func (a *analysis) orderArrays(fn *ir.Func) {
	var arrays []*path
	for _, owner := range fn.Owners {
		a.paths[owner].eachArray(func(p *path) { p.array.index, arrays = len(arrays), append(arrays, p) })
	}
	if len(arrays) == 0 {
		return
	}
	for drop := range a.stores {
		drop.Exit = ir.Exit{Kind: ir.Assign, Label: &ir.Label{}} // each assignment has drop code of its own
	}
	step := func(s *ir.Stmt, facts *ir.Set) {
		a.stepArrays(s, facts)
		for _, p := range arrays {
			if s.Kind == ir.Suspend {
				p.array.reach(cancelling, *facts)
			}
			if a.canUnwind(s) {
				p.array.reach(unwinding, *facts)
			}
		}
	}
	(&ir.Flow{Step: step, Branch: a.branchArrays}).Forward(fn.Body, ir.Set{})
}

func (a *splitArray) reach(exit ir.Exit, facts ir.Set) {
	a.backward[exit] = a.backward[exit] || facts.Has(a.lacking()) || facts.Has(a.inactive())
}

func (ps paths) stepArrays(s *ir.Stmt, facts *ir.Set) {
	lack := func(p *path) { facts.Put(p.array.lacking(), true) }
	reset := func(p *path) {
		facts.Put(p.array.lacking(), false)
		facts.Put(p.array.inactive(), false)
	}
	s.Exprs(func(e *ir.Expr) {
		e.Walk(func(e *ir.Expr) {
			if e.Op == ir.OpMove {
				ps.eachArrayTouching(e.Args[0], lack)
			}
		})
	})
	switch p := ps.find(s.Place); {
	case s.Kind == ir.Drop:
		p.eachArray(func(p *path) { p.array.reach(s.Exit, *facts) })
		p.eachArray(reset)
	case s.Kind == ir.Dead:
		p.eachArray(lack)
	case fills(s):
		p.eachArray(reset)
	}
}

func (ps paths) branchArrays(s *ir.Stmt, list *[]*ir.Stmt, facts *ir.Set) {
	if s.Kind == ir.If {
		*facts = ps.afterTest(s.Value, list == &s.Body, *facts)
	} else {
		ps.deactivate(s.Value, facts, skippedBy(s, list))
	}
}

// afterTest returns the facts about arrays once a condition has had an outcome, by any route through it.
func (ps paths) afterTest(cond *ir.Expr, holds bool, facts ir.Set) ir.Set {
	switch {
	case cond.Op == ir.OpIs:
		ps.deactivate(cond.Args[0], &facts, func(variant int) bool { return (variant == cond.Variant) != holds })
	case cond.Op == ir.OpUnary:
		return ps.afterTest(cond.Args[0], !holds, facts)
	case cond.IsLazy():
		goesOn := cond.Operator == scalar.And
		after := ps.afterTest(cond.Args[1], holds, ps.afterTest(cond.Args[0], goesOn, facts))
		if holds != goesOn {
			after.Merge(ps.afterTest(cond.Args[0], holds, facts))
		}
		return after
	}
	return facts
}

func (ps paths) deactivate(enum *ir.Expr, facts *ir.Set, impossible func(variant int) bool) {
	if p := ps.find(enum); p != nil {
		for _, field := range p.children {
			field.eachArray(func(p *path) { facts.Put(p.array.inactive(), impossible(field.place.Variant)) })
		}
	}
}

// canUnwind reports whether rustc, which does not look into what is called, has cleanup code for s.
func (a *analysis) canUnwind(s *ir.Stmt) bool {
	if s.Kind == ir.Drop {
		return a.dropsSomething(s)
	}
	isFor := s.Kind == ir.Loop && len(s.Else) > 0
	unwinds := isFor || s.Kind == ir.Poll
	s.Exprs(func(e *ir.Expr) { unwinds = unwinds || e.Has(unwindsInRust) })
	return unwinds
}

func unwindsInRust(e *ir.Expr) bool {
	switch e.Op {
	case ir.OpCall:
		return !e.Func.Constant
	case ir.OpIndex:
		return e.Span.File != nil // a pattern checks no bounds
	case ir.OpConstruct:
		return e.Type.Kind == ir.Pointer || e.Type.Kind == ir.Future && e.Type.Source.Func != nil // `vec!`, or a call of an async fn
	case ir.OpBinary:
		return (e.Operator == scalar.Div || e.Operator == scalar.Rem) && e.Type.Scalar.IsInt()
	default:
		return e.IsCall() && e.Op != ir.OpFill
	}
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
