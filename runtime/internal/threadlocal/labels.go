package rt

import "unsafe"

// Go has no thread-local storage, but it keeps one word for each goroutine, which points to its profiler labels. Each
// goroutine finds its Thread through that word. Go has promised to keep these two functions (go.dev/issue/67401).

//go:linkname goroutineLabels runtime/pprof.runtime_getProfLabel
func goroutineLabels() unsafe.Pointer

//go:linkname setGoroutineLabels runtime/pprof.runtime_setProfLabel
func setGoroutineLabels(labels unsafe.Pointer)

// Labels is a goroutine's word of profiler labels.
type Labels struct{ word unsafe.Pointer }

// SaveLabels returns the caller's labels, which Go code such as pprof.Do may overwrite.
func SaveLabels() Labels { return Labels{goroutineLabels()} }

// Restore gives the labels back to the calling goroutine.
func (l Labels) Restore() { setGoroutineLabels(l.word) }
