package rt

// How a waiter left its queue.
const (
	stillWaiting uint8 = iota
	chosen             // it was given something, which it must pass on if it is cancelled
	chosenLast         // likewise, from the end of the queue
	dismissed          // together with all the others
)

// A wakeList collects wakers under a latch, to be woken in the same order once that is left.
type wakeList struct {
	wakers       [32]*Waker // few enough that the latch is soon free again
	woken, count int
}

func (l *wakeList) full() bool { return l.count == len(l.wakers) }

func (l *wakeList) push(waker *Waker) {
	if waker != nil {
		l.wakers[l.count] = waker
		l.count++
	}
}

// wakeAll empties the list. If a waker panics, those after it are released unwoken.
func (l *wakeList) wakeAll() {
	defer l.clear()
	for l.woken < l.count {
		l.woken++
		l.wakers[l.woken-1].Wake()
	}
}

func (l *wakeList) clear() {
	for _, waker := range l.wakers[l.woken:l.count] {
		waker.Release()
	}
	l.woken, l.count = 0, 0
}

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

// dequeue takes a waiter off the queue. Its frame may be gone once the latch is left, so the caller gets its
// waker, or nil, to wake after that.
func (q *waitQueue) dequeue(w *Waiter, outcome uint8) *Waker {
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
