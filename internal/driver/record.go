package driver

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/asyncc/asyncc/codegen"
	"github.com/asyncc/asyncc/internal/observe/trace"
)

// The limits of a recording, at which its program is stopped.
const (
	recordedSteps = 50_000
	recordedTime  = 10 * time.Second
)

// InstrumentedModule is Module for a program that reports on its own run.
func (p *Program) InstrumentedModule(request trace.Request) (m Module, err error) {
	if request.Timeline != "" && p.checkOutput(request.Timeline) != nil {
		return nil, fmt.Errorf("cannot write the trace to %s, which is a folder or has the name of a source file", request.Timeline)
	}
	defer recoverBug(&err)
	return p.moduleOf(codegen.Instrument(p.machines, request), true), nil
}

// Record builds and runs a program whose stages have found no error, and returns what it did. Its output goes only into
// the recording. The name is its first argument, and stdin may be nil. If ctx ends during the run, the program is interrupted.
// The entries of env are added to its environment.
func (p *Program) Record(ctx context.Context, name string, args []string, stdin io.Reader, env ...string) (*trace.Recording, error) {
	return p.record(ctx, trace.Request{StepLimit: recordedSteps, TimeLimit: recordedTime}, append([]string{name}, args...), stdin, env...)
}

func (p *Program) record(ctx context.Context, limits trace.Request, args []string, stdin io.Reader, env ...string) (*trace.Recording, error) {
	if p.machines.Main == nil {
		return nil, errors.New("the program has no `main` function to run")
	}
	dir, err := os.MkdirTemp("", "asyncc-")
	if err != nil {
		return nil, fileError("create a folder in", os.TempDir(), err)
	}
	defer os.RemoveAll(dir)
	limits.Recording = filepath.Join(dir, "recording.json")
	executable := filepath.Join(dir, "program.exe")
	if err := p.buildInstrumented(ctx, limits, executable); err != nil {
		return nil, err
	}

	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, executable)
	cmd.Args, cmd.Env, cmd.Stdin, cmd.Stderr = args, append(cmd.Environ(), env...), stdin, &complaints
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, recordedTime
	ended := cmd.Run()
	encoded, err := os.ReadFile(limits.Recording)
	switch {
	case ctx.Err() != nil && err != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, fmt.Errorf("%s left no recording: %w\n%.1000s", args[0], ended, &complaints)
	}
	recording := new(trace.Recording)
	return recording, json.Unmarshal(encoded, recording)
}

func (p *Program) buildInstrumented(ctx context.Context, request trace.Request, path string) error {
	module, err := p.InstrumentedModule(request)
	if err != nil {
		return err
	}
	toolchain, err := FindToolchain(ctx, true)
	if err != nil {
		return err
	}
	executable, err := toolchain.Link(ctx, module)
	if err != nil {
		return err
	}
	return os.WriteFile(path, executable, 0o700)
}
