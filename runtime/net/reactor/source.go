package reactor

import (
	"os"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/std"
	rtsync "github.com/asyncc/asyncc/runtime/sync"
)

// Readiness is a set of flags, and above them a count of the source's events.
type Readiness uint32

// The flags.
const (
	Readable Readiness = 1 << iota
	Writable
	// InputEnded means that the input has an end, an error or an urgent mark, at which a read stops short. No further
	// event announces what lies behind that, so a short read must not clear Readable.
	InputEnded
	closed   // by its owner
	orphaned // its runtime has shut down

	oneEvent
)

// A Source is something that tasks wait for. It must not move once it is open.
type Source struct {
	reactor *Reactor
	// Each direction has room for one waker, which is enough for operations that take `&mut self`.
	reader, writer *rt.Waker
	// queues is for the remaining operations, which several tasks may wait in at once. Few sources need it.
	queues *queues

	lock       atomics.SpinLock
	ready      Readiness
	slot       int32 // in the reactor's table
	descriptor int32 // or -1
}

type queues struct{ readers, writers rtsync.Notify }

// Open makes the source one of the caller's runtime. It is ready for nothing until its first event.
func (s *Source) Open(at rt.Site) error { return s.open(-1, at) }

func (s *Source) open(descriptor int32, at rt.Site) (err error) {
	if s.reactor, err = current(at); err != nil {
		return err
	}
	s.descriptor = descriptor
	return s.reactor.sources.insert(s)
}

// Adopt opens the source for a non-blocking socket. It closes the socket if it fails.
func (s *Source) Adopt(socket Socket, at rt.Site) error {
	err := s.open(int32(socket), at)
	if err != nil {
		CloseSocket(socket)
	} else if err = s.reactor.poller.add(s); err != nil {
		s.Close()
	}
	return err
}

// Socket returns an invalid one after Close, so a reference that outlives its socket cannot reach the number's next owner.
func (s *Source) Socket() Socket { return Socket(s.descriptor) }

// Descriptor returns the socket as a number, or -1.
func (s *Source) Descriptor() int { return int(s.descriptor) }

// Close ends the source, and closes its descriptor if it has one. Events that are on their way wake nobody.
func (s *Source) Close() {
	s.reactor.sources.remove(s)
	s.lock.Acquire()
	s.ready |= closed
	reader, writer, queues, descriptor := take(&s.reader), take(&s.writer), s.queues, s.descriptor
	s.descriptor = -1
	s.lock.Release()
	if descriptor >= 0 {
		s.reactor.poller.remove()
		CloseSocket(Socket(descriptor))
	}
	for _, waker := range [...]*rt.Waker{reader, writer} {
		if waker != nil {
			waker.Release()
		}
	}
	queues.notify(closed)
}

// Events returns the source itself, for the library to reach it in the struct that embeds it.
func (s *Source) Events() *Source { return s }

func (s *Source) readiness() Readiness {
	s.lock.Acquire()
	ready := s.ready
	s.lock.Release()
	return ready
}

// Ready reports whether an operation is worth trying, or else why none can succeed any more.
func (s *Source) Ready(interest uint32) (bool, std.OSError) {
	seen := s.readiness()
	return seen.allows(Readiness(interest)), std.OSError{Err: seen.Failure()}
}

func (r Readiness) allows(interest Readiness) bool { return r&(interest|closed|orphaned) != 0 }

// Failure returns why no event can come any more, or nil.
func (r Readiness) Failure() error {
	switch {
	case r&closed != 0:
		return os.ErrClosed
	case r&orphaned != 0:
		return rt.ErrShutDown
	default:
		return nil
	}
}

// Begin precedes an operation that does not wait, and so does not need the runtime. It returns what the source is ready
// for, or why the operation cannot be tried.
func (s *Source) Begin(interest Readiness) (Readiness, error) {
	switch seen := s.readiness(); {
	case seen&closed != 0:
		return seen, os.ErrClosed
	case seen&interest == 0:
		return seen, ErrNotReady
	default:
		return seen, nil
	}
}

// Exhausted follows an operation after which the next would block. An event that came since Begin keeps the source
// ready, as it may be newer than what the operation saw, and will not be repeated.
func (s *Source) Exhausted(interest, seen Readiness) {
	s.lock.Acquire()
	if s.ready/oneEvent == seen/oneEvent {
		s.ready &^= interest
	}
	s.lock.Release()
	if config.Threaded && !config.Simulated {
		s.reactor.poller.relist()
	}
}

// Poll is Ready, but arranges for cx to be woken if it reports false.
func (s *Source) Poll(interest uint32, cx *rt.Context) (bool, std.OSError) {
	seen, ready := s.PollReadiness(Readiness(interest), cx)
	return ready, std.OSError{Err: seen.Failure()}
}

// PollReadiness is Poll for an operation that goes on to call Exhausted.
func (s *Source) PollReadiness(interest Readiness, cx *rt.Context) (seen Readiness, ready bool) {
	if !cx.Proceed() || config.Simulated && cx.Lags() {
		return 0, false
	}
	slot, waker := &s.reader, *cx.Waker()
	if interest == Writable {
		slot = &s.writer
	}
	s.lock.Acquire()
	seen, displaced := s.ready, *slot
	if ready = seen.allows(interest); ready || displaced == waker {
		s.lock.Release()
		return seen, ready
	}
	waker.Retain()
	*slot = waker
	if displaced == nil {
		rt.ExpectEvent()
	}
	s.lock.Release()
	if displaced != nil {
		displaced.Release()
	}
	return seen, false
}

// Queue returns a notification that every later event of an interest reaches.
func (s *Source) Queue(interest uint32) *rtsync.Notify {
	s.lock.Acquire()
	defer s.lock.Release()
	if s.queues == nil {
		s.queues = new(queues)
	}
	if Readiness(interest) == Writable {
		return &s.queues.writers
	}
	return &s.queues.readers
}

func (q *queues) notify(ready Readiness) {
	if q != nil && ready.allows(Readable) {
		q.readers.NotifyAll()
	}
	if q != nil && ready.allows(Writable) {
		q.writers.NotifyAll()
	}
}

// announce applies an event.
func (s *Source) announce(ready Readiness) {
	var reader, writer *rt.Waker
	s.lock.Acquire()
	s.ready = (s.ready | ready) + oneEvent
	if ready.allows(Readable) {
		reader = take(&s.reader)
	}
	if ready.allows(Writable) {
		writer = take(&s.writer)
	}
	queues := s.queues
	s.lock.Release()
	if reader != nil {
		reader.Wake()
	}
	if writer != nil {
		writer.Wake()
	}
	queues.notify(ready)
}

func take(slot **rt.Waker) *rt.Waker {
	waker := *slot
	if waker != nil {
		*slot = nil
		rt.ForgetEvent()
	}
	return waker
}
