package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// maxNodes stops a statement from growing past what can be read, and keeps this pass linear.
const maxNodes = 150

// maxHops bounds how many unrelated statements a temporary is moved past.
const maxHops = 8

// absorb moves the definitions of the temporaries that st alone uses from the end of out into st.
func (s *simplifier) absorb(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	if st.Kind == ir.Loop || st.Value == nil {
		return out
	}
	for i := len(out) - 1; i >= 0 && len(out)-i <= maxHops && out[i].IsSimple() && out[i].Kind != ir.Poll; i-- {
		def := out[i]
		if def.Kind != ir.Assign || def.Place.Op != ir.OpLocal {
			continue
		}
		l := def.Place.Local
		u := s.of(l)
		if l.Role != ir.Temporary || !u.isConstant() || !def.Init {
			continue
		}
		fits := u.uses == 1 && s.fits(def.Value, l, st) || u.uses > 1 && isRereadable(def.Value, l, u.uses, st)
		if fits && !slices.ContainsFunc(out[i+1:], func(over *ir.Stmt) bool { return s.blocks(over, def.Value) }) {
			st.Rewrite(func(e *ir.Expr) *ir.Expr {
				if e.Op == ir.OpLocal && e.Local == l {
					return def.Value
				}
				return e
			})
			def.Value.Walk(func(e *ir.Expr) {
				if e.Op == ir.OpLocal {
					s.of(e.Local).uses += u.uses - 1
				}
			})
			transferName(l, def.Value)
			out = slices.Delete(out, i, i+1)
			i = len(out)
		}
	}
	return out
}

// isRereadable reports whether st has all the uses of l, and could read the simple place v for each instead,
// as `v[check(i, len(v))]` does.
func isRereadable(v *ir.Expr, l *ir.Local, uses int, st *ir.Stmt) bool {
	if v.Has(func(e *ir.Expr) bool { return !e.IsPlace() || e.Op == ir.OpIndex }) {
		return false
	}
	writes := false
	st.Exprs(func(e *ir.Expr) {
		e.Walk(func(e *ir.Expr) {
			if e.Local == l {
				uses--
			}
			writes = writes || e.CallEffects()&ir.Writes != 0
		})
	})
	return uses == 0 && !writes
}

// blocks reports whether v must be evaluated before the statement over.
func (s *simplifier) blocks(over *ir.Stmt, v *ir.Expr) bool {
	effects := over.Effects()
	over.Exprs(func(e *ir.Expr) { effects |= s.effects(e) })
	if over.Place != nil {
		root := over.Place.Root()
		if root != nil && (root.Role == ir.Flag && s.effects(v)&ir.Panics != 0 || mentions(v, root)) {
			return true
		}
		if u := s.of(root); u.borrowed || u.fixed && (root == nil || root.Role != ir.Flag) {
			effects |= ir.Writes
		}
	}
	return effects.Conflicts(s.effects(v))
}

// effects returns all that evaluating e may do.
func (s *simplifier) effects(e *ir.Expr) ir.Effects {
	effects := s.reads(e)
	e.Walk(func(e *ir.Expr) {
		if e.IsCall() {
			effects |= e.CallEffects()
			for _, arg := range e.Args {
				effects |= s.reads(arg)
			}
		}
	})
	return effects
}

// reads returns Reads if e, outside its calls, reads memory that a call could change.
// Go makes such reads in no set order.
func (s *simplifier) reads(e *ir.Expr) ir.Effects {
	operands := e.Args
	switch {
	case e.IsCall():
		return 0
	case e.Op == ir.OpAddr:
		operands = locators(e.Args[0])
	case e.Op == ir.OpDeref || e.Op == ir.OpGlobal || e.Op == ir.OpLocal && s.of(e.Local).borrowed:
		return ir.Reads
	}
	var effects ir.Effects
	for _, operand := range operands {
		effects |= s.reads(operand)
	}
	return effects
}

// locators returns the pointers and indexes that are evaluated to find a place.
func locators(place *ir.Expr) []*ir.Expr {
	switch place.Op {
	case ir.OpLocal, ir.OpGlobal:
		return nil
	case ir.OpField:
		return locators(place.Args[0])
	case ir.OpIndex:
		return append(locators(place.Args[0]), place.Args[1])
	case ir.OpDeref:
		return place.Args
	default:
		return []*ir.Expr{place}
	}
}

// fits reports whether st uses l in a position where v could be evaluated instead.
func (s *simplifier) fits(v *ir.Expr, l *ir.Local, st *ir.Stmt) bool {
	var operands []*ir.Expr
	if st.Kind == ir.Update {
		operands = []*ir.Expr{st.Place}
	} else if st.Place != nil {
		operands = slices.Clone(locators(st.Place))
	}
	operands = append(operands, st.Value)
	nodes := 0
	for _, e := range append(slices.Clip(operands), v) {
		if e.Has(func(*ir.Expr) bool { nodes++; return nodes > maxNodes }) {
			return false
		}
	}
	// Empty values are not computed in Go, so no call may hide inside one.
	if v.Calls() && (v.Type.IsEmpty() || st.Place != nil && st.Place.Op != ir.OpLocal && st.Place.Type.IsEmpty()) {
		return false
	}
	return s.fitsAmong(v, l, operands)
}

func (s *simplifier) fitsAmong(v *ir.Expr, l *ir.Local, operands []*ir.Expr) bool {
	at := slices.IndexFunc(operands, func(e *ir.Expr) bool { return mentions(e, l) })
	if at < 0 {
		return false
	}
	effects, unordered := s.effects(v), s.reads(v)
	for i, other := range operands {
		if i < at && effects.Conflicts(s.effects(other)) ||
			i > at && (effects.Conflicts(s.reads(other)) || unordered.Conflicts(s.effects(other))) {
			return false
		}
	}
	switch e := operands[at]; {
	case e.Op == ir.OpLocal:
		return true
	case v.Calls() && (e.IsLazy() && !mentions(e.Args[0], l) || isErased(e)):
		return false
	case e.Op == ir.OpAddr:
		return s.fitsAmong(v, l, locators(e.Args[0]))
	default:
		return s.fitsAmong(v, l, e.Args)
	}
}

func mentions(e *ir.Expr, l *ir.Local) bool {
	return e.Has(func(e *ir.Expr) bool { return e.Local == l })
}

// isErased reports whether Go will not evaluate e, because it is an empty value or the address of one.
func isErased(e *ir.Expr) bool {
	return e.Type.IsEmpty() && !e.IsCall() || e.Op == ir.OpAddr && e.Args[0].Type.IsEmpty()
}
