// Package wheel sorts timers by their deadlines, in constant time for each operation.
package wheel

import (
	"math"
	"math/bits"

	"github.com/asyncc/asyncc/runtime/internal/list"
)

const (
	slotBits   = 6
	slotCount  = 1 << slotBits
	levelCount = 8 // 48 bits of ticks cover every instant
)

const (
	// NanosPerTick is the resolution of timers, which is Tokio's.
	NanosPerTick = 1_000_000
	// NoTick is later than every tick.
	NoTick = math.MaxUint64
)

// An Entry is a timer's place in a wheel.
type Entry struct {
	list.Node
	When int64 // the deadline
}

// A Wheel is a hierarchical timing wheel (Varghese and Lauck, 1987). Read a tick as digits in base 64: a timer lies at
// the level of the highest digit in which its tick differs from elapsed, in the slot that this digit names. When time
// reaches a slot, its timers move down a level or more, and those of the lowest level fire in the order of arrival.
type Wheel struct {
	Origin int64 // the instant of tick 0

	elapsed  uint64
	newest   *Entry // is in no slot yet, since most timeouts are cancelled before another timer is set
	occupied [levelCount]uint64
	slots    [levelCount][slotCount]list.List
}

func (w *Wheel) place(tick uint64) (level, slot int) {
	level = (bits.Len64(tick^w.elapsed|1) - 1) / slotBits
	return level, int(tick >> (level * slotBits) % slotCount)
}

// Tick returns when a timer is due. It rounds up, so that no timer fires early.
func (w *Wheel) Tick(t *Entry) uint64 {
	return (uint64(max(t.When, w.Origin)-w.Origin) + NanosPerTick - 1) / NanosPerTick
}

// Elapsed returns the tick up to which all timers have fired.
func (w *Wheel) Elapsed() uint64 { return w.elapsed }

// Insert adds a timer that is due after Elapsed.
func (w *Wheel) Insert(t *Entry) {
	w.linkNewest()
	w.newest = t
}

// IsEmpty reports whether the wheel has no timers.
func (w *Wheel) IsEmpty() bool { return w.newest == nil && w.occupied == [levelCount]uint64{} }

// NextTick returns the tick at which PopDue next has work, or NoTick.
func (w *Wheel) NextTick() uint64 {
	_, _, tick := w.next()
	return tick
}

// First returns up to limit timers, from the slots that time reaches first.
func (w *Wheel) First(limit int) (timers []*Entry) {
	w.linkNewest()
	for level, occupied := range &w.occupied {
		for slot := 0; occupied>>slot != 0; slot++ {
			for item := w.slots[level][slot].First; item != nil && len(timers) < limit; item = item.Next {
				timers = append(timers, list.Container[Entry](item))
			}
		}
	}
	return timers
}

// linkNewest puts every timer in its slot.
func (w *Wheel) linkNewest() {
	if t := w.newest; t != nil {
		w.newest = nil
		w.link(t)
	}
}

//go:noinline
func (w *Wheel) link(t *Entry) {
	level, slot := w.place(w.Tick(t))
	w.slots[level][slot].Push(&t.Node)
	w.occupied[level] |= 1 << slot
}

// Remove takes a timer out of the wheel.
func (w *Wheel) Remove(t *Entry) {
	if t == w.newest {
		w.newest = nil
	} else {
		w.unlink(t)
	}
}

func (w *Wheel) unlink(t *Entry) {
	level, slot := w.place(w.Tick(t))
	timers := &w.slots[level][slot]
	timers.Remove(&t.Node)
	if timers.First == nil {
		w.occupied[level] &^= 1 << slot
	}
}

// next returns the occupied slot that time reaches first, and the tick at which it does, or NoTick.
func (w *Wheel) next() (level, slot int, tick uint64) {
	w.linkNewest()
	for level, occupied := range &w.occupied {
		if occupied != 0 {
			slot = bits.TrailingZeros64(occupied)
			shift := level * slotBits
			return level, slot, (w.elapsed>>shift&^(slotCount-1) | uint64(slot)) << shift
		}
	}
	return 0, 0, NoTick
}

// PopDue removes and returns a timer that is due at the tick now, or returns nil.
func (w *Wheel) PopDue(now uint64) *Entry {
	for {
		level, slot, tick := w.next()
		if tick == NoTick || tick > now {
			w.elapsed = max(w.elapsed, now)
			return nil
		}
		w.elapsed = tick
		if level > 0 {
			w.cascade(level, slot)
			continue
		}
		t := list.Container[Entry](w.slots[0][slot].First)
		w.Remove(t)
		return t
	}
}

func (w *Wheel) cascade(level, slot int) {
	timers := &w.slots[level][slot]
	for item := timers.First; item != nil; item = timers.First {
		timers.Remove(item)
		w.link(list.Container[Entry](item))
	}
	w.occupied[level] &^= 1 << slot
}
