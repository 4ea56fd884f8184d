package main

import (
	"errors"
	"os"

	"github.com/asyncc/asyncc/internal/driver"
)

type inspectCommand struct {
	Program  string        `arg:"" name:"PROG.aw" help:"The program."`
	Function string        `arg:"" name:"FN" optional:"" help:"Show only this function."`
	Format   driver.Format `short:"f" enum:"text,json,go,rust,dot,mermaid,syntax,typed,ir" default:"text" help:"What to show; see above."`
	Sizes    bool          `help:"List the machines by size, with what sets each."`
	Output   string        `short:"o" placeholder:"OUT" help:"Write to a file instead of stdout."`
}

func (*inspectCommand) Help() string {
	return `The formats are text, json, go (the emitted code), rust (as one would write it by hand), and dot and mermaid (diagrams).
For work on the compiler, the formats syntax, typed and ir print the whole program after one stage.

Examples:

  asyncc inspect server.aw
  asyncc inspect server.aw handle --format go
  asyncc inspect server.aw --format json -o machines.json`
}

func (c *inspectCommand) Run() error {
	if c.Sizes {
		if c.Format != driver.Text {
			return errors.New("--sizes is a format of its own; leave out --format")
		}
		c.Format = driver.Sizes
	}
	var report []byte
	program, err := advance(c.Program, func(p *driver.Program) (err error) {
		report, err = p.Inspect(c.Format, c.Function)
		return err
	}, printText)
	if err != nil {
		return err
	}
	if c.Output != "" {
		return program.Write(c.Output, report, 0o666)
	}
	_, err = os.Stdout.Write(report)
	return err
}
