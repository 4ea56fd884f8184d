package codegen_test

import (
	"os"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/codegen"
	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/testing/checktest"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// machines runs the stages before codegen.
func machines(t *testing.T, code string) *machine.Program {
	t.Helper()
	var diags diag.List
	mustPass := func() {
		if diags.HasErrors() {
			t.Fatal(diags.Items[0].Message)
		}
	}
	checked := checktest.Program(source.NewFile("f.aw", code), &diags)
	mustPass()
	lowered := lower.Program(checked, &diags)
	mustPass()
	program := desugar.Machines(lowered, &diags)
	mustPass()
	return program
}

// excerpt returns the Go of the user's code, as `inspect --format go` shows it.
func excerpt(t *testing.T, code string) string {
	t.Helper()
	text, err := codegen.Excerpt(machines(t, code), "")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func filesOf(output codegen.Output) map[string]string {
	files := map[string]string{}
	for _, file := range output.Files {
		files[file.Name] = string(file.Source)
	}
	return files
}

// contains is strings.Contains, but takes any run of white space for one space.
func contains(text, part string) bool {
	return strings.Contains(strings.Join(strings.Fields(text), " "), strings.Join(strings.Fields(part), " "))
}

// An example is a short program, and passages of its Go.
type example struct {
	name, code string
	want       []string
}

func checkExamples(t *testing.T, examples []example) {
	for _, c := range examples {
		t.Run(c.name, func(t *testing.T) {
			got := excerpt(t, c.code)
			for _, want := range c.want {
				if !contains(got, want) {
					t.Errorf("want %s\nin:\n%s", want, got)
				}
			}
		})
	}
}

const guard = "\nstruct Guard(u8); impl Drop for Guard { fn drop(&mut self) { self.0 = 0 } }"

func TestPlainFunctions(t *testing.T) {
	checkExamples(t, []example{
		{"a range is a counting loop", `fn total(limit: u64) -> u64 { let mut sum = 0; for n in 0..limit { sum += n } sum }`, []string{`
			func total(limit uint64) uint64 {
				sum := uint64(0)
				for n := uint64(0); n < limit; n++ {
					sum += n
				}
				return sum
			}`}},
		{"parentheses follow Go's precedence", `fn mix(a: u8, b: u8, c: u8) -> u8 { a + b << c & 3 }`, []string{`(a + b) <<`}},
		{"an empty value is not passed", `fn pick(_unit: (), n: u8) -> u8 { n }`, []string{`func pick(n uint8) uint8`}},
		{"a Go keyword gets an underscore", `fn pick(func: u8) -> u8 { func }`, []string{`return func_`}},
		{"only a break of an outer loop has a label", `
			fn search(mut n: u32) -> u32 { 'outer: loop { loop { n += 1; if n > 9 { break 'outer } if n & 1 == 0 { break } } n *= 2 } n }`,
			[]string{`break outer`, `break }`}},
	})
}

func TestMachines(t *testing.T) {
	checkExamples(t, []example{
		{"a state saves and restores what is used after its await", `
			async fn add(a: u64) -> u64 { let b = a * a; yield_now().await; b + 1 }`, []string{
			`addStart addState = iota addAwaitingYieldNow addDone`,
			`type addAwaitingYieldNowView struct { b uint64 yield_now YieldNow }`,
			`case addAwaitingYieldNow: b = f.awaitingYieldNow().b goto awaitingYieldNow`,
			`f.awaitingYieldNow().b = b f.state = addAwaitingYieldNow return none, false`,
			`return f.finish(b + 1)`,
		}},
		{"Drop drops what the state holds", `async fn hold() { let _guard = Guard(1); yield_now().await; }
			async fn main() { spawn(hold()); }` + guard,
			[]string{`func (f *holdFuture) Drop()`, `case holdAwaitingYieldNow: Guard_drop(&f.awaitingYieldNow()._guard)`}},
		{"suspending clears the pointers of other states", `async fn show(text: &str) { println!("{text}"); yield_now().await; }`,
			[]string{`f.clearAllButAwaitingYieldNow() f.state = showAwaitingYieldNow`}},
		{"a machine with many awaits is polled in parts", `async fn long() {` + strings.Repeat("yield_now().await;", 41) + `}`,
			[]string{`at = f.pollPart1(cx, &l, at)`, `at = f.pollPart2(cx, &l, at)`}},
	})
}

func TestNames(t *testing.T) {
	checkExamples(t, []example{
		{"fields of tuples and tuple structs", `
			struct Point { x: u8, y: u8 } struct Spot(Point); struct Span(u8, u8); struct Mark(Spot, bool);
			fn read(mark: Mark, span: Span, pair: (u8, u8)) -> u8 { mark.0.0.x + span.1 + pair.0 }`,
			[]string{`mark.spot.point.x + span.second + pair.first`}},
		{"fields of variants", `
			enum Request { Count(u16), Get(u16, bool), Put { key: u32 }, Take { key: u32 }, Left(u64), Right(u64), Stop { code: i8 } }
			fn take(_request: Request) {}`,
			[]string{`countOrGetU16 uint16`, `getBool bool`, ` key uint32`, `leftOrRight uint64`, `stopCode int8`}},
		{"a field that many variants share", `enum Op { A(u16), B(u16), C(u16), D(u16) } fn take(_op: Op) {}`, []string{`sharedU16 uint16`}},
		{"the only async block of a function", `fn make() -> impl Future<Output = ()> { async {} }
			async fn main() { make().await }`, []string{`makeAsyncBlockFuture`}},
		{"several async blocks", "async fn main() {\nasync {}.await;\nasync {}.await; }",
			[]string{`mainAsyncBlockAtLine2Future`, `mainAsyncBlockAtLine3Future`}},
		{"drop flags", "fn keep(n: u8) -> u8 {\nlet g = Guard(n);\nlet g = Guard(9 / n);\nlet lock = Guard(8 / n); 7 / n }" + guard,
			[]string{`if ownsGFromLine2 {`, `if ownsGFromLine3 {`, `if ownsLock {`}},
	})
}

func loopExample(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../examples/loop.aw")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestLoopExampleIsShort(t *testing.T) {
	if lines := strings.Count(excerpt(t, loopExample(t)), "\n"); lines > 130 {
		t.Errorf("the Go of three small functions takes %d lines", lines)
	}
}

func TestEachDeclarationIsInItsFile(t *testing.T) {
	files := filesOf(codegen.Generate(machines(t, loopExample(t))))
	for passage, home := range map[string]string{
		"type fetchStartView struct":       "main.go",
		"func (f *fetchFuture) Poll(":      "main.go",
		"are in frames.go":                 "main.go",
		"type fetchFuture struct":          "frames.go",
		"func (f *fetchFuture) start()":    "frames.go",
		"func (f *fetchFuture) firstPoll(": "frames.go",
		"unsafe.Sizeof(*new(fetchFuture))": "frames.go",
		"func asyncMain(":                  "frames.go",
		"func YieldNow_poll(":              "library.go",
	} {
		for _, name := range []string{"main.go", "frames.go", "library.go"} {
			if found := strings.Contains(files[name], passage); found != (name == home) {
				t.Errorf("%q belongs in %s; found in %s: %v", passage, home, name, found)
			}
		}
	}
}

func TestProfileMarksLinesInBothFiles(t *testing.T) {
	files := filesOf(codegen.Profile(machines(t, loopExample(t)), "cpu.prof", ""))
	for _, name := range []string{"main.go", "frames.go"} {
		if !contains(files[name], "f.aw:15:1 sum += value") {
			t.Errorf("the addition in %s is not marked as line 15:\n%s", name, files[name])
		}
	}
}

func TestExcerptOfOneFunction(t *testing.T) {
	program := machines(t, loopExample(t))
	text, err := codegen.Excerpt(program, "fetch")
	if err != nil || !contains(string(text), "fetchStart") || contains(string(text), "checksum") {
		t.Errorf("got %v and:\n%s", err, text)
	}
	if _, err := codegen.Excerpt(program, "missing"); err == nil {
		t.Error("no error for a function that does not exist")
	}
}
