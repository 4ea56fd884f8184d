// Asyncc compiles .aw, a garbage-collected subset of async Rust, into Go state machines.
//
// This package reads the command line, prints, and chooses the exit status. The work is done in internal/driver.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/asyncc/asyncc/internal/driver"
)

const (
	exitFaultyProgram = 1
	exitUsage         = 2
	exitBug           = 70
	exitInterrupted   = 130
)

// gcPercent is the compiler's GOGC. Most of what it allocates stays live until it exits, so Go's default of 100 collects too often.
const gcPercent = 400

const description = `Compile .aw, a garbage-collected subset of async Rust, into Go state machines.

Examples:

  asyncc run hello.aw
  asyncc test bank.aw --explore 1000
  asyncc build server.aw -o server
  asyncc inspect hello.aw main`

type commandLine struct {
	Build      buildCommand      `cmd:"" help:"Compile a program into an executable."`
	Run        runCommand        `cmd:"" help:"Compile a program and run it."`
	Test       testCommand       `cmd:"" help:"Run a program's tests, and search for seeds that fail them."`
	Check      checkCommand      `cmd:"" help:"Report errors and warnings without building."`
	Inspect    inspectCommand    `cmd:"" help:"Show the state machines of a program."`
	Gen        genCommand        `cmd:"" help:"Write a Go package through which Go calls a program."`
	Explain    explainCommand    `cmd:"" help:"Say why a lint warns, with a bad and a good program."`
	Completion completionCommand `cmd:"" help:"Print a script that completes commands and flags in a shell."`
	Version    kong.VersionFlag  `help:"Print the version."`
}

// An exit is an error that has already been explained, and only sets the status.
type exit int

func (e exit) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

func main() {
	debug.SetGCPercent(gcPercent)
	os.Exit(run(os.Args[1:]))
}

func newParser() *kong.Kong {
	return kong.Must(&commandLine{}, kong.Name("asyncc"), kong.Description(description),
		kong.Vars{"version": "asyncc " + version(), "stepLimit": fmt.Sprint(defaultStepLimit), "maxDelay": defaultMaxDelay.String()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
}

func run(args []string) int {
	parser := newParser()
	answerCompletion(parser)
	if len(args) == 0 || args[0] == "help" {
		args = append(args[min(len(args), 1):], "--help")
	}
	if args[0] == "test" { // With cargo, the flags for tests follow a `--`.
		args = slices.DeleteFunc(args, func(arg string) bool { return arg == "--" })
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "asyncc: %v\nRun `asyncc --help` for usage.\n", err)
		return exitUsage
	}
	return explain(command.Run())
}

// explain prints an error, and returns the exit status for it.
func explain(err error) int {
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exit](err); ok {
		return int(status)
	}
	bug, ok := errors.AsType[*driver.Bug](err)
	if !ok {
		fmt.Fprintf(os.Stderr, "asyncc: %v\n", err)
		return exitUsage
	}
	fmt.Fprintf(os.Stderr, "asyncc: internal error: %s\nThis is a bug in asyncc %s, not in your program.\n", bug.Summary, version())
	if os.Getenv("ASYNCC_DEBUG") == "" {
		fmt.Fprintln(os.Stderr, "Please report it with the program. ASYNCC_DEBUG=1 prints the details.")
	} else {
		fmt.Fprintln(os.Stderr, bug.Detail)
	}
	return exitBug
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
