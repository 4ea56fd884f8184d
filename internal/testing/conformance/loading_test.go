package conformance

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/driver"
)

// TestLoadedFilesChangeNothing compiles each case as usual, and again with the whole library read first. It compares the
// diagnostics, the typed trees and the emitted Go. Without -long it takes only the examples and the faulty programs.
func TestLoadedFilesChangeNothing(t *testing.T) {
	t.Parallel()
	folders := []string{examples, "testdata/reject"}
	if *long {
		folders = append(folders, "testdata/run", "testdata/lint", "testdata/shape", "testdata/simulation", "testdata/textbook",
			projectRoot+"/internal/check/testdata")
	}
	forEach(t, casesIn(t, folders...), func(t *testing.T, c testCase) {
		compile := func(wholeLibrary bool) map[string]string {
			checked, compiled := load(t, c.path), load(t, c.path)
			checked.Goal, checked.WholeLibrary = driver.Either, wholeLibrary
			compiled.Goal, compiled.WholeLibrary = driver.Either, wholeLibrary
			tree, err := checked.Inspect(driver.Typed, "")
			must(t, err)
			texts := emitted(t, compiled)
			texts["typed tree"], texts["diagnostics of the check"] = string(tree), rendered(t, checked)
			return texts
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
