//go:build !go1.28 && !untestedgo

package startup

import "unsafe"

// writeOnce goes through Go's own printing, since a system stack cannot call Windows. That reaches only standard error.
//
//go:norace
func writeOnce(fd uintptr, bytes unsafe.Pointer, length uintptr) int32 {
	if fd == stderrFD {
		runtimeWrite = nil
		print(unsafe.String((*byte)(bytes), length))
		runtimeWrite = filterWrite
	}
	return int32(length)
}
