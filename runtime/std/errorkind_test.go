package std

import (
	"runtime"
	"syscall"
	"testing"
)

func TestWindowsCodesAreNotErrnos(t *testing.T) {
	for code, want := range map[int32]errorKind{
		2: kindNotFound, 3: kindNotFound, 5: kindPermissionDenied, 13: kindUncategorized, 17: kindCrossesDevices,
		32: kindUncategorized, 80: kindAlreadyExists, 145: kindDirectoryNotEmpty, 183: kindAlreadyExists,
		267: kindNotADirectory, 10035: kindWouldBlock, 10054: kindConnectionReset, 10061: kindConnectionRefused,
	} {
		if got := kindOn("windows", code); got != want {
			t.Errorf("code %d has kind %d, want %d", code, got, want)
		}
	}
}

// The simulated sockets fail with these on every system.
func TestErrorsOfGoHaveTheirKinds(t *testing.T) {
	for errno, want := range map[syscall.Errno]errorKind{
		syscall.EADDRINUSE: kindAddrInUse, syscall.ECONNREFUSED: kindConnectionRefused, syscall.EPIPE: kindBrokenPipe,
	} {
		if got := kindOn(runtime.GOOS, int32(errno)); got != want {
			t.Errorf("%v has kind %d, want %d", errno, got, want)
		}
	}
}
