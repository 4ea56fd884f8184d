package std

import (
	"math"
	"strconv"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// Go cannot recover from an allocation that fails, so the system is asked first about any of at least this many bytes.
const largeAllocation = 1 << 28

// Capacity returns count if that many elements can be allocated. Otherwise it panics or aborts, as Rust does.
func Capacity(count, elementSize uint, at rt.Site) uint {
	if count >= largeAllocation/max(elementSize, 1) {
		checkCapacity(count, elementSize, at)
	}
	return count
}

// Room is Capacity for slots that stay empty for now. Elements without a size need none, however many there will be.
func Room(count, elementSize uint, at rt.Site) uint {
	if elementSize == 0 {
		return 0
	}
	return Capacity(count, elementSize, at)
}

//go:noinline
func checkCapacity(count, elementSize uint, at rt.Site) {
	if count > mostElements(elementSize) {
		rt.Panic("capacity overflow", at)
	}
	requireMemory(count * elementSize)
}

// mostElements is how many fit in the largest allocation that Rust attempts, and in the length of a Go slice.
func mostElements(elementSize uint) uint { return math.MaxInt / max(elementSize, 1) }

// requireMemory ends the program unless the system would grant an allocation.
func requireMemory(bytes uint) {
	if available(bytes) {
		return
	}
	message := "memory allocation of " + strconv.FormatUint(uint64(bytes), 10) + " bytes failed"
	if config.Hosted {
		panic("asyncc: " + message) // The process is not ours to end.
	}
	rt.Abort(message)
}

func available(bytes uint) bool {
	return bytes < largeAllocation || bytes <= math.MaxInt && systemGrants(bytes)
}
