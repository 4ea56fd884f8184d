//go:build unix

package reactor

import "syscall"

// ErrNotReady is the error of an operation that would block.
const ErrNotReady = syscall.EAGAIN

// CloseDescriptor closes a descriptor. The system frees the number even when it reports a failure, so there is no second try.
func CloseDescriptor(descriptor int) { _ = syscall.Close(descriptor) }
