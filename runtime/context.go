package rt

import "github.com/asyncc/asyncc/runtime/internal/config"

const (
	// taskBudget is how many channel, lock, timer and socket operations may succeed in one poll of a task.
	taskBudget = 128
	// unlimited is the budget outside tasks. It counts down like any other, but never reaches zero.
	unlimited = -1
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

// Thread returns the thread that the poll runs on.
func (cx *Context) Thread() *Thread { return cx.thread }

// threadOrMain is cx.thread.orMain(), written out so that it takes less of Go's inlining budget.
func (cx *Context) threadOrMain() *Thread {
	if config.Threaded {
		return cx.thread
	}
	return &mainThread
}

// HasBudget reports whether the running task may complete another operation.
func (cx *Context) HasBudget() bool { return cx.threadOrMain().budget != 0 }

// CanProceed reports whether Proceed would just return true. It is cheap to inline, so a fast path tests it instead.
func (cx *Context) CanProceed() bool { return !config.Interruptible && cx.threadOrMain().budget != 0 }

// Proceed is the first step of a leaf future's poll. If the budget is spent, it has the task yield and reports false.
func (cx *Context) Proceed() bool {
	if config.Interruptible && cx.interrupted() {
		return false
	}
	if cx.threadOrMain().budget == 0 {
		cx.yieldForBudget()
		return false
	}
	return true
}

// RequireBudget is Proceed for a future that is no leaf, such as a select!: neither cancel_at nor a simulation counts it.
func (cx *Context) RequireBudget() bool { return cx.threadOrMain().budget != 0 || cx.Proceed() }

//go:noinline
func (cx *Context) yieldForBudget() {
	if config.Traced {
		Tracer.Woke(cx.waker, ForBudget)
	}
	if cx.threadOrMain().runQueue.stepped { // How far a task gets in one Advance must not depend on the budget.
		cx.waker.WakeByRef()
	} else {
		cx.wakeLater()
	}
}

// Spend charges the task for an operation that completed.
func (cx *Context) Spend() {
	if config.Interruptible {
		cx.CountLeaf()
	}
	cx.threadOrMain().budget--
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
	if config.Interruptible && cx.thread.LeafCounter != nil {
		cx.thread.LeafCounter.Yielded(cx.waker)
	}
	if config.Traced {
		Tracer.Woke(cx.waker, ForYield)
	}
	cx.wakeLater()
}

// wakeLater is not inlined, so that a small async function which yields can itself be inlined into its caller.
//
//go:noinline
func (cx *Context) wakeLater() {
	if th := cx.threadOrMain(); cx == &th.cx && th.hosting == nil {
		th.yielded = true
	} else {
		cx.wakeAfterRound()
	}
}

// wakeAfterRound is wakeLater for a root task, a task of a local set, or a context that the program made itself.
//
//go:noinline
func (cx *Context) wakeAfterRound() {
	q := &cx.thread.runQueue
	if q.runtime == nil { // Other workers could not steal a deferred task if this one blocked.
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
	th := cx.threadOrMain()
	th.random = th.random*6364136223846793005 + 1442695040888963407
	return uint32(th.random >> 32 * uint64(limit) >> 32)
}
