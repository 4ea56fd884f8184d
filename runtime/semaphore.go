package rt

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
	actor uint32
	_     uint32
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
	case s.closed: // Cancel returns what the waiter had collected.
		s.queue.latch.Leave()
		cx.Spend()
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
	for count = s.serve(count, wakeBatch); count > 0; count = s.serve(count, wakeBatch) {
		s.queue.latch.Enter()
	}
}

// serve is distribute for a batch of waiters. It returns the permits that remain for the next batch.
func (s *Semaphore) serve(count uint, batch int) (left uint) {
	switch w := s.queue.first(); {
	case w == nil || s.closed:
		s.permits += count
	case count < uint(w.count):
		w.count -= uint32(count)
	case batch == 0:
		left = count
	default:
		count, w.count = count-uint(w.count), 0
		waker := s.queue.pop(chosen)
		s.holder = holder{actor: waker.actor()}
		left = s.serve(count, batch-1)
		waker.Wake()
		return left
	}
	s.queue.latch.Leave()
	return left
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
		waker := s.queue.pop(dismissed)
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
