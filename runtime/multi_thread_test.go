package rt

import (
	"strings"
	"testing"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/ring"
	"github.com/asyncc/asyncc/runtime/internal/wheel"
)

func TestFullRingOverflowsHalfToTheGlobalQueue(t *testing.T) {
	w := &worker{runtime: new(Runtime), ring: new(ring.Ring[Task])}
	for range ring.Size + 1 {
		w.push(new(Task))
	}
	expectEqual(t, "the ring's length", w.ring.Len(), ring.Size/2)
	expectEqual(t, "the global queue's length", w.runtime.global.length, ring.Size/2+1)
}

func TestSlotGoesFirstOnlyThreeTimesRunning(t *testing.T) {
	w := &worker{runtime: new(Runtime), ring: new(ring.Ring[Task])}
	queued, woken := new(Task), new(Task)
	w.push(queued)
	for range maxLIFOPolls {
		w.place(woken, runNext)
		expectEqual(t, "the next task", w.pop(), woken)
	}
	w.place(woken, runNext)
	expectEqual(t, "the next task", w.pop(), queued)
	expectEqual(t, "the next task", w.pop(), woken)
}

func TestBusyWorkerStillServesTheGlobalQueue(t *testing.T) {
	w := &worker{runtime: new(Runtime), ring: new(ring.Ring[Task])}
	busy, outside := new(Task), new(Task)
	w.runtime.pushGlobal(outside)
	for range 61 {
		w.push(busy)
		if w.pop() == outside {
			return
		}
	}
	t.Error("the global queue waited for more than 61 polls")
}

// While a worker counts as searching, new work wakes no other, so it must not count as that during a poll.
func TestWorkerThatHasATaskIsNotSearching(t *testing.T) {
	w := &worker{runtime: new(Runtime), ring: new(ring.Ring[Task])}
	w.runtime.workers = []*worker{w}
	for range pollsPerRound {
		task := new(Task)
		w.runtime.pushGlobal(task)
		w.searching, w.runtime.idle.searching = true, 1
		expectEqual(t, "the next task", w.pop(), task)
		expectEqual(t, "the number of searching workers", w.runtime.idle.searching, 0)
	}
}

// Each case leaves work on a worker and then blocks that worker until the work has been done.
func TestBlockedWorkerHoldsUpNothing(t *testing.T) {
	cases := map[string]func(r *Runtime, waiting *probe){
		"slot": func(_ *Runtime, waiting *probe) { waiting.WakeByRef() },
		"ring": func(r *Runtime, waiting *probe) {
			spawnProbe(r, func(*probe, *Context) bool {
				waiting.WakeByRef()
				return true
			})
		},
		"timer": func(_ *Runtime, waiting *probe) {
			timer, cx := NewTimer(Now()+2*wheel.NanosPerTick, ""), NewContext(&waiting.Waker)
			if timer.Poll(&cx) { // The thread was held up.
				waiting.WakeByRef()
			}
		},
	}
	for name, leaveWork := range cases {
		t.Run(name, func(t *testing.T) {
			r := sharedRuntime(t, 3)
			for range 2 * pollsPerRound {
				polled := make(chan struct{}, 2)
				waiting := spawnProbe(r, func(p *probe, _ *Context) bool {
					polled <- struct{}{}
					return p.polls.Load() == 2
				})
				<-polled
				blocker := spawnProbe(r, func(*probe, *Context) bool {
					leaveWork(r, waiting)
					<-polled
					return true
				})
				awaitProbes(r, waiting, blocker)
				waiting.expect(t, probeCounts{polls: 2, futureDrops: 1})
			}
		})
	}
}

// A lost wake-up would end the test binary with a deadlock report.
func TestWakeRacesWithGoingIdle(t *testing.T) {
	r := sharedRuntime(t, 3)
	for range 5000 {
		p := spawnProbe(r, readyAtOnce)
		awaitProbes(r, p)
		p.expect(t, probeCounts{polls: 1, futureDrops: 1})
	}
}

func TestBlockingInPlaceHandsTheWorkerOver(t *testing.T) {
	r := sharedRuntime(t, 1)
	ran := make(chan struct{})
	p := spawnProbe(r, func(p *probe, cx *Context) bool {
		if p.polls.Load() == 2 {
			return true
		}
		spawnProbe(r, func(*probe, *Context) bool {
			close(ran)
			return true
		})
		defer BeginBlockingInPlace("").End()
		<-ran
		cx.Yield()
		return false
	})
	awaitProbes(r, p)
	p.expect(t, probeCounts{polls: 2, futureDrops: 1})
}

func TestBlockingPoolQueuesJobsBeyondItsLimit(t *testing.T) {
	r := pausedRuntime(t)
	started, release := make(chan struct{}, 10), make(chan struct{})
	jobs := make([]*probe, 10)
	for i := range jobs {
		jobs[i] = newProbe(func(*probe, *Context) bool {
			started <- struct{}{}
			<-release
			return true
		})
		r.SpawnBlocking(&jobs[i].Task)
	}
	for range r.blocking.limit {
		<-started
	}
	expectEqual(t, "the first queued job", r.blocking.queue.first, &jobs[r.blocking.limit].Task)
	jobs[9].Abort()
	close(release)
	awaitProbes(r, jobs...)
	jobs[8].expect(t, probeCounts{polls: 1, futureDrops: 1})
	jobs[9].expect(t, probeCounts{futureDrops: 1})
}

func TestDumpRacesWithPolls(t *testing.T) {
	r := sharedRuntime(t, 2)
	for range 8 {
		spawnProbe(r, func(_ *probe, cx *Context) bool {
			cx.Yield()
			return false
		})
	}
	idle := spawnProbe(r, neverReady)
	for atomics.Load(&idle.state)&listed == 0 {
		atomics.BackOff(0)
	}
	const want = "spawned at probe.aw:1:1\n  in probe at probe.aw:2:3\n    waits for a future that returned Pending"
	for range 200 {
		if dump := DumpTasks(false); !strings.Contains(dump, want) {
			t.Fatalf("the dump lacks the idle task:\n%s", dump)
		}
	}
	idle.expect(t, probeCounts{polls: 1})
}

func TestShortStealsSuspendStealingUntilTheDriverWorkerHasLooked(t *testing.T) {
	r := NewRuntime("worker", 1, true, false)
	defer process.removeRuntime(r)
	thief, victim := &worker{runtime: r, ring: new(ring.Ring[Task]), thread: CurrentThread()}, &worker{runtime: r, ring: new(ring.Ring[Task])}
	r.workers = []*worker{thief, victim}
	task := new(Task)
	for range shortStealLimit {
		victim.push(task)
		expectEqual(t, "the stolen task", thief.search(), task)
		thief.stoleAt = Never // However slow the machine, this steal took no time.
	}
	victim.push(task)
	expectEqual(t, "the stolen task", thief.search(), nil)
	thief.waitForWork()
	expectEqual(t, "the stolen task", thief.search(), task)
}
