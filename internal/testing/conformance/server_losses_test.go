//go:build unix

package conformance

import (
	"strconv"
	"strings"
	"testing"
)

func TestServerKilledAfterItsWritesLosesNone(t *testing.T) {
	onBothPaths(t, "testdata/servers/replies_then_busy.aw", func(t *testing.T, executable string) {
		s := startServer(t, executable)
		control, clients := s.dial(t), make([]*client, 20)
		for i := range clients {
			clients[i] = s.dial(t)
		}
		control.expect("busy")
		for _, c := range clients {
			c.send("x")
		}
		must(t, s.stdin.Close())
		control.expect("written")
		must(t, s.cmd.Process.Kill())
		for _, c := range clients {
			c.expect("ok").expectEnd()
		}
	})
}

func TestServerThatExitsAfterItsWritesLosesNone(t *testing.T) {
	onBothPaths(t, "testdata/servers/fills_then_exits.aw", func(t *testing.T, executable string) {
		s := startServer(t, executable)
		c := s.dial(t)
		written, err := strconv.Atoi(strings.TrimSpace(rest(s.stdout)))
		must(t, err)
		must(t, s.cmd.Wait())
		if received := len(rest(c)); received != written || written == 0 {
			t.Errorf("%d of %d written bytes arrived", received, written)
		}
	})
}
