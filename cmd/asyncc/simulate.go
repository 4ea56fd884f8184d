package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/observe/harness"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/runtime/debug/sim"
)

// The defaults of seedFlags. A printed replay command omits a flag that has its default.
const (
	defaultStepLimit = 10_000_000
	defaultMaxDelay  = 2 * time.Minute
)

// seedFlags are those of the commands that can make one simulated run.
type seedFlags struct {
	Seed      *uint64       `placeholder:"S" help:"Simulate the run that this seed decides."`
	StepLimit uint64        `default:"${stepLimit}" placeholder:"N" help:"Fail a simulated run after N steps (default: ${default})."`
	MaxDelay  time.Duration `default:"${maxDelay}" placeholder:"TIME" help:"Let a seed stall a run for this long in all (default: ${default})."`
}

// searchFlags are those of the commands that can make many.
type searchFlags struct {
	Explore *uint64 `placeholder:"N" help:"Try N seeds, from 1 or from --seed, and show the first that fails."`
	seedFlags
	TimeLimit time.Duration `default:"1m" placeholder:"TIME" help:"Fail a test or an explored run after this much real time (default: ${default})."`
}

func (f searchFlags) validate(traces bool) error {
	switch {
	case f.Explore != nil && *f.Explore == 0:
		return errors.New("--explore needs at least one seed")
	case f.Explore != nil && traces:
		return errors.New("only one run can be traced; find a seed with --explore, and then trace it with --seed")
	case f.TimeLimit <= 0 || f.StepLimit == 0 || f.MaxDelay < 0:
		return errors.New("--time-limit and --step-limit must be above zero, and --max-delay cannot be below")
	}
	return nil
}

func (f searchFlags) settings(program string, args []string) harness.Settings {
	settings := f.seedFlags.settings(program, args)
	if settings.TimeLimit = f.TimeLimit; f.Explore != nil {
		settings.Seeds = *f.Explore
	}
	return settings
}

func (f seedFlags) settings(program string, args []string) harness.Settings {
	replay := func(test *sim.Test, seed uint64) string { return f.replay(program, args, test, seed) }
	return harness.Settings{Seed: f.Seed, StepLimit: f.StepLimit, MaxDelay: f.MaxDelay, Replay: replay}
}

// replay returns the command line that repeats one run of a test, or of main if the test is nil.
func (f seedFlags) replay(program string, args []string, test *sim.Test, seed uint64) string {
	words := []string{"asyncc", "run", program}
	if test != nil {
		words = []string{"asyncc", "test", program, test.Name, "--exact"}
		if test.Ignored {
			words = append(words, "--ignored")
		}
	}
	words = append(words, "--seed", fmt.Sprint(seed))
	if f.StepLimit != defaultStepLimit {
		words = append(words, "--step-limit", fmt.Sprint(f.StepLimit))
	}
	if f.MaxDelay != defaultMaxDelay {
		words = append(words, "--max-delay", f.MaxDelay.String())
	}
	if len(args) > 0 {
		words = append(append(words, "--"), args...)
	}
	plain := regexp.MustCompile(`^[\pL\pN_./:+,@%-]+$`)
	for i, word := range words {
		if !plain.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// inMode returns the stages that compile a program in a mode, to pass to advance.
func inMode(mode typed.Mode, stages func(*driver.Program) error) func(*driver.Program) error {
	return func(p *driver.Program) error {
		p.Mode = mode
		return stages(p)
	}
}

// supervise links a simulated program and hands it to a harness, until that is done or interrupted.
func supervise(module driver.Module, findGo goSearch, h *harness.Harness, work func(context.Context) error) error {
	executable, err := link(module, findGo)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	if isTerminal(os.Stderr) {
		h.Terminal = os.Stderr
	}
	if err := h.Open(executable); err != nil {
		return err
	}
	defer h.Close()
	if err = work(ctx); ctx.Err() != nil {
		return exit(exitInterrupted)
	}
	return err
}

// explore is `run --explore`.
func (c *runCommand) explore(program *driver.Program, module driver.Module, findGo goSearch) (err error) {
	h := &harness.Harness{Settings: c.settings(c.Program, c.Args), Args: append([]string{programName(c.Program)}, c.Args...)}
	if program.ReadsInput() {
		if h.Input, err = io.ReadAll(os.Stdin); err != nil {
			return err
		}
	}
	return supervise(module, findGo, h, func(ctx context.Context) error {
		status, err := h.Run(ctx, nil, os.Stdout, os.Stderr)
		if err != nil {
			return err
		}
		if status == 0 {
			fmt.Fprintf(os.Stderr, "explored %d seeds: ok\n", h.Seeds)
		}
		return exit(status)
	})
}
