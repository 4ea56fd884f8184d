package conformance

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/library"
)

var (
	stress    = flag.Bool("stress", false, "build programs with the race detector and pointer checks, and collect garbage constantly")
	long      = flag.Bool("long", false, "run the long suites too, as CI does")
	update    = flag.Bool("update", false, "rewrite the snapshots")
	reference = flag.Bool("rustc", false, "check the expected outputs against rustc and Tokio")
)

const (
	projectRoot = "../../.."
	examples    = projectRoot + "/examples"
	bugs        = examples + "/bugs"
)

// A testCase is a program with annotations.
type testCase struct {
	name, path, text string
}

// casesIn returns the programs under some folders, without the files that are only modules of others.
func casesIn(t testing.TB, folders ...string) (cases []testCase) {
	t.Helper()
	for _, folder := range folders {
		err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			if folder == examples && name != "." && entry.IsDir() { // Each such folder has a test of its own.
				return fs.SkipDir
			}
			if stem, ok := strings.CutSuffix(name, ".aw"); ok {
				path := filepath.Join(folder, name)
				if c := (testCase{stem, path, read(t, path)}); len(c.directives("module")) == 0 {
					cases = append(cases, c)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(cases) == 0 {
		t.Fatalf("no cases in %v", folders)
	}
	return cases
}

func forEach(t *testing.T, cases []testCase, test func(*testing.T, testCase)) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

// directives returns the value of each `//@ key: value`.
func (c testCase) directives(key string) (values []string) {
	for _, match := range regexp.MustCompile(`(?m)^//@ `+key+`: (.*)$`).FindAllStringSubmatch(c.text, -1) {
		values = append(values, match[1])
	}
	return values
}

// marks returns what follows each `//~ KIND`, by line.
func (c testCase) marks(kind string) map[int]string {
	marks := map[int]string{}
	for i, line := range strings.Split(c.text, "\n") {
		if _, rest, ok := strings.Cut(line, "//~ "+kind); ok {
			marks[i+1] = strings.TrimSpace(rest)
		}
	}
	return marks
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func write(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func must(t testing.TB, err error) {
	t.Helper()
	if bug, ok := errors.AsType[*driver.Bug](err); ok {
		t.Fatalf("%s\n%s", bug.Summary, bug.Detail)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// needsLong skips a test that takes long, unless -long asks for it.
func needsLong(t *testing.T) {
	t.Helper()
	if !*long {
		t.Skip("takes long; ask for it with -long")
	}
}

// libraryTrees lets all programs share one parse of the library.
var libraryTrees = names.NewTrees(library.Open(), &diag.List{})

func load(t testing.TB, path string) *driver.Program {
	t.Helper()
	program, err := driver.Load(path)
	must(t, err)
	program.Trees, program.Verify = libraryTrees, true
	return program
}

func rendered(t testing.TB, program *driver.Program) string {
	t.Helper()
	var text strings.Builder
	must(t, diag.WriteText(&text, program.Diags.Sorted(), false))
	return text.String()
}

func mustBeSound(t testing.TB, program *driver.Program) {
	t.Helper()
	if program.Diags.HasErrors() {
		t.Fatalf("refused:\n%s", rendered(t, program))
	}
}

var generated sync.Map // of paths to their driver.Module

// generate returns a program's Go, which is shared with the other tests that need it, and must not be changed.
func generate(t testing.TB, path string) driver.Module {
	t.Helper()
	module, found := generated.Load(path)
	if !found {
		module, _ = generated.LoadOrStore(path, generateAfresh(t, path))
	}
	return module.(driver.Module)
}

func generateAfresh(t testing.TB, path string) driver.Module {
	t.Helper()
	program := load(t, path)
	must(t, program.Compile())
	mustBeSound(t, program)
	module, err := program.Module()
	must(t, err)
	return module
}

func inspect(t testing.TB, path string, format driver.Format) []byte {
	t.Helper()
	program := load(t, path)
	report, err := program.Inspect(format, "")
	must(t, err)
	mustBeSound(t, program)
	return report
}
