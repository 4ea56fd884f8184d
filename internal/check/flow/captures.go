package flow

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Captures fills closure.Captures and its body's Matched, and returns the least access that a call needs. The closures inside
// it must have their captures already. It neither reads nor sets closure.Calls.
//
// Variables come in the order of their first use, and the parts of one variable in the order
// of its fields. That is rustc's order, and so the order in which the captures are dropped.
func Captures(closure *typed.Closure, env Env) typed.Access {
	calls := typed.Shared
	needs := map[*place]typed.Access{}
	firstUse := map[*place]source.Span{}
	var variables []*place
	closure.Body.Matched = nil
	for _, b := range build(closure.Body, typed.Owned, env).blocks {
		for _, u := range b.uses {
			root := u.place.root
			if !root.outer {
				continue
			}
			if u.kind == useMatch {
				closure.Body.Matched = append(closure.Body.Matched, u.place.before(isOpaque).asExpr(u.span))
				continue
			}
			if _, seen := firstUse[root]; !seen {
				firstUse[root] = u.span
				variables = append(variables, root)
			}
			if u.kind == useMention {
				continue
			}
			by := neededAccess(u)
			calls = max(calls, by)
			if closure.Move {
				by = typed.Owned
			}
			p := capturable(u.place, by, env)
			needs[p] = max(needs[p], by)
		}
	}
	closure.Captures = nil
	for _, v := range variables {
		for _, p := range outermost(v, needs) {
			closure.Captures = append(closure.Captures, typed.Capture{Place: p.asExpr(firstUse[v]), By: strongest(p, needs)})
		}
	}
	return calls
}

func neededAccess(u *use) typed.Access {
	if u.place.before((*place).isBehindRaw) != u.place {
		return typed.Shared // the pointer is only read
	}
	switch u.kind {
	case useMove:
		return typed.Owned
	case useBorrowMut, useAssign, useUpdate:
		return typed.Mutable
	default:
		return typed.Shared
	}
}

// isOpaque reports whether a closure that uses p has to capture p's parent instead.
func isOpaque(p *place) bool {
	return p.isIndexed() || p.reachedBy(stepElements) || p.isBehindRaw() || hasDiscriminant(p.parent.typ)
}

// capturable returns the place around p that a closure takes in order to use p.
func capturable(p *place, by typed.Access, env Env) *place {
	p = p.before(isOpaque)
	if by == typed.Owned {
		p = p.before((*place).isDeref)
		if env.IsCopy(p.typ) {
			return p
		}
		return p.before(func(q *place) bool { return hasDestructor(q.parent.typ, env) })
	}
	// Behind a shared reference, one pointer serves for all the fields.
	last := p
	for last.parent != nil && !last.isDeref() {
		last = last.parent
	}
	if last.isBehind(types.KindRef) {
		return last
	}
	return p
}

// outermost returns the needed places within p that lie in no other needed place, in the order of their fields.
func outermost(p *place, needs map[*place]typed.Access) []*place {
	if _, needed := needs[p]; needed {
		return []*place{p}
	}
	slices.SortFunc(p.children, func(a, b *place) int { return cmp.Compare(a.step.index, b.step.index) })
	var found []*place
	for _, child := range p.children {
		found = append(found, outermost(child, needs)...)
	}
	return found
}

func strongest(p *place, needs map[*place]typed.Access) typed.Access {
	by := needs[p]
	for _, child := range p.children {
		by = max(by, strongest(child, needs))
	}
	return by
}

// asExpr returns the expression for a variable under fields and derefs.
func (p *place) asExpr(span source.Span) typed.Expr {
	node := typed.Node{Span: span, Type: p.typ}
	switch {
	case p.parent == nil:
		return &typed.Var{Node: node, Local: p.local}
	case p.isDeref():
		return &typed.Deref{Node: node, Pointer: p.parent.asExpr(span)}
	}
	return &typed.Field{Node: node, Base: p.parent.asExpr(span), Index: p.step.index}
}
