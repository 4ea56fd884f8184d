// Package drops decides which of the drops that lowering wrote really happen.
//
// Each owner is split into the parts that are moved separately, and a forward analysis finds at
// every point which parts may hold a value and which may not. A drop of a part that cannot is
// removed, and one of a part that must becomes a call. In between, the part gets a flag. So does a
// part that is held across a call that may panic, because the one deferred function that cleans up
// after a panic cannot know where it came from. The same facts say what cancelling at an await drops.
//
// When a destructor panics, the flags see to the other owners. The rest of the same value, and the store of an assignment,
// must come first, so they follow in a Finally. glue.go does the same for the drop glue of each type.
//
// Whether a future has drop code depends on what its own states hold, so that is settled first.
package drops

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// Elaborate replaces every Drop, Own, OpMove and OpNeedsDrop. It sets Unwind, each await's Owns,
// and the Drop of the types that turn out to have no destructors to nil.
func Elaborate(p *ir.Program, boolean *ir.Type) {
	needed := typesWithDestructors(p)
	for _, t := range p.Types {
		if !needed[t] {
			t.Drop = nil
		}
	}
	for _, fn := range p.Funcs {
		e := elaborator{analysis: analyse(fn), boolean: boolean}
		e.function(fn)
	}
}

func typesWithDestructors(p *ir.Program) map[*ir.Type]bool {
	owners := map[*ir.Type][]*ir.Type{}
	var work []*ir.Type
	for _, t := range p.Types {
		for _, part := range ownedBy(t) {
			owners[part] = append(owners[part], t)
		}
		if t.Destructor {
			work = append(work, t)
		}
	}
	needed := map[*ir.Type]bool{}
	for ; len(work) > 0; work = work[1:] {
		if t := work[0]; !needed[t] {
			needed[t], work = true, append(work, owners[t]...)
		}
	}
	return needed
}

// ownedBy returns the types of the values that may be dropped with one of type t.
func ownedBy(t *ir.Type) []*ir.Type {
	if t.Kind != ir.Future {
		return t.Owns
	}
	var held []*ir.Type
	for _, param := range t.Func.Params {
		held = append(held, param.Type)
	}
	a := analyse(t.Func)
	var parts ir.Set
	for s, facts := range a.before {
		if s.Kind == ir.Suspend {
			parts.Merge(facts)
		}
	}
	for part := range a.held(parts) {
		held = append(held, part.place.Type)
	}
	return held
}

type elaborator struct {
	*analysis
	boolean *ir.Type
	safe    ir.Set // that each part holds a value, for those that no panic has been found to drop
}

func (e *elaborator) function(fn *ir.Func) {
	for _, part := range e.leaves {
		e.safe.Put(part.full(), true)
	}
	e.orderArrays(fn)
	ir.Walk(fn.Body, e.assignFlags)
	var body []*ir.Stmt
	for _, param := range fn.Params {
		body = e.setFlags(body, e.find(ir.Use(param)), true)
	}
	fn.Body = slices.Concat(body, e.list(fn.Body))
	for _, owner := range fn.Owners {
		for _, part := range e.paths[owner].partsOn(unwinding) {
			if part.unwinds {
				fn.Unwind = append(fn.Unwind, e.owned(part, true))
			}
		}
	}
}

// assignFlags gives a flag to each part that s has to ask about.
func (e *elaborator) assignFlags(s *ir.Stmt) {
	facts := e.before[s]
	switch s.Kind {
	case ir.Drop:
		for _, part := range e.find(s.Place).parts() {
			if part.isUncertain(facts) {
				e.needFlag(part).uncertain = true
			}
		}
	case ir.Suspend:
		for part := range e.held(facts) {
			if part.isUncertain(facts) {
				e.needFlag(part).uncertain = true
			}
		}
	default:
	}
	if during, mayPanic := e.during[s]; mayPanic {
		for part := range e.held(during.Within(e.safe)) {
			// A machine that panics cleans up after itself.
			if s.Kind != ir.Poll || s.Value.Op != ir.OpAddr || s.Value.Args[0].Local != part.root {
				e.needFlag(part).unwinds = true
				e.safe.Put(part.full(), false)
			}
		}
	}
}

func (e *elaborator) needFlag(part *path) *path {
	if part.flag == nil {
		part.flag = &ir.Local{Name: "owns_" + part.name, Span: part.root.Span, Type: e.boolean, Role: ir.Flag}
	}
	return part
}

func (e *elaborator) list(in []*ir.Stmt) []*ir.Stmt {
	var out []*ir.Stmt
	for i := 0; i < len(in); i++ {
		switch s := in[i]; {
		case e.stores[s] != nil:
			out = append(out, e.assignment(s, e.stores[s])...)
			i++
		case s.Kind == ir.Drop:
			out = append(out, ir.DropAll(e.drop(s), false)...)
		case s.Kind == ir.Own:
			out = e.setFlags(out, e.find(s.Place), true)
		default:
			out = e.statement(out, s)
		}
	}
	return out
}

// statement appends s, and what keeps the flags up to date with it.
func (e *elaborator) statement(out []*ir.Stmt, s *ir.Stmt) []*ir.Stmt {
	if s.Kind == ir.Suspend {
		s.Site.Owns = append(s.Site.Owns, e.cancelled(e.before[s])...)
	}
	var moved []*path
	e.events(s, func(p *path) {
		moved = append(moved, p)
		out = e.setFlags(out, p, false)
	}, func(p *path) { out = e.reviveFlags(out, p, e.before[s]) })
	s.Rewrite(e.settle)
	for _, inner := range s.Lists() {
		*inner = e.list(*inner)
	}
	out = append(out, s)
	if s.IsSimple() {
		for _, p := range moved {
			out = markDead(out, p)
		}
	}
	if fills(s) {
		out = e.setFlags(out, e.find(s.Place), true)
	}
	return out
}

// assignment drops the old value of a place and stores the new one, even if a destructor panics.
func (e *elaborator) assignment(drop, assign *ir.Stmt) []*ir.Stmt {
	drops, store := e.drop(drop), e.statement(nil, assign)
	p, t := e.find(drop.Place), drop.Place.Type
	switch {
	case !ir.MayPanic(drops...):
		return append(drops, store...)
	case p != nil && (p.isSplit || p.isUncertain(e.before[drop])) || t.Contains(func(t *ir.Type) bool { return t.Pinned }):
		return []*ir.Stmt{{Kind: ir.Finally, Span: drop.Span, Body: ir.DropAll(drops, true), Else: store}}
	}
	// Moving the old value aside costs less, and nothing can see the place meanwhile.
	old := ir.Use(&ir.Local{Name: "old", Span: drop.Span, Type: t, Role: ir.Temporary})
	aside := &ir.Stmt{Kind: ir.Assign, Span: drop.Span, Place: old, Value: drop.Place, Init: true}
	return slices.Concat([]*ir.Stmt{aside}, store, []*ir.Stmt{ir.DropCall(old, drop.Span)})
}

// cancelled returns what dropping the future at an await drops.
func (e *elaborator) cancelled(facts ir.Set) (owns []ir.Owned) {
	var root *ir.Local
	for leaf := range e.held(facts) {
		if leaf.root == root {
			continue
		}
		root = leaf.root
		for _, part := range e.paths[root].partsOn(cancelling) {
			if facts.Has(part.full()) {
				owns = append(owns, e.owned(part, part.isUncertain(facts)))
			}
		}
	}
	return owns
}

func (e *elaborator) settle(x *ir.Expr) *ir.Expr {
	switch x.Op {
	case ir.OpMove:
		return x.Args[0]
	case ir.OpNeedsDrop:
		return ir.Const(x.Type, scalar.Truth(x.Subject.Drop != nil))
	default:
		return x
	}
}

// markDead tells liveness that a local is empty, though a flagged drop further on mentions it.
func markDead(out []*ir.Stmt, p *path) []*ir.Stmt {
	if p != nil && p.place.Op == ir.OpLocal && slices.ContainsFunc(p.parts(), func(part *path) bool { return part.uncertain }) {
		return append(out, &ir.Stmt{Kind: ir.Dead, Place: p.place})
	}
	return out
}

func (e *elaborator) setFlags(out []*ir.Stmt, p *path, live bool) []*ir.Stmt {
	for _, part := range p.parts() {
		if part.flag != nil {
			out = append(out, &ir.Stmt{Kind: ir.Assign, Place: ir.Use(part.flag), Value: ir.Const(e.boolean, scalar.Truth(live))})
		}
	}
	return out
}

// reviveFlags accounts for a borrow of an enum, through which another variant may be stored.
func (e *elaborator) reviveFlags(out []*ir.Stmt, p *path, facts ir.Set) []*ir.Stmt {
	for _, part := range p.parts() {
		if len(part.variants) > 0 && !facts.Has(part.full()) {
			out = e.setFlags(out, part, true)
		}
	}
	return out
}

// drop returns the drops of the parts that a Drop may find.
func (e *elaborator) drop(s *ir.Stmt) (out []*ir.Stmt) {
	whole := e.find(s.Place)
	if whole == nil {
		if s.Place.Type.Drop != nil {
			out = append(out, ir.DropCall(s.Place, s.Span))
		}
		return out
	}
	facts := e.before[s]
	for _, part := range whole.partsOn(s.Exit) {
		switch {
		case facts.Has(part.full()):
			drop := append(e.setFlags(nil, part, false), e.dropPart(part))
			if part.isUncertain(facts) {
				drop = []*ir.Stmt{{Kind: ir.If, Value: ir.Use(part.flag), Body: drop}}
			}
			out = append(out, drop...)
		case len(part.variants) > 0:
			out = e.setFlags(out, part, false) // the field of another variant, which was never moved
		}
	}
	return markDead(out, whole)
}

func (e *elaborator) owned(part *path, maybe bool) ir.Owned {
	return ir.Owned{Local: part.root, Place: part.place, Drop: e.dropPart(part), Flag: part.flag, Maybe: maybe}
}

// dropPart drops a part, if the enums that it lies in are the right variants.
func (e *elaborator) dropPart(part *path) *ir.Stmt {
	drop := ir.DropCall(part.place, part.root.Span)
	for _, field := range slices.Backward(part.variants) {
		is := &ir.Expr{Op: ir.OpIs, Type: e.boolean, Args: field.Args, Variant: field.Variant}
		drop = &ir.Stmt{Kind: ir.If, Value: is, Body: []*ir.Stmt{drop}}
	}
	return drop
}
