package sync

import (
	gosync "sync"
	"testing"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
)

// A request is one future's wait for permits.
type request struct {
	*countingWaker
	waiter    Waiter
	semaphore *Semaphore
	count     uint32
}

func queueRequest(t *testing.T, s *Semaphore, count uint32) *request {
	t.Helper()
	r := &request{countingWaker: newCountingWaker(), semaphore: s, count: count}
	expectEqual(t, "the first answer", r.poll(), statusPending)
	return r
}

func (r *request) poll() uint8 { return r.semaphore.PollAcquire(&r.waiter, r.count, &r.cx) }
func (r *request) cancel()     { r.semaphore.Cancel(&r.waiter, r.count) }

func TestSmallRequestDoesNotOvertakeLargeOne(t *testing.T) {
	s := NewSemaphore(1)
	large, small := queueRequest(t, &s, 3), queueRequest(t, &s, 1)
	s.Release(1)
	expectEqual(t, "a try", s.TryAcquire(1), statusPending)
	large.expect(t, 0, 1)
	s.Release(4)
	large.expect(t, 1, 0)
	small.expect(t, 1, 0)
	expectEqual(t, "the large answer", large.poll(), statusReady)
	expectEqual(t, "the small answer", small.poll(), statusReady)
	large.cancel()
	expectEqual(t, "the free permits", s.Available(), 2)
}

func TestCancelledWaiterReturnsWhatItCollected(t *testing.T) {
	s := NewSemaphore(2)
	large, small := queueRequest(t, &s, 3), queueRequest(t, &s, 1)
	large.cancel()
	large.expect(t, 0, 0)
	small.expect(t, 1, 0)
	expectEqual(t, "the free permits", s.Available(), 1)
}

func TestWaiterCancelledAfterItsWakePassesThePermitOn(t *testing.T) {
	s := NewSemaphore(0)
	first, second := queueRequest(t, &s, 1), queueRequest(t, &s, 1)
	s.Release(1)
	first.expect(t, 1, 0)
	second.expect(t, 0, 1)
	first.cancel()
	second.expect(t, 1, 0)
	expectEqual(t, "the answer", second.poll(), statusReady)
}

func TestCloseFailsWaitersAndLosesNoPermit(t *testing.T) {
	s := NewSemaphore(0)
	served, partly := queueRequest(t, &s, 1), queueRequest(t, &s, 2)
	s.Release(2)
	s.Close()
	for _, r := range []*request{served, partly} {
		r.expect(t, 1, 0)
		expectEqual(t, "the answer", r.poll(), statusClosed)
		r.cancel()
	}
	expectEqual(t, "the free permits", s.Available(), 2)
}

func TestNotifyOneIsStoredOnce(t *testing.T) {
	var n Notify
	n.NotifyOne()
	n.NotifyOne()
	first, second := n.NewWaiter(), n.NewWaiter()
	expectEqual(t, "the first being notified", n.Enable(&first), true)
	expectEqual(t, "the second being notified", n.Enable(&second), false)
}

func TestUnseenNotifyOneGoesToTheNextWaiter(t *testing.T) {
	var n Notify
	first, second, w := n.NewWaiter(), n.NewWaiter(), newCountingWaker()
	n.Enable(&first)
	n.Poll(&second, &w.cx)
	n.NotifyOne()
	w.expect(t, 0, 1)
	n.Cancel(&first)
	w.expect(t, 1, 0)
}

func TestNotifyAllReachesOnlyEarlierWaiters(t *testing.T) {
	var n Notify
	queued, unpolled, w := n.NewWaiter(), n.NewWaiter(), newCountingWaker()
	n.Poll(&queued, &w.cx)
	n.NotifyAll()
	later := n.NewWaiter()
	w.expect(t, 1, 0)
	expectEqual(t, "the unpolled being notified", n.Poll(&unpolled, &w.cx), true)
	expectEqual(t, "the later being notified", n.Poll(&later, &w.cx), false)
}

func TestPollNextWaitsForEachNotifyAll(t *testing.T) {
	var n Notify
	waiter, w := n.NewWaiter(), newCountingWaker()
	for round := range 3 {
		expectEqual(t, "the answer before", n.PollNext(&waiter, &w.cx), false)
		w.expect(t, round, 1)
		n.NotifyAll()
		expectEqual(t, "the answer after", n.PollNext(&waiter, &w.cx), true)
	}
	w.expect(t, 3, 0)
}

func TestWakersBehindOneThatPanicsAreReleased(t *testing.T) {
	s := NewSemaphore(0)
	faulty := rt.NewCustomWaker(func(_ *rt.Waker, operation uint8) {
		if operation == rt.WakerWake {
			panic(new(rt.Panicked))
		}
	})
	before, cx := queueRequest(t, &s, 1), rt.NewContext(&faulty.Waker)
	s.PollAcquire(new(Waiter), 1, &cx)
	behind := queueRequest(t, &s, 1)
	expectEqual(t, "having panicked", rt.Catch(func(s *Semaphore) { s.Release(4) }, &s) != nil, true)
	before.expect(t, 1, 0)
	behind.expect(t, 0, 0)
	expectEqual(t, "the answer", behind.poll(), statusReady)
	expectEqual(t, "the free permits", s.Available(), 1)
}

func TestClosedChannelEndsWithItsLastReservation(t *testing.T) {
	c, receiver := NewChannel(2), newCountingWaker()
	expectEqual(t, "the reservation", c.Slots().TryAcquire(1), statusReady)
	c.Slots().Close()
	expectEqual(t, "the answer", c.PollReceive(&receiver.cx), statusPending)
	c.Unreserve()
	receiver.expect(t, 1, 0)
	expectEqual(t, "the answer", c.PollReceive(&receiver.cx), statusClosed)
}

func TestFullChannelAllocatesNothing(t *testing.T) {
	c, waiter, sender, receiver := NewChannel(1), new(Waiter), newCountingWaker(), newCountingWaker()
	allocations := testing.AllocsPerRun(100, func() {
		c.PollReceive(&receiver.cx)
		for range 2 {
			c.PollSend(waiter, &sender.cx)
			c.Publish()
			c.PollSend(waiter, &sender.cx)
			c.PollReceive(&receiver.cx)
			c.Consume()
		}
		c.CancelSend(waiter)
	})
	expectEqual(t, "the number of allocations", allocations, 0)
	sender.expect(t, 202, 0)
	receiver.expect(t, 101, 0)
}

func TestMutexExcludesThreads(t *testing.T) {
	var m Mutex
	total, at := 0, rt.Site("")
	var threads gosync.WaitGroup
	for range 8 {
		threads.Add(1)
		rt.NewThread("").Go(func() {
			defer threads.Done()
			for range 2000 {
				m.Lock(&at)
				seen := total
				atomics.BackOff(0)
				total = seen + 1
				m.Unlock(false)
			}
		})
	}
	threads.Wait()
	expectEqual(t, "the total", total, 16000)
}
