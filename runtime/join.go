package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/list"
)

// The methods in this file are those of a JoinHandle, of which a task has one.

// PollJoin reports whether the task is done, and otherwise arranges for cx to be woken when it is.
func (t *Task) PollJoin(cx *Context) bool {
	if !cx.Proceed() || atomics.Load(&t.state)&done == 0 && t.Watch(cx.waker) {
		return false
	}
	cx.Spend()
	return true
}

// Watch has waker woken when the task is done, instead of any earlier one. It reports false if that is too late.
func (t *Task) Watch(waker *Waker) bool {
	if atomics.Load(&t.state)&awaited != 0 {
		if t.joiner == waker {
			return true
		}
		if !t.changeUnlessDone(-awaited) {
			return false
		}
		t.joiner.Release()
	}
	waker.Retain()
	t.joiner = waker
	if !t.changeUnlessDone(awaited) {
		waker.Release()
		return false
	}
	return true
}

func (t *Task) changeUnlessDone(change int32) bool {
	for {
		state := atomics.Load(&t.state)
		if state&done != 0 {
			return false
		}
		if atomics.CompareAndSwap(&t.state, state, state+uint32(change)) {
			return true
		}
	}
}

// Claim takes the result of a task that is done. If it reports true, the caller now owns the output.
func (t *Task) Claim(at Site) bool {
	state := atomics.Or(&t.state, claimed)
	if state&claimed != 0 {
		Panic("JoinHandle polled after completion", at)
	}
	return state&returned != 0
}

// Panicked returns the panic of a task that is done, if it had one.
func (t *Task) Panicked() (*Panicked, bool) {
	if atomics.Load(&t.state)&failed == 0 {
		return nil, false
	}
	return list.Container[failure](t.all.Next).panicked, true
}

// Detach is the end of the JoinHandle. If the task is done, it drops the result that was not claimed.
//
//go:noinline
func (t *Task) Detach() {
	switch state := atomics.Load(&t.state); {
	case state&claimed != 0:
	case !t.changeUnlessDone(detached - int32(state&awaited)):
		th := CurrentThread()
		outer := th.enterTask(&t.Waker)
		th.dropResult(t)
		th.enterTask(outer)
	case state&awaited != 0:
		TakeWaker(&t.joiner).Release()
	}
}
