package rt

import "github.com/asyncc/asyncc/runtime/atomics"

// globalInterval makes every 31st poll prefer the global queue to the run queue, so that neither starves.
const globalInterval = 31

// A runQueue holds the ready tasks of a single-threaded runtime, first in, first out. It is moved into the Thread that drives the
// runtime. In a program without threads it then has a constant address, which makes wakes cheaper.
type runQueue struct {
	runtime  *Runtime
	ready    taskQueue
	yielded  taskQueue // become ready when the round ends
	deferred []*Waker  // are woken when the round ends
	ticks    uint32
	stepped  bool // see Thread.Step: a task that yields waits for the next step
}

// swapRunQueue moves the run queue from a runtime into the thread. The second call moves it back.
func (th *Thread) swapRunQueue(r *Runtime) { th.runQueue, r.runQueue = r.runQueue, th.runQueue }

// pollRunQueue polls up to pollsPerRound tasks, and returns how many times it took from the queue.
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

// pollUntil polls tasks until the queue is empty or its ticks reach end. It reports false if a task panicked first.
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

// endRound queues the tasks that yielded during the round.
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
