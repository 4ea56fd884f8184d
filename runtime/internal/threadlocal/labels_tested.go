//go:build !go1.28 && !untestedgo

package threadlocal

import "unsafe"

// A Slot lets the word point straight at the slot: the profiler of these versions of Go reads the zeros at its
// start as an empty set of labels.
type Slot [4]uintptr

// Bind makes s the calling goroutine's slot.
func (s *Slot) Bind() { setGoroutineLabels(unsafe.Pointer(s)) }

// Current returns the calling goroutine's slot, or nil.
func Current() *Slot { return (*Slot)(goroutineLabels()) }
