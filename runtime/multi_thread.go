package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// Tasks that pass small pieces of work to one another run two or three times slower on two cores than on one, because their
// data keeps moving between caches. So a steal that yields less than shortStealNanos of work counts as short, and
// shortStealLimit short steals in a row suspend work stealing for watchDelay.
const (
	shortStealNanos = 20_000
	shortStealLimit = 4
)

const (
	// maxLIFOPolls is how many tasks in a row may come from the LIFO slot, as in Tokio.
	maxLIFOPolls = 3
	// globalBatch is the most tasks that a worker takes from the global queue at once. A larger batch would leave
	// no room in the ring for the tasks that they spawn.
	globalBatch = 16
)

// start gives a multi-threaded worker a new thread, which runs it until the runtime closes or block_in_place moves it on.
func (w *worker) start() {
	r := w.runtime
	th := NewThread(r.threadName)
	th.runtime, th.worker, th.wasWorker, th.mode = r, w, true, modeAsync
	w.thread = th
	atomics.Add(&r.workerThreads, 1)
	th.Go(func() {
		for th.worker == w && atomics.Load(&r.closing) == 0 {
			w.round(th)
		}
		stopped := th.worker == w
		th.worker = nil
		if atomics.Load(&r.closing) != 0 {
			r.cancelInTurn(th)
		}
		if stopped && atomics.Add(&r.liveWorkers, -1) == 0 {
			r.closeDrivers()
		}
		if atomics.Add(&r.workerThreads, -1) == 0 {
			r.announceThreadEnd()
		}
	})
}

// pollMultiThread polls the tasks of one round. It reports false if one blocked in place, which moves the worker to another thread.
func (w *worker) pollMultiThread(th *Thread) bool {
	for end, ended := w.ticks+pollsPerRound, false; !ended && th.worker == w; {
		ended = w.pollUntil(th, end)
	}
	th.cx.waker = nil
	return th.worker == w
}

// pollUntil polls tasks until the worker's ticks reach end. It reports false if a task panicked or blocked in place.
func (w *worker) pollUntil(th *Thread, end uint32) (ended bool) {
	defer th.containPanic()
	for w.ticks != end && atomics.Load(&w.runtime.closing) == 0 {
		t := w.pop()
		if t == nil {
			break
		}
		again := th.run(t, taskBudget) != requeueNever
		if th.worker != w {
			if again {
				t.runtime.pushGlobal(t)
			}
			return false
		}
		if again {
			w.requeue(t)
		}
	}
	return true
}

// push queues a task behind the others.
func (w *worker) push(t *Task) {
	w.pushRing(t)
	w.offerRing()
}

// A placement says whether a woken task should go in a worker's LIFO slot or at the back of its queue.
type placement bool

const runNext, runLast placement = true, false

// place queues a task that this worker's thread has just woken.
func (w *worker) place(t *Task, place placement) {
	if place == runNext || w.ring.Len() == 0 {
		w.pushLIFOSlot(t)
	} else {
		w.push(t)
	}
}

func (w *worker) offerRing() {
	if idle := &w.runtime.idle; idle.allowsStealing() {
		idle.announceWork()
	}
}

// requeue queues a task that is still ready after its poll. It wakes another worker only if other tasks are waiting.
func (w *worker) requeue(t *Task) {
	w.pushRing(t)
	if w.ring.Len() > 1 || atomics.LoadPointer(&w.lifoSlot) != nil {
		w.offerRing()
	} else {
		w.runtime.idle.requestWatch()
	}
}

func (w *worker) pushRing(t *Task) {
	if !w.ring.Push(t) {
		batch, count := w.takeHalf()
		batch.push(t)
		w.runtime.pushGlobalBatch(batch, int32(count)+1)
	}
}

func (w *worker) takeHalf() (batch taskQueue, count uint32) {
	count = w.ring.TakeHalf(batch.push)
	return batch, count
}

// pushLIFOSlot makes t the next task to run. It wakes no other worker, since this one is about to run t. In case this worker
// blocks instead, the driver worker checks the slots after watchDelay.
func (w *worker) pushLIFOSlot(t *Task) {
	if displaced := atomics.SwapPointer(&w.lifoSlot, t); displaced != nil {
		w.push(displaced)
	}
	w.runtime.idle.requestWatch()
}

// pop returns the next task, or nil. Once in each round it tries the global queue first.
func (w *worker) pop() (t *Task) {
	w.unchecked++
	if w.ticks++; w.ticks%pollsPerRound == 0 && atomics.Load(&w.runtime.global.length) != 0 {
		t = w.runtime.global.pop(1).first
	}
	if t == nil {
		t = w.popOwn()
	}
	if t == nil {
		w.lifoPolls = 0
		t = w.search()
	}
	if w.searching && t != nil {
		w.stopSearching()
	}
	return t
}

func (w *worker) popOwn() *Task {
	if atomics.LoadPointer(&w.lifoSlot) != nil {
		if t := atomics.SwapPointer(&w.lifoSlot, nil); t != nil {
			if w.lifoPolls < maxLIFOPolls {
				w.lifoPolls++
				return t
			}
			w.pushRing(t)
		}
	}
	w.lifoPolls = 0
	return w.ring.Pop()
}

// search takes this worker's share of the global queue, or else half of another worker's ring.
func (w *worker) search() *Task {
	r := w.runtime
	if !w.searching {
		w.searching = true
		atomics.Add(&r.idle.searching, 1)
	}
	w.recordSteal()
	if waiting := atomics.Load(&r.global.length); waiting != 0 {
		return w.queueBatch(r.global.pop(min(waiting/uint32(len(r.workers))+1, globalBatch)))
	}
	if !r.idle.allowsStealing() {
		return nil
	}
	start := int(w.thread.cx.Random(uint32(len(r.workers))))
	for i := range r.workers {
		if batch, count := r.workers[(start+i)%len(r.workers)].takeHalf(); count != 0 {
			if config.Traced {
				w.observeSteal(r.workers[(start+i)%len(r.workers)], count)
			}
			w.stoleAt = Monotonic()
			return w.queueBatch(batch)
		}
	}
	return nil
}

// recordSteal notes how long the last stolen tasks kept the worker busy. It is called when they have run out.
func (w *worker) recordSteal() {
	switch {
	case w.stoleAt == 0:
	case Monotonic()-w.stoleAt >= shortStealNanos:
		w.shortSteals = 0
	default:
		if w.shortSteals++; w.shortSteals >= shortStealLimit {
			w.runtime.idle.suspendStealing()
		}
	}
	w.stoleAt = 0
}

// queueBatch returns the first task of a batch and queues the others.
func (w *worker) queueBatch(batch taskQueue) *Task {
	first := batch.pop()
	for t := batch.pop(); t != nil; t = batch.pop() {
		w.pushRing(t)
	}
	return first
}

// stopSearching wakes another worker if there is more work, since new work wakes none while a worker is searching.
func (w *worker) stopSearching() {
	r := w.runtime
	w.searching = false
	if atomics.Add(&r.idle.searching, -1) == 0 && (atomics.Load(&r.global.length) != 0 || r.canSteal()) {
		r.idle.announceWork()
	}
}

func (r *Runtime) canSteal() bool {
	for _, w := range r.workers {
		if w.ring.Len() != 0 {
			return r.idle.allowsStealing()
		}
	}
	return false
}

// stealLIFOSlots takes the tasks that other workers meant to run next.
func (w *worker) stealLIFOSlots() {
	for _, other := range w.runtime.workers {
		if t := atomics.SwapPointer(&other.lifoSlot, nil); t != nil {
			if config.Traced {
				w.observeSteal(other, 1)
			}
			w.pushRing(t)
		}
	}
}
