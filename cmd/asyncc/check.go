package main

import (
	"cmp"
	"os"

	"github.com/mattn/go-isatty"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/driver"
)

type checkCommand struct {
	Programs []string `arg:"" name:"PROG.aw" help:"The programs, each checked by itself."`
	JSON     bool     `help:"Print one JSON object for each diagnostic, on stdout."`
	lintFlags
}

func (*checkCommand) Help() string {
	return `Examples:

  asyncc check server.aw
  asyncc check server.aw --deny warnings --warn not-rust
  asyncc check --json examples/*.aw`
}

// Run checks every program, and exits with the most severe status.
func (c *checkCommand) Run() error {
	report := printText
	if c.JSON {
		report = func(diagnostics []*diag.Diagnostic) error { return diag.WriteJSON(os.Stdout, diagnostics) }
	}
	status := 0
	for _, path := range c.Programs {
		_, err := advance(path, func(p *driver.Program) error {
			p.Goal, p.Target = driver.Either, driver.BuildTarget()
			return c.compile(p)
		}, report)
		status = max(status, explain(err))
	}
	return exit(status)
}

// advance loads a program, runs some stages on it and prints their diagnostics. It fails if there is an error among them.
func advance(path string, stages func(*driver.Program) error, report func([]*diag.Diagnostic) error) (*driver.Program, error) {
	program, err := driver.Load(path)
	if err != nil {
		return nil, err
	}
	bug := stages(program)
	if err := cmp.Or(bug, report(program.Diags.Sorted())); err != nil {
		return nil, err
	}
	if program.Diags.HasErrors() {
		return nil, exit(exitFaultyProgram)
	}
	return program, nil
}

func printText(diagnostics []*diag.Diagnostic) error {
	return diag.WriteText(os.Stderr, diagnostics, wantsColour(os.Stderr))
}

func isTerminal(file *os.File) bool {
	return isatty.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"
}

func wantsColour(file *os.File) bool { return isTerminal(file) && os.Getenv("NO_COLOR") == "" }
