// Package park blocks and wakes the runtime's threads. A thread waits for another only here, so this package knows when no
// thread is left that could wake any other, which is a deadlock.
package park

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// Never is the deadline of a wait without one.
const Never = math.MaxInt64

var start = time.Now()

// Now returns the real time in nanoseconds since the process started, which is how deadlines are given.
func Now() int64 { return int64(time.Since(start)) }

// Active counts the threads that are not parked forever, and the events that are expected from outside the program.
var Active atomic.Int32

func init() { Active.Store(1) }

// Deactivate takes the calling thread out of Active, because it ends or is about to park forever.
func Deactivate() {
	if Active.Add(-1) == 0 {
		OnDeadlock()
	}
}

// These hooks are set before the program's main function runs. A generated package leaves them as they are.
var (
	OnPark        = func() {}
	OnDeadlock    = func() { panic("asyncc: deadlock") }
	OnDumpRequest = func() {}
)

// DumpRequests carries SIGQUIT to the thread of a program without locks. No other goroutine may read its tasks.
var DumpRequests = make(chan struct{}, 1)

// AnswerDumpRequest prints the tasks if that has been requested.
func AnswerDumpRequest() {
	select {
	case <-DumpRequests:
		OnDumpRequest()
	default:
	}
}

// A Fiber is the simulator's part of a thread.
type Fiber interface {
	Start(body func())
	Park(deadline int64)
	Unpark()
}

// A Reactor is a source of events, in which a thread may park.
type Reactor interface {
	Collect(timeout time.Duration)
	Interrupt()
}

// The states of a parker.
const (
	awake              uint32 = iota
	unparked                  // the next park returns at once
	parkedWithDeadline        // parked until a deadline
	parkedForever             // parked without one

	inReactor uint32 = 4 // with either of the last two: the thread waits in a reactor, not for its signal
)

// A Parker belongs to one thread, which parks on it. Any goroutine may unpark it.
type Parker struct {
	Fiber Fiber // replaces the other fields in a simulation

	state   uint32
	signal  chan struct{}
	alarm   *time.Timer
	reactor atomic.Value // the Reactor in which it last parked
}

// Init must precede the first use.
func (p *Parker) Init() { p.signal = make(chan struct{}, 1) }

// Park waits for unpark or the deadline. It may return early, so callers check their condition in a loop.
func (p *Parker) Park(deadline int64) {
	OnPark()
	switch {
	case config.Simulated:
		p.Fiber.Park(deadline)
	case deadline == Never && atomics.CompareAndSwap(&p.state, awake, parkedForever):
		Deactivate()
		<-p.signal
	case deadline != Never && atomics.CompareAndSwap(&p.state, awake, parkedWithDeadline):
		p.parkFor(time.Duration(deadline - Now()))
	}
	atomics.Swap(&p.state, awake)
}

func (p *Parker) parkFor(duration time.Duration) {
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
	case <-DumpRequests:
		OnDumpRequest()
	}
	if !atomics.CompareAndSwap(&p.state, parkedWithDeadline, awake) {
		<-p.signal
	}
}

// Unpark ends the current Park, or else the next one.
func (p *Parker) Unpark() {
	if config.Simulated {
		p.Fiber.Unpark()
		return
	}
	state := atomics.Swap(&p.state, unparked)
	switch state &^ inReactor {
	case parkedForever:
		Active.Add(1) // Counted by the waker, so that the count is never zero while a wake-up is on its way.
		p.signal <- struct{}{}
	case parkedWithDeadline:
		p.signal <- struct{}{}
	}
	if state&inReactor != 0 {
		p.Interrupt()
	}
}

// ParkIn is Park, but an event ends it too. It reports false if it had been unparked already, and so collected nothing.
func (p *Parker) ParkIn(reactor Reactor, deadline int64) bool {
	OnPark()
	state, timeout := parkedForever|inReactor, time.Duration(-1)
	if deadline != Never {
		state, timeout = parkedWithDeadline|inReactor, time.Duration(max(deadline-Now(), 0))
	}
	p.reactor.Store(reactor)
	parked := atomics.CompareAndSwap(&p.state, awake, state)
	if parked {
		if deadline == Never {
			Deactivate()
		}
		reactor.Collect(timeout)
		if !atomics.CompareAndSwap(&p.state, state, awake) {
			<-p.signal
		} else if deadline == Never {
			Active.Add(1)
		}
	}
	atomics.Swap(&p.state, awake)
	return parked
}

// Interrupt ends the parker's wait in a reactor, if it has ever had one.
func (p *Parker) Interrupt() {
	if reactor, ok := p.reactor.Load().(Reactor); ok {
		reactor.Interrupt()
	}
}
