// Package countdown finds the await at which cancel_at drops its future.
package countdown

import rt "github.com/asyncc/asyncc/runtime"

// A Countdown counts each leaf operation once, as it completes.
type Countdown struct {
	waker   *rt.Waker // of the poll in progress; those of other tasks and of blocking calls are not counted
	outer   rt.LeafCounter
	left    uint // operations that may still complete
	reached bool
	seen    bool // a leaf has been asked in this poll, and has not completed
}

// New returns one that lets a number of operations complete.
func New(operations uint) *Countdown { return &Countdown{left: operations} }

// Begin precedes a poll of the future.
func (c *Countdown) Begin(cx *rt.Context) {
	th := cx.Thread()
	c.waker, c.outer, c.seen, th.LeafCounter = *cx.Waker(), th.LeafCounter, false, c
}

// End follows that poll, however it ends.
func (c *Countdown) End() { rt.CurrentThread().LeafCounter = c.outer }

// Reached follows a poll that returned Pending, and reports whether the future is at the await that was asked for. If no
// leaf of the library's is why it waits, a hand-written one is.
func (c *Countdown) Reached() bool {
	if c.seen {
		return c.reached
	}
	c.left--
	return c.left+1 == 0
}

// Cancels implements [rt.LeafCounter].
func (c *Countdown) Cancels(waker *rt.Waker) bool {
	if c.waker != waker {
		return false
	}
	c.seen, c.reached = true, c.left == 0
	return c.reached
}

// Completed implements [rt.LeafCounter].
func (c *Countdown) Completed(waker *rt.Waker) {
	if c.waker == waker && c.left > 0 {
		c.left, c.seen = c.left-1, false
	}
}

// Yielded implements [rt.LeafCounter].
func (c *Countdown) Yielded(waker *rt.Waker) {
	if !c.Cancels(waker) && c.waker == waker {
		c.left--
	}
}
