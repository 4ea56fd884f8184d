//go:build (linux || darwin) && !go1.28 && !untestedgo

package startup

import (
	"syscall"
	"unsafe"
)

// writeOnce returns how many bytes it wrote, or an error number below zero.
//
//go:nosplit
//go:norace
func writeOnce(fd uintptr, bytes unsafe.Pointer, length uintptr) int32 {
	n, _, failure := syscall.RawSyscall(syscall.SYS_WRITE, fd, uintptr(bytes), length)
	if failure != 0 {
		return -int32(failure)
	}
	return int32(n)
}
