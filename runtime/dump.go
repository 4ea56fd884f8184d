package rt

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// maxDumpDepth is how many nested awaits of one task are shown.
const maxDumpDepth = 40

// unexplained stands in for a future that does not say what it waits for.
const unexplained = "a future that returned Pending and has not called its waker"

// A Dump is a report of what every task waits for. The futures write it themselves, from the states that they are in.
type Dump struct {
	text       strings.Builder
	depth      int
	skipped    int  // frames too deep to show, since the last line
	explained  bool // the innermost frame has said what it waits for
	deadlocked bool
	threads    []*Thread
}

// Dump returns the report that a describe operation adds to.
func (cx *Context) Dump() *Dump { return cx.thread.dump }

// Enter begins the description of a function that is suspended at an await. Like Leave, it is called for every await of
// a program, where inlining it would double the time to compile.
//
//go:noinline
func (d *Dump) Enter(function string, at Site) {
	if d.depth < maxDumpDepth {
		d.line("in " + function + " at " + string(at))
	} else {
		d.skipped++
	}
	d.depth++
	d.explained = false
}

// Leave ends what Enter began.
//
//go:noinline
func (d *Dump) Leave() {
	d.explain()
	d.depth--
}

func (d *Dump) explain() {
	if !d.explained {
		d.Wait(unexplained)
	}
}

// Wait describes a leaf future.
func (d *Dump) Wait(what string) {
	if d.skipped > 0 {
		d.line("in " + strconv.Itoa(d.skipped) + " more calls")
		d.skipped = 0
	}
	d.line("waits for " + what)
	d.explained = true
}

// WaitForTask describes a JoinHandle.
func (d *Dump) WaitForTask(t *Task) { d.Wait(d.NameOf(t.ID()) + " to finish") }

func (d *Dump) line(text string) {
	d.text.WriteString(strings.Repeat("  ", min(d.depth, maxDumpDepth)+1) + text + "\n")
}

// TaskID returns the id of the task behind a waker, or 0.
func (w *Waker) TaskID() uint64 {
	if w.IsCustom() {
		return 0
	}
	return w.task().ID()
}

// Deadlocked reports whether all threads have stopped, so that any state may be read without a race.
func (d *Dump) Deadlocked() bool { return d.deadlocked }

// NameOf returns how a dump refers to the task or thread with an id.
func (d *Dump) NameOf(id uint64) string {
	switch {
	case id == 0:
		return "a hand-written executor"
	case id&threadBit == 0:
		return "task " + strconv.Itoa(int(id))
	case id == uint64(mainThread.id):
		return "main"
	}
	for _, th := range d.threads {
		if uint64(th.id) == id && th.name != "" {
			return "thread '" + th.name + "'"
		}
	}
	return "thread " + strconv.Itoa(int(id&^threadBit))
}

func reportDeadlock() {
	WriteStderr(deadlockReport())
	Exit(ExitDeadlock)
}

func deadlockReport() string {
	return "error: deadlock: every task is waiting, and nothing can wake one\n" + dumpAll(true)
}

func writeLiveDump() { WriteStderr("task dump\n" + dumpAll(false)) }

// dumpAll describes the blocked threads, and then the tasks in the order of their ids.
func dumpAll(deadlocked bool) string {
	d := &Dump{deadlocked: deadlocked}
	var tasks []*Task
	process.lock.Lock()
	for th := range process.threads {
		d.threads = append(d.threads, th)
	}
	for _, r := range process.runtimes {
		tasks = r.tasks.appendTo(tasks)
	}
	process.lock.Unlock()
	slices.SortFunc(d.threads, func(a, b *Thread) int { return cmp.Compare(a.id, b.id) })

	cx := &Context{thread: &Thread{dump: d}}
	blockedIn := map[*Task]*Task{}
	for _, th := range d.threads {
		polled, root := th.polledTask(), atomics.LoadPointer(&th.root)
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
			d.text.WriteString("\n" + d.NameOf(root.ID()) + "\n")
			d.describeRoot(root, cx)
		}
	}
	sortByID(tasks)
	for _, t := range slices.Compact(tasks) {
		d.text.WriteString("\n" + d.NameOf(t.ID()) + ", spawned at " + string(t.SpawnedAt()) + "\n")
		if root := blockedIn[t]; root != nil {
			d.describeRoot(root, cx)
		} else {
			d.describe(t, cx)
		}
	}
	return d.text.String()
}

// polledTask returns the task that the thread polls or has just polled, or nil. The read races with that thread, and
// is worth it: a word is never torn, and publishing the task would slow every poll.
//
//go:norace
func (th *Thread) polledTask() *Task { return th.cx.waker.task() }

func (d *Dump) describeRoot(t *Task, cx *Context) {
	if t.runtime == nil { // Not block_on, whose future says where it is.
		d.line("blocks its thread at " + string(t.SpawnedAt()))
		d.depth++
	}
	d.describe(t, cx)
	d.depth = 0
}

// describe keeps a task from running while it reads the future.
func (d *Dump) describe(t *Task, cx *Context) {
	state := atomics.Load(&t.state)
	for state&(running|done|inspected) == 0 && !atomics.CompareAndSwap(&t.state, state, state|inspected) {
		state = atomics.Load(&t.state)
	}
	switch {
	case state&done != 0:
		d.line("has just finished")
	case state&(running|inspected) != 0:
		d.line("is running")
	default:
		if state&notified != 0 {
			d.line("is ready to run")
		}
		d.explained = false
		t.drive(t, TaskDescribe, cx)
		d.explain()
		atomics.Add(&t.state, -inspected)
	}
}

// dumpRequests carries SIGQUIT to the thread of a program without locks, the only one that may read its tasks.
var dumpRequests = make(chan struct{}, 1)

// DumpOnSignal prints the tasks of a program that is still running.
func DumpOnSignal() {
	if config.Threaded {
		writeLiveDump()
		return
	}
	dumpRequests <- struct{}{}
	mainThread.interrupt()
	time.Sleep(500 * time.Millisecond)
	select {
	case <-dumpRequests:
		culprit := "main"
		if t := mainThread.polledTask(); t != nil {
			culprit = "the task spawned at " + string(t.SpawnedAt())
		}
		_, _ = os.Stderr.WriteString("task dump\n\n" + culprit + " keeps the only thread busy, so no task can be shown\n")
	default:
	}
}

func answerDumpRequest() {
	select {
	case <-dumpRequests:
		writeLiveDump()
	default:
	}
}
