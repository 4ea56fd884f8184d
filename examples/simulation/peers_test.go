//go:build unix

package main

import (
	"iter"
	"runtime"
	"slices"
	"sync"
	"syscall"
	"testing"
)

// A scheduler starts a patrol for each body. It returns functions that run one tick, and that end the patrols.
type scheduler func(bodies []Body) (step, stop func())

var schedulers = []struct {
	name  string
	start scheduler
}{{"asyncc", withExecutor}, {"iter.Pull", withPull}, {"goroutines", withGoroutines}}

func withExecutor(bodies []Body) (step, stop func()) {
	world := NewExecutor()
	for i := range bodies {
		world.StartPatrol(&bodies[i])
	}
	return func() { world.Advance(tick) }, world.Close
}

// patrol is the script of agents.aw. It ends when wait, which waits for the next tick, reports false.
func patrol(b *Body, wait func() bool) {
	walk := func(dx, dy int32, steps uint32) bool {
		for range steps {
			if b.Move(dx, dy); !wait() {
				return false
			}
		}
		return true
	}
	for {
		dx, dy := int32(b.Roll(3))-1, int32(b.Roll(3))-1
		if steps := 1 + b.Roll(8); !walk(dx, dy, steps) || !walk(-dx, -dy, steps/2) {
			return
		}
		for range b.Roll(3) + 1 {
			if b.Rest(); !wait() {
				return
			}
		}
	}
}

func withPull(bodies []Body) (step, stop func()) {
	nexts, stops := make([]func() (struct{}, bool), len(bodies)), make([]func(), len(bodies))
	for i := range bodies {
		nexts[i], stops[i] = iter.Pull(func(yield func(struct{}) bool) {
			patrol(&bodies[i], func() bool { return yield(struct{}{}) })
		})
	}
	step = func() {
		for _, next := range nexts {
			next()
		}
	}
	return step, func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// withGoroutines lets the agents of one tick run in any order and on all cores, which is the cheapest way to use them.
func withGoroutines(bodies []Body) (step, stop func()) {
	turns := make([]chan bool, len(bodies))
	var busy, alive sync.WaitGroup
	for i := range bodies {
		turn := make(chan bool, 1)
		turns[i] = turn
		alive.Go(func() {
			if <-turn {
				patrol(&bodies[i], func() bool { busy.Done(); return <-turn })
			}
		})
	}
	step = func() {
		busy.Add(len(turns))
		for _, turn := range turns {
			turn <- true
		}
		busy.Wait()
	}
	return step, func() {
		for _, turn := range turns {
			close(turn)
		}
		alive.Wait()
	}
}

func TestAllMakeTheSameWorld(t *testing.T) {
	var worlds [][]Body
	for _, s := range schedulers {
		bodies := newBodies(200)
		step, stop := s.start(bodies)
		for range 50 {
			step()
		}
		stop()
		if worlds = append(worlds, bodies); !slices.Equal(bodies, worlds[0]) || slices.Equal(bodies, newBodies(200)) {
			t.Errorf("%s leaves the bodies elsewhere", s.name)
		}
	}
}

// BenchmarkTick steps all agents once in each operation. The memory is that of heap and stacks, without the bodies.
func BenchmarkTick(b *testing.B) {
	for _, s := range schedulers {
		b.Run(s.name, func(b *testing.B) {
			bodies := newBodies(population)
			before := memory()
			step, stop := s.start(bodies)
			defer stop()
			step()
			held, start := memory()-before, cpuTime(b)
			for b.Loop() {
				step()
			}
			b.ReportMetric(float64(cpuTime(b)-start)/float64(b.N)/population, "cpu-ns/agent")
			b.ReportMetric(float64(held)/population, "B/agent")
		})
	}
}

func cpuTime(b *testing.B) (nanoseconds int64) {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}

func memory() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc + stats.StackInuse
}
