package conformance

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/observe/trace"
)

var (
	sketch     = regexp.MustCompile(`// A sketch.*\n// (.*)`)
	futureImpl = regexp.MustCompile(`(?m)^\s*impl\b.*\bFuture for `) // not that of a sketch, which is a comment

	// excused are the reasons for a sketch that the programs in each folder may have.
	excused = map[string]*regexp.Regexp{
		examples: regexp.MustCompile(`points into itself|is generic`),
		// The textbook form cannot yet change a value through a guard that has just been awaited, nor name a `Notified`.
		bugs: regexp.MustCompile(`points into itself|borrow .output\d*. as mutable|Output = MutexGuard.* cannot be sent|.opened. has no name`),
	}
	// onlySketches are the examples in which no machine has a textbook form.
	onlySketches = []string{"reserve"}
)

// TestTextbook runs programs with their machines in textbook form, and expects the same output and the same polls.
func TestTextbook(t *testing.T) {
	t.Parallel()
	programs := newBatch(t, toolchain(t))
	for _, c := range slices.DeleteFunc(casesIn(t, examples, bugs, "testdata/textbook"), testCase.isServer) {
		t.Run(c.name, func(t *testing.T) {
			path, isBug := writeTextbook(t, c), filepath.Dir(c.path) == bugs
			got := execute(t, programs.build(t, path))
			if !isBug {
				checkOutcome(t, c, got)
			} else if want := execute(t, build(t, c.path)); got != want { // These assert, and have no .out files.
				t.Errorf("got %+v, want %+v", got, want)
			}
			if want := polls(t, c.path); want == nil {
				t.Log("its polls vary, so only its output and status are compared")
			} else if diff := cmp.Diff(want, polls(t, path)); diff != "" {
				t.Errorf("polls of each task (-want +got):\n%s", diff)
			}
		})
	}
}

// writeTextbook returns the path of a case's textbook form, in which at least one machine stands in for its function.
func writeTextbook(t *testing.T, c testCase) string {
	t.Helper()
	text := string(inspect(t, c.path, driver.Rust))
	for _, match := range sketch.FindAllStringSubmatch(text, -1) {
		if reasons := excused[filepath.Dir(c.path)]; reasons == nil || !reasons.MatchString(match[1]) {
			t.Error(match[0])
		}
	}
	machines := len(futureImpl.FindAllString(text, -1)) - len(futureImpl.FindAllString(c.text, -1))
	switch listed := slices.Contains(onlySketches, c.name); {
	case machines == 0 && listed:
		t.Skip("every machine is a sketch")
	case machines == 0:
		t.Fatal("every machine is a sketch, so the program would be compared with itself")
	case listed:
		t.Error("it has a textbook form now; take it out of onlySketches")
	}
	path := filepath.Join(t.TempDir(), c.name+".aw")
	write(t, path, text)
	return path
}

// polls returns how often each task of a program is polled. It returns nil if that depends on threads or sockets, or if
// the run is so long that a slow machine might not record all of it.
func polls(t *testing.T, path string) []int {
	t.Helper()
	program := load(t, path)
	must(t, program.Compile())
	recording, err := program.Record(t.Context(), "program", nil, nil)
	must(t, err)
	counts := make([]int, len(recording.Tasks))
	for i, step := range recording.Steps {
		if step.Thread != "main" || step.Wake.Cause == trace.ByIO || i > 1000 {
			return nil
		}
		counts[step.Task]++
	}
	return counts
}

// The machine loses sight of a reference that goes into a box, but moving the variable would still leave it behind.
func TestTextbookSeesBorrowThroughBox(t *testing.T) {
	path := filepath.Join(t.TempDir(), "main.aw")
	write(t, path, `
async fn add(n: &mut u32) { yield_now().await; *n += 1; }
async fn count() -> u32 {
    let mut n = 0;
    let _ = timeout(Duration::from_secs(1), Box::pin(add(&mut n))).await;
    n
}`)
	const want = "`count`:\n// a state points into itself"
	if got := string(inspect(t, path, driver.Rust)); !strings.Contains(got, want) || len(sketch.FindAllString(got, -1)) != 1 {
		t.Errorf("only `count` should be a sketch:\n%s", got)
	}
}

func TestGraphvizAcceptsDiagrams(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("needs Graphviz's dot on PATH")
	}
	forEach(t, casesIn(t, examples), func(t *testing.T, c testCase) {
		var complaints strings.Builder
		dot := exec.CommandContext(t.Context(), "dot", "-Tsvg")
		dot.Stdin, dot.Stderr = bytes.NewReader(inspect(t, c.path, driver.DOT)), &complaints
		drawing, err := dot.Output()
		if err != nil || complaints.Len() > 0 || !bytes.Contains(drawing, []byte(">Start<")) {
			t.Errorf("%v: %s", err, &complaints)
		}
	})
}

func TestMermaidTitleIsNotTakenForAStyle(t *testing.T) {
	path := filepath.Join(t.TempDir(), "main.aw")
	write(t, path, `mod style { pub async fn draw<T>(_: T) {} } async fn main() { style::draw(vec![1u8]).await }`)
	if got, want := string(inspect(t, path, driver.Mermaid)), `["style#58;#58;draw#60;Vec#60;u8#62;#62; (`; !strings.Contains(got, want) {
		t.Errorf("the diagram lacks %q:\n%s", want, got)
	}
}

func TestViews(t *testing.T) {
	for _, c := range []struct {
		example string
		format  driver.Format
		want    string
	}{
		{"loop", driver.DOT, `m1s1 -> m1s1 [label=<Ready, loop>`},
		{"loop", driver.Mermaid, `m1s1 -.->|"Pending#59; or Ready, loop"| m1s1`},
		{"recursion", driver.DOT, `m0s2 -> m0s0 [label=<recurses in a box>`},
		{"recursion", driver.Mermaid, `<br/>depth: #123;async fn depth#125; (boxed)")`},
		{"self_reference", driver.DOT, `best: &amp;mut u32<br align="left"/>scores: &#91;u32; 3&#93;`},
		{"self_reference", driver.Rust, "// A sketch, which cannot stand in for `bonus`:\n// a state points into itself"},
		{"recursion", driver.Rust, "\n    AwaitingDepth { future: Pin<Box<DepthFuture>> },\n"},
		{"held_buffer", driver.Sizes, "in which AwaitingYieldNow holds `buffer` (4096 bytes)\n    4098  late "},
	} {
		if got := string(inspect(t, filepath.Join(examples, c.example+".aw"), c.format)); !strings.Contains(got, c.want) {
			t.Errorf("%s as %s lacks %q:\n%s", c.example, c.format, c.want, got)
		}
	}
}
