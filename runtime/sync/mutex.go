package rt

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
func (m *Mutex) Lock(at *Site) {
	if Simulated {
		Sim.Preempt()
	}
	if !compareAndSwap(&m.state, mutexFree, mutexHeld) {
		m.contend(*at)
	}
	m.hold(at)
}

// TryLock takes the mutex if it is free.
func (m *Mutex) TryLock(at *Site) bool {
	locked := compareAndSwap(&m.state, mutexFree, mutexHeld)
	if locked {
		m.hold(at)
	}
	return locked
}

func (m *Mutex) hold(at *Site) { m.holder = holder{at: *at, actor: CurrentThread().actor()} }

func (m *Mutex) contend(at Site) {
	const patience = 20 // attempts; most holders are done within them
	for attempt := 0; Threaded && attempt < patience; attempt++ {
		backOff(attempt)
		if compareAndSwap(&m.state, mutexFree, mutexHeld) {
			return
		}
	}
	for swap(&m.state, mutexContended) != mutexFree {
		m.released.block(never, at, m.describe)
	}
}

// describe names the holder only in a deadlock: at other times, the field is being written.
func (m *Mutex) describe(dump *Dump) {
	if dump.deadlocked {
		dump.waitForLock("a std::sync::Mutex", m.holder)
	} else {
		dump.Wait("a std::sync::Mutex")
	}
}

// Unlock releases the mutex, and poisons it if the holder has begun to panic.
func (m *Mutex) Unlock(wasPanicking bool) {
	if !wasPanicking && CurrentThread().panicking {
		store(&m.poisoned, 1)
	}
	m.release()
	if Simulated {
		Sim.Preempt()
	}
}

func (m *Mutex) release() {
	if swap(&m.state, mutexFree) == mutexContended {
		m.released.NotifyOne()
	}
}

// Poisoned reports whether a holder panicked.
func (m *Mutex) Poisoned() bool { return load(&m.poisoned) != 0 }

// ClearPoison forgets that a holder panicked.
func (m *Mutex) ClearPoison() { store(&m.poisoned, 0) }
