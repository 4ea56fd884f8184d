package driver

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
)

// Exec runs an executable with this process's streams, and returns its exit status.
func Exec(executable []byte, name string, args []string) (status int, err error) {
	dir, err := os.MkdirTemp("", "asyncc-")
	if err != nil {
		return 0, fileError("create a folder in", os.TempDir(), err)
	}
	defer os.RemoveAll(dir)
	cmd := exec.Command(filepath.Join(dir, "program.exe"), args...)
	cmd.Args[0], cmd.Stdin, cmd.Stdout, cmd.Stderr = name, os.Stdin, os.Stdout, os.Stderr
	// The console sends Ctrl-C to the program too. This process only has to outlive it.
	signal.Notify(make(chan os.Signal, 1), Interrupts...)
	if err := errors.Join(os.WriteFile(cmd.Path, executable, 0o700), cmd.Start()); err != nil {
		return 0, fileError("run", name, err)
	}
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return 0, err
	}
	return cmd.ProcessState.ExitCode(), nil
}
