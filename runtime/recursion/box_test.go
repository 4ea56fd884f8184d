package recursion

import (
	"slices"
	"testing"

	rt "github.com/asyncc/asyncc/runtime"
)

// A level waits once, and then awaits a boxed level below it.
type level struct {
	run    *testRun
	depth  int
	waited bool
	below  *Box[level, int]
}

type testRun struct {
	pool    Pool[level, int, *level]
	polls   int
	dropped []int
}

func (l *level) Poll(cx *rt.Context) (int, bool) {
	l.run.polls++
	switch {
	case l.depth == 0:
		return 0, true
	case !l.waited:
		l.waited = true
		return 0, false
	case l.below == nil:
		l.below = l.run.pool.Hold(cx, "", level{run: l.run, depth: l.depth - 1})
	}
	sum, ready := l.run.pool.Poll(cx, l.below)
	return sum + l.depth, ready
}

func (l *level) Drop() {
	if l.below != nil {
		l.below.Drop()
	}
	l.run.dropped = append(l.run.dropped, l.depth)
}

func TestRunResumesAtItsInnermostFrame(t *testing.T) {
	const depth = 1000
	var cx rt.Context
	run := &testRun{}
	top := level{run: run, depth: depth}
	for {
		sum, ready := top.Poll(&cx)
		cx.EndRun()
		if ready {
			if sum != depth*(depth+1)/2 || run.polls > 4*depth || cx.Depth != 0 {
				t.Errorf("got the sum %d after %d polls, at depth %d", sum, run.polls, cx.Depth)
			}
			return
		}
	}
}

func TestRunIsDroppedInnermostFirst(t *testing.T) {
	var cx rt.Context
	run := &testRun{}
	top := level{run: run, depth: 9}
	for range 4 {
		top.Poll(&cx)
		cx.EndRun()
	}
	top.Drop()
	if want := []int{6, 7, 8, 9}; !slices.Equal(run.dropped, want) {
		t.Errorf("dropped %v, want %v", run.dropped, want)
	}
}
