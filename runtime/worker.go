package rt

// pollsPerRound is how many tasks a worker polls before it looks at the timers and at the future in block_on.
const pollsPerRound = 61

// A worker is the loop that polls tasks, fires timers and waits. A single-threaded runtime has one, which is driven by the
// thread in block_on and follows the runtime's rota. Those of a multi-threaded runtime have a thread each and share work.
type worker struct {
	runtime   *Runtime
	thread    *Thread
	unchecked uint32 // turns since it last looked into the reactor

	// Of a sharing worker.
	ring       *ring
	slot       *Task // the task woken last, whose data is probably still in the cache
	ticks      uint32
	streak     int
	searching  bool
	watchAt    int64    // outlasts a rest, so that frequent wake-ups do not put the look off for ever
	stoleAt    int64    // 0 unless the worker is busy with what it stole
	poorSteals int      // in a row
	lastNumber uint64   // of the task that it spawned last
	_          [64]byte // keeps the next worker off this one's cache lines
}

func (w *worker) shares() bool { return Threaded && w.ring != nil }

// round polls some tasks, fires the timers that are due, and waits if nothing is left to do.
func (w *worker) round(th *Thread) {
	if !w.shares() {
		w.unchecked += th.pollRota()
	} else if !w.pollShare(th) {
		return
	}
	w.maintain(th)
	if !w.hasWork() {
		w.rest()
	}
}

func (w *worker) maintain(th *Thread) {
	if w.unchecked >= pollsPerRound || th.rota.hasDeferred() {
		w.checkEvents()
	}
	w.runtime.fireTimers()
	th.rota.endRound()
	if !Threaded && len(dumpRequests) != 0 {
		answerDumpRequest()
	}
}

func (w *worker) hasWork() bool {
	r := w.runtime
	if load(&r.global.length) != 0 {
		return true
	}
	if w.shares() {
		return loadPointer(&w.slot) != nil || w.ring.length() != 0 || r.canSteal() || load(&r.closing) != 0
	}
	return w.thread.rota.ready.first != nil || load(&w.thread.root.state)&notified != 0
}
