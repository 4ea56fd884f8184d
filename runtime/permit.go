package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/list"
)

// A permit is a semaphore with at most one permit, which goes to the waiters in order of arrival. The runtime's threads use
// it to wait for one another. The program's own locks and channels are in package sync.
type permit struct {
	lock      atomics.SpinLock
	waiters   list.List
	available bool
}

type permitWaiter struct {
	list.Node
	waker   *Waker // of a root task or a thread, so references to it are not counted
	granted bool
}

// poll takes the permit, or else queues w and has waker woken when the permit is granted.
func (p *permit) poll(w *permitWaiter, waker *Waker) bool {
	p.lock.Acquire()
	defer p.lock.Release()
	switch {
	case w.granted:
		*w = permitWaiter{}
		return true
	case p.available:
		p.available = false
		return true
	case w.waker == nil:
		w.waker = waker
		p.waiters.Push(&w.Node)
	}
	return false
}

// cancel ends the wait of w. If w was granted the permit and has not taken it, the next waiter gets it.
func (p *permit) cancel(w *permitWaiter) {
	p.lock.Acquire()
	if w.waker != nil && !w.granted {
		p.waiters.Remove(&w.Node)
	}
	p.lock.Release()
	if w.granted {
		p.release()
	}
}

func (p *permit) release() {
	var waker *Waker
	p.lock.Acquire()
	if w := list.Container[permitWaiter](p.waiters.First); w != nil {
		p.waiters.Remove(&w.Node)
		w.granted, waker = true, w.waker
	} else {
		p.available = true
	}
	p.lock.Release()
	WakeIfAny(waker)
}

// wait blocks the thread until it has taken the permit. It reports false if the deadline came first.
func (p *permit) wait(what string, deadline int64, at Site) bool {
	w := new(permitWaiter)
	defer p.cancel(w)
	return WaitFor(func(cx *Context) bool { return p.poll(w, cx.waker) }, func(dump *Dump) { dump.Wait(what) }, deadline, at)
}
