//go:build linux && !portable && !simulated

package tcp

import (
	"sync"
	"syscall"
	"unsafe"

	"github.com/asyncc/asyncc/runtime/reactor"
)

// A read that comes back short has emptied the socket, as epoll(7) notes, but one that fills its buffer leaves another call
// to find that out. Those of read_exact always do. So a small read asks the kernel for readAhead bytes, and the stream keeps
// any that are left over: a message then takes one call, in however many pieces the program reads it.
const readAhead = 1024

// A surplus is what was read ahead and has not been asked for.
type surplus struct {
	unread  []byte
	emptied bool              // the kernel had no more
	seen    reactor.Readiness // at that time
	storage [readAhead]byte
}

var spareSurpluses = sync.Pool{New: func() any { return new(surplus) }}

// receive also reports whether it took all that had arrived.
func (s *Stream) receive(buffer []byte, peek bool, seen reactor.Readiness) (count int, emptied bool, err error) {
	switch {
	case peek:
		count, err = s.peek(buffer)
	case s.ahead != nil:
		count, emptied = s.takeSurplus(buffer, seen)
	case len(buffer) >= readAhead:
		count, err = s.transfer(syscall.SYS_RECVFROM, buffer, 0)
		emptied = count < len(buffer)
	default:
		var arrived [readAhead]byte
		var total int
		total, err = s.transfer(syscall.SYS_RECVFROM, arrived[:], 0)
		if count, emptied = copy(buffer, arrived[:total]), total < readAhead; count < total {
			s.keepSurplus(arrived[count:total], emptied, seen)
			emptied = false
		}
	}
	return count, emptied, err
}

func (s *Stream) keepSurplus(bytes []byte, emptied bool, seen reactor.Readiness) {
	ahead := spareSurpluses.Get().(*surplus)
	ahead.unread, ahead.emptied, ahead.seen = append(ahead.storage[:0], bytes...), emptied, seen
	s.ahead = ahead
}

func (s *Stream) takeSurplus(buffer []byte, seen reactor.Readiness) (count int, emptied bool) {
	ahead := s.ahead
	count = copy(buffer, ahead.unread)
	if ahead.unread = ahead.unread[count:]; len(ahead.unread) == 0 {
		s.ahead, emptied = nil, ahead.emptied && ahead.seen == seen
		spareSurpluses.Put(ahead)
	}
	return count, emptied
}

// peek goes on past the surplus, since its caller may be waiting for a whole message to have arrived.
func (s *Stream) peek(buffer []byte) (int, error) {
	if s.ahead == nil {
		return s.transfer(syscall.SYS_RECVFROM, buffer, syscall.MSG_PEEK)
	}
	count := copy(buffer, s.ahead.unread)
	if count < len(buffer) && s.hasInput() { // Without input, the call would use up an error that comes after the surplus.
		more, _ := s.transfer(syscall.SYS_RECVFROM, buffer[count:], syscall.MSG_PEEK)
		count += more
	}
	return count, nil
}

func (s *Stream) hasInput() bool {
	var bytes int32
	_, _, errno := syscall.RawSyscall(syscall.SYS_IOCTL, uintptr(s.Descriptor()), syscall.TIOCINQ, uintptr(unsafe.Pointer(&bytes)))
	return errno == 0 && bytes > 0
}
