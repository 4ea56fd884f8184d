//go:build simulated

package tcp

import (
	"syscall"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/debug/sim"
	"github.com/asyncc/asyncc/runtime/net/inet"
	"github.com/asyncc/asyncc/runtime/net/reactor"
	"github.com/asyncc/asyncc/runtime/std"
)

// window is how many bytes may be unread before a write waits. It is about what Linux allows on one machine.
const window = 4 << 20

// A Stream is one end of a connection in memory. A write puts its bytes straight into the other end.
type Stream struct {
	reactor.Source
	local  inet.Address
	peer   *Stream // nil if the connection was refused
	isOpen bool    // as a source, which one that waits to be accepted is not

	unread   []byte
	reset    bool // by the peer, and no read or write has said so yet
	shutDown bool // it writes no more
	closed   bool
	abortive bool // closing resets the connection
	noDelay  bool
}

func (s *Stream) open(at rt.Site) error {
	if err := s.Open(at); err != nil {
		return err
	}
	s.isOpen = true
	s.post(reactor.Writable)
	if s.peer != nil && s.peer.shutDown {
		s.post(reactor.Readable | reactor.InputEnded)
	} else if len(s.unread) > 0 {
		s.post(reactor.Readable)
	}
	return nil
}

func (s *Stream) post(ready reactor.Readiness) {
	if s.isOpen {
		s.Post(ready)
	}
}

// TakeError returns the outcome of Connect, or a reset that no operation has reported yet.
func (s *Stream) TakeError() std.OSError {
	switch {
	case s.peer == nil:
		return std.OSError{Err: syscall.ECONNREFUSED}
	case s.reset:
		s.reset = false
		return std.OSError{Err: syscall.ECONNRESET}
	default:
		return std.OSError{}
	}
}

func (s *Stream) receive(buffer []byte, peek bool) (count int, err error) {
	switch {
	case len(s.unread) > 0:
		count = copy(buffer[:sim.Portion(uint(min(len(buffer), len(s.unread))))], s.unread)
		if wasFull := len(s.unread) == window; !peek {
			if s.unread = s.unread[count:]; wasFull {
				s.peer.post(reactor.Writable)
			}
		}
		if count < len(buffer) && len(s.unread) > 0 { // A short read has taken all there was, so the rest arrives only now.
			s.post(reactor.Readable)
		}
	case s.reset:
		s.reset, err = false, syscall.ECONNRESET
	case !s.peer.shutDown:
		err = reactor.ErrNotReady
	}
	return count, err
}

func (s *Stream) send(bytes []byte) (int, error) {
	switch peer := s.peer; {
	case s.reset:
		s.reset = false
		return 0, syscall.ECONNRESET
	case s.shutDown:
		return 0, syscall.EPIPE
	case peer.closed: // The first write succeeds, and only its answer tells that nobody reads.
		s.shutDown = true
		return len(bytes), nil
	case len(peer.unread) == window:
		return 0, reactor.ErrNotReady
	default:
		count := sim.Portion(uint(min(len(bytes), window-len(peer.unread))))
		peer.unread = append(peer.unread, bytes[:count]...)
		peer.post(reactor.Readable)
		if int(count) < len(bytes) && len(peer.unread) < window { // A short write has filled the socket, so room comes only now.
			s.post(reactor.Writable)
		}
		return int(count), nil
	}
}

// Shutdown ends the output, so that the peer reads the end of its input.
func (s *Stream) Shutdown() std.OSError {
	if s.closed {
		return std.OSError{Err: syscall.EBADF}
	}
	s.shutDown = true
	s.peer.post(reactor.Readable | reactor.InputEnded)
	return std.OSError{}
}

// Close ends the connection.
func (s *Stream) Close() {
	s.Source.Close()
	if s.isOpen = false; s.peer != nil {
		s.disconnect()
	}
}

// disconnect resets the connection if bytes would be lost.
func (s *Stream) disconnect() {
	if s.abortive || len(s.unread) > 0 {
		s.peer.reset, s.peer.shutDown = true, true
	}
	s.closed, s.shutDown, s.unread = true, true, nil
	s.peer.post(reactor.Readable | reactor.Writable | reactor.InputEnded)
}

// LocalAddress returns the address of this end.
func (s *Stream) LocalAddress() (inet.Address, std.OSError) { return s.local, std.OSError{} }

// PeerAddress returns the address of the other end.
func (s *Stream) PeerAddress() (inet.Address, std.OSError) { return s.peer.local, std.OSError{} }

// SetNoDelay only remembers the setting.
func (s *Stream) SetNoDelay(noDelay bool) std.OSError {
	s.noDelay = noDelay
	return std.OSError{}
}

// NoDelay reports what SetNoDelay set.
func (s *Stream) NoDelay() (bool, std.OSError) { return s.noDelay, std.OSError{} }

// SetLinger with zero has Close reset the connection. No bytes are ever unsent, so other values change nothing.
func (s *Stream) SetLinger(seconds int32) std.OSError {
	s.abortive = seconds == 0
	return std.OSError{}
}
