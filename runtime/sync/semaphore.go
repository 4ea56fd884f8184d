package rt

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
	at    Site // empty if the lock was handed to a waiter that has not been polled since
	actor uint64
}

// NewSemaphore returns an open semaphore.
func NewSemaphore(permits uint) Semaphore { return Semaphore{permits: permits} }

// acquire is a poll for count permits. If it answers ready, it keeps the latch.
func (s *Semaphore) acquire(w *Waiter, count uint32, cx *Context) uint8 {
	s.queue.latch.Enter()
	if s.permits < uint(count) || w.entered || s.closed || !cx.unhindered() {
		return s.acquireInTurn(w, count, cx)
	}
	s.permits -= uint(count)
	cx.Spend()
	return statusReady
}

// acquireInTurn is the rest of acquire, which is kept small enough to inline.
func (s *Semaphore) acquireInTurn(w *Waiter, count uint32, cx *Context) uint8 {
	switch {
	case !cx.proceedHolding(&s.queue.latch):
		return statusPending
	case s.closed:
		s.queue.latch.Leave()
		cx.Spend()
		s.Cancel(w, count)
		return statusClosed
	case !w.entered && s.permits >= uint(count):
		s.permits -= uint(count)
	case w.entered && w.outcome == chosen:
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

// try takes count permits if they are free. It keeps the latch.
func (s *Semaphore) try(count uint32) uint8 {
	s.queue.latch.Enter()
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
func (s *Semaphore) PollAcquire(w *Waiter, count uint32, cx *Context) uint8 {
	status := s.acquire(w, count, cx)
	if status == statusReady {
		s.queue.latch.Leave()
	}
	return status
}

// TryAcquire takes count permits if they are free.
func (s *Semaphore) TryAcquire(count uint32) uint8 {
	status := s.try(count)
	s.queue.latch.Leave()
	return status
}

// PollLock is PollAcquire for a lock, which never closes and remembers who took it.
func (s *Semaphore) PollLock(w *Waiter, count uint32, cx *Context, at *Site) bool {
	if s.acquire(w, count, cx) == statusPending {
		return false
	}
	s.holder = holder{at: *at, actor: cx.thread.actor()}
	s.queue.latch.Leave()
	return true
}

// TryLock is TryAcquire for a lock.
func (s *Semaphore) TryLock(count uint32, at Site) bool {
	locked := s.try(count) == statusReady
	if locked {
		s.holder = holder{at: at, actor: CurrentThread().actor()}
	}
	s.queue.latch.Leave()
	return locked
}

// Release adds permits.
func (s *Semaphore) Release(count uint) {
	s.queue.latch.Enter()
	s.distribute(count)
}

// Add is Release for a count that may take the semaphore beyond maxPermits. If it does, Add returns the permits that
// no waiter needed, and keeps them unless they alone are too many. Otherwise it returns 0.
func (s *Semaphore) Add(count uint) (surplus uint) {
	s.queue.latch.Enter()
	if count > maxPermits || s.permits+count > maxPermits {
		return s.addNearLimit(count)
	}
	s.distribute(count)
	return 0
}

func (s *Semaphore) addNearLimit(count uint) (surplus uint) {
	surplus = count
	for w := s.queue.first(); w != nil; w = container[Waiter](w.next) {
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

// distribute gives permits to the waiters, keeps the rest, and leaves the latch.
func (s *Semaphore) distribute(count uint) {
	if s.queue.waiters.first != nil {
		s.serveAll(count)
		return
	}
	s.permits += count
	s.queue.latch.Leave()
}

//go:noinline
func (s *Semaphore) serveAll(count uint) {
	if w := s.queue.first(); count == uint(w.count) && !s.closed { // as when a lock is handed on
		waker := s.satisfy(w)
		s.queue.latch.Leave()
		waker.Wake()
		return
	}
	var served wakeList
	for {
		count = s.serve(count, &served)
		s.queue.latch.Leave()
		served.wakeAll()
		if count == 0 {
			return
		}
		s.queue.latch.Enter()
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

// satisfy ends the wait of one who has been given the permits that it lacked.
func (s *Semaphore) satisfy(w *Waiter) *Waker {
	w.count = 0
	waker := s.queue.dequeue(w, chosen)
	s.holder = holder{actor: waker.actor()}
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
	s.queue.latch.Enter()
	waker := s.queue.withdraw(w)
	s.distribute(uint(count - w.count))
	releaseIfAny(waker)
}

// Close fails every waiter, present and future.
func (s *Semaphore) Close() {
	s.queue.latch.Enter()
	s.closed = true
	for s.queue.first() != nil {
		waker := s.queue.dequeue(s.queue.first(), dismissed)
		s.queue.latch.Leave()
		waker.Wake()
		s.queue.latch.Enter()
	}
	s.queue.latch.Leave()
}

// Closed reports whether Close was called.
func (s *Semaphore) Closed() bool {
	s.queue.latch.Enter()
	defer s.queue.latch.Leave()
	return s.closed
}

// Available returns the number of free permits.
func (s *Semaphore) Available() uint {
	s.queue.latch.Enter()
	defer s.queue.latch.Leave()
	return s.permits
}

// Forget removes up to count free permits, and returns how many it did.
func (s *Semaphore) Forget(count uint) uint {
	s.queue.latch.Enter()
	defer s.queue.latch.Leave()
	count = min(count, s.permits)
	s.permits -= count
	return count
}

// DescribeLock reports a wait for the lock that this semaphore is.
func (s *Semaphore) DescribeLock(what string, dump *Dump) {
	s.queue.latch.Enter()
	holder := s.holder
	s.queue.latch.Leave()
	dump.waitForLock(what, holder)
}
