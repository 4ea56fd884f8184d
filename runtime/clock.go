package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
)

// An instant is a count of nanoseconds since the process started.

// Never is the deadline of a wait without one.
const Never = park.Never

// Monotonic returns the real instant.
func Monotonic() int64 {
	if config.Simulated {
		return Sim.Now()
	}
	return park.Now()
}

// A clock is a runtime's time, which tests can pause and advance.
type clock struct {
	origin int64 // the instant of tick 0
	paused uint32
	value  uint64 // the instant while paused; otherwise the lead over real time
}

func (c *clock) start(paused bool) {
	c.origin = Monotonic()
	if paused {
		c.paused, c.value = 1, uint64(c.origin)
	}
}

func (c *clock) isPaused() bool { return atomics.Load(&c.paused) != 0 }

func (c *clock) now() int64 {
	if c.isPaused() {
		return int64(atomics.Load64(&c.value))
	}
	return Monotonic() + int64(atomics.Load64(&c.value))
}

// Now returns the instant by the clock of the caller's runtime, or the real one outside any.
func Now() int64 {
	if r := CurrentThread().runtime; r != nil {
		return r.clock.now()
	}
	return Monotonic()
}

// PauseClock stops the clock, which from then on jumps to the next timer whenever no task is ready.
func (r *Runtime) PauseClock(at Site) {
	switch {
	case r.IsMultiThreaded():
		Panic("`time::pause()` requires the `current_thread` Tokio runtime. This is the default Runtime used by `#[tokio::test].", at)
	case r.clock.isPaused():
		Panic("time is already frozen", at)
	}
	atomics.Swap64(&r.clock.value, uint64(r.clock.now()))
	atomics.Store(&r.clock.paused, 1)
}

// ResumeClock lets a paused clock run on from where it stands.
func (r *Runtime) ResumeClock(at Site) {
	r.requirePaused(at)
	atomics.Swap64(&r.clock.value, uint64(r.clock.now()-Monotonic()))
	atomics.Store(&r.clock.paused, 0)
}

const pastClockEnd = "a paused clock cannot go more than 292 years past the program's start"

// AdvanceClock moves a paused clock to a later instant.
func (r *Runtime) AdvanceClock(to int64, at Site) {
	r.requirePaused(at)
	if to == Never {
		Panic(pastClockEnd, at)
	}
	atomics.Swap64(&r.clock.value, uint64(to))
}

func (r *Runtime) requirePaused(at Site) {
	if !r.clock.isPaused() {
		Panic("time is not frozen", at)
	}
}
