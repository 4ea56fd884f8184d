package host

import (
	"context"
	"errors"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/threadlocal"
)

// enter makes the calling goroutine the thread th, until leave is given the result.
func enter(th *rt.Thread) threadlocal.Labels {
	outer := threadlocal.Save()
	rt.ExpectEvent()
	th.Slot.Bind()
	return outer
}

func leave(outer threadlocal.Labels) {
	rt.ForgetEvent()
	outer.Restore()
}

// Call runs a new task on the calling goroutine, in a runtime of its own, and then drops the tasks that it spawned.
// If the task has no output, Call returns its panic or else the error of ctx.
func Call(ctx context.Context, t *rt.Task) (panicked *rt.Panicked, err error) {
	th := rt.NewHostedThread(false)
	r := th.Runtime()
	r.Context = ctx
	defer leave(enter(th))
	defer func() {
		panicked = rt.Recovered(recover())
		deadline := int64(rt.Never)
		if err != nil {
			deadline = 0 // The host does not want to wait for blocking jobs.
		}
		r.Shutdown(deadline, t.SpawnedAt())
	}()

	var stopWatching func() bool
	t.Intercept(func(drive rt.TaskFunc, operation uint8, cx *rt.Context) bool {
		switch {
		case operation == rt.TaskDropFuture && stopWatching != nil:
			stopWatching()
		case operation == rt.TaskPoll:
			if err = ctx.Err(); err != nil {
				return true
			}
			if stopWatching == nil { // Only now is the task ready to be woken from outside.
				stopWatching = context.AfterFunc(ctx, func() {
					threadlocal.Labels{}.Restore() // A new goroutine has the labels of the one that started it.
					t.WakeByRef()
				})
			}
		}
		return drive(t, operation, cx)
	})
	r.BlockOn(t, true, t.SpawnedAt())
	return nil, err
}

// A Loop is a runtime with a paused clock, whose tasks run only when the host says so.
type Loop struct {
	runtime   *rt.Runtime
	thread    *rt.Thread
	advancing bool
}

// NewLoop returns a loop without tasks.
func NewLoop() *Loop {
	th := rt.NewHostedThread(true)
	th.BeginStepping()
	return &Loop{runtime: th.Runtime(), thread: th}
}

// Spawn queues a new task.
func (l *Loop) Spawn(t *rt.Task) {
	defer leave(enter(l.thread))
	l.runtime.Spawn(t)
}

// Abort has a task dropped at its next turn.
func (l *Loop) Abort(t *rt.Task) {
	defer leave(enter(l.thread))
	t.Abort()
}

// Elapsed returns how far the clock has been advanced.
func (l *Loop) Elapsed() time.Duration {
	return time.Duration(l.runtime.Age())
}

// Advance runs the tasks while it moves the clock on by d.
func (l *Loop) Advance(d time.Duration) {
	l.refuseTasks("Advance")
	if !l.thread.IsWorker() { // The loop has been closed.
		return
	}
	defer leave(enter(l.thread))
	l.advancing = true
	defer func() { l.advancing = false }()
	l.thread.Step(int64(max(d, 0)), "Executor.Advance")
}

// Unfinished says why a task that has not panicked has no output, or returns nil if it has one.
func (l *Loop) Unfinished(t *rt.Task) error {
	switch {
	case !t.Finished():
		return errors.New("the task is not done yet")
	case t.Outcome() == rt.Returned:
		return nil
	}
	return context.Canceled
}

// Close drops the unfinished tasks, and those that are spawned from now on.
func (l *Loop) Close() {
	l.refuseTasks("Close")
	defer leave(enter(l.thread))
	if l.thread.IsWorker() {
		l.thread.EndStepping()
	}
	l.runtime.Shutdown(0, "Executor.Close")
}

func (l *Loop) refuseTasks(method string) {
	if l.advancing {
		panic("Executor." + method + " was called while the executor was running its tasks")
	}
}
