package rt

import (
	"os"

	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
)

// ExitPanic is the exit status of a program whose main function panics.
const ExitPanic = 101

// ExitDeadlock is the exit status of a program in which nothing can ever run again.
const ExitDeadlock = 102

// ExitAbort is the status that a shell reports for a Rust program that aborts.
const ExitAbort = 134

var exitHooks []func()

// AtExit has hook run when the process exits, after the hooks that were added before it. It must precede the program's main.
func AtExit(hook func()) { exitHooks = append(exitHooks, hook) }

// Exit ends the process without running destructors.
func Exit(status int32) {
	if config.Simulated && Sim.Running() {
		Sim.Exit(status)
	}
	for _, hook := range exitHooks {
		hook()
	}
	if config.Traced {
		Tracer.Exiting(status, park.Active.Load() == 0)
	}
	os.Exit(int(status))
}

// Abort prints a line and ends the program without running destructors.
func Abort(message string) {
	WriteStderr(message + "\n")
	Exit(ExitAbort)
}

// WriteStderr writes one of the runtime's own reports. Like Rust's report of a panic, it does not wait for the lock.
func WriteStderr(text string) {
	if config.Traced {
		Tracer.Wrote(text, true)
	}
	_, _ = os.Stderr.WriteString(text) // There is nowhere to report this failure.
}
