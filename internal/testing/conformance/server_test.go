//go:build unix

package conformance

import (
	"bufio"
	"context"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
)

// onBothPaths builds a server with epoll and with poll, and tests each.
func onBothPaths(t *testing.T, source string, test func(t *testing.T, executable string)) {
	t.Helper()
	t.Parallel()
	for _, path := range []string{"epoll", "portable"} {
		t.Run(path, func(t *testing.T) {
			tools := toolchain(t)
			if tools.Portable = path == "portable"; !tools.Portable && runtime.GOOS != "linux" {
				t.Skip("needs Linux")
			}
			t.Parallel()
			test(t, buildWith(t, tools, source))
		})
	}
}

// A server is a running program that listens on a loopback port of the system's choosing.
type server struct {
	cmd            *exec.Cmd
	address        string
	stdin          io.Closer
	stdout, stderr *bufio.Reader
}

// startServer runs a command with an address added, and waits until it listens.
func startServer(t testing.TB, command ...string) *server {
	t.Helper()
	patience, env := conditions()
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		patience *= 10 // on a busy machine, 100,000 connections take minutes
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*patience)
	cmd := exec.CommandContext(ctx, command[0], append(command[1:], "127.0.0.1:0")...)
	cmd.Env = env
	stdin, err := cmd.StdinPipe()
	must(t, err)
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		cancel()
		_ = cmd.Wait() // It was killed, or stop has checked how it ended.
	})
	s := &server{cmd: cmd, stdin: stdin, stdout: bufio.NewReader(stdout), stderr: bufio.NewReader(stderr)}
	line, _ := s.stdout.ReadString('\n')
	var found bool
	if s.address, found = strings.CutPrefix(strings.TrimSpace(line), "listening on "); !found {
		t.Fatalf("the server printed %q\n%s", line, rest(s.stderr))
	}
	return s
}

func rest(r io.Reader) string {
	text, _ := io.ReadAll(r)
	return string(text)
}

func (s *server) interrupt(t testing.TB) {
	t.Helper()
	must(t, s.cmd.Process.Signal(os.Interrupt))
}

// awaitStop checks that an interrupted server ends cleanly.
func (s *server) awaitStop(t testing.TB) {
	t.Helper()
	stderr, stdout := rest(s.stderr), rest(s.stdout)
	if err := s.cmd.Wait(); err != nil || stdout != "stopped\n" {
		t.Errorf("the server ended with %v, and printed %q\n%s", err, stdout, stderr)
	}
}

func (s *server) stop(t testing.TB) {
	t.Helper()
	s.interrupt(t)
	s.awaitStop(t)
}

// A client speaks to a server byte for byte.
type client struct {
	*net.TCPConn
	t     testing.TB
	input *bufio.Reader
}

func (s *server) dial(t testing.TB) *client {
	t.Helper()
	conn, err := net.Dial("tcp", s.address)
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	patience, _ := conditions()
	must(t, conn.SetDeadline(time.Now().Add(patience)))
	return &client{conn.(*net.TCPConn), t, bufio.NewReader(conn)}
}

func (c *client) send(text string) *client {
	c.t.Helper()
	_, err := io.WriteString(c, text)
	must(c.t, err)
	return c
}

func (c *client) expect(want string) *client {
	c.t.Helper()
	got := make([]byte, len(want))
	if count, err := io.ReadFull(c.input, got); string(got) != want {
		c.t.Fatalf("received %.200q (%v), want %.200q", got[:count], err, want)
	}
	return c
}

func (c *client) expectEnd() {
	c.t.Helper()
	if got, err := io.ReadAll(c.input); len(got) > 0 || err != nil {
		c.t.Fatalf("received %.200q (%v), want the end", got, err)
	}
}
