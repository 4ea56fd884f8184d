package main

import (
	"context"
	"errors"
	"os"
	"os/signal"

	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/observe/harness"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/runtime/debug/sim"
)

type inspectCommand struct {
	Program  string        `arg:"" name:"PROG.aw" help:"The program."`
	Function string        `arg:"" name:"FN" optional:"" help:"Show only this function."`
	Format   driver.Format `short:"f" enum:"text,json,go,rust,dot,mermaid,html,syntax,typed,ir" default:"text" help:"What to show; see above."`
	Sizes    bool          `help:"List the machines by size, with what sets each."`
	Record   bool          `name:"run" help:"With html, also run the program, and let the page step through its polls."`
	Args     []string      `name:"arg" sep:"none" placeholder:"ARG" help:"An argument for that run. Repeat it for more."`
	Test     string        `placeholder:"NAME" help:"Have that run be of a test, not of main."`
	Output   string        `short:"o" placeholder:"OUT" help:"Write to a file instead of stdout."`
	seedFlags
}

func (*inspectCommand) Help() string {
	return `The formats are text, json, go (the emitted code), rust (as one would write it by hand), dot and mermaid (diagrams), and html
(a page with all of these). For work on the compiler, the formats syntax, typed and ir print the whole program after one stage.

Examples:

  asyncc inspect server.aw
  asyncc inspect server.aw handle --format go
  asyncc inspect server.aw --format json -o machines.json
  asyncc inspect server.aw --format html --run -o server.html
  asyncc inspect bank.aw --format html --run --test transfer --seed 17 -o bank.html`
}

// Validate is called by kong.
func (c *inspectCommand) Validate() error {
	switch {
	case c.Sizes && c.Format != driver.Text:
		return errors.New("--sizes is a format of its own; leave out --format")
	case c.Record && c.Format != driver.HTML:
		return errors.New("--run needs --format html")
	case len(c.Args) > 0 && !c.Record:
		return errors.New("--arg needs --run")
	case (c.Seed != nil || c.Test != "") && !c.Record:
		return errors.New("--seed and --test need --run")
	}
	return nil
}

func (c *inspectCommand) Run() error {
	show := c.view
	if c.Record {
		show = c.recordedPage
	}
	program, report, err := show()
	if err != nil {
		return err
	}
	if c.Output != "" {
		return program.Write(c.Output, report, 0o666)
	}
	_, err = os.Stdout.Write(report)
	return err
}

func (c *inspectCommand) view() (program *driver.Program, report []byte, err error) {
	if c.Sizes {
		c.Format = driver.Sizes
	}
	program, err = advance(c.Program, func(p *driver.Program) (err error) {
		p.Target = driver.BuildTarget()
		report, err = p.Inspect(c.Format, c.Function)
		return err
	}, printText)
	return program, report, err
}

// recordedPage runs the program and returns the page of its trace. After an interrupt, the page shows the run so far.
func (c *inspectCommand) recordedPage() (*driver.Program, []byte, error) {
	mode := typed.Ordinary
	if c.Test != "" {
		mode = typed.Tested
	} else if c.Seed != nil {
		mode = typed.Simulated
	}
	program, err := advance(c.Program, inMode(mode, (*driver.Program).Compile), printText)
	if err != nil {
		return nil, nil, err
	}
	env, err := c.simulation(program)
	if err != nil {
		return nil, nil, err
	}
	ctx, stop := signal.NotifyContext(context.Background(), driver.Interrupts...)
	defer stop()
	recording, err := program.Record(ctx, programName(c.Program), c.Args, os.Stdin, env...)
	if errors.Is(err, context.Canceled) {
		return nil, nil, exit(exitInterrupted)
	} else if err != nil {
		return nil, nil, err
	}
	page, err := program.Page(c.Function, recording)
	return program, page, err
}

// simulation returns the environment variables for a simulated run, if the flags ask for one.
func (c *inspectCommand) simulation(program *driver.Program) (env []string, err error) {
	var test *sim.Test
	switch program.Mode {
	case typed.Ordinary:
		return nil, nil
	case typed.Tested:
		if test, err = harness.Find(program.Tests(), c.Test); err != nil {
			return nil, err
		}
	}
	return []string{sim.RequestVariable + "=" + c.settings(c.Program, c.Args).Request(test)}, nil
}
