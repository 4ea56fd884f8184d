package driver

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// Exec runs an executable with this process's streams and signals, and returns its exit status. On Linux the executable
// is never on disk, and takes over the process, so Exec returns only if it fails.
func Exec(executable []byte, name string, args []string) (status int, err error) {
	fd, err := unix.MemfdCreate("asyncc-run", unix.MFD_CLOEXEC)
	if err == nil {
		file := os.NewFile(uintptr(fd), name)
		defer file.Close()
		if _, err = file.Write(executable); err == nil {
			err = unix.Exec(fmt.Sprintf("/proc/self/fd/%d", fd), append([]string{name}, args...), os.Environ())
		}
	}
	return 0, fileError("run", name, err)
}
