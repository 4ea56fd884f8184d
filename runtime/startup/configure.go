package rt

import (
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// minimumHeap is how many bytes the collector takes to be live at the least. With Go's own 4 MB, a program that spawns
// short tasks spends a third of its time collecting.
const minimumHeap = 32 << 20

var (
	// ballast counts as live, but is never touched and so takes no physical memory.
	ballast []byte
	// dumpRequests carries SIGQUIT to the thread of a program without locks, the only one that may read its tasks.
	dumpRequests = make(chan struct{}, 1)
	adoption     sync.Once
	adopted      atomic.Bool
)

// AdoptProcess makes the changes that a program with a runtime wants, and that a library must leave out: it sets the
// collector's minimum heap unless GOGC is set, and has SIGQUIT print the tasks.
func AdoptProcess() {
	if Hosted {
		return
	}
	adoption.Do(func() {
		if os.Getenv("GOGC") == "" {
			ballast = make([]byte, minimumHeap)
		}
		adopted.Store(true)
	})
}

func dumpOnSignal() {
	if Threaded {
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
			culprit = "the task spawned at " + string(t.spawnedAt())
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
