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
		t.Run("unusual requests", func(t *testing.T) { checkUnusualRequests(t, s) })
		t.Run("refusals", func(t *testing.T) { checkHTTPRefusals(t, s) })

		const get = "GET / HTTP/1.1\r\nHost: a\r\n\r\n"
		const ok = "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Length: "
		// What follows a last request is not answered, and does not reset the connection.
		last := s.dial(t).send("GET / HTTP/1.0\r\n\r\n" + strings.Repeat(get, 1000))
		last.expect(ok + "14\r\nConnection: close\r\n\r\nHello, world!\n").expectEnd()
		must(t, last.Close())
		idle := s.dial(t).send(strings.Repeat(get, 3)).expect(strings.Repeat(ok+"14\r\n\r\nHello, world!\n", 3))

		// Ctrl-C closes an idle connection, and lets a request that has begun finish.
		busy := s.dial(t).send("POST /echo HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n")
		busy.expect("HTTP/1.1 100 Continue\r\n\r\n")
		s.interrupt(t)
		idle.expectEnd()
		busy.send("hi").expect(ok + "2\r\n\r\nhi").expectEnd()
		must(t, busy.Close())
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

// checkUnusualRequests sends what RFC 9112 has a server accept. Each gets one response, and no other.
func checkUnusualRequests(t *testing.T, s *server) {
	const post, hello = "POST /echo HTTP/1.1\r\nHost: a\r\n", "Hello, world!\n"
	for _, c := range []struct{ request, body string }{
		{"\r\n\r\nGET / HTTP/1.1\r\nHost: a\r\n\r\n", hello},
		{"GET http://a HTTP/1.1\r\nHost: b\r\n\r\n", hello},
		{"GET HTTPS://[::1]:80?to=/echo HTTP/1.1\r\nHost: [::1]:80\r\n\r\n", hello},
		{"GET /?to=http://a/echo HTTP/1.2\r\nHost:\r\n\r\n", hello},
		{"GET / HTTP/1.1\r\nHost: a:1\r\nName: caf\xe9\tau lait\r\nConnection: a,\tCLOSE\r\n\r\nGET / HTTP/1.0\r\n\r\n", hello},
		{"OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n", ""},
		{"POST http://a:80/echo?q HTTP/1.0\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\nhi", "hi"},
		{post + "Content-Length:\t 002 \t\r\n\r\nhi\r\n", "hi"},
		{post + "Transfer-Encoding: , Chunked\t\r\n\r\n1 ;a=\"\xe9\"\r\nh\r\n01\r\ni\r\n0\r\nContent-Length: 9\r\n\r\n", "hi"},
	} {
		client := s.dial(t).send(c.request)
		must(t, client.CloseWrite())
		head, body, _ := strings.Cut(rest(client), "\r\n\r\n")
		if !strings.HasPrefix(head, "HTTP/1.1 200 ") || body != c.body {
			t.Errorf("%q was answered with %q and %q, want 200 and %q", c.request, head, body, c.body)
		}
	}
}

func checkHTTPRefusals(t *testing.T, s *server) {
	const post = "POST /echo HTTP/1.1\r\nHost: a\r\n"
	const chunked = post + "Transfer-Encoding: chunked\r\n\r\n"
	for _, c := range []struct{ request, status string }{
		{"nonsense\r\n\r\n", "400"},
		{"GET / HTTP/1.1\r\n\r\n", "400"},
		{"GET / HTTP/1.1\r\nHost: a\r\nHost: a\r\n\r\n", "400"},
		{"GET / HTTP/1.0\r\nHost: a\r\nHost: b\r\n\r\n", "400"},
		{"GET / HTTP/1.1\r\nHost: a b\r\n\r\n", "400"},
		{"GET / HTTP/1.1\r\nHost: a:b\r\n\r\n", "400"},
		{"GET http://a/ HTTP/1.1\r\n\r\n", "400"},
		{"GET http:/// HTTP/1.0\r\n\r\n", "400"},
		{"GET http://user@a/ HTTP/1.0\r\n\r\n", "400"},
		{"GET echo HTTP/1.0\r\n\r\n", "400"},
		{"GET * HTTP/1.0\r\n\r\n", "400"},
		{"GET /a b HTTP/1.0\r\n\r\n", "400"},
		{" / HTTP/1.0\r\n\r\n", "400"},
		{"G(T / HTTP/1.0\r\n\r\n", "400"},
		{"GET / HTTP/1.10\r\n\r\n", "400"},
		{post + "Name : value\r\n\r\n", "400"},
		{post + "N\xe9me: value\r\n\r\n", "400"},
		{post + "Name: folded\r\n line: two\r\n\r\n", "400"},
		{post + "Name: a\rb\r\n\r\n", "400"},
		{post + "Name: a\x00b\r\n\r\n", "400"},
		{post + "Content-Length: \v1\r\n\r\nx", "400"},
		{post + "Content-Length: 1\u00a0\r\n\r\nx", "400"},
		{post + "Content-Length:\r\n\r\n", "400"},
		{post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\nxx", "400"},
		{post + "Transfer-Encoding: \fchunked\r\n\r\n0\r\n\r\n", "400"},
		{post + "Transfer-Encoding: chunked\u0085\r\n\r\n0\r\n\r\n", "400"},
		{post + "Transfer-Encoding: chunked, gzip\r\n\r\n0\r\n\r\n", "400"},
		{"POST /echo HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", "400"},
		{chunked + " 0\r\n\r\n", "400"},
		{chunked + "0;a\rb\r\n\r\n", "400"},
		{chunked + "1\r\nxy\r\n0\r\n\r\n", "400"},
		{chunked + "0\r\nno trailer\r\n\r\n", "400"},
		{post + "Content-Length: +1\r\n\r\nx", "400"},
		{post + "Content-Length: 5\r\n\r\ncut", "400"},
		{post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", "400"},
		{post + "Content-Length: 1048577\r\n\r\n", "413"},
		{post + "Content-Length: 99999999999999999999\r\n\r\n", "413"},
		{chunked + "1\r\nx\r\n100000\r\n", "413"},
		{post + strings.Repeat("Header: value\r\n", 2000), "431"},
		{"GET /" + strings.Repeat("a", 100_000), "414"},
		{post + "Transfer-Encoding: gzip, chunked\r\n\r\n", "501"},
		{"CONNECT a:80 HTTP/1.1\r\nHost: a:80\r\n\r\n", "501"},
		{"GET / HTTP/2.0\r\n\r\n", "505"},
	} {
		client := s.dial(t).send(c.request)
		must(t, client.CloseWrite())
		if response := rest(client); !strings.HasPrefix(response, "HTTP/1.1 "+c.status) {
			t.Errorf("%.100q was answered with %.40q, want %s", c.request, response, c.status)
		}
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

		t.Run("INCR", func(t *testing.T) { checkIncrements(t, s) })

		c := s.dial(t).send("*-1\r\n*0\r\n") // Redis ignores both.
		for _, piece := range "*3\r\n$3\r\nSET\r\n$2\r\n\r\n\r\n$0\r\n\r\n" {
			c.send(string(piece))
		}
		c.expect("+OK\r\n").send("*2\r\n$3\r\nGET\r\n$2\r\n\r\n\r\nPING\r\n*1\r").expect("$0\r\n\r\n+PONG\r\n")
		for request, reason := range map[string]string{
			"*1\r\n$04\r\nPING\r\n":    "invalid bulk length",
			"*+1\r\n":                  "invalid multibulk length",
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

func checkIncrements(t *testing.T, s *server) {
	const refused = "-ERR value is not an integer or out of range"
	c := s.dial(t)
	for value, reply := range map[string]string{
		"0": ":1", "-1": ":0", "90": ":91", "-9223372036854775808": ":-9223372036854775807",
		"9223372036854775807": "-ERR increment or decrement would overflow",
		"9223372036854775808": refused, "+5": refused, "007": refused, "-0": refused, "-07": refused,
		" 5": refused, "5 ": refused, "": refused, "-": refused, "1.0": refused,
	} {
		c.send(fmt.Sprintf("*3\r\n$3\r\nSET\r\n$1\r\nn\r\n$%d\r\n%s\r\nINCR n\r\n", len(value), value)).expect("+OK\r\n" + reply + "\r\n")
	}
}

func checkWithRedisCLI(t *testing.T, s *server) {
	for _, c := range []struct{ command, want string }{
		{"ping", "PONG"},
		{"get k", "(nil)"},
		{"set k 41", "OK"},
		{"INCR k", "(integer) 42"},
		{"get k", `"42"`},
		{"set k 9223372036854775807", "OK"},
		{"incr k", "(error) ERR increment or decrement would overflow"},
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
