package tracer

import (
	"cmp"
	"container/list"
	"unsafe"

	"github.com/asyncc/asyncc/internal/observe/trace"
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A task is a future that an executor polls: the runtime, or the program itself.
type task struct {
	trace.Task
	index  int
	future value
	size   int64
	wakers []*rt.Waker

	wake    wake // for the next poll, if it has a cause
	polling bool

	queued *list.Element // in the recorder's list of ready tasks
	row    *row          // in the stats
}

// A wake is the first reason that a task was given for a poll.
type wake struct {
	cause trace.Cause
	by    *task
	arrow int // in the timeline, or 0
}

// A poll is a poll of a task, or its cancellation, that is in progress.
type poll struct {
	task    *task
	outer   *poll // on the same thread
	waker   *rt.Waker
	runtime *rt.Runtime
	wake    wake
	result  trace.Result // empty until it is known

	start, end int64
	nested     int64 // the time taken by other tasks of the runtime within it
	onWorker   bool
	overBudget bool
	samples    map[int32]int64 // the time that it has spent at each line, as far as samples tell

	depth  int // of the machines that are being polled
	moves  []trace.Move
	elided bool
}

// An allocation is the memory of a task that is about to be started.
type allocation struct {
	future value
	size   int64
}

// Allocated notes the type and the offset of the future in a new task, and returns the task.
func Allocated[T any](memory *T, futureType int, offset uintptr) *T {
	defer active.leave()
	active.enter().allocated = allocation{value{futureType, unsafe.Add(unsafe.Pointer(memory), offset)}, int64(unsafe.Sizeof(*memory))}
	return memory
}

var taskKinds = [...]trace.TaskKind{
	rt.FromSpawn: trace.Spawned, rt.FromBlockOn: trace.Root, rt.FromSpawnBlocking: trace.Blocking, rt.FromThread: trace.Thread,
}

func (tr *tracer) Spawned(raw *rt.Task, origin rt.Origin, at rt.Site) {
	tr.intercept(raw)
	l := tr.enter()
	defer tr.leave()
	t := &task{Task: trace.Task{Kind: taskKinds[origin], Label: raw.Label(), Site: string(at)}}
	t.future, t.size, l.allocated = l.allocated.future, l.allocated.size, allocation{}
	tr.adopt(t, &raw.Waker)
	tr.introduce(l, t)
}

// adopt notes that a waker wakes a task. That of one of the runtime's tasks stays its own, whoever borrows it.
func (tr *tracer) adopt(t *task, w *rt.Waker) {
	if owner := tr.tasks[w]; owner == nil || owner != t && owner.Kind == trace.ByHand {
		tr.tasks[w], t.wakers = t, append(t.wakers, w)
	}
}

func (tr *tracer) introduce(l *lane, t *task) {
	t.index, t.Parent, t.Name = tr.seen, l.running().number(), "closure"
	tr.seen++
	switch name, line := tr.nameOf(t.future); t.Kind {
	case trace.Spawned:
		t.Name = name
	case trace.Root, trace.ByHand: // Nothing of the program's has spawned these.
		t.Name, t.Site = name, cmp.Or(line, t.Site)
	default:
	}
	if tr.stats != nil && t.Kind != trace.ByHand {
		tr.stats.spawned(t)
	}
	if tr.recorder != nil {
		t.Initial, _ = tr.frames(t.future)
		tr.recorder.spawned(t)
	}
	tr.rouse(l, t, trace.BySpawn, l.running())
}

// number returns the index of a task, which may be nil.
func (t *task) number() int {
	if t == nil {
		return trace.None
	}
	return t.index
}

func (tr *tracer) retire(t *task) {
	for _, w := range t.wakers {
		if tr.tasks[w] == t {
			delete(tr.tasks, w)
		}
	}
	if tr.byHand[t.future] == t {
		delete(tr.byHand, t.future)
	}
	if tr.recorder != nil {
		tr.recorder.dequeue(t)
	}
}

var causes = [...]trace.Cause{
	rt.ForWaker: trace.ByWaker, rt.ForTimer: trace.ByTimer, rt.ForEvent: trace.ByIO,
	rt.ForYield: trace.ByYield, rt.ForBudget: trace.ByBudget, rt.ForAbort: trace.ByAbort,
}

func (tr *tracer) Waking(reason rt.Reason) (before rt.Reason) {
	l := tr.enter()
	defer tr.leave()
	before, l.reason = l.reason, reason
	return before
}

func (tr *tracer) Woke(w *rt.Waker, reason rt.Reason) {
	l := tr.enter()
	defer tr.leave()
	if reason == rt.ForBudget && l.poll != nil {
		l.poll.overBudget = true
	}
	switch t := tr.tasks[w]; {
	case t == nil:
	case reason == rt.ForWaker && l.reason != rt.ForWaker:
		tr.rouse(l, t, causes[l.reason], nil)
	case reason == rt.ForWaker && l.joined != nil:
		tr.rouse(l, t, trace.ByJoin, l.joined)
		l.joined = nil
	default:
		tr.rouse(l, t, causes[reason], l.running())
	}
}

// rouse gives a task a reason for its next poll, unless it has one. An abort changes what that poll will be.
func (tr *tracer) rouse(l *lane, t *task, cause trace.Cause, by *task) {
	if t.wake.cause != "" && cause != trace.ByAbort {
		return
	}
	t.wake = wake{cause: cause, by: by}
	if tr.timeline != nil {
		t.wake.arrow = tr.timeline.woke(l, t)
	}
	if tr.recorder != nil && !t.polling {
		tr.recorder.enqueue(t)
	}
}

func (tr *tracer) Polling(raw *rt.Task) {
	defer tr.leave()
	tr.begin(tr.enter(), tr.tasks[&raw.Waker], &raw.Waker)
}

func (tr *tracer) begin(l *lane, t *task, w *rt.Waker) *poll {
	l.poll = &poll{task: t, outer: l.poll, waker: w, runtime: l.Runtime(), wake: t.wake, onWorker: l.IsWorker(), start: timestamp()}
	if t.wake.cause == "" {
		l.poll.wake.cause = trace.Unwoken
	}
	t.wake, t.polling, l.joined, tr.busy[l] = wake{}, true, nil, struct{}{}
	if t.Kind != trace.ByHand {
		l.Notes().Line, l.sampledAt = 0, rt.Monotonic()
	}
	if tr.recorder != nil {
		tr.recorder.dequeue(t)
	}
	return l.poll
}

// Polled leaves the last poll of a task open, so that it takes in the destructors that follow.
func (tr *tracer) Polled(raw *rt.Task, ready bool) {
	l := tr.enter()
	defer tr.leave()
	if ready {
		l.poll.result = trace.Ready
	} else {
		l.poll.result = trace.Pending
		tr.conclude(l, raw)
	}
}

func (tr *tracer) Dropping(raw *rt.Task) {
	l := tr.enter()
	defer tr.leave()
	if t := tr.tasks[&raw.Waker]; !t.polling {
		tr.begin(l, t, nil).result = trace.Cancelled
	} else if l.poll.result == "" {
		l.poll.result = trace.Panicked
	}
}

func (tr *tracer) Dropped(_ *rt.Task, joiner *rt.Waker) {
	l := tr.enter()
	defer tr.leave()
	if waiting := tr.tasks[joiner]; waiting != nil {
		tr.rouse(l, waiting, trace.ByJoin, l.running())
	} else if joiner != nil {
		l.joined = l.running()
	}
	tr.conclude(l, nil)
}

// conclude ends the innermost poll, on its own thread. The raw task, if there is one, is asked what it waits for.
func (tr *tracer) conclude(l *lane, raw *rt.Task) {
	p := l.poll
	p.end, p.onWorker = timestamp(), p.onWorker && l.IsWorker()
	if tr.recorder == nil {
		tr.end(l, trace.Step{}, nil)
		return
	}
	tr.leave()
	step, alarms := tr.survey(p, raw)
	tr.enter()
	tr.end(l, step, alarms)
	tr.stopIfFull()
}

// end hands out the innermost poll, with what a survey has found.
func (tr *tracer) end(l *lane, step trace.Step, alarms []rt.Alarm) {
	p, t := l.poll, l.poll.task
	if p.end == 0 {
		p.end = timestamp()
	}
	if config.Simulated && tr.stats != nil {
		l.sample()
	}
	if l.poll, t.polling = p.outer, false; l.poll == nil {
		delete(tr.busy, l)
	} else if t.Kind != trace.ByHand {
		l.poll.nested += p.end - p.start
	}
	if p.result != trace.Pending {
		tr.retire(t)
	}
	if tr.timeline != nil {
		tr.timeline.polled(l, p)
	}
	if t.row != nil {
		tr.stats.polled(l, p)
	}
	if tr.recorder != nil {
		for _, alarm := range alarms {
			step.Timers = append(step.Timers, trace.Timer{Task: tr.tasks[alarm.Waker].number(), Due: alarm.Due})
		}
		tr.recorder.polled(l, p, step)
	}
}

// intercept reports the polls and the drop of a new task. Polled is left out if the poll panics.
func (tr *tracer) intercept(raw *rt.Task) {
	raw.Intercept(func(drive rt.TaskFunc, operation uint8, cx *rt.Context) bool {
		switch operation {
		case rt.TaskPoll:
			tr.Polling(raw)
			ready := drive(raw, operation, cx)
			tr.Polled(raw, ready)
			return ready
		case rt.TaskDropFuture:
			tr.Dropping(raw)
			defer func() { tr.Dropped(raw, raw.Joiner()) }()
		}
		return drive(raw, operation, cx)
	})
}
