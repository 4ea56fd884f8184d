package conformance

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/driver"
)

func TestRun(t *testing.T) { forEach(t, casesIn(t, "testdata/run"), buildAndRun) }

func TestExamples(t *testing.T) {
	forEach(t, slices.DeleteFunc(casesIn(t, examples), testCase.isServer), buildAndRun)
}

// isServer reports whether the program runs until it is stopped, and so has a test of its own.
func (c testCase) isServer() bool { return len(c.directives("server")) > 0 }

func buildAndRun(t *testing.T, c testCase) { checkOutcome(t, c, execute(t, build(t, c.path))) }

func toolchain(t testing.TB) *driver.Toolchain {
	t.Helper()
	found, err := driver.FindToolchain(t.Context(), true)
	must(t, err)
	found.Stress = *stress
	return found
}

// build returns the path of a program's executable.
func build(t testing.TB, source string) string {
	t.Helper()
	return buildWith(t, toolchain(t), source)
}

func buildWith(t testing.TB, tools *driver.Toolchain, source string) string {
	t.Helper()
	executable, err := tools.Link(t.Context(), generate(t, source))
	must(t, err)
	path := filepath.Join(t.TempDir(), "program"+tools.Suffix)
	// A process that is forked meanwhile would hold the file open for writing, and then it could not be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	write(t, path, string(executable), 0o777)
	return path
}

type outcome struct {
	stdout, stderr string
	status         int
}

// conditions returns how long a program may run, and its environment.
func conditions() (patience time.Duration, env []string) {
	if *stress {
		return 5 * time.Minute, append(os.Environ(), "GOGC=1", "GODEBUG=gccheckmark=1,clobberfree=1", "GORACE=atexit_sleep_ms=0 halt_on_error=1")
	}
	return time.Minute, os.Environ()
}

func execute(t testing.TB, executable string) outcome {
	t.Helper()
	patience, env := conditions()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, executable)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = t.TempDir(), env, &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	if ctx.Err() != nil {
		t.Fatalf("still running after %v", patience)
	}
	status := cmd.ProcessState.ExitCode()
	if wait, ok := cmd.ProcessState.Sys().(syscall.WaitStatus); ok && wait.Signaled() {
		status = 128 + int(wait.Signal()) // as a shell shows it: a Rust program aborts by a signal
	}
	return outcome{stdout.String(), stderr.String(), status}
}

func checkOutcome(t *testing.T, c testCase, got outcome) {
	t.Helper()
	if diff := cmp.Diff(read(t, strings.TrimSuffix(c.path, ".aw")+".out"), got.stdout); diff != "" {
		t.Errorf("stdout (-want +got):\n%s", diff)
	}
	if want := append(c.directives("exit"), "0")[0]; strconv.Itoa(got.status) != want {
		t.Errorf("exit status %d, want %s; stderr:\n%s", got.status, want, got.stderr)
	}
	for _, want := range c.directives("stderr") {
		if !strings.Contains(got.stderr, want) {
			t.Errorf("stderr lacks %q:\n%s", want, got.stderr)
		}
	}
}
