package sync

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// The states of a Mutex.
const (
	mutexFree uint32 = iota
	mutexHeld
	mutexContended // held, and a thread may be parked for it
)

// A Mutex blocks threads. Unlike Go's, it lets a deadlock be seen and says who holds it.
type Mutex struct {
	released Notify
	holder   holder
	state    uint32
	poisoned uint32
}

// Lock takes the mutex.
func (m *Mutex) Lock(at *rt.Site) {
	if config.Simulated {
		rt.Sim.Preempt()
	}
	if !atomics.CompareAndSwap(&m.state, mutexFree, mutexHeld) {
		m.contend(*at)
	}
	m.hold(at)
}

// TryLock takes the mutex if it is free.
func (m *Mutex) TryLock(at *rt.Site) bool {
	locked := atomics.CompareAndSwap(&m.state, mutexFree, mutexHeld)
	if locked {
		m.hold(at)
	}
	return locked
}

func (m *Mutex) hold(at *rt.Site) { m.holder = holder{at: *at, id: rt.CurrentThread().RunningID()} }

func (m *Mutex) contend(at rt.Site) {
	const spins = 20 // attempts; most holders are done within them
	for attempt := 0; config.Threaded && attempt < spins; attempt++ {
		atomics.BackOff(attempt)
		if atomics.CompareAndSwap(&m.state, mutexFree, mutexHeld) {
			return
		}
	}
	for atomics.Swap(&m.state, mutexContended) != mutexFree {
		waiter := m.released.NewWaiter()
		rt.WaitFor(func(cx *rt.Context) bool { return m.released.Poll(&waiter, cx) }, m.describe, rt.Never, at)
	}
}

// describe names the holder only in a deadlock: at other times, the field is being written.
func (m *Mutex) describe(dump *rt.Dump) {
	if dump.Deadlocked {
		m.holder.describe("a std::sync::Mutex", dump)
	} else {
		dump.Wait("a std::sync::Mutex")
	}
}

// Unlock releases the mutex, and poisons it if the holder has begun to panic.
func (m *Mutex) Unlock(wasPanicking bool) {
	if !wasPanicking && rt.CurrentThread().Panicking() {
		atomics.Store(&m.poisoned, 1)
	}
	m.Release()
	if config.Simulated {
		rt.Sim.Preempt()
	}
}

// Release is Unlock for a mutex that is never poisoned.
func (m *Mutex) Release() {
	if atomics.Swap(&m.state, mutexFree) == mutexContended {
		m.released.NotifyOne()
	}
}

// Poisoned reports whether a holder panicked.
func (m *Mutex) Poisoned() bool { return atomics.Load(&m.poisoned) != 0 }

// ClearPoison forgets that a holder panicked.
func (m *Mutex) ClearPoison() { atomics.Store(&m.poisoned, 0) }

// A ReentrantLock is a mutex that the thread which holds it may take again.
type ReentrantLock struct {
	mutex Mutex
	owner *rt.Thread
	depth int
}

// Lock takes the lock.
func (l *ReentrantLock) Lock(at rt.Site) {
	if !l.TryLock(at) {
		l.mutex.contend(at)
		l.mutex.hold(&at)
		atomics.StorePointer(&l.owner, rt.CurrentThread())
		l.depth++
	}
}

// TryLock takes the lock unless another thread holds it.
func (l *ReentrantLock) TryLock(at rt.Site) bool {
	if th := rt.CurrentThread(); atomics.LoadPointer(&l.owner) != th {
		if !l.mutex.TryLock(&at) {
			return false
		}
		atomics.StorePointer(&l.owner, th)
	}
	l.depth++
	return true
}

// Unlock undoes one Lock.
func (l *ReentrantLock) Unlock() {
	if l.depth--; l.depth == 0 {
		atomics.StorePointer(&l.owner, nil)
		l.mutex.Release()
	}
}
