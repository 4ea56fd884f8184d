//go:build unix && !linux

package reactor

import (
	"syscall"
	"time"
	"unsafe"
)

// pollInputEnded is no event of its own here: macOS reports the end of the input as a hang-up.
const pollInputEnded = 0

func poll(entries []pollEntry, timeout time.Duration) syscall.Errno {
	_, _, errno := syscall.Syscall(syscall.SYS_POLL, uintptr(unsafe.Pointer(&entries[0])), uintptr(len(entries)), uintptr(milliseconds(timeout)))
	return errno
}
