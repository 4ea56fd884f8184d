// Benchmarks times the programs in the workloads folder as asyncc builds them, as rustc and Tokio do, and as written in Go, and
// prints a Markdown table. Run it from a checkout, on a quiet machine:
//
//	go run ./internal/testing/benchmarks [--rounds N] [WORKLOAD...]
//
// The contestants take turns, so that a change in the machine's load falls on all of them. Their output goes to a file,
// and must be the same. Tokio is left out where it is not installed; its build is kept in the user's cache folder.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Workloads []string `arg:"" name:"WORKLOAD" optional:"" help:"The workloads to run (default: all)."`
	Rounds    int      `default:"5" help:"How often to run each."`
}

func main() {
	var c commandLine
	parsed := kong.Parse(&c, kong.Name("benchmarks"), kong.Description("Time asyncc against rustc with Tokio, and against Go."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	parsed.FatalIfErrorf(c.run(ctx, os.Stdout))
}

func (c *commandLine) run(ctx context.Context, out io.Writer) error {
	if c.Rounds < 1 {
		return fmt.Errorf("cannot run %d rounds", c.Rounds)
	}
	workloads, err := findWorkloads(ctx, c.Workloads)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "benchmarks-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	contestants, err := buildAll(ctx, dir, workloads)
	if err != nil {
		return err
	}
	fmt.Fprint(out, heading(contestants))
	for _, w := range workloads {
		medians, err := compare(ctx, contestants, w.name, c.Rounds, filepath.Join(dir, "output"))
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
		fmt.Fprint(out, row(w.name, medians))
	}
	return nil
}

type workload struct{ name, path string }

// findWorkloads returns the named workloads, or without names all of them.
func findWorkloads(ctx context.Context, names []string) ([]workload, error) {
	home, err := execute(ctx, "go", "list", "-f", "{{.Dir}}", module+"/internal/testing/benchmarks")
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(strings.TrimSpace(home), "workloads")
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var known []string
	for _, entry := range entries {
		known = append(known, strings.TrimSuffix(entry.Name(), ".aw"))
	}
	if len(names) == 0 {
		names = known
	}
	var workloads []workload
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no workload %q; there are %s", name, strings.Join(known, ", "))
		}
		workloads = append(workloads, workload{name, filepath.Join(folder, name+".aw")})
	}
	return workloads, nil
}
