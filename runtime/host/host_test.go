package rt

import "testing"

func TestAdvanceOutlastsTheBudgetButNotAYield(t *testing.T) {
	loop, operations := NewLoop(), 0
	defer loop.Close()
	loop.Spawn(&newProbe(func(_ *probe, cx *Context) bool {
		for cx.Proceed() {
			cx.Spend()
			if operations++; operations%1000 == 0 {
				cx.Yield()
				break
			}
		}
		return false
	}).Task)
	for _, want := range []int{1000, 2000} {
		loop.Advance(0)
		expectEqual(t, "the number of operations", operations, want)
	}
}

func TestLoopsSelectAlike(t *testing.T) {
	first, second := NewLoop(), NewLoop()
	defer first.Close()
	defer second.Close()
	expectEqual(t, "the second loop's choice", second.thread.cx.Random(1<<31), first.thread.cx.Random(1<<31))
}
