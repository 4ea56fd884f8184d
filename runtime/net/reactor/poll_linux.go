//go:build portable

package reactor

import (
	"syscall"
	"time"
	"unsafe"
)

// pollInputEnded is POLLRDHUP.
const pollInputEnded = 0x2000

// poll calls ppoll, as not every processor's Linux has poll itself.
func poll(entries []pollEntry, timeout time.Duration) syscall.Errno {
	var limit *syscall.Timespec
	if timeout >= 0 {
		limit = new(syscall.NsecToTimespec(int64(milliseconds(timeout)) * 1e6))
	}
	_, _, errno := syscall.Syscall6(syscall.SYS_PPOLL, uintptr(unsafe.Pointer(&entries[0])), uintptr(len(entries)),
		uintptr(unsafe.Pointer(limit)), 0, 0, 0)
	return errno
}
