//go:build linux && !portable

package reactor

import (
	"os"
	"runtime"
	"syscall"
	"testing"
	"time"
)

// openPair returns a source for one of two connected sockets, and the other.
func openPair(t *testing.T) (*Source, *os.File) {
	t.Helper()
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	must(t, err)
	s, peer := new(Source), os.NewFile(uintptr(pair[1]), "peer")
	must(t, s.Adopt(pair[0], ""))
	t.Cleanup(func() {
		s.Close()
		peer.Close()
	})
	return s, peer
}

func TestLateEventReachesNeitherOwnerOfADescriptor(t *testing.T) {
	_, r := enterRuntime(t)
	old, peer := openPair(t)
	oldReader, descriptor := waitFor(t, old, Readable), old.Descriptor()
	_, err := peer.WriteString("x")
	must(t, err)
	r.Collect(0)
	old.Close()
	next, peer := openPair(t)
	if next.Descriptor() != descriptor || next.slot != old.slot {
		t.Fatal("the descriptor and the slot were not reused")
	}
	nextReader := waitFor(t, next, Readable)
	r.Dispatch()
	nextReader.expect(t, 0, 1)

	must(t, peer.Close())
	r.turn()
	oldReader.expect(t, 0, 0)
	nextReader.expect(t, 1, 0)
	if expectBegin(t, next, nil)&InputEnded == 0 {
		t.Error("a short read would hide the end of the input")
	}
}

func TestSignalEndsAWaitWithoutEvents(t *testing.T) {
	_, r := enterRuntime(t)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	thread, done := syscall.Gettid(), make(chan struct{})
	go func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(time.Millisecond):
				_ = syscall.Tgkill(os.Getpid(), thread, syscall.SIGURG) // which Go handles and ignores
			}
		}
	}()
	r.Collect(-1)
	close(done)
	if r.poller.collected != 0 {
		t.Errorf("collected %d events", r.poller.collected)
	}
}
