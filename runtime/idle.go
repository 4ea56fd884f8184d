package rt

import (
	"slices"

	"github.com/asyncc/asyncc/runtime/atomics"
)

// watchDelay is how long, in nanoseconds, a task may stay in the LIFO slot of a busy worker while another is idle.
const watchDelay = 1_000_000

// What the driver worker has been asked to do, a watchDelay from now.
const (
	watchNothing uint32 = iota
	watchSlots          // steal the tasks in the LIFO slots
	watchAll            // also resume work stealing, which is suspended until then
)

// An idleSet holds the parked workers. The one that parked first is the driver worker: it parks on the timer and I/O drivers, and
// checks the LIFO slots of the busy workers. The others park without a deadline. No wake-up is lost: a worker joins the set before
// it checks the queues a last time, and whoever queues a task checks the set afterwards.
type idleSet struct {
	lock      atomics.SpinLock
	parked    []*worker
	count     uint32 // of parked
	searching uint32 // workers that are awake and looking for work
	watch     uint32
}

// announceWork wakes a worker, unless one is already looking for work.
func (s *idleSet) announceWork() {
	if atomics.Load(&s.count) != 0 && atomics.Load(&s.searching) == 0 {
		s.wakeOne()
	}
}

func (s *idleSet) wakeOne() {
	var th *Thread
	s.lock.Acquire()
	if last := len(s.parked) - 1; last >= 0 {
		w := s.parked[last]
		s.parked = s.parked[:last]
		atomics.Add(&s.count, -1)
		if w.isMultiThread() {
			atomics.Add(&s.searching, 1)
		}
		th = w.thread
	}
	s.lock.Release()
	if th != nil {
		th.parker.Unpark()
	}
}

func (s *idleSet) requestWatch() {
	if atomics.Load(&s.watch) == watchNothing && atomics.CompareAndSwap(&s.watch, watchNothing, watchSlots) {
		s.unparkDriver()
	}
}

func (s *idleSet) suspendStealing() {
	if atomics.Swap(&s.watch, watchAll) == watchNothing {
		s.unparkDriver()
	}
}

func (s *idleSet) allowsStealing() bool { return atomics.Load(&s.watch) != watchAll }

// unparkDriver wakes the driver worker, so that it computes its deadline again.
func (s *idleSet) unparkDriver() {
	var th *Thread
	s.lock.Acquire()
	if len(s.parked) > 0 {
		th = s.parked[0].thread
	}
	s.lock.Release()
	if th != nil {
		th.parker.Unpark()
	}
}

func (s *idleSet) join(w *worker) {
	s.lock.Acquire()
	s.parked = append(s.parked, w)
	atomics.Add(&s.count, 1)
	s.lock.Release()
	if w.searching {
		w.searching = false
		atomics.Add(&s.searching, -1)
	}
}

// position is 0 for the driver worker, and -1 for a worker that was woken to search.
func (s *idleSet) position(w *worker) int {
	s.lock.Acquire()
	defer s.lock.Release()
	return slices.Index(s.parked, w)
}

func (s *idleSet) leave(w *worker) {
	s.lock.Acquire()
	position := slices.Index(s.parked, w)
	if position >= 0 {
		s.parked = slices.Delete(s.parked, position, position+1)
		atomics.Add(&s.count, -1)
	}
	s.lock.Release()
	if !w.isMultiThread() {
		return
	}
	w.searching = true
	if position >= 0 {
		atomics.Add(&s.searching, 1)
	}
	if position == 0 {
		s.unparkDriver()
	}
}

// waitForWork waits until there is work.
func (w *worker) waitForWork() {
	r := w.runtime
	r.idle.join(w)
	for {
		// A blocking job wakes its task before it ends, so this must be read before the queues.
		mayJump := r.clock.isPaused() && atomics.Load(&r.blocking.jobs) == 0
		if mayJump {
			w.checkEvents()
		}
		position := r.idle.position(w)
		if position < 0 || w.hasWork() {
			break
		}
		switch {
		case position > 0:
			w.thread.parker.Park(Never)
		case mayJump && r.jumpToNextTimer():
			r.fireTimers()
		case mayJump && r.nextTimerIsOutOfReach():
			r.idle.leave(w)
			PanicWithoutSite(pastClockEnd)
		default:
			w.parkOnDrivers()
		}
	}
	r.idle.leave(w)
}

// parkOnDrivers waits for a timer, for an I/O event, or until it is time to check the LIFO slots.
func (w *worker) parkOnDrivers() {
	r := w.runtime
	if atomics.Load(&r.idle.watch) == watchNothing {
		w.watchAt = Never
	} else if w.watchAt == Never {
		w.watchAt = Monotonic() + watchDelay
	}
	w.awaitEvents(min(r.setAlarm(), w.watchAt))
	r.catchUpTimers()
	if w.watchAt != Never && Monotonic() >= w.watchAt {
		w.watchAt = Never
		atomics.Store(&r.idle.watch, watchNothing)
		w.stealLIFOSlots()
	}
}
