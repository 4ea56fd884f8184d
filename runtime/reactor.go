package rt

import (
	"errors"
	"time"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
)

// A Reactor turns events from outside the program, such as a packet or a signal, into wake-ups. A runtime has none
// until its first socket or signal needs one. It has no thread: the workers take turns at Collect and Dispatch.
type Reactor interface {
	// Collect waits for events, without limit if the timeout is negative. It may return early.
	Collect(timeout time.Duration)
	// Dispatch wakes the tasks that wait for the collected events.
	Dispatch()
	// Interrupt ends the current Collect, or else the next. Any goroutine may call it, even after Close.
	Interrupt()
	// Close fails every operation that still depends on the reactor.
	Close()
}

// ErrShutDown is the error of a socket that has outlived its runtime.
var ErrShutDown = errors.New("A Tokio 1.x context was found, but it is being shutdown.") //nolint:revive,staticcheck // Tokio's words

// Whether a worker is using a reactor.
const (
	turnFree uint32 = iota
	turnTaken
	turnWanted // taken, and the driver worker has parked elsewhere until it is free
)

// A sharedReactor is a reactor that one worker at a time may use.
type sharedReactor struct {
	Reactor
	turn uint32
}

// Reactor returns the runtime's reactor. If it has none yet, open makes it.
func (r *Runtime) Reactor(open func() (Reactor, error)) (Reactor, error) {
	if shared := atomics.LoadPointer(&r.reactor); shared != nil {
		return shared.Reactor, nil
	}
	r.reactorLock.Lock()
	defer r.reactorLock.Unlock()
	if atomics.Load(&r.closing) != 0 {
		return nil, ErrShutDown
	}
	if r.reactor == nil {
		opened, err := open()
		if err != nil {
			return nil, err
		}
		atomics.StorePointer(&r.reactor, &sharedReactor{Reactor: opened})
		r.idle.unparkDriver()
	}
	return r.reactor.Reactor, nil
}

func (r *Runtime) closeReactor() {
	r.reactorLock.Lock()
	shared := r.reactor
	r.reactorLock.Unlock()
	if shared != nil {
		shared.Close()
	}
}

// ExpectEvent notes that a task waits for something outside the program. No deadlock is reported
// until the matching ForgetEvent.
func ExpectEvent() { park.Active.Add(1) }

// ForgetEvent undoes ExpectEvent.
func ForgetEvent() { park.Active.Add(-1) }

// checkEvents dispatches the events that have come, without waiting. It does nothing if another worker is using the reactor.
func (w *worker) checkEvents() {
	w.unchecked = 0
	shared := atomics.LoadPointer(&w.runtime.reactor)
	if !config.Simulated && shared != nil && atomics.CompareAndSwap(&shared.turn, turnFree, turnTaken) {
		shared.Collect(0)
		w.finishTurn(shared)
	}
}

// awaitEvents parks the driver worker, in the reactor if there is one.
func (w *worker) awaitEvents(deadline int64) {
	shared := atomics.LoadPointer(&w.runtime.reactor)
	if config.Simulated || shared == nil ||
		!atomics.CompareAndSwap(&shared.turn, turnFree, turnTaken) && atomics.Swap(&shared.turn, turnWanted) != turnFree {
		w.thread.parker.Park(deadline)
		return
	}
	if w.thread.parker.ParkIn(shared, deadline) {
		w.unchecked = 0
	}
	w.finishTurn(shared)
	if !config.Threaded && len(park.DumpRequests) != 0 {
		park.AnswerDumpRequest()
	}
}

func (w *worker) finishTurn(shared *sharedReactor) {
	if config.Traced {
		defer Tracer.Waking(Tracer.Waking(ForEvent))
	}
	shared.Dispatch()
	if atomics.Swap(&shared.turn, turnFree) == turnWanted {
		w.runtime.idle.unparkDriver()
	}
}

// InterruptReactor ends the thread's wait for events, if it is in one.
func (th *Thread) InterruptReactor() { th.parker.Interrupt() }
