package rt

import (
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"
)

// These helpers are atomic only if the program has threads. They work on plain integers and pointers, because frames
// are copied before their first poll and so cannot hold the types of sync/atomic. Go would also compile the
// methods of an atomic.Pointer again for every program that sees one.

func load(p *uint32) uint32 {
	if Threaded {
		return atomic.LoadUint32(p)
	}
	return *p
}

func store(p *uint32, value uint32) {
	if Threaded {
		atomic.StoreUint32(p, value)
	} else {
		*p = value
	}
}

// add returns the new value.
func add(p *uint32, delta int32) uint32 {
	if Threaded {
		return atomic.AddUint32(p, uint32(delta))
	}
	*p += uint32(delta)
	return *p
}

// setBits returns the old value.
func setBits(p *uint32, bits uint32) uint32 {
	if Threaded {
		return atomic.OrUint32(p, bits)
	}
	old := *p
	*p = old | bits
	return old
}

func swap(p *uint32, value uint32) uint32 {
	if Threaded {
		return atomic.SwapUint32(p, value)
	}
	old := *p
	*p = value
	return old
}

func compareAndSwap(p *uint32, old, value uint32) bool {
	if Threaded {
		return atomic.CompareAndSwapUint32(p, old, value)
	}
	if *p != old {
		return false
	}
	*p = value
	return true
}

func loadPointer[T any](p **T) *T {
	if Threaded {
		return (*T)(atomic.LoadPointer((*unsafe.Pointer)(unsafe.Pointer(p))))
	}
	return *p
}

func storePointer[T any](p **T, value *T) {
	if Threaded {
		atomic.StorePointer((*unsafe.Pointer)(unsafe.Pointer(p)), unsafe.Pointer(value))
	} else {
		*p = value
	}
}

func swapPointer[T any](p **T, value *T) *T {
	return (*T)(atomic.SwapPointer((*unsafe.Pointer)(unsafe.Pointer(p)), unsafe.Pointer(value)))
}

// AtomicLoad reads a word that threads share.
func AtomicLoad(p *uint64) uint64 {
	if Threaded {
		return atomic.LoadUint64(p)
	}
	return *p
}

// AtomicSwap replaces a word and returns the old value.
func AtomicSwap(p *uint64, value uint64) uint64 {
	if Threaded {
		return atomic.SwapUint64(p, value)
	}
	old := *p
	*p = value
	return old
}

// AtomicAdd adds to a word and returns the old value.
func AtomicAdd(p *uint64, delta uint64) uint64 {
	if Threaded {
		return atomic.AddUint64(p, delta) - delta
	}
	*p += delta
	return *p - delta
}

// AtomicReplace stores value if the word is still old.
func AtomicReplace(p *uint64, old, value uint64) bool {
	if Threaded {
		return atomic.CompareAndSwapUint64(p, old, value)
	}
	if *p != old {
		return false
	}
	*p = value
	return true
}

// A Latch is a spin lock for a few instructions' work. Nobody waits, wakes a task or runs a destructor while holding one.
type Latch struct {
	held uint32 // no atomic type, since latches lie in values that are moved before their first use
}

// Enter takes the latch.
func (l *Latch) Enter() {
	if Threaded && !atomic.CompareAndSwapUint32(&l.held, 0, 1) {
		l.contend()
	}
}

// Leave releases the latch.
func (l *Latch) Leave() {
	if Threaded {
		atomic.StoreUint32(&l.held, 0)
	}
}

func (l *Latch) contend() {
	for attempt := 0; atomic.LoadUint32(&l.held) != 0 || !atomic.CompareAndSwapUint32(&l.held, 0, 1); attempt++ {
		backOff(attempt)
	}
}

// backOff lets another thread get on, for longer with each attempt: it may have been preempted by Go or by the system.
func backOff(attempt int) {
	switch {
	case Simulated:
		Sim.Yield()
	case attempt < 100:
		runtime.Gosched()
	default:
		time.Sleep(50 * time.Microsecond)
	}
}
