package rt

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

// Shutdown stops the workers and drops the unfinished tasks, oldest first. Then it waits for the runtime's threads, until
// the deadline at most. It does nothing the second time.
func (r *Runtime) Shutdown(deadline int64, at Site) {
	if atomics.Swap(&r.closing, 1) != 0 {
		return
	}
	th := CurrentThread()
	if r.IsMultiThreaded() {
		for range r.workers {
			r.idle.wakeOne()
		}
	} else {
		defer th.Enter(th.Enter(r))
		r.cancelTasks(th)
		r.closeDrivers()
	}
	r.awaitThreads(th, deadline, at)
}

// ShutdownTimeout is the first half of Tokio's shutdown_timeout, and Shutdown the second. A single-threaded runtime thus waits
// for its blocking jobs before it drops its tasks.
func (r *Runtime) ShutdownTimeout(deadline int64, at Site) {
	if r.IsMultiThreaded() {
		r.Shutdown(deadline, at)
	} else {
		r.awaitThreads(CurrentThread(), deadline, at)
	}
}

// closeDrivers wakes whatever still waits for a timer or an event, which then fails.
func (r *Runtime) closeDrivers() {
	atomics.Store(&r.timers.closed, 1)
	r.timers.fire(wheel.NoTick)
	r.closeReactor()
	process.removeRuntime(r)
}

// awaitThreads refuses further blocking jobs, and waits for the others and for the workers. It does nothing the second time.
func (r *Runtime) awaitThreads(th *Thread, deadline int64, at Site) {
	if atomics.Swap(&r.blocking.closed, 1) != 0 || deadline <= Monotonic() {
		return
	}
	if th.mode != modeBlocking {
		if !th.panicking {
			Panic("Cannot drop a runtime in a context where blocking is not allowed. "+
				"This happens when a runtime is dropped from within an asynchronous context.", at)
		}
		return
	}
	for atomics.Load(&r.workerThreads) != 0 || atomics.Load(&r.blocking.jobs) != 0 {
		if !r.threadEnded.wait("the threads of a runtime that is shutting down", deadline, at) {
			return
		}
	}
}

// announceThreadEnd has awaitThreads, if it has begun, count the threads again.
func (r *Runtime) announceThreadEnd() {
	if atomics.Load(&r.blocking.closed) != 0 {
		r.threadEnded.release()
	}
}

// cancelTimeout is how long, in nanoseconds, a stopped worker waits for another to finish dropping tasks.
const cancelTimeout = 100_000_000

// cancelInTurn calls cancelTasks on one worker thread at a time, so that tasks are dropped in order. The wait has a timeout,
// because a destructor may block until a later task has been dropped.
func (r *Runtime) cancelInTurn(th *Thread) {
	r.cancelTurn.wait("another worker to drop the tasks", Monotonic()+cancelTimeout, "")
	r.cancelTasks(th)
	r.cancelTurn.release()
}

// cancelTasks drops every task that is not being polled. It does not wait for those that are, as one of them may be blocked
// until another is dropped.
func (r *Runtime) cancelTasks(th *Thread) {
	r.emptyQueues()
	tasks := r.tasks.appendTo(nil)
	sortByID(tasks)
	for _, t := range tasks {
		th.cancel(t)
	}
}

// emptyQueues moves the tasks of all run queues to the list, where every thread finds them, and closes the global queue.
func (r *Runtime) emptyQueues() {
	r.track(r.global.close())
	for _, w := range r.workers {
		if !w.isMultiThread() {
			r.track(r.runQueue.drain())
			continue
		}
		if t := atomics.SwapPointer(&w.lifoSlot, nil); t != nil {
			r.track(taskQueue{first: t, last: t})
		}
		for batch, count := w.takeHalf(); count != 0; batch, count = w.takeHalf() {
			r.track(batch)
		}
	}
}

// track adds to the runtime's list those tasks of a batch that are not on it.
func (r *Runtime) track(batch taskQueue) {
	for t := batch.pop(); t != nil; t = batch.pop() {
		if atomics.Or(&t.state, listed)&listed == 0 {
			r.tasks.insert(t)
		}
	}
}

// refuse drops tasks that could not be queued because of a shutdown. A task that has been polled before is left to cancelTasks,
// because the code that woke it may hold a lock that its destructors need.
func refuse(batch taskQueue) {
	for t := batch.pop(); t != nil; t = batch.pop() {
		if atomics.Load(&t.state)&listed == 0 {
			CurrentThread().cancel(t)
		}
	}
}

func sortByID(tasks []*Task) {
	slices.SortFunc(tasks, func(a, b *Task) int { return cmp.Compare(a.ID(), b.ID()) })
}
