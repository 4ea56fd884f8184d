package flow_test

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/testing/checktest"
)

func diagnose(name, text string) []*diag.Diagnostic {
	var diags diag.List
	checktest.Program(source.NewFile(name, text), &diags)
	return diags.Items
}

func describe(d *diag.Diagnostic) string {
	parts := []string{string(d.Code), d.Message, d.Label}
	for _, note := range d.Notes {
		parts = append(parts, note.Message)
	}
	return strings.Join(append(parts, d.Hints...), " | ")
}

// An expectation is `//~ ERROR code` or `//~ ERROR code: part of the message, label, notes or hints`.
type expectation struct{ code, text string }

// eachCase runs a test for every file in testdata, with its expectations by line.
func eachCase(t *testing.T, test func(t *testing.T, path, text string, want map[int]expectation)) {
	paths, err := filepath.Glob("testdata/*.aw")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			want := map[int]expectation{}
			for i, line := range strings.Split(string(text), "\n") {
				if _, annotation, found := strings.Cut(line, "//~ ERROR "); found {
					code, part, _ := strings.Cut(annotation, ": ")
					want[i+1] = expectation{code, part}
				}
			}
			test(t, path, string(text), want)
		})
	}
}

func TestCases(t *testing.T) {
	eachCase(t, func(t *testing.T, path, text string, want map[int]expectation) {
		for _, d := range diagnose(path, text) {
			expected := want[d.Span.Line()]
			if string(d.Code) != expected.code || !strings.Contains(describe(d), expected.text) {
				t.Errorf("%v: got %s\nwant %v", d.Span, describe(d), expected)
			}
			delete(want, d.Span.Line())
		}
		for line, expected := range want {
			t.Errorf("%s:%d: no error, want %v", path, line, expected)
		}
	})
}

func TestRustcRejectsTheSameLines(t *testing.T) {
	if err := exec.CommandContext(t.Context(), "rustc", "--edition=2024", "--print=sysroot").Run(); err != nil {
		t.Skip("needs a rustc that knows the 2024 edition")
	}
	errorLine := regexp.MustCompile(`(?m)^\S+\.aw:(\d+):\d+: error`)
	eachCase(t, func(t *testing.T, path, text string, want map[int]expectation) {
		if strings.Contains(text, "tokio::") {
			t.Skip("needs Tokio")
		}
		// rustc fails, as it should; its output says where.
		output, _ := exec.CommandContext(t.Context(), "rustc", "--edition=2024", "--emit=metadata", "--error-format=short",
			"-Awarnings", "--out-dir", t.TempDir(), path).CombinedOutput()
		var got []int
		for _, match := range errorLine.FindAllStringSubmatch(string(output), -1) {
			line, _ := strconv.Atoi(match[1])
			got = append(got, line)
		}
		slices.Sort(got)
		if lines := slices.Sorted(maps.Keys(want)); !slices.Equal(got, lines) {
			t.Errorf("rustc rejects lines %v, want %v:\n%s", got, lines, output)
		}
	})
}

// repeat joins count copies of a text, with each # replaced by the number of the copy.
func repeat(count int, text string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(strings.ReplaceAll(text, "#", strconv.Itoa(i)))
	}
	return all.String()
}

// pigeonholes returns a match that is exhaustive because holes+1 pigeons cannot have a hole each,
// which no search by cases can show quickly.
func pigeonholes(holes int) string {
	var arms strings.Builder
	arm := func(value string, cells ...int) {
		fields := slices.Repeat([]string{"_"}, (holes+1)*holes)
		for _, cell := range cells {
			fields[cell] = value
		}
		fmt.Fprintf(&arms, "(%s) => {}\n", strings.Join(fields, ","))
	}
	for pigeon := range holes + 1 {
		var own []int
		for hole := range holes {
			own = append(own, pigeon*holes+hole)
			for other := range pigeon {
				arm("true", pigeon*holes+hole, other*holes+hole)
			}
		}
		arm("false", own...)
	}
	return fmt.Sprintf("fn f(x: (%s)) { match x { %s } }", repeat((holes+1)*holes, "bool,"), &arms)
}

func TestLargeBodies(t *testing.T) {
	const n = 3000
	for _, test := range []struct {
		name, text string
		want       []diag.Code
	}{
		{"variants", "enum E {" + repeat(n, "V#,") + "} fn f(e: E) { match e {" + repeat(n, "E::V# => {}") + "} }", nil},
		{"nested ranges", "fn f(n: u32) { match n {" + repeat(3*n, "0..=# => {}") + "} }", []diag.Code{"non-exhaustive-patterns"}},
		{"pairs", "fn f(n: (u32, u32)) { match n {" + repeat(n, "(#, 0) => {}") + "(0.., 0..) => {} } }", nil},
		{
			"conditional moves",
			"struct S; fn f(c: bool) { loop {" + repeat(n, "let s# = S;") + repeat(n, "if c { s#; }") + "s0; } }",
			[]diag.Code{"use-after-move"},
		},
		{"uses after one move", "struct S; fn f(s: S) { s;" + repeat(n, "&s;") + "}", []diag.Code{"use-after-move"}},
		{"pigeonholes", pigeonholes(8), []diag.Code{"pattern-too-complex"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			var got []diag.Code
			for _, d := range diagnose("large.aw", test.text+" fn main() {}") {
				got = append(got, d.Code)
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}
