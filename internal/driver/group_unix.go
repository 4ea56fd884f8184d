//go:build unix

package driver

import (
	"os/exec"
	"syscall"
)

// cancelWithChildren makes cancelling a command end the processes that it has started too, as go does not.
func cancelWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
