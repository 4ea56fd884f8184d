package conformance

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/diag"
	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/library"
)

// TestLoadedFilesChangeNothing compiles each case as usual, and again with the whole library read first.
func TestLoadedFilesChangeNothing(t *testing.T) {
	type result struct {
		Diagnostics string
		Go          map[string]string
	}
	trees := names.NewTrees(library.Open(), &diag.List{})
	forEach(t, casesIn(t, examples, "testdata/run", "testdata/reject", "testdata/lint", "testdata/shape", "testdata/simulation",
		"testdata/textbook", "../check/testdata"), func(t *testing.T, c testCase) {
		compile := func(wholeLibrary bool) result {
			program := load(t, c.path)
			program.Goal, program.Trees, program.WholeLibrary = driver.Either, trees, wholeLibrary
			must(t, program.Compile())
			got := result{Diagnostics: rendered(t, program), Go: map[string]string{}}
			if !program.Diags.HasErrors() {
				module, err := program.Module()
				must(t, err)
				for name, text := range module {
					got.Go[name] = string(text)
				}
			}
			return got
		}
		if difference := cmp.Diff(compile(false), compile(true)); difference != "" {
			t.Errorf("reading the whole library makes a difference:\n%s", difference)
		}
	})
}
