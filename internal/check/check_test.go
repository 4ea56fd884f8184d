package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

func checkText(name, text string) (typed.Program, *diag.List) {
	var diags diag.List
	return Options{Mode: typed.Ordinary}.Program(source.NewFile(name, text), noModules, &diags), &diags
}

// TestPrograms checks the programs in testdata. A line that ends in `//~ code` must have an error with that code and
// no other line may have one. Text after the code must occur in the error as it is shown.
func TestPrograms(t *testing.T) {
	paths, err := filepath.Glob("testdata/*/*.aw")
	if err != nil || len(paths) == 0 {
		t.Fatal("no programs in testdata: ", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			checkExpectations(t, path, string(text))
		})
	}
}

func checkExpectations(t *testing.T, path, text string) {
	var want, got []string
	var code strings.Builder
	phrases := map[int]string{}
	for i, line := range strings.Split(text, "\n") {
		line, expected, marked := strings.Cut(line, "//~ ")
		if code.WriteString(line + "\n"); marked {
			expected, phrases[i+1], _ = strings.Cut(expected, " ")
			want = append(want, fmt.Sprintf("%d: %s", i+1, expected))
		}
	}
	_, diags := checkText(path, code.String())
	for _, d := range diags.Sorted() {
		got = append(got, fmt.Sprintf("%d: %s", d.Span.Line(), d.Code))
		shown := render(&diag.List{Items: []*diag.Diagnostic{d}})
		if !slices.Contains(want, got[len(got)-1]) || !strings.Contains(shown, phrases[d.Span.Line()]) {
			t.Errorf("unexpected:\n%s", shown)
		}
	}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("errors (-want +got):\n%s", difference)
	}
}
