package rt

import "sync/atomic"

const (
	// pollsPerRound is how many tasks a worker polls before it looks at the timers and at the future in block_on.
	pollsPerRound = 61
	// globalInterval is how often, in polls, the global queue goes before the worker's own.
	globalInterval = 31
	// slotStreak is how many times running the slot may go before the ring.
	slotStreak = 3
)

// A worker is a run queue and the loop that empties it. A single-threaded runtime has one, which is driven by the
// thread in block_on and keeps strict FIFO order. Those of a multi-threaded runtime have a thread each and share work.
type worker struct {
	runtime *Runtime
	thread  *Thread
	ticks   uint32

	// Of the only worker.
	queue   taskQueue
	yielded []*Waker

	// Of a sharing worker.
	ring      *ring
	slot      atomic.Pointer[Task] // the task woken last, whose data is probably still in the cache
	streak    int
	searching bool
	lastID    uint32
	_         [64]byte // keeps the next worker off this one's cache lines
}

func (w *worker) shares() bool { return Threaded && w.ring != nil }

// push queues a task behind the others.
func (w *worker) push(t *Task) {
	if w.shares() {
		w.pushShared(t)
	} else {
		w.queue.push(t)
	}
}

// pushWoken queues a task that this worker's thread has just woken.
func (w *worker) pushWoken(t *Task) {
	if w.shares() {
		w.pushSlot(t)
	} else {
		w.queue.push(t)
	}
}

func (w *worker) pop() *Task {
	w.ticks++
	global := &w.runtime.global
	if w.ticks%globalInterval == 0 && load(&global.length) != 0 {
		if t := global.pop(1).first; t != nil {
			return t
		}
	}
	if w.shares() {
		return w.popShared()
	}
	if t := w.queue.pop(); t != nil || load(&global.length) == 0 {
		return t
	}
	return global.pop(1).first
}

// round polls some tasks, fires the timers that are due, and waits if nothing is left to do.
func (w *worker) round(th *Thread) {
	for range pollsPerRound {
		t := w.pop()
		if t == nil {
			break
		}
		again := th.run(t, taskBudget)
		if Threaded && th.worker != w { // The task blocked in place, and the worker went on with another thread.
			if again {
				t.runtime.pushGlobal(t)
			}
			return
		}
		if again {
			w.push(t)
		}
	}
	th.cx.waker = nil
	w.maintain()
	if !w.hasWork() {
		w.rest()
	}
}

func (w *worker) maintain() {
	w.runtime.fireTimers()
	for i := 0; i < len(w.yielded); i++ { // A custom waker may poll, and so add to the slice.
		takeWaker(&w.yielded[i]).Wake()
	}
	w.yielded = w.yielded[:0]
	Flush()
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
		return w.slot.Load() != nil || w.ring.length() != 0 || r.canSteal() || load(&r.closing) != 0
	}
	return w.queue.first != nil || load(&w.thread.root.state)&notified != 0
}

// newID numbers a task that this worker's thread spawns.
func (w *worker) newID() uint32 {
	if !w.shares() {
		return newTaskID()
	}
	if w.lastID%idBatch == 0 {
		w.lastID = reserveTaskIDs()
	}
	w.lastID++
	return w.lastID &^ threadBit
}

var lastTaskID uint32

func newTaskID() uint32 { return add(&lastTaskID, 1) &^ threadBit }

// reserveTaskIDs returns a multiple of idBatch, after which that many ids are the caller's.
func reserveTaskIDs() uint32 {
	for {
		last := load(&lastTaskID)
		start := (last + idBatch - 1) / idBatch * idBatch
		if compareAndSwap(&lastTaskID, last, start+idBatch) {
			return start
		}
	}
}

// drain removes the tasks of a worker that has stopped.
func (w *worker) drain(tasks []*Task) []*Task {
	for _, waker := range w.yielded {
		waker.Release()
	}
	w.yielded = nil
	for t := w.queue.pop(); t != nil; t = w.queue.pop() {
		tasks = append(tasks, t)
	}
	return tasks
}
