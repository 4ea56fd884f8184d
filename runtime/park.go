package rt

import (
	"math"
	"slices"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// Never is the deadline of a wait without one.
const Never = math.MaxInt64

// The states of a parker.
const (
	awake              uint32 = iota
	unparked                  // the next park returns at once
	parkedWithDeadline        // parked until a deadline
	parkedForever             // parked without one

	inReactor uint32 = 4 // with parkedWithDeadline or asleep: the thread waits in a reactor, not for its signal
)

// BeforePark runs whenever a thread has run out of work. It may be set before the program's main.
var BeforePark = func() {}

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
		if operation == WakerWake || operation == WakerWakeByRef {
			(*parker)(unsafe.Pointer(w)).unpark()
		}
	})
}

// park waits for unpark or the deadline. It may return early, so callers check their condition in a loop.
func (p *parker) park(deadline int64) {
	BeforePark()
	switch {
	case config.Simulated:
		p.fiber.Park(deadline)
	case deadline == Never && atomics.CompareAndSwap(&p.state, awake, parkedForever):
		process.deactivate()
		<-p.signal
	case deadline != Never && atomics.CompareAndSwap(&p.state, awake, parkedWithDeadline):
		p.parkFor(time.Duration(deadline - Monotonic()))
	}
	atomics.Swap(&p.state, awake)
}

func (p *parker) parkFor(duration time.Duration) {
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
	if !atomics.CompareAndSwap(&p.state, parkedWithDeadline, awake) {
		<-p.signal
	}
}

func (p *parker) unpark() {
	if config.Simulated {
		p.fiber.Unpark()
		return
	}
	state := atomics.Swap(&p.state, unparked)
	switch state &^ inReactor {
	case parkedForever:
		process.active.Add(1) // Counted by the waker, so that the count is never zero while a wake-up is on its way.
		p.signal <- struct{}{}
	case parkedWithDeadline:
		p.signal <- struct{}{}
	}
	if state&inReactor != 0 {
		p.interrupt()
	}
}

// A registry knows the threads and runtimes of the process.
type registry struct {
	// active counts the threads that are not asleep, and the expected events. Only they can wake anything, so zero is a deadlock.
	active   atomic.Int32
	lock     atomics.SpinLock
	threads  map[*Thread]struct{}
	runtimes []*Runtime
}

var process = registry{threads: map[*Thread]struct{}{&mainThread: {}}}

func init() { process.active.Store(1) }

func (c *registry) deactivate() {
	if c.active.Add(-1) == 0 {
		reportDeadlock()
	}
}

func (c *registry) addThread(th *Thread) {
	c.active.Add(1)
	c.lock.Lock()
	c.threads[th] = struct{}{}
	c.lock.Unlock()
}

func (c *registry) removeThread(th *Thread) {
	c.lock.Lock()
	delete(c.threads, th)
	c.lock.Unlock()
	c.deactivate()
}

func (c *registry) addRuntime(r *Runtime) {
	c.lock.Lock()
	c.runtimes = append(c.runtimes, r)
	c.lock.Unlock()
}

func (c *registry) removeRuntime(r *Runtime) {
	c.lock.Lock()
	c.runtimes = slices.DeleteFunc(c.runtimes, func(other *Runtime) bool { return other == r })
	c.lock.Unlock()
}
