package rt

const (
	// taskBudget is how many channel, lock, timer and socket operations may succeed in one poll of a task.
	taskBudget = 128
	// unlimited is the budget outside tasks. It counts down like any other, but never reaches zero.
	unlimited = -1
)

// The answers of an operation that may have to wait.
const (
	statusPending uint8 = iota
	statusReady
	statusClosed
)

// Context is what a poll receives: the waker of its task, and the thread that it runs on.
type Context struct {
	waker  *Waker
	thread *Thread
	Recursion
}

// NewContext returns a context that borrows waker.
func NewContext(waker *Waker) Context { return Context{waker: waker, thread: CurrentThread()} }

// Waker returns the address of the context's waker.
func (cx *Context) Waker() **Waker { return &cx.waker }

// on is cx.thread.fixed(), in a form that counts for less against Go's budget for inlining.
func (cx *Context) on() *Thread {
	if Threaded {
		return cx.thread
	}
	return &mainThread
}

// HasBudget reports whether the running task may complete another operation.
func (cx *Context) HasBudget() bool { return cx.on().budget != 0 }

// unhindered reports that Proceed would report true and do nothing else. The common path of a poll that is to be inlined
// tests it along with its other conditions, and leaves Proceed to the rare one.
func (cx *Context) unhindered() bool { return !Interruptible && cx.on().budget != 0 }

// proceedHolding is Proceed for a caller that holds a latch. If it reports false, it has left the latch.
func (cx *Context) proceedHolding(latch *Latch) bool {
	if cx.unhindered() {
		return true
	}
	latch.Leave()
	if !cx.Proceed() {
		return false
	}
	latch.Enter()
	return true
}

// Proceed is the first step of a leaf future's poll. If the budget is spent, it has the task yield and reports false.
func (cx *Context) Proceed() bool {
	if Interruptible && !cx.attempt() {
		return false
	}
	if cx.on().budget == 0 {
		cx.yieldForBudget()
		return false
	}
	return true
}

// RequireBudget is Proceed for a future that is no leaf, such as a select!: neither cancel_at nor a simulation counts it.
func (cx *Context) RequireBudget() bool { return cx.on().budget != 0 || cx.Proceed() }

//go:noinline
func (cx *Context) yieldForBudget() {
	if Traced {
		Tracer.Woke(cx.waker, ForBudget)
	}
	if cx.on().rota.stepped { // How far a task gets in one Advance must not depend on the budget.
		cx.waker.WakeByRef()
	} else {
		cx.wakeLater()
	}
}

// Spend charges the task for an operation that completed.
func (cx *Context) Spend() {
	if Interruptible {
		cx.countLeaf()
	}
	cx.on().budget--
}

// Budget returns how many more operations the running task may complete, or a negative number if there is no limit.
func Budget() int { return CurrentThread().budget }

// SwapBudget sets the running task's Budget, and returns the old one.
func SwapBudget(budget int) (old int) {
	th := CurrentThread()
	old, th.budget = th.budget, budget
	return old
}

// Yield wakes the task after the other ready tasks, and the timers that are due, have had their turn.
func (cx *Context) Yield() {
	if Interruptible {
		cx.countYield()
	}
	if Traced {
		Tracer.Woke(cx.waker, ForYield)
	}
	cx.wakeLater()
}

func (cx *Context) wakeLater() {
	if th := cx.on(); cx == &th.cx && th.hosting == nil {
		th.yielded = true
	} else {
		cx.wakeAfterRound()
	}
}

// wakeAfterRound is wakeLater for a root, a task of a local set, or a context that was made by hand.
//
//go:noinline
func (cx *Context) wakeAfterRound() {
	q := &cx.thread.rota
	if q.runtime == nil { // A task put off by a sharing worker that then blocks could not be stolen.
		cx.waker.WakeByRef()
		return
	}
	if last := len(q.deferred) - 1; last < 0 || q.deferred[last] != cx.waker {
		cx.waker.Retain()
		q.deferred = append(q.deferred, cx.waker)
	}
}

// Random returns a number below limit, by a 64-bit linear congruential generator.
func (cx *Context) Random(limit uint32) uint32 {
	th := cx.on()
	th.random = th.random*6364136223846793005 + 1442695040888963407
	return uint32(th.random >> 32 * uint64(limit) >> 32)
}
