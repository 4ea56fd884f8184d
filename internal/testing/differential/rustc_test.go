package differential

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/asyncc/asyncc/internal/testing/cargo"
	"github.com/asyncc/asyncc/internal/testing/differential/generate"
)

var (
	programs = flag.Uint64("programs", 0, "compare this many generated programs with rustc")
	first    = flag.Uint64("seed", 0, "the seed of the first program")
	keep     = flag.String("keep", "", "save each program that differs, with both outputs, in this `folder`")
)

const batchSize = 200

func TestAgainstRustc(t *testing.T) {
	if *programs == 0 {
		t.Skip("needs rustc; ask for it with -programs N")
	}
	rustc, alike := newOracle(t), 0
	for done := uint64(0); done < *programs; done += batchSize {
		batch := Generate(*first+done, min(batchSize, *programs-done))
		var got map[string]Outcome
		built, dir := make(chan error, 1), t.TempDir()
		go func() {
			var err error
			got, err = batch.Run(t.Context(), Asyncc(), dir)
			built <- err
		}()
		want := rustc.answers(t, batch)
		must(t, <-built)
		for _, name := range batch.Names() {
			if difference := Difference(want[name], got[name]); difference != "" {
				t.Errorf("%s: %s", name, difference)
				save(t, batch, name, want[name], got[name])
			} else {
				alike++
			}
		}
		t.Logf("%d of %d programs agree", alike, done+uint64(len(batch)))
	}
}

func save(t *testing.T, batch Batch, name string, want, got Outcome) {
	t.Helper()
	if *keep == "" {
		return
	}
	dir := filepath.Join(*keep, name)
	must(t, os.MkdirAll(dir, 0o777))
	_, err := batch.write(dir, ".aw", []string{name})
	must(t, err)
	for file, text := range map[string]string{"want": want.Stdout, "got": got.Stdout, "stderr": got.Stderr} {
		must(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o666))
	}
}

// An oracle gives rustc's outcomes. It keeps them, and its build of Tokio, in the user's cache.
type oracle struct {
	dir      string
	versions string // of all that an outcome depends on, besides the program
}

func newOracle(t *testing.T) oracle {
	t.Helper()
	tokio, err := cargo.Find()
	if err != nil {
		t.Skip(err)
	}
	rustc, err := exec.CommandContext(t.Context(), "rustc", "--version").Output()
	must(t, err)
	cache, err := os.UserCacheDir()
	must(t, err)
	o := oracle{filepath.Join(cache, "asyncc-differential"), fmt.Sprintln("format 1", string(rustc), tokio, generate.Prelude)}
	must(t, os.MkdirAll(filepath.Join(o.dir, "outcomes"), 0o777))
	return o
}

func (o oracle) file(program string) string {
	return filepath.Join(o.dir, "outcomes", fmt.Sprintf("%x", sha256.Sum256([]byte(o.versions+program))))
}

func (o oracle) answers(t *testing.T, batch Batch) map[string]Outcome {
	t.Helper()
	known, unknown := map[string]Outcome{}, Batch{}
	for name, program := range batch {
		var outcome Outcome
		if saved, err := os.ReadFile(o.file(program)); err == nil && json.Unmarshal(saved, &outcome) == nil {
			known[name] = outcome
		} else {
			unknown[name] = program
		}
	}
	fresh, err := unknown.Run(t.Context(), Compiler{".rs", o.build}, t.TempDir())
	must(t, err)
	for name, outcome := range fresh {
		if outcome.Refusal == "" {
			saved, err := json.Marshal(outcome)
			must(t, err)
			must(t, os.WriteFile(o.file(batch[name]), saved, 0o666))
		}
	}
	maps.Copy(known, fresh)
	return known
}

func (o oracle) build(ctx context.Context, root string) (string, error) {
	folder, err := cargo.Build(ctx, o.dir, cargo.Quick, map[string]string{"batch": root})
	return filepath.Join(folder, "batch"), err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
