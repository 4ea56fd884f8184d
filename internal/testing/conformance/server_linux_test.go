package conformance

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/asyncc/asyncc/internal/testing/cargo"
)

const echoServer = "testdata/connections/echo.aw"

// A server that has no descriptor left says so, goes on serving, and accepts again when there is one.
func TestServerOutOfDescriptors(t *testing.T) {
	onBothPaths(t, examples+"/kv.aw", func(t *testing.T, executable string) {
		const limit = 32
		s := startServer(t, "sh", "-c", fmt.Sprintf(`ulimit -n %d && exec "$@"`, limit), "sh", executable)
		var clients []*client
		for range limit {
			clients = append(clients, s.dial(t).send("PING\r\n"))
		}
		if line, _ := s.stderr.ReadString('\n'); line != "cannot accept: Too many open files (os error 24)\n" {
			t.Errorf("the server reported %q", line)
		}
		for _, c := range clients {
			c.expect("+PONG\r\n").Close()
		}
		s.stop(t)
	})
}

func TestServerClosesItsDescriptors(t *testing.T) {
	onBothPaths(t, echoServer, func(t *testing.T, executable string) {
		s := startServer(t, executable)
		level := s.descriptors(t)
		s.churn(t, 500)
		s.awaitDescriptors(t, level)
	})
}

// BenchmarkConnections reports the resident memory that each open connection adds to an echo server.
func BenchmarkConnections(b *testing.B) {
	var limit syscall.Rlimit
	must(b, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit))
	count := int(min(10_000, limit.Cur-100))
	forEachEchoServer(b, func(b *testing.B, s *server) {
		before := s.resident(b)
		connections := s.connect(b, count)
		b.ReportMetric(float64(s.resident(b)-before)/float64(count), "B/connection")
		b.ReportMetric(float64(s.resident(b))/1e6, "MB")
		b.ReportMetric(float64(count), "connections")
		disconnect(b, connections)
	})
}

// BenchmarkChurn checks that a server's descriptors are back at their level after 100,000 connections have come and gone.
// It reports the resident memory before them, straight after them, and three seconds later.
func BenchmarkChurn(b *testing.B) {
	forEachEchoServer(b, func(b *testing.B, s *server) {
		level := s.descriptors(b)
		b.ReportMetric(float64(s.resident(b))/1e6, "MB-before")
		s.churn(b, 100_000)
		b.ReportMetric(float64(s.resident(b))/1e6, "MB-busy")
		s.awaitDescriptors(b, level)
		time.Sleep(10 * time.Second) // The trimmer looks every four seconds, and its first look still finds the server busy.
		b.ReportMetric(float64(s.resident(b))/1e6, "MB-later")
	})
}

// forEachEchoServer measures each of the servers as asyncc builds it, as rustc does, and as written with goroutines.
func forEachEchoServer(b *testing.B, measure func(*testing.B, *server)) {
	cases := casesIn(b, filepath.Dir(echoServer))
	asRust := buildAsRust(b, cargo.Fast, cases)
	for _, c := range cases {
		twin := filepath.Join(b.TempDir(), c.name)
		must(b, toolchain(b).Command(b.Context(), filepath.Dir(c.path), "build", "-o", twin, c.name+".go").Run())
		for _, built := range []struct{ by, executable string }{{"asyncc", build(b, c.path)}, {"tokio", asRust(c)}, {"goroutines", twin}} {
			b.Run(c.name+"/"+built.by, func(b *testing.B) {
				for b.Loop() {
					s := startServer(b, built.executable)
					s.dial(b).send("warm\n").expect("warm\n")
					measure(b, s)
				}
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// connect returns connections that have each had an empty line echoed.
func (s *server) connect(t testing.TB, count int) (connections []*net.TCPConn) {
	t.Helper()
	for range count {
		conn, err := net.Dial("tcp", s.address)
		must(t, err)
		connections = append(connections, conn.(*net.TCPConn))
		_, err = conn.Write([]byte{'\n'})
		must(t, err)
		_, err = io.ReadFull(conn, make([]byte, 1))
		must(t, err)
	}
	return connections
}

// disconnect resets the connections, as those in TIME_WAIT would use up the ports.
func disconnect(t testing.TB, connections []*net.TCPConn) {
	t.Helper()
	for _, conn := range connections {
		must(t, conn.SetLinger(0))
		must(t, conn.Close())
	}
}

// churn makes and ends connections a hundred at a time. Half of them end their output first.
func (s *server) churn(t testing.TB, count int) {
	t.Helper()
	for range count / 100 {
		connections := s.connect(t, 100)
		for _, conn := range connections[:50] {
			must(t, conn.CloseWrite())
		}
		disconnect(t, connections)
	}
}

func (s *server) descriptors(t testing.TB) int {
	t.Helper()
	entries, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", s.cmd.Process.Pid))
	must(t, err)
	return len(entries)
}

func (s *server) awaitDescriptors(t testing.TB, level int) {
	t.Helper()
	patience, _ := conditions()
	for start := time.Now(); s.descriptors(t) > level; time.Sleep(time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("the server has %d descriptors, and had %d", s.descriptors(t), level)
		}
	}
}

// resident returns the server's memory in bytes, without the kernel's for its sockets.
func (s *server) resident(t testing.TB) int {
	t.Helper()
	_, after, _ := strings.Cut(read(t, fmt.Sprintf("/proc/%d/smaps_rollup", s.cmd.Process.Pid)), "Rss:")
	kibibytes, err := strconv.Atoi(strings.Fields(after)[0])
	must(t, err)
	return kibibytes << 10
}
