package driver

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// execFromMemory runs an executable that is never on disk.
func execFromMemory(executable []byte, argv []string) error {
	fd, err := unix.MemfdCreate("asyncc-run", unix.MFD_CLOEXEC)
	if err != nil {
		return err
	}
	file := os.NewFile(uintptr(fd), argv[0])
	defer file.Close()
	if _, err := file.Write(executable); err != nil {
		return err
	}
	return unix.Exec(fmt.Sprintf("/proc/self/fd/%d", fd), argv, os.Environ())
}
