package harness

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/runtime/debug/sim"
)

// A Selection says which tests to run.
type Selection struct {
	Filters, Skip []string // parts of names
	Exact         bool     // or whole ones

	OnlyIgnored, IncludeIgnored bool
}

// A Suite is the tests that a Selection leaves of a program's.
type Suite struct {
	Cases       []Case
	filteredOut int
}

// A Case is a test in a Suite.
type Case struct {
	*sim.Test
	skipped bool
	reason  string
}

// Suite applies the selection.
func (s Selection) Suite(tests []*typed.Test) (suite Suite) {
	for i, test := range tests {
		matches := func(filter string) bool {
			return test.Name == filter || !s.Exact && strings.Contains(test.Name, filter)
		}
		if len(s.Filters) > 0 && !slices.ContainsFunc(s.Filters, matches) || slices.ContainsFunc(s.Skip, matches) || s.OnlyIgnored && !test.Ignored {
			suite.filteredOut++
			continue
		}
		suite.Cases = append(suite.Cases, Case{
			Test:    &sim.Test{Index: i, Name: test.Name, Ignored: test.Ignored, ShouldPanic: test.ShouldPanic, Expected: test.Expected},
			skipped: test.Ignored && !s.OnlyIgnored && !s.IncludeIgnored, reason: test.Reason,
		})
	}
	return suite
}

// Find returns the test with a name, or else the only one whose name contains it.
func Find(tests []*typed.Test, name string) (*sim.Test, error) {
	found := Selection{Filters: []string{name}, Exact: true}.Suite(tests).Cases
	if len(found) == 0 {
		found = Selection{Filters: []string{name}}.Suite(tests).Cases
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("`%s` must name one test, and matches %d; `asyncc test --list` shows them", name, len(found))
	}
	return found[0].Test, nil
}

// Runs returns how many of the tests are not ignored.
func (s Suite) Runs() (count int) {
	for _, c := range s.Cases {
		if !c.skipped {
			count++
		}
	}
	return count
}

// List writes the names of the tests.
func (s Suite) List(out io.Writer) {
	for _, c := range s.Cases {
		fmt.Fprintf(out, "%s: test\n", c.Name)
	}
	fmt.Fprintf(out, "\n%s\n", plural(len(s.Cases), "test"))
}

// A Report writes what becomes of tests, in the form that `cargo test` has.
type Report struct {
	Stdout, Stderr io.Writer
	Colour         bool
	NoCapture      bool // the tests write straight to the two streams
}

// The terminal's numbers for colours.
const (
	red = 31 + iota
	green
	yellow
)

func (r Report) paint(colour int, text string) string {
	if !r.Colour {
		return text
	}
	return fmt.Sprintf("\x1b[%dm%s\x1b[0m", colour, text)
}

type failure struct{ name, output string }

// RunSuite reports whether all tests have passed.
func (h *Harness) RunSuite(ctx context.Context, suite Suite, r Report) (passed bool, err error) {
	start := time.Now()
	fmt.Fprintf(r.Stdout, "\nrunning %s\n", plural(len(suite.Cases), "test"))
	if h.Seeds > 0 && suite.Runs() > 0 {
		fmt.Fprintf(r.Stdout, "exploring %s for each\n", plural(h.Seeds, "seed"))
	}
	var failures []failure
	for _, c := range suite.Cases {
		title, result := c.Name, r.paint(yellow, strings.TrimSuffix("ignored, "+c.reason, ", "))
		if !c.skipped {
			failed, err := h.runCase(ctx, c, r)
			if err != nil {
				return false, err
			}
			if result = r.paint(green, "ok"); failed != nil {
				failures, result = append(failures, *failed), r.paint(red, "FAILED")
			}
			if c.ShouldPanic {
				title += " - should panic"
			}
		}
		fmt.Fprintf(r.Stdout, "test %s ... %s\n", title, result)
	}
	r.summarise(suite, failures)
	if h.Seed == nil && h.Seeds == 0 { // A seed decides every byte of the output.
		fmt.Fprintf(r.Stdout, "; finished in %.2fs", time.Since(start).Seconds())
	}
	_, err = fmt.Fprint(r.Stdout, "\n\n")
	return len(failures) == 0, err
}

// runCase returns nil if the test passes.
func (h *Harness) runCase(ctx context.Context, c Case, r Report) (*failure, error) {
	captured := new(capture)
	stdout, stderr := io.Writer(captured), io.Writer(captured)
	if r.NoCapture {
		stdout, stderr = r.Stdout, r.Stderr
	}
	if status, err := h.Run(ctx, c.Test, stdout, stderr); err != nil || status == 0 {
		return nil, err
	}
	return &failure{c.Name, captured.String()}, nil
}

func (r Report) summarise(suite Suite, failures []failure) {
	result := r.paint(green, "ok")
	if len(failures) > 0 {
		result = r.paint(red, "FAILED")
		fmt.Fprint(r.Stdout, "\nfailures:\n\n")
		for _, f := range failures {
			if f.output != "" {
				fmt.Fprintf(r.Stdout, "---- %s stdout ----\n%s\n", f.name, f.output)
			}
		}
		fmt.Fprint(r.Stdout, "\nfailures:\n")
		for _, f := range failures {
			fmt.Fprintf(r.Stdout, "    %s\n", f.name)
		}
	}
	fmt.Fprintf(r.Stdout, "\ntest result: %s. %d passed; %d failed; %d ignored; 0 measured; %d filtered out",
		result, suite.Runs()-len(failures), len(failures), len(suite.Cases)-suite.Runs(), suite.filteredOut)
}

func plural[N int | uint64](count N, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
