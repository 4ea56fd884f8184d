package conformance

import (
	"bufio"
	"bytes"
	"context"
	"flag"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

var repeats = flag.Int("repeats", 0, "how often TestThreadsRepeatedly runs each case")

// TestThreadsRepeatedly gives rare interleavings a chance, in the cases that start threads.
func TestThreadsRepeatedly(t *testing.T) {
	if *repeats == 0 {
		t.Skip("needs -repeats")
	}
	folders := []string{"testdata/run/programs", "testdata/run/runtime", "testdata/run/sync", "testdata/run/tasks", "testdata/run/time"}
	threaded := slices.DeleteFunc(casesIn(t, folders...), func(c testCase) bool {
		return bytes.Contains(generate(t, c.path)["runtime/internal/config/config.go"], []byte("Threaded = false"))
	})
	forEachBuilt(t, toolchain(t), threaded, func(t *testing.T, c testCase, executable string) {
		for i := 0; i < *repeats && !t.Failed(); i++ {
			runAndCheck(t, c, executable)
		}
	})
}

// TestSteadyStateAllocatesNothing runs programs that do something a million times or more. Go first collects at 4 MB,
// so even the smallest allocation in their loops would show in its trace.
func TestSteadyStateAllocatesNothing(t *testing.T) {
	forEach(t, casesIn(t, "testdata/steady"), func(t *testing.T, c testCase) {
		cmd := exec.CommandContext(t.Context(), build(t, c.path))
		cmd.Env = append(os.Environ(), "GOGC=100", "GODEBUG=gctrace=1")
		if output, err := cmd.CombinedOutput(); err != nil || len(output) > 0 {
			t.Errorf("the program ended with %v, after:\n%s", err, output)
		}
	})
}

// TestQuitDumpsTasks signals programs that print a line and then run for ever. It asks twice, to see that they go on.
func TestQuitDumpsTasks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGQUIT")
	}
	forEach(t, casesIn(t, "testdata/live"), func(t *testing.T, c testCase) {
		executable := build(t, c.path)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		cmd := exec.CommandContext(ctx, executable)
		pipe, err := cmd.StdoutPipe()
		must(t, err)
		cmd.Stderr = cmd.Stdout
		must(t, cmd.Start())
		defer func() {
			cancel()
			_ = cmd.Wait() // It was killed.
		}()

		lines := bufio.NewScanner(pipe)
		readUntil(t, lines, "ready")
		for range 2 {
			must(t, cmd.Process.Signal(syscall.SIGQUIT))
			for _, want := range c.directives("stderr") {
				readUntil(t, lines, want)
			}
		}
	})
}

func readUntil(t *testing.T, lines *bufio.Scanner, want string) {
	t.Helper()
	var skipped []string
	for lines.Scan() {
		if strings.Contains(lines.Text(), want) {
			return
		}
		skipped = append(skipped, lines.Text())
	}
	t.Fatalf("the output ended without %q, after:\n%s", want, strings.Join(skipped, "\n"))
}
