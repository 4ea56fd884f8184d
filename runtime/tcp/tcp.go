// Package tcp is the sockets behind tokio::net. docs/io.md gives the whole picture.
//
// This file has the one rule of waiting: try an operation only when its source is ready, and clear that readiness when
// it would block. Below it are three implementations of operations that never block. On Linux they are system calls on a
// descriptor that epoll watches. Elsewhere, and with the build tag `portable`, they are Go's net, called by goroutines.
// With the tag `simulated` they move bytes in memory.
package tcp

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/inet"
	"github.com/asyncc/asyncc/runtime/reactor"
)

func wouldBlock(err error) bool { return err == reactor.ErrNotReady } //nolint:errorlint // never wrapped, and on the hot path

// TryAccept takes a connection that is waiting. It reports false if there is none.
func (l *Listener) TryAccept(at rt.Site) (stream *Stream, peer inet.Address, done bool, failure rt.OSError) {
	seen, err := l.Begin(reactor.Readable)
	if err == nil {
		stream, peer, err = l.accept(at)
	}
	if wouldBlock(err) {
		l.Exhausted(reactor.Readable, seen)
	}
	return stream, peer, !wouldBlock(err), rt.OSError{Err: err}
}

// Connected returns the outcome of Connect, once the stream is writable.
func (s *Stream) Connected() rt.OSError {
	_, err := s.Begin(reactor.Writable)
	if err == nil {
		err = s.connectError()
	}
	return rt.OSError{Err: err}
}

// TryRead reads what has arrived. With peek, the bytes stay to be read again.
func (s *Stream) TryRead(buffer []byte, peek bool) (uint, rt.OSError) {
	// Threads that share the stream take turns. No event tells of bytes that one has read ahead, so another must not find the
	// kernel's buffer empty and clear the readiness meanwhile.
	s.reading.Enter()
	seen, err := s.Begin(reactor.Readable)
	if err != nil || len(buffer) == 0 {
		s.reading.Leave()
		return 0, rt.OSError{Err: err}
	}
	count, emptied, err := s.receive(buffer, peek, seen)
	// Knowing that the socket is empty saves the call that would only say so.
	if wouldBlock(err) || emptied && count > 0 && seen&reactor.Punctuated == 0 {
		s.Exhausted(reactor.Readable, seen)
	}
	s.reading.Leave()
	return uint(count), rt.OSError{Err: err}
}

// TryWrite writes as much as there is room for.
func (s *Stream) TryWrite(bytes []byte) (uint, rt.OSError) {
	seen, err := s.Begin(reactor.Writable)
	if err != nil {
		return 0, rt.OSError{Err: err}
	}
	count, err := s.send(bytes)
	if wouldBlock(err) {
		s.Exhausted(reactor.Writable, seen)
	}
	return uint(count), rt.OSError{Err: err}
}

// PollRead is TryRead, but where that would block it arranges for cx to be woken, and reports false.
func (s *Stream) PollRead(buffer []byte, cx *rt.Context) (count uint, done bool, failure rt.OSError) {
	for s.Poll(uint32(reactor.Readable), cx) {
		if count, failure = s.TryRead(buffer, false); !wouldBlock(failure.Err) {
			cx.Spend()
			return count, true, failure
		}
	}
	return 0, false, rt.OSError{}
}

// PollWrite is TryWrite, but where that would block it arranges for cx to be woken, and reports false.
func (s *Stream) PollWrite(bytes []byte, cx *rt.Context) (count uint, done bool, failure rt.OSError) {
	for s.Poll(uint32(reactor.Writable), cx) {
		if count, failure = s.TryWrite(bytes); !wouldBlock(failure.Err) {
			cx.Spend()
			return count, true, failure
		}
	}
	return 0, false, rt.OSError{}
}
