package sync

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/list"
)

// How a waiter left its queue.
const (
	stillWaiting uint8 = iota
	wokenFirst         // it was given permits or a notification, which it must pass on if it is cancelled
	wokenLast          // the same, but by NotifyLast
	wokenAll           // by NotifyAll or Close
)

// A wakeList collects wakers while a lock is held, so that they can be woken in order after it is released.
type wakeList struct {
	wakers       [32]*rt.Waker // few enough that the lock is soon free again
	woken, count int
}

func (l *wakeList) full() bool { return l.count == len(l.wakers) }

func (l *wakeList) push(waker *rt.Waker) {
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

// A Waiter is stored in the frame of a future that waits for a semaphore, a lock, a channel or a notification.
type Waiter struct {
	list.Node
	waker   *rt.Waker
	count   uint32 // permits still needed, or the generation of a Notify
	outcome uint8
	entered bool // only the future's own thread uses it, so a waiter that never waited is dropped without the lock
	_       [2]byte
}

// A waitQueue is the FIFO of waiters under every primitive. Its lock also guards the primitive's own state.
type waitQueue struct {
	waiters list.List
	lock    atomics.SpinLock
}

func (q *waitQueue) first() *Waiter { return list.Container[Waiter](q.waiters.First) }

func (q *waitQueue) enter(w *Waiter) {
	w.entered, w.outcome = true, stillWaiting
	q.waiters.Push(&w.Node)
}

// suspend gives a queued waiter the waker of cx, and unlocks.
func (q *waitQueue) suspend(w *Waiter, cx *rt.Context) {
	displaced := rt.RegisterWaker(&w.waker, cx)
	q.lock.Release()
	rt.ReleaseIfAny(displaced)
}

// dequeue takes a waiter off the queue and returns its waker, or nil. The caller wakes that after unlocking, when the waiter
// itself may no longer exist.
func (q *waitQueue) dequeue(w *Waiter, outcome uint8) *rt.Waker {
	q.waiters.Remove(&w.Node)
	w.outcome = outcome
	return rt.TakeWaker(&w.waker)
}

// withdraw ends an entered waiter's wait. It returns a waker for the caller to release outside the lock, or nil.
func (q *waitQueue) withdraw(w *Waiter) *rt.Waker {
	w.entered = false
	if w.outcome == stillWaiting {
		q.waiters.Remove(&w.Node)
	}
	return rt.TakeWaker(&w.waker)
}

// The results of an operation that may have to wait.
const (
	statusPending uint8 = iota
	statusReady
	statusClosed
)

// proceedLocked is Proceed for a caller that holds a lock. If it reports false, it has released the lock.
func proceedLocked(cx *rt.Context, lock *atomics.SpinLock) bool {
	if cx.CanProceed() {
		return true
	}
	lock.Release()
	if !cx.Proceed() {
		return false
	}
	lock.Acquire()
	return true
}
