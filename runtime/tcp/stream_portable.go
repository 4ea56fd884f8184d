//go:build (!linux || portable) && !simulated

package tcp

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/inet"
	"github.com/asyncc/asyncc/runtime/reactor"
)

const (
	inputSize  = 16 << 10
	outputSize = 64 << 10
	// closePatience and exitPatience are how long output may wait for a peer that does not read, after its stream is
	// dropped and after the program ends.
	closePatience = time.Minute
	exitPatience  = time.Second
)

// A Stream is one end of a connection. Goroutines must not see a frame, which may be gone before their call returns, so
// the stream has a buffer for each direction, as the kernel does. One goroutine refills the input when more is wanted,
// and another drains the output whenever there is any.
type Stream struct {
	reactor.Source
	reading    rt.Latch
	cancelDial context.CancelFunc

	lock    sync.Mutex
	conn    *net.TCPConn // nil until it is connected
	dialErr error
	noDelay bool
	closed  bool

	input     []byte
	unread    []byte // of input
	readErr   error  // to be returned after unread
	refilling bool

	output   []byte // the next bytes to be sent
	sending  bool   // a goroutine is draining the output, and will see to shutDown and closed when it is done
	shutDown bool
	writeErr error
}

// senders counts the streams that are sending.
var senders atomic.Int32

func init() {
	rt.BeforeExit = func() {
		for start := time.Now(); senders.Load() != 0 && time.Since(start) < exitPatience; {
			time.Sleep(time.Millisecond)
		}
	}
}

// Connect begins a connection. The stream becomes writable when that has succeeded or failed.
func Connect(address inet.Address, at rt.Site) (*Stream, rt.OSError) {
	s := new(Stream)
	if err := s.Open(at); err != nil {
		return nil, rt.OSError{Err: err}
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.cancelDial = cancel
	go func() {
		network, text := nameOf(address)
		conn, err := (&net.Dialer{KeepAlive: noKeepAlive}).DialContext(ctx, network, text)
		tcp, _ := conn.(*net.TCPConn)
		s.begin(tcp, err)
	}()
	return s, rt.OSError{}
}

// begin takes the outcome of a dial or an accept.
func (s *Stream) begin(conn *net.TCPConn, err error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.conn, s.dialErr = conn, err
	if err == nil && s.closed {
		_ = conn.Close()
	} else if err == nil {
		_ = conn.SetNoDelay(false) // Go's default is not the system's.
		s.input = make([]byte, inputSize)
		s.refill()
	}
	s.Post(reactor.Writable)
}

func (s *Stream) connectError() error {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.dialErr
}

// refill has more read behind what is unread, unless that is under way or cannot be done. The caller holds the lock.
func (s *Stream) refill() {
	if s.refilling || s.readErr != nil || len(s.unread) == inputSize {
		return
	}
	s.refilling, s.unread = true, append(s.input[:0], s.unread...)
	room := s.input[len(s.unread):]
	go func() {
		count, err := s.conn.Read(room)
		s.lock.Lock()
		s.refilling, s.unread, s.readErr = false, s.unread[:len(s.unread)+count], err
		s.lock.Unlock()
		s.Post(reactor.Readable)
	}()
}

func (s *Stream) receive(buffer []byte, peek bool, _ reactor.Readiness) (count int, emptied bool, err error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	switch {
	case len(s.unread) > 0:
		if count = copy(buffer, s.unread); !peek {
			s.unread = s.unread[count:]
		}
		if emptied = len(s.unread) == 0; emptied || peek && count < len(buffer) { // A peek may wait for a whole message.
			s.refill()
		}
		emptied = emptied && s.readErr == nil
	case s.readErr == nil:
		err = reactor.ErrNotReady
	case !errors.Is(s.readErr, io.EOF):
		err, s.readErr = s.readErr, io.EOF // The kernel too reports a reset once, and fails the writes after it.
		s.writeErr = cmp.Or[error](s.writeErr, syscall.EPIPE)
	}
	return count, emptied, err
}

func (s *Stream) send(bytes []byte) (int, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	switch {
	case s.writeErr != nil:
		return 0, s.writeErr
	case s.shutDown:
		return 0, syscall.EPIPE
	case len(s.output) == outputSize:
		return 0, reactor.ErrNotReady
	}
	count := min(len(bytes), outputSize-len(s.output))
	s.output = append(s.output, bytes[:count]...)
	if !s.sending {
		s.sending = true
		senders.Add(1)
		go s.drain()
	}
	return count, nil
}

func (s *Stream) drain() {
	defer senders.Add(-1)
	s.lock.Lock()
	defer s.lock.Unlock()
	for len(s.output) > 0 && s.writeErr == nil {
		batch := s.output
		s.output = nil
		if len(batch) == outputSize {
			s.Post(reactor.Writable)
		}
		s.lock.Unlock()
		_, err := s.conn.Write(batch)
		s.lock.Lock()
		if s.writeErr = err; err != nil {
			s.Post(reactor.Writable)
		}
	}
	s.sending = false
	if s.closed {
		s.disconnect()
	} else if s.shutDown {
		_ = s.conn.CloseWrite()
	}
}

// Shutdown ends the output, so that the peer reads the end of its input.
func (s *Stream) Shutdown() rt.OSError {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.shutDown = true; s.sending {
		return rt.OSError{}
	}
	return rt.OSError{Err: s.conn.CloseWrite()}
}

// Close ends the connection, once the output has been sent.
func (s *Stream) Close() {
	s.Source.Close()
	if s.cancelDial != nil {
		s.cancelDial()
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.closed = true; s.sending {
		_ = s.conn.SetWriteDeadline(time.Now().Add(closePatience))
	} else if s.conn != nil {
		s.disconnect()
	}
}

// disconnect resets the connection if bytes would be lost, as the kernel does for those in its own buffer.
func (s *Stream) disconnect() {
	if len(s.unread) > 0 || s.writeErr != nil {
		_ = s.conn.SetLinger(0)
	}
	_ = s.conn.Close()
}

// LocalAddress returns the address of this end.
func (s *Stream) LocalAddress() (inet.Address, rt.OSError) {
	return addressOf(s.conn.LocalAddr()), rt.OSError{}
}

// PeerAddress returns the address of the other end.
func (s *Stream) PeerAddress() (inet.Address, rt.OSError) {
	return addressOf(s.conn.RemoteAddr()), rt.OSError{}
}

// SetNoDelay turns Nagle's algorithm off or on.
func (s *Stream) SetNoDelay(noDelay bool) rt.OSError {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.noDelay = noDelay
	return rt.OSError{Err: s.conn.SetNoDelay(noDelay)}
}

// NoDelay reports whether Nagle's algorithm is off.
func (s *Stream) NoDelay() (bool, rt.OSError) {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.noDelay, rt.OSError{}
}

// SetLinger sets how many seconds Close waits for unsent data. Zero resets the connection; a negative number is the default.
func (s *Stream) SetLinger(seconds int32) rt.OSError {
	return rt.OSError{Err: s.conn.SetLinger(int(seconds))}
}
