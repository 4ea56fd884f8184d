package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
	"github.com/asyncc/asyncc/runtime/internal/ring"
)

// pollsPerRound is how many tasks a worker polls before it looks at the timers and at the future in block_on.
const pollsPerRound = 61

// A worker is the loop that polls tasks, fires timers and parks. A single-threaded runtime has one, which the thread in block_on
// drives. The workers of a multi-threaded runtime have a thread each, and steal tasks from one another.
type worker struct {
	runtime   *Runtime
	thread    *Thread
	unchecked uint32 // polls since it last checked for I/O events

	// Of a multi-threaded worker.
	ring        *ring.Ring[Task]
	lifoSlot    *Task // the task woken last, whose data is probably still in the cache
	ticks       uint32
	lifoPolls   int
	searching   bool
	watchAt     int64    // when to check the LIFO slots; kept across parks, so that wake-ups cannot delay it forever
	stoleAt     int64    // 0 unless the worker is busy with what it stole
	shortSteals int      // in a row
	lastNumber  uint64   // of the task that it spawned last
	_           [64]byte // keeps the next worker off this one's cache lines
}

func (w *worker) isMultiThread() bool { return config.Threaded && w.ring != nil }

// round polls some tasks, fires the timers that are due, and waits if nothing is left to do.
func (w *worker) round(th *Thread) {
	if !w.isMultiThread() {
		w.unchecked += th.pollRunQueue()
	} else if !w.pollMultiThread(th) {
		return
	}
	w.maintain(th)
	if !w.hasWork() {
		w.waitForWork()
	}
}

func (w *worker) maintain(th *Thread) {
	if w.unchecked >= pollsPerRound || th.runQueue.hasDeferred() {
		w.checkEvents()
	}
	w.runtime.fireTimers()
	th.runQueue.endRound()
	if !config.Threaded && len(park.DumpRequests) != 0 {
		park.AnswerDumpRequest()
	}
}

func (w *worker) hasWork() bool {
	r := w.runtime
	if atomics.Load(&r.global.length) != 0 {
		return true
	}
	if w.isMultiThread() {
		return atomics.LoadPointer(&w.lifoSlot) != nil || w.ring.Len() != 0 || r.canSteal() || atomics.Load(&r.closing) != 0
	}
	return w.thread.runQueue.ready.first != nil || atomics.Load(&w.thread.root.state)&notified != 0
}
