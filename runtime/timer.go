package rt

import (
	"cmp"
	"time"
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/list"
	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

// A Timer is stored in the frame of the future that waits for it. It is in the wheel exactly while it has a waker.
type Timer struct {
	waker   *Waker
	runtime *Runtime
	entry   wheel.Entry
}

func timerOf(entry *wheel.Entry) *Timer {
	return (*Timer)(unsafe.Add(unsafe.Pointer(entry), -int(unsafe.Offsetof(Timer{}.entry))))
}

// A timerDriver is the timers of one runtime.
type timerDriver struct {
	lock   atomics.SpinLock
	inUse  uint32 // 1 if there may be timers; also read without the lock
	closed uint32 // 1 once the runtime has shut down; also read without the lock
	alarm  uint64 // the tick at which the driver worker is going to wake up anyway
	wheel.Wheel
}

// fire wakes the timers that are due at the tick now.
func (d *timerDriver) fire(now uint64) {
	if config.Traced {
		defer Tracer.Waking(Tracer.Waking(ForTimer))
	}
	d.lock.Acquire()
	for entry := d.PopDue(now); entry != nil; entry = d.PopDue(now) {
		t := timerOf(entry)
		waker := t.waker
		t.entry.Next = &fired
		atomics.StorePointer(&t.waker, nil) // After this, the owner may reuse the timer's memory.
		d.lock.Release()
		waker.Wake()
		d.lock.Acquire()
	}
	if d.IsEmpty() {
		atomics.Store(&d.inUse, 0)
	}
	d.lock.Release()
}

// fired marks a timer that has fired, whose entry then links to it. A flag would make every sleeping task larger.
var fired list.Node

// NewTimer returns a timer of the caller's runtime.
func NewTimer(deadline int64, at Site) Timer {
	r := CurrentRuntime(at)
	if !r.hasTimers {
		Panic("A Tokio 1.x context was found, but timers are disabled. Call `enable_time` on the runtime builder to enable timers.", at)
	}
	return Timer{runtime: r, entry: wheel.Entry{When: deadline}}
}

// Deadline returns the instant that the timer waits for.
func (t *Timer) Deadline() int64 { return t.entry.When }

// Poll reports whether the deadline has passed, and otherwise arranges for cx to be woken when it has.
func (t *Timer) Poll(cx *Context) bool {
	if !cx.Proceed() || atomics.LoadPointer(&t.waker) == cx.waker {
		return false
	}
	cx.waker.Retain()
	unused, due := t.arm(cx.waker)
	ReleaseIfAny(unused)
	if !due {
		return false
	}
	if atomics.Load(&t.runtime.timers.closed) != 0 {
		Panic("A Tokio 1.x context was found, but it is being shutdown.", "a timer")
	}
	cx.Spend()
	return true
}

// arm registers waker to be woken at the deadline, unless the timer is already due. It takes over the reference to waker. If that
// leaves a waker unused, it returns it for the caller to release.
func (t *Timer) arm(waker *Waker) (unused *Waker, due bool) {
	timers, tick := &t.runtime.timers, t.runtime.timers.Tick(&t.entry)
	timers.lock.Acquire()
	if displaced := t.waker; displaced != nil {
		t.waker = waker
		timers.lock.Release()
		return displaced, false
	}
	if tick <= timers.Elapsed() {
		t.entry.Next = &fired
		timers.lock.Release()
		return waker, true
	}
	t.waker, t.entry.Next = waker, nil
	timers.Insert(&t.entry)
	if atomics.Load(&timers.inUse) == 0 {
		atomics.Store(&timers.inUse, 1)
	}
	earlier := tick < timers.alarm
	timers.alarm = min(timers.alarm, tick)
	timers.lock.Release()
	if config.Simulated && !t.runtime.clock.isPaused() {
		Sim.Expect(t.realDeadline())
	}
	if config.Threaded && earlier {
		t.runtime.idle.unparkDriver()
	}
	return nil, false
}

// disarm takes the timer out of the wheel, and returns its waker unless it has fired.
func (t *Timer) disarm() *Waker {
	timers := &t.runtime.timers
	timers.lock.Acquire()
	waker := TakeWaker(&t.waker)
	if waker != nil {
		timers.Remove(&t.entry)
	}
	timers.lock.Release()
	return waker
}

// Cancel is the timer's destructor.
func (t *Timer) Cancel() {
	if atomics.LoadPointer(&t.waker) != nil {
		t.cancelArmed()
	}
}

//go:noinline
func (t *Timer) cancelArmed() { ReleaseIfAny(t.disarm()) }

// Reset moves the deadline, and starts the timer even if it has never been polled. A task that waits for it goes on waiting.
func (t *Timer) Reset(deadline int64) {
	waker := cmp.Or(t.disarm(), &unpolled.Waker)
	t.entry.When = deadline
	if _, due := t.arm(waker); due {
		waker.Wake()
	}
}

// Renew gives a timer that has fired a new deadline, which counts only from its next poll.
func (t *Timer) Renew(deadline int64) { t.entry.When, t.entry.Next = deadline, nil }

// Elapsed reports whether the timer has been started, by a poll or by Reset, and has fired since.
func (t *Timer) Elapsed() bool { return atomics.LoadPointer(&t.waker) == nil && t.entry.Next == &fired }

func (r *Runtime) currentTick() uint64 {
	return uint64(r.clock.now()-r.clock.origin) / wheel.NanosPerTick
}

// fireTimers is catchUpTimers for a busy worker: it reads the real clock only if there are timers.
func (r *Runtime) fireTimers() {
	if atomics.Load(&r.timers.inUse) != 0 || r.clock.isPaused() {
		r.catchUpTimers()
	}
}

func (r *Runtime) catchUpTimers() { r.timers.fire(r.currentTick()) }

// nextTick returns the tick at which the timers next need attention, and records it as the alarm.
func (r *Runtime) nextTick() uint64 {
	timers := &r.timers
	timers.lock.Acquire()
	defer timers.lock.Release()
	timers.alarm = timers.NextTick()
	return timers.alarm
}

// setAlarm returns the real instant at which the driver worker must wake for the timers.
func (r *Runtime) setAlarm() int64 {
	const longestPark = 24 * 60 * 60 * 1000 // ticks; keeps the sum from overflowing
	tick := r.nextTick()
	if tick == wheel.NoTick || r.clock.isPaused() {
		return Never
	}
	tick = min(tick, r.currentTick()+longestPark)
	return r.clock.origin + int64(tick)*wheel.NanosPerTick - int64(atomics.Load64(&r.clock.value))
}

// jumpToNextTimer advances a paused clock. It reports false if there is no timer that the clock can reach.
func (r *Runtime) jumpToNextTimer() bool {
	tick, now := r.nextTick(), r.currentTick()
	if tick >= r.endTick() {
		return false
	}
	if tick > now {
		atomics.Add64(&r.clock.value, (tick-now)*wheel.NanosPerTick)
	}
	return true
}

// endTick returns the first tick that the clock cannot reach.
func (r *Runtime) endTick() uint64 { return uint64(Never-r.clock.origin) / wheel.NanosPerTick }

// nextTimerIsOutOfReach reports whether there are timers, and all lie beyond the clock's end.
func (r *Runtime) nextTimerIsOutOfReach() bool {
	tick := r.nextTick()
	return tick != wheel.NoTick && tick >= r.endTick()
}

// Describe reports a wait for the timer.
func (t *Timer) Describe(dump *Dump) {
	left := time.Duration(max(t.entry.When-t.runtime.clock.now(), 0))
	dump.Wait("a timer, due in " + left.Round(time.Millisecond).String())
}

// unpolled is the waker of a timer that was reset before any poll. It is not noopWaker, which a trace may know as the
// waker of a future that the program polls by hand.
var unpolled = NewCustomWaker(func(*Waker, uint8) {})
