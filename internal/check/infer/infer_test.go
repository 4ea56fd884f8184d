package infer_test

import (
	"strings"
	"testing"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/testing/checktest"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// checked checks the body of an async function, and returns the type of the last use of its variable `x`, and its faults.
func checked(body string) (typeOfX string, faults []string) {
	var diags diag.List
	text := "async fn f() { " + body + " }"
	program := checktest.Program(source.NewFile("f.aw", text), &diags)
	for _, d := range diags.Sorted() {
		faults = append(faults, string(d.Code)+" at `"+text[d.Span.Start:d.Span.End]+"`")
	}
	if diags.HasErrors() {
		return "", faults
	}
	typed.Inspect(program.Body(program.Functions()[0]).Value, func(e typed.Expr) {
		if v, ok := e.(*typed.Var); ok && v.Local.Name == "x" {
			typeOfX = v.Type.String()
		}
	})
	return typeOfX, faults
}

func TestTypes(t *testing.T) {
	for _, c := range []struct{ body, want string }{
		// Numbers fall back only when nothing else decides.
		{`let x = 1;`, "i32"},
		{`let x = 1.0;`, "f64"},
		{`let x = 1; let _: u8 = x;`, "u8"},
		{`let x = 1; let _ = [0][x];`, "usize"},
		{`let x = 1u64 << 2u8;`, "u64"},
		// A later use decides.
		{`let mut x = Vec::new(); x.push('a');`, "Vec<char>"},
		{`let mut x = None; x = Some((1u8, "a"));`, "Option<(u8, &str)>"},
		{`let x: Vec<_> = (0..3u16).map(|n| n > 1).collect();`, "Vec<bool>"},
		{`let id = |a| a; let x = id(1i8);`, "i8"},
		// Branches and jumps.
		{`let x = if true { 1u8 } else { return };`, "u8"},
		{`let x = loop { break 'a' };`, "char"},
		{`let x = 'block: { if true { break 'block 1 } 2u32 };`, "u32"},
		// Coercions and dereferences.
		{`let s = String::new(); let x: &[_] = &[&*s];`, "&[&str]"},
		{`let x = Box::new(Box::new("a")).len();`, "usize"},
		// A pattern that meets a reference binds by reference.
		{`let (x, _) = &(1u8, 2);`, "&u8"},
		{`let Some(x) = &mut Some(1u8) else { return };`, "&mut u8"},
		{`let &(x, _) = &(1u8, 2);`, "u8"},
		{`let [_, x @ ..] = [1u8, 2, 3];`, "[u8; 2]"},
		// Async code.
		{`let x = async { 1u8 }.await;`, "u8"},
		{`let x = join!(async { 'a' }, async { true });`, "(char, bool)"},
		{`let x = async { Some(None::<u8>? > 0) }.await;`, "Option<bool>"},
	} {
		if got, faults := checked(c.body + " let _ = &x;"); got != c.want {
			t.Errorf("%s\n got %s %v\nwant %s", c.body, got, faults, c.want)
		}
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ body, want string }{
		{`let x: u8 = true;`, "type-mismatch at `true`"},
		{`let x = if true { 1u8 } else { 'a' };`, "type-mismatch at `'a'`"},
		{`let x: u8 = 256;`, "literal-out-of-range at `256`"},
		{`let x = (1, 2).2;`, "unknown-field at `2`"},
		{`'a'.fly();`, "unknown-method at `fly`"},
		{`let x = "1" as u8;`, "invalid-cast at `\"1\" as u8`"},
		{`break;`, "misplaced-jump at `break`"},
		{`let f = || yield_now().await;`, "await-outside-async at `await`"},
		// The error type fits anywhere, so what follows a fault adds no other.
		{`let x = 'a'.fly(); let y: u8 = x.land() + x.0; x(y).await;`, "unknown-method at `fly`"},
	} {
		if _, faults := checked(c.body); strings.Join(faults, "; ") != c.want {
			t.Errorf("%s\n got %v\nwant %s", c.body, faults, c.want)
		}
	}
}
