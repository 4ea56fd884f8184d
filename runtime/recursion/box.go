package recursion

import (
	"sync"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A recursive await keeps its future in a Box. Boxes that await one another directly form a chain, called a run. The
// outermost box points to the innermost, so a wake-up resumes there without polling every level in between. The links are
// made while a poll returns Pending; a poll that finishes never touches them.

// maxSpareBoxes bounds the memory that a Pool keeps after a deep recursion.
const maxSpareBoxes = 1024

// A Machine is a pointer to a frame F whose output is T.
type Machine[F, T any] interface {
	*F
	Poll(cx *rt.Context) (T, bool)
	Drop()
}

// A Box holds the frame of one recursive call.
type Box[F, T any] struct {
	link
	output T
	next   *Box[F, T] // in the Pool
	Frame  F
}

// A link is a Box's place in its run.
type link struct {
	frame     boxedFrame
	parent    *link
	innermost *link // valid in the outermost box of a run
	depth     uint32
	finished  bool
}

type boxedFrame interface {
	step(cx *rt.Context) (ready bool)
	drop()
}

type typedBox[F, T any, M Machine[F, T]] struct{ *Box[F, T] }

func (b typedBox[F, T, M]) step(cx *rt.Context) (ready bool) {
	b.output, ready = M(&b.Frame).Poll(cx)
	return ready
}

func (b typedBox[F, T, M]) drop() { M(&b.Frame).Drop() }

// suspend makes head the outermost box of a run in which l has just returned Pending.
func (head *link) suspend(cx *rt.Context, l *link) {
	head.innermost = l
	if inner := (*link)(cx.Suspended); inner != nil {
		inner.parent, head.innermost = l, inner.innermost
	}
	cx.Suspended = unsafe.Pointer(head)
}

// resume polls the innermost frame, and then each parent whose child has finished.
func (head *link) resume(cx *rt.Context) (ready bool) {
	depth, returned := cx.Depth, false
	defer func() {
		// The frames between head and the one that panicked are not on Go's stack.
		if cx.Depth = depth; !returned {
			head.Drop()
		}
	}()
	for !head.finished {
		l := head.innermost
		cx.Depth = l.depth
		if !l.frame.step(cx) {
			head.suspend(cx, l)
			break
		}
		l.finished, head.innermost = true, l.parent
	}
	returned = true
	return head.finished
}

// Drop cancels a run, innermost frame first.
func (head *link) Drop() {
	if !head.finished {
		defer head.dropFrames() // those that are left if a destructor panics
		head.dropFrames()
	}
}

func (head *link) dropFrames() {
	for !head.finished {
		l := head.innermost
		l.finished, head.innermost = true, l.parent
		l.frame.drop()
	}
}

// A Pool reuses the finished boxes of one machine.
type Pool[F, T any, M Machine[F, T]] struct {
	spare  *Box[F, T]
	spares int
	shared sync.Pool // instead of spare when there are threads
}

// Get returns an empty box.
func (p *Pool[F, T, M]) Get() *Box[F, T] {
	b := p.spare
	if config.Threaded {
		b, _ = p.shared.Get().(*Box[F, T])
	}
	if b == nil {
		return new(Box[F, T])
	}
	if !config.Threaded {
		p.spare = b.next
		p.spares--
	}
	return b
}

func (p *Pool[F, T, M]) put(b *Box[F, T]) {
	var empty F
	b.Frame = empty
	if config.Threaded {
		p.shared.Put(b)
	} else if p.spares < maxSpareBoxes {
		b.next, p.spare = p.spare, b
		p.spares++
	}
}

// Hold returns a box with a future that has not been polled.
func (p *Pool[F, T, M]) Hold(cx *rt.Context, at rt.Site, frame F) *Box[F, T] {
	cx.Weigh(unsafe.Sizeof(frame), at)
	cx.Enter(at)
	b := p.Get()
	b.Frame, b.link = frame, link{frame: typedBox[F, T, M]{b}, innermost: &b.link, depth: cx.Depth}
	cx.Exit()
	return b
}

// Leave follows Enter and a first poll that the caller made itself, of the frame in an empty box.
func (p *Pool[F, T, M]) Leave(cx *rt.Context, b *Box[F, T], ready bool) {
	if ready {
		p.put(b)
	} else {
		b.link = link{frame: typedBox[F, T, M]{b}, depth: cx.Depth}
		b.suspend(cx, &b.link)
	}
	cx.Exit()
}

// Poll resumes the run that b starts. Once it is ready, b must not be used again.
func (p *Pool[F, T, M]) Poll(cx *rt.Context, b *Box[F, T]) (output T, ready bool) {
	if !b.finished && !b.resume(cx) {
		return output, false
	}
	output, b.output, b.parent = b.output, output, nil
	p.put(b)
	return output, true
}

// FrameOffset returns where the frame lies in a Box whose output has the given size.
func FrameOffset(outputSize int64) int64 {
	const word = int64(unsafe.Sizeof(uintptr(0)))
	return int64(unsafe.Offsetof(Box[uintptr, struct{}]{}.Frame)) + (outputSize+word-1)/word*word
}
