package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A root task is a future that a thread blocks on, in block_on or in a blocking call such as std's Mutex::lock. That thread
// polls it directly, so it is never on a run queue, and its panic unwinds the thread.

// BlockOn runs a new task to its end on the calling thread. If drives is set and the runtime is single-threaded, the
// runtime's tasks run here too.
func (r *Runtime) BlockOn(t *Task, drives bool, at Site) {
	th := CurrentThread()
	t.runtime = r
	// The future is dropped before the thread leaves the runtime, so its destructors can still spawn.
	defer r.Enter().Exit(at)
	defer th.setMode(th.mode)
	defer th.leaveRoot(t, th.enterRoot(t))
	if th.mode != modeBlocking {
		Panic("Cannot start a runtime from within a runtime. This happens because a function (like `block_on`) attempted to block "+
			"the current thread while the thread is being used to drive asynchronous tasks.", at)
	}

	cx := &Context{waker: &t.Waker, thread: th}
	if drives && !r.IsMultiThreaded() {
		th.mode = modeSingleThreaded
		defer th.setMode(modeBlocking)
		r.drive(t, cx)
		return
	}
	th.mode = modeAsync
	for !t.pollRoot(cx, taskBudget) {
		th.parkRoot(Never)
	}
}

// drive alternates between the root and the runtime's tasks. Only one thread at a time may do that.
func (r *Runtime) drive(t *Task, cx *Context) {
	th, w := cx.thread, r.workers[0]
	if !r.acquireWorker(t, cx) {
		return
	}
	w.thread, th.worker = th, w
	th.swapRunQueue(r)
	outer, yielded := th.cx, th.yielded // The caller may be a blocking job, or a task in block_in_place.
	defer func() {
		th.swapRunQueue(r)
		th.worker, th.cx, th.yielded = nil, outer, yielded
		r.workerPermit.release()
	}()
	for !t.pollRoot(cx, taskBudget) {
		w.round(th)
	}
}

// acquireWorker polls only the root until the runtime's worker is free. It reports false if the root ended first.
func (r *Runtime) acquireWorker(t *Task, cx *Context) bool {
	th := cx.thread
	waiter := new(permitWaiter)
	defer r.workerPermit.cancel(waiter)
	for {
		if r.workerPermit.poll(waiter, &th.waker.Waker) {
			return true
		}
		if t.pollRoot(cx, taskBudget) {
			return false
		}
		th.parkRoot(Never)
	}
}

// Block runs a new task on the calling thread, outside any runtime. It reports false if the deadline came first.
func Block(t *Task, deadline int64) bool {
	th := CurrentThread()
	defer th.leaveRoot(t, th.enterRoot(t))
	cx := &Context{waker: &t.Waker, thread: th}
	for !t.pollRoot(cx, unlimited) {
		if deadline != Never && Monotonic() >= deadline {
			return false
		}
		th.parkRoot(deadline)
	}
	return true
}

// WaitFor is Block for a future that is written in Go.
func WaitFor(poll func(*Context) bool, describe func(*Dump), deadline int64, at Site) bool {
	t := new(Task)
	t.Prepare(func(_ *Task, operation uint8, cx *Context) bool {
		if operation == TaskDescribe {
			describe(cx.Dump())
		}
		return operation == TaskPoll && poll(cx)
	}, false, at)
	return Block(t, deadline)
}

// ForbidBlocking panics in async code.
func ForbidBlocking(at Site) {
	if CurrentThread().mode != modeBlocking {
		Panic("Cannot block the current thread from within a runtime. This happens because a function attempted to block "+
			"the current thread while the thread is being used to drive asynchronous tasks.", at)
	}
}

// enterRoot returns the budget for leaveRoot to restore.
func (th *Thread) enterRoot(t *Task) (budget int) {
	t.state |= root
	t.setID(th.RunningID())
	if config.Traced && t.runtime != nil {
		t.observe(FromBlockOn)
	}
	t.joiner = &th.waker.Waker
	t.next = th.root
	atomics.StorePointer(&th.root, t)
	return th.budget
}

func (th *Thread) leaveRoot(t *Task, budget int) {
	t.tryLockFuture() // If a poll ended it or panicked, it is still running.
	atomics.StorePointer(&th.root, t.next)
	th.budget = budget
	t.drive(t, TaskDropFuture, &th.cx)
}

// pollRoot polls the root if it has been woken, and reports whether it ended.
func (t *Task) pollRoot(cx *Context, budget int) bool {
	if atomics.Load(&t.state)&notified == 0 {
		return false
	}
	if config.Simulated {
		if !Sim.Admit(t, budget != unlimited) {
			return false
		}
		defer Sim.Polled(t)
	}
	t.begin()
	cx.thread.budget = budget
	if t.drive(t, TaskPoll, cx) {
		return true
	}
	atomics.Add(&t.state, -running)
	return false
}

// parkRoot parks unless the root is notified. A root that wakes itself during its poll does not unpark the thread.
func (th *Thread) parkRoot(deadline int64) {
	if atomics.Load(&th.root.state)&notified == 0 {
		th.parker.Park(deadline)
	}
}
