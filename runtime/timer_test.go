package rt

import (
	"math/rand/v2"
	"testing"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

// Timers of all magnitudes are set, moved and cancelled while the clock advances in uneven steps.
func TestTimersFireExactlyWhenDue(t *testing.T) {
	r := pausedRuntime(t)
	random := rand.New(rand.NewPCG(1, 2))
	span := func() int64 { return 1 + random.Int64N(1<<random.IntN(30))*wheel.NanosPerTick }
	type entry struct {
		timer     Timer
		waker     *countingWaker
		cancelled bool
	}
	var entries []*entry
	for range 1000 {
		e := &entry{timer: NewTimer(Now()+span(), ""), waker: newCountingWaker()}
		expectEqual(t, "being due at once", e.timer.Poll(&e.waker.cx), false)
		entries = append(entries, e)
		if other := entries[random.IntN(len(entries))]; other.waker.wakes == 0 && !other.cancelled {
			if other.cancelled = random.IntN(2) == 0; other.cancelled {
				other.timer.Cancel()
			} else {
				other.timer.Reset(Now() + span())
			}
		}
		r.AdvanceClock(Now()+span()/wheel.NanosPerTick/64*wheel.NanosPerTick, "")
		r.fireTimers()
		for _, e := range entries {
			switch {
			case e.cancelled:
				e.waker.expect(t, 0, 0)
			case e.timer.Deadline() <= Now():
				e.waker.expect(t, 1, 0)
			default:
				e.waker.expect(t, 0, 1)
			}
		}
	}
}

func TestPausedClockJumpsToTheNextTimer(t *testing.T) {
	r := pausedRuntime(t)
	start := Now()
	for _, ticks := range []int64{1, 64, 100_000, 1 << 38} {
		timer := NewTimer(start+ticks*wheel.NanosPerTick, "")
		blockOnFunc(r, timer.Poll)
		expectEqual(t, "the time passed", Now()-start, ticks*wheel.NanosPerTick)
	}
}

func TestPausedClockWaitsForBlockingJobs(t *testing.T) {
	r := pausedRuntime(t)
	start, timer := Now(), NewTimer(Now()+wheel.NanosPerTick, "")
	job := newProbe(func(*probe, *Context) bool {
		for atomics.Load(&r.idle.count) == 0 {
			atomics.BackOff(0)
		}
		return true
	})
	r.SpawnBlocking(&job.Task)
	blockOnFunc(r, func(cx *Context) bool { return job.PollJoin(cx) || timer.Poll(cx) })
	timer.Cancel()
	expectEqual(t, "the time passed", Now()-start, 0)
}

func TestTimerWakesOnlyItsLatestWaker(t *testing.T) {
	r := pausedRuntime(t)
	timer, first, second := NewTimer(Now()+wheel.NanosPerTick, ""), newCountingWaker(), newCountingWaker()
	timer.Poll(&first.cx)
	timer.Poll(&second.cx)
	settle(r)
	first.expect(t, 0, 0)
	second.expect(t, 1, 0)
	expectEqual(t, "being due", timer.Poll(&second.cx), true)
	second.expect(t, 1, 0)
}

func TestSleepAllocatesNothing(t *testing.T) {
	r := pausedRuntime(t)
	timer, w := new(Timer), newCountingWaker()
	allocations := testing.AllocsPerRun(100, func() {
		*timer = NewTimer(Now()+100*wheel.NanosPerTick, "")
		timer.Poll(&w.cx)
		r.AdvanceClock(timer.Deadline(), "")
		r.fireTimers()
	})
	expectEqual(t, "the number of allocations", allocations, 0)
	w.expect(t, 101, 0)
}
