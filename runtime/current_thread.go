package rt

// globalInterval is how often, in polls, the global queue of a single-threaded runtime goes before its rota.
const globalInterval = 31

// A rota is the ready tasks of a single-threaded runtime, in strict order. The thread that drives the runtime borrows it
// by value: without threads that is a fixed address, so a wake and a task switch follow no pointers to it.
type rota struct {
	runtime  *Runtime
	ready    taskQueue
	yielded  taskQueue // are ready when the round ends
	deferred []*Waker  // are woken then
	ticks    uint32
	stepped  bool // a Loop runs it, where a task that yields waits for the host's next Advance
}

// tradeRota takes up the rota of a runtime or, the second time, gives it back.
func (th *Thread) tradeRota(r *Runtime) { th.rota, r.rota = r.rota, th.rota }

// pollRota polls the tasks of one round, and returns how many turns that took.
func (th *Thread) pollRota() (turns uint32) {
	start, outer := th.rota.ticks, th.cx.waker
	if th.rota.ready.first == nil && load(&th.rota.runtime.global.length) == 0 { // Often only the root has work.
		th.rota.ticks++
		return 1
	}
	for ended := false; !ended; {
		ended = th.pollUntil(start + pollsPerRound)
	}
	th.cx.waker = outer
	return th.rota.ticks - start
}

// pollUntil reports false if a panic ended it.
func (th *Thread) pollUntil(end uint32) (ended bool) {
	defer th.containPanic()
	th = th.fixed()
	q := &th.rota
	for q.ticks != end {
		q.ticks++
		t := q.next()
		if t == nil {
			break
		}
		switch th.run(t, taskBudget) {
		case leaveAlone:
		case queueInTurn:
			q.yielded.push(t)
		case queueNow:
			q.ready.push(t)
		}
	}
	return true
}

// next removes the task whose turn it is, or returns nil.
func (q *rota) next() *Task {
	if global := &q.runtime.global; load(&global.length) != 0 && (q.ready.first == nil || q.ticks%globalInterval == 0) {
		return global.pop(1).first
	}
	return q.ready.pop()
}

func (q *rota) hasDeferred() bool { return q.yielded.first != nil || len(q.deferred) != 0 }

// endRound makes ready the tasks that were put off.
func (q *rota) endRound() {
	q.ready.append(q.yielded)
	q.yielded = taskQueue{}
	for i := 0; i < len(q.deferred); i++ { //nolint:intrange // A custom waker may poll, and so add to the slice.
		takeWaker(&q.deferred[i]).Wake()
	}
	q.deferred = q.deferred[:0]
}

// drain removes the ready tasks of a runtime that has stopped.
func (q *rota) drain() taskQueue {
	old := *q
	*q = rota{}
	for _, waker := range old.deferred {
		waker.Release()
	}
	return old.ready
}
