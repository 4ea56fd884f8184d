package sync

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/list"
)

// A Notify wakes waiters without giving them data. The other primitives that are not semaphores are built on it.
type Notify struct {
	queue      waitQueue
	generation uint32 // counts NotifyAll, so that it reaches waiters that were made but not yet polled
	stored     bool   // a NotifyOne that found nobody
	_          [3]byte
}

// NewWaiter returns a waiter that every later NotifyAll reaches.
func (n *Notify) NewWaiter() Waiter { return Waiter{count: atomics.Load(&n.generation)} }

// predates reports whether w was made before the latest NotifyAll, which therefore wakes it.
func (n *Notify) predates(w *Waiter) bool { return w.count != atomics.Load(&n.generation) }

// check reports whether w has been notified, and otherwise makes sure that it is queued. It needs the lock.
func (n *Notify) check(w *Waiter) bool {
	switch {
	case w.outcome != stillWaiting:
		w.entered = false
	case w.entered:
		return n.predates(w)
	case n.predates(w):
		w.outcome = wokenAll
	case n.stored:
		n.stored, w.outcome = false, wokenFirst
	default:
		n.queue.enter(w)
		return false
	}
	return true
}

// Enable queues w ahead of its first poll, and reports whether it has been notified.
func (n *Notify) Enable(w *Waiter) bool {
	n.queue.lock.Acquire()
	defer n.queue.lock.Release()
	return n.check(w)
}

// Poll reports whether w has been notified, and otherwise arranges for cx to be woken when it is.
func (n *Notify) Poll(w *Waiter, cx *rt.Context) bool {
	if config.Interruptible && cx.CancelsHere() {
		return false
	}
	n.queue.lock.Acquire()
	if n.check(w) {
		n.queue.lock.Release()
		if config.Interruptible {
			cx.CountLeaf()
		}
		return true
	}
	n.queue.suspend(w, cx)
	return false
}

// PollNext is Poll for a future that waits for a condition. If it reports true, the caller must test the condition again, and w is
// ready to wait for the next NotifyAll. cancel_at does not count it as an operation.
func (n *Notify) PollNext(w *Waiter, cx *rt.Context) bool {
	n.queue.lock.Acquire()
	if !n.check(w) {
		n.queue.suspend(w, cx)
		return false
	}
	n.queue.lock.Release()
	n.Cancel(w)
	*w = n.NewWaiter()
	return true
}

// Cancel is the waiter's destructor. A NotifyOne that it received and never saw goes to the next waiter.
func (n *Notify) Cancel(w *Waiter) {
	if w.entered {
		n.cancelEntered(w)
	}
}

func (n *Notify) cancelEntered(w *Waiter) {
	n.queue.lock.Acquire()
	waker := n.queue.withdraw(w)
	n.queue.lock.Release()
	rt.ReleaseIfAny(waker)
	switch w.outcome {
	case wokenFirst:
		n.NotifyOne()
	case wokenLast:
		n.NotifyLast()
	}
}

// NotifyOne wakes the first waiter, or else the next one to come.
func (n *Notify) NotifyOne() { n.notifyOne(wokenFirst, true) }

// NotifyLast wakes the last waiter, or else the next one to come.
func (n *Notify) NotifyLast() { n.notifyOne(wokenLast, true) }

// NotifyPresent wakes the first waiter, if there is one.
func (n *Notify) NotifyPresent() { n.notifyOne(wokenFirst, false) }

func (n *Notify) notifyOne(outcome uint8, keep bool) {
	var waker *rt.Waker
	n.queue.lock.Acquire()
	w := n.queue.first()
	if outcome == wokenLast {
		w = list.Container[Waiter](n.queue.waiters.Last)
	}
	for w != nil && n.predates(w) {
		w = list.Container[Waiter](w.Next)
	}
	if w != nil {
		waker = n.queue.dequeue(w, outcome)
	} else if keep {
		n.stored = true
	}
	n.queue.lock.Release()
	rt.WakeIfAny(waker)
}

// NotifyAll wakes the waiters that exist now, first to last.
func (n *Notify) NotifyAll() {
	n.queue.lock.Acquire()
	generation := atomics.Add(&n.generation, 1)
	if n.queue.first() == nil {
		n.queue.lock.Release()
		return
	}
	var reached wakeList
	for {
		more := n.dequeueBefore(generation, &reached)
		n.queue.lock.Release()
		reached.wakeAll()
		if !more {
			return
		}
		n.queue.lock.Acquire()
	}
}

// dequeueBefore takes as many waiters from before generation as the list can hold, and reports whether more remain.
func (n *Notify) dequeueBefore(generation uint32, reached *wakeList) (more bool) {
	for w := n.queue.first(); w != nil && int32(generation-w.count) > 0; w = n.queue.first() {
		if reached.full() {
			return true
		}
		reached.push(n.queue.dequeue(w, wokenAll))
	}
	return false
}
