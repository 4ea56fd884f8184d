package rt

import (
	"math"
	"math/bits"
)

const (
	nanosPerTick = 1_000_000
	slotBits     = 6
	wheelSlots   = 1 << slotBits
	wheelLevels  = 8 // 48 bits of ticks cover every instant
	noTick       = math.MaxUint64
)

// A wheel is a hierarchical timing wheel (Varghese and Lauck, 1987). Read a tick as digits in base 64: a timer lies at
// the level of the highest digit in which its tick differs from elapsed, in the slot that this digit names. When time
// reaches a slot, its timers move down a level or more, and those of the lowest level fire in the order of arrival.
type wheel struct {
	latch    Latch
	inUse    uint32 // 1 if there may be timers; also read without the latch
	closed   uint32 // 1 once the runtime has shut down; also read without the latch
	elapsed  uint64
	alarm    uint64 // the tick at which the lookout will next fire timers unprompted
	newest   *Timer // is in no slot yet, since most timeouts are cancelled before another timer is set
	occupied [wheelLevels]uint64
	slots    [wheelLevels][wheelSlots]list
}

func (w *wheel) place(tick uint64) (level, slot int) {
	level = (bits.Len64(tick^w.elapsed|1) - 1) / slotBits
	return level, int(tick >> (level * slotBits) % wheelSlots)
}

func (w *wheel) insert(t *Timer) {
	w.settle()
	w.newest = t
	if load(&w.inUse) == 0 {
		store(&w.inUse, 1)
	}
}

// settle puts every timer in its slot.
func (w *wheel) settle() {
	if t := w.newest; t != nil {
		w.newest = nil
		w.file(t)
	}
}

//go:noinline
func (w *wheel) file(t *Timer) {
	level, slot := w.place(t.tick())
	w.slots[level][slot].push(&t.node)
	w.occupied[level] |= 1 << slot
}

func (w *wheel) remove(t *Timer) {
	if t == w.newest {
		w.newest = nil
	} else {
		w.unfile(t)
	}
}

func (w *wheel) unfile(t *Timer) {
	level, slot := w.place(t.tick())
	timers := &w.slots[level][slot]
	timers.remove(&t.node)
	if timers.first == nil {
		w.occupied[level] &^= 1 << slot
	}
}

// next returns the occupied slot that time reaches first, and the tick at which it does, or noTick.
func (w *wheel) next() (level, slot int, tick uint64) {
	w.settle()
	for level, occupied := range &w.occupied {
		if occupied != 0 {
			slot = bits.TrailingZeros64(occupied)
			shift := level * slotBits
			return level, slot, (w.elapsed>>shift&^(wheelSlots-1) | uint64(slot)) << shift
		}
	}
	store(&w.inUse, 0)
	return 0, 0, noTick
}

// fire wakes the timers that are due at the tick now.
func (w *wheel) fire(now uint64) {
	if Traced {
		defer Tracer.Waking(Tracer.Waking(ForTimer))
	}
	for {
		w.latch.Enter()
		waker := w.popDue(now)
		w.latch.Leave()
		if waker == nil {
			return
		}
		waker.Wake()
	}
}

func (w *wheel) popDue(now uint64) *Waker {
	for {
		level, slot, tick := w.next()
		if tick == noTick || tick > now {
			w.elapsed = max(w.elapsed, now)
			return nil
		}
		w.elapsed = tick
		if level > 0 {
			w.cascade(level, slot)
			continue
		}
		t := container[Timer](w.slots[0][slot].first)
		w.remove(t)
		waker := t.waker
		t.next = &fired
		storePointer(&t.waker, nil) // After this, the owner may reuse the timer's memory.
		return waker
	}
}

func (w *wheel) cascade(level, slot int) {
	timers := &w.slots[level][slot]
	for item := timers.first; item != nil; item = timers.first {
		timers.remove(item)
		w.file(container[Timer](item))
	}
	w.occupied[level] &^= 1 << slot
}
