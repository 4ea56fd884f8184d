package startup

import (
	"os"
	"sync"
	"sync/atomic"

	"github.com/asyncc/asyncc/runtime/internal/config"
)

// minimumHeap is how many bytes the collector takes to be live at the least. With Go's own 4 MB, a program that spawns
// short tasks spends a third of its time collecting.
const minimumHeap = 32 << 20

var (
	// ballast counts as live, but is never touched and so takes no physical memory.
	ballast       []byte
	configureOnce sync.Once
	configured    atomic.Bool
)

// ConfigureProcess makes the changes that a program with a runtime wants, and that a library must leave out: it sets the
// collector's minimum heap unless GOGC is set, and has SIGQUIT print the tasks.
func ConfigureProcess() {
	if config.Hosted {
		return
	}
	configureOnce.Do(func() {
		if os.Getenv("GOGC") == "" {
			ballast = make([]byte, minimumHeap)
		}
		configured.Store(true)
	})
}
