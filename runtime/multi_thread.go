package rt

// Tasks that hand small pieces of work to one another run two or three times slower on two cores than on one, because
// their data keeps changing caches. So after poorStealLimit steals in a row that each gave a worker less than
// poorStealNanos of work, stealing is suspended for a moment.
const (
	poorStealNanos = 20_000
	poorStealLimit = 4
)

const (
	// slotStreak is how many times running the slot may go before the ring.
	slotStreak = 3
	// globalBatch is the most tasks that a worker takes from the global queue at once. It leaves room in the ring for those
	// that they spawn, which would otherwise overflow to the back of that queue and be out of the cache by their turn.
	globalBatch = 16
)

// start gives a sharing worker a new thread, which runs it until the runtime closes or block_in_place moves it on.
func (w *worker) start() {
	r := w.runtime
	th := NewThread(r.threadName)
	th.runtime, th.worker, th.wasWorker, th.mode = r, w, true, modeAsync
	w.thread = th
	add(&r.workerThreads, 1)
	th.start(func() {
		for th.worker == w && load(&r.closing) == 0 {
			w.round(th)
		}
		stopped := th.worker == w
		th.worker = nil
		if load(&r.closing) != 0 {
			r.cancelInTurn(th)
		}
		if stopped && add(&r.liveWorkers, -1) == 0 {
			r.closeDrivers()
		}
		if add(&r.workerThreads, -1) == 0 {
			r.threadEnded.NotifyAll()
		}
	})
}

// pollShare polls the tasks of one round. It reports false if one blocked in place, which moves the worker to another thread.
func (w *worker) pollShare(th *Thread) bool {
	for end, ended := w.ticks+pollsPerRound, false; !ended && th.worker == w; {
		ended = w.pollUntil(th, end)
	}
	th.cx.waker = nil
	return th.worker == w
}

// pollUntil reports false if a panic or a move ended it.
func (w *worker) pollUntil(th *Thread, end uint32) (ended bool) {
	defer th.containPanic()
	for w.ticks != end && load(&w.runtime.closing) == 0 {
		t := w.pop()
		if t == nil {
			break
		}
		again := th.run(t, taskBudget) != leaveAlone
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

// A placement is where a woken task would best go on a sharing worker.
type placement bool

const runNext, runLast placement = true, false

// place queues a task that this worker's thread has just woken.
func (w *worker) place(t *Task, place placement) {
	if place == runNext || w.ring.length() == 0 {
		w.pushSlot(t)
	} else {
		w.push(t)
	}
}

func (w *worker) offerRing() {
	if idle := &w.runtime.idle; idle.allowsStealing() {
		idle.announceWork()
	}
}

// requeue wakes no other worker for a task that this one is about to run again.
func (w *worker) requeue(t *Task) {
	w.pushRing(t)
	if w.ring.length() > 1 || loadPointer(&w.slot) != nil {
		w.offerRing()
	} else {
		w.runtime.idle.requestWatch()
	}
}

func (w *worker) pushRing(t *Task) {
	if !w.ring.push(t) {
		batch, count := w.ring.takeHalf()
		batch.push(t)
		w.runtime.pushGlobalBatch(batch, int32(count)+1)
	}
}

// pushSlot wakes no other worker, as this one is about to run the task. In case it blocks instead, an idle one looks
// at the slots a little later.
func (w *worker) pushSlot(t *Task) {
	if displaced := swapPointer(&w.slot, t); displaced != nil {
		w.push(displaced)
	}
	w.runtime.idle.requestWatch()
}

// pop lets the global queue go first once in a round.
func (w *worker) pop() (t *Task) {
	w.unchecked++
	if w.ticks++; w.ticks%pollsPerRound == 0 && load(&w.runtime.global.length) != 0 {
		t = w.runtime.global.pop(1).first
	}
	if t == nil {
		t = w.popOwn()
	}
	if t == nil {
		w.streak = 0
		t = w.search()
	}
	if w.searching && t != nil {
		w.stopSearching()
	}
	return t
}

func (w *worker) popOwn() *Task {
	if loadPointer(&w.slot) != nil {
		if t := swapPointer(&w.slot, nil); t != nil {
			if w.streak < slotStreak {
				w.streak++
				return t
			}
			w.pushRing(t)
		}
	}
	w.streak = 0
	return w.ring.pop()
}

// search takes this worker's share of the global queue, or else half of another worker's ring.
func (w *worker) search() *Task {
	r := w.runtime
	if !w.searching {
		w.searching = true
		add(&r.idle.searching, 1)
	}
	w.judgeSteal()
	if waiting := load(&r.global.length); waiting != 0 {
		return w.adopt(r.global.pop(min(waiting/uint32(len(r.workers))+1, globalBatch)))
	}
	if !r.idle.allowsStealing() {
		return nil
	}
	start := int(w.thread.cx.Random(uint32(len(r.workers))))
	for i := range r.workers {
		if batch, count := r.workers[(start+i)%len(r.workers)].ring.takeHalf(); count != 0 {
			if Traced {
				w.observeSteal(r.workers[(start+i)%len(r.workers)], count)
			}
			w.stoleAt = Monotonic()
			return w.adopt(batch)
		}
	}
	return nil
}

// judgeSteal is called when the worker has run out of tasks.
func (w *worker) judgeSteal() {
	switch {
	case w.stoleAt == 0:
	case Monotonic()-w.stoleAt >= poorStealNanos:
		w.poorSteals = 0
	default:
		if w.poorSteals++; w.poorSteals >= poorStealLimit {
			w.runtime.idle.suspendStealing()
		}
	}
	w.stoleAt = 0
}

// adopt returns the first task of a batch and queues the others.
func (w *worker) adopt(batch taskQueue) *Task {
	first := batch.pop()
	for t := batch.pop(); t != nil; t = batch.pop() {
		w.pushRing(t)
	}
	return first
}

// stopSearching passes the search on: while this worker searched, new work woke nobody.
func (w *worker) stopSearching() {
	r := w.runtime
	w.searching = false
	if add(&r.idle.searching, -1) == 0 && (load(&r.global.length) != 0 || r.canSteal()) {
		r.idle.announceWork()
	}
}

func (r *Runtime) canSteal() bool {
	for _, w := range r.workers {
		if w.ring.length() != 0 {
			return r.idle.allowsStealing()
		}
	}
	return false
}

// rescueSlots takes the tasks that other workers meant to run next.
func (w *worker) rescueSlots() {
	for _, other := range w.runtime.workers {
		if t := swapPointer(&other.slot, nil); t != nil {
			if Traced {
				w.observeSteal(other, 1)
			}
			w.pushRing(t)
		}
	}
}
