package ring

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/asyncc/asyncc/runtime/atomics"
)

func TestRingGivesEachTaskToExactlyOneTaker(t *testing.T) {
	const count = 50_000
	var r Ring[int]
	var taken atomic.Int32
	tasks := make([]int, count)
	take := func(t *int) {
		*t++
		taken.Add(1)
	}
	var thieves sync.WaitGroup
	for range 2 {
		thieves.Go(func() {
			for taken.Load() < count {
				r.TakeHalf(take)
				atomics.BackOff(0)
			}
		})
	}
	for i := range tasks {
		for !r.Push(&tasks[i]) {
			if t := r.Pop(); t != nil {
				take(t)
			}
		}
	}
	thieves.Wait()
	for i := range tasks {
		if tasks[i] != 1 {
			t.Fatalf("task %d had %d takers", i, tasks[i])
		}
	}
}
