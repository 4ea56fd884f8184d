package rt

// A Notify wakes waiters without giving them data. The other primitives that are not semaphores are built on it.
type Notify struct {
	queue      waitQueue
	generation uint32 // counts NotifyAll, so that it reaches waiters that were made but not yet polled
	stored     bool   // a NotifyOne that found nobody
	_          [3]byte
}

// NewWaiter returns a waiter that every later NotifyAll reaches.
func (n *Notify) NewWaiter() Waiter { return Waiter{count: load(&n.generation)} }

// predates reports whether w was made before the latest NotifyAll. If w is still queued, that has yet to reach it.
func (n *Notify) predates(w *Waiter) bool { return w.count != load(&n.generation) }

// check reports whether w has been notified, and otherwise makes sure that it is queued. It needs the latch.
func (n *Notify) check(w *Waiter) bool {
	switch {
	case w.outcome != stillWaiting:
		w.entered = false
	case w.entered:
		return n.predates(w)
	case n.predates(w):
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

// PollNext is Poll for one who waits for a condition, and counts as no leaf. If it reports true, w waits for the
// next NotifyAll from then on, and the caller must test the condition again.
func (n *Notify) PollNext(w *Waiter, cx *Context) bool {
	n.queue.latch.Enter()
	if !n.check(w) {
		n.queue.suspend(w, cx)
		return false
	}
	n.queue.latch.Leave()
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
	n.queue.latch.Enter()
	waker := n.queue.withdraw(w)
	n.queue.latch.Leave()
	releaseIfAny(waker)
	switch w.outcome {
	case chosen:
		n.NotifyOne()
	case chosenLast:
		n.NotifyLast()
	}
}

// NotifyOne wakes the first waiter, or else the next one to come.
func (n *Notify) NotifyOne() { n.notifyOne(chosen, true) }

// NotifyLast wakes the last waiter, or else the next one to come.
func (n *Notify) NotifyLast() { n.notifyOne(chosenLast, true) }

// NotifyPresent wakes the first waiter, if there is one.
func (n *Notify) NotifyPresent() { n.notifyOne(chosen, false) }

func (n *Notify) notifyOne(outcome uint8, keep bool) {
	var waker *Waker
	n.queue.latch.Enter()
	w := n.queue.first()
	if outcome == chosenLast {
		w = container[Waiter](n.queue.waiters.last)
	}
	for w != nil && n.predates(w) {
		w = container[Waiter](w.next)
	}
	if w != nil {
		waker = n.queue.dequeue(w, outcome)
	} else if keep {
		n.stored = true
	}
	n.queue.latch.Leave()
	wakeIfAny(waker)
}

// NotifyAll wakes the waiters that exist now, first to last.
func (n *Notify) NotifyAll() {
	n.queue.latch.Enter()
	generation := add(&n.generation, 1)
	if n.queue.first() == nil {
		n.queue.latch.Leave()
		return
	}
	var reached wakeList
	for {
		more := n.dismiss(generation, &reached)
		n.queue.latch.Leave()
		reached.wakeAll()
		if !more {
			return
		}
		n.queue.latch.Enter()
	}
}

// dismiss takes as many waiters from before generation as the list can hold, and reports whether more remain.
func (n *Notify) dismiss(generation uint32, reached *wakeList) (more bool) {
	for w := n.queue.first(); w != nil && int32(generation-w.count) > 0; w = n.queue.first() {
		if reached.full() {
			return true
		}
		reached.push(n.queue.dequeue(w, dismissed))
	}
	return false
}

// block parks the calling thread until it is notified or the deadline has passed.
func (n *Notify) block(deadline int64, at Site, describe func(*Dump)) {
	waiter := n.NewWaiter()
	n.blockAs(&waiter, deadline, at, describe)
}

// blockAs is block with a waiter that was made earlier. It reports false if the deadline came first.
func (n *Notify) blockAs(w *Waiter, deadline int64, at Site, describe func(*Dump)) bool {
	t := new(Task)
	t.Prepare(func(_ *Task, operation uint8, cx *Context) bool {
		switch operation {
		case taskPoll:
			return n.Poll(w, cx)
		case taskDropFuture:
			n.Cancel(w)
		case taskDescribe:
			describe(cx.Dump())
		}
		return false
	}, true, at)
	return Block(t, deadline)
}
