package tracer

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/asyncc/asyncc/internal/observe/trace"
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

const (
	// blockingPoll is how long a poll must take to count as having blocked its worker.
	blockingPoll = int64(10 * time.Millisecond)
	// maxBlockers is how many of the places that blocked a worker are named.
	maxBlockers = 10
)

// At announces the line that the calling thread is about to run, by its number in the plan.
//
//go:norace
func At(line int32) {
	notes := rt.CurrentThread().Notes()
	if l := (*lane)(notes.Lane); config.Simulated && l != nil && l.poll != nil {
		l.sample()
	}
	notes.Line = line
}

// line races with At, whose store would cost ten times as much if it were atomic. A word is never torn.
//
//go:norace
func (l *lane) line() int32 { return l.Notes().Line }

// sample charges the time since the last sample to the line that the poll is at. Real time is sampled by a timer.
// Virtual time is sampled at every change of line, since any amount of it can pass between two real instants.
func (l *lane) sample() {
	p, now := l.poll, rt.Monotonic()
	elapsed := now - l.sampledAt
	if l.sampledAt = now; elapsed == 0 {
		return
	}
	for p.task.Kind == trace.ByHand && p.outer != nil {
		p = p.outer
	}
	if p.samples == nil {
		p.samples = map[int32]int64{}
	}
	p.samples[l.line()] += elapsed
}

// stats sums up the tasks by where they were spawned, so its size does not grow with the run.
type stats struct {
	lines    []string
	rows     map[spawnSite]*row
	blockers map[blocker]*blockage
}

type spawnSite struct{ site, name string }

type row struct {
	spawnSite
	order              int
	tasks, alive       int64
	polls, bytes       int64
	busy, longest      int64
	lived, aliveChange int64 // the tasks' time from spawn to end, as of the last change of alive
}

// A blocker is a line that held up a worker, in the tasks of one row.
type blocker struct {
	row  *row
	line int32
}

type blockage struct {
	blocker
	polls, longest int64
}

func newStats(lines []string) *stats {
	return &stats{lines: lines, rows: map[spawnSite]*row{}, blockers: map[blocker]*blockage{}}
}

func (r *row) changeAlive(change int64) {
	now := timestamp()
	r.lived += r.alive * (now - r.aliveChange)
	r.alive, r.aliveChange = r.alive+change, now
}

func (s *stats) spawned(t *task) {
	site := spawnSite{t.Site, t.Name}
	if t.row = s.rows[site]; t.row == nil {
		t.row = &row{spawnSite: site, order: len(s.rows)}
		s.rows[site] = t.row
	}
	t.row.tasks++
	t.row.bytes = max(t.row.bytes, t.size)
	t.row.changeAlive(1)
}

func (s *stats) polled(l *lane, p *poll) {
	r, duration := p.task.row, p.end-p.start-p.nested
	r.busy, r.longest = r.busy+duration, max(r.longest, duration)
	if p.result != trace.Cancelled {
		r.polls++
	}
	if p.result != trace.Pending {
		r.changeAlive(-1)
	}
	if duration < blockingPoll || !p.onWorker {
		return
	}
	at := blocker{r, l.line()}
	for _, line := range slices.Sorted(maps.Keys(p.samples)) {
		if p.samples[line] > p.samples[at.line] {
			at.line = line
		}
	}
	b := cmp.Or(s.blockers[at], &blockage{blocker: at})
	s.blockers[at], b.polls, b.longest = b, b.polls+1, max(b.longest, duration)
}

func (s *stats) print(w io.Writer) {
	if len(s.rows) == 0 {
		fmt.Fprintln(w, "\nno tasks were run")
		return
	}
	rows := slices.SortedFunc(maps.Values(s.rows), func(x, y *row) int { return cmp.Compare(x.order, y.order) })
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nspawned at\tfuture\ttasks\tpolls\tbusy\tidle\tlongest poll\tbytes each")
	for _, r := range rows {
		r.changeAlive(0)
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%s\t%s\t%s\t%d\n",
			r.site, r.name, r.tasks, r.polls, showTime(r.busy), showTime(r.lived-r.busy), showTime(r.longest), r.bytes)
	}
	_ = table.Flush() // There is nowhere to report this failure.
	s.printBlockers(w)
}

func (s *stats) printBlockers(w io.Writer) {
	worst := slices.SortedFunc(maps.Values(s.blockers), func(x, y *blockage) int { return cmp.Compare(y.longest, x.longest) })
	if len(worst) == 0 {
		return
	}
	fmt.Fprintln(w)
	for _, b := range worst[:min(len(worst), maxBlockers)] {
		polls := "a poll of `" + b.row.name + "` blocked its worker for "
		if b.polls > 1 {
			polls = fmt.Sprintf("%d polls of `%s` blocked their worker for up to ", b.polls, b.row.name)
		}
		fmt.Fprintf(w, "%s: %s%s\n", cmp.Or(s.lines[b.line], b.row.site), polls, showTime(b.longest))
	}
	if len(worst) > maxBlockers {
		fmt.Fprintf(w, "and %d more such lines\n", len(worst)-maxBlockers)
	}
	fmt.Fprintln(w, "A worker runs no other task during a poll. Use the async form of a blocking call, or `spawn_blocking`.")
}

// showTime writes nanoseconds in the largest unit that fits.
func showTime(nanos int64) string {
	amount, unit := float64(nanos)/1e3, "µs"
	switch {
	case nanos >= 1e9:
		amount, unit = float64(nanos)/1e9, "s"
	case nanos >= 1e6:
		amount, unit = float64(nanos)/1e6, "ms"
	}
	return strconv.FormatFloat(amount, 'f', 1, 64) + unit
}
