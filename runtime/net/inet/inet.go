// Package inet reads and writes Internet addresses for std::net. It is apart from the sockets, so that a program which
// only handles addresses does not link Go's net.
package inet

import (
	"encoding/binary"
	"net/netip"
	"strconv"
)

// An Address is an IPv4 or IPv6 address with a port. It has no pointers, unlike netip's.
type Address struct {
	high, low uint64 // IPv4 has only the last 32 bits
	scope     uint32
	port      uint16
	six       bool
	_         byte
}

// New returns an address from its parts.
func New(six bool, high, low uint64, port uint16, scope uint32) Address {
	return Address{high: high, low: low, scope: scope, port: port, six: six}
}

// Parts undoes New.
func (a Address) Parts() (six bool, high, low uint64, port uint16, scope uint32) {
	return a.six, a.high, a.low, a.port, a.scope
}

// From returns an address from Go's form of the IP address, whose zone it ignores.
func From(ip netip.Addr, port uint16, scope uint32) Address {
	bytes := ip.As16()
	if ip.Is4() {
		return New(false, 0, uint64(binary.BigEndian.Uint32(bytes[12:])), port, 0)
	}
	return New(true, binary.BigEndian.Uint64(bytes[:8]), binary.BigEndian.Uint64(bytes[8:]), port, scope)
}

// IP returns Go's form of the IP address, without a zone.
func (a Address) IP() netip.Addr {
	var bytes [16]byte
	binary.BigEndian.PutUint64(bytes[:8], a.high)
	binary.BigEndian.PutUint64(bytes[8:], a.low)
	if !a.six {
		return netip.AddrFrom4([4]byte(bytes[12:]))
	}
	return netip.AddrFrom16(bytes)
}

// Port returns the port.
func (a Address) Port() uint16 { return a.port }

// Scope returns the index of the interface that an IPv6 address belongs to, or 0.
func (a Address) Scope() uint32 { return a.scope }

// Host writes the IP address alone.
func (a Address) Host() string { return a.IP().String() }

// ParseIP reads an IP address without a port or a scope.
func ParseIP(text string) (Address, bool) {
	ip, err := netip.ParseAddr(text)
	return From(ip, 0, 0), err == nil && ip.Zone() == ""
}

// Parse reads an address with a port. A scope must be a number.
func Parse(text string) (Address, bool) {
	parsed, err := netip.ParseAddrPort(text)
	var scope uint64
	if zone := parsed.Addr().Zone(); zone != "" {
		scope, err = strconv.ParseUint(zone, 10, 32)
	}
	return From(parsed.Addr(), parsed.Port(), uint32(scope)), err == nil
}
