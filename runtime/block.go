package rt

// A root is a future that a thread blocks on: in block_on, or in a blocking call such as a std Mutex's lock. It is a
// task like any other to wakers and to dumps, but is on no queue, and its panic is the thread's.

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
		th.parkRoot(never)
	}
}

// drive polls the root and the runtime's tasks by turns. While another thread does that, it polls only the root.
func (r *Runtime) drive(t *Task, cx *Context) {
	th, w := cx.thread, r.workers[0]
	if !r.takeSeat(t, cx) {
		return
	}
	w.thread, th.worker = th, w
	th.tradeRota(r)
	outer, yielded := th.cx, th.yielded // The caller may be a blocking job, or a task in block_in_place.
	defer func() {
		th.tradeRota(r)
		th.worker, th.cx, th.yielded = nil, outer, yielded
		r.seat.Release(1)
	}()
	for !t.pollRoot(cx, taskBudget) {
		w.round(th)
	}
}

// takeSeat reports false if the root ended first.
func (r *Runtime) takeSeat(t *Task, cx *Context) bool {
	th := cx.thread
	waiter := new(Waiter)
	defer r.seat.Cancel(waiter, 1)
	for {
		th.budget = unlimited
		if r.seat.PollAcquire(waiter, 1, &Context{waker: &th.waker.Waker, thread: th}) == statusReady {
			return true
		}
		if t.pollRoot(cx, taskBudget) {
			return false
		}
		th.parkRoot(never)
	}
}

// Block runs a new task on the calling thread, outside any runtime. It reports false if the deadline came first.
func Block(t *Task, deadline int64) bool {
	th := CurrentThread()
	defer th.leaveRoot(t, th.enterRoot(t))
	cx := &Context{waker: &t.Waker, thread: th}
	for !t.pollRoot(cx, unlimited) {
		if deadline != never && Monotonic() >= deadline {
			return false
		}
		th.parkRoot(deadline)
	}
	return true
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
	t.setID(th.actor())
	if Traced && t.runtime != nil {
		t.observe(FromBlockOn)
	}
	t.joiner = &th.waker.Waker
	t.next = th.root
	storePointer(&th.root, t)
	return th.budget
}

func (th *Thread) leaveRoot(t *Task, budget int) {
	t.seize() // If a poll ended it or panicked, it is still running.
	storePointer(&th.root, t.next)
	th.budget = budget
	t.drive(t, taskDropFuture, &th.cx)
}

// pollRoot polls the root if it has been woken, and reports whether it ended.
func (t *Task) pollRoot(cx *Context, budget int) bool {
	if load(&t.state)&notified == 0 {
		return false
	}
	if Simulated {
		if !Sim.Admit(t, budget != unlimited) {
			return false
		}
		defer Sim.Polled(t)
	}
	t.begin()
	cx.thread.budget = budget
	if t.drive(t, taskPoll, cx) {
		return true
	}
	add(&t.state, -running)
	return false
}

// parkRoot parks, unless the root was woken during its own poll, which unparks nobody.
func (th *Thread) parkRoot(deadline int64) {
	if load(&th.root.state)&notified == 0 {
		th.park(deadline)
	}
}
