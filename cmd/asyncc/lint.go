package main

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/lint"
)

// lintFlags are those of the commands that print warnings.
type lintFlags struct {
	Allow []lint.Name `placeholder:"LINT" predictor:"lint" help:"Silence a lint, or all with 'warnings'."`
	Warn  []lint.Name `placeholder:"LINT" predictor:"lint" help:"Turn on a lint that is off by default."`
	Deny  []lint.Name `placeholder:"LINT" predictor:"lint" help:"Make a lint an error, or all with 'warnings'."`
}

func (f lintFlags) compile(program *driver.Program) error {
	if err := program.Compile(); err != nil || program.Diags.HasErrors() {
		return err
	}
	levels := lint.Levels{}
	for level, names := range [...][]lint.Name{lint.Allow: f.Allow, lint.Warn: f.Warn, lint.Deny: f.Deny} {
		for _, name := range names {
			levels[name] = lint.Level(level)
		}
	}
	return program.Lint(levels)
}

type explainCommand struct {
	Lint lint.Name `arg:"" name:"LINT" predictor:"lint" optional:"" help:"The lint. Without one, all are listed."`
}

func (*explainCommand) Help() string {
	return `Examples:

  asyncc explain
  asyncc explain cancel-unsafe`
}

func (c *explainCommand) Run() error {
	_, err := fmt.Print(lint.Explain(c.Lint))
	return err
}
