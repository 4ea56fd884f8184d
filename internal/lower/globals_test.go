package lower_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/testing/checktest"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

func TestGlobalsFollowThoseThatTheyRead(t *testing.T) {
	const node = "struct Node { next: &'static Node, n: u32 }"
	for _, c := range []struct{ name, code, want string }{
		{"read", "static A: u32 = B + 1; static B: u32 = C + 1; static C: u32 = 1; fn f() -> u32 { A }", "C B A"},
		{"read in a call", "static A: u32 = b(); static B: u32 = 1; const fn b() -> u32 { B } fn f() -> u32 { A }", "B A"},
		{"read through a reference", "static A: u32 = get(&B); static B: u32 = 1; const fn get(n: &u32) -> u32 { *n } fn f() -> u32 { A }", "B A"},
		{"read within a cycle of references", node +
			"static A: Node = Node { next: &B, n: 1 }; static B: Node = Node { next: &A, n: A.n }; fn f() -> u32 { A.n }", "A B"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var diags diag.List
			checked := checktest.Program(source.NewFile("f.aw", c.code), &diags)
			if diags.HasErrors() {
				t.Fatal(diags.Items[0].Message)
			}
			var names []string
			for _, v := range slices.DeleteFunc(lower.Program(checked, &diags).Globals, func(v *ir.Global) bool { return v.Init.InLibrary() }) {
				names = append(names, v.Name)
			}
			if got := strings.Join(names, " "); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
