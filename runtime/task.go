package rt

import (
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/list"
)

// The states of a task are combinations of these bits. A task with none of the first three is waiting.
const (
	// notified: the task is on a run queue, or, with running, goes back on one when its poll ends. Whoever sets this
	// bit on a waiting task queues it. With done it means nothing.
	notified = 1 << iota
	// running: one thread is polling or dropping the future, and only that thread may touch it.
	running
	// done: the future has been dropped. It is never cleared, and never set with running.
	done
	// returned: the output was stored. Only with done.
	returned
	// failed: the future panicked. Only with done, which without returned or failed means cancelled.
	failed
	// aborted: the next run drops the future instead of polling it. It is set together with notified.
	aborted
	// awaited: joiner holds a waker, and the JoinHandle may not write that field.
	awaited
	// detached: the JoinHandle is gone, so whoever sets done drops the output. Never with awaited.
	detached
	// listed: the task has been pending, or was queued at shutdown, so it is on its runtime's list until it is done.
	listed
	// claimed: the JoinHandle has taken the result. Only with done.
	claimed
	// inspected: a dump is reading the future. It is set only without running, and a new run waits for it to clear.
	inspected
	// destructible: the type of the future has a destructor.
	destructible
	// root: a thread is blocked on this future and polls it itself; joiner unparks that thread.
	root
	// custom: this is no task, but a CustomWaker.
	custom
	// extended: site points at an extension. It never changes once the task is spawned.
	extended

	// siteShift is where the length of the spawn site starts, in the same word.
	siteShift = 16
)

// The operations of a task's drive function.
const (
	TaskPoll uint8 = iota // reports whether it stored the output
	TaskDropFuture
	TaskDropOutput
	TaskDescribe
)

// A TaskFunc does the operations that depend on the types of a task's future and output. It serves as the vtable.
type TaskFunc = func(t *Task, operation uint8, cx *Context) bool

// A Task is the 64-byte header of an allocation in which the output and the future follow.
type Task struct {
	Waker
	id      uint32 // the low half
	drive   TaskFunc
	runtime *Runtime
	next    *Task // in a run queue; for a root, the one that it is nested in
	joiner  *Waker
	site    unsafe.Pointer // the first byte of the spawn site, or an extension
	all     list.Node      // in the runtime's list; after a panic, next points at the failure
}

// A failure lets a finished task point at its panic without a field for it.
type failure struct {
	list.Node
	panicked *Panicked
}

// Prepare makes a new task ready for its first poll.
func (t *Task) Prepare(drive TaskFunc, hasDestructor bool, at Site) {
	t.state = notified | uint32(uint16(len(at)))<<siteShift
	if hasDestructor {
		t.state |= destructible
	}
	t.drive = drive
	t.site = unsafe.Pointer(unsafe.StringData(string(at)))
}

// Intercept sends every operation on a new task through wrapper, which may pass it on to the task's own function.
func (t *Task) Intercept(wrapper func(drive TaskFunc, operation uint8, cx *Context) bool) {
	drive := t.drive
	t.drive = func(_ *Task, operation uint8, cx *Context) bool { return wrapper(drive, operation, cx) }
}

// SpawnedAt returns where the task was spawned.
func (t *Task) SpawnedAt() Site {
	site, state := t.site, atomics.Load(&t.state)
	if state&extended != 0 {
		site = (*extension)(site).site
	}
	return Site(unsafe.String((*byte)(site), state>>siteShift))
}

// notify sets bits, which include notified. If it reports true, the task was waiting and the caller must schedule it.
func (t *Task) notify(bits uint32) bool {
	if config.Traced {
		t.observeWake(bits)
	}
	return atomics.Or(&t.state, bits)&(notified|running|done) == 0
}

func (t *Task) schedule(place placement) {
	if th := CurrentThread(); th.runQueue.runtime == t.runtime && atomics.Load(&t.state)&root == 0 {
		th.runQueue.ready.push(t)
	} else {
		t.scheduleElsewhere(th, place)
	}
}

//go:noinline
func (t *Task) scheduleElsewhere(th *Thread, place placement) {
	switch {
	case t == th.root: // The thread looks at its root before it parks.
	case atomics.Load(&t.state)&root != 0:
		t.joiner.WakeByRef()
	case th.isWorkerOf(t.runtime):
		th.worker.place(t, place)
	default:
		t.runtime.pushGlobal(t)
	}
}

// wakeLast sets bits, which include notified, and queues the task behind the others if it was waiting.
func (t *Task) wakeLast(bits uint32) {
	if t.notify(bits) {
		t.schedule(runLast)
	}
}

// Abort has the task's future dropped at its next await.
func (t *Task) Abort() { t.wakeLast(notified | aborted) }

// Finished reports whether the future has been dropped.
func (t *Task) Finished() bool { return atomics.Load(&t.state)&done != 0 }

// begin marks a notified task as running, and returns its state. It fails if a shutdown has taken the task to drop it.
func (t *Task) begin() (state uint32, ok bool) {
	if !config.Threaded {
		return atomics.Add(&t.state, running-notified), true
	}
	for {
		if state = atomics.Load(&t.state); state&(running|done) != 0 {
			return state, false
		}
		if atomics.CompareAndSwap(&t.state, state, state+running-notified) {
			t.waitForDump()
			return state, true
		}
	}
}

// tryLockFuture makes the task running, whether it is queued or waiting. It fails if the task is running or done.
func (t *Task) tryLockFuture() bool {
	for {
		state := atomics.Load(&t.state)
		if state&(running|done) != 0 {
			return false
		}
		if atomics.CompareAndSwap(&t.state, state, state|running) {
			t.waitForDump()
			return true
		}
	}
}

func (t *Task) waitForDump() {
	for attempt := 0; atomics.Load(&t.state)&inspected != 0; attempt++ {
		atomics.BackOff(attempt)
	}
}
