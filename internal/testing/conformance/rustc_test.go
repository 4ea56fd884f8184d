package conformance

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/testing/cargo"
)

// TestRustc checks the expected outputs themselves, by building the cases as Rust.
func TestRustc(t *testing.T) {
	if !*reference {
		t.Skip("takes minutes; ask for it with -rustc")
	}
	cases := casesIn(t, "testdata/run", "testdata/textbook", examples)
	cases = slices.DeleteFunc(cases, func(c testCase) bool { return len(c.directives("reference")) > 0 })
	executable := buildAsRust(t, cargo.Quick, cases)
	forEach(t, slices.DeleteFunc(cases, testCase.isServer), func(t *testing.T, c testCase) { checkOutcome(t, c, execute(t, executable(c))) })
}

// buildAsRust builds the cases with rustc, and returns where to find the executable of each.
func buildAsRust(t testing.TB, profile cargo.Profile, cases []testCase) func(testCase) string {
	t.Helper()
	if _, err := cargo.Find(); err != nil {
		t.Skip(err)
	}
	binary := func(c testCase) string { return strings.ReplaceAll(c.name, "/", "-") }
	programs := map[string]string{}
	for _, c := range cases {
		programs[binary(c)] = c.path
	}
	if len(programs) < len(cases) {
		t.Fatal("two cases have the same name")
	}
	folder, err := cargo.Build(t.Context(), t.TempDir(), profile, programs)
	must(t, err)
	return func(c testCase) string { return filepath.Join(folder, binary(c)) }
}
