//go:build go1.28 || untestedgo

package rt

import (
	"context"
	"runtime"
	"runtime/pprof"
	"sync"
	"unsafe"
	"weak"
)

// threadLabels is a real set of labels, made by pprof, since we do not know how this version of Go lays one out. A table
// leads from its address to the Thread, which is slower than a pointer.
type threadLabels struct{ set unsafe.Pointer }

var threadsByLabels sync.Map // from unsafe.Pointer to weak.Pointer[Thread]

// becomeCurrent makes th the calling goroutine's thread.
func (th *Thread) becomeCurrent() {
	if th.labels.set == nil {
		pprof.SetGoroutineLabels(pprof.WithLabels(context.Background(), pprof.Labels("asyncc", "thread")))
		th.labels.set = goroutineLabels()
		threadsByLabels.Store(th.labels.set, weak.Make(th))
		runtime.AddCleanup(th, func(set unsafe.Pointer) { threadsByLabels.Delete(set) }, th.labels.set)
	}
	setGoroutineLabels(th.labels.set)
}

func threadOf(labels unsafe.Pointer) *Thread {
	if found, ok := threadsByLabels.Load(labels); ok {
		return found.(weak.Pointer[Thread]).Value()
	}
	return nil
}
