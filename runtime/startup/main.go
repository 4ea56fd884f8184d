package rt

import (
	"os"
	"strconv"
)

// ExitPanic is the exit status of a program whose main function panics.
const ExitPanic = 101

// Main runs the program's main function and ends the process with the status that it returns.
func Main[M any](run func(M) uint8, main M) {
	catchSignals()
	if Simulated {
		Sim.Returned(runSimulated(run, main))
		return
	}
	heapTrimmer.init()
	defer func() {
		if panicked := asPanicked(recover()); panicked != nil {
			if Catch((*Panicked).Discard, panicked) != nil {
				Exit(exitAbort)
			}
			Exit(ExitPanic)
		}
	}()
	Exit(int32(run(main)))
}

// BeforeExit lets a package of the runtime write its results.
var BeforeExit = func() {}

// ExitAt is the program's own call of Exit, which in a generated package can only panic.
func ExitAt(status int32, at Site) {
	if Hosted {
		Panic("`process::exit("+strconv.Itoa(int(status))+")` cannot end the Go program that this code is part of", at)
	}
	Exit(status)
}

// Exit ends the process without running destructors.
func Exit(status int32) {
	if Simulated && Sim.Running() {
		Sim.Exit(status)
	}
	FlushStdout()
	BeforeExit()
	if Traced {
		Tracer.Exiting(status, process.active.Load() == 0)
	}
	os.Exit(int(status))
}

// BlackBox makes the optimiser assume that a value is read and changed.
//
//go:noinline
func BlackBox[T any](*T) {}

// Arguments returns the program's name and arguments.
func Arguments() []string { return os.Args }
