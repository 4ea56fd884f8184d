// Package differential runs generated programs under two compilers and compares what they do. Only tests use it.
//
// A batch of programs is one compilation, with a module for each. An argument chooses the module to run, so each program
// still has its own process, output and exit status.
package differential

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/asyncc/asyncc/internal/testing/differential/generate"
)

// patience is how long a program may run. One takes milliseconds.
const patience = 30 * time.Second

// conditions make the collector run often and spoil what it frees, so that a pointer that it cannot see shows.
var conditions = []string{"GOGC=1", "GODEBUG=clobberfree=1", "GOMAXPROCS=1", "RUST_BACKTRACE=0"}

// A Batch is the text of some programs, by their names.
type Batch map[string]string

// Generate returns the programs for count seeds, from first on.
func Generate(first, count uint64) Batch {
	b := Batch{}
	for seed := first; seed < first+count; seed++ {
		b[fmt.Sprint("seed", seed)] = generate.Program(seed)
	}
	return b
}

// Names returns the names of the programs in order.
func (b Batch) Names() []string { return slices.Sorted(maps.Keys(b)) }

// An Outcome is what became of one program.
type Outcome struct {
	Refusal        string // why it was not built
	Stdout, Stderr string
	Status         int
}

// A Compiler builds the program whose root file is given, and returns the path of the executable.
type Compiler struct {
	Extension string // of a module's file
	Build     func(ctx context.Context, root string) (string, error)
}

// Run builds the programs in dir and runs them. Those that the compiler refuses do not keep the others from running.
func (b Batch) Run(ctx context.Context, c Compiler, dir string) (map[string]Outcome, error) {
	outcomes := map[string]Outcome{}
	for pending := [][]string{b.Names()}; len(pending) > 0; pending = pending[1:] {
		names := pending[0]
		if len(names) == 0 {
			continue
		}
		root, err := b.write(dir, c.Extension, names)
		if err != nil {
			return nil, err
		}
		executable, err := c.Build(ctx, root)
		if err != nil {
			pending = append(pending, blame(err.Error(), c.Extension, names, outcomes)...)
			continue
		}
		for _, name := range names {
			if outcomes[name], err = execute(ctx, executable, name); err != nil {
				return nil, err
			}
		}
	}
	return outcomes, nil
}

// blame records a refusal for the programs that a complaint names, and returns the groups that are to be tried again.
func blame(complaint, extension string, names []string, outcomes map[string]Outcome) [][]string {
	rest := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		at := strings.Index(complaint, name+extension)
		if at < 0 && len(names) > 1 {
			return false
		}
		paragraph := strings.LastIndex(complaint[:max(at, 0)], "\n\n") + 1
		outcomes[name] = Outcome{Refusal: complaint[paragraph:min(paragraph+2000, len(complaint))]}
		return true
	})
	if len(rest) < len(names) {
		return [][]string{rest}
	}
	return [][]string{names[:len(names)/2], names[len(names)/2:]}
}

// write saves some of the programs as one, and returns its root file.
func (b Batch) write(dir, extension string, names []string) (string, error) {
	files := map[string]string{"prelude": generate.Prelude}
	var modules, arms strings.Builder
	for _, name := range names {
		files[name] = b[name]
		fmt.Fprintf(&modules, "mod %s;\n", name)
		fmt.Fprintf(&arms, "        %q => %s::main(),\n", name, name)
	}
	files["main"] = fmt.Sprintf(`mod prelude;
%s
fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
%s        _ => unreachable!(),
    }
}
`, &modules, &arms)
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name+extension), []byte(text), 0o666); err != nil {
			return "", err
		}
	}
	return filepath.Join(dir, "main"+extension), nil
}

func execute(ctx context.Context, executable, name string) (Outcome, error) {
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(limited, executable, name)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Environ(), conditions...), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
		return Outcome{}, errors.Join(err, ctx.Err())
	}
	return Outcome{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}, nil
}

// Difference describes where got first departs from want, or returns "" if both ran and did the same.
func Difference(want, got Outcome) string {
	if refusal := want.Refusal + got.Refusal; refusal != "" {
		return "not built: " + refusal
	}
	if want.Stdout == got.Stdout && want.Status == got.Status {
		return ""
	}
	wanted, printed := strings.Split(want.Stdout, "\n"), strings.Split(got.Stdout, "\n")
	same := 0
	for same < min(len(wanted), len(printed)) && wanted[same] == printed[same] {
		same++
	}
	next := func(lines []string) string { return strings.Join(lines[same:min(same+8, len(lines))], "; ") }
	return fmt.Sprintf("after line %d: %s\nwant status %d and: %s\n got status %d and: %s",
		same, strings.Join(wanted[max(same-8, 0):same], "; "), want.Status, next(wanted), got.Status, next(printed))
}
