package desugar

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// A slot is the bytes of the frame that hold one local. After `b = a`, both locals may have the same slot.
type slot struct {
	machine.Layout
	id            int
	locals        []*ir.Local
	pointers      []int64
	clashes       ir.Set       // the slots that it may not overlap
	clashesInPoll ir.Set       // those of them that clash during a poll, and not just in a state
	states        []*occupancy // the bytes taken in each state that holds it; these cover the other clashes
	offset        int64
	placed        bool
}

func (s *slot) extent() extent { return extent{s.offset, s.offset + s.Size} }

// An extent is the bytes from start up to end.
type extent struct{ start, end int64 }

// An occupancy is the bytes that are taken so far, in order. Neighbours are joined, so a state of many fields has few extents.
type occupancy []extent

func (o *occupancy) take(e extent) {
	first := sort.Search(len(*o), func(i int) bool { return (*o)[i].end >= e.start })
	last := first
	for ; last < len(*o) && (*o)[last].start <= e.end; last++ {
		e = extent{min(e.start, (*o)[last].start), max(e.end, (*o)[last].end)}
	}
	*o = slices.Replace(*o, first, last, e)
}

type slots struct {
	all []*slot
	of  map[*ir.Local]*slot
}

// layOut gives each stored local an offset. Go has no unions, but its collector asks only that a word
// be always a pointer or never. So slots may overlap if they agree on that and are never in use together.
func (d *desugarer) layOut(b *build) {
	s := d.slots(b)
	d.separate(s, b)

	var f frame
	order := slices.DeleteFunc(slices.Clone(s.all), func(own *slot) bool { return len(own.locals) == 0 })
	slices.SortStableFunc(order, func(x, y *slot) int {
		return cmp.Or(cmp.Compare(y.Rank()/(machine.Word+1), x.Rank()/(machine.Word+1)), cmp.Compare(y.Size, x.Size))
	})
	number := &slot{Layout: machine.Layout{Size: stateSize(len(b.States)), Align: stateSize(len(b.States))}}
	for _, own := range order {
		f.place(own, s.all)
		number.clashesInPoll.Put(own.id, true)
		for _, l := range own.locals {
			home := b.Homes[l]
			home.Offset = own.offset
			b.Homes[l] = home
		}
	}
	f.place(number, s.all)
	b.StateOffset, b.StateSize, b.Pointers = number.offset, number.Size, f.pointers
	b.Layout = machine.Layout{Size: machine.AlignUp(f.end, f.align), Align: f.align, HasPointers: len(f.pointers) > 0}
	for _, state := range b.States {
		b.measure(state)
	}
}

// overlay keeps apart only the slots that are in use together.
func (s slots) overlay(b *build) {
	for _, state := range b.States {
		var held ir.Set
		taken := new(occupancy)
		for _, field := range state.Fields {
			if own := s.of[field.Local]; own != nil {
				held.Put(own.id, true)
				own.states = append(own.states, taken)
			}
		}
		for id := range held.All() {
			s.all[id].clashes.Merge(held)
		}
	}
	s.joinMoved(s.findClashes(b))
}

// stateSize leaves room for one more number, which marks a poll in progress.
func stateSize(states int) int64 {
	switch {
	case states <= math.MaxUint8:
		return 1
	case states <= math.MaxUint16:
		return 2
	}
	return 4
}

func (d *desugarer) slots(b *build) slots {
	s := slots{of: map[*ir.Local]*slot{}}
	for _, state := range b.States {
		for _, field := range state.Fields {
			l, home := field.Local, b.Homes[field.Local]
			if s.of[l] != nil || home.Storage == machine.Unstored {
				continue
			}
			own := &slot{id: len(s.all), locals: []*ir.Local{l}}
			if home.Boxing != machine.Unboxed {
				own.Layout, own.pointers = machine.Layout{Size: machine.Word, Align: machine.Word, HasPointers: true}, []int64{0}
			} else if own.Layout = d.Layout(l.Type); own.Size <= maxFrameSize {
				own.pointers = d.Pointers(l.Type)
			}
			s.of[l], s.all = own, append(s.all, own)
		}
	}
	return s
}

func (s slots) clash(x, y *slot) {
	x.clashes.Put(y.id, true)
	y.clashes.Put(x.id, true)
	x.clashesInPoll.Put(y.id, true)
	y.clashesInPoll.Put(x.id, true)
}

// findClashes finds the slots that are in use together during a poll. That concerns only InPlace locals, since the others are
// in Go variables then. It returns the moves from one InPlace local to another, as (to, from).
func (s slots) findClashes(b *build) (moves [][2]*ir.Local) {
	inPlace := func(l *ir.Local) bool { return b.Homes[l].Storage == machine.InPlace }
	seen, busy := map[*ir.Stmt]bool{}, usage{users: make([]int, len(s.all))}
	b.liveness(func(st *ir.Stmt, live ir.Set) {
		if st.Place == nil || !inPlace(st.Place.Local) {
			return
		}
		defined := st.Place.Local
		clash := func(l *ir.Local) {
			if inPlace(l) {
				s.clash(s.of[defined], s.of[l])
			}
		}
		busy.follow(b, s, live)
		for id := range busy.slots.Without(s.of[defined].clashes).All() {
			s.clash(s.of[defined], s.all[id])
		}
		switch v := st.Value; {
		case st.Kind == ir.Assign && v.Op == ir.OpLocal && inPlace(v.Local):
			if !seen[st] {
				seen[st], moves = true, append(moves, [2]*ir.Local{defined, v.Local})
			}
		case st.Kind == ir.Assign && (v.Op == ir.OpCall || v.Op == ir.OpConstruct && v.Type.Kind == ir.Future):
			// A call has read all its arguments before its result is stored.
		default:
			var operands ir.Set
			st.Uses(func(l *ir.Local) { clash(l); b.Put(&operands, l, true) })
			b.eachLoan(operands, func(_, borrowed int) { clash(b.Locals[borrowed]) })
		}
	})
	return moves
}

// A usage is the slots that some live locals take up in place, or point to.
type usage struct {
	live, slots ir.Set
	users       []int // of each slot
}

// follow updates the usage for a new set of live locals. It looks only at the difference, which is small between neighbouring
// statements.
func (u *usage) follow(b *build, s slots, live ir.Set) {
	count := func(locals ir.Set, change int) {
		use := func(i int) {
			if l := b.Locals[i]; b.Homes[l].Storage == machine.InPlace {
				id := s.of[l].id
				u.users[id] += change
				u.slots.Put(id, u.users[id] > 0)
			}
		}
		for i := range locals.All() {
			use(i)
		}
		b.eachLoan(locals, func(_, borrowed int) { use(borrowed) })
	}
	count(live.Without(u.live), 1)
	count(u.live.Without(live), -1)
	u.live = live
}

// joinMoved gives the source and target of each move the same slot, unless they clash. The move then needs no code.
func (s slots) joinMoved(moves [][2]*ir.Local) {
	for _, move := range moves {
		to, from := s.of[move[0]], s.of[move[1]]
		if to == from || to.clashes.Has(from.id) {
			continue
		}
		for id := range from.clashes.All() {
			to.clashes.Put(id, true)
			s.all[id].clashes.Put(to.id, true)
		}
		for id := range from.clashesInPoll.All() {
			s.clash(to, s.all[id])
		}
		to.states = append(to.states, from.states...)
		for _, l := range from.locals {
			s.of[l] = to
		}
		to.locals, from.locals = append(to.locals, from.locals...), nil
	}
}

// A frame is the storage that has been laid out so far. Each word below end is fixed as a pointer or as a scalar.
type frame struct {
	pointers   []int64
	end, align int64
}

// place puts a slot at the lowest offset that suits it.
func (f *frame) place(own *slot, all []*slot) {
	var taken []extent
	for _, state := range own.states {
		taken = append(taken, *state...)
	}
	for id := range own.clashesInPoll.All() {
		if all[id].placed {
			taken = append(taken, all[id].extent())
		}
	}
	slices.SortFunc(taken, func(x, y extent) int { return cmp.Compare(x.start, y.start) })
	for {
		for len(taken) > 0 && taken[0].start < own.offset+own.Size {
			own.offset = max(own.offset, machine.AlignUp(taken[0].end, own.Align))
			taken = taken[1:]
		}
		next := f.nextAgreeing(own)
		if next == own.offset {
			break
		}
		own.offset = next
	}
	for _, p := range own.pointers {
		if own.offset+p >= f.end {
			f.pointers = append(f.pointers, own.offset+p)
		}
	}
	for _, state := range own.states {
		state.take(own.extent())
	}
	own.placed, f.end, f.align = true, max(f.end, own.offset+own.Size), max(f.align, own.Align)
}

// nextAgreeing returns the slot's offset if the slot and the frame agree there on which words are pointers. Otherwise it
// returns a later offset to try.
func (f *frame) nextAgreeing(own *slot) int64 {
	first, _ := slices.BinarySearch(f.pointers, own.offset/machine.Word*machine.Word)
	last, _ := slices.BinarySearch(f.pointers, own.offset+own.Size)
	theirs := f.pointers[first:last]
	if len(own.pointers) == 0 && len(theirs) > 0 {
		return theirs[len(theirs)-1] + machine.Word
	}
	within, _ := slices.BinarySearch(own.pointers, f.end-own.offset)
	if slices.EqualFunc(own.pointers[:within], theirs, func(ours, their int64) bool { return own.offset+ours == their }) {
		return own.offset
	}
	return own.offset + machine.Word
}

// measure orders a state's fields, and finds its size and the pointer words that it leaves unused.
func (b *build) measure(state *machine.State) {
	slices.SortStableFunc(state.Fields, func(x, y *machine.Field) int {
		return cmp.Compare(b.Homes[x.Local].Offset, b.Homes[y.Local].Offset)
	})
	state.Size = b.StateSize
	rest := b.Pointers
	for _, field := range state.Fields {
		home := b.Homes[field.Local]
		state.Size += home.Size
		for ; home.Size > 0 && len(rest) > 0 && rest[0] < home.Offset+home.Size; rest = rest[1:] {
			if rest[0] < home.Offset {
				state.Stale = append(state.Stale, rest[0])
			}
		}
	}
	state.Stale = append(state.Stale, rest...)
	state.Size = machine.AlignUp(state.Size, b.Layout.Align)
}
