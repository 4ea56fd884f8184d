package startup

import (
	"os"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/debug/dump"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
)

func reportDeadlock() {
	rt.WriteStderr(dump.DeadlockHeading + rt.DumpTasks(true))
	rt.Exit(rt.ExitDeadlock)
}

func writeLiveDump() { rt.WriteStderr("task dump\n" + rt.DumpTasks(false)) }

// dumpOnSignal prints the tasks of a program that is still running.
func dumpOnSignal() {
	if config.Threaded {
		writeLiveDump()
		return
	}
	park.DumpRequests <- struct{}{}
	rt.CurrentThread().InterruptReactor() // Without threads, every goroutine gets the main thread.
	time.Sleep(500 * time.Millisecond)
	select {
	case <-park.DumpRequests:
		culprit := "main"
		if t := rt.CurrentThread().PolledTask(); t != nil {
			culprit = "the task spawned at " + string(t.SpawnedAt())
		}
		_, _ = os.Stderr.WriteString("task dump\n\n" + culprit + " keeps the only thread busy, so no task can be shown\n")
	default:
	}
}
