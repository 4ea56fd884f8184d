// Package harness runs a simulated program: its tests, or a search for a seed that fails.
//
// Each test gets a process, so that one which crashes or has to be stopped costs no other its result. A search tries
// its seeds in one process, with the output thrown away, and a seed that fails is then replayed in a fresh one. So what
// is shown of a failure is exactly what `--seed` shows.
package harness

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/debug/sim"
)

// watchInterval is how often a search's progress is read.
const watchInterval = 100 * time.Millisecond

// Settings are what the command line says about a simulation.
type Settings struct {
	Seed      *uint64 // nil for a plain run, or for a search from 1
	Seeds     uint64  // how many to search through; 0 for one run
	StepLimit uint64
	MaxDelay  time.Duration
	TimeLimit time.Duration // real, for one run

	// Replay returns the command that repeats a run. The test is nil for main.
	Replay func(test *sim.Test, seed uint64) string
}

// Request returns the value of [sim.RequestVariable] that has a simulated executable make one run without a Harness.
func (s Settings) Request(test *sim.Test) string {
	request := s.request(test, s.Seed)
	request.Epilogue = s.replayNote(request)
	return encode(request)
}

// replayNote returns the last lines of the report on a run that fails.
func (s Settings) replayNote(request sim.Request) string {
	if !request.Seeded {
		return ""
	}
	return fmt.Sprintf("failed with seed %d; to replay it:\n    %s\n", request.Seed, s.Replay(request.Test, request.Seed))
}

func (s Settings) request(test *sim.Test, seed *uint64) sim.Request {
	request := sim.Request{Test: test, StepLimit: s.StepLimit, MaxDelay: s.MaxDelay}
	if seed != nil {
		request.Seeded, request.Seed = true, *seed
	}
	return request
}

func encode(request sim.Request) string {
	encoded, err := json.Marshal(request)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

// A Harness runs one simulated executable.
type Harness struct {
	Settings
	Args     []string  // with the program's name first
	Input    []byte    // every run's standard input
	Terminal io.Writer // shows the progress of a search; may be nil

	dir string
}

// Open puts the executable in a temporary folder, which Close removes.
func (h *Harness) Open(executable []byte) (err error) {
	if h.dir, err = os.MkdirTemp("", "asyncc-"); err != nil {
		return err
	}
	if err = errors.Join(os.WriteFile(h.executable(), executable, 0o700), os.WriteFile(h.path("input"), h.Input, 0o600)); err != nil {
		h.Close()
	}
	return err
}

// Close undoes Open.
func (h *Harness) Close() { _ = os.RemoveAll(h.dir) }

func (h *Harness) path(name string) string { return filepath.Join(h.dir, name) }

func (h *Harness) executable() string { return h.path("program.exe") }

// Run runs a test, or main for nil, and returns its exit status. A search shows only a run that fails.
func (h *Harness) Run(ctx context.Context, test *sim.Test, stdout, stderr io.Writer) (status int, err error) {
	if h.Seeds == 0 {
		return h.show(ctx, h.request(test, h.Seed), stdout, stderr)
	}
	seed, found, err := h.search(ctx, test)
	if err != nil || found.status == 0 {
		return 0, err
	}
	request := h.request(test, &seed)
	if found.tooSlow { // A replay would only take as long again.
		h.explainFailure(stderr, request, found)
		return found.status, nil
	}
	if status, err = h.show(ctx, request, stdout, stderr); err != nil || status != 0 {
		return status, err
	}
	fmt.Fprintf(stderr, "error: seed %d failed, but passed when replayed\n"+
		"note: the run depends on something that no seed decides, such as a file or Go code\n", seed)
	return found.status, nil
}

func (h *Harness) show(ctx context.Context, request sim.Request, stdout, stderr io.Writer) (status int, err error) {
	end, err := h.execute(ctx, request, stdout, stderr, func() uint64 { return 0 })
	if err == nil && end.status != 0 {
		h.explainFailure(stderr, request, end)
	}
	return end.status, err
}

// explainFailure ends the report on a run, which may have had no chance to write any itself.
func (h *Harness) explainFailure(stderr io.Writer, request sim.Request, end ending) {
	switch {
	case end.tooSlow:
		fmt.Fprintf(stderr, "error: never ends: still running after %v of real time\nnote: --time-limit allows more\n", h.TimeLimit)
	case end.killed != "":
		fmt.Fprintf(stderr, "error: the process ended by %s\n", end.killed)
	}
	fmt.Fprint(stderr, h.replayNote(request))
}

// search returns the first seed that fails, and how. If none does, the status is 0.
func (h *Harness) search(ctx context.Context, test *sim.Test) (seed uint64, end ending, err error) {
	first := uint64(1)
	if h.Seed != nil {
		first = *h.Seed
	}
	progress, err := os.Create(h.path("progress"))
	if err != nil {
		return 0, end, err
	}
	defer progress.Close()
	defer h.showProgress("")
	reached := func() uint64 {
		var record [8]byte
		if _, err := progress.ReadAt(record[:], 0); err == nil {
			seed = binary.LittleEndian.Uint64(record[:])
		}
		return seed
	}
	// A process may stop short of the last seed, for another to go on.
	for tried := uint64(0); tried < h.Seeds && end.status == 0 && err == nil; tried = reached() - first + 1 {
		seed = first + tried
		request := h.request(test, &seed)
		request.Seeds, request.Progress = h.Seeds-tried, progress.Name()
		end, err = h.execute(ctx, request, nil, nil, func() uint64 {
			h.showProgress(fmt.Sprintf("%s: %d of %d seeds", request.Name(), reached()-first, h.Seeds))
			return seed
		})
	}
	return seed, end, err
}

func (h *Harness) showProgress(text string) {
	if h.Terminal != nil {
		fmt.Fprint(h.Terminal, "\r\x1b[K", text)
	}
}

// An ending is how a process has ended.
type ending struct {
	status  int
	tooSlow bool
	killed  string // names the signal
}

// execute runs the program, and stops it if currentRun gives the same answer for the time limit.
func (h *Harness) execute(ctx context.Context, request sim.Request, stdout, stderr io.Writer, currentRun func() uint64) (end ending, err error) {
	input, err := os.Open(h.path("input"))
	if err != nil {
		return end, err
	}
	defer input.Close()
	cmd := exec.CommandContext(ctx, h.executable())
	cmd.Args, cmd.Stdin, cmd.Stdout, cmd.Stderr = h.Args, input, stdout, stderr
	cmd.Env = append(cmd.Environ(), sim.RequestVariable+"="+encode(request))
	if err := cmd.Start(); err != nil {
		return end, err
	}
	ended, watch := make(chan error), time.NewTicker(watchInterval)
	defer watch.Stop()
	go func() { ended <- cmd.Wait() }()
	for run, since := uint64(0), time.Now(); ; {
		select {
		case now := <-watch.C:
			if latest := currentRun(); latest != run {
				run, since = latest, now
			} else if now.Sub(since) > h.TimeLimit && cmd.Process.Kill() == nil {
				end.tooSlow = true
			}
		case err := <-ended:
			if cmd.ProcessState == nil {
				return end, err
			}
			if end.status = cmd.ProcessState.ExitCode(); end.tooSlow {
				end.status = sim.ExitEndless
			} else if end.status < 0 {
				end.status, end.killed = rt.ExitPanic, cmd.ProcessState.String()
			}
			return end, ctx.Err()
		}
	}
}
