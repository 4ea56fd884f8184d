//go:build linux && !portable && !simulated

package tcp

import (
	"syscall"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/inet"
	"github.com/asyncc/asyncc/runtime/reactor"
)

// The descriptors are non-blocking, so the calls on them are raw: Go's scheduler need not be told.

const (
	socketFlags = syscall.SOCK_NONBLOCK | syscall.SOCK_CLOEXEC
	// backlog is cut down to net.core.somaxconn by the kernel.
	backlog = 1 << 16
)

// A Listener accepts connections.
type Listener struct{ reactor.Source }

// A Stream is one end of a connection.
type Stream struct {
	reactor.Source
	ahead   *surplus // or nil
	reading rt.Latch
}

// Listen returns a listener on an address.
func Listen(address inet.Address, at rt.Site) (*Listener, rt.OSError) {
	l := new(Listener)
	return l, openSocket(&l.Source, address, at, func(fd int, raw *rawAddress) error {
		// Without this, a server that restarts finds its port taken by connections in TIME_WAIT.
		if err := syscall.SetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1); err != nil {
			return err
		}
		if err := raw.passTo(syscall.SYS_BIND, fd); err != nil {
			return err
		}
		return syscall.Listen(fd, backlog)
	})
}

// Connect begins a connection. The stream becomes writable when that has succeeded or failed.
func Connect(address inet.Address, at rt.Site) (*Stream, rt.OSError) {
	s := new(Stream)
	return s, openSocket(&s.Source, address, at, func(fd int, raw *rawAddress) error {
		err := raw.passTo(syscall.SYS_CONNECT, fd)
		if err == syscall.EINPROGRESS || err == syscall.EINTR { //nolint:errorlint // a bare errno
			return nil // After either, the attempt goes on.
		}
		return err
	})
}

// openSocket gives epoll the socket only after prepare, because one that is neither connecting nor listening reports a hang-up.
func openSocket(source *reactor.Source, address inet.Address, at rt.Site, prepare func(int, *rawAddress) error) rt.OSError {
	rt.CurrentRuntime(at) // If this is to panic, no descriptor is open yet.
	raw := encode(address)
	fd, err := syscall.Socket(int(raw.Family), syscall.SOCK_STREAM|socketFlags, 0)
	if err != nil {
		return rt.OSError{Err: err}
	}
	if err := prepare(fd, &raw); err != nil {
		_ = syscall.Close(fd)
		return rt.OSError{Err: err}
	}
	return rt.OSError{Err: source.Adopt(fd, at)}
}

func (l *Listener) accept(at rt.Site) (*Stream, inet.Address, error) {
	for {
		var peer rawAddress
		size := uint32(unsafe.Sizeof(peer))
		fd, _, errno := syscall.RawSyscall6(syscall.SYS_ACCEPT4, uintptr(l.Descriptor()),
			uintptr(unsafe.Pointer(&peer)), uintptr(unsafe.Pointer(&size)), socketFlags, 0, 0)
		switch errno {
		case 0:
			s := new(Stream)
			return s, peer.decode(), s.Adopt(int(fd), at)
		case syscall.EINTR, syscall.ECONNABORTED, syscall.EPROTO, syscall.ENOPROTOOPT, syscall.EOPNOTSUPP, syscall.ENETDOWN,
			syscall.ENETUNREACH, syscall.ENONET, syscall.EHOSTDOWN, syscall.EHOSTUNREACH:
			// The fault is that of one connection, which has left the queue. accept(2) asks for another try.
		default:
			return nil, inet.Address{}, errno
		}
	}
}

func (s *Stream) connectError() error {
	code, err := syscall.GetsockoptInt(s.Descriptor(), syscall.SOL_SOCKET, syscall.SO_ERROR)
	if err == nil && code != 0 {
		return syscall.Errno(code)
	}
	return err
}

func (s *Stream) send(bytes []byte) (int, error) {
	return s.transfer(syscall.SYS_SENDTO, bytes, syscall.MSG_NOSIGNAL)
}

func (s *Stream) transfer(number uintptr, bytes []byte, flags uintptr) (int, error) {
	count, errno := s.call(number, bytes, flags)
	if errno != 0 {
		return 0, errno
	}
	return count, nil
}

func (s *Stream) call(number uintptr, bytes []byte, flags uintptr) (int, syscall.Errno) {
	for {
		count, _, errno := syscall.RawSyscall6(number, uintptr(s.Descriptor()),
			uintptr(unsafe.Pointer(unsafe.SliceData(bytes))), uintptr(len(bytes)), flags, 0, 0)
		if errno != syscall.EINTR {
			return max(int(count), 0), errno
		}
	}
}

// Shutdown ends the output, so that the peer reads the end of its input.
func (s *Stream) Shutdown() rt.OSError {
	return rt.OSError{Err: syscall.Shutdown(s.Descriptor(), syscall.SHUT_WR)}
}

// Close resets the connection if bytes that were read ahead are left, as the kernel does for those that it holds.
func (s *Stream) Close() {
	if s.ahead != nil {
		s.SetLinger(0)
	}
	s.Source.Close()
}

// LocalAddress returns the address that the listener is bound to.
func (l *Listener) LocalAddress() (inet.Address, rt.OSError) {
	return askAddress(syscall.SYS_GETSOCKNAME, l.Descriptor())
}

// LocalAddress returns the address of this end.
func (s *Stream) LocalAddress() (inet.Address, rt.OSError) {
	return askAddress(syscall.SYS_GETSOCKNAME, s.Descriptor())
}

// PeerAddress returns the address of the other end.
func (s *Stream) PeerAddress() (inet.Address, rt.OSError) {
	return askAddress(syscall.SYS_GETPEERNAME, s.Descriptor())
}

// SetNoDelay turns Nagle's algorithm off or on.
func (s *Stream) SetNoDelay(noDelay bool) rt.OSError {
	value := 0
	if noDelay {
		value = 1
	}
	return rt.OSError{Err: syscall.SetsockoptInt(s.Descriptor(), syscall.IPPROTO_TCP, syscall.TCP_NODELAY, value)}
}

// NoDelay reports whether Nagle's algorithm is off.
func (s *Stream) NoDelay() (bool, rt.OSError) {
	value, err := syscall.GetsockoptInt(s.Descriptor(), syscall.IPPROTO_TCP, syscall.TCP_NODELAY)
	return value != 0, rt.OSError{Err: err}
}

// SetLinger sets how many seconds Close waits for unsent data. Zero resets the connection; a negative number is the default.
func (s *Stream) SetLinger(seconds int32) rt.OSError {
	var linger syscall.Linger
	if seconds >= 0 {
		linger = syscall.Linger{Onoff: 1, Linger: seconds}
	}
	return rt.OSError{Err: syscall.SetsockoptLinger(s.Descriptor(), syscall.SOL_SOCKET, syscall.SO_LINGER, &linger)}
}
