package analysis

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Reads reports whether s itself mentions a local that passes the test, other than by assigning it.
func (s *Step) Reads(test func(*ir.Local) bool) (found bool) {
	s.Uses(func(l *ir.Local) { found = found || test(l) })
	return found
}

// Lent returns the locals that a step's call, or the future that it polls, borrows mutably.
func (s *Step) Lent() (locals []*ir.Local) {
	if s.Future != nil {
		if s = s.In.Origin(s.Future); s == nil {
			return nil
		}
	}
	if !s.IsEvaluation() || s.Call() == nil && s.Value.Type.Kind != ir.Future || s.Dropped() != nil {
		return nil
	}
	for _, arg := range s.Value.Args {
		if arg.Type.Source.Kind == types.KindRefMut {
			if l := s.In.Base(arg); l != nil {
				locals = append(locals, l)
			}
		}
	}
	return locals
}

// Changed returns the locals that a step changes other than by assigning them whole.
func (s *Step) Changed() []*ir.Local {
	if s.IsStore() && s.Target() == nil {
		if l := s.In.Base(s.Place); l != nil {
			return append(s.Lent(), l)
		}
	}
	return s.Lent()
}

// Base returns the local that a place or a reference leads into, looking through temporary references.
func (b *Body) Base(e *ir.Expr) *ir.Local {
	for {
		for e.Op != ir.OpLocal && len(e.Args) > 0 {
			e = e.Args[0]
		}
		l := e.Local
		if l == nil || l.Role == ir.Variable || l.Type.Kind != ir.Pointer || len(b.defs[l]) != 1 || b.defs[l][0].Kind != ir.Assign {
			return l
		}
		e = b.defs[l][0].Value
	}
}

// Origin returns the step that computed a local's only value, looking through moves, or nil.
func (b *Body) Origin(l *ir.Local) *Step {
	for len(b.defs[l]) == 1 {
		def := b.defs[l][0]
		if def.Kind != ir.Assign || def.Value.Op != ir.OpLocal {
			return def
		}
		l = def.Value.Local
	}
	return nil
}

// Sources returns the steps that compute what s reads, directly or not, among those that pass the test. It includes s.
func (s *Step) Sources(within func(*Step) bool) []*Step {
	steps, seen := []*Step{s}, map[*ir.Local]bool{}
	for i := 0; i < len(steps); i++ {
		steps[i].Uses(func(l *ir.Local) {
			if !seen[l] {
				seen[l] = true
				for _, def := range s.In.defs[l] {
					if within(def) {
						steps = append(steps, def)
					}
				}
			}
		})
	}
	return steps
}

// Anywhere is the predicate that accepts every step.
func Anywhere(*Step) bool { return true }

// Operands returns the objects that a step's expression reads or borrows.
func (s *Step) Operands() (objects []*Value) {
	var visit func(e *ir.Expr)
	visit = func(e *ir.Expr) {
		if e.IsPlace() {
			objects = append(objects, s.Object(e))
			return
		}
		for _, arg := range e.Args {
			visit(arg)
		}
	}
	if s.Value != nil {
		visit(s.Value)
	}
	return objects
}

// Derived returns the locals whose values may depend on that of a local.
func (b *Body) Derived(from *ir.Local) map[*ir.Local]bool {
	derived := map[*ir.Local]bool{from: true}
	for work := []*ir.Local{from}; len(work) > 0; work = work[1:] {
		for _, use := range b.uses[work[0]] {
			if l := use.Target(); l != nil && !derived[l] {
				derived[l], work = true, append(work, l)
			}
		}
	}
	return derived
}

// liveness has the locals that are live on entering each await, and after each call that drives a future.
type liveness struct {
	locals []*ir.Local
	at     map[*Step]ir.Set
}

func (b *Body) findLiveness(countDrops bool) liveness {
	numbering, at := ir.NumberLocals(nil, b.Func.Plain, func(*ir.Local) bool { return true }), map[*Step]ir.Set{}
	reads := func(stmt *ir.Stmt, read func(*ir.Local)) {
		if countDrops || b.stmts[stmt].Dropped() == nil {
			stmt.Uses(read)
		}
	}
	numbering.Liveness(b.Func.Plain, reads, func(stmt *ir.Stmt, _, after ir.Set) {
		if s := b.stmts[stmt]; s.Kind == ir.Await || countDrops && s.Does(types.Drives) {
			s.Defines(func(l *ir.Local) { numbering.Put(&after, l, false) })
			at[s] = after
		}
	})
	return liveness{numbering.Locals, at}
}

func (l liveness) list(s *Step) (locals []*ir.Local) {
	for i := range l.at[s].All() {
		locals = append(locals, l.locals[i])
	}
	slices.SortStableFunc(locals, func(x, y *ir.Local) int { return x.Span.Start - y.Span.Start })
	return locals
}

// Needed returns the locals that are used at or after an await, other than by being dropped.
func (s *Step) Needed() []*ir.Local {
	return s.In.needed.Get(func() liveness { return s.In.findLiveness(false) }).list(s)
}

// Held returns the locals that are used or dropped after a step that drives a future.
func (s *Step) Held() []*ir.Local {
	return s.In.owned.Get(func() liveness { return s.In.findLiveness(true) }).list(s)
}
