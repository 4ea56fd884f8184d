package reactor

import (
	"errors"
	"os"
	"os/signal"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/startup"
	"github.com/asyncc/asyncc/runtime/std"
)

// Signals belong to the process, as in Tokio. A handler stays for good, and whichever reactor has the next turn tells the
// listeners of all runtimes. Until that turn, a new listener still hears of an arrival. So none is lost while a `select!`
// loop is between two calls of `ctrl_c`.
var signals struct {
	pending atomic.Bool // some handler's is set

	lock     sync.Mutex // a real lock even in a program without threads, for the goroutines that receive signals
	handlers []*handler
	reactors map[*Reactor]struct{} // all that are open
}

// A handler counts the arrivals of one signal.
type handler struct {
	kind    syscall.Signal
	pending bool // it has arrived since the last turn
	count   uint32
	waiting []*Listener
}

// A Listener hears of the arrivals of one signal.
type Listener struct {
	handler *handler
	seen    uint32
	waker   *rt.Waker // if it is among the waiting
}

// Listen returns a listener for a signal. From now on the signal does not have its usual effect.
func Listen(number int32, at rt.Site) (*Listener, std.OSError) {
	if config.Hosted {
		return nil, std.OSError{Err: errors.New("signals belong to the Go program that this code is part of")}
	}
	if !rt.CurrentRuntime(at).IOEnabled() {
		rt.Panic("there is no signal driver running, must be called from the context of Tokio runtime", at)
	}
	if _, err := current(at); err != nil {
		return nil, std.OSError{Err: err}
	}
	if config.Simulated { // No signal is part of a simulation, so this one keeps its usual effect.
		return &Listener{handler: new(handler)}, std.OSError{}
	}
	signals.lock.Lock()
	defer signals.lock.Unlock()
	h := handlerOf(syscall.Signal(number))
	return &Listener{handler: h, seen: h.count}, std.OSError{}
}

func handlerOf(kind syscall.Signal) *handler {
	for _, h := range signals.handlers {
		if h.kind == kind {
			return h
		}
	}
	h, arrivals := &handler{kind: kind}, make(chan os.Signal, 1)
	signals.handlers = append(signals.handlers, h)
	signal.Notify(arrivals, kind)
	startup.HandleSignal(kind)
	go func() {
		for range arrivals {
			h.arrive()
		}
	}()
	return h
}

func (h *handler) arrive() {
	signals.lock.Lock()
	defer signals.lock.Unlock()
	if len(signals.reactors) == 0 { // The next turn may be far off, and listeners that are made until then should not hear of this.
		h.count++
		return
	}
	h.pending = true
	signals.pending.Store(true)
	for r := range signals.reactors {
		r.Interrupt()
	}
}

// Poll reports whether the signal has arrived since it last did, and otherwise arranges for cx to be woken when it does.
func (l *Listener) Poll(cx *rt.Context) bool {
	if !cx.Proceed() {
		return false
	}
	if rt.CurrentThread().InRuntime() { // The listener may have outlived its own runtime, and this one may have no reactor yet.
		_, _ = rt.CurrentRuntime("").Reactor(open)
	}
	l.Withdraw()
	waker, h := *cx.Waker(), l.handler
	waker.Retain()
	signals.lock.Lock()
	arrived := l.seen != h.count
	if l.seen = h.count; !arrived {
		l.waker, h.waiting = waker, append(h.waiting, l)
		rt.ExpectEvent()
	}
	signals.lock.Unlock()
	if arrived {
		waker.Release()
		cx.Spend()
	}
	return arrived
}

// Withdraw gives up the waker of the last poll.
func (l *Listener) Withdraw() {
	signals.lock.Lock()
	waker := take(&l.waker)
	if waker != nil {
		l.handler.waiting = slices.DeleteFunc(l.handler.waiting, func(other *Listener) bool { return other == l })
	}
	signals.lock.Unlock()
	if waker != nil {
		waker.Release()
	}
}

// deliverSignals wakes the listeners of the signals that have arrived.
func deliverSignals() {
	if !signals.pending.Swap(false) {
		return
	}
	var wakers []*rt.Waker
	signals.lock.Lock()
	for _, h := range signals.handlers {
		if h.pending {
			for _, l := range h.waiting {
				wakers = append(wakers, take(&l.waker))
			}
			h.pending, h.waiting = false, nil
			h.count++
		}
	}
	signals.lock.Unlock()
	for _, waker := range wakers {
		waker.Wake()
	}
}

// subscribe has signals interrupt the reactor, until it unsubscribes.
func (r *Reactor) subscribe() {
	signals.lock.Lock()
	defer signals.lock.Unlock()
	if signals.reactors == nil {
		signals.reactors = map[*Reactor]struct{}{}
	}
	if signals.reactors[r] = struct{}{}; signals.pending.Load() {
		r.Interrupt()
	}
}

func (r *Reactor) unsubscribe() {
	signals.lock.Lock()
	delete(signals.reactors, r)
	signals.lock.Unlock()
	deliverSignals()
}
