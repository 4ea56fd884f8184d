package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Most programs compile without any garbage collection. In a long one the first comes while types are checked, which leaves a
// processor free for it, and makes room for the later stages, which do not.
const (
	firstCollectionAt = 128 << 20
	smallestHeap      = 256 << 20 // at any later collection
	growth            = 150       // in per cent, once the heap is larger
	goMinimum         = 4 << 20   // Go's own smallest heap, which it scales by the percentage
)

func prepareHeap() {
	if fitAddressCap() || hasDataCap() {
		return // There is no room for garbage.
	}
	debug.SetGCPercent(-1)
	preferHugePages(smallestHeap)
	collectAfter(100 * firstCollectionAt / goMinimum)
}

// collectAfter sets the heap's growth until the next collection, and arranges to set it again then.
func collectAfter(percent int) {
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		collectAfter(max(growth, int(100*smallestHeap/max(live[0].Value.Uint64(), goMinimum))-100))
	}, struct{}{})
}
