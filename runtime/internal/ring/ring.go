// Package ring is the bounded queue of a multi-threaded worker, from which other workers steal.
package ring

import (
	"sync/atomic"

	"github.com/asyncc/asyncc/runtime/atomics"
)

// Size is how many items a ring holds.
const Size = 256

// A Ring is a lock-free FIFO queue. Only its owner pushes, but any thread may take from the front. A taker first advances
// head and then clears the cells, so a cell is free again once it is nil.
type Ring[T any] struct {
	head, tail atomic.Uint32
	cells      [Size]*T
}

// Len returns the number of items.
func (r *Ring[T]) Len() uint32 {
	head := r.head.Load()
	return r.tail.Load() - head
}

// Push reports false if the ring is full.
func (r *Ring[T]) Push(item *T) bool {
	tail := r.tail.Load()
	cell := &r.cells[tail%Size]
	if atomics.LoadPointer(cell) != nil {
		return false
	}
	*cell = item
	r.tail.Store(tail + 1)
	return true
}

// Pop removes the oldest item, or returns nil. Only the owner may call it.
func (r *Ring[T]) Pop() *T {
	for {
		head := r.head.Load()
		if head == r.tail.Load() {
			return nil
		}
		if r.head.CompareAndSwap(head, head+1) {
			cell := &r.cells[head%Size]
			item := *cell
			*cell = nil
			return item
		}
	}
}

// TakeHalf removes the older half of the items, rounded up, and passes each to take.
func (r *Ring[T]) TakeHalf(take func(*T)) (count uint32) {
	for {
		head := r.head.Load()
		count = (r.tail.Load() - head + 1) / 2
		if count == 0 {
			return 0
		}
		if r.head.CompareAndSwap(head, head+count) {
			for i := range count {
				cell := &r.cells[(head+i)%Size]
				take(*cell)
				atomics.StorePointer(cell, nil)
			}
			return count
		}
	}
}
