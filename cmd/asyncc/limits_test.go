package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
)

// chain returns a declaration for each number below n, in which %[1]d is the number and %[2]d the next.
func chain(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i, i+1)
	}
	return text.String()
}

// TestLimits has a program for each limit in the manual. Without its limit, most of them would never finish compiling.
func TestLimits(t *testing.T) {
	times := strings.Repeat
	for _, c := range []struct{ name, items, body, message string }{
		{"bytes", times(" ", 9<<20), "", "the limit is 8 MiB"},
		{"tokens", "", times(";", 2_000_001), "the limit is 2000000 tokens"},
		{"brackets", "", times("(", 1001) + times(")", 1001), "the limit is 1000 levels"},
		{"else if", "", times("if true {} else ", 1001) + "{}", "the limit is 1000 levels"},
		{"operators", "", times("1 + ", 4001) + "1;", "the limit is 4000 operators"},
		{"methods", "", "a" + times(".b(|c| c)", 100_000), "the limit is 4000 operators"},
		{"errors", "", times("`", 100_000), "and 950 more"},
		{"type depth", "", "let a = 1;" + times("let a = Some(a);", 300), "type-too-large"},
		{"type width", "", "let a = 1;" + times("let a = (a, a);", 60), "type-too-large"},
		{"deeper instances", "fn f<T>(a: T) { f(Some(a)) }", "f(1)", "instantiated without end"},
		{"wider instances", "fn f<T: Copy>(a: T) { f((a, a)) }", "f(1)", "instantiated without end"},
		{"many instances", chain(40, "fn f%d<T: Copy>(a: T) { f%d([a]); f%[2]d((a,)) }") + "fn f40<T>(_: T) {}", "f0(1)", "more than 10000 times"},
		{"fields", chain(60, "struct S%d(S%d, S%[2]d);") + "struct S60;", "None::<S0>;", "more than 1048576 fields"},
		{"value", "", "std::hint::black_box([0u8; 1 << 40]);", "more than 128 MiB"},
		{"frame", chain(70, "async fn f%d() { join!(f%d(), f%[2]d()); }") + "async fn f70() {}", "", "more than 32 MiB"},
		{"element", "", "Vec::<[u8; 1 << 50]>::new().pop();", "more than 128 MiB"},
		{"unused element", "", "std::hint::black_box(Vec::<[u8; 1 << 50]>::new());", "a.aw:2:34"},
		{"parameters", "type A = [u8; 1 << 27]; fn f(_: A, _: A, _: A) {}", "", "more than 256 MiB"},
		{"goal depth", "trait A {} impl<T> A for T where (T,): A {} fn f<T: A>() {}", "f::<u8>()", "overflow"},
		{"goal steps", "", "let f = || 1;" + times("let g = f; let f = move || f() + g();", 60), "more than 100000 steps"},
		{"supertraits", chain(300, "trait T%d: T%d {}") + "trait T300 {}", "", "more than 256 supertraits"},
		{"imports", chain(300, "use f%[2]d as f%[1]d;") + "fn f300() {}", "", "more than 256"},
		{"alternatives", "", "if let [" + chain(40, "(a%d, 0) | (0, a%[1]d),") + "] = [(1, 2); 40] {}", "more than 1024 ways"},
		{"constant", "const fn f() -> usize { loop {} }", "[0; f()];", "cannot evaluate"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			newFolder(t, map[string]string{"a.aw": c.items + "\nfn main() { " + c.body + " }"}).expect("asyncc check a.aw", 1, "", c.message)
		})
	}
}

func TestLargeButWithinTheLimits(t *testing.T) {
	t.Parallel()
	times := strings.Repeat
	newFolder(t, map[string]string{"a.aw": "fn main() {" +
		"let a = " + times("(", 900) + "1" + times(")", 900) + times(" + 1", 3000) + ";" +
		"let b: u64 = (0..a)" + times(".map(|n| n + 1)", 50) + ".sum();" +
		"match b { " + chain(10_000, "| %[1]d") + " => {} _ => {} } }",
	}).expect("asyncc check a.aw", 0, "", "")
}

func TestRefusesUnderAMemoryCap(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux's ulimit -d")
	}
	t.Parallel()
	self, _ := os.Executable()
	f := newFolder(t, map[string]string{
		"a.aw":   "fn main() { " + strings.Repeat("(", 100_000) + " }",
		"capped": "ulimit -d 1048576; exec '" + self + "' check a.aw",
	})
	f.expect("sh capped", 1, "", "nested too deeply")
}
