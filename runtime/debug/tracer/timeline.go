package tracer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/asyncc/asyncc/internal/observe/trace"
)

const (
	// timelineVersion changes when an event or a key that docs/tracing.md lists changes its meaning.
	timelineVersion = 1

	flushBytes    = 64 << 10
	flushInterval = 100 * time.Millisecond

	// killed is the ending of a file whose program had no chance to close it.
	killed trace.Ending = "killed"
)

// A timeline writes Chrome's trace event format, as the program runs. In a plain file, each batch of events is followed by
// an end that the next batch overwrites, so the file is whole even if the program is killed.
type timeline struct {
	*layouts
	file     *os.File
	seekable bool
	pending  bytes.Buffer
	flushed  time.Time
	events   int
	arrows   int
	cut      bool
}

// An event has the keys of Chrome's format. Times are in microseconds.
type event struct {
	Name     string    `json:"name"`
	Category string    `json:"cat,omitempty"`
	Phase    phase     `json:"ph"`
	Time     float64   `json:"ts"`
	Duration *float64  `json:"dur,omitempty"`
	Process  int       `json:"pid"`
	Thread   uint32    `json:"tid"`
	Arrow    int       `json:"id,omitempty"`
	Binding  string    `json:"bp,omitempty"`
	Args     arguments `json:"args,omitzero"`
}

type phase string

const (
	metadata  phase = "M"
	complete  phase = "X"
	instant   phase = "i"
	arrowTail phase = "s"
	arrowHead phase = "f"
)

type arguments struct {
	Name   string       `json:"name,omitempty"`
	Task   string       `json:"task,omitempty"`
	Site   string       `json:"site,omitempty"`
	Bytes  int64        `json:"bytes,omitempty"`
	Result trace.Result `json:"result,omitempty"`
	Cause  trace.Cause  `json:"cause,omitempty"`
	By     string       `json:"by,omitempty"`
	From   string       `json:"from,omitempty"`
	To     string       `json:"to,omitempty"`
	Line   string       `json:"line,omitempty"`
	Tasks  uint32       `json:"tasks,omitempty"`
}

func newTimeline(ls *layouts) *timeline {
	file, err := os.Create(ls.Timeline)
	mustWrite(err)
	info, err := file.Stat()
	mustWrite(err)
	tl := &timeline{layouts: ls, file: file, seekable: info.Mode().IsRegular()}
	tl.pending.WriteString(`{"traceEvents":[` + "\n")
	tl.append(event{Name: "process_name", Phase: metadata, Args: arguments{Name: os.Args[0]}})
	tl.flush()
	return tl
}

func microseconds(nanos int64) float64 { return float64(nanos) / 1000 }

func (tl *timeline) append(e event) {
	e.Process = 1
	encoded, err := json.Marshal(e)
	mustWrite(err)
	if tl.events++; tl.events > 1 {
		tl.pending.WriteString(",\n")
	}
	tl.pending.Write(encoded)
}

func (tl *timeline) add(l *lane, at int64, e event) {
	if tl.cut {
		return
	}
	if !l.announced {
		l.announced = true
		tl.append(event{Name: "thread_name", Phase: metadata, Thread: l.ID(), Args: arguments{Name: l.label}})
	}
	if tl.cut = tl.events+1 >= tl.EventLimit; tl.cut {
		at, e = timestamp(), event{Name: "cut short", Category: "limit", Phase: instant}
	}
	e.Time, e.Thread = microseconds(at), l.ID()
	if tl.append(e); tl.pending.Len() >= flushBytes {
		tl.flush()
	}
}

func (tl *timeline) span(l *lane, start, end int64, e event) {
	e.Phase, e.Duration = complete, new(microseconds(end-start))
	tl.add(l, start, e)
}

func (w wake) arguments(t *task) arguments {
	args := arguments{Task: t.Label, Cause: w.cause}
	if w.by != nil {
		args.By = w.by.Label
	}
	return args
}

// woke returns the number of an arrow that starts at the wake. That is a span without length, since arrows need spans.
func (tl *timeline) woke(l *lane, t *task) (arrow int) {
	if tl.cut {
		return 0
	}
	e, now := event{Category: "wake", Args: t.wake.arguments(t)}, timestamp()
	switch t.wake.cause {
	case trace.BySpawn:
		e.Category, e.Args.Name, e.Args.Site, e.Args.Bytes = "spawn", t.Name, t.Site, t.size
	case trace.ByAbort:
		e.Category = "abort"
	default:
	}
	e.Name = e.Category + " " + t.Label
	tl.arrows++
	tl.span(l, now, now, e)
	tl.add(l, now, event{Name: "wake", Category: "arrow", Phase: arrowTail, Arrow: tl.arrows})
	return tl.arrows
}

func (tl *timeline) polled(l *lane, p *poll) {
	if tl.cut {
		return
	}
	t := p.task
	e := event{Name: t.Label + ": " + t.Name, Category: "poll", Args: p.wake.arguments(t)}
	if e.Args.Result = p.result; p.result == trace.Cancelled {
		e.Name, e.Category = "cancel "+e.Name, "cancel"
	}
	tl.span(l, p.start, p.end, e)
	if p.wake.arrow != 0 {
		tl.add(l, p.start, event{Name: "wake", Category: "arrow", Phase: arrowHead, Arrow: p.wake.arrow, Binding: "e"})
	}
	if p.overBudget {
		tl.add(l, p.end, event{Name: "budget spent", Category: "budget", Phase: instant, Args: arguments{Task: t.Label}})
	}
}

func (tl *timeline) called(l *lane, c *call) {
	e := event{Name: tl.Types[c.future.typ].Name, Category: "future", Args: arguments{Task: c.poll.task.Label, Result: c.result}}
	if move := c.move; move.Machine != trace.None {
		m := &tl.Machines[move.Machine]
		e.Name, e.Category = m.Name, "state"
		if move.From < len(m.States) {
			e.Args.From = m.States[move.From].Name
		}
		if move.To != trace.None {
			e.Args.To, e.Args.Line = m.States[move.To].Name, m.States[move.To].Line
			e.Name += ": " + e.Args.From + " → " + e.Args.To
		}
	}
	tl.span(l, c.start, timestamp(), e)
}

func (tl *timeline) stole(l *lane, victim int, tasks uint32) {
	args := arguments{From: fmt.Sprint("worker ", victim), Tasks: tasks}
	tl.add(l, timestamp(), event{Name: "steal", Category: "steal", Phase: instant, Args: args})
}

// ending returns the text that follows the events. Our own keys come last, since a reader may stop at one that it does not know.
func (tl *timeline) ending(ending trace.Ending, status int) string {
	const keys = `"displayTimeUnit":"ns","version":%d,"ending":%q,"status":%d,"truncated":%t`
	return fmt.Sprintf("\n],"+keys+"}\n", timelineVersion, ending, status, tl.cut)
}

func (tl *timeline) flushIfStale() {
	if tl.pending.Len() > 0 && time.Since(tl.flushed) > flushInterval {
		tl.flush()
	}
}

func (tl *timeline) flush() {
	var provisional string
	if tl.seekable {
		provisional = tl.ending(killed, 0)
	}
	tl.write(provisional)
	if tl.seekable {
		_, err := tl.file.Seek(-int64(len(provisional)), io.SeekCurrent)
		mustWrite(err)
	}
}

func (tl *timeline) write(ending string) {
	tl.pending.WriteString(ending)
	_, err := tl.pending.WriteTo(tl.file)
	mustWrite(err)
	tl.flushed = time.Now()
}

// close needs no truncation, since no ending is shorter than a provisional one.
func (tl *timeline) close(ending trace.Ending, status int) {
	tl.write(tl.ending(ending, status))
	mustWrite(tl.file.Close())
	if tl.cut {
		fmt.Fprintf(os.Stderr, "asyncc: the trace was cut short at %d events; --trace-limit allows more\n", tl.EventLimit)
	}
}
