package textbook_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/testing/checktest"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/view/textbook"
)

func checked(root *source.File, diags *diag.List) typed.Program {
	return checktest.Program(root, diags)
}

// written returns the textbook form of the function `f`. It is a sketch unless the rewritten program passes the checker.
func written(t *testing.T, code string) string {
	t.Helper()
	var diags diag.List
	root := source.NewFile("f.aw", code+"\nasync fn get() -> u8 { 1 }\nfn main() {}")
	program := checked(root, &diags)
	if diags.HasErrors() {
		t.Fatal(diags.Items[0].Message)
	}
	machines := desugar.Machines(lower.Program(program, &diags), &diags)
	book := textbook.Write(root, program, machines, func(rewritten *source.File) []*diag.Diagnostic {
		var diags diag.List
		checked(rewritten, &diags)
		return diags.Items
	})
	for _, m := range machines.Machines {
		if m.Func.Name == "f" {
			return book.Machine(m)
		}
	}
	t.Fatal("f has no machine")
	return ""
}

func TestWholeMachine(t *testing.T) {
	const want = `enum FFuture {
    Start { n: u8 },
    // line 1: async fn f(n: u8) -> u8 { get().await + n }
    AwaitingGet { future: GetFuture, n: u8 },
    Done,
}

impl Future for FFuture {
    type Output = u8;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<u8> {
        loop {
            match std::mem::replace(&mut *self, Self::Done) {
                Self::Start { n } => {
                    *self = Self::AwaitingGet { future: get(), n };
                }
                Self::AwaitingGet { n, mut future } => {
                    let Poll::Ready(output) = Pin::new(&mut future).poll(cx) else {
                        *self = Self::AwaitingGet { n, future };
                        return Poll::Pending;
                    };
                    return Poll::Ready(output + n);
                }
                Self::Done => panic!("` + "`async fn`" + ` resumed after completion"),
            }
        }
    }
}

fn f(n: u8) -> FFuture {
    FFuture::Start { n }
}
`
	if diff := cmp.Diff(want, written(t, `async fn f(n: u8) -> u8 { get().await + n }`)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestParts(t *testing.T) {
	for _, c := range []struct{ name, code, want string }{
		{"a variable that is not needed again is not kept",
			`async fn f(a: u8, b: u8) -> u8 { let c = a + 1; get().await; b }`, "AwaitingGet { future: GetFuture, b: u8 },"},
		{"a variable with a destructor is kept",
			`struct D; impl Drop for D { fn drop(&mut self) { println!() } } async fn f() { let d = D; get().await; }`,
			"AwaitingGet { future: GetFuture, d: D },"},
		{"a loop keeps its iterator",
			`async fn f() { for _ in 0..3u8 { get().await; } }`, "AwaitingGet { future: GetFuture, iter: std::ops::Range<u8> },"},
		{"an operand is computed before a later await",
			`fn one() -> u8 { 1 } async fn f() -> u8 { one() + get().await }`, "let operand = one();"},
		{"a second await of one function gets a number",
			`async fn f() { get().await; get().await; }`, "AwaitingGet2 { future: GetFuture },"},
		{"recursion is boxed",
			`async fn f(n: u8) { if n > 0 { f(n - 1).await } }`, "AwaitingF { future: Pin<Box<FFuture>> },"},
		{"a return gives Ready",
			`async fn f() -> u8 { if get().await > 0 { return 7; } 0 }`, "return Poll::Ready(7);"},
		{"a name of the user's is not taken",
			`struct FFuture; async fn f() {}`, "enum FFuture2 {"},
	} {
		if got := written(t, c.code); !strings.Contains(got, c.want) || strings.Contains(got, "A sketch") {
			t.Errorf("%s: want a machine with %q, got:\n%s", c.name, c.want, got)
		}
	}
}

func TestSketches(t *testing.T) {
	for code, reason := range map[string]string{
		`async fn f() -> u8 { let n = 1; let r = &n; get().await; *r }`:        "a state points into itself",
		`async fn f<T>(_: T) {} fn g() { drop(f(1)) }`:                         "the function is generic",
		`fn g() { async fn f() {} }`:                                           "it is declared inside a function",
		`async fn f(n: u8) -> u8 { let add = move || n; get().await + add() }`: "the type of `add` has no name",
	} {
		if got := written(t, code); !strings.HasPrefix(got, "// A sketch") || !strings.Contains(got, reason) {
			t.Errorf("%s: want a sketch because %s, got:\n%s", code, reason, got)
		}
	}
}
