package simplify_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/testing/checktest"
)

// simplified returns the IR of the function `f`. Lowering makes the pass's input, and runs the pass.
func simplified(t *testing.T, code string) string {
	t.Helper()
	const helpers = "\nfn bump(n: &mut i32) -> i32 { *n += 1; *n }"
	var diags diag.List
	checked := checktest.Program(source.NewFile("f.aw", code+helpers), &diags)
	if diags.HasErrors() {
		t.Fatal(diags.Items[0].Message)
	}
	for _, fn := range lower.Program(checked, &diags).Funcs {
		if fn.Name == "f" {
			return fn.String()
		}
	}
	t.Fatal("there is no f")
	return ""
}

func TestSimplifying(t *testing.T) {
	for _, c := range []struct{ name, code, want string }{
		{"a temporary moves into its only use", `fn f(n: &mut i32) -> i32 { -bump(n) }`, `
fn f(n: &mut i32) -> i32 {
    return -bump(n)
}
`},
		{"a read does not move past a call that may change it", `fn f(n: &mut i32) -> i32 { *n + bump(n) }`, `
fn f(n: &mut i32) -> i32 {
    let operand = (*n)
    return (operand + bump(n))
}
`},
		{"an unused value leaves its calls", `fn f(n: &mut i32) { let _unused = bump(n) + 1; }`, `
fn f(n: &mut i32) -> () {
    bump(n)
}
`},
		{"a tuple that is taken apart is never made", `fn f(a: u8, b: u8) -> u8 { let (x, y) = (a, b); x ^ y }`, `
fn f(a: u8, b: u8) -> u8 {
    let x = a
    let y = b
    return (x ^ y)
}
`},
		{"a choice between true and false is its condition", `fn f(n: u8) -> bool { if n == 7 { true } else { false } }`, `
fn f(n: u8) -> bool {
    return (n == 7)
}
`},
		{"nothing follows a return", `fn f(n: &mut i32) -> i32 { return 1; bump(n) }`, `
fn f(n: &mut i32) -> i32 {
    return 1
}
`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(strings.TrimSpace(c.want), strings.TrimSpace(simplified(t, c.code))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
