package conformance

import (
	"flag"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/observe/harness"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/runtime/debug/sim"
)

var seeds = flag.Uint64("seeds", 0, "simulate the cases that are run, plainly and with this many seeds")

// A simulation is a program built for the simulator.
type simulation struct {
	*harness.Harness
	tests []harness.Case
}

func simulate(t testing.TB, path string, mode typed.Mode) simulation {
	t.Helper()
	program := load(t, path)
	program.Mode = mode
	must(t, program.Compile())
	mustBeSound(t, program)
	module, err := program.Module()
	must(t, err)
	executable, err := toolchain(t).Link(t.Context(), module)
	must(t, err)
	patience, _ := conditions()
	h := &harness.Harness{Args: []string{"program"}, Settings: harness.Settings{
		StepLimit: 10_000_000, MaxDelay: 2 * time.Minute, TimeLimit: patience, Replay: func(*sim.Test, uint64) string { return "replay" },
	}}
	syscall.ForkLock.RLock() // See buildWith.
	defer syscall.ForkLock.RUnlock()
	must(t, h.Open(executable))
	t.Cleanup(h.Close)
	return simulation{h, harness.Selection{}.Suite(program.Tests()).Cases}
}

// run searches through some seeds, or for 0 makes one run, which is plain if seed is nil.
func (s simulation) run(t testing.TB, test *sim.Test, seed *uint64, count uint64) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	s.Seed, s.Seeds = seed, count
	status, err := s.Run(t.Context(), test, &stdout, &stderr)
	must(t, err)
	return outcome{stdout.String(), stderr.String(), status}
}

func (s simulation) mustPass(t testing.TB, test *sim.Test, count uint64) {
	t.Helper()
	if got := s.run(t, test, nil, count); got.status != 0 {
		t.Fatalf("%s fails with %d seeds:\n%s%s", test.Name, count, got.stdout, got.stderr)
	}
}

// mustBeFound checks that a test passes plainly, fails within 1,000 seeds, and replays.
func (s simulation) mustBeFound(t *testing.T, test *sim.Test) {
	t.Helper()
	s.mustPass(t, test, 0)
	found := s.run(t, test, nil, 1000)
	match := regexp.MustCompile(`failed with seed (\d+)`).FindStringSubmatch(found.stderr)
	if match == nil {
		t.Fatalf("no seed fails %s\n%s", test.Name, found.stderr)
	}
	seed, err := strconv.ParseUint(match[1], 10, 64)
	must(t, err)
	t.Logf("%s fails with seed %d", test.Name, seed)
	if replayed := s.run(t, test, &seed, 0); replayed != found {
		t.Errorf("the replay differs:\n%s", cmp.Diff(found, replayed, cmp.AllowUnexported(outcome{})))
	}
}

func TestBugs(t *testing.T) {
	forEach(t, casesIn(t, bugs), func(t *testing.T, c testCase) {
		s := simulate(t, c.path, typed.Tested)
		if len(s.tests) == 0 {
			t.Fatal("no tests")
		}
		for _, test := range s.tests {
			if strings.HasSuffix(c.name, "_fixed") {
				s.mustPass(t, test.Test, 0)
				s.mustPass(t, test.Test, 10_000)
			} else {
				s.mustBeFound(t, test.Test)
			}
		}
	})
}

// TestSimulation runs the tests in testdata/simulation. Those in a module `faulty` must be found out, and no other.
func TestSimulation(t *testing.T) {
	forEach(t, casesIn(t, "testdata/simulation"), func(t *testing.T, c testCase) {
		s := simulate(t, c.path, typed.Tested)
		for _, test := range s.tests {
			t.Run(test.Name, func(t *testing.T) {
				if strings.HasPrefix(test.Name, "faulty::") {
					s.mustBeFound(t, test.Test)
				} else {
					s.mustPass(t, test.Test, 0)
					s.mustPass(t, test.Test, max(*seeds, 500))
				}
			})
		}
	})
}

// TestRunSimulated checks that a simulation without a seed is faithful, and that one with a seed repeats itself. Many cases
// count on Tokio's order, so a seed may fail them; that is only logged.
func TestRunSimulated(t *testing.T) {
	if *seeds == 0 {
		t.Skip("builds every case again; ask for it with -seeds N")
	}
	cases := slices.DeleteFunc(casesIn(t, "testdata/run"), func(c testCase) bool { return len(c.directives("simulated")) > 0 })
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			s := simulate(t, c.path, typed.Simulated)
			path, err := filepath.Abs(c.path)
			must(t, err)
			t.Chdir(t.TempDir())
			checkOutcome(t, testCase{c.name, path, c.text}, s.run(t, nil, nil, 0))
			for seed := range min(*seeds, 3) {
				if first, second := s.run(t, nil, &seed, 0), s.run(t, nil, &seed, 0); first != second {
					t.Errorf("seed %d gives two runs:\n%s", seed, cmp.Diff(first, second, cmp.AllowUnexported(outcome{})))
				}
			}
			if len(c.directives("exit")) == 0 {
				if got := s.run(t, nil, nil, *seeds); got.status != 0 {
					t.Logf("a seed fails it:\n%s", got.stderr)
				}
			}
		})
	}
}

// BenchmarkSeeds searches the fixed examples. An operation is one seed.
func BenchmarkSeeds(b *testing.B) {
	for _, c := range casesIn(b, bugs) {
		if !strings.HasSuffix(c.name, "_fixed") {
			continue
		}
		s := simulate(b, c.path, typed.Tested)
		b.Run(c.name, func(b *testing.B) {
			s.mustPass(b, s.tests[len(s.tests)-1].Test, uint64(b.N))
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "seeds/s")
		})
	}
}
