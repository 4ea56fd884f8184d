//go:build unix

package conformance

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
)

func TestServerHTTP(t *testing.T) {
	onBothPaths(t, examples+"/http.aw", func(t *testing.T, executable string) {
		s := startServer(t, executable)
		t.Run("net/http", func(t *testing.T) { checkWithNetHTTP(t, s) })
		t.Run("refusals", func(t *testing.T) { checkHTTPRefusals(t, s) })

		const get = "GET / HTTP/1.1\r\nHost: a\r\n\r\n"
		const ok = "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Length: "
		s.dial(t).send("GET / HTTP/1.0\r\n\r\n").expect(ok + "14\r\nConnection: close\r\n\r\nHello, world!\n").expectEnd()
		idle := s.dial(t).send(strings.Repeat(get, 3)).expect(strings.Repeat(ok+"14\r\n\r\nHello, world!\n", 3))

		// Ctrl-C closes an idle connection, and lets a request that has begun finish.
		busy := s.dial(t).send("POST /echo HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n")
		busy.expect("HTTP/1.1 100 Continue\r\n\r\n")
		s.interrupt(t)
		idle.expectEnd()
		busy.send("hi").expect(ok + "2\r\n\r\nhi").expectEnd()
		s.awaitStop(t)
	})
}

func checkWithNetHTTP(t *testing.T, s *server) {
	large, connections := strings.Repeat("0123456789abcdef", 1<<16), 0
	ctx := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{ConnectDone: func(string, string, error) { connections++ }})
	transport := &http.Transport{MaxConnsPerHost: 1}
	defer transport.CloseIdleConnections()
	for _, c := range []struct {
		method, path string
		body         io.Reader
		status       int
		want         string
	}{
		{"GET", "/?query", nil, 200, "Hello, world!\n"},
		{"HEAD", "/", nil, 200, ""},
		{"POST", "/echo", strings.NewReader(large), 200, large},
		{"POST", "/echo", iotest.OneByteReader(strings.NewReader("in chunks")), 200, "in chunks"},
		{"PUT", "/echo", strings.NewReader("ignored"), 405, ""},
		{"GET", "/missing", nil, 404, ""},
	} {
		request, err := http.NewRequestWithContext(ctx, c.method, "http://"+s.address+c.path, c.body)
		must(t, err)
		response, err := transport.RoundTrip(request)
		must(t, err)
		if got := rest(response.Body); response.StatusCode != c.status || got != c.want {
			t.Errorf("%s %s: %s %.50q, want %d %.50q", c.method, c.path, response.Status, got, c.status, c.want)
		}
		must(t, response.Body.Close())
	}
	if connections != 1 {
		t.Errorf("the requests took %d connections, want 1", connections)
	}
}

func checkHTTPRefusals(t *testing.T, s *server) {
	const post = "POST /echo HTTP/1.1\r\nHost: a\r\n"
	for _, c := range []struct{ request, status string }{
		{"nonsense\r\n\r\n", "400"},
		{"GET / HTTP/1.1\r\n\r\n", "400"},
		{post + "Content-Length: +1\r\n\r\nx", "400"},
		{post + "Content-Length: 5\r\n\r\ncut", "400"},
		{post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", "400"},
		{post + "Content-Length: 1048577\r\n\r\n", "413"},
		{post + "Content-Length: 99999999999999999999\r\n\r\n", "413"},
		{post + "Transfer-Encoding: chunked\r\n\r\n1\r\nx\r\n100000\r\n", "413"},
		{post + strings.Repeat("Header: value\r\n", 2000), "431"},
		{"GET /" + strings.Repeat("a", 100_000), "431"},
		{post + "Transfer-Encoding: gzip\r\n\r\n", "501"},
	} {
		client := s.dial(t).send(c.request)
		must(t, client.CloseWrite())
		client.expect("HTTP/1.1 " + c.status)
	}
}

func TestServerKV(t *testing.T) {
	onBothPaths(t, examples+"/kv.aw", func(t *testing.T, executable string) {
		s := startServer(t, executable)
		t.Run("redis-cli", func(t *testing.T) { checkWithRedisCLI(t, s) })
		t.Run("redis-benchmark", func(t *testing.T) {
			report := redis(t, s, "", "redis-benchmark", "-t", "ping,set,get,incr", "-n", "2000", "-c", "20", "-P", "10", "--csv")
			if count := redis(t, s, "", "redis-cli", "get", "counter:__rand_int__"); count != "2000\n" {
				t.Errorf("the counter is %q after\n%s", count, report)
			}
		})

		c := s.dial(t)
		for _, piece := range "*3\r\n$3\r\nSET\r\n$2\r\n\r\n\r\n$0\r\n\r\n" {
			c.send(string(piece))
		}
		c.expect("+OK\r\n").send("*2\r\n$3\r\nGET\r\n$2\r\n\r\n\r\nPING\r\n*1\r").expect("$0\r\n\r\n+PONG\r\n")
		for request, reason := range map[string]string{
			"*-1\r\n":                  "invalid multibulk length",
			"*1\r\n$2000000\r\n":       "invalid bulk length",
			"*1\r\n:1\r\n":             "expected '$'",
			strings.Repeat("a", 1<<20): "command too large",
		} {
			s.dial(t).send(request).expect("-ERR Protocol error: " + reason + "\r\n").expectEnd()
		}

		// SIGQUIT interrupts the wait for events, and the server goes on.
		must(t, s.cmd.Process.Signal(syscall.SIGQUIT))
		for line := ""; !strings.Contains(line, "waits for a connection to accept"); {
			var err error
			line, err = s.stderr.ReadString('\n')
			must(t, err)
		}
		c.send("\n$4\r\nPING\r\n").expect("+PONG\r\n")
		s.stop(t)
		c.expectEnd()
	})
}

func checkWithRedisCLI(t *testing.T, s *server) {
	for _, c := range []struct{ command, want string }{
		{"ping", "PONG"},
		{"get k", "(nil)"},
		{"set k 41", "OK"},
		{"INCR k", "(integer) 42"},
		{"get k", `"42"`},
		{"set k 9223372036854775807", "OK"},
		{"incr k", "(error) ERR value is not an integer or out of range"},
		{"del k other", "(integer) 1"},
		{"get", "(error) ERR wrong number of arguments for 'get' command"},
		{"launch", `(error) ERR unknown command "launch"`},
	} {
		if got := redis(t, s, "", "redis-cli", append([]string{"--no-raw"}, strings.Fields(c.command)...)...); got != c.want+"\n" {
			t.Errorf("%s: %q, want %q", c.command, got, c.want)
		}
	}
	large := strings.Repeat("\x00\r\n\xff", 200_000)
	if redis(t, s, large, "redis-cli", "-x", "set", "large"); redis(t, s, "", "redis-cli", "get", "large") != large+"\n" {
		t.Error("a large binary value came back changed")
	}
	if got := redis(t, s, strings.Repeat("INCR piped\r\n", 5000), "redis-cli", "--pipe"); !strings.Contains(got, "errors: 0, replies: 5000") {
		t.Errorf("--pipe reported %q", got)
	}
}

// redis runs one of Redis's clients against the server, and returns its output.
func redis(t *testing.T, s *server, input, tool string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("needs %s, from Debian's redis-tools", tool)
	}
	host, port, err := net.SplitHostPort(s.address)
	must(t, err)
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), tool, append([]string{"-h", host, "-p", port}, args...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, &stderr)
	}
	return string(output)
}

func TestServerChat(t *testing.T) {
	onBothPaths(t, examples+"/chat.aw", func(t *testing.T, executable string) {
		s := startServer(t, executable)
		var present []*client
		hear := func(text string) {
			for _, c := range present {
				c.expect(text)
			}
		}
		connect := func() *client { return s.dial(t).expect("* what is your name?\n") }
		join := func(name string) *client {
			c := connect().send(name + "\r\n")
			hear(fmt.Sprintf("* %s joined\n", name))
			return c
		}
		present = append(present, connect(), connect())

		ada := join("ada").send("héllo\x1b[2J\n")
		hear("ada: héllo[2J\n")
		must(t, ada.CloseWrite())
		ada.expect("* goodbye\n").expectEnd()
		hear("* ada left\n")

		join("bob").send(strings.Repeat("a", 1024)).expect("* line too long\n").expectEnd()
		hear("* bob left\n")

		cy := join("cy")
		must(t, cy.SetLinger(0))
		must(t, cy.Close())
		hear("* cy left\n")

		s.stop(t)
		hear("* the room is closing\n")
	})
}
