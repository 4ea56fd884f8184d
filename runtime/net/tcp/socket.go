//go:build !simulated

package tcp

import (
	"errors"
	"net/netip"
	"runtime"
	"syscall"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/net/inet"
	"github.com/asyncc/asyncc/runtime/net/reactor"
	"github.com/asyncc/asyncc/runtime/std"
)

// This file has the calls that are alike on all systems. The files calls_*.go have the others.

// backlog is cut down to the system's limit.
const backlog = 1<<16 - 1

type socket = reactor.Socket

// A Listener accepts connections.
type Listener struct{ reactor.Source }

// A Stream is one end of a connection.
type Stream struct{ reactor.Source }

// Listen returns a listener on an address.
func Listen(address inet.Address, at rt.Site) (*Listener, std.OSError) {
	l := new(Listener)
	return l, open(&l.Source, address, at, func(fd socket, local syscall.Sockaddr) error {
		// Without this option, a server that restarts finds its port taken by connections in TIME_WAIT. On Windows it is not
		// needed for that, and would let the listener take a port that is in use.
		if runtime.GOOS != "windows" {
			if err := syscall.SetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1); err != nil {
				return err
			}
		}
		if err := syscall.Bind(fd, local); err != nil {
			return err
		}
		return syscall.Listen(fd, backlog)
	})
}

// Connect begins a connection. The stream becomes writable when that has succeeded or failed.
func Connect(address inet.Address, at rt.Site) (*Stream, std.OSError) {
	s := new(Stream)
	return s, open(&s.Source, address, at, func(fd socket, peer syscall.Sockaddr) error {
		err := syscall.Connect(fd, peer)
		if errors.Is(err, errConnecting) || errors.Is(err, syscall.EINTR) {
			return nil // After either, the attempt goes on.
		}
		return err
	})
}

// open gives the reactor the socket only after prepare, because one that is neither connecting nor listening reports a hang-up.
func open(source *reactor.Source, address inet.Address, at rt.Site, prepare func(socket, syscall.Sockaddr) error) std.OSError {
	requireIO(at)
	family, encoded := encode(address)
	fd, err := newSocket(family)
	if err != nil {
		return std.OSError{Err: err}
	}
	if err := prepare(fd, encoded); err != nil {
		reactor.CloseSocket(fd)
		return std.OSError{Err: err}
	}
	return std.OSError{Err: source.Adopt(fd, at)}
}

func (l *Listener) accept(at rt.Site) (*Stream, inet.Address, error) {
	requireIO(at)
	fd, peer, err := accept(l.Socket())
	if err != nil {
		return nil, inet.Address{}, err
	}
	s := new(Stream)
	return s, decode(peer), s.Adopt(fd, at)
}

// TakeError returns the socket's pending error, such as the outcome of Connect, and clears it.
func (s *Stream) TakeError() std.OSError {
	code, err := syscall.GetsockoptInt(s.Socket(), syscall.SOL_SOCKET, optionError)
	if err == nil && code != 0 {
		err = syscall.Errno(code)
	}
	return std.OSError{Err: err}
}

// Shutdown ends the output, so that the peer reads the end of its input. As in Tokio, a connection that is gone is no error.
func (s *Stream) Shutdown() std.OSError {
	if err := syscall.Shutdown(s.Socket(), syscall.SHUT_WR); !errors.Is(err, errNotConnected) {
		return std.OSError{Err: err}
	}
	return std.OSError{}
}

// LocalAddress returns the address that the listener is bound to.
func (l *Listener) LocalAddress() (inet.Address, std.OSError) {
	address, err := syscall.Getsockname(l.Socket())
	return decode(address), std.OSError{Err: err}
}

// LocalAddress returns the address of this end.
func (s *Stream) LocalAddress() (inet.Address, std.OSError) {
	address, err := syscall.Getsockname(s.Socket())
	return decode(address), std.OSError{Err: err}
}

// PeerAddress returns the address of the other end.
func (s *Stream) PeerAddress() (inet.Address, std.OSError) {
	address, err := syscall.Getpeername(s.Socket())
	return decode(address), std.OSError{Err: err}
}

// SetNoDelay turns Nagle's algorithm off or on.
func (s *Stream) SetNoDelay(noDelay bool) std.OSError {
	value := 0
	if noDelay {
		value = 1
	}
	return std.OSError{Err: syscall.SetsockoptInt(s.Socket(), syscall.IPPROTO_TCP, syscall.TCP_NODELAY, value)}
}

// NoDelay reports whether Nagle's algorithm is off.
func (s *Stream) NoDelay() (bool, std.OSError) {
	value, err := syscall.GetsockoptInt(s.Socket(), syscall.IPPROTO_TCP, syscall.TCP_NODELAY)
	return value != 0, std.OSError{Err: err}
}

// SetLinger sets how many seconds Close waits for unsent data. Zero resets the connection; a negative number is the default.
func (s *Stream) SetLinger(seconds int32) std.OSError {
	var linger syscall.Linger
	if seconds >= 0 {
		linger = syscall.Linger{Onoff: 1, Linger: seconds}
	}
	return std.OSError{Err: syscall.SetsockoptLinger(s.Socket(), syscall.SOL_SOCKET, syscall.SO_LINGER, &linger)}
}

func encode(address inet.Address) (family int, encoded syscall.Sockaddr) {
	ip, port := address.IP(), int(address.Port())
	if ip.Is4() {
		return syscall.AF_INET, &syscall.SockaddrInet4{Addr: ip.As4(), Port: port}
	}
	return syscall.AF_INET6, &syscall.SockaddrInet6{Addr: ip.As16(), Port: port, ZoneId: address.Scope()}
}

func decode(address syscall.Sockaddr) inet.Address {
	switch address := address.(type) {
	case *syscall.SockaddrInet4:
		return inet.From(netip.AddrFrom4(address.Addr), uint16(address.Port), 0)
	case *syscall.SockaddrInet6:
		return inet.From(netip.AddrFrom16(address.Addr), uint16(address.Port), address.ZoneId)
	default: // The call that was to give it has failed.
		return inet.Address{}
	}
}
