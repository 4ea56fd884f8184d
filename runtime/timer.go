package rt

import (
	"cmp"
	"time"
)

// A Timer lies in the frame of the future that waits for it. It is in the wheel exactly while it has a waker.
type Timer struct {
	node
	waker    *Waker
	runtime  *Runtime
	deadline int64
}

// fired is what the node of a timer points at once the wheel has found it due. A field would make every sleeping task larger.
var fired node

// NewTimer returns a timer of the caller's runtime.
func NewTimer(deadline int64, at Site) Timer {
	r := CurrentRuntime(at)
	if !r.hasTimers {
		Panic("A Tokio 1.x context was found, but timers are disabled. Call `enable_time` on the runtime builder to enable timers.", at)
	}
	return Timer{runtime: r, deadline: deadline}
}

// Deadline returns the instant that the timer waits for.
func (t *Timer) Deadline() int64 { return t.deadline }

// tick rounds up, so that no timer fires early.
func (t *Timer) tick() uint64 {
	origin := t.runtime.clock.origin
	return (uint64(max(t.deadline, origin)-origin) + nanosPerTick - 1) / nanosPerTick
}

// Poll reports whether the deadline has passed, and otherwise arranges for cx to be woken when it has.
func (t *Timer) Poll(cx *Context) bool {
	if !cx.Proceed() || loadPointer(&t.waker) == cx.waker {
		return false
	}
	cx.waker.Retain()
	unused, due := t.arm(cx.waker)
	releaseIfAny(unused)
	if !due {
		return false
	}
	if load(&t.runtime.timers.closed) != 0 {
		Panic("A Tokio 1.x context was found, but it is being shutdown.", "a timer")
	}
	cx.Spend()
	return true
}

// arm has the wheel wake waker at the deadline, unless the timer is due already. It takes over the reference to waker, and gives
// back the one that the wheel has no use for, if any.
func (t *Timer) arm(waker *Waker) (unused *Waker, due bool) {
	wheel, tick := &t.runtime.timers, t.tick()
	wheel.latch.Enter()
	if displaced := t.waker; displaced != nil {
		t.waker = waker
		wheel.latch.Leave()
		return displaced, false
	}
	if tick <= wheel.elapsed {
		t.next = &fired
		wheel.latch.Leave()
		return waker, true
	}
	t.waker, t.next = waker, nil
	wheel.insert(t)
	earlier := tick < wheel.alarm
	wheel.alarm = min(wheel.alarm, tick)
	wheel.latch.Leave()
	if Simulated && !t.runtime.clock.isPaused() {
		Sim.Expect(t.realDeadline())
	}
	if Threaded && earlier {
		t.runtime.idle.alertLookout()
	}
	return nil, false
}

// disarm takes the timer out of the wheel, and returns its waker unless it has fired.
func (t *Timer) disarm() *Waker {
	wheel := &t.runtime.timers
	wheel.latch.Enter()
	waker := takeWaker(&t.waker)
	if waker != nil {
		wheel.remove(t)
	}
	wheel.latch.Leave()
	return waker
}

// Cancel is the timer's destructor.
func (t *Timer) Cancel() {
	if loadPointer(&t.waker) != nil {
		t.cancelArmed()
	}
}

//go:noinline
func (t *Timer) cancelArmed() { releaseIfAny(t.disarm()) }

// Reset moves the deadline, and starts the timer even if it has never been polled. A task that waits for it goes on waiting.
func (t *Timer) Reset(deadline int64) {
	waker := cmp.Or(t.disarm(), &unpolled.Waker)
	t.deadline = deadline
	if _, due := t.arm(waker); due {
		waker.Wake()
	}
}

// Renew gives a timer that has fired a new deadline, which counts only from its next poll.
func (t *Timer) Renew(deadline int64) { t.deadline, t.next = deadline, nil }

// Elapsed reports whether the timer has been started, by a poll or by Reset, and has fired since.
func (t *Timer) Elapsed() bool { return loadPointer(&t.waker) == nil && t.next == &fired }

func (r *Runtime) currentTick() uint64 { return uint64(r.clock.now()-r.clock.origin) / nanosPerTick }

// fireTimers is catchUpTimers for a busy worker: it reads the real clock only if there are timers.
func (r *Runtime) fireTimers() {
	if load(&r.timers.inUse) != 0 || r.clock.isPaused() {
		r.catchUpTimers()
	}
}

func (r *Runtime) catchUpTimers() { r.timers.fire(r.currentTick()) }

// nextTick returns the tick at which the wheel next needs turning, and notes that the lookout knows it.
func (r *Runtime) nextTick() uint64 {
	wheel := &r.timers
	wheel.latch.Enter()
	defer wheel.latch.Leave()
	_, _, wheel.alarm = wheel.next()
	return wheel.alarm
}

// setAlarm returns the real instant at which the lookout must wake for the timers.
func (r *Runtime) setAlarm() int64 {
	const longestNap = 24 * 60 * 60 * 1000 // ticks; keeps the sum from overflowing
	tick := r.nextTick()
	if tick == noTick || r.clock.isPaused() {
		return never
	}
	tick = min(tick, r.currentTick()+longestNap)
	return r.clock.origin + int64(tick)*nanosPerTick - int64(AtomicLoad(&r.clock.value))
}

// jumpToNextTimer advances a paused clock. It reports false if there is no timer that the clock can reach.
func (r *Runtime) jumpToNextTimer() bool {
	tick, now := r.nextTick(), r.currentTick()
	if tick >= r.endTick() {
		return false
	}
	if tick > now {
		AtomicAdd(&r.clock.value, (tick-now)*nanosPerTick)
	}
	return true
}

// endTick returns the first tick that the clock cannot reach.
func (r *Runtime) endTick() uint64 { return uint64(never-r.clock.origin) / nanosPerTick }

// nextTimerIsOutOfReach reports whether there are timers, and all lie beyond the clock's end.
func (r *Runtime) nextTimerIsOutOfReach() bool {
	tick := r.nextTick()
	return tick != noTick && tick >= r.endTick()
}

// Describe reports a wait for the timer.
func (t *Timer) Describe(dump *Dump) {
	left := time.Duration(max(t.deadline-t.runtime.clock.now(), 0))
	dump.Wait("a timer, due in " + left.Round(time.Millisecond).String())
}

// unpolled is the waker of a timer that was reset before any poll. It is not noopWaker, which a trace may know as the
// waker of a future that the program polls by hand.
var unpolled = NewCustomWaker(func(*Waker, uint8) {})
