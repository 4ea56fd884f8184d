package main

import (
	"cmp"
	"path/filepath"

	"github.com/asyncc/asyncc/internal/driver"
)

type genCommand struct {
	Program string `arg:"" name:"LIB.aw" help:"The program, whose pub async functions Go will call."`
	Output  string `short:"o" placeholder:"DIR" help:"The package's folder, in a Go module (default: that of LIB.aw)."`
	lintFlags
}

func (*genCommand) Help() string {
	return `Writes LIB_aw*.go, which join the Go files that are in the folder, and a private copy of the runtime in internal/LIBrt.
It never overwrites a file that it did not generate.

Examples:

  //go:generate asyncc gen agents.aw
  asyncc gen scripts/agents.aw -o agents`
}

func (c *genCommand) Run() error {
	program, err := advance(c.Program, func(p *driver.Program) error {
		p.Goal, p.Target, p.PackageDir = driver.Package, driver.BuildTarget(), cmp.Or(c.Output, filepath.Dir(c.Program))
		return c.compile(p)
	}, printText)
	if err != nil {
		return err
	}
	return program.Generate()
}
