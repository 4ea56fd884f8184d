package conformance

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/asyncc/asyncc/internal/driver"
)

func TestRun(t *testing.T) {
	t.Parallel()
	forEachBuilt(t, toolchain(t), casesIn(t, "testdata/run"), runAndCheck)
}

// TestExamples links each program by itself, as users do.
func TestExamples(t *testing.T) {
	t.Parallel()
	forEach(t, slices.DeleteFunc(casesIn(t, examples), testCase.isServer), func(t *testing.T, c testCase) { runAndCheck(t, c, build(t, c.path)) })
}

// isServer reports whether the program runs until it is stopped, and so has a test of its own.
func (c testCase) isServer() bool { return len(c.directives("server")) > 0 }

func runAndCheck(t *testing.T, c testCase, executable string) {
	t.Helper()
	checkOutcome(t, c, execute(t, executable))
}

var findToolchain = sync.OnceValues(func() (*driver.Toolchain, error) { return driver.FindToolchain(context.Background(), true) })

// toolchain returns a copy, which the caller may change.
func toolchain(t testing.TB) *driver.Toolchain {
	t.Helper()
	found, err := findToolchain()
	must(t, err)
	tools := *found
	tools.Stress = *stress
	return &tools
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
	must(t, writeExecutable(path, executable))
	return path
}

func writeExecutable(path string, executable []byte) error {
	// A process that is forked meanwhile would hold the file open for writing, and then it could not be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, executable, 0o777)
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
