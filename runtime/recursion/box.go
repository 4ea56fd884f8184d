package rt

import (
	"sync"
	"unsafe"
)

// A recursive await keeps its future in a Box. Boxes that await one another directly form a
// run, and the outermost one remembers the innermost, so a wake-up resumes there at once
// instead of walking down through every level. The links are made on the way out of a poll
// that returns Pending; a poll that finishes never touches them.

// maxDepth bounds recursion well before Go's stack limit, which cannot be recovered from.
const maxDepth = 1_200_000

// maxFrameBytes bounds the memory of one recursion.
const maxFrameBytes = 1 << 30

// maxSpareBoxes bounds the memory that a Pool keeps after a deep recursion.
const maxSpareBoxes = 1024

// Recursion is the part of a Context that boxed awaits use.
type Recursion struct {
	depth     uint32
	suspended *link // the run that the poll now returning Pending ended in
}

// Enter counts one more level of recursion.
func (r *Recursion) Enter(at Site) {
	if r.depth++; r.depth > maxDepth {
		tooDeep(at)
	}
}

// Weigh comes before Enter for a frame so large that memory would run out before the levels do.
func (r *Recursion) Weigh(frameSize uintptr, at Site) {
	if frameSize > maxFrameBytes/maxDepth && uintptr(r.depth) > maxFrameBytes/frameSize {
		Panic("async recursion holds more than 1 GiB of frames", at)
	}
}

// Exit undoes Enter.
func (r *Recursion) Exit() { r.depth-- }

func tooDeep(at Site) { Panic("async recursion is more than 1,200,000 levels deep", at) }

// EndRun follows any poll that is not a direct await: whoever made it must see the next one too.
func (r *Recursion) EndRun() { r.suspended = nil }

// A Machine is a pointer to a frame F whose output is T.
type Machine[F, T any] interface {
	*F
	Poll(cx *Context) (T, bool)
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
	step(cx *Context) (ready bool)
	drop()
}

type typedBox[F, T any, M Machine[F, T]] struct{ *Box[F, T] }

func (b typedBox[F, T, M]) step(cx *Context) (ready bool) {
	b.output, ready = M(&b.Frame).Poll(cx)
	return ready
}

func (b typedBox[F, T, M]) drop() { M(&b.Frame).Drop() }

// suspend makes head the outermost box of a run in which l has just returned Pending.
func (head *link) suspend(cx *Context, l *link) {
	head.innermost = l
	if inner := cx.suspended; inner != nil {
		inner.parent, head.innermost = l, inner.innermost
	}
	cx.suspended = head
}

// resume polls the innermost frame, and then each parent whose child has finished.
func (head *link) resume(cx *Context) (ready bool) {
	depth, returned := cx.depth, false
	defer func() {
		// The frames between head and the one that panicked are not on Go's stack.
		if cx.depth = depth; !returned {
			head.Drop()
		}
	}()
	for !head.finished {
		l := head.innermost
		cx.depth = l.depth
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
	if Threaded {
		b, _ = p.shared.Get().(*Box[F, T])
	}
	if b == nil {
		return new(Box[F, T])
	}
	if !Threaded {
		p.spare = b.next
		p.spares--
	}
	return b
}

func (p *Pool[F, T, M]) put(b *Box[F, T]) {
	var empty F
	b.Frame = empty
	if Threaded {
		p.shared.Put(b)
	} else if p.spares < maxSpareBoxes {
		b.next, p.spare = p.spare, b
		p.spares++
	}
}

// Hold returns a box with a future that has not been polled.
func (p *Pool[F, T, M]) Hold(cx *Context, at Site, frame F) *Box[F, T] {
	cx.Weigh(unsafe.Sizeof(frame), at)
	cx.Enter(at)
	b := p.Get()
	b.Frame, b.link = frame, link{frame: typedBox[F, T, M]{b}, innermost: &b.link, depth: cx.depth}
	cx.Exit()
	return b
}

// Leave follows Enter and a first poll that the caller made itself, of the frame in an empty box.
func (p *Pool[F, T, M]) Leave(cx *Context, b *Box[F, T], ready bool) {
	if ready {
		p.put(b)
	} else {
		b.link = link{frame: typedBox[F, T, M]{b}, depth: cx.depth}
		b.suspend(cx, &b.link)
	}
	cx.Exit()
}

// Poll resumes the run that b starts. Once it is ready, b must not be used again.
func (p *Pool[F, T, M]) Poll(cx *Context, b *Box[F, T]) (output T, ready bool) {
	if !b.finished && !b.resume(cx) {
		return output, false
	}
	output, b.output, b.parent = b.output, output, nil
	p.put(b)
	return output, true
}
