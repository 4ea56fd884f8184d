package rt

import "github.com/asyncc/asyncc/runtime/internal/config"

// A leaf operation that could complete can be made to suspend instead: by cancel_at, and by a simulation. The leaves
// ask here, behind the constant Interruptible.

// A Countdown finds the await at which cancel_at drops its future. It counts each leaf operation once, as it completes.
type Countdown struct {
	waker   *Waker // of the poll in progress; those of other tasks and of blocking calls are not counted
	outer   *Countdown
	left    uint // operations that may still complete
	reached bool
	seen    bool // a leaf has been asked in this poll, and has not completed
}

// NewCountdown returns one that lets a number of operations complete.
func NewCountdown(operations uint) *Countdown { return &Countdown{left: operations} }

// Begin precedes a poll of the future.
func (c *Countdown) Begin(cx *Context) {
	th := cx.thread
	c.waker, c.outer, c.seen, th.count = cx.waker, th.count, false, c
}

// End follows that poll, however it ends.
func (c *Countdown) End() { CurrentThread().count = c.outer }

// Reached follows a poll that returned Pending, and reports whether the future is at the await that was asked for. If no
// leaf of the library's is why it waits, a hand-written one is.
func (c *Countdown) Reached() bool {
	if c.seen {
		return c.reached
	}
	c.left--
	return c.left+1 == 0
}

// CancelsHere reports whether a leaf must return Pending, since its future is about to be dropped.
func (cx *Context) CancelsHere() bool {
	c := cx.thread.count
	if c == nil || c.waker != cx.waker {
		return false
	}
	c.seen, c.reached = true, c.left == 0
	return c.reached
}

// CountLeaf follows an operation that completed.
func (cx *Context) CountLeaf() {
	if c := cx.thread.count; c != nil && c.waker == cx.waker && c.left > 0 {
		c.left, c.seen = c.left-1, false
	}
}

// countYield is for the one leaf that is done with when it returns Pending.
func (cx *Context) countYield() {
	if c := cx.thread.count; !cx.CancelsHere() && c != nil && c.waker == cx.waker {
		c.left--
	}
}

// attempt precedes an operation that is charged to the budget, and reports whether it may go on to look at that.
//
// A simulation suspends a task by taking away its budget, which Tokio may do too. A future polled with a waker of the
// program's own is spared, since whoever polls by hand may count on the answer.
func (cx *Context) attempt() bool {
	if cx.CancelsHere() {
		return false
	}
	if th := cx.thread; config.Simulated && th.budget > 0 && !cx.waker.IsCustom() && Sim.Interrupts() {
		th.budget = 0
	}
	return true
}
