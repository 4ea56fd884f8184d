// Package tcp is the sockets behind tokio::net. docs/io.md gives the whole picture.
//
// This file has Tokio's rules of readiness: an operation is tried only when its source is ready, and that readiness is
// cleared when the operation would block. The operations are non-blocking system calls on the program's own buffers, so
// no byte is ever kept here. With the build tag `simulated` they move bytes in memory instead.
package tcp

import (
	"runtime"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/net/inet"
	"github.com/asyncc/asyncc/runtime/net/reactor"
	"github.com/asyncc/asyncc/runtime/std"
)

// shortMeansExhausted says that after a `read` or `write` that moves only part of its buffer, the next would block. Tokio
// relies on that everywhere but on Windows, which saves the system call that would only say so.
const shortMeansExhausted = runtime.GOOS != "windows"

func wouldBlock(err error) bool { return err == reactor.ErrNotReady } //nolint:errorlint // never wrapped, and on the hot path

// requireIO panics unless the caller's runtime may have sockets. It comes before one is made, so that the panic leaks none.
func requireIO(at rt.Site) {
	if !rt.CurrentRuntime(at).IOEnabled() {
		rt.Panic("A Tokio 1.x context was found, but IO is disabled. Call `enable_io` on the runtime builder to enable IO.", at)
	}
}

// TryAccept takes a connection that is waiting. It reports false if there is none.
func (l *Listener) TryAccept(at rt.Site) (stream *Stream, peer inet.Address, done bool, failure std.OSError) {
	seen, err := l.Begin(reactor.Readable)
	if err == nil {
		if stream, peer, err = l.accept(at); wouldBlock(err) {
			l.Exhausted(reactor.Readable, seen)
		}
	}
	return stream, peer, !wouldBlock(err), std.OSError{Err: err}
}

// TryRead reads what has arrived, and reports false if nothing has. With peek, the bytes stay to be read again.
func (s *Stream) TryRead(buffer []byte, peek bool) (count uint, done bool, failure std.OSError) {
	seen, err := s.Begin(reactor.Readable)
	if err != nil {
		return 0, !wouldBlock(err), std.OSError{Err: err}
	}
	moved, err := s.receive(buffer, peek)
	return s.conclude(reactor.Readable, seen, moved, err)
}

// TryWrite writes as much as there is room for, and reports false if there is none.
func (s *Stream) TryWrite(bytes []byte) (count uint, done bool, failure std.OSError) {
	seen, err := s.Begin(reactor.Writable)
	if err != nil {
		return 0, !wouldBlock(err), std.OSError{Err: err}
	}
	moved, err := s.send(bytes)
	return s.conclude(reactor.Writable, seen, moved, err)
}

// PollRead reads what has arrived. If nothing has, it arranges for cx to be woken, and reports false.
func (s *Stream) PollRead(buffer []byte, cx *rt.Context) (count uint, done bool, failure std.OSError) {
	return s.poll(reactor.Readable, buffer, cx)
}

// PollWrite writes as much as there is room for. If there is none, it arranges for cx to be woken, and reports false.
func (s *Stream) PollWrite(bytes []byte, cx *rt.Context) (count uint, done bool, failure std.OSError) {
	return s.poll(reactor.Writable, bytes, cx)
}

func (s *Stream) poll(interest reactor.Readiness, bytes []byte, cx *rt.Context) (count uint, done bool, failure std.OSError) {
	for !done {
		seen, ready := s.PollReadiness(interest, cx)
		if !ready {
			return 0, false, std.OSError{}
		}
		if err := seen.Failure(); err != nil {
			return 0, true, std.OSError{Err: err}
		}
		moved, err := s.move(interest, bytes)
		if shortMeansExhausted && 0 < moved && moved < len(bytes) && (interest == reactor.Writable || seen&reactor.InputEnded == 0) {
			s.Exhausted(interest, seen)
		}
		count, done, failure = s.conclude(interest, seen, moved, err)
	}
	cx.Spend()
	return count, true, failure
}

func (s *Stream) move(interest reactor.Readiness, bytes []byte) (int, error) {
	if interest == reactor.Readable {
		return s.receive(bytes, false)
	}
	return s.send(bytes)
}

// conclude turns the outcome of a system call into that of an operation.
func (s *Stream) conclude(interest, seen reactor.Readiness, moved int, err error) (count uint, done bool, failure std.OSError) {
	if wouldBlock(err) {
		s.Exhausted(interest, seen)
		return 0, false, std.OSError{}
	}
	return uint(moved), true, std.OSError{Err: err}
}
