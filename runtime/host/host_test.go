package host

import (
	"testing"

	rt "github.com/asyncc/asyncc/runtime"
)

func spawn(loop *Loop, poll func(cx *rt.Context)) {
	task := new(rt.Task)
	task.Prepare(func(_ *rt.Task, operation uint8, cx *rt.Context) bool {
		if operation == rt.TaskPoll {
			poll(cx)
		}
		return false
	}, false, "")
	loop.Spawn(task)
}

func TestAdvanceOutlastsTheBudgetButNotAYield(t *testing.T) {
	loop, operations := NewLoop(), 0
	defer loop.Close()
	spawn(loop, func(cx *rt.Context) {
		for cx.Proceed() {
			cx.Spend()
			if operations++; operations%1000 == 0 {
				cx.Yield()
				break
			}
		}
	})
	for _, want := range []int{1000, 2000} {
		if loop.Advance(0); operations != want {
			t.Errorf("%d operations are done, want %d", operations, want)
		}
	}
}

func TestLoopsSelectAlike(t *testing.T) {
	var choices []uint32
	for range 2 {
		loop := NewLoop()
		spawn(loop, func(cx *rt.Context) { choices = append(choices, cx.Random(1<<31)) })
		loop.Advance(0)
		loop.Close()
	}
	if len(choices) != 2 || choices[0] != choices[1] {
		t.Errorf("the loops chose %v, want the same number twice", choices)
	}
}
