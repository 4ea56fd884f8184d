//go:build unix && (!linux || portable)

package reactor

import (
	"syscall"
	"testing"
	"time"
)

// openPair returns a source for one of two connected sockets, and the other.
func openPair(t *testing.T) (*Source, Socket) {
	t.Helper()
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	must(t, err)
	must(t, syscall.SetNonblock(pair[1], true))
	s := new(Source)
	must(t, s.Adopt(pair[0], ""))
	t.Cleanup(func() {
		s.Close()
		CloseSocket(pair[1])
	})
	return s, pair[1]
}

// whileCollecting calls act once another goroutine waits for events without limit, and returns when that wait has ended.
func (r *Reactor) whileCollecting(act func()) {
	collected := make(chan struct{})
	go func() {
		r.Collect(-1)
		close(collected)
	}()
	for waiting := false; !waiting; time.Sleep(time.Millisecond) {
		r.poller.lock.Lock()
		waiting = r.poller.waiting
		r.poller.lock.Unlock()
	}
	act()
	<-collected
	r.Dispatch()
}

func TestClearedReadinessIsWatchedAgain(t *testing.T) {
	_, r := enterRuntime(t)
	s, _ := openPair(t)
	r.turn()
	seen, err := s.Begin(Writable)
	must(t, err)
	r.whileCollecting(func() { s.Exhausted(Writable, seen) })
	r.turn()
	_, err = s.Begin(Writable)
	must(t, err)
}

func TestCloseDuringAWaitEndsTheConnectionAtOnce(t *testing.T) {
	_, r := enterRuntime(t)
	s, peer := openPair(t)
	r.turn()
	r.whileCollecting(func() {
		s.Close()
		if count, err := syscall.Read(peer, make([]byte, 1)); count != 0 || err != nil {
			t.Errorf("the peer reads %d and %v, want the end", count, err)
		}
	})
}

func TestLongListIsPolledWhole(t *testing.T) {
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit))
	if limit.Cur < maxPolled {
		t.Skip("poll takes no more entries than a process may have descriptors")
	}
	enterRuntime(t)
	s, _ := openPair(t)
	for _, position := range []int{0, maxPolled} {
		entries := make([]pollEntry, maxPolled+1)
		for i := range entries {
			entries[i].descriptor = -1 // which poll skips
		}
		entries[position] = pollEntry{descriptor: s.descriptor, wanted: pollOut}
		if pollAll(entries, -1); entries[position].found != pollOut {
			t.Errorf("entry %d found %#x", position, entries[position].found)
		}
	}
}
