package conformance

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/lint"
)

func linted(t *testing.T, path string, levels lint.Levels) *driver.Program {
	t.Helper()
	program := load(t, path)
	must(t, program.Compile())
	mustBeSound(t, program)
	must(t, program.Lint(levels))
	return program
}

func TestLint(t *testing.T) {
	forEach(t, casesIn(t, "testdata/lint"), func(t *testing.T, c testCase) {
		var want, got []string
		for line, names := range c.marks("WARN") {
			for name := range strings.FieldsSeq(names) {
				want = append(want, fmt.Sprintf("%4d %s", line, name))
			}
		}
		program := linted(t, c.path, nil)
		for _, d := range program.Diags.Sorted() {
			got = append(got, fmt.Sprintf("%4d %s", d.Span.Line(), d.Code))
		}
		if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
			t.Errorf("warnings (-want +got):\n%s\n%s", diff, rendered(t, program))
		}
	})
}

// TestExamplesHaveNoWarnings leaves out the programs in examples/bugs, whose point is a bug.
func TestExamplesHaveNoWarnings(t *testing.T) {
	paths, err := filepath.Glob(examples + "/*.aw")
	must(t, err)
	for _, path := range paths {
		if program := linted(t, path, nil); len(program.Diags.Sorted()) > 0 {
			t.Errorf("%s", rendered(t, program))
		}
	}
}

// TestLintLevels runs a program with one warning under each kind of setting.
func TestLintLevels(t *testing.T) {
	for _, c := range []struct {
		attribute string
		flags     lint.Levels
		want      string
	}{
		{"", nil, "warning"},
		{"", lint.Levels{"needless-async": lint.Allow}, ""},
		{"", lint.Levels{"warnings": lint.Allow}, ""},
		{"", lint.Levels{"warnings": lint.Deny}, "error"},
		{"", lint.Levels{"warnings": lint.Deny, "needless-async": lint.Allow}, ""},
		{"#[allow(needless_async)]", lint.Levels{"needless-async": lint.Deny}, ""},
		{"#![allow(warnings)]", nil, ""},
		{"#![allow(needless_async)] #[deny(needless_async)]", nil, "error"},
		{"#![deny(warnings)] #[allow(dead_code, busy_loop)]", nil, "warning"},
	} {
		path := filepath.Join(t.TempDir(), "main.aw")
		write(t, path, c.attribute+" async fn idle() {}\nfn main() {}")
		got := ""
		for _, d := range linted(t, path, c.flags).Diags.Sorted() {
			got += d.Severity.String()
		}
		if got != c.want {
			t.Errorf("%q with %v: got %q, want %q", c.attribute, c.flags, got, c.want)
		}
	}
}

func lintNames() (names []lint.Name) {
	for line := range strings.Lines(lint.Explain("")) {
		names = append(names, lint.Name(strings.Fields(line)[0]))
	}
	return names
}

func TestExplanations(t *testing.T) {
	for _, name := range lintNames() {
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			blocks := programBlock.FindAllStringSubmatch(lint.Explain(name), -1)
			for i, want := range []string{string(name), ""} {
				path := filepath.Join(t.TempDir(), "main.aw")
				write(t, path, blocks[i][2]+"fn main() {}")
				program, got := linted(t, path, lint.Levels{name: lint.Warn}), ""
				for _, d := range program.Diags.Sorted() {
					got += string(d.Code)
				}
				if got != want {
					t.Errorf("program %d: want the warning %q, got:\n%s", i+1, want, rendered(t, program))
				}
			}
		})
	}
}

// TestLintsPage keeps the manual's page, from its first lint on, the same as `asyncc explain`.
func TestLintsPage(t *testing.T) {
	const page = projectRoot + "/docs/lints.md"
	old := read(t, page)
	text, _, _ := strings.Cut(old, "\n## ")
	for _, name := range lintNames() {
		text += "\n" + lint.Explain(name)
	}
	if *update {
		write(t, page, text)
	} else if diff := cmp.Diff(old, text); diff != "" {
		t.Errorf("docs/lints.md is out of date; rerun with -update (-old +new):\n%s", diff)
	}
}

func TestCancelVerdicts(t *testing.T) {
	var report struct {
		Machines []struct {
			Name    string `json:"name"`
			Verdict string `json:"cancel_safety"`
		} `json:"machines"`
	}
	got := map[string]string{}
	for _, name := range []string{"cancel_safe_function_ok", "cancel_unsafe_send_and_function", "futures_collected_ok"} {
		must(t, json.Unmarshal(inspect(t, "testdata/lint/"+name+".aw", driver.JSON), &report))
		for _, m := range report.Machines {
			got[m.Name] = m.Verdict
		}
	}
	for name, want := range map[string]string{"paced": "safe", "Batcher::next_batch": "safe", "stamped": "unsafe", "logged": "unknown"} {
		if got[name] != want {
			t.Errorf("%s is %q, want %q", name, got[name], want)
		}
	}
}
