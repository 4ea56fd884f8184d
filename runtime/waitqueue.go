package rt

// How a waiter left its queue.
const (
	stillWaiting uint8 = iota
	chosen             // it was given something, which it must pass on if it is cancelled
	dismissed          // together with all the others
)

// wakeBatch is how many waiters are taken off a queue under one hold of its latch. Their wakers wait on the stack of
// a recursion, so the last is woken first. That is also the order of Tokio 1.24, which programs' output can show.
const wakeBatch = 32

// A Waiter lies in the frame of a future that waits for a semaphore, a lock, a channel or a notification.
type Waiter struct {
	node
	waker   *Waker
	count   uint32 // permits still needed, or the generation of a Notify
	outcome uint8
	entered bool // only the future's own thread uses it, so a waiter that never waited is dropped without the latch
	_       [2]byte
}

// A waitQueue is the FIFO of waiters under every primitive. Its latch also guards the primitive's own state.
type waitQueue struct {
	waiters list
	latch   Latch
}

func (q *waitQueue) first() *Waiter { return container[Waiter](q.waiters.first) }

func (q *waitQueue) enter(w *Waiter) {
	w.entered, w.outcome = true, stillWaiting
	q.waiters.push(&w.node)
}

// suspend gives a queued waiter the waker of cx, and leaves the latch.
func (q *waitQueue) suspend(w *Waiter, cx *Context) {
	displaced := register(&w.waker, cx)
	q.latch.Leave()
	releaseIfAny(displaced)
}

// pop takes the first waiter off the queue. Its frame may be gone once the latch is left, so the caller gets its
// waker, or nil, to wake after that.
func (q *waitQueue) pop(outcome uint8) *Waker {
	w := q.first()
	q.waiters.remove(&w.node)
	w.outcome = outcome
	return takeWaker(&w.waker)
}

// withdraw ends an entered waiter's wait. It returns a waker for the caller to release outside the latch, or nil.
func (q *waitQueue) withdraw(w *Waiter) *Waker {
	w.entered = false
	if w.outcome == stillWaiting {
		q.waiters.remove(&w.node)
	}
	return takeWaker(&w.waker)
}
