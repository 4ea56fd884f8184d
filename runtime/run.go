package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A requeue tells the caller of run whether the task goes back on a run queue.
type requeue uint8

const (
	requeueNever    requeue = iota // the task is waiting or done
	requeueDeferred                // it yielded
	requeueNow                     // it was woken during the poll
)

// run polls a task that was taken from a queue. Some caller must have deferred containPanic: doing that for every
// poll would add a tenth to the cost of a task switch.
func (th *Thread) run(t *Task, budget int) requeue {
	if config.Simulated {
		if !Sim.Admit(t, budget != unlimited) {
			return requeueDeferred
		}
		defer Sim.Polled(t)
	}
	th.cx.waker = &t.Waker
	th.budget, th.yielded = budget, false
	state, ok := t.begin()
	if !ok {
		return requeueNever
	}
	if state&aborted != 0 || t.drive(t, TaskPoll, &th.cx) {
		th.finish(t, state&aborted == 0)
		return requeueNever
	}
	return th.suspend(t)
}

// suspend ends the run of a task that is pending.
func (th *Thread) suspend(t *Task) requeue {
	state, change := atomics.Load(&t.state), int32(-running)
	if th.yielded && state&(listed|notified) == listed && atomics.CompareAndSwap(&t.state, state, state-running+notified) {
		return requeueDeferred // The code below would need two atomic operations for this common case.
	}
	if state&aborted != 0 {
		th.finish(t, false)
		return requeueNever
	}
	if state&listed == 0 {
		t.runtime.tasks.insert(t)
		change += listed
	}
	deferred := th.yielded && atomics.Or(&t.state, notified)&notified == 0
	switch {
	case atomics.Add(&t.state, change)&notified == 0:
		return requeueNever
	case deferred:
		return requeueDeferred
	}
	return requeueNow
}

// runAlone is run with its own containPanic, for a caller that is not in a loop of polls.
func (th *Thread) runAlone(t *Task, budget int) requeue {
	defer th.containPanic()
	return th.run(t, budget)
}

// containPanic, when deferred, makes a panic in run the result of that task.
func (th *Thread) containPanic() {
	if panicked := Recovered(recover()); panicked != nil {
		th.cx.Recursion = Recursion{}
		t := th.cx.waker.task()
		th.dropUnwinding(t, TaskDropFuture, panicked)
		th.complete(t, false, panicked)
	}
}

// drop runs the destructors of a task's future or output, and returns their panic, or nil.
func (th *Thread) drop(t *Task, operation uint8) *Panicked {
	return Catch(func(t *Task) { t.drive(t, operation, &th.cx) }, t)
}

// dropUnwinding is drop as a part of a panic's unwinding: the destructors see that the thread is panicking, and a second panic aborts.
func (th *Thread) dropUnwinding(t *Task, operation uint8, cause *Panicked) {
	Catch(func(t *Task) {
		th.BeginUnwind(cause)
		t.drive(t, operation, &th.cx)
	}, t)
}

// finish drops the future of a running task, and completes the task.
func (th *Thread) finish(t *Task, hasOutput bool) {
	var panicked *Panicked
	if atomics.Load(&t.state)&destructible != 0 {
		panicked = th.drop(t, TaskDropFuture)
	}
	if panicked != nil && hasOutput {
		th.dropUnwinding(t, TaskDropOutput, panicked)
	}
	th.complete(t, hasOutput, panicked)
}

// complete hands the result of a task whose future has been dropped to the JoinHandle.
func (th *Thread) complete(t *Task, hasOutput bool, panicked *Panicked) {
	if atomics.Load(&t.state)&listed != 0 {
		t.runtime.tasks.remove(t)
	}
	change := int32(done - running)
	switch {
	case panicked != nil:
		t.all.Next = &(&failure{panicked: panicked}).Node
		change += failed
	case hasOutput:
		change += returned
	}
	switch state := atomics.Add(&t.state, change); {
	case state&awaited != 0 && t.joiner.IsCustom():
		discard(Catch((*Waker).Wake, t.joiner)) // The task is done, so it cannot take the panic.
	case state&awaited != 0:
		// The joiner goes to the back of the queue, not the LIFO slot. It often awaits the queued tasks next, which will be done by then.
		t.joiner.task().wakeLast(notified)
	case state&detached != 0:
		th.dropResult(t)
	}
}

// dropResult drops the output or panic of a task whose JoinHandle is gone. It ignores a panic in the destructors.
func (th *Thread) dropResult(t *Task) {
	if panicked, ok := t.Panicked(); ok {
		discard(panicked)
	} else if atomics.Load(&t.state)&returned != 0 {
		discard(th.drop(t, TaskDropOutput))
	}
}

// discard drops the payload of a panic, if there was one, that nobody will see.
func discard(panicked *Panicked) {
	for panicked != nil {
		panicked = Catch((*Panicked).Discard, panicked)
	}
}

// cancel drops the future of a task that no worker will run again.
func (th *Thread) cancel(t *Task) {
	if t.tryLockFuture() {
		outer := th.enterTask(&t.Waker)
		th.finish(t, false)
		th.enterTask(outer)
	}
}

// enterTask sets the thread's current task, which may be nil, and returns the previous one.
func (th *Thread) enterTask(task *Waker) (outer *Waker) {
	outer, th.cx.waker = th.cx.waker, task
	return outer
}
