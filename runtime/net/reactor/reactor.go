// Package reactor tells tasks when sockets and signals are ready. docs/io.md gives the whole picture.
//
// A [Source] remembers what it is ready for and who waits for it. An event sets that readiness and wakes the waiters;
// an operation that would block clears it. Events reach the [Reactor] in two ways: from the system, for sockets, and as posts
// from goroutines that have made a blocking call. Either way only a worker applies them, so those goroutines never
// touch a task, and a program that has them can still be linked without locks.
//
// The system is asked with epoll on Linux. Elsewhere, and with the build tag `portable`, it is asked with poll or select.
package reactor

import (
	"sync"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A Reactor serves the sources of one runtime.
type Reactor struct {
	poller  poller
	sources table

	mailboxLock sync.Mutex // a real lock even in a program without threads
	mailbox     []post
	delivering  []post // the mailbox's other buffer
}

// A post is an event that a goroutine reported.
type post struct {
	source *Source
	ready  Readiness
}

// current returns the reactor of the caller's runtime, and panics outside any.
func current(at rt.Site) (*Reactor, error) {
	r, err := rt.CurrentRuntime(at).Reactor(open)
	if err != nil {
		return nil, err
	}
	return r.(*Reactor), nil
}

func open() (rt.Reactor, error) {
	r := new(Reactor)
	if config.Simulated { // Nothing comes from outside, and Post delivers at once.
		return r, nil
	}
	if err := r.poller.open(); err != nil {
		return nil, err
	}
	r.subscribe()
	return r, nil
}

// Collect implements [rt.Reactor].
func (r *Reactor) Collect(timeout time.Duration) { r.poller.collect(&r.sources, timeout) }

// Interrupt implements [rt.Reactor].
func (r *Reactor) Interrupt() { r.poller.interrupt() }

// Dispatch implements [rt.Reactor].
func (r *Reactor) Dispatch() {
	if interrupted := r.poller.dispatch(&r.sources); !interrupted {
		return
	}
	deliverSignals()
	r.mailboxLock.Lock()
	r.mailbox, r.delivering = r.delivering[:0], r.mailbox
	r.mailboxLock.Unlock()
	for _, p := range r.delivering {
		p.source.announce(p.ready)
	}
	clear(r.delivering)
}

// Close implements [rt.Reactor].
func (r *Reactor) Close() {
	for _, source := range r.sources.close() {
		source.announce(orphaned)
	}
	if config.Simulated {
		return
	}
	r.unsubscribe()
	r.poller.close()
}

// Post reports that the source has become ready. Unlike its other methods, any goroutine may call this.
func (s *Source) Post(ready Readiness) {
	if config.Simulated {
		if config.Traced {
			defer rt.Tracer.Waking(rt.Tracer.Waking(rt.ForEvent))
		}
		s.announce(ready)
		return
	}
	r := s.reactor
	r.mailboxLock.Lock()
	r.mailbox = append(r.mailbox, post{s, ready})
	first := len(r.mailbox) == 1
	r.mailboxLock.Unlock()
	if first {
		r.Interrupt()
	}
}

// milliseconds rounds a timeout up, as rounding down would spin through the last millisecond. No limit is -1.
func milliseconds(timeout time.Duration) int {
	if timeout < 0 {
		return -1
	}
	return int((min(timeout, time.Hour) + time.Millisecond - 1) / time.Millisecond)
}
