//go:build unix

package driver

import (
	"os/exec"
	"syscall"
)

// cancelWithChildren makes cancelling a command also end its child processes. The go command does not end them itself.
func cancelWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
