package rt

import "slices"

// watchDelay is how long, in nanoseconds, a task may sit in the slot of a busy worker while another is idle.
const watchDelay = 1_000_000

// What the lookout has been asked to do, a watchDelay from now.
const (
	watchNothing uint32 = iota
	watchSlots          // empty the slots
	watchAll            // and let stealing resume, which until then is suspended
)

// An idleSet holds the workers that have nothing to do. The one that has rested longest is the lookout: it alone
// waits with a deadline, for the timers and for the slots of the busy workers.
//
// No work is missed, because a worker joins the set and stops searching before it checks the queues a last time, and
// whoever adds work checks the two counts afterwards.
type idleSet struct {
	latch     Latch
	resting   []*worker
	count     uint32 // of resting
	searching uint32 // workers that are awake and looking for work
	watch     uint32
}

// announceWork wakes a worker, unless one is already looking for work.
func (s *idleSet) announceWork() {
	if load(&s.count) != 0 && load(&s.searching) == 0 {
		s.wakeOne()
	}
}

func (s *idleSet) wakeOne() {
	var th *Thread
	s.latch.Enter()
	if last := len(s.resting) - 1; last >= 0 {
		w := s.resting[last]
		s.resting = s.resting[:last]
		add(&s.count, -1)
		if w.shares() {
			add(&s.searching, 1)
		}
		th = w.thread
	}
	s.latch.Leave()
	if th != nil {
		th.unpark()
	}
}

func (s *idleSet) requestWatch() {
	if load(&s.watch) == watchNothing && compareAndSwap(&s.watch, watchNothing, watchSlots) {
		s.alertLookout()
	}
}

func (s *idleSet) suspendStealing() {
	if swap(&s.watch, watchAll) == watchNothing {
		s.alertLookout()
	}
}

func (s *idleSet) allowsStealing() bool { return load(&s.watch) != watchAll }

// alertLookout has the lookout work out its deadline again.
func (s *idleSet) alertLookout() {
	var th *Thread
	s.latch.Enter()
	if len(s.resting) > 0 {
		th = s.resting[0].thread
	}
	s.latch.Leave()
	if th != nil {
		th.unpark()
	}
}

func (s *idleSet) join(w *worker) {
	s.latch.Enter()
	s.resting = append(s.resting, w)
	add(&s.count, 1)
	s.latch.Leave()
	if w.searching {
		w.searching = false
		add(&s.searching, -1)
	}
}

// position is 0 for the lookout, and -1 for a worker that was woken to search.
func (s *idleSet) position(w *worker) int {
	s.latch.Enter()
	defer s.latch.Leave()
	return slices.Index(s.resting, w)
}

func (s *idleSet) leave(w *worker) {
	s.latch.Enter()
	position := slices.Index(s.resting, w)
	if position >= 0 {
		s.resting = slices.Delete(s.resting, position, position+1)
		add(&s.count, -1)
	}
	s.latch.Leave()
	if !w.shares() {
		return
	}
	w.searching = true
	if position >= 0 {
		add(&s.searching, 1)
	}
	if position == 0 {
		s.alertLookout()
	}
}

// rest waits until there is work.
func (w *worker) rest() {
	r := w.runtime
	r.idle.join(w)
	for {
		// A blocking job wakes its task before it ends, so this must be read before the queues.
		mayJump := r.clock.isPaused() && load(&r.blocking.jobs) == 0
		if mayJump {
			w.checkEvents()
		}
		position := r.idle.position(w)
		if position < 0 || w.hasWork() {
			break
		}
		switch {
		case position > 0:
			w.thread.park(never)
		case mayJump && r.jumpToNextTimer():
			r.fireTimers()
		case mayJump && r.nextTimerIsOutOfReach():
			r.idle.leave(w)
			PanicWithoutSite(pastClockEnd)
		default:
			w.keepLookout()
		}
	}
	r.idle.leave(w)
}

// keepLookout waits for the next event from outside the tasks, or for the time to look at the other workers.
func (w *worker) keepLookout() {
	r := w.runtime
	if load(&r.idle.watch) == watchNothing {
		w.watchAt = never
	} else if w.watchAt == never {
		w.watchAt = Monotonic() + watchDelay
	}
	w.awaitEvents(min(r.setAlarm(), w.watchAt))
	r.catchUpTimers()
	if w.watchAt != never && Monotonic() >= w.watchAt {
		w.watchAt = never
		store(&r.idle.watch, watchNothing)
		w.rescueSlots()
	}
}
