package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// operands evaluates expressions from left to right.
func (b *builder) operands(list ...typed.Expr) []*ir.Expr { return b.operandsBefore(list, nil, nil) }

// operandsBefore evaluates expressions from left to right. If last is not nil, it then calls evaluate to find the place that
// last names.
func (b *builder) operandsBefore(list []typed.Expr, last typed.Expr, evaluate func()) []*ir.Expr {
	all := list
	if last != nil {
		all = append(slices.Clip(list), last)
	}
	lastBusy := len(all) - 1
	for lastBusy >= 0 && isInert(all[lastBusy]) {
		lastBusy--
	}
	operandOwner := b.innermost().operandOwner
	b.innermost().operandOwner = nil
	return b.sequence(len(all), func(i int) *ir.Expr {
		if i == len(list) {
			evaluate()
			return nil
		}
		v := b.value(list[i])
		if i >= lastBusy || !b.mayDrop(v.Type) {
			return v
		}
		// A later operand may panic, return or be cancelled, and then this one is dropped.
		if !isHeld(v) {
			v = b.hold(v, word(v.Type))
		}
		if operandOwner != nil {
			b.transferOwnership(v.Args[0].Local, operandOwner)
		}
		return v
	})
}

// isInert reports whether evaluating e runs no code.
func isInert(e typed.Expr) bool {
	switch e := e.(type) {
	case *typed.Var, *typed.Literal, *typed.FnItem, *typed.Closure:
		return true
	case *typed.Field:
		return isInert(e.Base)
	case *typed.Deref:
		return isInert(e.Pointer)
	case *typed.Borrow:
		return isInert(e.Place)
	}
	return false
}

func isHeld(v *ir.Expr) bool {
	return v.Op == ir.OpMove && v.Args[0].Op == ir.OpLocal && v.Args[0].Local.Role == ir.Temporary
}

// sequence evaluates n operands in order. This is the one place that decides whether an operand
// must be saved: it must if the statements of a later one could change it, as in `x + bump(&mut x)`.
func (b *builder) sequence(n int, operand func(i int) *ir.Expr) []*ir.Expr {
	values, ends := make([]*ir.Expr, n), make([]int, n)
	for i := range n {
		values[i] = operand(i)
		ends[i] = len(*b.list)
	}
	later := laterCode{changed: map[*ir.Local]bool{}, lent: b.lent, params: b.fn.Params}
	for i := n - 2; i >= 0; i-- {
		ir.Walk((*b.list)[ends[i]:ends[i+1]], later.add)
		if v := values[i]; later.any && !b.mayDrop(v.Type) && (later.changes(v) || later.awaits && isComputed(v)) {
			saved := b.temp("operand", v.Type, source.Span{})
			*b.list = slices.Insert(*b.list, ends[i], &ir.Stmt{Kind: ir.Assign, Span: b.at, Place: ir.Use(saved), Value: v, Init: true})
			values[i] = ir.Use(saved)
		}
	}
	return values
}

// isComputed reports whether v may be smaller than the variables it reads, and so cheaper to keep across an await.
func isComputed(v *ir.Expr) bool {
	return v.Op == ir.OpBinary || v.Op == ir.OpField || v.Op == ir.OpIndex || v.Op == ir.OpDeref
}

// laterCode is what the statements between an operand and its use do.
type laterCode struct {
	any, awaits   bool
	changed, lent map[*ir.Local]bool
	params        []*ir.Local
}

func (c *laterCode) add(s *ir.Stmt) {
	c.any, c.awaits = true, c.awaits || s.Kind == ir.Await
	if s.Place != nil {
		c.changed[s.Place.Root()] = true
	}
	s.Exprs(func(e *ir.Expr) {
		e.Walk(func(e *ir.Expr) {
			if e.Op == ir.OpMove {
				c.changed[e.Args[0].Root()] = true
			}
		})
	})
}

// changes reports whether the value of e may be different afterwards.
func (c *laterCode) changes(e *ir.Expr) bool {
	switch e.Op {
	case ir.OpAddr:
		return c.moves(e.Args[0])
	case ir.OpLocal:
		return c.changed[e.Local] || c.lent[e.Local]
	case ir.OpDeref:
		// What a `&` parameter points to cannot change during the call. Other shared borrows end at their last use, so their
		// target can: in `(v[0], v.pop())`, v changes after the borrow for `v[0]` ends.
		pointer := e.Args[0]
		frozen := pointer.Type.Source.Kind == types.KindRef && pointer.Op == ir.OpLocal && slices.Contains(c.params, pointer.Local)
		return !frozen || c.changes(pointer)
	default:
		return slices.ContainsFunc(e.Args, c.changes)
	}
}

// moves reports whether the address of a place may be different afterwards.
func (c *laterCode) moves(place *ir.Expr) bool {
	switch place.Op {
	case ir.OpField:
		return c.moves(place.Args[0])
	case ir.OpIndex:
		return c.moves(place.Args[0]) || c.changes(place.Args[1])
	case ir.OpDeref:
		return c.changes(place.Args[0])
	default:
		return false
	}
}
