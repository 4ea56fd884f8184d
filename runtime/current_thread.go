package rt

import "github.com/asyncc/asyncc/runtime/atomics"

// globalInterval is how often, in polls, the global queue of a single-threaded runtime goes before its run queue.
const globalInterval = 31

// A run queue is the ready tasks of a single-threaded runtime, in strict order. The thread that drives the runtime borrows it
// by value: without threads that is a fixed address, so a wake and a task switch follow no pointers to it.
type runQueue struct {
	runtime  *Runtime
	ready    taskQueue
	yielded  taskQueue // are ready when the round ends
	deferred []*Waker  // are woken then
	ticks    uint32
	stepped  bool // a Loop runs it, where a task that yields waits for the host's next Advance
}

// swapRunQueue takes up the run queue of a runtime or, the second time, gives it back.
func (th *Thread) swapRunQueue(r *Runtime) { th.runQueue, r.runQueue = r.runQueue, th.runQueue }

// pollRunQueue polls the tasks of one round, and returns how many turns that took.
func (th *Thread) pollRunQueue() (turns uint32) {
	start, outer := th.runQueue.ticks, th.cx.waker
	if th.runQueue.ready.first == nil && atomics.Load(&th.runQueue.runtime.global.length) == 0 { // Often only the root has work.
		th.runQueue.ticks++
		return 1
	}
	for ended := false; !ended; {
		ended = th.pollUntil(start + pollsPerRound)
	}
	th.cx.waker = outer
	return th.runQueue.ticks - start
}

// pollUntil reports false if a panic ended it.
func (th *Thread) pollUntil(end uint32) (ended bool) {
	defer th.containPanic()
	th = th.orMain()
	q := &th.runQueue
	for q.ticks != end {
		q.ticks++
		t := q.next()
		if t == nil {
			break
		}
		switch th.run(t, taskBudget) {
		case requeueNever:
		case requeueDeferred:
			q.yielded.push(t)
		case requeueNow:
			q.ready.push(t)
		}
	}
	return true
}

// next removes the task whose turn it is, or returns nil.
func (q *runQueue) next() *Task {
	if global := &q.runtime.global; atomics.Load(&global.length) != 0 && (q.ready.first == nil || q.ticks%globalInterval == 0) {
		return global.pop(1).first
	}
	return q.ready.pop()
}

func (q *runQueue) hasDeferred() bool { return q.yielded.first != nil || len(q.deferred) != 0 }

// endRound makes ready the tasks that were put off.
func (q *runQueue) endRound() {
	q.ready.append(q.yielded)
	q.yielded = taskQueue{}
	for i := 0; i < len(q.deferred); i++ { //nolint:intrange // A custom waker may poll, and so add to the slice.
		TakeWaker(&q.deferred[i]).Wake()
	}
	q.deferred = q.deferred[:0]
}

// drain removes the ready tasks of a runtime that has stopped.
func (q *runQueue) drain() taskQueue {
	old := *q
	*q = runQueue{}
	for _, waker := range old.deferred {
		waker.Release()
	}
	return old.ready
}
