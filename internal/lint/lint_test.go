package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lint"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/testing/checktest"
)

// findings returns a line for each finding in some code, with the text that it points at.
func findings(t *testing.T, code string, levels lint.Levels) string {
	t.Helper()
	var diags diag.List
	checked := checktest.Program(source.NewFile("f.aw", code+"\nfn main() {}"), &diags)
	if diags.HasErrors() {
		t.Fatal(diags.Items[0].Message)
	}
	lint.Program(desugar.Machines(lower.Program(checked, &diags), &diags), checked.Files(), levels, &diags)
	var lines []string
	for _, d := range diags.Sorted() {
		lines = append(lines, fmt.Sprintf("%s[%s] at `%s`", d.Severity, d.Code, code[d.Span.Start:d.Span.End]))
	}
	return strings.Join(lines, "\n")
}

// TestLints has a mistake for a lint, and beside it the nearest code that is right. Longer programs are in the conformance cases.
func TestLints(t *testing.T) {
	for _, c := range []struct{ lint, wrong, at, right string }{
		{
			lint:  "guard-across-await",
			wrong: `async fn f(m: &std::sync::Mutex<u8>) { let guard = m.lock().unwrap(); yield_now().await; }`, at: "guard",
			right: `async fn f(m: &std::sync::Mutex<u8>) { let guard = m.lock().unwrap(); drop(guard); yield_now().await; }`,
		},
		{
			lint:  "blocking-call",
			wrong: `fn nap() { std::thread::sleep(Duration::from_secs(1)) } async fn f() { nap(); yield_now().await }`, at: "nap()",
			right: `fn nap() { std::thread::sleep(Duration::from_secs(1)) } async fn f() { tokio::task::spawn_blocking(nap).await.unwrap() }`,
		},
		{
			lint:  "nested-block-on",
			wrong: `async fn f(h: &tokio::runtime::Handle) { h.block_on(yield_now()); yield_now().await }`, at: "block_on",
			right: `fn f(h: &tokio::runtime::Handle) { h.block_on(yield_now()) }`,
		},
		{
			lint:  "busy-loop",
			wrong: `use std::sync::atomic::*; async fn f(go: &AtomicBool) { yield_now().await; while !go.load(Ordering::SeqCst) {} }`, at: "while",
			right: `use std::sync::atomic::*; async fn f(go: &AtomicBool) { while !go.load(Ordering::SeqCst) { yield_now().await } }`,
		},
		{
			lint:  "lost-waker",
			wrong: future(`Poll::Pending`), at: "Poll::Pending",
			right: future(`cx.waker().wake_by_ref(); Poll::Pending`),
		},
		{
			lint:  "cancel-unsafe",
			wrong: race(`s.read_exact(&mut bytes)`), at: "s.read_exact(&mut bytes)",
			right: race(`s.read(&mut bytes)`),
		},
		{
			lint:  "spawn-then-await",
			wrong: `async fn f() { spawn(yield_now()).await.unwrap() }`, at: "spawn(yield_now())",
			right: `async fn f() { let task = spawn(yield_now()); yield_now().await; task.await.unwrap() }`,
		},
		{
			lint:  "large-future",
			wrong: `async fn f(i: usize) -> u8 { let buffer = [1u8; 1 << 20]; yield_now().await; buffer[i] }`, at: "buffer",
			right: `async fn f(i: usize) -> u8 { yield_now().await; let buffer = [1u8; 1 << 20]; buffer[i] }`,
		},
		{
			lint:  "unused-future",
			wrong: `fn f() { yield_now(); }`, at: "yield_now()",
			right: `async fn f() { yield_now().await; }`,
		},
		{
			lint:  "needless-async",
			wrong: `async fn f() -> u8 { 1 }`, at: "f",
			right: `fn f() -> u8 { 1 }`,
		},
		{
			lint:  "not-rust",
			wrong: `async fn f(n: u8) { if n > 0 { f(n - 1).await } }`, at: "f(n - 1)",
			right: `async fn f(n: u8) { if n > 0 { Box::pin(f(n - 1)).await } }`,
		},
	} {
		t.Run(c.lint, func(t *testing.T) {
			levels := lint.Levels{lint.Name(c.lint): lint.Warn}
			if got, want := findings(t, c.wrong, levels), "warning["+c.lint+"] at `"+c.at+"`"; got != want {
				t.Errorf("%s\n got %s\nwant %s", c.wrong, got, want)
			}
			if got := findings(t, c.right, levels); got != "" {
				t.Errorf("%s\n got %s", c.right, got)
			}
		})
	}
}

func future(poll string) string {
	return `struct F(bool);
impl Future for F {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> { if self.0 { return Poll::Ready(()); } ` + poll + ` }
}`
}

func race(read string) string {
	return `use tokio::io::{AsyncReadExt, DuplexStream};
async fn f(mut s: DuplexStream) { let mut bytes = [0; 4]; loop { select! { _ = ` + read + ` => {} _ = sleep(Duration::from_secs(1)) => {} } } }`
}

func TestGenericCodeIsReportedOnce(t *testing.T) {
	const code = `fn f<T>(_: T) { yield_now(); } fn g() { f(1u8); f(true) }`
	if got, want := findings(t, code, nil), "warning[unused-future] at `yield_now()`"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestInnermostLevelWins(t *testing.T) {
	const code = `#[allow(needless_async)] mod m { async fn quiet() {} #[deny(needless_async)] async fn loud() {} } async fn plain() {}`
	if got, want := findings(t, code, nil), "error[needless-async] at `loud`\nwarning[needless-async] at `plain`"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNames(t *testing.T) {
	for written, want := range map[string]string{
		"busy-loop": "busy-loop",
		"busy_loop": "busy-loop",
		"warnings":  "warnings",
		"busy-lop":  "there is no lint `busy-lop`; did you mean `busy-loop`?",
		"xyz":       "there is no lint `xyz`; `asyncc explain` lists them",
	} {
		var name lint.Name
		err := name.UnmarshalText([]byte(written))
		got := string(name)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}
