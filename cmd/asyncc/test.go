package main

import (
	"context"
	"fmt"
	"os"

	"github.com/asyncc/asyncc/internal/observe/harness"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// exitFailedTests is the exit status of `cargo test` when a test fails.
const exitFailedTests = 101

type testCommand struct {
	Program string   `arg:"" name:"PROG.aw" help:"The program."`
	Filters []string `arg:"" name:"FILTER" optional:"" help:"Run only the tests whose names contain one of these."`

	Exact          bool     `help:"Match whole names."`
	Skip           []string `sep:"none" placeholder:"FILTER" help:"Leave out the tests whose names contain this."`
	Ignored        bool     `xor:"ignored" help:"Run only the tests marked #[ignore]."`
	IncludeIgnored bool     `xor:"ignored" help:"Run those as well."`
	List           bool     `help:"List the tests instead of running them."`
	NoCapture      bool     `name:"nocapture" aliases:"no-capture" help:"Show what tests print as they run."`
	searchFlags
	traceFlags
	lintFlags
}

func (*testCommand) Help() string {
	return `Runs the functions marked #[test] or #[tokio::test], each by itself, in virtual time and with a network in memory.

Examples:

  asyncc test bank.aw
  asyncc test bank.aw --explore 10000
  asyncc test bank.aw transfer --seed 17 --trace trace.json`
}

// Validate is called by kong.
func (c *testCommand) Validate() error { return c.validate(c.traces()) }

func (c *testCommand) Run() error {
	findGo := lookForGo(true)
	program, err := advance(c.Program, inMode(typed.Tested, c.compile), printText)
	if err != nil {
		return err
	}
	selection := harness.Selection{Filters: c.Filters, Skip: c.Skip, Exact: c.Exact, OnlyIgnored: c.Ignored, IncludeIgnored: c.IncludeIgnored}
	suite := selection.Suite(program.Tests())
	switch {
	case c.List:
		suite.List(os.Stdout)
		return nil
	case c.traces() && suite.Runs() != 1:
		return fmt.Errorf("only one test can be traced, and %d would run; name it, with --exact if need be", suite.Runs())
	}
	module, err := c.module(program)
	if err != nil {
		return err
	}
	h := &harness.Harness{Settings: c.settings(c.Program, nil), Args: []string{programName(c.Program)}}
	report := harness.Report{Stdout: os.Stdout, Stderr: os.Stderr, NoCapture: c.NoCapture || c.Stats, Colour: wantsColour(os.Stdout)}
	return supervise(module, findGo, h, func(ctx context.Context) error {
		passed, err := h.RunSuite(ctx, suite, report)
		if err == nil && !passed {
			return exit(exitFailedTests)
		}
		return err
	})
}
