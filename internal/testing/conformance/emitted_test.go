package conformance

import (
	"bytes"
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/driver"
)

// TestEmittedGo checks that every program's Go is formatted, the same on every run, and clean under `go vet`. The programs
// are vetted together, as packages of one module. Without -long it takes only the examples.
func TestEmittedGo(t *testing.T) {
	t.Parallel()
	together := driver.Module{}
	folders := []string{examples}
	if *long {
		folders = append(folders, "testdata/run", projectRoot+"/internal/testing/benchmarks/workloads")
	}
	for i, c := range casesIn(t, folders...) {
		t.Run(c.name, func(t *testing.T) {
			module, again := generate(t, c.path), generateAfresh(t, c.path)
			for name, text := range module {
				if !bytes.Equal(text, again[name]) {
					t.Errorf("%s differs between runs:\n%s", name, cmp.Diff(string(text), string(again[name])))
				}
				if name == "go.mod" || strings.HasPrefix(name, "runtime/") {
					together[name] = text
					continue
				}
				formatted, err := format.Source(text)
				must(t, err)
				if diff := cmp.Diff(string(formatted), string(text)); diff != "" {
					t.Errorf("%s is not as gofmt would have it:\n%s", name, diff)
				}
				together[fmt.Sprintf("%s_%d/%s", c.name, i, name)] = text
			}
		})
	}
	dir := t.TempDir()
	must(t, together.Emit(dir))
	if output, err := toolchain(t).Command(t.Context(), dir, "vet", "-trimpath", "./...").CombinedOutput(); err != nil {
		t.Errorf("go vet: %v\n%s", err, output)
	}
}

func TestSnapshots(t *testing.T) {
	folder, err := filepath.Abs("testdata/snapshots")
	must(t, err)
	t.Chdir(examples) // so that positions in the snapshots have no folder
	snapshots := map[string][]byte{}
	for _, name := range []string{"two_awaits", "loop", "recursion", "join", "self_reference"} {
		snapshots[name+".go.txt"] = generate(t, name+".aw")["main.go"]
		snapshots[name+".txt"] = inspect(t, name+".aw", driver.Text)
		snapshots[name+".json"] = inspect(t, name+".aw", driver.JSON)
	}
	for name, got := range snapshots {
		if *update {
			write(t, filepath.Join(folder, name), string(got))
		}
		if diff := cmp.Diff(read(t, filepath.Join(folder, name)), string(got)); diff != "" {
			t.Errorf("%s has changed; if that is intended, rerun with -update (-old +new):\n%s", name, diff)
		}
	}
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		if snapshots[entry.Name()] == nil {
			t.Errorf("no test uses the snapshot %s; delete it", entry.Name())
		}
	}
}
