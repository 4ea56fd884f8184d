package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

// This file is the runtime's side of package host, through which a Go program runs a generated package.

// NewHostedThread returns a thread that is in a new single-threaded runtime.
func NewHostedThread(paused bool) *Thread {
	const blockingLimit = 512 // Tokio's default
	th := NewThread("")
	th.runtime = NewRuntime("tokio-rt-worker", blockingLimit, true, paused)
	process.removeRuntime(th.runtime) // Only dumps need the list, and with many calls at once it would be slow to search.
	return th
}

// BeginStepping makes the thread drive its runtime, whose tasks then run only in Step.
func (th *Thread) BeginStepping() {
	th.worker, th.mode = th.runtime.workers[0], modeSingleThreaded
	th.worker.thread = th
	th.swapRunQueue(th.runtime)
	th.runQueue.stepped = true
	th.random = 1 // The same calls must give the same run, so `select!` gets a constant seed.
}

// EndStepping undoes BeginStepping.
func (th *Thread) EndStepping() {
	th.swapRunQueue(th.worker.runtime)
	th.worker = nil
}

// Step runs the tasks that are ready or have yielded, and then advances the paused clock. It stops at each timer on the way,
// and runs the tasks that the timer wakes.
func (th *Thread) Step(nanos int64, at Site) {
	r := th.worker.runtime
	end := r.clock.now() + min(nanos, Never-r.clock.now())
	lastTick := uint64(end-r.clock.origin) / wheel.NanosPerTick
	th.worker.checkEvents()
	th.worker.maintain(th)
	for {
		for th.runQueue.ready.first != nil || atomics.Load(&r.global.length) != 0 {
			th.pollRunQueue()
		}
		tick, stop := r.nextTick(), end
		if tick <= lastTick {
			stop = r.clock.origin + int64(tick)*wheel.NanosPerTick
		}
		r.AdvanceClock(max(stop, r.clock.now()), at)
		r.catchUpTimers()
		if tick > lastTick {
			return
		}
	}
}
