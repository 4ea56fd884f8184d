// Package parallel spreads independent work over the processors, so that the outcome is that of a plain loop.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// A Panic is raised in the caller's goroutine for one in the work, whose stack would otherwise be lost.
type Panic struct {
	Cause any
	Stack []byte
}

func (p *Panic) String() string { return fmt.Sprintf("%v\n\n%s", p.Cause, p.Stack) }

// Each calls work for every item, in no set order. If any calls panic, it raises a *Panic for the earliest item.
func Each[T any](items []T, work func(T)) {
	indices(len(items), func(i int) { work(items[i]) })
}

// Map is Each for work that has results, which it returns in the order of the items.
func Map[T, R any](items []T, work func(T) R) []R {
	results := make([]R, len(items))
	indices(len(items), func(i int) { results[i] = work(items[i]) })
	return results
}

// Neighbours tend to lie together in memory, so a worker takes them in batches, of which each has about this many.
const batchesPerWorker = 32

func indices(n int, work func(int)) {
	workers := min(runtime.GOMAXPROCS(0), n)
	if workers == 0 {
		return
	}
	size := max(1, n/workers/batchesPerWorker)
	panics := make([]*Panic, (n+size-1)/size) // by batch
	var taken atomic.Int64
	take := func() int { return int(taken.Add(1)) - 1 }
	worker := func() {
		for batch := take(); batch < len(panics); batch = take() {
			panics[batch] = catch(func() {
				for i := batch * size; i < min(n, (batch+1)*size); i++ {
					work(i)
				}
			})
			if panics[batch] != nil {
				taken.Store(int64(len(panics))) // All earlier batches have been taken.
			}
		}
	}
	var others sync.WaitGroup
	for range workers - 1 {
		others.Go(worker)
	}
	worker()
	others.Wait()
	for _, p := range panics {
		if p != nil {
			panic(p)
		}
	}
}

func catch(work func()) (p *Panic) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Panic:
			p = cause
		default:
			p = &Panic{cause, debug.Stack()}
		}
	}()
	work()
	return nil
}

// Ahead calls a sync.OnceValue or the like before anything asks for it, if there is a processor to spare. A panic is dropped
// here, since such a function raises it again when it is asked.
func Ahead(work func()) {
	if runtime.GOMAXPROCS(0) > 1 {
		go catch(work)
	}
}
