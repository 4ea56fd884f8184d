package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"

	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/runtime/debug/sim"
)

type buildCommand struct {
	Program string `arg:"" name:"PROG.aw" help:"The program."`
	Output  string `short:"o" placeholder:"OUT" help:"Where to put the executable (default: ./PROG)."`
	EmitGo  string `placeholder:"DIR" help:"Also write the program as a Go module that builds by itself."`
	lintFlags
}

func (*buildCommand) Help() string {
	return `Building needs Go on PATH. GOOS and GOARCH choose another platform.

Examples:

  asyncc build server.aw
  asyncc build server.aw -o bin/server --emit-go generated
  GOOS=darwin GOARCH=arm64 asyncc build server.aw`
}

func (c *buildCommand) Run() error {
	findGo := lookForGo(false)
	program, module, err := generate(c.Program, c.lintFlags)
	if err != nil {
		return err
	}
	if c.EmitGo != "" {
		if err := module.Emit(c.EmitGo); err != nil {
			return err
		}
	}
	toolchain, err := findGo()
	if err != nil {
		return err
	}
	output := cmp.Or(c.Output, programName(c.Program)+toolchain.Suffix)
	toolchain.Earlier = output
	executable, err := link(module, findGo)
	if err != nil {
		return err
	}
	return program.Write(output, executable, 0o777)
}

type runCommand struct {
	Program string   `arg:"" name:"PROG.aw" help:"The program."`
	Args    []string `arg:"" name:"ARG" optional:"" help:"The program's arguments. Put -- before any that start with a dash."`

	traceFlags
	profileFlags
	searchFlags
	lintFlags
}

func (*runCommand) Help() string {
	return `The program gets this command's input and signals, and its exit status is passed on.

Examples:

  asyncc run hello.aw
  asyncc run server.aw -- --port 8080
  asyncc run server.aw --trace trace.json --stats
  asyncc run server.aw --cpuprofile cpu.pprof
  asyncc run pipeline.aw --explore 1000`
}

// Validate is called by kong.
func (c *runCommand) Validate() error {
	if c.profiles() && (c.traces() || c.Seed != nil || c.Explore != nil) {
		return errors.New("a profile would measure the tracer or the simulator; leave out --trace, --stats, --seed and --explore")
	}
	return c.validate(c.traces())
}

func (c *runCommand) Run() error {
	mode, findGo := typed.Ordinary, lookForGo(true)
	if c.Seed != nil || c.Explore != nil {
		mode = typed.Simulated
	}
	program, err := advance(c.Program, inMode(mode, c.compile), printText)
	if err != nil {
		return err
	}
	module, err := c.module(program)
	if err != nil {
		return err
	}
	if c.Explore != nil {
		return c.explore(program, module, findGo)
	}
	executable, err := link(module, findGo)
	if err == nil && c.Seed != nil {
		err = os.Setenv(sim.RequestVariable, c.settings(c.Program, c.Args).Request(nil))
	}
	if err != nil {
		return err
	}
	status, err := driver.Exec(executable, programName(c.Program), c.Args)
	if err != nil {
		return err
	}
	return exit(status)
}

func (c *runCommand) module(program *driver.Program) (driver.Module, error) {
	if c.profiles() {
		return program.ProfiledModule(c.CPUProfile, c.MemProfile)
	}
	return c.traceFlags.module(program)
}

type profileFlags struct {
	CPUProfile string `name:"cpuprofile" placeholder:"FILE" help:"Write where the time goes to FILE, for 'go tool pprof'."`
	MemProfile string `name:"memprofile" placeholder:"FILE" help:"Write where memory is allocated to FILE, for 'go tool pprof'."`
}

func (f profileFlags) profiles() bool { return f != profileFlags{} }

// traceFlags are those of the commands that can watch a run.
type traceFlags struct {
	Trace      string `placeholder:"FILE" help:"Write what the tasks do to FILE, for ui.perfetto.dev."`
	TraceLimit uint32 `default:"1000000" placeholder:"N" help:"Cut the trace short at N events (default: ${default})."`
	Stats      bool   `help:"End with a table of the tasks, and the lines that blocked a worker."`
}

func (f traceFlags) traces() bool { return f.Trace != "" || f.Stats }

func (f traceFlags) module(program *driver.Program) (driver.Module, error) {
	if !f.traces() {
		return program.Module()
	}
	return program.InstrumentedModule(trace.Request{Timeline: f.Trace, EventLimit: int(f.TraceLimit), Stats: f.Stats})
}

func programName(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

func generate(path string, lints lintFlags) (*driver.Program, driver.Module, error) {
	program, err := advance(path, func(p *driver.Program) error {
		p.Target = driver.BuildTarget()
		return lints.compile(p)
	}, printText)
	if err != nil {
		return nil, nil, err
	}
	module, err := program.Module()
	return program, module, err
}

// A goSearch waits for the search for the Go toolchain, and returns its result.
type goSearch func() (*driver.Toolchain, error)

// lookForGo starts to search for the Go toolchain in the background, while the program is compiled.
func lookForGo(native bool) goSearch {
	search := sync.OnceValues(func() (*driver.Toolchain, error) { return driver.FindToolchain(context.Background(), native) })
	go func() { _, _ = search() }()
	return search
}

// link builds a module. It catches interrupts meanwhile, so that the temporary folder is removed.
func link(module driver.Module, findGo goSearch) ([]byte, error) {
	toolchain, err := findGo()
	if err != nil {
		return nil, err
	}
	ctx, stop := signal.NotifyContext(context.Background(), driver.Interrupts...)
	defer stop()
	executable, err := toolchain.Link(ctx, module)
	if ctx.Err() != nil {
		return nil, exit(exitInterrupted)
	}
	return executable, err
}
