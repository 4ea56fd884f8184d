package rt

import (
	"slices"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/park"
)

// A registry lists the threads and runtimes of the process, for dumps.
type registry struct {
	lock     atomics.SpinLock
	threads  map[*Thread]struct{}
	runtimes []*Runtime
}

var process = registry{threads: map[*Thread]struct{}{&mainThread: {}}}

func (reg *registry) addThread(th *Thread) {
	park.Active.Add(1)
	reg.lock.Acquire()
	reg.threads[th] = struct{}{}
	reg.lock.Release()
}

func (reg *registry) removeThread(th *Thread) {
	reg.lock.Acquire()
	delete(reg.threads, th)
	reg.lock.Release()
	park.Deactivate()
}

func (reg *registry) addRuntime(r *Runtime) {
	reg.lock.Acquire()
	reg.runtimes = append(reg.runtimes, r)
	reg.lock.Release()
}

func (reg *registry) removeRuntime(r *Runtime) {
	reg.lock.Acquire()
	reg.runtimes = slices.DeleteFunc(reg.runtimes, func(other *Runtime) bool { return other == r })
	reg.lock.Release()
}
