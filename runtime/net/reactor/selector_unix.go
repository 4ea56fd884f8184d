//go:build unix && (!linux || portable)

package reactor

import (
	"syscall"
	"time"
)

// The events of poll(2).
const (
	pollIn     = 0x1
	pollOut    = 0x4
	pollBroken = 0x8 | 0x10 | 0x20 // POLLERR, POLLHUP and POLLNVAL
)

// maxPolled is how many descriptors macOS takes in one call.
const maxPolled = 10240

// A pollEntry is a struct pollfd.
type pollEntry struct {
	descriptor    int32
	wanted, found int16
}

// A selector waits in poll(2). A byte in its pipe ends the wait.
type selector struct {
	pipe    [2]int
	entries []pollEntry
}

func (s *selector) open() error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if err := syscall.Pipe(s.pipe[:]); err != nil {
		return err
	}
	syscall.CloseOnExec(s.pipe[0])
	syscall.CloseOnExec(s.pipe[1])
	return nil
}

func (s *selector) close() {
	_ = syscall.Close(s.pipe[0])
	_ = syscall.Close(s.pipe[1])
}

// wake cannot block or fail: it is called at most once for each wait, and each wait empties the pipe.
func (s *selector) wake() { _, _ = syscall.Write(s.pipe[1], []byte{0}) }

// wait sets what each watch has found.
func (s *selector) wait(watches []watch, timeout time.Duration) {
	s.entries = s.entries[:0]
	for _, w := range watches {
		entry := pollEntry{descriptor: w.descriptor}
		if w.wanted()&Readable != 0 {
			entry.wanted |= pollIn | pollInputEnded
		}
		if w.wanted()&Writable != 0 {
			entry.wanted |= pollOut
		}
		s.entries = append(s.entries, entry)
	}
	s.entries = append(s.entries, pollEntry{descriptor: int32(s.pipe[0]), wanted: pollIn})
	pollAll(s.entries, timeout)
	for i := range watches {
		watches[i].found = readinessOf(s.entries[i].found) & (watches[i].wanted() | InputEnded)
	}
	if s.entries[len(watches)].found != 0 {
		_, _ = syscall.Read(s.pipe[0], make([]byte, 16))
	}
}

// pollAll takes a list that is too long in pieces, and then waits only briefly, as it can wait for just the last.
func pollAll(entries []pollEntry, timeout time.Duration) {
	for len(entries) > 0 {
		piece, limit := entries[:min(len(entries), maxPolled)], timeout
		if entries = entries[len(piece):]; len(entries) > 0 && timeout != 0 {
			limit, timeout = 0, time.Millisecond
		}
		if errno := poll(piece, limit); errno != 0 && errno != syscall.EINTR && errno != syscall.EAGAIN {
			panic("poll: " + errno.Error())
		}
	}
}

func readinessOf(events int16) (ready Readiness) {
	if events&pollIn != 0 {
		ready |= Readable
	}
	if events&(pollOut|pollBroken) != 0 {
		ready |= Writable
	}
	if events&(pollInputEnded|pollBroken) != 0 {
		ready |= Readable | InputEnded
	}
	return ready
}
