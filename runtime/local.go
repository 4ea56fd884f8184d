package rt

// A local set is a runtime without workers. Its tasks need not be Send: they are polled from inside the future that
// hosts the set, and use the timers of the runtime which that future is in.

// A hostSlot holds the waker of the hosting future.
type hostSlot struct {
	latch Latch
	waker *Waker
	tasks int // unfinished; only the host's thread counts them
}

func (h *hostSlot) wake() {
	h.latch.Enter()
	waker := takeWaker(&h.waker)
	h.latch.Leave()
	wakeIfAny(waker)
}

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
		Panic("`spawn_local` called from outside of a `task::LocalSet`", at)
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

// PollLocal polls one round of a local set's tasks, and reports whether all have ended.
func (r *Runtime) PollLocal(cx *Context) bool {
	host, th := r.host, cx.thread
	host.latch.Enter()
	displaced := register(&host.waker, cx)
	host.latch.Leave()
	releaseIfAny(displaced)

	outer, budget, yielded := th.cx, th.budget, th.yielded
	th.cx = Context{thread: th}
	for range pollsPerRound {
		t := r.global.pop(1).first
		if t == nil {
			break
		}
		if th.runAlone(t, taskBudget) != leaveAlone {
			r.pushGlobal(t)
		} else if t.Finished() {
			host.tasks--
		}
	}
	th.cx, th.budget, th.yielded = outer, budget, yielded
	if load(&r.global.length) != 0 {
		host.wake()
	}
	return host.tasks == 0
}

// CloseLocal drops the unfinished tasks of a local set.
func (r *Runtime) CloseLocal() {
	r.cancelTasks(CurrentThread())
	process.removeRuntime(r)
}
