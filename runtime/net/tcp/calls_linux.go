//go:build !portable && !simulated

package tcp

import (
	"syscall"
	"unsafe"
)

const (
	optionError     = syscall.SO_ERROR
	errConnecting   = syscall.EINPROGRESS
	errNotConnected = syscall.ENOTCONN

	socketFlags = syscall.SOCK_NONBLOCK | syscall.SOCK_CLOEXEC
)

func newSocket(family int) (socket, error) {
	return syscall.Socket(family, syscall.SOCK_STREAM|socketFlags, 0)
}

func accept(listener socket) (socket, syscall.Sockaddr, error) {
	for {
		switch fd, peer, err := syscall.Accept4(listener, socketFlags); err {
		case syscall.EINTR, syscall.ECONNABORTED, syscall.EPROTO, syscall.ENOPROTOOPT, syscall.EOPNOTSUPP, syscall.ENETDOWN,
			syscall.ENETUNREACH, syscall.ENONET, syscall.EHOSTDOWN, syscall.EHOSTUNREACH:
			// The fault is that of one connection, which has left the queue. accept(2) asks for another try.
		default:
			return fd, peer, err
		}
	}
}

func (s *Stream) receive(buffer []byte, peek bool) (int, error) {
	if peek {
		return s.transfer(syscall.SYS_RECVFROM, buffer, syscall.MSG_PEEK)
	}
	return s.transfer(syscall.SYS_RECVFROM, buffer, 0)
}

func (s *Stream) send(bytes []byte) (int, error) {
	return s.transfer(syscall.SYS_SENDTO, bytes, syscall.MSG_NOSIGNAL)
}

// transfer makes a raw call: it cannot block, so Go's scheduler need not be told.
func (s *Stream) transfer(number uintptr, bytes []byte, flags uintptr) (int, error) {
	for {
		count, _, errno := syscall.RawSyscall6(number, uintptr(s.Socket()),
			uintptr(unsafe.Pointer(unsafe.SliceData(bytes))), uintptr(len(bytes)), flags, 0, 0)
		if errno == 0 {
			return int(count), nil
		} else if errno != syscall.EINTR {
			return 0, errno
		}
	}
}
