package rt

import (
	"cmp"
	"context"
	"slices"
	"sync"
)

// A Runtime is a set of tasks, with the workers, timers and blocking threads that serve them.
type Runtime struct {
	workers    []*worker
	threadName string
	hasTimers  bool
	closing    uint32
	host       *hostSlot // of a local set, which has no workers
	clock      clock
	context    context.Context // of the host's call that it serves, if any

	idle     idleSet
	_        [64]byte // what is read all the time stays off the cache lines that are written all the time
	global   globalQueue
	tasks    taskList
	timers   wheel
	blocking blockingPool

	reactor     *sharedReactor
	reactorLock sync.Mutex // for making it

	seat          Semaphore // the right to drive the only worker
	rota          rota      // while nobody has the seat
	workerThreads uint32
	dismantled    uint32
	threadEnded   Notify
}

// NewRuntime returns a single-threaded runtime.
func NewRuntime(threadName string, blockingLimit uint, hasTimers, paused bool) *Runtime {
	r := &Runtime{threadName: threadName, hasTimers: hasTimers, seat: NewSemaphore(1)}
	r.workers = []*worker{{runtime: r}}
	r.rota.runtime = r
	r.blocking.limit = blockingLimit
	r.timers.alarm = noTick
	r.clock.start(paused)
	process.addRuntime(r)
	return r
}

// StartWorkers makes a new runtime multi-threaded.
func (r *Runtime) StartWorkers(count uint) {
	r.workers = make([]*worker, count)
	for i := range r.workers {
		r.workers[i] = &worker{runtime: r, ring: new(ring)}
	}
	for _, w := range r.workers {
		w.start()
	}
}

// IsMultiThreaded reports whether the workers have threads of their own.
func (r *Runtime) IsMultiThreaded() bool { return r.workers[0].shares() }

// CurrentRuntime returns the runtime that the caller is in, and panics if there is none.
func CurrentRuntime(at Site) *Runtime {
	r := CurrentThread().runtime
	if r == nil {
		Panic("there is no reactor running, must be called from the context of a Tokio 1.x runtime", at)
	}
	return r
}

// InRuntime reports whether the thread is in a runtime.
func (th *Thread) InRuntime() bool { return th.runtime != nil }

// Enter puts the thread in a runtime, or in none, and returns the one that it was in.
func (th *Thread) Enter(r *Runtime) (outer *Runtime) {
	outer, th.runtime = th.runtime, r
	return outer
}

// Spawn queues a new task.
func (r *Runtime) Spawn(t *Task) {
	switch th := CurrentThread(); {
	case th.rota.runtime == r:
		th.rota.ready.push(r.admit(t, newTaskID()))
	case th.sharesIn(r):
		th.worker.push(r.admit(t, th.worker.newID()))
	default:
		r.pushGlobal(r.admit(t, newTaskID()))
	}
}

func (r *Runtime) admit(t *Task, id uint32) *Task {
	t.runtime, t.id = r, id
	if Traced {
		t.observe(FromSpawn)
	}
	return t
}

// Spawn queues a new task on the caller's runtime. If there is none, it panics and drops the future.
func Spawn(t *Task, at Site) {
	r := CurrentThread().runtime
	if r == nil {
		refuseSpawn(t, at)
	}
	r.Spawn(t)
}

//go:noinline
func refuseSpawn(t *Task, at Site) {
	defer t.drive(t, taskDropFuture, &CurrentThread().cx)
	CurrentRuntime(at)
}

func (r *Runtime) pushGlobal(t *Task) { r.pushGlobalBatch(taskQueue{first: t, last: t}, 1) }

func (r *Runtime) pushGlobalBatch(batch taskQueue, count int32) {
	switch {
	case !r.global.push(batch, count):
		for t := batch.pop(); t != nil; t = batch.pop() {
			CurrentThread().cancel(t)
		}
	case r.host != nil:
		r.host.wake()
	default:
		r.idle.announceWork()
	}
}

// Shutdown stops the workers and drops the unfinished tasks, oldest first. Then it waits for the blocking jobs, until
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
		r.dismantle(th)
	}
	if !th.inAsync {
		r.awaitThreads(deadline, at)
	} else if !th.panicking && deadline > Monotonic() {
		Panic("Cannot drop a runtime in a context where blocking is not allowed. Use `shutdown_background` in async code.", at)
	}
}

func (r *Runtime) dismantle(th *Thread) {
	outer := th.Enter(r)
	r.cancelTasks(th)
	r.timers.fire(noTick)
	r.closeReactor()
	th.Enter(outer)
	process.removeRuntime(r)
	store(&r.dismantled, 1)
	r.threadEnded.NotifyAll()
}

func (r *Runtime) awaitThreads(deadline int64, at Site) {
	for {
		waiter := r.threadEnded.NewWaiter()
		ended := load(&r.dismantled) != 0 && load(&r.blocking.jobs) == 0
		if ended || !r.threadEnded.blockAs(&waiter, deadline, at, describeShutdown) {
			return
		}
	}
}

func describeShutdown(dump *Dump) { dump.Wait("the threads of a runtime that is shutting down") }

func (r *Runtime) cancelTasks(th *Thread) {
	tasks := r.rota.drain(r.tasks.appendTo(nil))
	for { // Destructors may spawn more.
		batch := r.global.pop(load(&r.global.length))
		for t := batch.pop(); t != nil; t = batch.pop() {
			tasks = append(tasks, t)
		}
		sortByID(tasks)
		for _, t := range tasks {
			th.cancel(t)
		}
		tasks = tasks[:0]
		if r.global.closeIfEmpty() {
			return
		}
	}
}

func sortByID(tasks []*Task) {
	slices.SortFunc(tasks, func(a, b *Task) int { return cmp.Compare(a.id, b.id) })
}
