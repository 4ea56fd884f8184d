package rt

import (
	"context"
	"errors"
	"time"
)

// This file is how a Go program, the host, runs a generated package. The host's goroutines act as threads only while they
// are inside. The main thread never parks there, so the census never reaches zero, and no deadlock is reported.

const hostedBlockingLimit = 512

// newHostedRuntime returns a single-threaded runtime, and a thread that is in it.
func newHostedRuntime(paused bool) (*Runtime, *Thread) {
	r, th := NewRuntime("tokio-rt-worker", hostedBlockingLimit, true, paused), NewThread("")
	process.removeRuntime(r) // Only dumps need the list, and with many calls at once it would be slow to search.
	th.runtime = r
	return r, th
}

// occupy makes the calling goroutine this thread, until vacate is given the result.
func (th *Thread) occupy() Labels {
	host := SaveLabels()
	ExpectEvent()
	th.becomeCurrent()
	return host
}

func vacate(host Labels) {
	ForgetEvent()
	host.Restore()
}

// Call runs a new task on the calling goroutine, in a runtime of its own, and then drops the tasks that it spawned.
// If the task has no output, Call returns its panic or else the error of ctx.
func Call(ctx context.Context, t *Task) (panicked *Panicked, err error) {
	r, th := newHostedRuntime(false)
	r.context = ctx
	defer vacate(th.occupy())
	defer func() {
		panicked = asPanicked(recover())
		deadline := int64(never)
		if err != nil {
			deadline = 0 // The host does not want to wait for blocking jobs.
		}
		r.Shutdown(deadline, t.spawnedAt())
	}()

	var stopWatching func() bool
	drive := t.drive
	t.drive = func(t *Task, operation uint8, cx *Context) bool {
		switch {
		case operation == taskDropFuture && stopWatching != nil:
			stopWatching()
		case operation == taskPoll:
			if err = ctx.Err(); err != nil {
				return true
			}
			if stopWatching == nil { // Only now is the task ready to be woken from outside.
				stopWatching = context.AfterFunc(ctx, t.wakeFromHost)
			}
		}
		return drive(t, operation, cx)
	}
	r.BlockOn(t, true, t.spawnedAt())
	return nil, err
}

// wakeFromHost runs on a new goroutine, which has the labels of whichever one started it.
func (t *Task) wakeFromHost() {
	Labels{}.Restore()
	t.WakeByRef()
}

// A Loop is a runtime with a paused clock, whose tasks run only when the host says so.
type Loop struct {
	runtime   *Runtime
	thread    *Thread
	advancing bool
}

// NewLoop returns a loop without tasks.
func NewLoop() *Loop {
	r, th := newHostedRuntime(true)
	th.worker, th.mode = r.workers[0], modeSingleThreaded
	th.worker.thread = th
	th.tradeRota(r)
	th.rota.stepped = true
	th.random = 1 // The same calls must give the same run, so `select!` gets a fixed seed.
	return &Loop{runtime: r, thread: th}
}

// Spawn queues a new task.
func (l *Loop) Spawn(t *Task) {
	defer vacate(l.thread.occupy())
	l.runtime.Spawn(t)
}

// Abort has a task dropped at its next turn.
func (l *Loop) Abort(t *Task) {
	defer vacate(l.thread.occupy())
	t.Abort()
}

// Unfinished says why a task that has not panicked has no output, or returns nil if it has one.
func (t *Task) Unfinished() error {
	switch state := load(&t.state); {
	case state&returned != 0:
		return nil
	case state&done != 0:
		return context.Canceled
	}
	return errors.New("the task is not done yet")
}

// Elapsed returns how far the clock has been advanced.
func (l *Loop) Elapsed() time.Duration {
	return time.Duration(l.runtime.clock.now() - l.runtime.clock.origin)
}

// Advance runs the tasks that are ready or have yielded, and then moves the clock on by d. It stops at each timer on the
// way, and runs the tasks that this makes ready.
func (l *Loop) Advance(d time.Duration) {
	r, w := l.runtime, l.thread.worker
	l.refuseTasks("Advance")
	if w == nil {
		return
	}
	defer vacate(l.thread.occupy())
	l.advancing = true
	defer func() { l.advancing = false }()

	end := r.clock.now() + min(int64(max(d, 0)), never-r.clock.now())
	lastTick := uint64(end-r.clock.origin) / nanosPerTick
	w.checkEvents()
	w.maintain(l.thread)
	l.runReady()
	for tick := r.nextTick(); tick <= lastTick; tick = r.nextTick() {
		l.moveClock(r.clock.origin + int64(tick)*nanosPerTick)
		l.runReady()
	}
	l.moveClock(end)
}

func (l *Loop) moveClock(to int64) {
	l.runtime.AdvanceClock(max(to, l.runtime.clock.now()), "Executor.Advance")
	l.runtime.catchUpTimers()
}

// runReady polls tasks until each waits or has yielded.
func (l *Loop) runReady() {
	for l.thread.rota.ready.first != nil || load(&l.runtime.global.length) != 0 {
		l.thread.pollRota()
	}
}

// Close drops the unfinished tasks, and those that are spawned from now on.
func (l *Loop) Close() {
	l.refuseTasks("Close")
	defer vacate(l.thread.occupy())
	if l.thread.worker != nil {
		l.thread.worker = nil
		l.thread.tradeRota(l.runtime)
	}
	l.runtime.Shutdown(0, "Executor.Close")
}

func (l *Loop) refuseTasks(method string) {
	if l.advancing {
		panic("Executor." + method + " was called while the executor was running its tasks")
	}
}
