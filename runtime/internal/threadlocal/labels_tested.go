//go:build !go1.28 && !untestedgo

package rt

import "unsafe"

// threadLabels lets the word point straight at a Thread: the profiler of these versions of Go reads the zeros at its
// start as an empty set of labels.
type threadLabels [4]uintptr

// becomeCurrent makes th the calling goroutine's thread.
func (th *Thread) becomeCurrent() { setGoroutineLabels(unsafe.Pointer(&th.labels)) }

func threadOf(labels unsafe.Pointer) *Thread { return (*Thread)(labels) }
