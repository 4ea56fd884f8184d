package std

import (
	"errors"
	"runtime"
	"strconv"
	"strings"
	"syscall"
)

// An OSError carries a Go error, or nil, to the library, which makes an io::Error of it.
type OSError struct{ Err error }

// Failed reports whether there is an error.
func (e *OSError) Failed() bool { return e.Err != nil }

// Code returns the system's error number, or 0 if the error has none.
func (e *OSError) Code() int32 {
	errno, _ := errors.AsType[syscall.Errno](e.Err)
	return int32(errno)
}

// Text returns Go's description of the error.
func (e *OSError) Text() string { return e.Err.Error() }

// ErrnoText describes an error number as the C library does.
func ErrnoText(code int32) string {
	text := syscall.Errno(uint32(code)).Error()
	switch known := !strings.HasPrefix(text, "errno "); {
	case runtime.GOOS == "linux" && code == 0:
		return "Success"
	case runtime.GOOS == "linux" && code == 133: // Go lacks EHWPOISON on some processors.
		return "Memory page has hardware error"
	case known:
		return strings.ToUpper(text[:1]) + text[1:]
	case runtime.GOOS == "linux":
		return "Unknown error " + strconv.Itoa(int(code))
	case code == 0:
		return "Undefined error: 0"
	}
	return "Unknown error: " + strconv.Itoa(int(code))
}
