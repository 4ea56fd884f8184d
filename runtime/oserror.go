package rt

import (
	"errors"
	"runtime"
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

// ErrnoText describes an error number as the C library does, with a capital.
func ErrnoText(code int32) string {
	text := syscall.Errno(code).Error()
	return strings.ToUpper(text[:1]) + text[1:]
}

// ErrnoName returns the POSIX name of an error number, which unlike the number is the same on every system.
// It knows those that have an io::ErrorKind.
func ErrnoName(code int32) string {
	if runtime.GOOS == "windows" && code >= 10000 && code < 12000 { // Sockets have numbers of their own there.
		return map[int32]string{
			10013: "EACCES", 10022: "EINVAL", 10048: "EADDRINUSE", 10049: "EADDRNOTAVAIL", 10051: "ENETUNREACH",
			10053: "ECONNABORTED", 10054: "ECONNRESET", 10057: "ENOTCONN", 10058: "EPIPE", 10060: "ETIMEDOUT",
			10061: "ECONNREFUSED", 10065: "EHOSTUNREACH",
		}[code]
	}
	return map[syscall.Errno]string{
		syscall.EACCES:        "EACCES",
		syscall.EADDRINUSE:    "EADDRINUSE",
		syscall.EADDRNOTAVAIL: "EADDRNOTAVAIL",
		syscall.EAGAIN:        "EAGAIN",
		syscall.ECONNABORTED:  "ECONNABORTED",
		syscall.ECONNREFUSED:  "ECONNREFUSED",
		syscall.ECONNRESET:    "ECONNRESET",
		syscall.EEXIST:        "EEXIST",
		syscall.EHOSTUNREACH:  "EHOSTUNREACH",
		syscall.EINTR:         "EINTR",
		syscall.EINVAL:        "EINVAL",
		syscall.EISDIR:        "EISDIR",
		syscall.ENETUNREACH:   "ENETUNREACH",
		syscall.ENOENT:        "ENOENT",
		syscall.ENOMEM:        "ENOMEM",
		syscall.ENOSPC:        "ENOSPC",
		syscall.ENOSYS:        "ENOSYS",
		syscall.ENOTCONN:      "ENOTCONN",
		syscall.ENOTDIR:       "ENOTDIR",
		syscall.ENOTEMPTY:     "ENOTEMPTY",
		syscall.EPERM:         "EPERM",
		syscall.EPIPE:         "EPIPE",
		syscall.ETIMEDOUT:     "ETIMEDOUT",
	}[syscall.Errno(code)]
}
