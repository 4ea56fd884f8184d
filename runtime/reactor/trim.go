package reactor

import (
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"

	rt "github.com/asyncc/asyncc/runtime"
)

// A burst of connections has ended when burstGap passes without another burstSize sources closing.
const (
	burstSize = 1024
	burstGap  = time.Second
)

// A trimmer gives memory back to the system after a burst of connections. The collector's minimum heap would otherwise
// keep their garbage resident for good.
type trimmer struct {
	closed atomic.Uint32
	timer  *time.Timer
}

// start has a second effect that the reactor relies on. Go opens two descriptors of its own for its first timer, and
// aborts if sockets have taken them all by then.
func (t *trimmer) start() {
	t.timer = time.AfterFunc(time.Hour, trim)
	t.timer.Stop()
}

func (t *trimmer) countClosed() {
	if t.closed.Add(1)%burstSize == 0 {
		t.timer.Reset(burstGap)
	}
}

// trim leaves a large heap alone: collecting that is costly, and the minimum is a small part of it.
func trim() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() < 2*rt.MinimumHeap() {
		debug.FreeOSMemory()
	}
}
