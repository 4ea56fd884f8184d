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

	eventsChecked uint32 // the tick at which it last looked into the reactor

	// Of the only worker.
	queue    taskQueue
	yielded  taskQueue // joins the queue when the round ends
	deferred []*Waker  // are woken then

	// Of a sharing worker.
	ring       *ring
	slot       atomic.Pointer[Task] // the task woken last, whose data is probably still in the cache
	streak     int
	searching  bool
	watchAt    int64 // outlasts a rest, so that frequent wake-ups do not put the look off for ever
	stoleAt    int64 // 0 unless the worker is busy with what it stole
	poorSteals int   // in a row
	lastID     uint32
	_          [64]byte // keeps the next worker off this one's cache lines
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

// A placement is where a woken task would best go on a sharing worker.
type placement bool

const runNext, runLast placement = true, false

// pushWoken queues a task that this worker's thread has just woken.
func (w *worker) pushWoken(t *Task, place placement) {
	if w.shares() {
		w.placeShared(t, place)
	} else {
		w.queue.push(t)
	}
}

func (w *worker) pop() *Task {
	if w.ticks++; w.shares() || w.queue.first == nil || w.ticks%globalInterval == 0 {
		return w.popFairly()
	}
	return w.queue.pop()
}

// popFairly is pop when there is more than one queue to consider.
//
//go:noinline
func (w *worker) popFairly() *Task {
	if global := &w.runtime.global; load(&global.length) != 0 && (w.ticks%globalInterval == 0 || !w.shares() && w.queue.first == nil) {
		if t := global.pop(1).first; t != nil {
			return t
		}
	}
	if w.shares() {
		return w.popShared()
	}
	return w.queue.pop()
}

// round polls some tasks, fires the timers that are due, and waits if nothing is left to do.
func (w *worker) round(th *Thread) {
	for end, ended := w.ticks+pollsPerRound, false; !ended; {
		if ended = w.pollTasks(th, end); Threaded && th.worker != w {
			return
		}
	}
	th.cx.waker = nil
	w.maintain()
	if !w.hasWork() {
		w.rest()
	}
}

// pollTasks polls until ticks reaches end. It stops early if a task panics, or blocks in place, which moves the worker to
// another thread.
func (w *worker) pollTasks(th *Thread, end uint32) (ended bool) {
	defer th.containPanic()
	for w.ticks != end {
		t := w.pop()
		if t == nil {
			break
		}
		sequel := leaveAlone // This is run written out, which saves a fifth of a task switch.
		if Simulated {
			sequel = th.run(t, taskBudget)
		} else if state := th.resume(t, taskBudget); state&aborted != 0 {
			th.finish(t, false, nil)
		} else if t.drive(t, taskPoll, &th.cx) {
			th.finish(t, true, nil)
		} else {
			sequel = th.suspend(t)
		}
		switch {
		case Threaded && th.worker != w:
			if sequel != leaveAlone {
				t.runtime.pushGlobal(t)
			}
			return false
		case sequel == leaveAlone:
		case w.shares():
			w.requeueShared(t)
		case sequel == queueInTurn:
			w.yielded.push(t)
		default:
			w.queue.push(t)
		}
	}
	return true
}

func (w *worker) maintain() {
	if w.ticks-w.eventsChecked >= pollsPerRound || w.yielded.first != nil {
		w.checkEvents()
	}
	w.runtime.fireTimers()
	w.queue.append(w.yielded)
	w.yielded = taskQueue{}
	for i := 0; i < len(w.deferred); i++ { //nolint:intrange // A custom waker may poll, and so add to the slice.
		takeWaker(&w.deferred[i]).Wake()
	}
	w.deferred = w.deferred[:0]
	flushBetweenPolls()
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
	return w.newSharedID()
}

//go:noinline
func (w *worker) newSharedID() uint32 {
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
	for _, waker := range w.deferred {
		waker.Release()
	}
	for t := w.queue.pop(); t != nil; t = w.queue.pop() {
		tasks = append(tasks, t)
	}
	return tasks
}
