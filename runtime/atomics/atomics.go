// Package atomics has operations that are atomic only if the program has threads. Otherwise they compile to plain loads and
// stores, and a [SpinLock] to nothing.
//
// They work on plain integers and pointers. The types of sync/atomic must not be copied, but a frame is copied before its
// first poll. Go would also compile the methods of an atomic.Pointer again for every program that sees one.
package atomics

import (
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/asyncc/asyncc/runtime/internal/config"
)

// Load reads a value.
func Load(p *uint32) uint32 {
	if config.Threaded {
		return atomic.LoadUint32(p)
	}
	return *p
}

// Store writes a value.
func Store(p *uint32, value uint32) {
	if config.Threaded {
		atomic.StoreUint32(p, value)
	} else {
		*p = value
	}
}

// Add returns the new value.
func Add(p *uint32, delta int32) uint32 {
	if config.Threaded {
		return atomic.AddUint32(p, uint32(delta))
	}
	*p += uint32(delta)
	return *p
}

// Or sets bits and returns the old value.
func Or(p *uint32, bits uint32) uint32 {
	if config.Threaded {
		return atomic.OrUint32(p, bits)
	}
	old := *p
	*p = old | bits
	return old
}

// Swap replaces a value and returns the old one.
func Swap(p *uint32, value uint32) uint32 {
	if config.Threaded {
		return atomic.SwapUint32(p, value)
	}
	old := *p
	*p = value
	return old
}

// CompareAndSwap stores value if *p is still old.
func CompareAndSwap(p *uint32, old, value uint32) bool {
	if config.Threaded {
		return atomic.CompareAndSwapUint32(p, old, value)
	}
	if *p != old {
		return false
	}
	*p = value
	return true
}

// LoadPointer reads a pointer.
func LoadPointer[T any](p **T) *T {
	if config.Threaded {
		return (*T)(atomic.LoadPointer((*unsafe.Pointer)(unsafe.Pointer(p))))
	}
	return *p
}

// StorePointer writes a pointer.
func StorePointer[T any](p **T, value *T) {
	if config.Threaded {
		atomic.StorePointer((*unsafe.Pointer)(unsafe.Pointer(p)), unsafe.Pointer(value))
	} else {
		*p = value
	}
}

// SwapPointer replaces a pointer and returns the old one. Only code with threads needs it.
func SwapPointer[T any](p **T, value *T) *T {
	return (*T)(atomic.SwapPointer((*unsafe.Pointer)(unsafe.Pointer(p)), unsafe.Pointer(value)))
}

// Load64 reads a word that threads share.
func Load64(p *uint64) uint64 {
	if config.Threaded {
		return atomic.LoadUint64(p)
	}
	return *p
}

// Swap64 replaces a word and returns the old value.
func Swap64(p *uint64, value uint64) uint64 {
	if config.Threaded {
		return atomic.SwapUint64(p, value)
	}
	old := *p
	*p = value
	return old
}

// Add64 adds to a word and returns the old value.
func Add64(p *uint64, delta uint64) uint64 {
	if config.Threaded {
		return atomic.AddUint64(p, delta) - delta
	}
	*p += delta
	return *p - delta
}

// CompareAndSwap64 stores value if the word is still old.
func CompareAndSwap64(p *uint64, old, value uint64) bool {
	if config.Threaded {
		return atomic.CompareAndSwapUint64(p, old, value)
	}
	if *p != old {
		return false
	}
	*p = value
	return true
}

// A SpinLock guards a few instructions' work. Its holder must not wait, wake a task or run a destructor.
// Its methods are not named Lock and Unlock, since go vet would then object to moving an unused one.
type SpinLock struct {
	held uint32 //nolint:modernize // An atomic.Uint32 must not be copied, and a lock is moved before its first use.
}

// Acquire takes the lock.
func (l *SpinLock) Acquire() {
	if config.Threaded && !atomic.CompareAndSwapUint32(&l.held, 0, 1) {
		l.contend()
	}
}

// Release frees the lock.
func (l *SpinLock) Release() {
	if config.Threaded {
		atomic.StoreUint32(&l.held, 0)
	}
}

func (l *SpinLock) contend() {
	for attempt := 0; atomic.LoadUint32(&l.held) != 0 || !atomic.CompareAndSwapUint32(&l.held, 0, 1); attempt++ {
		BackOff(attempt)
	}
}

// SimulatedYield lets the other threads of a simulation run. It is set only in a simulation.
var SimulatedYield func()

// BackOff waits for another thread, which may have been preempted. It waits longer after many attempts.
func BackOff(attempt int) {
	switch {
	case config.Simulated:
		SimulatedYield()
	case attempt < 100:
		runtime.Gosched()
	default:
		time.Sleep(50 * time.Microsecond)
	}
}
