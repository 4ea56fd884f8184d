package conformance

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A started is a program that is running, with pipes to its standard input and from its standard output.
type started struct {
	*exec.Cmd
	input  io.Writer
	output io.Closer
	lines  *bufio.Scanner
	errors strings.Builder
}

func startPiped(t *testing.T, executable string, args ...string) *started {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	s := &started{Cmd: exec.CommandContext(ctx, executable, args...)}
	input, err := s.StdinPipe()
	must(t, err)
	output, err := s.StdoutPipe()
	must(t, err)
	s.input, s.output, s.lines, s.Stderr = input, output, bufio.NewScanner(output), &s.errors
	must(t, s.Start())
	t.Cleanup(func() {
		cancel()
		_ = s.Wait() // It was killed, or the test has waited for it.
	})
	return s
}

// expectEnd waits for the program, and checks its status and that its standard error has each text.
func (s *started) expectEnd(t *testing.T, status int, texts ...string) {
	t.Helper()
	if _ = s.Wait(); s.ProcessState.ExitCode() != status {
		t.Errorf("%v, want status %d; stderr:\n%s", s.ProcessState, status, &s.errors)
	}
	for _, text := range texts {
		if !strings.Contains(s.errors.String(), text) {
			t.Errorf("stderr lacks %q:\n%s", text, &s.errors)
		}
	}
}

func TestStandardStreams(t *testing.T) {
	t.Parallel()
	program := build(t, "testdata/process/streams.aw")
	redirected := func(t *testing.T, mode, redirection string) *started {
		return startPiped(t, "sh", "-c", `exec "$0" `+mode+" "+redirection, program)
	}

	t.Run("a line arrives while the program computes", func(t *testing.T) {
		readUntil(t, startPiped(t, program, "compute").lines, "step 1 done")
	})
	t.Run("println panics when the pipe is closed", func(t *testing.T) {
		s := startPiped(t, program, "println")
		must(t, s.output.Close())
		s.expectEnd(t, 101, "streams.aw:16:17:\nfailed printing to stdout: Broken pipe (os error 32)\nunwound\n")
	})
	t.Run("writeln fails when the pipe is closed", func(t *testing.T) {
		s := startPiped(t, program, "writeln")
		must(t, s.output.Close())
		s.expectEnd(t, 0, "stopped: BrokenPipe")
	})
	t.Run("writes fail on a full disk", func(t *testing.T) {
		redirected(t, "println", ">/dev/full").expectEnd(t, 101, "No space left on device (os error 28)")
		redirected(t, "writeln", ">/dev/full").expectEnd(t, 0, "stopped: StorageFull")
		redirected(t, "flush", ">/dev/full").expectEnd(t, 0, "Err(StorageFull)")
	})
	t.Run("an unfinished line is written at exit", func(t *testing.T) {
		redirected(t, "exit", ">&2").expectEnd(t, 3, "error\nunfinished")
	})
	t.Run("a lock keeps other threads out", func(t *testing.T) {
		s, count := startPiped(t, program, "lock"), 0
		for ; s.lines.Scan(); count++ {
			if line := s.lines.Text(); len(line) != 2 || line[0] != line[1] {
				t.Fatalf("line %d is %q", count, line)
			}
		}
		if s.expectEnd(t, 0); count != 800 {
			t.Errorf("%d lines, want 800", count)
		}
	})
	t.Run("signals end the program without a report from Go", func(t *testing.T) {
		for _, signal := range []syscall.Signal{syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGSEGV, syscall.SIGUSR1} {
			s := startPiped(t, program, "compute")
			readUntil(t, s.lines, "done")
			must(t, s.Process.Signal(signal))
			if s.expectEnd(t, 128+int(signal)); s.errors.Len() > 0 {
				t.Errorf("after %v, stderr has:\n%s", signal, &s.errors)
			}
		}
	})
}

func TestIdleProgramGivesMemoryBack(t *testing.T) {
	if *stress {
		t.Skip("the race detector keeps its own memory")
	}
	t.Parallel()
	s := startPiped(t, build(t, "testdata/process/peak.aw"))
	readUntil(t, s.lines, "full")
	if peak := s.status(t, "VmRSS"); peak < 200<<10 {
		t.Fatalf("the peak is only %d kB", peak)
	}
	_, err := fmt.Fprintln(s.input)
	must(t, err)
	for deadline := time.Now().Add(time.Minute); s.status(t, "VmRSS") > 30<<10; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d kB are still resident", s.status(t, "VmRSS"))
		}
	}
}

// status returns a number from the kernel's report on the process.
func (s *started) status(t *testing.T, key string) int {
	t.Helper()
	report, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	must(t, err)
	_, rest, _ := strings.Cut(string(report), key+":")
	number, err := strconv.Atoi(strings.Fields(rest)[0])
	must(t, err)
	return number
}
