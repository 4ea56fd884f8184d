//go:build linux && !portable && !simulated

package tcp

import (
	"bytes"
	"errors"
	"io"
	"net"
	"syscall"
	"testing"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/inet"
	"github.com/asyncc/asyncc/runtime/reactor"
)

// A crowd is enough streams for their replies to be held, with small buffers, and their peers.
type crowd struct {
	*testing.T
	reactor rt.Reactor
	streams []*Stream
	peers   []*net.TCPConn
}

func newCrowd(t *testing.T) *crowd {
	c, runtime := &crowd{T: t}, rt.NewRuntime("pool", 1, false, false)
	outer := rt.CurrentThread().Enter(runtime)
	t.Cleanup(func() {
		runtime.Shutdown(0, "")
		rt.CurrentThread().Enter(outer)
	})
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	c.must(err)
	defer listener.Close()
	address := listener.Addr().(*net.TCPAddr).AddrPort()
	for range 10 {
		s, failure := Connect(inet.From(address.Addr().Unmap(), address.Port(), 0), "")
		c.must(failure.Err)
		peer, err := listener.AcceptTCP()
		c.must(err)
		t.Cleanup(func() {
			s.Close()
			peer.Close()
		})
		c.must(syscall.SetsockoptInt(s.Descriptor(), syscall.SOL_SOCKET, syscall.SO_SNDBUF, 8<<10))
		c.must(peer.SetDeadline(time.Now().Add(time.Minute)))
		c.streams, c.peers = append(c.streams, s), append(c.peers, peer)
	}
	if held.ring == nil {
		t.Skip("this system refuses io_uring")
	}
	c.reactor, err = runtime.Reactor(nil)
	c.must(err)
	return c
}

func (c *crowd) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// stir gives every stream an event, in one turn of the reactor.
func (c *crowd) stir() {
	for i, peer := range c.peers {
		_, err := peer.Write([]byte("?"))
		c.must(err)
		for !c.streams[i].hasInput() {
			time.Sleep(time.Millisecond)
		}
	}
	c.reactor.Collect(0)
	c.reactor.Dispatch()
	for _, s := range c.streams {
		_, failure := s.TryRead(make([]byte, 1), false)
		c.must(failure.Err)
	}
}

// force holds a reply whatever the stream's last event said.
func (c *crowd) force(s *Stream, reply []byte) {
	c.Helper()
	for !held.add(s, reply, true) { // The timer may have the lock.
		time.Sleep(time.Millisecond)
	}
}

func TestHeldRepliesNeverMeetAFullSocket(t *testing.T) {
	c := newCrowd(t)
	written, everHeld := make([][]byte, len(c.streams)), false
	for round, progress := 0, true; progress; round++ {
		c.stir()
		progress = false
		for i, s := range c.streams {
			reply := bytes.Repeat([]byte{byte(round), byte(i)}, maxReply/2)
			cx := rt.NewContext(*rt.NoopWaker())
			count, _, failure := s.PollWrite(reply, &cx)
			c.must(failure.Err)
			written[i], progress, everHeld = append(written[i], reply[:count]...), progress || count > 0, everHeld || s.isHeld()
		}
		rt.Flush()
	}
	if !everHeld {
		t.Error("no reply was held")
	}
	for i, peer := range c.peers {
		c.must(c.streams[i].Shutdown().Err)
		got, err := io.ReadAll(peer)
		if c.must(err); !bytes.Equal(got, written[i]) {
			t.Errorf("stream %d delivers %d bytes, which are not the %d written", i, len(got), len(written[i]))
		}
	}
}

func TestHeldRepliesGoOutWithoutAFlush(t *testing.T) {
	c := newCrowd(t)
	for i, s := range c.streams {
		c.force(s, []byte{byte(i)})
	}
	for i, peer := range c.peers {
		got := make([]byte, 1)
		_, err := io.ReadFull(peer, got)
		if c.must(err); got[0] != byte(i) {
			t.Errorf("stream %d delivers the reply of stream %d", i, got[0])
		}
	}
}

func TestReadGetsTheErrorThatAReplyTook(t *testing.T) {
	c := newCrowd(t)
	c.must(errors.Join(c.peers[0].SetLinger(0), c.peers[0].Close()))
	s := c.streams[0]
	for seen := reactor.Readiness(0); seen&reactor.Punctuated == 0; seen, _ = s.Begin(reactor.Readable) {
		c.reactor.Collect(time.Second)
		c.reactor.Dispatch()
	}
	c.force(s, []byte("reply"))
	c.force(c.streams[1], []byte("reply"))
	rt.Flush()
	for _, want := range []error{syscall.ECONNRESET, nil} {
		if count, failure := s.TryRead(make([]byte, 1), false); count != 0 || !errors.Is(failure.Err, want) {
			t.Errorf("a read gives %d, %v, want 0, %v", count, failure.Err, want)
		}
	}
}

func TestRefusedReplyResetsItsConnection(t *testing.T) {
	c := newCrowd(t)
	ring := held.ring
	defer func() {
		held.lock.Lock()
		defer held.lock.Unlock()
		if held.ring != nil {
			t.Error("replies are still held")
		}
		held.ring = ring
	}()
	for s, reply := c.streams[0], make([]byte, maxReply); held.add(s, reply, true) || !held.hasGivenUp(); {
		held.flush()
	}
	if _, err := io.ReadAll(c.peers[0]); !errors.Is(err, syscall.ECONNRESET) {
		t.Errorf("the peer reads until %v, want a reset", err)
	}
}

func (b *batch) hasGivenUp() bool {
	b.lock.Lock()
	defer b.lock.Unlock()
	return b.ring == nil
}
