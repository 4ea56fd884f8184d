//go:build !linux || portable

package reactor

import (
	"sync"
	"time"
)

// A poller hands the system a list of descriptors at each turn, as poll(2) and select(2) want it. They report a state and
// not a change, so each source is listed only for what it is not yet known to be ready for.
type poller struct {
	selector selector
	watches  []watch // of the current turn

	lock        sync.Mutex // a real lock even in a program without threads, for goroutines that interrupt
	waiting     bool       // a worker is in the system with the list
	interrupted bool
	waits       uint      // how many have ended
	waitEnded   sync.Cond // with lock
}

// A watch is one entry of the list.
type watch struct {
	source     *Source
	descriptor int32
	seen       Readiness // when the list was made
	found      Readiness
}

func (w *watch) wanted() Readiness { return (Readable | Writable) &^ w.seen }

func (p *poller) open() error {
	p.waitEnded.L = &p.lock
	return p.selector.open()
}

func (p *poller) close() { p.selector.close() }

func (p *poller) add(*Source) error {
	p.relist()
	return nil
}

// remove returns once the system has let go of the descriptor. Until then, closing it would not end the connection or free
// the address.
func (p *poller) remove() {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.waiting {
		p.interruptLocked()
		for current := p.waits; p.waits == current; {
			p.waitEnded.Wait()
		}
	}
}

// relist has a worker that is waiting start again, since its list is out of date.
func (p *poller) relist() {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.waiting {
		p.interruptLocked()
	}
}

func (p *poller) interrupt() {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.interruptLocked()
}

func (p *poller) interruptLocked() {
	if p.waiting && !p.interrupted {
		p.selector.wake()
	}
	p.interrupted = true
}

func (p *poller) collect(sources *table, timeout time.Duration) {
	p.lock.Lock()
	sources.each(p.list)
	if p.waiting = true; p.interrupted {
		timeout = 0
	}
	p.lock.Unlock()

	p.selector.wait(p.watches, timeout)

	p.lock.Lock()
	p.waiting = false
	p.waits++
	p.lock.Unlock()
	p.waitEnded.Broadcast()
}

func (p *poller) list(s *Source) {
	s.lock.Acquire()
	w := watch{source: s, descriptor: s.descriptor, seen: s.ready}
	s.lock.Release()
	if w.descriptor >= 0 && w.wanted() != 0 {
		p.watches = append(p.watches, w)
	}
}

// dispatch applies the collected events, and reports whether there has been an interrupt.
func (p *poller) dispatch(*table) (interrupted bool) {
	for _, w := range p.watches {
		if w.found != 0 {
			w.source.announce(w.found)
		}
	}
	clear(p.watches)
	p.watches = p.watches[:0]

	p.lock.Lock()
	defer p.lock.Unlock()
	interrupted, p.interrupted = p.interrupted, false
	return interrupted
}
