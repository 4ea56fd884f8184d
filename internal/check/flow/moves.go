package flow

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/intset"
	"github.com/asyncc/asyncc/internal/base/source"
)

// The state at a point of a graph is the set of facts that hold on some path to it. There are two kinds of fact. One says that a
// place is uninitialised, because it was moved or never assigned. The other says that an immutable variable has been assigned.
// Facts are numbered in preorder, so the facts about a place and its parts form a range.

// placeFacts says which facts are about a place. Most places need none.
type placeFacts struct {
	tracked    bool // fact number start says that the place is uninitialised
	start, end int  // the range of facts about the place and its parts

	assignedOnce bool // fact number end says that this immutable variable has been assigned
	firstValue   *use // what first gives the variable a value
}

// A checker checks the uses in one graph.
type checker struct {
	*graph
	env   Env
	diags *diag.List

	subjects []*place      // what each fact is about
	refused  map[*use]bool // moves that are errors, and so leave their place as it is

	blamed        blame
	refusedAt     map[source.Span]bool
	mutableBorrow map[*place]*repeatedBorrow
}

func checkUses(g *graph, env Env, diags *diag.List) {
	c := &checker{
		graph: g, env: env, diags: diags,
		refused:       map[*use]bool{},
		refusedAt:     map[source.Span]bool{},
		mutableBorrow: map[*place]*repeatedBorrow{},
	}
	for _, b := range g.blocks {
		if b.reachable {
			for _, u := range b.uses {
				c.markTracked(u)
			}
		}
	}
	for _, root := range g.roots {
		c.number(root)
	}
	for i, state := range c.solve() {
		if b := g.blocks[i]; b.reachable {
			for at, u := range b.uses {
				c.checkUse(position{b, at}, state)
				state = c.after(u, state)
			}
		}
	}
	c.reportBlame()
}

// markTracked marks the places that need facts because of a use.
func (c *checker) markTracked(u *use) {
	p := u.place
	switch u.kind {
	case useDeclare:
		p.facts.tracked = true
	case useMove:
		if c.checkMoveOut(u) {
			p.facts.tracked = true
		} else {
			c.refused[u] = true
		}
	case useBind, useAssign, useUpdate:
		if p.facts.firstValue == nil {
			p.facts.firstValue = u
		}
		if u.kind != useBind && p.local != nil && !p.local.Mutable && !p.outer {
			p.facts.assignedOnce = true
		}
	default:
	}
}

func (c *checker) number(p *place) {
	p.facts.start = len(c.subjects)
	if p.facts.tracked {
		c.subjects = append(c.subjects, p)
	}
	for _, child := range p.children {
		c.number(child)
	}
	p.facts.end = len(c.subjects)
	if p.facts.assignedOnce {
		c.subjects = append(c.subjects, p)
	}
}

// solve returns the state at the start of each block. Each pass carries facts around one more level of loops.
func (c *checker) solve() []intset.Set {
	entry, exit := make([]intset.Set, len(c.blocks)), make([]intset.Set, len(c.blocks))
	for settled := false; !settled; {
		for i, b := range c.blocks {
			entry[i] = intset.Set{}
			for _, pred := range b.preds {
				entry[i].Merge(exit[pred.index])
			}
			exit[i] = entry[i]
			for _, u := range b.uses {
				exit[i] = c.after(u, exit[i])
			}
		}
		settled = true
		for i, b := range c.blocks {
			for _, pred := range b.preds {
				if pred.index >= i && entry[i].Merge(exit[pred.index]) {
					settled = false
				}
			}
		}
	}
	return entry
}

// after returns the state that a use leaves behind.
func (c *checker) after(u *use, state intset.Set) intset.Set {
	facts := u.place.facts
	switch u.kind {
	case useDeclare, useMove:
		if facts.tracked && !c.refused[u] {
			state.Put(facts.start, true)
		}
		if u.kind == useDeclare && facts.assignedOnce {
			state.Put(facts.end, false)
		}
	case useBind, useAssign, useUpdate:
		for fact := range state.Between(facts.start, facts.end) {
			state.Put(fact, false)
		}
		if facts.assignedOnce {
			state.Put(facts.end, true)
		}
	default:
	}
	return state
}

func (c *checker) checkUse(at position, state intset.Set) {
	u := at.use()
	if u.kind == useDeclare || u.kind == useBind || u.kind == useMention || u.kind == useInspect || u.kind == useMatch && u.closure == nil {
		return
	}
	if uninit := c.findUninit(u, state); uninit != nil && !c.recordUninit(at, uninit) {
		return // what was never initialised is not also immutable
	}
	if u.kind != useAssign && u.kind != useUpdate && u.kind != useBorrowMut {
		return
	}
	if facts := u.place.facts; u.kind == useBorrowMut || !facts.assignedOnce {
		c.checkMutation(u)
	} else if state.Has(facts.end) {
		c.reportSecondAssignment(u)
	}
}

// findUninit returns a place that u needs and that may be uninitialised, or nil.
func (c *checker) findUninit(u *use, state intset.Set) *place {
	p := u.place.before((*place).isIndexed) // any element may be meant
	if p == u.place && u.kind == useAssign {
		return c.uninitAround(p.parent, state)
	}
	// A closure that captures only parts of a place does not need the other parts to be initialised.
	if uninit := c.uninitAround(p, state); uninit != nil || u.kind == useMatch && p.root.outer {
		return uninit
	}
	return c.uninitWithin(p, state)
}

// uninitAround looks for an uninitialised place among p, the places that contain it, and the array subslices that overlap them.
func (c *checker) uninitAround(p *place, state intset.Set) *place {
	for ; p != nil; p = p.parent {
		if p.facts.tracked && state.Has(p.facts.start) {
			return p
		}
		if !p.reachedBy(stepElements) || c.uninitWithin(p.parent, state) == nil {
			continue
		}
		for _, other := range p.parent.children {
			if other != p && max(other.step.index, p.step.index) < min(other.step.end, p.step.end) {
				if uninit := c.uninitWithin(other, state); uninit != nil {
					return uninit
				}
			}
		}
	}
	return nil
}

func (c *checker) uninitWithin(p *place, state intset.Set) *place {
	for fact := range state.Between(p.facts.start, p.facts.end) {
		return c.subjects[fact]
	}
	return nil
}
