//go:build (!linux || portable) && !simulated

package tcp

import (
	"context"
	"net"
	"strconv"
	"sync"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/inet"
	"github.com/asyncc/asyncc/runtime/reactor"
)

// noKeepAlive undoes Go's default, which is not the system's.
const noKeepAlive = -1

// A Listener accepts connections, one at a time and only when asked.
type Listener struct {
	reactor.Source
	listener *net.TCPListener

	lock      sync.Mutex
	accepting bool // a goroutine is in Accept
	closed    bool
	accepted  *net.TCPConn // the outcome of that, until it is taken
	err       error
}

// Listen returns a listener on an address.
func Listen(address inet.Address, at rt.Site) (*Listener, rt.OSError) {
	l := new(Listener)
	if err := l.Open(at); err != nil {
		return nil, rt.OSError{Err: err}
	}
	config := net.ListenConfig{KeepAlive: noKeepAlive}
	config.SetMultipathTCP(false)
	network, text := nameOf(address)
	listener, err := config.Listen(context.Background(), network, text)
	if err != nil {
		l.Source.Close()
		return nil, rt.OSError{Err: err}
	}
	l.listener = listener.(*net.TCPListener)
	l.Post(reactor.Readable)
	return l, rt.OSError{}
}

func (l *Listener) accept(at rt.Site) (*Stream, inet.Address, error) {
	conn, err := l.takeAccepted()
	if err != nil {
		return nil, inet.Address{}, err
	}
	s := new(Stream)
	if err := s.Open(at); err != nil {
		_ = conn.Close()
		return nil, inet.Address{}, err
	}
	s.begin(conn, nil)
	return s, addressOf(conn.RemoteAddr()), nil
}

func (l *Listener) takeAccepted() (conn *net.TCPConn, err error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.accepted != nil || l.err != nil {
		conn, err, l.accepted, l.err = l.accepted, l.err, nil, nil
		return conn, err
	}
	if !l.accepting {
		l.accepting = true
		go l.acceptOne()
	}
	return nil, reactor.ErrNotReady
}

func (l *Listener) acceptOne() {
	conn, err := l.listener.AcceptTCP()
	l.lock.Lock()
	defer l.lock.Unlock()
	l.accepting, l.accepted, l.err = false, conn, err
	if l.closed {
		l.discardAccepted()
	} else {
		l.Post(reactor.Readable)
	}
}

// discardAccepted resets the connection, as the system does with those still in the queue.
func (l *Listener) discardAccepted() {
	if l.accepted != nil {
		_ = l.accepted.SetLinger(0)
		_ = l.accepted.Close()
	}
}

// Close frees the address.
func (l *Listener) Close() {
	l.Source.Close()
	_ = l.listener.Close()
	l.lock.Lock()
	defer l.lock.Unlock()
	l.closed = true
	l.discardAccepted()
}

// LocalAddress returns the address that the listener is bound to.
func (l *Listener) LocalAddress() (inet.Address, rt.OSError) {
	return addressOf(l.listener.Addr()), rt.OSError{}
}

// nameOf returns the arguments for Listen and Dial. With "tcp", Go would take 0.0.0.0 to mean both families.
func nameOf(address inet.Address) (network, text string) {
	network, host := "tcp", address.Host()
	if address.IP().Is4() {
		network = "tcp4"
	} else if address.Scope() != 0 {
		host += "%" + strconv.Itoa(int(address.Scope()))
	}
	return network, net.JoinHostPort(host, strconv.Itoa(int(address.Port())))
}

func addressOf(address net.Addr) inet.Address {
	parts := address.(*net.TCPAddr).AddrPort()
	return inet.From(parts.Addr(), parts.Port(), scopeOf(parts.Addr().Zone()))
}
