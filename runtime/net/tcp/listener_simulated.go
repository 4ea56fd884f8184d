//go:build simulated

package tcp

import (
	"net/netip"
	"slices"
	"strings"
	"syscall"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/debug/sim"
	"github.com/asyncc/asyncc/runtime/net/inet"
	"github.com/asyncc/asyncc/runtime/net/reactor"
	"github.com/asyncc/asyncc/runtime/std"
)

// The ports that are handed out start here.
const firstFreePort, freePorts = 49152, 1<<16 - 49152

// network is a simulated program's, on which it is alone. It owns every address, and nothing else can be reached.
var network struct {
	listeners []*Listener
	ports     int // handed out so far
}

func init() { sim.AtStart(func() { network.listeners, network.ports = nil, 0 }) }

// A Listener accepts connections.
type Listener struct {
	reactor.Source
	address inet.Address
	backlog []*Stream
}

// covers reports whether a socket that is bound to one address gets the connections to another.
func covers(bound, to inet.Address) bool {
	ip := bound.IP()
	return bound.Port() == to.Port() && (ip == to.IP() || ip.IsUnspecified() && (ip.Is6() || to.IP().Is4()))
}

func isTaken(address inet.Address) bool {
	return slices.ContainsFunc(network.listeners, func(l *Listener) bool { return covers(l.address, address) || covers(address, l.address) })
}

// withFreePort returns an address that is taken only if all are.
func withFreePort(ip netip.Addr) (address inet.Address) {
	for range freePorts {
		address = inet.From(ip, uint16(firstFreePort+network.ports%freePorts), 0)
		if network.ports++; !isTaken(address) {
			break
		}
	}
	return address
}

// Listen returns a listener on an address.
func Listen(address inet.Address, at rt.Site) (*Listener, std.OSError) {
	requireIO(at)
	if address.Port() == 0 {
		address = withFreePort(address.IP())
	}
	if isTaken(address) {
		return nil, std.OSError{Err: syscall.EADDRINUSE}
	}
	l := &Listener{address: address}
	if err := l.Open(at); err != nil {
		return nil, std.OSError{Err: err}
	}
	network.listeners = append(network.listeners, l)
	return l, std.OSError{}
}

// Connect makes a connection, or has it refused, at once.
func Connect(address inet.Address, at rt.Site) (*Stream, std.OSError) {
	requireIO(at)
	if ip := address.IP(); ip.IsUnspecified() {
		address = inet.From(loopback(ip.Is4()), address.Port(), 0)
	}
	s := &Stream{local: withFreePort(address.IP())}
	if err := s.open(at); err != nil {
		return nil, std.OSError{Err: err}
	}
	if i := slices.IndexFunc(network.listeners, func(l *Listener) bool { return covers(l.address, address) }); i >= 0 {
		l := network.listeners[i]
		s.peer = &Stream{local: address, peer: s}
		l.backlog = append(l.backlog, s.peer)
		l.Post(reactor.Readable)
	}
	return s, std.OSError{}
}

func loopback(four bool) netip.Addr {
	if four {
		return netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return netip.IPv6Loopback()
}

func (l *Listener) accept(at rt.Site) (*Stream, inet.Address, error) {
	requireIO(at)
	if len(l.backlog) == 0 {
		return nil, inet.Address{}, reactor.ErrNotReady
	}
	s := l.backlog[0]
	l.backlog = l.backlog[1:]
	return s, s.peer.local, s.open(at)
}

// Close frees the address, and resets the connections that were not accepted.
func (l *Listener) Close() {
	network.listeners = slices.DeleteFunc(network.listeners, func(other *Listener) bool { return other == l })
	l.Source.Close()
	for _, s := range l.backlog {
		s.abortive = true
		s.disconnect()
	}
}

// LocalAddress returns the address that the listener is bound to.
func (l *Listener) LocalAddress() (inet.Address, std.OSError) { return l.address, std.OSError{} }

// A Lookup finds the addresses of a host name. The only one is localhost.
type Lookup struct {
	reactor.Source
	found bool
}

// StartLookup returns a lookup that has ended.
func StartLookup(host string, at rt.Site) (*Lookup, std.OSError) {
	l := &Lookup{found: strings.EqualFold(host, "localhost")}
	if err := l.Open(at); err != nil {
		return nil, std.OSError{Err: err}
	}
	l.Post(reactor.Readable)
	return l, std.OSError{}
}

// Result returns the addresses with a port added, or else why there are none.
func (l *Lookup) Result(port uint16) (addresses []inet.Address, reason string) {
	if !l.found {
		return nil, "Name or service not known"
	}
	return []inet.Address{inet.From(loopback(true), port, 0), inet.From(loopback(false), port, 0)}, ""
}
