//go:build unix && (!linux || portable) && !simulated

package tcp

import (
	"errors"
	"syscall"
)

const (
	optionError     = syscall.SO_ERROR
	errConnecting   = syscall.EINPROGRESS
	errNotConnected = syscall.ENOTCONN

	// maxTransfer is below the size at which macOS refuses a buffer.
	maxTransfer = 1 << 30
)

func newSocket(family int) (socket, error) {
	return create(func() (socket, error) { return syscall.Socket(family, syscall.SOCK_STREAM, 0) })
}

func accept(listener socket) (fd socket, peer syscall.Sockaddr, err error) {
	for {
		fd, err = create(func() (fd socket, err error) {
			fd, peer, err = syscall.Accept(listener)
			return fd, err
		})
		if !errors.Is(err, syscall.EINTR) && !errors.Is(err, syscall.ECONNABORTED) {
			return fd, peer, err
		}
	}
}

// create makes the socket that call returns non-blocking, and keeps it from child processes.
func create(call func() (socket, error)) (socket, error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fd, err := call()
	if err != nil {
		return 0, err
	}
	syscall.CloseOnExec(fd)
	if err = syscall.SetNonblock(fd, true); err != nil {
		_ = syscall.Close(fd)
	}
	return fd, err
}

func (s *Stream) receive(buffer []byte, peek bool) (int, error) {
	flags := 0
	if peek {
		flags = syscall.MSG_PEEK
	}
	for {
		if count, _, err := syscall.Recvfrom(s.Socket(), buffer[:min(len(buffer), maxTransfer)], flags); !errors.Is(err, syscall.EINTR) {
			return max(count, 0), err
		}
	}
}

// send may raise SIGPIPE, which Go ignores on all but the standard streams.
func (s *Stream) send(bytes []byte) (int, error) {
	for {
		if count, err := syscall.Write(s.Socket(), bytes[:min(len(bytes), maxTransfer)]); !errors.Is(err, syscall.EINTR) {
			return max(count, 0), err
		}
	}
}
