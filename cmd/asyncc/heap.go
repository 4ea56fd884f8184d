package main

import (
	"runtime"
	"runtime/debug"
)

// prepareHeap lets most programs compile without any garbage collection, and the others in bounded memory.
func prepareHeap() {
	const hugePages, firstCollectionAt, laterGrowth = 160 << 20, 192 << 20, 150
	if fitAddressCap() {
		return // There is no room for garbage.
	}
	debug.SetGCPercent(-1)
	preferHugePages(hugePages)
	limit := debug.SetMemoryLimit(firstCollectionAt)
	runtime.AddCleanup(new(*byte), func(limit int64) {
		debug.SetGCPercent(laterGrowth)
		debug.SetMemoryLimit(limit)
	}, limit)
}
