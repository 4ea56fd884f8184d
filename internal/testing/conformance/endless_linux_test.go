package conformance

import (
	"strconv"
	"strings"
	"testing"
)

// TestEndless runs programs that print a word and then use up their stack or their memory.
func TestEndless(t *testing.T) {
	if *stress {
		t.Skip("collecting constantly under so deep a stack takes too long")
	}
	for _, c := range casesIn(t, "testdata/endless") {
		t.Run(c.name, func(t *testing.T) {
			got := execute(t, build(t, c.path))
			if want := append(c.directives("exit"), "134")[0]; strconv.Itoa(got.status) != want || got.stdout != "started" {
				t.Errorf("exit status %d after %q, want %s after \"started\"", got.status, got.stdout, want)
			}
			for _, want := range c.directives("stderr") {
				if !strings.Contains(got.stderr, want) || strings.Count(got.stderr, "\n") > 3 {
					t.Errorf("stderr is not a short message with %q:\n%s", want, got.stderr)
				}
			}
		})
	}
}
