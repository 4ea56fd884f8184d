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
		body:    ir.Clone(fn.Body), states: map[*ir.AwaitSite]*machine.State{}, assigned: map[*ir.Stmt]ir.Set{},
	}
	b.makeStates()
	b.Numbering = ir.NumberLocals(fn.Params, b.body, b.isTracked)
	b.findLoans(g)
	b.findAssigned()
	b.findOutlivedByReference()
	b.renewBoxes()
	b.findFields()
	b.cut()
	return b
}

// isTracked reports whether liveness applies to a local. A flag is stored only where an await asks for it.
func (b *build) isTracked(l *ir.Local) bool { return l.Role != ir.Flag && l != b.Func.Context }

// findLoans finds the locals that each local may point to, and those whose address leaves the function.
func (b *build) findLoans(g *graph) {
	b.loans = map[*ir.Local][]int{}
	for i, l := range b.Locals {
		if l.Type.IsEmpty() {
			continue
		}
		for holder := range g.holders(l) {
			if holder.sink != noSink {
				b.escapes.Put(i, true)
			} else {
				b.loans[holder.local] = append(b.loans[holder.local], i)
			}
		}
	}
}

// findAssigned finds where each local may have a value. A local that is assigned on only some paths would otherwise seem to be
// live from the start of the function.
func (b *build) findAssigned() {
	var entry ir.Set
	for _, param := range b.Func.Params {
		b.Put(&entry, param, true)
	}
	(&ir.Flow{Step: func(s *ir.Stmt, assigned *ir.Set) {
		if s.Kind == ir.Dead {
			b.Put(assigned, s.Place.Local, false)
		}
		s.Defines(func(l *ir.Local) { b.Put(assigned, l, true) })
		if s.Kind == ir.Suspend || s.Kind == ir.Poll || s.Kind == ir.Assign && s.Place.Op == ir.OpLocal {
			b.assigned[s] = *assigned
		}
	}}).Forward(b.body, entry)
}

// liveness calls visit with the locals that are live after each definition, and at each Suspend.
// It may do so more than once, with growing sets. It returns those live at the start.
func (b *build) liveness(visit func(s *ir.Stmt, live ir.Set)) ir.Set {
	return b.Liveness(b.body, b.reads, func(s *ir.Stmt, before, after ir.Set) {
		if assigned, wanted := b.assigned[s]; wanted && s.Kind == ir.Suspend {
			visit(s, before.Within(assigned))
		} else if wanted {
			visit(s, after.Within(assigned))
		}
	})
}

// reads visits the locals whose storage a statement needs. Beside those that it uses, a Suspend needs what cancelling
// would drop, and an assignment to a boxed variable needs the pointer to the box.
func (b *build) reads(s *ir.Stmt, read func(*ir.Local)) {
	s.Uses(read)
	s.Defines(func(l *ir.Local) {
		if !s.Init && b.Has(b.escapes, l) {
			read(l)
		}
	})
	if s.Kind == ir.Suspend {
		for _, owned := range s.Site.Owns {
			read(owned.Local)
		}
	}
}

// eachLoan visits each live local with each local that it may point to. It skips boxed targets, which need no slot.
func (b *build) eachLoan(live ir.Set, visit func(holder, borrowed int)) {
	for holder := range live.All() {
		for _, borrowed := range b.loans[b.Locals[holder]] {
			if !b.escapes.Has(borrowed) {
				visit(holder, borrowed)
			}
		}
	}
}

// findOutlivedByReference boxes each variable whose `let` can run again while a reference to its previous value is live. That
// can happen in a loop, where reusing the slot would overwrite the reference's target.
func (b *build) findOutlivedByReference() {
	holders := map[*ir.Local][]int{}
	for holder, l := range b.Locals {
		for _, borrowed := range b.loans[l] {
			holders[b.Locals[borrowed]] = append(holders[b.Locals[borrowed]], holder)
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
		defined := s.Place.Local
		b.Put(&live, defined, false)
		s.Uses(func(l *ir.Local) { b.Put(&live, l, true) })
		if slices.ContainsFunc(holders[defined], live.Has) {
			b.Put(&outlived, defined, true)
		}
	})
	b.escapes.Merge(outlived)
}

// renewBoxes makes each assignment to a boxed variable allocate a new box, if the variable may have been moved from. No state
// keeps the box of a variable that is empty.
func (b *build) renewBoxes() {
	var emptied ir.Set
	ir.Walk(b.body, func(s *ir.Stmt) {
		if s.Kind == ir.Dead {
			b.Put(&emptied, s.Place.Local, true)
		}
	})
	ir.Walk(b.body, func(s *ir.Stmt) {
		if s.Kind == ir.Assign && s.Place.Op == ir.OpLocal {
			s.Init = s.Init || b.Has(emptied, s.Place.Local) && b.Has(b.escapes, s.Place.Local)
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
		b.Put(&params, param, b.Has(live[b.Start()], param) || param.Type.Drop != nil)
	}
	live[b.Start()] = params
	uses := findUses(b.body)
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
			field(b.Locals[i]).UsedAt = uses.next(b.Locals[i], state.Site)
		}
		for _, owned := range state.Drops {
			if field(owned.Local).Destructor = true; owned.Maybe {
				field(owned.Flag)
			}
		}
		if state.Site != nil {
			b.eachLoan(live[state], func(holder, borrowed int) {
				field(b.Locals[borrowed]).BorrowedBy = b.Locals[holder]
				b.borrowedAcrossAwait.Put(borrowed, true)
			})
		}
	}
}
