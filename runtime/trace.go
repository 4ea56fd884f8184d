package rt

import (
	"slices"
	"strconv"
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
)

// This file is the runtime's side of tracing. Every use of it is guarded by config.Traced, so that other programs
// link none of it. Package tracer is the other side.

// An Observer is told what the executor does, on the thread that does it.
type Observer interface {
	Spawned(t *Task, origin Origin, at Site)
	Woke(w *Waker, reason Reason)
	// Waking gives the reason for the wakes that follow on this thread, and returns the one before.
	Waking(reason Reason) Reason
	Stole(victim int, tasks uint32)

	Wrote(text string, stderr bool)
	Exiting(status int32, deadlocked bool)
}

// Tracer is set before main runs, if Traced.
var Tracer Observer

// An Origin is the way in which a task was started.
type Origin uint8

// The origins.
const (
	FromSpawn Origin = iota
	FromBlockOn
	FromSpawnBlocking
	FromThread
)

// A Reason is why a task is woken.
type Reason uint8

// The reasons.
const (
	ForWaker Reason = iota // no more is known
	ForTimer
	ForEvent
	ForYield
	ForBudget
	ForAbort
)

// Notes is what a thread keeps for the Tracer.
type Notes struct {
	Line int32 // the number of the source line that the thread last announced
	Lane unsafe.Pointer
}

// Notes returns the thread's notes.
func (th *Thread) Notes() *Notes { return &th.notes }

// observe reports a new task, whose operations the tracer then intercepts.
func (t *Task) observe(origin Origin) {
	t.state |= destructible // so that every task's end reaches the tracer
	Tracer.Spawned(t, origin, t.SpawnedAt())
}

// Joiner returns the waker of the JoinHandle, or nil. The read may race with the handle. At worst, a trace then shows the wrong
// cause for one wake.
//
//go:norace
func (t *Task) Joiner() *Waker {
	if atomics.Load(&t.state)&awaited == 0 {
		return nil
	}
	return t.joiner
}

func (t *Task) observeWake(bits uint32) {
	if bits&aborted != 0 {
		Tracer.Woke(&t.Waker, ForAbort)
	} else {
		Tracer.Woke(&t.Waker, ForWaker)
	}
}

func (w *worker) observeSteal(victim *worker, tasks uint32) {
	if victim != w {
		Tracer.Stole(slices.Index(w.runtime.workers, victim), tasks)
	}
}

// Label returns the task's name in a dump.
func (t *Task) Label() string { return new(Dump).NameOf(t.ID()) }

// Label names the thread by its job.
func (th *Thread) Label() string {
	if w := th.worker; w != nil && w.isMultiThread() {
		return "worker " + strconv.Itoa(slices.Index(w.runtime.workers, w))
	}
	return new(Dump).NameOf(uint64(th.id))
}

// IsWorker reports whether the thread has a queue of tasks, which wait while it is busy.
func (th *Thread) IsWorker() bool { return th.worker != nil }

// Runtime returns the runtime that the thread is in, or nil.
func (th *Thread) Runtime() *Runtime { return th.runtime }

// Age returns the time that has passed on the runtime's clock.
func (r *Runtime) Age() int64 { return r.clock.now() - r.clock.origin }

// An Alarm is a timer that is waited for. It is due at an Age of its runtime.
type Alarm struct {
	Waker *Waker
	Due   int64
}

// Alarms returns up to limit timers, from the slots of the wheel that time reaches first.
func (r *Runtime) Alarms(limit int) (alarms []Alarm) {
	r.timers.lock.Acquire()
	defer r.timers.lock.Release()
	for _, entry := range r.timers.First(limit) {
		alarms = append(alarms, Alarm{timerOf(entry).waker, entry.When - r.clock.origin})
	}
	return alarms
}
