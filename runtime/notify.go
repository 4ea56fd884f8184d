package rt

import "unsafe"

// A Notify wakes waiters without giving them data. The other primitives that are not semaphores are built on it.
type Notify struct {
	queue      waitQueue
	generation uint32 // counts NotifyAll, so that it reaches waiters that were made but not yet polled
	stored     bool   // a NotifyOne that found nobody
	_          [3]byte
}

// NewWaiter returns a waiter that every later NotifyAll reaches.
func (n *Notify) NewWaiter() Waiter { return Waiter{count: load(&n.generation)} }

// check reports whether w has been notified, and otherwise makes sure that it is queued. It needs the latch.
func (n *Notify) check(w *Waiter) bool {
	switch {
	case w.outcome != stillWaiting:
		w.entered = false
	case w.entered:
		return false
	case w.count != load(&n.generation):
		w.outcome = dismissed
	case n.stored:
		n.stored, w.outcome = false, chosen
	default:
		n.queue.enter(w)
		return false
	}
	return true
}

// Enable queues w ahead of its first poll, and reports whether it has been notified.
func (n *Notify) Enable(w *Waiter) bool {
	n.queue.latch.Enter()
	defer n.queue.latch.Leave()
	return n.check(w)
}

// Poll reports whether w has been notified, and otherwise arranges for cx to be woken when it is.
func (n *Notify) Poll(w *Waiter, cx *Context) bool {
	if Interruptible && cx.cancelsHere() {
		return false
	}
	n.queue.latch.Enter()
	if n.check(w) {
		n.queue.latch.Leave()
		if Interruptible {
			cx.countLeaf()
		}
		return true
	}
	n.queue.suspend(w, cx)
	return false
}

// Cancel is the waiter's destructor. A NotifyOne that it received and never saw goes to the next waiter.
func (n *Notify) Cancel(w *Waiter) {
	if w.entered {
		n.cancelEntered(w)
	}
}

func (n *Notify) cancelEntered(w *Waiter) {
	n.queue.latch.Enter()
	waker := n.queue.withdraw(w)
	n.queue.latch.Leave()
	releaseIfAny(waker)
	if w.outcome == chosen {
		n.NotifyOne()
	}
}

// NotifyOne wakes the first waiter, or else the next one to come.
func (n *Notify) NotifyOne() { n.notifyFirst(true) }

// NotifyPresent wakes the first waiter, if there is one.
func (n *Notify) NotifyPresent() { n.notifyFirst(false) }

func (n *Notify) notifyFirst(keep bool) {
	var waker *Waker
	n.queue.latch.Enter()
	if n.queue.first() != nil {
		waker = n.queue.pop(chosen)
	} else if keep {
		n.stored = true
	}
	n.queue.latch.Leave()
	wakeIfAny(waker)
}

// NotifyAll wakes the waiters that exist now.
func (n *Notify) NotifyAll() { n.notifyAll(wakeBatch) }

// NotifyInOrder is NotifyAll, with the first waiter woken first.
func (n *Notify) NotifyInOrder() { n.notifyAll(1) }

func (n *Notify) notifyAll(batch int) {
	n.queue.latch.Enter()
	for generation := add(&n.generation, 1); n.dismiss(generation, batch); {
		n.queue.latch.Enter()
	}
}

// dismiss wakes a batch of the waiters from before generation, and leaves the latch. It reports whether more remain.
func (n *Notify) dismiss(generation uint32, batch int) (more bool) {
	w := n.queue.first()
	more = w != nil && int32(generation-w.count) > 0
	if !more || batch == 0 {
		n.queue.latch.Leave()
		return more
	}
	waker := n.queue.pop(dismissed)
	more = n.dismiss(generation, batch-1)
	wakeIfAny(waker)
	return more
}

// block parks the calling thread until it is notified or the deadline has passed.
func (n *Notify) block(deadline int64, at Site, describe func(*Dump)) {
	waiter := n.NewWaiter()
	n.blockAs(&waiter, deadline, at, describe)
}

// blockAs is block with a waiter that was made earlier. It reports false if the deadline came first.
func (n *Notify) blockAs(w *Waiter, deadline int64, at Site, describe func(*Dump)) bool {
	t := new(Task)
	t.Init(func(_ *Task, operation uint8, cx *Context) bool {
		switch operation {
		case taskPoll:
			return n.Poll(w, cx)
		case taskDropFuture:
			n.Cancel(w)
		case taskDescribe:
			describe(cx.Dump())
		}
		return false
	}, uint(unsafe.Sizeof(*t)), true, at)
	return Block(t, deadline)
}
