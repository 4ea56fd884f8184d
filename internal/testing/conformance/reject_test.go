package conformance

import (
	"maps"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/base/diag"
)

func TestReject(t *testing.T) {
	forEach(t, casesIn(t, "testdata/reject"), func(t *testing.T, c testCase) {
		program := load(t, c.path)
		must(t, program.Compile())
		marks := c.marks("ERROR")
		if len(marks) == 0 {
			t.Fatal("the case marks no error")
		}
		unmet := maps.Clone(marks)
		for _, d := range program.Diags.Sorted() {
			if d.Severity != diag.Error {
				continue
			}
			want, marked := marks[d.Span.Line()]
			switch {
			case !marked || d.Span.InLibrary() || d.Code == diag.Unsupported && want == "":
				t.Errorf("unexpected error at %s", d.Span)
			case strings.Contains(string(d.Code)+": "+d.Message, want):
				delete(unmet, d.Span.Line())
			}
		}
		for line, want := range unmet {
			t.Errorf("line %d lacks its error %s", line, want)
		}
		if t.Failed() {
			t.Log(rendered(t, program))
		}
	})
}
