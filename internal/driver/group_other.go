//go:build !unix

package driver

import "os/exec"

// cancelWithChildren has nothing to do where a console's interrupt reaches every process.
func cancelWithChildren(*exec.Cmd) {}
