package reactor

import (
	"syscall"
	"time"

	"github.com/asyncc/asyncc/runtime/net/winsock"
)

// A selector waits in select. WSAPoll would not do: once a peer has ended its output, it never waits for room to write.
type selector struct {
	waker                      syscall.Handle // a datagram socket that is connected to itself, as select takes only sockets
	readable, writable, failed winsock.Set
	found                      map[syscall.Handle]Readiness
}

func (s *selector) open() (err error) {
	if s.waker, err = winsock.New(syscall.AF_INET, syscall.SOCK_DGRAM); err != nil {
		return err
	}
	if err = connectToItself(s.waker); err != nil {
		s.close()
	}
	s.found = map[syscall.Handle]Readiness{}
	return err
}

func connectToItself(socket syscall.Handle) error {
	if err := syscall.Bind(socket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}); err != nil {
		return err
	}
	address, err := syscall.Getsockname(socket)
	if err != nil {
		return err
	}
	return syscall.Connect(socket, address)
}

func (s *selector) close() { CloseSocket(s.waker) }

func (s *selector) wake() { _, _ = winsock.Send(s.waker, []byte{0}) }

// wait sets what each watch has found.
func (s *selector) wait(watches []watch, timeout time.Duration) {
	s.list(watches)
	if err := winsock.Select(s.readable, s.writable, s.failed, time.Duration(milliseconds(timeout))*time.Millisecond); err != nil {
		panic("select: " + err.Error())
	}
	clear(s.found)
	s.note(s.readable, Readable)
	s.note(s.writable, Writable)
	s.note(s.failed, Readable|Writable)
	for i, w := range watches {
		watches[i].found = s.found[syscall.Handle(w.descriptor)]
	}
	if s.found[s.waker] != 0 {
		_, _ = winsock.Receive(s.waker, make([]byte, 1), false)
	}
}

func (s *selector) list(watches []watch) {
	s.readable.Clear()
	s.writable.Clear()
	s.failed.Clear()
	s.readable.Add(s.waker)
	for _, w := range watches {
		socket := syscall.Handle(w.descriptor)
		if w.wanted()&Readable != 0 {
			s.readable.Add(socket)
		}
		if w.wanted()&Writable != 0 {
			s.writable.Add(socket)
		}
		if w.seen < oneEvent { // It may be connecting, and only this set tells when that fails.
			s.failed.Add(socket)
		}
	}
}

func (s *selector) note(set winsock.Set, ready Readiness) {
	for _, socket := range set.Sockets() {
		s.found[socket] |= ready
	}
}
