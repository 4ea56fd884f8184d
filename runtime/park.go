package rt

import (
	"math"
	"slices"
	"sync/atomic"
	"time"
	"unsafe"
)

// never is the deadline of a wait without one.
const never = math.MaxInt64

// The states of a parker.
const (
	awake    uint32 = iota
	unparked        // the next park returns at once
	napping         // parked until a deadline
	asleep          // parked without one

	inReactor uint32 = 4 // with napping or asleep: the thread waits in a reactor, not for its signal
)

// A parker is the one place where a thread waits for another, which is what lets us see a deadlock.
type parker struct {
	waker  CustomWaker // unparks; it is first so that it can be cast to the parker
	state  uint32
	signal chan struct{}
	alarm  *time.Timer
	fiber  Fiber // stands in for all the rest, if Simulated

	reactor atomic.Value // the *sharedReactor where it last waited for events
}

func (p *parker) init() {
	p.signal = make(chan struct{}, 1)
	p.waker = NewCustomWaker(func(w *Waker, operation uint8) {
		if operation == wakerWake || operation == wakerWakeByRef {
			(*parker)(unsafe.Pointer(w)).unpark()
		}
	})
}

// park waits for unpark or the deadline. It may return early, so callers check their condition in a loop.
func (p *parker) park(deadline int64) {
	heapTrimmer.lookSoon()
	switch {
	case Simulated:
		p.fiber.Park(deadline)
	case deadline == never && compareAndSwap(&p.state, awake, asleep):
		process.fallAsleep()
		<-p.signal
	case deadline != never && compareAndSwap(&p.state, awake, napping):
		p.nap(time.Duration(deadline - Monotonic()))
	}
	swap(&p.state, awake)
}

func (p *parker) nap(duration time.Duration) {
	if p.alarm == nil {
		p.alarm = time.NewTimer(duration)
	} else {
		p.alarm.Reset(duration)
	}
	select {
	case <-p.signal:
		p.alarm.Stop()
		return
	case <-p.alarm.C:
	case <-dumpRequests:
		writeLiveDump()
	}
	if !compareAndSwap(&p.state, napping, awake) {
		<-p.signal
	}
}

func (p *parker) unpark() {
	if Simulated {
		p.fiber.Unpark()
		return
	}
	state := swap(&p.state, unparked)
	switch state &^ inReactor {
	case asleep:
		process.active.Add(1) // Counted by the waker, so that the count is never zero while a wake-up is on its way.
		p.signal <- struct{}{}
	case napping:
		p.signal <- struct{}{}
	}
	if state&inReactor != 0 {
		p.interrupt()
	}
}

// A census knows the threads and runtimes of the process.
type census struct {
	// active counts the threads that are not asleep, and the expected events. Only they can wake anything, so zero is a deadlock.
	active   atomic.Int32
	latch    Latch
	threads  map[*Thread]struct{}
	runtimes []*Runtime
}

var process = census{threads: map[*Thread]struct{}{&mainThread: {}}}

func init() { process.active.Store(1) }

func (c *census) fallAsleep() {
	if c.active.Add(-1) == 0 {
		reportDeadlock()
	}
}

func (c *census) addThread(th *Thread) {
	c.active.Add(1)
	c.latch.Enter()
	c.threads[th] = struct{}{}
	c.latch.Leave()
}

func (c *census) removeThread(th *Thread) {
	c.latch.Enter()
	delete(c.threads, th)
	c.latch.Leave()
	c.fallAsleep()
}

func (c *census) addRuntime(r *Runtime) {
	c.latch.Enter()
	c.runtimes = append(c.runtimes, r)
	c.latch.Leave()
}

func (c *census) removeRuntime(r *Runtime) {
	c.latch.Enter()
	c.runtimes = slices.DeleteFunc(c.runtimes, func(other *Runtime) bool { return other == r })
	c.latch.Leave()
}
