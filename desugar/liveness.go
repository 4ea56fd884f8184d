package desugar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// analyse finds the states of a machine, what they hold, and its blocks. None of it depends on sizes.
func analyse(fn *ir.Func, g *graph) *build {
	b := &build{
		Machine: &machine.Machine{Func: fn, Homes: map[*ir.Local]machine.Home{}},
		index:   map[*ir.Local]int{}, states: map[*ir.AwaitSite]*machine.State{}, assigned: map[*ir.Stmt]ir.Set{},
	}
	b.makeStates()
	b.numberLocals()
	b.findLoans(g)
	b.findAssigned()
	b.findOutlived()
	b.renewBoxes()
	b.findFields()
	b.cut()
	return b
}

// isTracked reports whether liveness applies to a local. A flag is stored only where an await asks for it.
func (b *build) isTracked(l *ir.Local) bool { return l.Role != ir.Flag && l != b.Func.Context }

func (b *build) numberLocals() {
	add := func(l *ir.Local) {
		if _, known := b.index[l]; !known && b.isTracked(l) {
			b.index[l], b.locals = len(b.locals), append(b.locals, l)
		}
	}
	for _, param := range b.Func.Params {
		add(param)
	}
	ir.Walk(b.Func.Body, func(s *ir.Stmt) {
		s.Defines(add)
		s.Uses(add)
	})
}

func (b *build) findLoans(g *graph) {
	b.loans = make([][]int, len(b.locals))
	for i, l := range b.locals {
		if l.Type.IsEmpty() {
			continue
		}
		for holder := range g.holders(l) {
			if holder.sink != noSink {
				b.escapes.Put(i, true)
			} else if h, tracked := b.index[holder.local]; tracked {
				b.loans[h] = append(b.loans[h], i)
			}
		}
	}
}

// findAssigned finds where each local may have a value. Without this, one that gets its value on
// only some paths would seem to be live all the way up the others.
func (b *build) findAssigned() {
	var entry ir.Set
	for _, param := range b.Func.Params {
		entry.Put(b.index[param], true)
	}
	(&ir.Flow{Step: func(s *ir.Stmt, assigned *ir.Set) {
		if s.Kind == ir.Dead {
			b.put(assigned, s.Place.Local, false)
		}
		s.Defines(func(l *ir.Local) { b.put(assigned, l, true) })
		if s.Kind == ir.Suspend || s.Kind == ir.Poll || s.Kind == ir.Assign && s.Place.Op == ir.OpLocal {
			b.assigned[s] = *assigned
		}
	}}).Forward(b.Func.Body, entry)
}

func (b *build) put(set *ir.Set, l *ir.Local, in bool) {
	if i, tracked := b.index[l]; tracked {
		set.Put(i, in)
	}
}

// liveness calls visit with the locals that are live after each definition, and at each Suspend.
// It may do so more than once, with growing sets. It returns those live at the start.
func (b *build) liveness(visit func(s *ir.Stmt, live ir.Set)) ir.Set {
	return (&ir.Flow{Step: func(s *ir.Stmt, live *ir.Set) {
		if s.Kind == ir.Suspend {
			for _, owned := range s.Site.Owns {
				b.put(live, owned.Local, true)
			}
		}
		if assigned, wanted := b.assigned[s]; wanted {
			visit(s, live.Within(assigned))
		}
		if s.Kind == ir.Dead {
			b.put(live, s.Place.Local, false)
		}
		// Assigning to a boxed variable goes through its pointer.
		s.Defines(func(l *ir.Local) { b.put(live, l, !s.Init && b.escapes.Has(b.index[l])) })
		s.Uses(func(l *ir.Local) { b.put(live, l, true) })
	}}).Backward(b.Func.Body)
}

// eachLoan visits the locals that live ones point to, unless those are boxed and so need no slot.
func (b *build) eachLoan(live ir.Set, visit func(holder, lent int)) {
	for holder := range live.All() {
		for _, lent := range b.loans[holder] {
			if !b.escapes.Has(lent) {
				visit(holder, lent)
			}
		}
	}
}

// findOutlived finds the variables whose `let` can run again while a reference to the last one is live.
func (b *build) findOutlived() {
	holders := map[int][]int{}
	for holder, loans := range b.loans {
		for _, lent := range loans {
			holders[lent] = append(holders[lent], holder)
		}
	}
	if len(holders) == 0 {
		return
	}
	var outlived ir.Set
	b.liveness(func(s *ir.Stmt, live ir.Set) {
		if !s.Init || s.Place == nil {
			return
		}
		defined := b.index[s.Place.Local]
		live.Put(defined, false)
		s.Uses(func(l *ir.Local) { b.put(&live, l, true) })
		if slices.ContainsFunc(holders[defined], live.Has) {
			outlived.Put(defined, true)
		}
	})
	b.escapes.Merge(outlived)
}

// renewBoxes gives a boxed variable that may have been moved a new box with each new value, since no state keeps the old one.
func (b *build) renewBoxes() {
	var emptied ir.Set
	ir.Walk(b.Func.Body, func(s *ir.Stmt) {
		if s.Kind == ir.Dead {
			b.put(&emptied, s.Place.Local, true)
		}
	})
	ir.Walk(b.Func.Body, func(s *ir.Stmt) {
		if s.Kind == ir.Assign && s.Place.Op == ir.OpLocal {
			i, tracked := b.index[s.Place.Local]
			s.Init = s.Init || tracked && emptied.Has(i) && b.escapes.Has(i)
		}
	})
}

func (b *build) findFields() {
	live := map[*machine.State]ir.Set{}
	live[b.Start()] = b.liveness(func(s *ir.Stmt, now ir.Set) {
		if s.Kind == ir.Suspend {
			live[b.states[s.Site]] = now
		}
	})
	var params ir.Set
	for _, param := range b.Func.Params {
		params.Put(b.index[param], live[b.Start()].Has(b.index[param]) || param.Type.Drop != nil)
	}
	live[b.Start()] = params
	uses := findUses(b.Func.Body)
	for _, state := range b.States {
		fields := map[*ir.Local]*machine.Field{}
		field := func(l *ir.Local) *machine.Field {
			if fields[l] == nil {
				fields[l] = &machine.Field{Local: l}
				state.Fields = append(state.Fields, fields[l])
			}
			return fields[l]
		}
		for i := range live[state].All() {
			field(b.locals[i]).UsedAt = uses.next(b.locals[i], state.Site)
		}
		for _, owned := range state.Drops {
			if field(owned.Local).Destructor = true; owned.Maybe {
				field(owned.Flag)
			}
		}
		if state.Site != nil {
			b.eachLoan(live[state], func(holder, lent int) {
				field(b.locals[lent]).BorrowedBy = b.locals[holder]
				b.lentAcross.Put(lent, true)
			})
		}
	}
}
