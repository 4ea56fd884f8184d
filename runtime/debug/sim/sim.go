// Package sim runs a program in a simulation, for `asyncc test`, `--seed` and `--explore`. Only those builds link it.
// docs/simulation.md gives the whole picture.
//
// The program runs on the ordinary executor, which asks an [rt.Simulator] wherever it would depend on the system. Threads
// are coroutines, of which one runs at a time, and the clock is a number that moves when none can run. That leaves a run
// with no input but its seed. A [world] holds one run, and makes every choice in it from one generator; without a seed
// it makes none, and tasks go in Tokio's order.
//
// A process either shows one run, or searches through many seeds for one that fails.
package sim

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/debug/dump"
	"github.com/asyncc/asyncc/runtime/internal/park"
)

// RequestVariable names the environment variable in which a simulated program finds its Request, as JSON.
const RequestVariable = "ASYNCC_SIMULATION"

// ExitEndless is the exit status of a program that has reached the limit on steps.
const ExitEndless = 103

// maxAbandoned is how many threads a search may leave behind before it hands over to a new process. Go cannot free a
// goroutine without running what it has deferred, which here is the program's destructors.
const maxAbandoned = 2000

// A Request says what to simulate. It is written by the asyncc that built the program.
type Request struct {
	Test *Test // nil for main

	Seeded    bool
	Seed      uint64
	StepLimit uint64
	MaxDelay  time.Duration // in all, in one run
	Epilogue  string        // is printed last if the run fails

	// Seeds makes this a search, through at most that many from Seed on. The file Progress always has the one being tried.
	Seeds    uint64
	Progress string
}

// Name returns that of the test, or "main".
func (r Request) Name() string {
	if r.Test == nil {
		return "main"
	}
	return r.Test.Name
}

// A Test is one of the program's, and what is expected of it.
type Test struct {
	Index       int
	Name        string
	Ignored     bool
	ShouldPanic bool
	Expected    string
}

var (
	request Request
	resets  []func()
	current *world
)

// AtStart has a function called before each run, to forget the last.
func AtStart(reset func()) { resets = append(resets, reset) }

// Selected reports whether a test is the one to run.
func Selected(test uint) bool { return request.Test.Index == int(test) }

// Main does what was requested with the program, and ends the process.
func Main(program func()) {
	must(json.Unmarshal([]byte(os.Getenv(RequestVariable)), &request))
	must(os.Unsetenv(RequestVariable))
	if request.Seeds > 0 {
		rt.Exit(search(program))
	}
	rt.Exit(show(program))
}

// search returns the status of the first run that fails, or 0.
func search(program func()) int32 {
	progress, err := os.OpenFile(request.Progress, os.O_WRONLY, 0)
	must(err)
	var record [8]byte
	for i, abandoned := uint64(0), 0; i < request.Seeds && abandoned < maxAbandoned; i++ {
		binary.LittleEndian.PutUint64(record[:], request.Seed+i)
		_, err := progress.WriteAt(record[:], 0)
		must(err)
		w := newWorld(request.Seed + i)
		if status, _ := w.run(program).verdict(); status != 0 {
			return status
		}
		abandoned += len(w.fibers)
	}
	return 0
}

// show makes one run, explains a failure, and returns the exit status.
func show(program func()) int32 {
	w := newWorld(request.Seed)
	if request.Seeded {
		w.history = new(history)
	}
	status, note := w.run(program).verdict()
	report := w.explainEnding() + note
	if status != 0 && request.Seeded {
		report += w.history.String() + w.explainStalls() + request.Epilogue
	}
	if report != "" {
		rt.WriteStderr(report)
	}
	return status
}

// A cause is why a run has ended.
type cause uint8

const (
	unfinished cause = iota
	returned
	exited
	deadlocked
	outOfSteps
	outOfTime
)

// An ending is how a run has ended.
type ending struct {
	cause    cause
	status   int32
	panicked *rt.Panicked
	loop     string // in which the steps ran out, if they did so in one
}

// verdict returns the exit status, which for a test is 0 if it has passed, and why it has not if nothing else says so.
func (e ending) verdict() (status int32, note string) {
	switch test := request.Test; {
	case test == nil:
	case e.cause == exited:
		return rt.ExitPanic, fmt.Sprintf("note: test called `process::exit(%d)`\n", e.status)
	case !test.ShouldPanic || e.cause != returned:
	case e.panicked == nil:
		return rt.ExitPanic, "note: test did not panic as expected\n"
	case !strings.Contains(e.panicked.Message, test.Expected):
		const mismatch = "note: panic did not contain expected string\n      panic message: %q\n expected substring: %q\n"
		return rt.ExitPanic, fmt.Sprintf(mismatch, e.panicked.Message, test.Expected)
	default:
		return 0, ""
	}
	return e.status, ""
}

// explainEnding reports a run that the simulator has ended.
func (w *world) explainEnding() string {
	switch w.ending.cause {
	case deadlocked:
		park.Active.Store(0) // That is how the tracer recognises a deadlock.
		return dump.DeadlockHeading + rt.DumpTasks(true)
	case outOfTime:
		return "error: never ends: still running after 100 years of virtual time\n" + rt.DumpTasks(false)
	case outOfSteps:
		where := ""
		if w.ending.loop != "" {
			where = ", in the loop at " + w.ending.loop
		}
		const endless = "error: never ends: still running after %d steps and %v of virtual time%s\nnote: --step-limit allows more\n%s"
		return fmt.Sprintf(endless, request.StepLimit, time.Duration(w.now), where, rt.DumpTasks(false))
	default:
		return ""
	}
}

func (w *world) explainStalls() string {
	if w.stalled == 0 {
		return ""
	}
	const stalls = "note: this seed stalls the program for %v in all, as a busy machine could; --max-delay sets the most\n"
	return fmt.Sprintf(stalls, time.Duration(w.stalled))
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
