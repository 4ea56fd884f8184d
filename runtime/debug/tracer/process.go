package tracer

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/startup"
)

// watchInterval is how often the watchman looks at the program.
const watchInterval = 2 * time.Millisecond

func (tr *tracer) adoptProcess() {
	startup.BeforeInterrupt(func(status int) {
		tr.lock.Lock()
		tr.finish(trace.Interrupted, status)
	})
	go tr.watch()
}

// watch does what cannot wait for the program, which may be stuck in a poll.
func (tr *tracer) watch() {
	start := time.Now()
	for range time.Tick(watchInterval) {
		tr.lock.Lock()
		if tr.timeline != nil {
			tr.timeline.flushIfStale()
		}
		if tr.stats != nil && !config.Simulated {
			for l := range tr.busy {
				l.sample()
			}
		}
		if tr.recorder != nil && time.Since(start) > tr.TimeLimit {
			tr.stop(fmt.Sprint("after ", tr.TimeLimit))
		}
		tr.lock.Unlock()
	}
}

func (tr *tracer) stopIfFull() {
	if cut := tr.recorder.full(); cut != "" {
		tr.stop(cut)
	}
}

// stop ends a program whose recording has reached a limit.
func (tr *tracer) stop(cut string) {
	tr.recorder.Cut = cut
	tr.finish(trace.Stopped, 0)
	os.Exit(0)
}

func (tr *tracer) Exiting(status int32, deadlocked bool) {
	tr.lock.Lock()
	if deadlocked {
		tr.finish(trace.Deadlocked, int(status))
	} else {
		tr.finish(trace.Exited, int(status))
	}
}

// finish writes everything out. Its caller keeps the lock, so that nothing more happens before the process ends.
func (tr *tracer) finish(ending trace.Ending, status int) {
	for _, l := range slices.SortedFunc(maps.Keys(tr.busy), func(a, b *lane) int { return cmp.Compare(a.ID(), b.ID()) }) {
		for l.poll != nil {
			l.poll.result = trace.Unfinished
			tr.end(l, trace.Step{Clock: timestamp()}, nil)
		}
	}
	if tr.timeline != nil {
		tr.timeline.close(ending, status)
	}
	if tr.stats != nil {
		tr.stats.print(os.Stderr)
	}
	if tr.recorder != nil {
		tr.recorder.save(ending, status)
	}
}
