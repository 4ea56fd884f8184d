package rt

import "time"

// A Timer lies in the frame of the future that waits for it. It is in the wheel exactly while it has a waker.
type Timer struct {
	node
	waker    *Waker
	runtime  *Runtime
	deadline int64
}

// NewTimer returns a timer of the caller's runtime.
func NewTimer(deadline int64, at Site) Timer {
	r := CurrentRuntime(at)
	if !r.hasTimers {
		Panic("A Tokio 1.x context was found, but timers are disabled. Call `enable_time` on the runtime builder.", at)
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
	t.Cancel()
	cx.waker.Retain()
	if t.arm(cx.waker) {
		return false
	}
	cx.waker.Release()
	if load(&t.runtime.closing) != 0 && t.runtime.clock.now() < t.deadline {
		Panic("A Tokio 1.x context was found, but it is being shutdown.", "a timer")
	}
	cx.Spend()
	return true
}

// arm puts the timer in the wheel, which takes over the reference to waker. It reports false if the timer is due.
func (t *Timer) arm(waker *Waker) bool {
	wheel, tick := &t.runtime.timers, t.tick()
	wheel.latch.Enter()
	if tick <= wheel.elapsed {
		wheel.latch.Leave()
		return false
	}
	t.waker = waker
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
	return true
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

// Reset moves the deadline. A task that waits for the timer goes on waiting, for the new one.
func (t *Timer) Reset(deadline int64) {
	waker := t.disarm()
	t.deadline = deadline
	if waker != nil && !t.arm(waker) {
		waker.Wake()
	}
}

// Elapsed reports whether a poll would find the deadline passed.
func (t *Timer) Elapsed() bool {
	wheel := &t.runtime.timers
	wheel.latch.Enter()
	defer wheel.latch.Leave()
	return t.tick() <= wheel.elapsed
}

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
	if tick >= uint64(never-r.clock.origin)/nanosPerTick {
		return false
	}
	if tick > now {
		AtomicAdd(&r.clock.value, (tick-now)*nanosPerTick)
	}
	return true
}

// Describe reports a wait for the timer.
func (t *Timer) Describe(dump *Dump) {
	left := time.Duration(max(t.deadline-t.runtime.clock.now(), 0))
	dump.Wait("a timer, due in " + left.Round(time.Millisecond).String())
}
