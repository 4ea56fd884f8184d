package reactor

import (
	"syscall"

	"github.com/asyncc/asyncc/runtime/net/winsock"
)

// ErrNotReady is the error of an operation that would block.
const ErrNotReady = winsock.ErrWouldBlock

// A Socket is the system's name for one. Like every handle of the kernel, it fits in 32 bits.
type Socket = syscall.Handle

// CloseSocket closes a socket.
func CloseSocket(socket Socket) { _ = syscall.Closesocket(socket) }
