package grammar_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// checkErrors parses each text and expects exactly one diagnostic, which starts at the § and has the message after the text.
func checkErrors(t *testing.T, code diag.Code, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		t.Run(c[0], func(t *testing.T) {
			_, diags := parse(strings.Replace(c[0], "§", "", 1), false)
			var got []string
			for _, d := range diags.Items {
				got = append(got, fmt.Sprintf("%d %s: %s", d.Span.Start, d.Code, d.Message))
			}
			if diff := cmp.Diff([]string{fmt.Sprintf("%d %s: %s", strings.Index(c[0], "§"), code, c[1])}, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestSyntaxErrors(t *testing.T) {
	checkErrors(t, "syntax", [][2]string{
		{"fn f() {\n  let a = 1§\n  let b = 2;\n}", "expected `;`, found the keyword `let`"},
		{"fn f() {\n  a()§ // note\n  b()\n}", "expected `;`, found `b`"},
		{"use a::b§", "expected `;`, found the end of the file"},
		{"fn f() { a + §; }", "expected an expression, found `;`"},
		{"fn f() { g(a §b); }", "expected `,` or `)`, found `b`"},
		{"fn f() { g(a,§,b); }", "expected `)`, found `,`"},
		{"fn f() { let §type = 1; }", "expected a pattern, found the keyword `type`"},
		{"fn f() { if a §return; }", "expected `{`, found the keyword `return`"},
		{"fn f() { match a { 1 => 2 §3 => 4 } }", "expected `,`, found `3`"},
		{"fn f() { let P { a §b } = c; }", "expected `,`, found `b`"},
		{"fn f() { println!(\"\" §a) }", "expected `,`, found `a`"},
		{"fn f() { select! { a §=> b } }", "expected `=`, found `=>`"},
		{"fn f() { §select! {} }", "`select!` needs at least one branch"},
		{"fn f() { a < b §> c }", "comparisons cannot be chained"},
		{"fn f() { if a || §let B = c {} }", "`let` is not an expression"},
		{"fn f() { if (§let B = c) {} }", "`let` is not an expression"},
		{"fn f() { §await g() }", "`await` goes after the future"},
		{"fn f() { §a..= }", "a range with `..=` needs an end"},
		{"fn f() { let (.., §..) = a; }", "a pattern can have only one `..`"},
		{"fn f() { let §.. = a; }", "`..` belongs in a tuple, slice or struct pattern"},
		{"fn f(a§) {}", "expected `:`, found `)`"},
		{"fn f(§self) {}", "`self` can only be the first parameter of a function in an impl or a trait"},
		{"fn f() -> §{}", "expected a type, found `{`"},
		{"fn §f();", "`f` needs a body"},
		{"struct §Self;", "expected a name, found the keyword `Self`"},
		{"struct S { a: u8§; }", "expected `,`, found `;`"},
		{"impl S { §struct T; }", "only functions, constants and types can be declared here"},
		{"§let a = 1;", "expected an item, found the keyword `let`"},
		{"#[§] fn f() {}", "expected the name of an attribute, found `]`"},
	})
}

func TestLexicalErrors(t *testing.T) {
	checkErrors(t, "syntax", [][2]string{
		{"fn f() {\n    if a §{\n        b();\n    c();\n}\nfn g() {\n}\n", "this `{` is never closed"},
		{"fn f() {\n    g§(a;\n}", "this `(` is never closed"},
		{"fn f() {\n    g(a)§);\n}", "this `)` closes nothing"},
		{"fn f() {}\n§}", "this `}` closes nothing"},
		{"fn f() {\n    g(§\"a);\n    g(\"b\");\n}", "this quote is never closed"},
		{"const A: B = §r#\"a\";", "this quote is never closed"},
		{"§/* /* */", "this comment is never closed"},
		{"// caf§\xe9", "the file is not valid UTF-8"},
		{"fn f() { g(§“a b”); }", "unexpected typographic quote '“'"},
		{"fn f() { g(§«a b»); }", "unexpected typographic quote '«'"},
		{"fn f() { a§； }", "unexpected character '；'"},
		{"f§\x00n\x00", "the file is not UTF-8 text: it has a NUL byte"},
		{`const A: B = "a§\q";`, `this is not an escape; they are \n, \r, \t, \0, \\, \', \", \x7F and \u{1F600}`},
		{"const A: B = §340282366920938463463374607431768211456;", "this integer is too large for any type"},
		{`const A: B = "§\xff";`, `outside a byte literal, \x goes up to \x7F`},
		{`const A: B = '§\u{d800}';`, "this is not a Unicode character"},
		{`const A: B = b"§é";`, "a byte literal holds only ASCII and escapes"},
		{"const A: B = §'ab';", "single quotes hold exactly one character"},
		{"const A: B = §1.5u8;", "this number cannot have the suffix `u8`"},
		{"const A: B = §0b12;", "these are not the digits of a number that starts with `0b`"},
	})
}

func TestUnsupportedRustIsNamed(t *testing.T) {
	cases := [][2]string{
		{"fn f() { §unsafe { g() } }", "`unsafe`"},
		{"§unsafe impl Send for S {}", "`unsafe`"},
		{"pub §unsafe fn f() {}", "`unsafe`"},
		{"fn f(p: §*const u8) {}", "raw pointers"},
		{"fn f() { §&raw const a }", "raw pointers"},
		{"§union U { a: u8 }", "unions"},
		{"§macro_rules! m { ($a:expr) => { $a } }", "`macro_rules!`"},
		{"§thread_local! { static A: u8 = 1; }", "macros that declare items, such as `thread_local!`"},
		{"fn f() { §async move |a| a }", "async closures"},
		{"§extern crate a;", "`extern crate`"},
		{"unsafe §extern \"C\" { fn f(); }", "`extern` blocks other than `extern \"go\"`"},
		{"struct S<§const N: usize>;", "const generics"},
		{"impl §!Send for S {}", "negative impls"},
		{"trait T { type A<§B>; }", "generic associated types"},
		{"static §mut A: u8 = 1;", "`static mut`"},
		{"const A: B = §c\"a\";", "C strings"},
	}
	for i := range cases {
		cases[i][1] = ".aw does not support " + cases[i][1]
	}
	checkErrors(t, diag.Unsupported, cases)
}

func TestRecoveryKeepsWhatIsSound(t *testing.T) {
	file, diags := parse(`
fn a(x y) {
}
struct B { b }
fn c() {
    let (d, e) = f(1 2,
    3);
    let g = 1
    h();
    if i j { k }
    let L { m n } = o;
    p
}`, false)
	const want = "(File [(BadItem pub a) (BadItem B) (Fn c hasbody (Block [" +
		"(BadStmt [d e]) (BadStmt [g]) (ExprStmt (Call h) semicolon) (BadStmt [i j k]) (BadStmt [L m n])] p))])"
	if got := oneLine(file); got != want || len(diags.Items) != 6 {
		t.Errorf("%d errors, want 6\n got %s\nwant %s", len(diags.Items), got, want)
	}
}

func TestDeepNestingIsAnError(t *testing.T) {
	for _, c := range []struct{ prefix, open, middle, close string }{
		{"", "(", "a", ")"}, {"", "{", "a", "}"}, {"", "!", "a", ""}, {"", "|a, b| ", "a", ""}, {"", "return ", "a", ""},
		{"", "if a {} else ", "{}", ""}, {"", "a + ", "a", ""}, {"", "a = ", "a", ""}, {"", "", "a", ".b()"},
		{"let a: ", "&", "A", ""}, {"let a: ", "A<B, ", "A", ">"}, {"let a: ", "impl Fn() -> ", "A", ""}, {"let ", "a @ ", "a", ""},
	} {
		const depth = 20_000
		_, diags := parse("fn f() { "+c.prefix+strings.Repeat(c.open, depth)+c.middle+strings.Repeat(c.close, depth)+"; }", false)
		if len(diags.Items) != 1 || !strings.Contains(diags.Items[0].Message, "the limit is") {
			t.Errorf("%v: got %d errors, want one about nesting", c, len(diags.Items))
		}
	}
}

// FuzzParse checks that any text gives a whole tree, and errors that can be shown.
func FuzzParse(f *testing.F) {
	f.Add("#[derive(A)] pub enum E<T: ?Sized> where T: A { B(u8) = 1, C { d: [T; 2] } }\nuse a::{b as c, *};", false)
	f.Add("async fn f(&self, (a, ..): &dyn Fn(A) -> B) { let P { x: 1..=2, .. } = 'a: loop { g::<T>(b'a', \"\\n\")?.await }; }", false)
	f.Add("fn f() { select! { a = b, if c => match d { E | [f @ ..] if let G = h => |i| i as u8 >> 1.5, } } pin! { let a = vec![1; 2]; } }", false)
	f.Add("#[each(N: i8)] impl<const N: usize> !A for *mut N { type B = <C as D>::E; } extern \"go\" { fn f(); } mod m { #![a] }", true)
	f.Fuzz(func(t *testing.T, text string, inLibrary bool) {
		file, diags := parse(text, inLibrary)
		if printed := syntax.Print(file); strings.Contains(printed, "(BadStmt") && !strings.Contains(text, "BadStmt") && !diags.HasErrors() {
			t.Errorf("a bad statement without an error: %s", printed)
		}
		for _, d := range diags.Items {
			if d.Span.File == nil || d.Span.Start > d.Span.End || d.Span.End > len(text) {
				t.Fatalf("%q is at %d..%d", d.Message, d.Span.Start, d.Span.End)
			}
		}
		if err := diag.WriteText(&strings.Builder{}, diags.Sorted(), false); err != nil {
			t.Fatal(err)
		}
	})
}
