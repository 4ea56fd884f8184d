package rt

import (
	"cmp"
	"slices"
)

// Shutdown stops the workers and drops the unfinished tasks, oldest first. Then it waits for the runtime's threads, until
// the deadline at most. It does nothing the second time.
func (r *Runtime) Shutdown(deadline int64, at Site) {
	if swap(&r.closing, 1) != 0 {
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
	store(&r.timers.closed, 1)
	r.timers.fire(noTick)
	r.closeReactor()
	process.removeRuntime(r)
}

// awaitThreads refuses further blocking jobs, and waits for the others and for the workers. It does nothing the second time.
func (r *Runtime) awaitThreads(th *Thread, deadline int64, at Site) {
	if swap(&r.blocking.closed, 1) != 0 || deadline <= Monotonic() {
		return
	}
	if th.mode != modeBlocking {
		if !th.panicking {
			Panic("Cannot drop a runtime in a context where blocking is not allowed. "+
				"This happens when a runtime is dropped from within an asynchronous context.", at)
		}
		return
	}
	for {
		waiter := r.threadEnded.NewWaiter()
		ended := load(&r.workerThreads) == 0 && load(&r.blocking.jobs) == 0
		if ended || !r.threadEnded.blockAs(&waiter, deadline, at, describeShutdown) {
			return
		}
	}
}

func describeShutdown(dump *Dump) { dump.Wait("the threads of a runtime that is shutting down") }

// cancelPatience is how long, in nanoseconds, a worker that has stopped leaves the dropping of tasks to another.
const cancelPatience = 100_000_000

// cancelInTurn is cancelTasks for a worker's thread whose last poll has ended. The threads take turns, so that the tasks are
// dropped in order. But a destructor may be waiting for a later task to be dropped, so none waits long for its turn.
func (r *Runtime) cancelInTurn(th *Thread) {
	r.cancelTurn.block(Monotonic()+cancelPatience, "", func(dump *Dump) { dump.Wait("another worker to drop the tasks") })
	r.cancelTasks(th)
	r.cancelTurn.NotifyOne()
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
	r.list(r.global.close())
	for _, w := range r.workers {
		if !w.shares() {
			r.list(r.rota.drain())
			continue
		}
		if t := swapPointer(&w.slot, nil); t != nil {
			r.list(taskQueue{first: t, last: t})
		}
		for batch, count := w.ring.takeHalf(); count != 0; batch, count = w.ring.takeHalf() {
			r.list(batch)
		}
	}
}

// list adds to the runtime's list those tasks of a batch that are not on it.
func (r *Runtime) list(batch taskQueue) {
	for t := batch.pop(); t != nil; t = batch.pop() {
		if setBits(&t.state, listed)&listed == 0 {
			r.tasks.insert(t)
		}
	}
}

// refuse disposes of tasks that found the global queue closed. One that has been pending is left for cancelTasks: whoever woke
// it may hold a lock that its destructors need.
func refuse(batch taskQueue) {
	for t := batch.pop(); t != nil; t = batch.pop() {
		if load(&t.state)&listed == 0 {
			CurrentThread().cancel(t)
		}
	}
}

func sortByID(tasks []*Task) {
	slices.SortFunc(tasks, func(a, b *Task) int { return cmp.Compare(a.ID(), b.ID()) })
}
