package rt

import (
	"context"
	"sync"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/ring"
	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

// A Runtime is a set of tasks, with the workers, timers and blocking threads that serve them.
type Runtime struct {
	workers    []*worker
	threadName string
	hasTimers  bool
	withoutIO  bool
	closing    uint32
	host       *hostSlot // of a local set, which has no workers
	clock      clock
	Context    context.Context // of the host's call that it serves, if any

	idle     idleSet
	_        [64]byte // keeps the fields above, which are mostly read, off the cache lines of those below
	global   globalQueue
	tasks    taskList
	timers   timerDriver
	blocking blockingPool

	reactor     *sharedReactor
	reactorLock sync.Mutex // for making it

	workerPermit  permit   // the right to drive the only worker
	runQueue      runQueue // while no thread drives the runtime
	liveWorkers   uint32   // multi-threaded workers that have not stopped
	workerThreads uint32   // their threads, and those still in block_in_place
	cancelTurn    permit   // is available while no worker is dropping the tasks
	threadEnded   permit   // wakes the thread that waits in Shutdown
}

// NewRuntime returns a single-threaded runtime.
func NewRuntime(threadName string, blockingLimit uint, hasTimers, paused bool) *Runtime {
	r := &Runtime{threadName: threadName, hasTimers: hasTimers, workerPermit: permit{available: true}}
	r.workers = []*worker{{runtime: r}}
	r.runQueue.runtime = r
	r.blocking.limit = blockingLimit
	r.timers.alarm = wheel.NoTick
	r.clock.start(paused)
	r.timers.Origin = r.clock.origin
	process.addRuntime(r)
	return r
}

// DisableIO makes a new runtime one that allows neither sockets nor signals.
func (r *Runtime) DisableIO() { r.withoutIO = true }

// IOEnabled reports whether the runtime allows sockets and signals.
func (r *Runtime) IOEnabled() bool { return !r.withoutIO }

// StartWorkers makes a new runtime multi-threaded.
func (r *Runtime) StartWorkers(count uint) {
	r.liveWorkers = uint32(count)
	r.cancelTurn.release()
	r.workers = make([]*worker, count)
	for i := range r.workers {
		r.workers[i] = &worker{runtime: r, ring: new(ring.Ring[Task])}
	}
	for _, w := range r.workers {
		w.start()
	}
}

// IsMultiThreaded reports whether the workers have threads of their own.
func (r *Runtime) IsMultiThreaded() bool { return r.workers[0].isMultiThread() }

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

// An EnterGuard keeps a thread in a runtime. The guards of a thread must end in the reverse of the order in which they began.
type EnterGuard struct {
	outer *Runtime
	depth uint
}

// Enter puts the calling thread in the runtime.
func (r *Runtime) Enter() EnterGuard {
	th := CurrentThread()
	th.enterDepth++
	return EnterGuard{outer: th.Enter(r), depth: th.enterDepth}
}

// Exit puts the calling thread back in the runtime that it was in before.
func (g EnterGuard) Exit(at Site) {
	switch th := CurrentThread(); {
	case th.enterDepth == g.depth:
		th.runtime = g.outer
		th.enterDepth--
	case !th.panicking:
		Panic("`EnterGuard` values dropped out of order. Guards returned by `tokio::runtime::Handle::enter()` "+
			"must be dropped in the reverse order as they were acquired.", at)
	}
}

// Spawn queues a new task. If the runtime is shutting down, it drops the task instead.
func (r *Runtime) Spawn(t *Task) {
	switch th := CurrentThread(); {
	case th.runQueue.runtime == r:
		th.runQueue.ready.push(r.admit(t, newTaskID()))
	case atomics.Load(&r.closing) != 0:
		th.cancel(r.admit(t, newTaskID()))
	case th.isWorkerOf(r):
		th.worker.push(r.admit(t, th.worker.newID()))
	default:
		r.pushGlobal(r.admit(t, newTaskID()))
	}
}

func (r *Runtime) admit(t *Task, id uint64) *Task {
	t.runtime = r
	t.setID(id)
	if config.Traced {
		t.observe(FromSpawn)
	}
	return t
}

// Spawn queues a new task on the caller's runtime. If there is none, it drops the future and panics.
func Spawn(t *Task, at Site) {
	r := CurrentThread().runtime
	if r == nil {
		refuseSpawn(t, at)
	}
	r.Spawn(t)
}

//go:noinline
func refuseSpawn(t *Task, at Site) {
	t.drive(t, TaskDropFuture, &CurrentThread().cx)
	CurrentRuntime(at)
}

func (r *Runtime) pushGlobal(t *Task) { r.pushGlobalBatch(taskQueue{first: t, last: t}, 1) }

func (r *Runtime) pushGlobalBatch(batch taskQueue, count int32) {
	switch {
	case !r.global.push(batch, count):
		refuse(batch)
	case r.host != nil:
		if CurrentThread().hosting != r { // Otherwise the set is about to look at its queue.
			r.host.wake()
		}
	default:
		r.idle.announceWork()
	}
}
