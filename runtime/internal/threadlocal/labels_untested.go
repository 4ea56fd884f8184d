//go:build go1.28 || untestedgo

package threadlocal

import (
	"context"
	"runtime"
	"runtime/pprof"
	"sync"
	"unsafe"
	"weak"
)

// A Slot is a real set of labels, made by pprof, since we do not know how this version of Go lays one out. A table
// leads from its address to the slot, which is slower than a pointer.
type Slot struct{ set unsafe.Pointer }

var slotsByLabels sync.Map // from unsafe.Pointer to weak.Pointer[Slot]

// Bind makes s the calling goroutine's slot.
func (s *Slot) Bind() {
	if s.set == nil {
		pprof.SetGoroutineLabels(pprof.WithLabels(context.Background(), pprof.Labels("asyncc", "thread")))
		s.set = goroutineLabels()
		slotsByLabels.Store(s.set, weak.Make(s))
		runtime.AddCleanup(s, func(set unsafe.Pointer) { slotsByLabels.Delete(set) }, s.set)
	}
	setGoroutineLabels(s.set)
}

// Current returns the calling goroutine's slot, or nil.
func Current() *Slot {
	if found, ok := slotsByLabels.Load(goroutineLabels()); ok {
		return found.(weak.Pointer[Slot]).Value()
	}
	return nil
}
