package tracer

import (
	"strconv"
	"unsafe"

	"github.com/asyncc/asyncc/internal/observe/trace"
	rt "github.com/asyncc/asyncc/runtime"
)

// The functions in this file stand around the body of each poll method in the program's own code.

// maxMoves is the most moves that a step keeps.
const maxMoves = 64

// Machine runs the body of a machine's Poll.
func Machine[F, T any](frame *F, futureType int, cx *rt.Context, body func() (T, bool)) (output T, ready bool) {
	c := active.call(value{futureType, unsafe.Pointer(frame)}, cx)
	defer c.finish()
	output, ready = body()
	c.returned(ready)
	return output, ready
}

// Future runs the body of a hand-written poll. The tag of its result lies at an offset, and is zero for Ready.
func Future[F, Poll any](self *F, futureType int, cx *rt.Context, tag uintptr, body func() Poll) Poll {
	c := active.call(value{futureType, unsafe.Pointer(self)}, cx)
	defer c.finish()
	result := body()
	c.returned(*(*uint8)(unsafe.Add(unsafe.Pointer(&result), tag)) == 0)
	return result
}

// A call is a poll of one future, within the poll of a task.
type call struct {
	future value
	poll   *poll
	byHand bool // it is the whole of that poll
	result trace.Result
	start  int64

	move  trace.Move // of a machine
	index int        // among the poll's moves, or None
}

// call returns nil once there is nobody left to tell.
func (tr *tracer) call(future value, cx *rt.Context) *call {
	l := tr.enter()
	defer tr.leave()
	if tr.recorder == nil && tr.timeline.cut {
		return nil
	}
	c := &call{future: future, poll: l.poll, result: trace.Panicked, index: trace.None, move: trace.Move{Machine: trace.None, To: trace.None}}
	if t := &tr.Types[future.typ]; t.Kind == trace.Future {
		c.move.Machine, c.move.From = t.Elem, tr.stateOf(future.place(tr.layouts))
	}
	if waker := *cx.Waker(); c.poll == nil || c.poll.waker != waker {
		t := tr.taskByHand(l, c)
		tr.adopt(t, waker)
		c.poll, c.byHand = tr.begin(l, t, waker), true
	}
	if p := c.poll; c.move.Machine != trace.None {
		c.move.Depth = p.depth
		if p.depth++; len(p.moves) == maxMoves {
			p.elided = true
		} else {
			c.index, p.moves = len(p.moves), append(p.moves, c.move)
		}
	}
	c.start = timestamp()
	return c
}

// taskByHand knows a future by its address. A machine in its first state is a new one in the place of an old one.
func (tr *tracer) taskByHand(l *lane, c *call) *task {
	known := tr.byHand[c.future]
	if known != nil && (c.move.Machine == trace.None || c.move.From != 0) {
		return known
	}
	if known != nil {
		tr.retire(known)
	}
	tr.manual++
	t := &task{Task: trace.Task{Kind: trace.ByHand, Label: "future " + strconv.Itoa(tr.manual)}, future: c.future}
	tr.byHand[c.future] = t
	tr.introduce(l, t)
	return t
}

func (c *call) returned(ready bool) {
	switch {
	case c == nil:
	case ready:
		c.result = trace.Ready
	default:
		c.result = trace.Pending
	}
}

func (c *call) finish() {
	if c == nil {
		return
	}
	tr := active
	l := tr.enter()
	defer tr.leave()
	if c.move.Machine != trace.None {
		c.poll.depth--
		if c.result != trace.Panicked {
			c.move.To = tr.stateOf(c.future.place(tr.layouts))
		}
		if c.index != trace.None {
			c.poll.moves[c.index] = c.move
		}
	}
	if tr.timeline != nil {
		tr.timeline.called(l, c)
	}
	if c.byHand {
		c.poll.result = c.result
		tr.conclude(l, nil)
	}
}
