package driver

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the compiler's output in docs/architecture.md")

var (
	// walkthroughSource matches the program that the page follows.
	walkthroughSource = regexp.MustCompile("(?ms)^```rust\n(.*?)^```$")
	// walkthroughOutput matches a line that names a format, with the block of output below it.
	walkthroughOutput = regexp.MustCompile("(?ms)^(`--format (\\w+)`:\n\n```\\w*\n).*?^```$")
)

// TestWalkthrough checks that docs/architecture.md shows what each stage really makes of its example.
func TestWalkthrough(t *testing.T) {
	path, err := filepath.Abs("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	source := walkthroughSource.FindSubmatch(page)
	if source == nil {
		t.Fatal("the page has no program")
	}
	// The output names the source file, so its path must be the one that the page gives.
	t.Chdir(t.TempDir())
	if err := os.WriteFile("main.aw", source[1], 0o666); err != nil {
		t.Fatal(err)
	}

	var shown []Format
	want := walkthroughOutput.ReplaceAllStringFunc(string(page), func(block string) string {
		match := walkthroughOutput.FindStringSubmatch(block)
		opening, format := match[1], Format(match[2])
		shown = append(shown, format)
		return opening + inspectExample(t, format) + "\n```"
	})
	if stages := []Format{Syntax, Typed, IR, Text, Go}; !slices.Equal(shown, stages) {
		t.Fatalf("the page shows the formats %v, want %v", shown, stages)
	}

	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(page), want); diff != "" {
		t.Errorf("docs/architecture.md is out of date; rerun with -update, and check the text around each block (-old +new):\n%s", diff)
	}
}

// inspectExample returns what `asyncc inspect main.aw double` prints in a format, without the final newlines.
func inspectExample(t *testing.T, format Format) string {
	t.Helper()
	program, err := Load("main.aw")
	if err != nil {
		t.Fatal(err)
	}
	output, err := program.Inspect(format, "double")
	if err != nil || program.Diags.HasErrors() {
		t.Fatalf("--format %s fails: %v %v", format, err, program.Diags.Sorted())
	}
	return strings.TrimRight(string(output), "\n")
}
