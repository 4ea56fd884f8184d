// Package dump holds the text of a task dump, which says what each task waits for. The futures write it themselves, each
// from the state that it is in.
package dump

import (
	"strconv"
	"strings"
)

// ThreadBit is set in the id of a thread, and never in that of a task.
const ThreadBit = 1 << 31

// A Site is a position in the user's program, written file:line:column.
type Site string

// maxDepth is how many nested awaits of one task are shown.
const maxDepth = 40

// unexplained stands in for a future that does not say what it waits for.
const unexplained = "a future that returned Pending and has not called its waker"

// A Dump is a report in the making.
type Dump struct {
	text      strings.Builder
	depth     int
	skipped   int  // frames too deep to show, since the last line
	explained bool // the innermost frame has said what it waits for

	Deadlocked  bool              // all threads have stopped, so any state may be read without a race
	ThreadNames map[uint64]string // by id
}

// String returns the text so far.
func (d *Dump) String() string { return d.text.String() }

// Heading starts the part of a task or a thread.
func (d *Dump) Heading(text string) {
	d.text.WriteString("\n" + text + "\n")
	d.depth, d.explained = 0, false
}

// Nest adds a line, and indents the following ones below it.
func (d *Dump) Nest(text string) {
	d.Line(text)
	d.depth++
}

// Enter begins the description of a function that is suspended at an await. Like Leave, it is called for every await of
// a program, where inlining it would double the time to compile.
//
//go:noinline
func (d *Dump) Enter(function string, at Site) {
	if d.depth < maxDepth {
		d.Line("in " + function + " at " + string(at))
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
	d.Explain()
	d.depth--
}

// Explain adds a stock line if the innermost future has not said what it waits for.
func (d *Dump) Explain() {
	if !d.explained {
		d.Wait(unexplained)
	}
}

// Wait describes a leaf future.
func (d *Dump) Wait(what string) {
	if d.skipped > 0 {
		d.Line("in " + strconv.Itoa(d.skipped) + " more calls")
		d.skipped = 0
	}
	d.Line("waits for " + what)
	d.explained = true
}

// WaitForTask describes a JoinHandle.
func (d *Dump) WaitForTask(t interface{ ID() uint64 }) { d.Wait(d.NameOf(t.ID()) + " to finish") }

// Line adds a line at the current depth.
func (d *Dump) Line(text string) {
	d.text.WriteString(strings.Repeat("  ", min(d.depth, maxDepth)+1) + text + "\n")
}

// NameOf returns how a dump refers to the task or thread with an id.
func (d *Dump) NameOf(id uint64) string {
	switch {
	case id == 0:
		return "a hand-written executor"
	case id&ThreadBit == 0:
		return "task " + strconv.Itoa(int(id))
	case id == ThreadBit|1:
		return "main"
	case d.ThreadNames[id] != "":
		return "thread '" + d.ThreadNames[id] + "'"
	}
	return "thread " + strconv.Itoa(int(id&^ThreadBit))
}

// Waits returns what the leaf futures in the text of a dump wait for.
func Waits(text string) (waits []string) {
	for line := range strings.Lines(text) {
		if what, ok := strings.CutPrefix(strings.TrimSpace(line), "waits for "); ok && what != unexplained {
			waits = append(waits, what)
		}
	}
	return waits
}

// DeadlockHeading starts the report of a deadlock.
const DeadlockHeading = "error: deadlock: every task is waiting, and nothing can wake one\n"
