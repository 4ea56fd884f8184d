package rt

import (
	"sync/atomic"
	"testing"

	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

// A probe is a task whose future is a Go function, and which counts what the runtime does to it.
type probe struct {
	Task
	polls, futureDrops, outputDrops atomic.Int32
	onDrop                          func()
}

type probeCounts struct{ polls, futureDrops, outputDrops int32 }

func newProbe(poll func(p *probe, cx *Context) bool) *probe {
	p := new(probe)
	p.Prepare(func(_ *Task, operation uint8, cx *Context) bool {
		switch operation {
		case TaskPoll:
			p.polls.Add(1)
			return poll(p, cx)
		case TaskDropFuture:
			p.futureDrops.Add(1)
			if p.onDrop != nil {
				p.onDrop()
			}
		case TaskDropOutput:
			p.outputDrops.Add(1)
		case TaskDescribe:
			cx.Dump().Enter("probe", "probe.aw:2:3")
			cx.Dump().Leave()
		}
		return false
	}, true, "probe.aw:1:1")
	return p
}

func spawnProbe(r *Runtime, poll func(p *probe, cx *Context) bool) *probe {
	p := newProbe(poll)
	r.Spawn(&p.Task)
	return p
}

func (p *probe) expect(t *testing.T, want probeCounts) {
	t.Helper()
	if got := (probeCounts{p.polls.Load(), p.futureDrops.Load(), p.outputDrops.Load()}); got != want {
		t.Errorf("counts are %+v, want %+v", got, want)
	}
}

func neverReady(*probe, *Context) bool  { return false }
func readyAtOnce(*probe, *Context) bool { return true }

// pausedRuntime returns a single-threaded runtime with a paused clock, which the calling thread is in.
func pausedRuntime(t *testing.T) *Runtime { return enterRuntime(t, NewRuntime("pool", 4, true, true)) }

func sharedRuntime(t *testing.T, workers uint) *Runtime {
	r := NewRuntime("worker", 4, true, false)
	r.StartWorkers(workers)
	return enterRuntime(t, r)
}

func enterRuntime(t *testing.T, r *Runtime) *Runtime {
	outer := CurrentThread().Enter(r)
	t.Cleanup(func() {
		r.Shutdown(Never, "")
		CurrentThread().Enter(outer)
	})
	return r
}

func blockOnFunc(r *Runtime, poll func(cx *Context) bool) {
	r.BlockOn(&newProbe(func(_ *probe, cx *Context) bool { return poll(cx) }).Task, true, "")
}

func awaitProbes(r *Runtime, probes ...*probe) {
	for _, p := range probes {
		blockOnFunc(r, p.PollJoin)
	}
}

// settle runs a paused runtime until no task is ready.
func settle(r *Runtime) {
	timer := NewTimer(Now()+wheel.NanosPerTick, "")
	blockOnFunc(r, timer.Poll)
}

// A countingWaker is a custom waker that counts its wake-ups and the references to it.
type countingWaker struct {
	CustomWaker
	cx                Context
	wakes, references int
}

func newCountingWaker() *countingWaker {
	w := new(countingWaker)
	w.CustomWaker = NewCustomWaker(func(_ *Waker, operation uint8) {
		switch operation {
		case WakerWake:
			w.wakes++
			w.references--
		case WakerWakeByRef:
			w.wakes++
		case WakerRetain:
			w.references++
		case WakerRelease:
			w.references--
		}
	})
	w.cx = NewContext(&w.Waker)
	return w
}

func (w *countingWaker) expect(t *testing.T, wakes, references int) {
	t.Helper()
	if w.wakes != wakes || w.references != references {
		t.Errorf("%d wakes and %d references, want %d and %d", w.wakes, w.references, wakes, references)
	}
}

func expectEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
