package placeholders

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/tree/typed"
)

func TestParse(t *testing.T) {
	argument := typed.Count{Given: true, IsArg: true}
	for text, want := range map[string][]Part{
		"a{{b}}": {{Text: "a"}, {Text: "{"}, {Text: "b"}, {Text: "}"}},
		"{}{0}{}": {
			{Placeholder: &Placeholder{To: 2}},
			{Placeholder: &Placeholder{From: 2, To: 5}},
			{Placeholder: &Placeholder{From: 5, To: 7, Value: Ref{Index: 1}}},
		},
		"{é:→^+#08.3x?}": {{Placeholder: &Placeholder{To: 17, Value: Ref{Name: "é", From: 1}, Trait: "?", Spec: typed.Spec{
			Fill: '→', Align: '^', Plus: true, Alternate: true, Zero: true, DebugHex: 'x',
			Width: typed.Count{Given: true, N: 8}, Precision: typed.Count{Given: true, N: 3},
		}}}},
		"{:0$}": {{Placeholder: &Placeholder{To: 5, Spec: typed.Spec{Width: argument}}}},
		"{:w$e}": {{Placeholder: &Placeholder{To: 6, Spec: typed.Spec{Width: argument}, Width: Ref{Name: "w", From: 2},
			Trait: "e"}}},
		// The precision takes the first argument, and the value the second.
		"{:.*}": {{Placeholder: &Placeholder{To: 5, Value: Ref{Index: 1}, Spec: typed.Spec{Precision: argument}}}},
	} {
		got, fault := Parse(text)
		if difference := cmp.Diff(want, got); difference != "" || fault != nil {
			t.Errorf("%q: fault %v (-want +got):\n%s", text, fault, difference)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"{": "expected `}`", "{:": "expected `}`", "a}": "unmatched", "{a.b}": "only a variable",
		"{:99999999999999999999}": "too large",
	} {
		if _, fault := Parse(text); fault == nil || !strings.Contains(fault.Message, want) || fault.To > len(text) {
			t.Errorf("%q: got %v, want a fault inside it with %q", text, fault, want)
		}
	}
}
