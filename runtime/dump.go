package rt

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/debug/dump"
)

// A Dump is a report of what every task waits for.
type Dump = dump.Dump

// Dump returns the report that a describe operation adds to.
func (cx *Context) Dump() *Dump { return cx.thread.dump }

// TaskID returns the id of the task behind a waker, or 0.
func (w *Waker) TaskID() uint64 {
	if w.IsCustom() {
		return 0
	}
	return w.task().ID()
}

// DumpTasks describes the blocked threads, and then the tasks in the order of their ids.
func DumpTasks(deadlocked bool) string {
	d := &Dump{Deadlocked: deadlocked, ThreadNames: map[uint64]string{}}
	var threads []*Thread
	var tasks []*Task
	process.lock.Acquire()
	for th := range process.threads {
		threads, d.ThreadNames[uint64(th.id)] = append(threads, th), th.name
	}
	for _, r := range process.runtimes {
		tasks = r.tasks.appendTo(tasks)
	}
	process.lock.Release()
	slices.SortFunc(threads, func(a, b *Thread) int { return cmp.Compare(a.id, b.id) })

	blockedIn := map[*Task]*Task{}
	for _, th := range threads {
		polled, root := th.PolledTask(), atomics.LoadPointer(&th.root)
		if polled != nil && atomics.Load(&polled.state)&running != 0 {
			tasks = append(tasks, polled)
			if root != nil && root.ID() == polled.ID() {
				blockedIn[polled] = root
			}
		}
		for root != nil && polled != nil && root.ID() == polled.ID() {
			root = root.next
		}
		if root != nil {
			d.Heading(d.NameOf(root.ID()))
			root.describe(d)
		}
	}
	sortByID(tasks)
	for _, t := range slices.Compact(tasks) {
		d.Heading(d.NameOf(t.ID()) + ", spawned at " + string(t.SpawnedAt()))
		cmp.Or(blockedIn[t], t).describe(d)
	}
	return d.String()
}

// PolledTask returns the task that the thread is polling or has just polled, or nil. The read races with that thread on purpose: a
// pointer is always read whole, and an atomic store would slow every poll.
//
//go:norace
func (th *Thread) PolledTask() *Task { return th.cx.waker.task() }

// describe keeps a task from running while it reads the future.
func (t *Task) describe(d *Dump) {
	if t.IsBlockingCall() { // The future in block_on says where it is by itself.
		d.Nest("blocks its thread at " + string(t.SpawnedAt()))
	}
	state := atomics.Load(&t.state)
	for state&(running|done|inspected) == 0 && !atomics.CompareAndSwap(&t.state, state, state|inspected) {
		state = atomics.Load(&t.state)
	}
	switch {
	case state&done != 0:
		d.Line("has just finished")
	case state&(running|inspected) != 0:
		d.Line("is running")
	default:
		if state&notified != 0 {
			d.Line("is ready to run")
		}
		t.drive(t, TaskDescribe, &Context{thread: &Thread{dump: d}})
		d.Explain()
		atomics.Add(&t.state, -inspected)
	}
}
