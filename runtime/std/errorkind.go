package std

import (
	"runtime"
	"syscall"
)

// An errorKind is an io::ErrorKind, whose variants the library declares in the same order.
type errorKind uint8

const (
	kindNotFound errorKind = iota
	kindPermissionDenied
	kindConnectionRefused
	kindConnectionReset
	kindHostUnreachable
	kindNetworkUnreachable
	kindConnectionAborted
	kindNotConnected
	kindAddrInUse
	kindAddrNotAvailable
	kindNetworkDown
	kindBrokenPipe
	kindAlreadyExists
	kindWouldBlock
	kindNotADirectory
	kindIsADirectory
	kindDirectoryNotEmpty
	kindReadOnlyFilesystem
	kindFilesystemLoop
	kindStaleNetworkFileHandle
	kindInvalidInput
	kindInvalidData
	kindTimedOut
	kindWriteZero
	kindStorageFull
	kindNotSeekable
	kindQuotaExceeded
	kindFileTooLarge
	kindResourceBusy
	kindExecutableFileBusy
	kindDeadlock
	kindCrossesDevices
	kindTooManyLinks
	kindInvalidFilename
	kindArgumentListTooLong
	kindInterrupted
	kindUnsupported
	kindUnexpectedEOF
	kindOutOfMemory
	kindInProgress
	kindOther
	kindUncategorized
)

// ErrnoKind returns the io::ErrorKind of one of the system's error numbers.
func ErrnoKind[Kind ~uint8](code int32) Kind { return Kind(kindOn(runtime.GOOS, code)) }

// inventedByGo marks the POSIX errors that Go's syscall package makes up for Windows, which has numbers of its own.
const inventedByGo = 1 << 29

func kindOn(system string, code int32) errorKind {
	kind, known := posixKinds[syscall.Errno(code)]
	if system == "windows" && code&inventedByGo == 0 {
		kind, known = windowsKinds[code]
	}
	if !known {
		return kindUncategorized
	}
	return kind
}

var posixKinds = map[syscall.Errno]errorKind{
	syscall.E2BIG:         kindArgumentListTooLong,
	syscall.EACCES:        kindPermissionDenied,
	syscall.EADDRINUSE:    kindAddrInUse,
	syscall.EADDRNOTAVAIL: kindAddrNotAvailable,
	syscall.EAGAIN:        kindWouldBlock,
	syscall.EBUSY:         kindResourceBusy,
	syscall.ECONNABORTED:  kindConnectionAborted,
	syscall.ECONNREFUSED:  kindConnectionRefused,
	syscall.ECONNRESET:    kindConnectionReset,
	syscall.EDEADLK:       kindDeadlock,
	syscall.EDQUOT:        kindQuotaExceeded,
	syscall.EEXIST:        kindAlreadyExists,
	syscall.EFBIG:         kindFileTooLarge,
	syscall.EHOSTUNREACH:  kindHostUnreachable,
	syscall.EINPROGRESS:   kindInProgress,
	syscall.EINTR:         kindInterrupted,
	syscall.EINVAL:        kindInvalidInput,
	syscall.EISDIR:        kindIsADirectory,
	syscall.ELOOP:         kindFilesystemLoop,
	syscall.EMLINK:        kindTooManyLinks,
	syscall.ENAMETOOLONG:  kindInvalidFilename,
	syscall.ENETDOWN:      kindNetworkDown,
	syscall.ENETUNREACH:   kindNetworkUnreachable,
	syscall.ENOENT:        kindNotFound,
	syscall.ENOMEM:        kindOutOfMemory,
	syscall.ENOSPC:        kindStorageFull,
	syscall.ENOSYS:        kindUnsupported,
	syscall.ENOTCONN:      kindNotConnected,
	syscall.ENOTDIR:       kindNotADirectory,
	syscall.ENOTEMPTY:     kindDirectoryNotEmpty,
	syscall.EOPNOTSUPP:    kindUnsupported,
	syscall.EPERM:         kindPermissionDenied,
	syscall.EPIPE:         kindBrokenPipe,
	syscall.EROFS:         kindReadOnlyFilesystem,
	syscall.ESPIPE:        kindNotSeekable,
	syscall.ESTALE:        kindStaleNetworkFileHandle,
	syscall.ETIMEDOUT:     kindTimedOut,
	syscall.ETXTBSY:       kindExecutableFileBusy,
	syscall.EXDEV:         kindCrossesDevices,
}

var windowsKinds = map[int32]errorKind{
	2:     kindNotFound,           // ERROR_FILE_NOT_FOUND
	3:     kindNotFound,           // ERROR_PATH_NOT_FOUND
	5:     kindPermissionDenied,   // ERROR_ACCESS_DENIED
	8:     kindOutOfMemory,        // ERROR_NOT_ENOUGH_MEMORY
	14:    kindOutOfMemory,        // ERROR_OUTOFMEMORY
	15:    kindNotFound,           // ERROR_INVALID_DRIVE
	17:    kindCrossesDevices,     // ERROR_NOT_SAME_DEVICE
	19:    kindReadOnlyFilesystem, // ERROR_WRITE_PROTECT
	39:    kindStorageFull,        // ERROR_HANDLE_DISK_FULL
	53:    kindNotFound,           // ERROR_BAD_NETPATH
	67:    kindNotFound,           // ERROR_BAD_NET_NAME
	80:    kindAlreadyExists,      // ERROR_FILE_EXISTS
	87:    kindInvalidInput,       // ERROR_INVALID_PARAMETER
	109:   kindBrokenPipe,         // ERROR_BROKEN_PIPE
	112:   kindStorageFull,        // ERROR_DISK_FULL
	120:   kindUnsupported,        // ERROR_CALL_NOT_IMPLEMENTED
	121:   kindTimedOut,           // ERROR_SEM_TIMEOUT
	123:   kindInvalidFilename,    // ERROR_INVALID_NAME
	132:   kindNotSeekable,        // ERROR_SEEK_ON_DEVICE
	145:   kindDirectoryNotEmpty,  // ERROR_DIR_NOT_EMPTY
	161:   kindInvalidFilename,    // ERROR_BAD_PATHNAME
	170:   kindResourceBusy,       // ERROR_BUSY
	183:   kindAlreadyExists,      // ERROR_ALREADY_EXISTS
	206:   kindInvalidFilename,    // ERROR_FILENAME_EXCED_RANGE
	223:   kindFileTooLarge,       // ERROR_FILE_TOO_LARGE
	232:   kindBrokenPipe,         // ERROR_NO_DATA
	258:   kindTimedOut,           // WAIT_TIMEOUT
	267:   kindNotADirectory,      // ERROR_DIRECTORY
	336:   kindIsADirectory,       // ERROR_DIRECTORY_NOT_SUPPORTED
	594:   kindTimedOut,           // ERROR_DRIVER_CANCEL_TIMEOUT
	995:   kindTimedOut,           // ERROR_OPERATION_ABORTED
	1053:  kindTimedOut,           // ERROR_SERVICE_REQUEST_TIMEOUT
	1121:  kindTimedOut,           // ERROR_COUNTER_TIMEOUT
	1131:  kindDeadlock,           // ERROR_POSSIBLE_DEADLOCK
	1142:  kindTooManyLinks,       // ERROR_TOO_MANY_LINKS
	1231:  kindNetworkUnreachable, // ERROR_NETWORK_UNREACHABLE
	1232:  kindHostUnreachable,    // ERROR_HOST_UNREACHABLE
	1295:  kindQuotaExceeded,      // ERROR_DISK_QUOTA_EXCEEDED
	1460:  kindTimedOut,           // ERROR_TIMEOUT
	1921:  kindFilesystemLoop,     // ERROR_CANT_RESOLVE_FILENAME
	5910:  kindTimedOut,           // ERROR_RESOURCE_CALL_TIMED_OUT
	7012:  kindTimedOut,           // ERROR_CTX_MODEM_RESPONSE_TIMEOUT
	7040:  kindTimedOut,           // ERROR_CTX_CLIENT_QUERY_TIMEOUT
	8014:  kindTimedOut,           // FRS_ERR_SYSVOL_POPULATE_TIMEOUT
	8226:  kindTimedOut,           // ERROR_DS_TIMELIMIT_EXCEEDED
	9705:  kindTimedOut,           // DNS_ERROR_RECORD_TIMED_OUT
	10013: kindPermissionDenied,   // WSAEACCES
	10022: kindInvalidInput,       // WSAEINVAL
	10035: kindWouldBlock,         // WSAEWOULDBLOCK
	10048: kindAddrInUse,          // WSAEADDRINUSE
	10049: kindAddrNotAvailable,   // WSAEADDRNOTAVAIL
	10050: kindNetworkDown,        // WSAENETDOWN
	10051: kindNetworkUnreachable, // WSAENETUNREACH
	10053: kindConnectionAborted,  // WSAECONNABORTED
	10054: kindConnectionReset,    // WSAECONNRESET
	10057: kindNotConnected,       // WSAENOTCONN
	10058: kindBrokenPipe,         // WSAESHUTDOWN
	10060: kindTimedOut,           // WSAETIMEDOUT
	10061: kindConnectionRefused,  // WSAECONNREFUSED
	10065: kindHostUnreachable,    // WSAEHOSTUNREACH
	10069: kindQuotaExceeded,      // WSAEDQUOT
	13805: kindTimedOut,           // ERROR_IPSEC_IKE_TIMED_OUT
	15402: kindTimedOut,           // ERROR_RUNLEVEL_SWITCH_TIMEOUT
	15403: kindTimedOut,           // ERROR_RUNLEVEL_SWITCH_AGENT_TIMEOUT
}
