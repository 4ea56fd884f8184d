package rt

import (
	"slices"
	"testing"
	"unsafe"
)

func TestSleepingTaskFits128Bytes(t *testing.T) {
	const output, variable, state = 8, 8, 8
	expectEqual(t, "the size", unsafe.Sizeof(Task{})+output+variable+unsafe.Sizeof(Timer{})+state, 128)
}

func TestWakesWhileQueuedMergeIntoOnePoll(t *testing.T) {
	r := pausedRuntime(t)
	p := spawnProbe(r, neverReady)
	p.WakeByRef()
	settle(r)
	p.expect(t, probeCounts{polls: 1})
	p.WakeByRef()
	p.WakeByRef()
	settle(r)
	p.expect(t, probeCounts{polls: 2})
}

func TestWakeDuringPollPollsOnceMore(t *testing.T) {
	r := pausedRuntime(t)
	p := spawnProbe(r, func(p *probe, cx *Context) bool {
		if p.polls.Load() == 1 {
			cx.waker.WakeByRef()
			cx.waker.WakeByRef()
		}
		return false
	})
	settle(r)
	p.expect(t, probeCounts{polls: 2})
}

func TestWakeFromAnotherThreadDuringPoll(t *testing.T) {
	r := sharedRuntime(t, 2)
	polling, woken := make(chan struct{}), make(chan struct{})
	p := spawnProbe(r, func(p *probe, _ *Context) bool {
		if p.polls.Load() > 1 {
			return true
		}
		close(polling)
		<-woken
		return false
	})
	<-polling
	p.WakeByRef()
	close(woken)
	awaitProbes(r, p)
	p.expect(t, probeCounts{polls: 2, futureDrops: 1})
}

func TestWakeDuringAndAfterTheLastPollDoesNothing(t *testing.T) {
	r := pausedRuntime(t)
	p := spawnProbe(r, func(_ *probe, cx *Context) bool {
		cx.waker.WakeByRef()
		return true
	})
	settle(r)
	p.WakeByRef()
	p.Abort()
	settle(r)
	p.expect(t, probeCounts{polls: 1, futureDrops: 1})
	expectEqual(t, "having output", p.Claim(""), true)
}

func TestAbort(t *testing.T) {
	t.Run("before the first poll", func(t *testing.T) {
		r := pausedRuntime(t)
		p := spawnProbe(r, readyAtOnce)
		p.Abort()
		p.expect(t, probeCounts{})
		settle(r)
		p.expect(t, probeCounts{futureDrops: 1})
		expectEqual(t, "having output", p.Claim(""), false)
	})
	t.Run("while waiting", func(t *testing.T) {
		r := pausedRuntime(t)
		p := spawnProbe(r, neverReady)
		settle(r)
		p.Abort()
		p.Abort()
		awaitProbes(r, p)
		p.expect(t, probeCounts{polls: 1, futureDrops: 1})
	})
	for name, ready := range map[string]bool{"during a poll that is pending": false, "during the last poll": true} {
		t.Run(name, func(t *testing.T) {
			r := pausedRuntime(t)
			p := spawnProbe(r, func(p *probe, _ *Context) bool {
				p.Abort()
				return ready
			})
			awaitProbes(r, p)
			p.expect(t, probeCounts{polls: 1, futureDrops: 1})
			expectEqual(t, "having output", p.Claim(""), ready)
		})
	}
}

func TestOutputIsDroppedByWhoeverComesLast(t *testing.T) {
	r := pausedRuntime(t)
	early, late := spawnProbe(r, readyAtOnce), spawnProbe(r, readyAtOnce)
	early.Detach()
	settle(r)
	early.expect(t, probeCounts{polls: 1, futureDrops: 1, outputDrops: 1})
	late.expect(t, probeCounts{polls: 1, futureDrops: 1})
	late.Detach()
	late.expect(t, probeCounts{polls: 1, futureDrops: 1, outputDrops: 1})
}

func TestDetachRacesWithCompletion(t *testing.T) {
	r := sharedRuntime(t, 2)
	probes := make([]*probe, 5000)
	for i := range probes {
		probes[i] = spawnProbe(r, readyAtOnce)
		probes[i].Detach()
	}
	blockOnFunc(r, func(cx *Context) bool {
		cx.Yield()
		return !slices.ContainsFunc(probes, func(p *probe) bool { return !p.Finished() })
	})
	r.Shutdown(Never, "")
	for _, p := range probes {
		p.expect(t, probeCounts{polls: 1, futureDrops: 1, outputDrops: 1})
	}
}

func TestOnlyTheLatestJoinerIsWoken(t *testing.T) {
	r := pausedRuntime(t)
	p := spawnProbe(r, readyAtOnce)
	first, second := newCountingWaker(), newCountingWaker()
	p.PollJoin(&first.cx)
	p.PollJoin(&first.cx)
	first.expect(t, 0, 1)
	p.PollJoin(&second.cx)
	settle(r)
	first.expect(t, 0, 0)
	second.expect(t, 1, 0)
}

func TestPanicStaysInItsTask(t *testing.T) {
	r := pausedRuntime(t)
	failing := spawnProbe(r, func(*probe, *Context) bool { panic(&Panicked{Message: "in poll"}) })
	dropping := newProbe(readyAtOnce)
	dropping.onDrop = func() { panic(&Panicked{Message: "in drop"}) }
	r.Spawn(&dropping.Task)
	other := spawnProbe(r, readyAtOnce)
	awaitProbes(r, failing, dropping, other)

	for p, want := range map[*probe]string{failing: "in poll", dropping: "in drop"} {
		panicked, _ := p.Panicked()
		expectEqual(t, "the message", panicked.Message, want)
		expectEqual(t, "having output", p.Claim(""), false)
	}
	dropping.expect(t, probeCounts{polls: 1, futureDrops: 1, outputDrops: 1})
	expectEqual(t, "the other task having output", other.Claim(""), true)
}

func TestShutdownDropsTasksOldestFirst(t *testing.T) {
	r := pausedRuntime(t)
	var order []int
	spawn := func(number int) *probe {
		p := newProbe(neverReady)
		p.onDrop = func() { order = append(order, number) }
		r.Spawn(&p.Task)
		return p
	}
	spawn(1)
	woken := spawn(2)
	settle(r)
	unpolled := spawn(3)
	woken.WakeByRef()
	unpolled.onDrop = func() {
		order = append(order, 3)
		spawn(4)
	}
	r.Shutdown(Never, "")
	spawn(5)
	if want := []int{1, 2, 3, 4, 5}; !slices.Equal(order, want) {
		t.Errorf("dropped %v, want %v", order, want)
	}
}

func TestSpentBudgetYieldsToOtherTasks(t *testing.T) {
	r := pausedRuntime(t)
	acquired, seen := 0, 0
	other := newProbe(func(*probe, *Context) bool {
		seen = acquired
		return true
	})
	hog := spawnProbe(r, func(_ *probe, cx *Context) bool {
		if acquired == 0 {
			r.Spawn(&other.Task)
		}
		for acquired < 1000 && cx.Proceed() {
			cx.Spend()
			acquired++
		}
		return acquired == 1000
	})
	awaitProbes(r, hog, other)
	expectEqual(t, "what the other task saw", seen, taskBudget)
	hog.expect(t, probeCounts{polls: 8, futureDrops: 1})
}
