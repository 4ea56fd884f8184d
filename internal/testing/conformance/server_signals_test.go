//go:build unix

package conformance

import (
	"syscall"
	"testing"
)

// As in Tokio, a signal that has had a listener never ends the program, and a listener works in any runtime.
func TestServerKeepsItsSignalHandlers(t *testing.T) {
	onBothPaths(t, "testdata/servers/signals.aw", func(t *testing.T, executable string) {
		s := startServer(t, executable)
		expect := func(want string) {
			t.Helper()
			if line, err := s.stdout.ReadString('\n'); line != want+"\n" {
				t.Fatalf("printed %q (%v), want %q", line, err, want)
			}
		}
		must(t, s.cmd.Process.Signal(syscall.SIGTERM))
		expect("both heard (Some(()), Some(()))")
		expect("only once: true")
		expect("no runtime")
		s.interrupt(t)
		must(t, s.cmd.Process.Signal(syscall.SIGTERM))
		must(t, s.stdin.Close())
		expect("next runtime")
		must(t, s.cmd.Process.Signal(syscall.SIGHUP))
		s.awaitStop(t)
	})
}
