package conformance

import (
	"flag"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/library"
)

var allStages = flag.Bool("all-stages", false, "have TestLoadedFilesChangeNothing go on to the emitted Go")

// TestLoadedFilesChangeNothing checks each case as usual, and again with the whole library read first.
// It compares the diagnostics and the typed trees. The later stages take four times as long, so they need -all-stages.
func TestLoadedFilesChangeNothing(t *testing.T) {
	trees := names.NewTrees(library.Open(), &diag.List{})
	forEach(t, casesIn(t, examples, "testdata/run", "testdata/reject", "testdata/lint", "testdata/shape", "testdata/simulation",
		"testdata/textbook", projectRoot+"/internal/check/testdata"), func(t *testing.T, c testCase) {
		compile := func(wholeLibrary bool) map[string]string {
			program := load(t, c.path)
			program.Goal, program.Trees, program.WholeLibrary = driver.Either, trees, wholeLibrary
			if *allStages {
				return emitted(t, program)
			}
			tree, err := program.Inspect(driver.Typed, "")
			must(t, err)
			return map[string]string{"diagnostics": rendered(t, program), "typed tree": string(tree)}
		}
		if difference := cmp.Diff(compile(false), compile(true)); difference != "" {
			t.Errorf("reading the whole library makes a difference:\n%s", difference)
		}
	})
}

// emitted compiles a program, and returns its diagnostics and each file of its Go.
func emitted(t *testing.T, program *driver.Program) map[string]string {
	t.Helper()
	must(t, program.Compile())
	texts := map[string]string{"diagnostics": rendered(t, program)}
	if !program.Diags.HasErrors() {
		module, err := program.Module()
		must(t, err)
		for name, text := range module {
			texts[name] = string(text)
		}
	}
	return texts
}
