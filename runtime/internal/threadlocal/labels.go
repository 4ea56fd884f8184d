// Package threadlocal lets a goroutine find the state of its thread. Go has no thread-local storage, but it keeps one word for
// each goroutine, which points to its profiler labels. Here that word leads to a [Slot], the first field of the state.
package threadlocal

import "unsafe"

// Go has promised to keep these two functions (go.dev/issue/67401).

//go:linkname goroutineLabels runtime/pprof.runtime_getProfLabel
func goroutineLabels() unsafe.Pointer

//go:linkname setGoroutineLabels runtime/pprof.runtime_setProfLabel
func setGoroutineLabels(labels unsafe.Pointer)

// Labels is a goroutine's word of profiler labels.
type Labels struct{ word unsafe.Pointer }

// Save returns the caller's labels, which Go code such as pprof.Do may overwrite.
func Save() Labels { return Labels{goroutineLabels()} }

// Restore gives the labels back to the calling goroutine.
func (l Labels) Restore() { setGoroutineLabels(l.word) }
