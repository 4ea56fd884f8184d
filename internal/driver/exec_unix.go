//go:build unix

package driver

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// Exec replaces this process with an executable, and so returns only if it fails. A child process would get a terminal's
// Ctrl-C twice: from the terminal, and again from the parent that passes signals on.
func Exec(executable []byte, name string, args []string) (status int, err error) {
	argv := append([]string{name}, args...)
	if err = execFromMemory(executable, argv); errors.Is(err, errors.ErrUnsupported) {
		err = execFromCache(executable, argv)
	}
	return 0, fileError("run", name, err)
}

// execFromCache runs an executable from a file. No process is left to remove that file, so a later run does.
func execFromCache(executable []byte, argv []string) error {
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	dir := filepath.Join(cache, "asyncc", "run")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	removeStarted(dir)
	file, err := os.CreateTemp(dir, "")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(executable)
	if err := errors.Join(err, file.Chmod(0o700), file.Close()); err != nil {
		return err
	}
	return syscall.Exec(file.Name(), argv, os.Environ())
}

// removeStarted removes the executables that are old enough to have started. A running program does not need its file.
func removeStarted(dir string) {
	entries, _ := os.ReadDir(dir) // What is not removed now will be by the next run.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
