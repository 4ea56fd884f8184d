package startup

import (
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// trimInterval is how long after a thread has run out of work the trimmer looks at the heap.
	trimInterval = 4 * time.Second
	// smallHeap is how many bytes are not worth a collection.
	smallHeap = 4 << 20
	// trimPause is how many times its own duration passes after a collection that freed little. So a program with a large
	// live heap and a ticker spends at most 0.2% of its time on them.
	trimPause = 500
)

// A trimmer gives memory back to the system when the program has gone quiet. Go collects only when a program allocates,
// so a server would otherwise stay at its peak. The timer is set by threads that run out of work: a program in which
// nothing happens is never woken.
type trimmer struct {
	timer *time.Timer
	set   atomic.Bool

	lock      sync.Mutex
	allocated uint64 // bytes in all, at the last check
	notBefore time.Time
}

// heapTrimmer is not used in a generated package, where the heap is the host's, or in a simulation.
var heapTrimmer trimmer

func (t *trimmer) init() {
	t.timer = time.AfterFunc(trimInterval, t.check)
	t.timer.Stop()
}

// schedule sets the timer, unless it is set already.
func (t *trimmer) schedule() {
	if !t.set.Load() && !t.set.Swap(true) {
		t.timer.Reset(trimInterval)
	}
}

func (t *trimmer) check() {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.set.Store(false)
	resident, allocated := heapSizes()
	busy := allocated-t.allocated > resident/8
	t.allocated = allocated
	switch start := time.Now(); {
	case resident <= smallHeap:
	case busy:
		t.notBefore = time.Time{}
		t.schedule()
	case start.Before(t.notBefore):
		t.schedule()
	default:
		runtime.GC() // A sync.Pool lets go of its buffers only at the second collection.
		debug.FreeOSMemory()
		if left, _ := heapSizes(); left > resident-resident/8 {
			t.notBefore = start.Add(trimPause * time.Since(start))
		}
	}
}

// heapSizes returns how many bytes the heap and the stacks take from the system, and how many have ever been allocated.
func heapSizes() (resident, allocated uint64) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	resident = stats.HeapSys - stats.HeapReleased + stats.StackSys
	if configured.Load() {
		resident -= uint64(len(ballast))
	}
	return resident, stats.TotalAlloc
}
