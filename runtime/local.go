package rt

import "github.com/asyncc/asyncc/runtime/atomics"

// A local set is a runtime without workers. Its tasks need not be Send: they are polled from inside the future that
// hosts the set, and use the timers of the runtime which that future is in.

// A hostSlot holds the waker of the hosting future.
type hostSlot struct {
	lock  atomics.SpinLock
	waker *Waker
	tasks int // unfinished; only the host's thread counts them
}

func (h *hostSlot) take() *Waker {
	h.lock.Acquire()
	defer h.lock.Release()
	return TakeWaker(&h.waker)
}

func (h *hostSlot) wake() { WakeIfAny(h.take()) }

// NewLocalSet returns an empty local set.
func NewLocalSet() *Runtime {
	set := &Runtime{host: new(hostSlot)}
	process.addRuntime(set)
	return set
}

// CurrentLocalSet returns the local set that the caller is in, and panics if there is none.
func CurrentLocalSet(at Site) *Runtime {
	set := CurrentThread().localSet
	if set == nil {
		Panic("`spawn_local` called from outside of a `task::LocalSet` or `runtime::LocalRuntime`", at)
	}
	return set
}

// EnterLocalSet puts the thread in a local set, or in none, and returns the one that it was in.
func (th *Thread) EnterLocalSet(set *Runtime) (outer *Runtime) {
	outer, th.localSet = th.localSet, set
	return outer
}

// SpawnLocal queues a new task on a local set.
func (r *Runtime) SpawnLocal(t *Task) {
	r.host.tasks++
	r.Spawn(t)
}

// A Hosting is what a thread returns to when it has polled or dropped a local set.
type Hosting struct{ localSet, hosting *Runtime }

func (r *Runtime) beginHosting(th *Thread) Hosting {
	outer := Hosting{localSet: th.localSet, hosting: th.hosting}
	th.localSet, th.hosting = r, r
	return outer
}

// BeginHosting starts a poll of the future that hosts a local set. That future is woken when a task of the set next is.
func (r *Runtime) BeginHosting(cx *Context) Hosting {
	r.host.lock.Acquire()
	displaced := RegisterWaker(&r.host.waker, cx)
	r.host.lock.Release()
	ReleaseIfAny(displaced)
	return r.beginHosting(cx.thread)
}

// End follows that poll, however it ends.
func (h Hosting) End() {
	th := CurrentThread()
	th.localSet, th.hosting = h.localSet, h.hosting
}

// PollLocal polls one round of a local set's tasks, and reports whether all have ended. It must follow BeginHosting.
func (r *Runtime) PollLocal(cx *Context) bool {
	host, th := r.host, cx.thread
	outer, budget, yielded := th.cx, th.budget, th.yielded
	th.cx = Context{thread: th}
	for range pollsPerRound {
		t := r.global.pop(1).first
		if t == nil {
			break
		}
		if th.runAlone(t, taskBudget) != requeueNever {
			r.pushGlobal(t)
		} else if t.Finished() {
			host.tasks--
		}
	}
	th.cx, th.budget, th.yielded = outer, budget, yielded
	if atomics.Load(&r.global.length) != 0 {
		cx.waker.WakeByRef()
	}
	return host.tasks == 0
}

// CloseLocal drops the unfinished tasks of a local set.
func (r *Runtime) CloseLocal() {
	th := CurrentThread()
	defer r.beginHosting(th).End()
	r.cancelTasks(th)
	ReleaseIfAny(r.host.take())
	process.removeRuntime(r)
}
