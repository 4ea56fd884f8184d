package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/asyncc/asyncc/internal/testing/cargo"
)

const module = "github.com/asyncc/asyncc"

// A contestant is one build of the workloads.
type contestant struct {
	name    string
	command func(workload string) []string
}

// buildAll builds the workloads in dir. The first contestant is asyncc.
func buildAll(ctx context.Context, dir string, workloads []workload) ([]contestant, error) {
	// The compiler is a process of its own, since a child's peak memory is never less than its parent's.
	if _, err := execute(ctx, "go", "build", "-o", dir, module+"/cmd/asyncc", module+"/internal/testing/benchmarks/twins"); err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for _, w := range workloads {
		paths[w.name] = w.path
		if _, err := execute(ctx, filepath.Join(dir, "asyncc"), "build", w.path, "-o", filepath.Join(dir, w.name)); err != nil {
			return nil, err
		}
	}
	asyncc := contestant{"asyncc", executablesIn(dir)}
	twins := contestant{"Go", func(workload string) []string { return []string{filepath.Join(dir, "twins"), workload} }}

	version, err := cargo.Find()
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmarks: leaving out Tokio, which", err)
		return []contestant{asyncc, twins}, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	folder, err := cargo.Build(ctx, filepath.Join(cache, "asyncc-benchmarks", version), cargo.Fast, paths)
	return []contestant{asyncc, {"Tokio " + version, executablesIn(folder)}, twins}, err
}

func executablesIn(folder string) func(workload string) []string {
	return func(workload string) []string { return []string{filepath.Join(folder, workload)} }
}

// execute runs a tool and returns its output. Its complaints are shown as they come.
func execute(ctx context.Context, tool string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", cmd, err)
	}
	return string(output), nil
}
