//go:build !unix

package startup

import (
	"os"
	"syscall"
)

// fatalSignals never arrive on Windows. The list is not empty, which to signal.Notify would mean every signal.
var fatalSignals = []os.Signal{syscall.SIGQUIT}
