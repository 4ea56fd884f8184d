package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

// This file is the runtime's side of simulation. Every use of it is guarded by config.Simulated, so that other
// programs link none of it. Package sim is the other side.

// A Simulator decides all that the system would: the time, and which thread and task go next. It runs one thread at a time.
type Simulator interface {
	Now() int64
	// Expect notes an instant that something waits for.
	Expect(deadline int64)

	// NewFiber also returns the state of the new thread's generator, given the usual one.
	NewFiber(usual uint64) (fiber park.Fiber, random uint64)
	Sleep(nanos int64)
	// Yield lets the other threads run, and Preempt may.
	Yield()
	Preempt()
	// Outside runs Go code that may wait for the real world, while the other threads go on.
	Outside(work func())

	// Admit precedes each poll. If it reports false, which it does only if mayWait, the task stays notified and unpolled.
	Admit(t *Task, mayWait bool) bool
	Polled(t *Task)
	// Interrupts reports whether the running task's budget should run out before its next operation.
	Interrupts() bool
	// Lags reports whether a socket should seem not to be ready yet.
	Lags() bool

	// Running reports whether the caller is one of the program's threads.
	Running() bool
	// Returned and Exit end a run: one when main has ended, the other on the spot.
	Returned(status uint8, panicked *Panicked)
	Exit(status int32)
}

// Sim is set before the program's code runs, if Simulated.
var Sim Simulator

// Restart discards the state of the previous run, and starts a new main thread.
func Restart(threadName string, main func()) {
	lastThreadID, lastTaskNumber = 0, 0
	mainThread = Thread{}
	mainThread.init(threadName)
	process = registry{threads: map[*Thread]struct{}{&mainThread: {}}}
	park.Active.Store(1)
	atomics.SimulatedYield = Sim.Yield
	mainThread.parker.Fiber.Start(main)
}

// realDeadline returns the instant of Monotonic at which a timer fires, if its clock is not paused.
func (t *Timer) realDeadline() int64 {
	c := &t.runtime.clock
	return c.origin + int64(min(t.runtime.timers.Tick(&t.entry), Never/2/wheel.NanosPerTick))*wheel.NanosPerTick - int64(atomics.Load64(&c.value))
}

// Lags reports whether the simulation delays a socket operation. If so, it wakes the task to try again.
func (cx *Context) Lags() bool {
	if cx.thread.budget < 0 || cx.waker.IsCustom() || !Sim.Lags() {
		return false
	}
	if config.Traced {
		Tracer.Woke(cx.waker, ForEvent)
	}
	cx.waker.WakeByRef()
	return true
}

// CurrentName returns the name, in a dump, of the task or thread that calls it.
func CurrentName() string { return new(Dump).NameOf(CurrentThread().RunningID()) }

// An Outcome is the result of a poll, as a simulation records it.
type Outcome uint8

// The outcomes.
const (
	Suspended Outcome = iota
	Returned
	Failed
	Cancelled
)

// Outcome is for the thread that has just polled the task.
func (t *Task) Outcome() Outcome {
	switch state := atomics.Load(&t.state); {
	case state&(running|done) == 0:
		return Suspended
	case state&failed != 0, state&running != 0 && CurrentThread().panicking:
		return Failed
	case state&(returned|running) != 0: // A root stays running when it ends.
		return Returned
	}
	return Cancelled
}

// Description returns a suspended task's part of a dump.
func (t *Task) Description() string {
	d := new(Dump)
	if t.IsBlockingCall() {
		d.Nest("in a blocking call at " + string(t.SpawnedAt()))
	}
	t.drive(t, TaskDescribe, &Context{thread: &Thread{dump: d}})
	return d.String()
}

// Origin returns where the task was spawned, or "" for one that a thread blocks on.
func (t *Task) Origin() Site {
	if t.state&root != 0 {
		return ""
	}
	return t.SpawnedAt()
}

// IsBlockingCall reports whether the task stands for a call that blocks its thread, other than block_on.
func (t *Task) IsBlockingCall() bool { return atomics.Load(&t.state)&root != 0 && t.runtime == nil }
