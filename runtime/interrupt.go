package rt

import "github.com/asyncc/asyncc/runtime/internal/config"

// A LeafCounter follows the leaf futures, such as a receive or a sleep, that are polled inside cancel_at.
type LeafCounter interface {
	// Cancels reports whether a leaf must return Pending, because its future is about to be dropped.
	Cancels(*Waker) bool
	Completed(*Waker)
	Yielded(*Waker)
}

// CancelsHere reports whether cancel_at needs a leaf to return Pending, even if it could complete.
func (cx *Context) CancelsHere() bool {
	return config.Interruptible && cx.thread.LeafCounter != nil && cx.thread.LeafCounter.Cancels(cx.waker)
}

// CountLeaf tells cancel_at that a leaf has completed.
func (cx *Context) CountLeaf() {
	if config.Interruptible && cx.thread.LeafCounter != nil {
		cx.thread.LeafCounter.Completed(cx.waker)
	}
}

// interrupted reports whether cancel_at stops an operation. It also lets a simulation suspend the task by taking away its
// budget. A future with a custom waker keeps its budget, since code that polls by hand may rely on the answer.
func (cx *Context) interrupted() bool {
	if cx.CancelsHere() {
		return true
	}
	if th := cx.thread; config.Simulated && th.budget > 0 && !cx.waker.IsCustom() && Sim.Interrupts() {
		th.budget = 0
	}
	return false
}
