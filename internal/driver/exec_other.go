//go:build !linux

package driver

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
)

// Exec runs an executable with this process's streams and signals, and returns its exit status.
func Exec(executable []byte, name string, args []string) (status int, err error) {
	dir, err := os.MkdirTemp("", "asyncc-")
	if err != nil {
		return 0, fileError("create a folder in", os.TempDir(), err)
	}
	defer os.RemoveAll(dir)
	cmd := exec.Command(filepath.Join(dir, "program.exe"), args...)
	cmd.Args[0], cmd.Stdin, cmd.Stdout, cmd.Stderr = name, os.Stdin, os.Stdout, os.Stderr
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	if err := errors.Join(os.WriteFile(cmd.Path, executable, 0o700), cmd.Start()); err != nil {
		return 0, fileError("run", name, err)
	}
	go func() {
		for received := range signals {
			_ = cmd.Process.Signal(received) // it may have ended
		}
	}()
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return 0, err
	}
	if wait, ok := cmd.ProcessState.Sys().(syscall.WaitStatus); ok && wait.Signaled() {
		return 128 + int(wait.Signal()), nil
	}
	return cmd.ProcessState.ExitCode(), nil
}
