package sync

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/list"
)

// maxPermits is the library's Semaphore::MAX_PERMITS.
const maxPermits = 1<<61 - 1

// A Semaphore hands out permits in order of arrival. The first waiter collects permits as they return, so a small
// request never overtakes a large one. Locks and bounded channels are semaphores too.
type Semaphore struct {
	queue   waitQueue
	permits uint // zero whenever someone waits
	holder  holder
	closed  bool
	_       [7]byte
}

// A holder is who took a lock last, for dumps.
type holder struct {
	at rt.Site // empty if the lock was handed to a waiter that has not been polled since
	id uint64
}

// NewSemaphore returns an open semaphore.
func NewSemaphore(permits uint) Semaphore { return Semaphore{permits: permits} }

// acquire is a poll for count permits. If it returns statusReady, the lock stays held.
func (s *Semaphore) acquire(w *Waiter, count uint32, cx *rt.Context) uint8 {
	s.queue.lock.Acquire()
	if s.permits < uint(count) || w.entered || s.closed || !cx.CanProceed() {
		return s.acquireSlow(w, count, cx)
	}
	s.permits -= uint(count)
	cx.Spend()
	return statusReady
}

// acquireSlow is the slow path of acquire, split off so that the fast path can be inlined.
func (s *Semaphore) acquireSlow(w *Waiter, count uint32, cx *rt.Context) uint8 {
	switch {
	case !proceedLocked(cx, &s.queue.lock):
		return statusPending
	case s.closed:
		s.queue.lock.Release()
		cx.Spend()
		s.Cancel(w, count)
		return statusClosed
	case !w.entered && s.permits >= uint(count):
		s.permits -= uint(count)
	case w.entered && w.outcome == wokenFirst:
		w.entered = false
	default:
		if !w.entered {
			w.count, s.permits = count-uint32(s.permits), 0
			s.queue.enter(w)
		}
		s.queue.suspend(w, cx)
		return statusPending
	}
	cx.Spend()
	return statusReady
}

// try takes count permits if they are free. The lock stays held.
func (s *Semaphore) try(count uint32) uint8 {
	s.queue.lock.Acquire()
	switch {
	case s.closed:
		return statusClosed
	case s.permits < uint(count):
		return statusPending
	}
	s.permits -= uint(count)
	return statusReady
}

// PollAcquire waits for count permits.
func (s *Semaphore) PollAcquire(w *Waiter, count uint32, cx *rt.Context) uint8 {
	status := s.acquire(w, count, cx)
	if status == statusReady {
		s.queue.lock.Release()
	}
	return status
}

// TryAcquire takes count permits if they are free.
func (s *Semaphore) TryAcquire(count uint32) uint8 {
	status := s.try(count)
	s.queue.lock.Release()
	return status
}

// PollLock is PollAcquire for a lock, which never closes and remembers who took it.
func (s *Semaphore) PollLock(w *Waiter, count uint32, cx *rt.Context, at *rt.Site) bool {
	if s.acquire(w, count, cx) == statusPending {
		return false
	}
	s.holder = holder{at: *at, id: cx.Thread().RunningID()}
	s.queue.lock.Release()
	return true
}

// TryLock is TryAcquire for a lock.
func (s *Semaphore) TryLock(count uint32, at rt.Site) bool {
	locked := s.try(count) == statusReady
	if locked {
		s.holder = holder{at: at, id: rt.CurrentThread().RunningID()}
	}
	s.queue.lock.Release()
	return locked
}

// Release adds permits.
func (s *Semaphore) Release(count uint) {
	s.queue.lock.Acquire()
	s.distribute(count)
}

// Add is Release for a count that may take the semaphore beyond maxPermits. If it does, Add returns the permits that
// no waiter needed, and keeps them unless they alone are too many. Otherwise it returns 0.
func (s *Semaphore) Add(count uint) (surplus uint) {
	s.queue.lock.Acquire()
	if count > maxPermits || s.permits+count > maxPermits {
		return s.addNearLimit(count)
	}
	s.distribute(count)
	return 0
}

func (s *Semaphore) addNearLimit(count uint) (surplus uint) {
	surplus = count
	for w := s.queue.first(); w != nil; w = list.Container[Waiter](w.Next) {
		surplus -= min(surplus, uint(w.count))
	}
	if surplus > maxPermits {
		count -= surplus
	} else if s.permits+surplus <= maxPermits {
		surplus = 0
	}
	s.distribute(count)
	return surplus
}

// distribute gives permits to the waiters, keeps the rest, and unlocks.
func (s *Semaphore) distribute(count uint) {
	if s.queue.waiters.First != nil {
		s.serveAll(count)
		return
	}
	s.permits += count
	s.queue.lock.Release()
}

//go:noinline
func (s *Semaphore) serveAll(count uint) {
	if w := s.queue.first(); count == uint(w.count) && !s.closed { // as when a lock is handed on
		waker := s.satisfy(w)
		s.queue.lock.Release()
		waker.Wake()
		return
	}
	var served wakeList
	for {
		count = s.serve(count, &served)
		s.queue.lock.Release()
		served.wakeAll()
		if count == 0 {
			return
		}
		s.queue.lock.Acquire()
	}
}

// serve gives permits to as many waiters as the list can hold. It returns the permits that remain for the others.
func (s *Semaphore) serve(count uint, served *wakeList) (left uint) {
	for !served.full() {
		switch w := s.queue.first(); {
		case w == nil || s.closed:
			s.permits += count
			return 0
		case count < uint(w.count):
			w.count -= uint32(count)
			return 0
		default:
			count -= uint(w.count)
			served.push(s.satisfy(w))
		}
	}
	return count
}

// satisfy dequeues a waiter that now has all its permits, and returns its waker.
func (s *Semaphore) satisfy(w *Waiter) *rt.Waker {
	w.count = 0
	waker := s.queue.dequeue(w, wokenFirst)
	s.holder = holder{id: waker.TaskID()}
	return waker
}

// Cancel is the destructor of a waiter for count permits. It returns those that the waiter had collected.
func (s *Semaphore) Cancel(w *Waiter, count uint32) {
	if w.entered {
		s.cancelEntered(w, count)
	}
}

//go:noinline
func (s *Semaphore) cancelEntered(w *Waiter, count uint32) {
	s.queue.lock.Acquire()
	waker := s.queue.withdraw(w)
	s.distribute(uint(count - w.count))
	rt.ReleaseIfAny(waker)
}

// Close fails every waiter, present and future.
func (s *Semaphore) Close() {
	s.queue.lock.Acquire()
	s.closed = true
	for s.queue.first() != nil {
		waker := s.queue.dequeue(s.queue.first(), wokenAll)
		s.queue.lock.Release()
		waker.Wake()
		s.queue.lock.Acquire()
	}
	s.queue.lock.Release()
}

// Closed reports whether Close was called.
func (s *Semaphore) Closed() bool {
	s.queue.lock.Acquire()
	defer s.queue.lock.Release()
	return s.closed
}

// Available returns the number of free permits.
func (s *Semaphore) Available() uint {
	s.queue.lock.Acquire()
	defer s.queue.lock.Release()
	return s.permits
}

// Forget removes up to count free permits, and returns how many it did.
func (s *Semaphore) Forget(count uint) uint {
	s.queue.lock.Acquire()
	defer s.queue.lock.Release()
	count = min(count, s.permits)
	s.permits -= count
	return count
}

// DescribeLock reports a wait for a lock that is built on this semaphore.
func (s *Semaphore) DescribeLock(what string, dump *rt.Dump) {
	s.queue.lock.Acquire()
	holder := s.holder
	s.queue.lock.Release()
	holder.describe(what, dump)
}

func (h holder) describe(what string, d *rt.Dump) {
	if h.at == "" {
		d.Wait(what + ", which was handed to a future in " + d.NameOf(h.id) + " that has not been polled since")
	} else {
		d.Wait(what + ", locked by " + d.NameOf(h.id) + " at " + string(h.at))
	}
}
