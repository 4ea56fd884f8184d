//go:build linux && !portable && !simulated

package tcp

import (
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/reactor"
)

// Entering and leaving the kernel is a quarter of the cost of a small send. So a busy server holds small replies back, as it does
// what it prints, and sends those of one round in one call. A reply that is held has been reported as written, so it must not
// meet a full socket: only a stream whose last event showed room, and that has sent nothing since, may have one held.
const (
	batchSize = 64
	maxReply  = 1024
	// maxHold keeps a long poll from delaying the replies that came before it.
	maxHold = 4 * time.Millisecond
)

// A reply is what has been written to one stream and not yet sent.
type reply struct {
	stream *Stream
	bytes  []byte
	result int // a count, or an errno negated
}

// A batch is the replies that the process holds back.
type batch struct {
	opening sync.Once
	waiting atomic.Bool // it has replies that nobody has begun to send

	lock    sync.Mutex // a real lock even in a program without threads, for the timer
	ring    *uring     // nil if nothing is to be held
	replies []reply
	storage []byte // is never outgrown
	timer   *time.Timer
	timing  bool
	since   int64 // when the first reply came
}

var held batch

// open comes with the first socket, so that a server has all its descriptors from the start.
func (b *batch) open() {
	b.opening.Do(func() {
		if !rt.Hosted {
			b.ring = openUring()
		}
	})
}

func init() {
	rt.BeforeExit = held.flush
	rt.AlsoFlush = func() {
		if held.waiting.Load() {
			held.flush()
		}
	}
}

// hold reports whether it has taken the bytes, to be sent later.
func (s *Stream) hold(bytes []byte) bool {
	seen, err := s.Begin(reactor.Writable)
	roomy := seen&reactor.Roomy != 0
	return err == nil && (roomy || s.isHeld()) && len(bytes) > 0 && len(bytes) <= maxReply && held.add(s, bytes, roomy)
}

// add does not wait while another worker sends.
func (b *batch) add(s *Stream, bytes []byte, roomy bool) bool {
	if !b.lock.TryLock() {
		return false
	}
	defer b.lock.Unlock()
	last := len(b.replies) - 1
	if continues := last >= 0 && b.replies[last].stream == s && len(b.replies[last].bytes)+len(bytes) <= maxReply; !continues {
		if b.ring == nil || !roomy || s.outcome.Load() != 0 {
			return false
		}
		b.begin(s)
	}
	b.storage = append(b.storage, bytes...)
	r := &b.replies[len(b.replies)-1]
	r.bytes = r.bytes[:len(r.bytes)+len(bytes)]
	return true
}

// begin adds an empty reply.
func (b *batch) begin(s *Stream) {
	if b.storage == nil {
		b.storage, b.timer = make([]byte, 0, batchSize*maxReply), time.AfterFunc(maxHold, b.expire)
	}
	if len(b.replies) == batchSize {
		b.send()
	}
	if len(b.replies) == 0 {
		b.since = rt.Monotonic()
	}
	if !b.timing {
		b.timing = true
		b.timer.Reset(maxHold)
	}
	b.replies = append(b.replies, reply{stream: s, bytes: b.storage[len(b.storage):]})
	b.waiting.Store(true)
	s.outcome.Store(stillHeld)
	s.Wrote()
}

// expire mostly finds a later batch than the one that set the timer, since stopping it for each would cost more.
func (b *batch) expire() {
	b.lock.Lock()
	defer b.lock.Unlock()
	left := maxHold - time.Duration(rt.Monotonic()-b.since)
	if b.timing = len(b.replies) > 0 && left > 0; b.timing {
		b.timer.Reset(left)
	} else {
		b.send()
	}
}

func (b *batch) flush() {
	b.lock.Lock()
	defer b.lock.Unlock()
	b.send()
}

func (b *batch) send() {
	b.waiting.Store(false)
	sent := 0
	if len(b.replies) > 1 && b.ring != nil {
		sent = b.ring.send(b.replies)
	}
	for i, r := range b.replies {
		count, failure := max(r.result, 0), syscall.Errno(max(-r.result, 0))
		if i >= sent {
			count, failure = r.stream.call(syscall.SYS_SENDTO, r.bytes, syscall.MSG_NOSIGNAL)
		}
		if count < len(r.bytes) && (failure == 0 || failure == syscall.EAGAIN) {
			// Only a kernel that is out of memory has no room now. It is too late to wait for some, but later writes can.
			b.ring, failure = nil, 0
			r.stream.reset()
		}
		r.stream.outcome.Store(int32(failure))
	}
	clear(b.replies)
	b.replies, b.storage = b.replies[:0], b.storage[:0]
}

// The outcome of a stream's last reply is 0, an errno or one of these.
const (
	stillHeld     = -1 - iota
	noMoreReplies // each write goes straight to the kernel, to be there at once or to fail at once
)

func (s *Stream) isHeld() bool { return s.outcome.Load() == stillHeld }

// settle precedes whatever must come after the stream's reply.
func (s *Stream) settle() {
	if s.isHeld() {
		held.flush()
	}
}

// Flush sends the stream's reply, and holds no more, since a program that flushes once will do so again.
func (s *Stream) Flush() {
	s.settle()
	s.outcome.CompareAndSwap(0, noMoreReplies)
}

// lateError is for a read that has met the end of the input. The kernel gives a connection's error only once, and a reply
// may have taken it. Writes need no such help, since they go on failing.
func (s *Stream) lateError() error {
	s.settle()
	if errno := s.outcome.Load(); errno > 0 && errno != int32(syscall.EPIPE) && s.outcome.CompareAndSwap(errno, noMoreReplies) {
		return syscall.Errno(errno)
	}
	return nil
}
