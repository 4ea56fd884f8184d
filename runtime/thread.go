package rt

import (
	"math/rand/v2"
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/internal/park"
	"github.com/asyncc/asyncc/runtime/internal/threadlocal"
)

// A Thread is the state of one goroutine that runs the program's code.
type Thread struct {
	Slot threadlocal.Slot // must be first

	cx       Context // for spawned tasks; its waker is the task being polled, or nil
	budget   int
	yielded  bool // the task being polled has called Yield
	random   uint64
	runQueue runQueue // of the single-threaded runtime that it drives

	runtime            *Runtime // where spawn and sleep go
	enterDepth         uint     // the number of its EnterGuards
	localSet           *Runtime // where spawn_local goes
	hosting            *Runtime // the local set that it is polling or dropping
	worker             *worker  // whose queue this thread runs
	wasWorker          bool     // it started with a multi-threaded worker, which block_in_place may have given away since
	mode               mode
	panicking          bool
	cleanup            cleanup
	LargeVariableBytes int // bytes of large variables, in the recursive calls under way

	id          uint32 // has threadBit, to tell it from a task's
	name        string
	named       bool        // the name may be empty even so
	root        *Task       // the innermost future that the thread is blocked on
	dump        *Dump       // being written by this thread
	LeafCounter LeafCounter // of the innermost cancel_at that is being polled
	notes       Notes
	token       permit // of Park and Unpark

	parker park.Parker
	waker  CustomWaker // unparks the thread
}

// A mode is the kind of code that a thread runs, which decides whether it may block.
type mode uint8

const (
	modeBlocking       mode = iota // not async code
	modeAsync                      // async code, which block_in_place may leave
	modeSingleThreaded             // async code that drives a single-threaded runtime
)

func (th *Thread) setMode(m mode) { th.mode = m }

var (
	mainThread   Thread
	lastThreadID uint32
)

func init() { mainThread.init("main") }

// CurrentThread returns the caller's thread.
func CurrentThread() *Thread {
	if config.Threaded {
		if slot := threadlocal.Current(); slot != nil {
			return (*Thread)(unsafe.Pointer(slot))
		}
	}
	return &mainThread
}

// orMain returns th. Without threads it returns a constant address instead, which saves a load at every use.
func (th *Thread) orMain() *Thread {
	if config.Threaded {
		return th
	}
	return &mainThread
}

// isWorkerOf reports whether the thread runs a worker of r.
func (th *Thread) isWorkerOf(r *Runtime) bool {
	return config.Threaded && th.worker != nil && th.worker.runtime == r
}

// NewThread returns a thread that has not started. The name may be empty.
func NewThread(name string) *Thread {
	th := new(Thread)
	th.init(name)
	return th
}

func (th *Thread) init(name string) {
	th.id = atomics.Add(&lastThreadID, 1) | threadBit
	th.name, th.named = name, name != ""
	th.cx.thread = th
	th.budget = unlimited
	th.parker.Init()
	th.waker = NewCustomWaker(func(_ *Waker, operation uint8) {
		if operation == WakerWake || operation == WakerWakeByRef {
			th.parker.Unpark()
		}
	})
	if config.Simulated && Sim != nil {
		th.parker.Fiber, th.random = Sim.NewFiber(uint64(th.id))
	} else {
		th.random = rand.Uint64()
	}
}

// Start runs job, whose first poll completes it, on the thread.
func (th *Thread) Start(job *Task) {
	job.id = th.id
	if config.Traced {
		job.observe(FromThread)
	}
	th.Go(func() { th.runAlone(job, unlimited) })
}

// Go runs body on the thread, in a new goroutine.
func (th *Thread) Go(body func()) {
	process.addThread(th)
	life := func() {
		th.Slot.Bind()
		body()
		process.removeThread(th)
	}
	if config.Simulated {
		th.parker.Fiber.Start(life)
	} else {
		go life()
	}
}

// ID returns the thread's number. The main thread has 1.
func (th *Thread) ID() uint32 { return th.id &^ threadBit }

// Name returns the thread's name, which may be empty.
func (th *Thread) Name() string { return th.name }

// SetName names a thread that has not started.
func (th *Thread) SetName(name string) { th.name, th.named = name, true }

// IsNamed reports whether the thread was given a name.
func (th *Thread) IsNamed() bool { return th.named }

// Panicking reports whether the thread is unwinding.
func (th *Thread) Panicking() bool { return th.panicking }

// RunningID returns the id of the task that the thread is polling, or else its own.
func (th *Thread) RunningID() uint64 {
	if waker := th.cx.waker; waker != nil {
		return waker.task().ID()
	}
	return uint64(th.id)
}

// CurrentTaskID returns the id of the spawned task or blocking job that the caller is in, if there is one.
func CurrentTaskID() (uint64, bool) {
	id := CurrentThread().RunningID()
	return id, id&threadBit == 0
}

// Park blocks the calling thread until it has been unparked or the deadline has passed.
func Park(deadline int64, at Site) {
	CurrentThread().token.wait("another thread to unpark this one", deadline, at)
}

// Unpark ends the thread's current or next Park.
func (th *Thread) Unpark() { th.token.release() }
