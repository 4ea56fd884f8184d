package sim

import (
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/std"
)

// A step is one poll, or turnsPerStep turns of the program's loops. Steps are the only measure of work that is the
// same on every machine.
const (
	turnsPerStep = 100
	// stepsPerSlice is how long a thread runs, at most, while another is ready.
	stepsPerSlice = 64
	// A program that is never idle may be waiting for the clock by polling it. So each stepsPerTick steps take a
	// millisecond, or one part in haste of the time since it was last idle, if that is more.
	stepsPerTick = 10_000
	haste        = 80

	millisecond = int64(time.Millisecond)
	horizon     = int64(100 * 365 * 24 * time.Hour)
)

// A world is one run of the program.
type world struct {
	choices
	threads
	history *history // nil unless the run is shown with a seed
	ending  ending

	now       int64
	steps     uint64
	busySteps uint64 // since the program was last idle
	idleAt    int64
	stalled   int64
}

// turnsLeft counts down to the next step.
var turnsLeft int

func newWorld(seed uint64) *world {
	w := new(world)
	if request.Seeded {
		w.choices = newChoices(seed)
	}
	return w
}

func (w *world) run(program func()) ending {
	current, rt.Sim, turnsLeft = w, w, turnsPerStep
	std.ResetStreams()
	rt.Restart(request.Name(), func() {
		for _, reset := range resets {
			reset()
		}
		program()
	})
	for w.ending.cause == unfinished {
		w.advance()
	}
	return w.ending
}

// advance runs a thread until it stops, or if none is ready, moves the clock to the next deadline.
func (w *world) advance() {
	w.ringAlarms()
	switch {
	case len(w.ready) > 0:
		w.runNext()
	case w.outside > 0 && w.awaitOutside(w.alarm-w.now):
	case w.alarm == never:
		w.ending = ending{cause: deadlocked, status: rt.ExitDeadlock}
	case w.alarm > horizon:
		w.ending = ending{cause: outOfTime, status: ExitEndless}
	default:
		w.now, w.idleAt, w.busySteps = w.alarm, w.alarm, 0
	}
}

// step counts one, and lets time and the other threads move on. The loop is "" for a poll.
func (w *world) step(loop string) {
	if w.steps++; w.steps > request.StepLimit {
		w.end(ending{cause: outOfSteps, status: ExitEndless, loop: loop})
	}
	if w.busySteps++; w.busySteps%stepsPerTick == 0 {
		if tick := max(min(w.now-w.idleAt, horizon-w.now)/haste/millisecond, 1) * millisecond; w.outside == 0 || !w.awaitOutside(tick) {
			w.now += tick
		}
	}
	if w.steps%stepsPerSlice == 0 {
		w.Yield()
	}
	if w.disturb() {
		w.Yield()
	}
}

// disturb may stall the program, and reports whether another thread should take over.
func (w *world) disturb() bool {
	if w.happens(w.stalls) {
		w.stall()
	}
	w.ringAlarms()
	return len(w.ready) > 0 && w.happens(w.switches)
}

// stall moves the clock to an instant that something waits for, although there is work to do.
func (w *world) stall() {
	if to := w.pickDeadline(w.now, int64(request.MaxDelay)-w.stalled); to > w.now {
		if w.history != nil {
			w.history.stalled(w.now, to)
		}
		w.stalled, w.idleAt, w.now = w.stalled+to-w.now, w.idleAt+to-w.now, to
		w.aftershocks = aftershocks
	}
}

// end does not return.
func (w *world) end(how ending) {
	w.ending = how
	w.running.suspend()
}

func (w *world) Now() int64 { return w.now }

func (w *world) Expect(deadline int64) {
	if w.stalls > 0 && deadline-w.now <= int64(request.MaxDelay) {
		w.noteDeadline(w.now, deadline)
	}
}

func (w *world) Preempt() {
	if w.running == nil || !w.disturb() {
		return
	}
	if w.history != nil {
		w.history.preempted(w.now)
	}
	w.Yield()
}

func (w *world) Admit(t *rt.Task, mayWait bool) bool {
	if mayWait && w.putsOff(t.ID()) {
		if w.happens(w.switches) {
			w.Yield()
		}
		return false
	}
	stalled := w.stalled
	w.step("")
	w.running.interrupted, w.running.spared = false, false
	return !mayWait || w.stalled == stalled // After a stall, the timers that are due fire first.
}

func (w *world) Polled(t *rt.Task) {
	if w.history != nil {
		w.history.polled(w, t)
	}
}

func (w *world) Interrupts() bool {
	f := w.running
	f.interrupted, f.spared = !f.spared && w.interrupts(), false
	return f.interrupted
}

func (w *world) Lags() bool { return w.happens(w.shortfalls / 2) }

func (w *world) Running() bool { return w.running != nil }

func (w *world) Returned(status uint8, panicked *rt.Panicked) {
	w.ending = ending{cause: returned, status: int32(status), panicked: panicked}
}

func (w *world) Exit(status int32) { w.end(ending{cause: exited, status: status}) }
