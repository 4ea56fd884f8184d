//go:build unix

package reactor

import "syscall"

// ErrNotReady is the error of an operation that would block.
const ErrNotReady = syscall.EAGAIN

// A Socket is the system's name for one.
type Socket = int

// CloseSocket makes no second try, as the system frees the descriptor even when it reports a failure.
func CloseSocket(socket Socket) { _ = syscall.Close(socket) }
