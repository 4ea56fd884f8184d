//go:build !simulated

package tcp

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"strconv"
	"strings"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/net/inet"
	"github.com/asyncc/asyncc/runtime/net/reactor"
	"github.com/asyncc/asyncc/runtime/std"
)

// A Lookup finds the addresses of a host name, on a goroutine. It becomes readable when it has ended.
type Lookup struct {
	reactor.Source
	cancel context.CancelFunc
	found  []netip.Addr
	err    error
}

// StartLookup begins a lookup.
func StartLookup(host string, at rt.Site) (*Lookup, std.OSError) {
	l := new(Lookup)
	if err := l.Open(at); err != nil {
		return nil, std.OSError{Err: err}
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.cancel, host = cancel, strings.Clone(host) // A &str may be a view of bytes that will change.
	go func() {
		l.found, l.err = net.DefaultResolver.LookupNetIP(ctx, "ip", host)
		l.Post(reactor.Readable)
	}()
	return l, std.OSError{}
}

// Result returns the addresses with a port added, or else why there are none. The lookup must have ended.
func (l *Lookup) Result(port uint16) (addresses []inet.Address, reason string) {
	if failure, ok := errors.AsType[*net.DNSError](l.err); ok && failure.IsNotFound {
		return nil, "Name or service not known"
	} else if l.err != nil {
		return nil, l.err.Error()
	}
	for _, ip := range l.found {
		addresses = append(addresses, inet.From(ip.Unmap(), port, scopeOf(ip.Zone())))
	}
	return addresses, ""
}

// Close gives the lookup up.
func (l *Lookup) Close() {
	l.cancel()
	l.Source.Close()
}

// scopeOf returns the index of the interface that a zone names, or 0.
func scopeOf(zone string) uint32 {
	if zone == "" {
		return 0
	}
	if link, err := net.InterfaceByName(zone); err == nil {
		return uint32(link.Index)
	}
	index, _ := strconv.ParseUint(zone, 10, 32)
	return uint32(index)
}
