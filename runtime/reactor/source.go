package reactor

import (
	"os"
	"syscall"

	rt "github.com/asyncc/asyncc/runtime"
)

// Readiness is a set of flags, and above them a count of the source's events.
type Readiness uint32

// The flags.
const (
	Readable Readiness = 1 << iota
	Writable
	// Punctuated means that the input has an end, an error or an urgent mark, at which a read stops short. No further
	// event announces what lies behind that.
	Punctuated
	closed   // by its owner
	orphaned // its runtime has shut down

	oneEvent
)

// ErrNotReady is the error of an operation that would block.
const ErrNotReady = syscall.EAGAIN

// A Source is something that tasks wait for. It must not move once it is open.
type Source struct {
	reactor *Reactor
	// Each direction has room for one waker, which is enough for operations that take `&mut self`.
	reader, writer *rt.Waker
	// others is for the remaining operations, which several tasks may wait in at once. Few sources need it.
	others *rt.Notify

	latch      rt.Latch
	ready      Readiness
	slot       int32 // in the reactor's table
	descriptor int32 // or -1
}

// Open makes the source one of the caller's runtime. It is ready for nothing until its first event.
func (s *Source) Open(at rt.Site) (err error) {
	if s.reactor, err = current(at); err != nil {
		return err
	}
	s.descriptor = -1
	return s.reactor.sources.insert(s)
}

// Close ends the source, and closes its descriptor if it has one. Events that are on their way wake nobody.
func (s *Source) Close() {
	s.reactor.sources.remove(s)
	if !rt.Simulated {
		s.reactor.trimmer.countClosed()
	}
	s.latch.Enter()
	s.ready |= closed
	reader, writer, others := take(&s.reader), take(&s.writer), s.others
	s.latch.Leave()
	s.closeDescriptor()
	for _, waker := range [...]*rt.Waker{reader, writer} {
		if waker != nil {
			waker.Release()
		}
	}
	if others != nil {
		others.NotifyAll()
	}
}

// Events returns the source itself, for the library to reach it in the struct that embeds it.
func (s *Source) Events() *Source { return s }

func (s *Source) readiness() Readiness {
	s.latch.Enter()
	ready := s.ready
	s.latch.Leave()
	return ready
}

// Ready reports whether an operation is worth trying.
func (s *Source) Ready(interest uint32) bool { return s.readiness().allows(Readiness(interest)) }

func (r Readiness) allows(interest Readiness) bool { return r&(interest|closed|orphaned) != 0 }

// EventCount returns a number that changes with every event.
func (s *Source) EventCount() uint32 { return uint32(s.readiness() / oneEvent) }

// Begin precedes an operation. It returns what the source is ready for, or why the operation cannot be tried.
func (s *Source) Begin(interest Readiness) (Readiness, error) {
	switch seen := s.readiness(); {
	case seen&closed != 0:
		return seen, os.ErrClosed
	case seen&orphaned != 0:
		return seen, rt.ErrShutDown
	case seen&interest == 0:
		return seen, ErrNotReady
	default:
		return seen, nil
	}
}

// Exhausted follows an operation after which the next would block. An event that came since Begin keeps the source
// ready, as it may be newer than what the operation saw, and will not be repeated.
func (s *Source) Exhausted(interest, seen Readiness) {
	s.latch.Enter()
	if s.ready/oneEvent == seen/oneEvent {
		s.ready &^= interest
	}
	s.latch.Leave()
}

// Poll reports whether an operation is worth trying, and otherwise arranges for cx to be woken when it is.
func (s *Source) Poll(interest uint32, cx *rt.Context) bool {
	if !cx.Proceed() || rt.Simulated && cx.Lags() {
		return false
	}
	slot, waker := &s.reader, *cx.Waker()
	if Readiness(interest) == Writable {
		slot = &s.writer
	}
	s.latch.Enter()
	ready, displaced := s.ready.allows(Readiness(interest)), *slot
	if ready || displaced == waker {
		s.latch.Leave()
		return ready
	}
	waker.Retain()
	*slot = waker
	if displaced == nil {
		rt.ExpectEvent()
	}
	s.latch.Leave()
	if displaced != nil {
		displaced.Release()
	}
	return false
}

// Others returns a notification that every later event reaches.
func (s *Source) Others() *rt.Notify {
	s.latch.Enter()
	defer s.latch.Leave()
	if s.others == nil {
		s.others = new(rt.Notify)
	}
	return s.others
}

// announce applies an event.
func (s *Source) announce(ready Readiness) {
	var reader, writer *rt.Waker
	s.latch.Enter()
	s.ready = (s.ready | ready) + oneEvent
	if ready.allows(Readable) {
		reader = take(&s.reader)
	}
	if ready.allows(Writable) {
		writer = take(&s.writer)
	}
	others := s.others
	s.latch.Leave()
	if reader != nil {
		reader.Wake()
	}
	if writer != nil {
		writer.Wake()
	}
	if others != nil {
		others.NotifyInOrder()
	}
}

func take(slot **rt.Waker) *rt.Waker {
	waker := *slot
	if waker != nil {
		*slot = nil
		rt.ForgetEvent()
	}
	return waker
}
