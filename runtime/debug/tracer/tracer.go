// Package tracer watches a program from inside, for `run --trace`, `run --stats` and the recording in the explorer's page.
// Only those builds link it.
//
// The executor reports its tasks, through [rt.Observer]. The program's own futures report their polls too, so one that
// is polled with a waker of the program's making becomes a task here, though no executor knows of it. Each thread has
// a lane, with the polls that are in progress on it. What is learnt goes to a timeline, to stats and to a recorder, as far
// as the plan asks for them.
//
// One lock guards it all. It is never held while the program's code runs, nor while a lock of the runtime is taken.
package tracer

import (
	"encoding/json"
	"fmt"
	"os"
	"sync"
	"unsafe"

	"github.com/asyncc/asyncc/internal/observe/trace"
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// exitUnwritable is asyncc's status for a file that cannot be written.
const exitUnwritable = 2

type tracer struct {
	lock sync.Mutex
	*layouts

	tasks  map[*rt.Waker]*task // unfinished ones, by each waker that they have been polled with
	byHand map[value]*task
	busy   map[*lane]struct{} // the lanes that have a poll
	seen   int                // tasks so far
	manual int                // those of them that are polled by hand

	timeline *timeline
	stats    *stats
	recorder *recorder
}

// active is the tracer of this process.
var active *tracer

// A Vtable is the first word of a pointer to a dyn type.
type Vtable uintptr

// VtableOf returns the Vtable of a pointer to a dyn type.
func VtableOf[Dyn any](pointer Dyn) Vtable { return *(*Vtable)(unsafe.Pointer(&pointer)) }

// Start begins to follow a [trace.Plan], given as JSON. The tables are those of its Vtables.
func Start(encoded string, tables ...Vtable) {
	var plan trace.Plan
	if err := json.Unmarshal([]byte(encoded), &plan); err != nil {
		panic(err)
	}
	tr := &tracer{
		layouts: newLayouts(plan, tables),
		tasks:   map[*rt.Waker]*task{}, byHand: map[value]*task{}, busy: map[*lane]struct{}{},
	}
	if plan.Timeline != "" {
		tr.timeline = newTimeline(tr.layouts)
	}
	if plan.Stats {
		tr.stats = newStats(plan.Lines)
	}
	if plan.Recording != "" {
		tr.recorder = newRecorder(plan.Request)
	}
	active, rt.Tracer = tr, tr
	tr.adoptProcess()
}

// A lane is a thread, as the tracer sees it.
type lane struct {
	*rt.Thread
	label string
	poll  *poll // the innermost in progress

	reason    rt.Reason // for the wakes that the executor now makes
	joined    *task     // has just ended, and its joiner's waker is about to pass that on
	allocated allocation
	announced bool  // in the timeline
	sampledAt int64 // for the stats
}

// enter takes the lock, and returns the caller's lane.
func (tr *tracer) enter() *lane {
	th := rt.CurrentThread()
	tr.lock.Lock()
	notes := th.Notes()
	if notes.Lane == nil {
		notes.Lane = unsafe.Pointer(&lane{Thread: th, label: th.Label()})
	}
	return (*lane)(notes.Lane)
}

func (tr *tracer) leave() { tr.lock.Unlock() }

// running returns the task that the lane is polling, or nil.
func (l *lane) running() *task {
	if l.poll == nil {
		return nil
	}
	return l.poll.task
}

func (tr *tracer) Wrote(text string, stderr bool) {
	if tr.recorder != nil {
		tr.enter()
		defer tr.leave()
		tr.recorder.wrote(text, stderr)
		tr.stopIfFull()
	}
}

func (tr *tracer) Stole(victim int, tasks uint32) {
	if tr.timeline != nil {
		defer tr.leave()
		tr.timeline.stole(tr.enter(), victim, tasks)
	}
}

func mustWrite(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "asyncc: cannot write the trace:", err)
		os.Exit(exitUnwritable)
	}
}

// readings counts the timestamps of a simulated run.
var readings int64

// timestamp returns the present instant. A simulated clock stands still while tasks run, so there each reading takes a
// microsecond, which keeps events apart and the same in every replay.
func timestamp() int64 {
	if !config.Simulated {
		return rt.Monotonic()
	}
	readings++
	return rt.Monotonic() + readings*1000
}
