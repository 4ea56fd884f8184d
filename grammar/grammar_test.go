package grammar_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

func parse(text string, inLibrary bool) (*syntax.File, *diag.List) {
	file, diags := source.NewFile("test.aw", text), &diag.List{}
	file.Library = inLibrary
	return grammar.Parse(file, attribute.Config{}, diags), diags
}

func mustParse(t *testing.T, text string, inLibrary bool) []syntax.Item {
	t.Helper()
	file, diags := parse(text, inLibrary)
	for _, d := range diags.Items {
		t.Fatalf("%s: %s", d.Span, d.Message)
	}
	return file.Items
}

func body(t *testing.T, statements string) *syntax.Block {
	t.Helper()
	return mustParse(t, "fn f() { "+statements+" }", false)[0].(*syntax.Fn).Body()
}

func oneLine(node syntax.Node) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(syntax.Print(node)), " "), "[ ", "[")
}

// checkTrees holds each text against the printed tree after it.
func checkTrees(t *testing.T, cases [][2]string, tree func(t *testing.T, text string) syntax.Node) {
	t.Helper()
	for _, c := range cases {
		t.Run(c[0], func(t *testing.T) {
			if got := oneLine(tree(t, c[0])); got != c[1] {
				t.Errorf("\n got %s\nwant %s", got, c[1])
			}
		})
	}
}

// expression also checks that the node's span is the whole text.
func expression(t *testing.T, text string) syntax.Node {
	t.Helper()
	x := body(t, "let _ = "+text+";").Stmts[0].(*syntax.Let).Value
	if got := x.Span().Text(); got != text {
		t.Errorf("the span covers %q", got)
	}
	return x
}

func TestOperators(t *testing.T) {
	checkTrees(t, [][2]string{
		{"a + b * c - d", "(Binary - (Binary + a (Binary * b c)) d)"},
		{"a | b ^ c & d << e + f", "(Binary | a (Binary ^ b (Binary & c (Binary << d (Binary + e f)))))"},
		{"a || b && c == d", "(Binary || a (Binary && b (Binary == c d)))"},
		{"a >> b >= c", "(Binary >= (Binary >> a b) c)"},
		{"a = b >>= c <<= d", "(Assign a (CompoundAssign >> b (CompoundAssign << c d)))"},
		{"a & &b", "(Binary & a (Borrow b))"},
		{"a&&&&mut b", "(Binary && a (Borrow (Borrow mutable b)))"},
		{"a<-1", "(Binary < a (Unary - 1))"},
		{"-a.b() as u8 * !*c", "(Binary * (Cast (Unary - (MethodCall a b)) u8) (Unary ! (Deref c)))"},
		{"a + 1..=b || c", "(Range (Binary + a 1) (Binary || b c) inclusive)"},
		{"v[..][1..][..n + 1]", "(Index (Index (Index v (Range)) (Range 1)) (Range (Binary + n 1)))"},
		{"f(a,).await?.0.1", "(FieldExpr (FieldExpr (Try (Await (Call f [a]))) 0) 1)"},
		{"(s.f)()", "(Call (Paren (FieldExpr s f)))"},
		{"(a, _) = ((), (b,))", "(Assign (Tuple [a (Underscore)]) (Tuple [(Tuple) (Tuple [b])]))"},
	}, expression)
}

func TestOperands(t *testing.T) {
	checkTrees(t, [][2]string{
		{"[[0; 2], [a, b,]]", "(Array [(Repeat 0 2) (Array [a b])])"},
		{"P { x, 0: 1, ..p }", "(StructLit P [(FieldValue x x) (FieldValue 0 1)] p)"},
		{"x.sum::<u8>()", "(MethodCall x (Segment sum (GenericArgs [u8])))"},
		{"Vec::<u8>::new", "(PathExpr (Path [(Segment Vec (GenericArgs [u8])) new]))"},
		{"<T as a::B>::c", "(PathExpr (Path (Qualifier T a::B) [c]))"},
		{"::std::f", "(PathExpr (Path global [std f]))"},
		{"|| a || b", "(Closure (Binary || a b))"},
		{"move |a, &b: T| -> U { a }", "(Closure move [(Param a) (Param (RefPattern b) T)] U (Block a))"},
		{"async move { 1 }.await", "(Await (AsyncBlock move (Block 1)))"},
		{"r#type + e\u0301", "(Binary + type \u00e9)"},
	}, expression)
}

func TestControlFlow(t *testing.T) {
	checkTrees(t, [][2]string{
		{"if a == B { c } else if (D {}) { } else { e }",
			"(If (Binary == a B) (Block c) (If (Paren (StructLit D)) (Block) (Block e)))"},
		{"if let A = b == c && d && let E = f {}",
			"(If (Binary && (Binary && (LetCond A (Binary == b c)) d) (LetCond E f)) (Block))"},
		{"for i in 0.. { continue }", "(For i (Range 0) (Block (Continue)))"},
		{"'a: while !x { break 'a }", "(While 'a (Unary ! x) (Block (Break 'a)))"},
		{"'a: { loop { break 'a return } }", "(Block 'a (Loop (Block (Break 'a (Return)))))"},
		{"match x { A if b => {} (c) => d, _ => {}.e() }",
			"(Match x [(Arm A b (Block)) (Arm c d) (Arm (WildPattern) (MethodCall (Block) e))])"},
	}, expression)
}

func TestMacros(t *testing.T) {
	checkTrees(t, [][2]string{
		{`println!("{a}", b == c, a = 1,)`, `(MacroCall println [(MacroArg "{a}") (MacroArg (Binary == b c)) (MacroArg a 1)])`},
		{"vec![a, b]", "(MacroCall vec [(MacroArg a) (MacroArg b)])"},
		{"vec![a; n]", "(VecRepeat vec a n)"},
		{"matches!(x, A | B if c)", "(Matches matches x (OrPattern [A B]) c)"},
		{"tokio::try_join!(biased; a, b)", "(Join tokio::try_join try biased [a b])"},
		{"join!(biased, b)", "(Join join [biased b])"},
		{"select! { biased; a = &mut b, if c => {} _ = d => e, else => f }",
			"(Select select biased [(SelectBranch a (Borrow mutable b) c (Block)) (SelectBranch (WildPattern) d e)] f)"},
		{"other!(a => $b)", "(MacroCall other opaque)"},
	}, expression)
}

func TestLiterals(t *testing.T) {
	checkTrees(t, [][2]string{
		{"[0xFFu8, 0b1_0, 0o17, 007, 0x1f32, 18446744073709551615]", "(Array [255u8 2 15 7 7986 18446744073709551615])"},
		{"[1., 2.5e-1, 1E3f32, 2f64, 1e999]", "(Array [1e+00 2.5e-01 1e+03f32 2e+00f64 +Inf])"},
		{"1usize-2", "(Binary - 1usize 2)"},
		{"0xe-1", "(Binary - 14 1)"},
		{"1.max(2)..3.5", "(Range (MethodCall 1 max [2]) 3.5e+00)"},
		{`['a', '\'', '"', '\u{1F_600}', 'é', b'\xff']`, `(Array ['a' '\'' '"' '😀' 'é' 255u8])`},
		{`["\x41\n\0", r#"a"\n"#, b"\xff", br"\x"]`, `(Array ["A\n\x00" "a\"\\n" b"\xff" b"\\x"])`},
		{"\"a\\\n   b\nc\"", `"ab\nc"`},
		{"1 /* a /* b */ c */ + // d\n true", "(Binary + 1 true)"},
	}, expression)
}

func TestStringOffsetsLeadToTheSource(t *testing.T) {
	literal := expression(t, `"\u{e9}\t{name}\n"`).(*syntax.StringLit)
	from := strings.Index(literal.Value, "name")
	if got := literal.SpanOf(from, from+len("name}\n")).Text(); got != `name}\n` {
		t.Errorf("got %q", got)
	}
}

func TestStatements(t *testing.T) {
	checkTrees(t, [][2]string{
		{"if a {} *b = 1; ;", "(Block [(ExprStmt (If a (Block))) (ExprStmt (Assign (Deref b) 1) semicolon)])"},
		{"match a {}.b() + 1", "(Block (Binary + (MethodCall (Match a) b) 1))"},
		{"m! {} (a)", "(Block [(ExprStmt (MacroCall m))] (Paren a))"},
		{"let a: Vec<Vec<u8>>= b else { c };",
			"(Block [(Let a (PathType (Path [(Segment Vec (GenericArgs [(PathType (Path [(Segment Vec (GenericArgs [u8]))]))]))])) b (Block c))])"},
		{"#[allow(x)] let a;", "(Block [(Let a)])"},
		{"async fn g() {} async {}; union", "(Block [(ItemStmt (Fn g async hasbody (Block))) (ExprStmt (AsyncBlock (Block)) semicolon)] union)"},
		{"const { 1 }", "(Block (Block const 1))"},
		{"tokio::pin!(a, b);", "(Block [(PinStmt tokio::pin [a b])])"},
		{"pin! { let a = b; }", "(Block [(Let a b) (PinStmt pin [a])])"},
		{"pin!(a)", "(Block (MacroCall pin [(MacroArg a)]))"},
	}, func(t *testing.T, text string) syntax.Node { return body(t, text) })
}

func TestPatterns(t *testing.T) {
	checkTrees(t, [][2]string{
		{"| a::B | Self", "(OrPattern [(PathPattern a::B) (PathPattern Self)])"},
		{"ref mut a @ -1..=B", "(NamePattern ref mutable a (RangePattern (Unary - 1) B inclusive))"},
		{"(a::B.., ..5, 'c')", "(TuplePattern [(RangePattern a::B) (RangePattern 5) (LitPattern 'c')])"},
		{"(..)", "(TuplePattern [(RestPattern)])"},
		{"&&mut [a, b @ ..]", "(RefPattern (RefPattern mutable (SlicePattern [a (NamePattern b (RestPattern))])))"},
		{"P { ref a, 0: Q(b), .. }", "(StructPattern P [(FieldPattern a (NamePattern ref a)) (FieldPattern 0 (TuplePattern Q [b]))] rest)"},
	}, func(t *testing.T, text string) syntax.Node {
		return body(t, "let "+text+" = x;").Stmts[0].(*syntax.Let).Pattern
	})
}

func TestTypes(t *testing.T) {
	checkTrees(t, [][2]string{
		{"&'a mut [(A, !); 2]", "(RefType mutable (ArrayType (TupleType [A (NeverType)]) 2))"},
		{"&&([_])", "(RefType (RefType (SliceType (InferType))))"},
		{"for<'a> fn(x: A, B) -> C", "(FnType [A B] C)"},
		{"impl for<'a> Fn(A) -> B + (Send) + 'static + use<'a>",
			"(ImplType [(Bound (Path [(Segment Fn (GenericArgs [(TupleType [A])] [(Binding Output B)] parenthesized))])) (Bound Send)] static)"},
		{"dyn A<'a, 4, B = C, D: E>",
			"(DynType [(Bound (Path [(Segment A (GenericArgs [(ConstType 4)] [(Binding B C) (Binding D [(Bound E)])]))]))])"},
		{"<<A>::B as C>::D", "(PathType (Path (Qualifier (PathType (Path (Qualifier A) [B])) C) [D]))"},
	}, func(t *testing.T, text string) syntax.Node {
		return body(t, "let x: "+text+";").Stmts[0].(*syntax.Let).Type
	})
}

func TestItems(t *testing.T) {
	checkTrees(t, [][2]string{
		{"#!/usr/bin/env asyncc\n/// One.\n#[clippy::b(c = 1, 2)]\n/// Two.\npub(crate) struct S;",
			`(Struct doc"One.\nTwo." [(Attr clippy::b [(Attr c 1) (Attr 2)] list)] pub(crate) S)`},
		{"#[clippy::a(b + c)] struct S(pub (A, B), pub(super) C);",
			"(Struct [(Attr clippy::a [(Attr b opaque)] list)] S [(Field pub (TupleType [A B])) (Field pub(super) C)])"},
		{"enum E<'a, T: ?Sized = U> { A = 1, #[default] B(T), C { c: T }, }",
			"(Enum E [(GenericParam T [(Bound maybe Sized)] U)] [(Variant A 1) (Variant [(Attr default)] B [(Field T)]) (Variant C [(Field c T)])])"},
		{"const fn f<T>(_: T) where T: A + 'static, 'a: 'b, {}",
			"(Fn f const [(GenericParam T)] [(Predicate T [(Bound A)] static)] [(Param (WildPattern) T)] hasbody (Block))"},
		{"trait T: A { type B<'a>: C; const D: E; fn f(&'a mut self); fn g(mut self: H); }",
			"(Trait T [(Bound A)] [(TypeAlias B [(Bound C)]) (Const D E) (Fn f (SelfParam (RefType mutable Self))) (Fn g (SelfParam mutable H))])"},
		{"impl A for B { #![allow(x)] }", "(Impl [(Attr allow [(Attr x)] list)] A B)"},
		{"use ::a::{self, b::{*, c as _}};", "(Use [(Import global [a] a) (Import global [a b] glob) (Import global [a b c] _)])"},
		{"mod a { pub mod b; static C: D = 1; }", "(Mod a inline [(Mod pub b) (Const C static D 1)])"},
	}, func(t *testing.T, text string) syntax.Node { return mustParse(t, text, false)[0] })
}

func TestLibraryForms(t *testing.T) {
	checkTrees(t, [][2]string{
		{`extern "go" { #[go = "x"] type T; fn f(p: *mut T); }`, `(Extern go [(TypeAlias [(Attr go "x")] T) (Fn f [(Param p (PointerType T))])])`},
		{"#[each(N: i8, &str)] impl<const L: usize> !Send for N {}", "(Impl [(Each N [i8 (RefType str)])] [(GenericParam L const)] negative Send N)"},
	}, func(t *testing.T, text string) syntax.Node { return mustParse(t, text, true)[0] })
}

func TestLongFile(t *testing.T) {
	const count = 500
	const items = "#[inline] fn f() -> [u8; { 1 }] { [0] }\nconst C: u8 = if true { 1 } else { 2 };\nimpl S { fn g() {} }\n"
	long := strings.Repeat(items, count)
	short := mustParse(t, items, false)
	file, diags := parse(long+"mod m {\n"+long+"}", false)
	if len(diags.Items) > 0 || len(file.Items) != count*len(short)+1 || len(file.Scopes) != 2*count {
		t.Fatalf("%d errors, %d items and %d scopes", len(diags.Items), len(file.Items), len(file.Scopes))
	}
	end := 0
	for i, item := range slices.Concat(file.Items[:count*len(short)], file.Items[count*len(short)].(*syntax.Mod).Items) {
		if item.Span().Start < end || oneLine(item) != oneLine(short[i%len(short)]) {
			t.Fatalf("item %d is %s at %s", i, oneLine(item), item.Span())
		}
		end = item.Span().End
	}
	_, diags = parse(long+"fn bad() { let }\n"+long+"struct {}\n"+long, false)
	var lines []int
	for _, d := range diags.Items {
		lines = append(lines, d.Span.Line())
	}
	if want := []int{3*count + 1, 6*count + 2}; !slices.Equal(lines, want) {
		t.Errorf("errors on lines %v, want %v", lines, want)
	}
}

func TestLibraryIsParsedOnDemand(t *testing.T) {
	file, diags := parse("impl A { oops fn f() {}\nfn g() { let } }", true)
	counts := []int{len(diags.Items)}
	impl := file.Items[0].(*syntax.Impl)
	impl.Members()
	members := impl.Members()
	counts = append(counts, len(diags.Items))
	members[len(members)-1].(*syntax.Fn).Body()
	if counts = append(counts, len(diags.Items)); counts[0] != 0 || counts[1] != 1 || counts[2] != 2 {
		t.Errorf("errors after the file, the members and the body: %v, want [0 1 2]", counts)
	}
}

// TestWholeLibraryParses also compares each item from ParseLazily with the full parse.
func TestWholeLibraryParses(t *testing.T) {
	lib := library.Open()
	for _, module := range lib.Modules() {
		diags := &diag.List{}
		compareDeferred(t, grammar.ParseLazily(lib.File(module), attribute.Config{}, diags).Items)
		syntax.Print(grammar.Parse(lib.File(module), attribute.Config{}, diags)) // asks for every member and body
		for _, d := range diags.Items {
			t.Errorf("%s: %s", d.Span, d.Message)
		}
	}
}

func compareDeferred(t *testing.T, items []syntax.Item) {
	t.Helper()
	for _, item := range items {
		parsed, deferredTrait, parsedTrait := syntax.Parsed(item), "", ""
		if deferred, ok := item.(*syntax.Deferred); ok && deferred.Trait != nil {
			deferredTrait = deferred.Trait.String()
		}
		switch parsed := parsed.(type) {
		case *syntax.Impl:
			if parsed.Trait != nil {
				parsedTrait = parsed.Trait.String()
			}
			compareDeferred(t, parsed.Members())
		case *syntax.Trait:
			compareDeferred(t, parsed.Members())
		case *syntax.Extern:
			compareDeferred(t, parsed.Items)
		}
		if item.Span() != parsed.Span() || item.Head().Name != parsed.Head().Name || deferredTrait != parsedTrait {
			t.Errorf("%s: deferred as %q of %q", parsed.Span(), item.Head().Name.Name, deferredTrait)
		}
	}
}
