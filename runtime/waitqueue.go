package rt

// How a waiter left its queue.
const (
	stillWaiting uint8 = iota
	chosen             // it was given something, which it must pass on if it is cancelled
	dismissed          // together with all the others
)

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

// release takes the first waiter off the queue, and wakes it outside the latch, where its frame may already be gone.
// If the caller has more to give and others are waiting, it takes the latch again and reports true.
func (q *waitQueue) release(outcome uint8, more bool) bool {
	w := q.first()
	q.waiters.remove(&w.node)
	w.outcome = outcome
	waker := takeWaker(&w.waker)
	more = more && q.waiters.first != nil
	q.latch.Leave()
	wakeIfAny(waker)
	if more {
		q.latch.Enter()
	}
	return more
}

// withdraw ends an entered waiter's wait. It returns a waker for the caller to release outside the latch, or nil.
func (q *waitQueue) withdraw(w *Waiter) *Waker {
	w.entered = false
	if w.outcome == stillWaiting {
		q.waiters.remove(&w.node)
	}
	return takeWaker(&w.waker)
}
