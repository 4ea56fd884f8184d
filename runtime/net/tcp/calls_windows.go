//go:build !simulated

package tcp

import (
	"syscall"

	"github.com/asyncc/asyncc/runtime/net/winsock"
)

const (
	optionError     = winsock.OptionError
	errConnecting   = winsock.ErrWouldBlock
	errNotConnected = winsock.ErrNotConnected
)

func newSocket(family int) (socket, error) { return winsock.New(family, syscall.SOCK_STREAM) }

func accept(listener socket) (socket, syscall.Sockaddr, error) { return winsock.Accept(listener) }

func (s *Stream) receive(buffer []byte, peek bool) (int, error) {
	return winsock.Receive(s.Socket(), buffer, peek)
}

func (s *Stream) send(bytes []byte) (int, error) { return winsock.Send(s.Socket(), bytes) }
