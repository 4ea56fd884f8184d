package sim

import (
	"iter"
	"math"
	"slices"
	"time"

	"github.com/asyncc/asyncc/runtime/internal/park"
)

// never is the deadline of a wait without one.
const never = math.MaxInt64

// threads is the part of a world that stands in for the system's scheduler.
type threads struct {
	fibers  []*fiber // those that have started and not ended
	ready   []*fiber
	running *fiber // nil between two
	alarm   int64  // no deadline is earlier
	made    uint32

	outside  int // how many fibers wait for Go code
	returned chan *fiber
}

// A fiber is a thread, as a coroutine.
type fiber struct {
	world  *world
	number uint32
	resume func() (struct{}, bool)
	yield  func(struct{}) bool

	waiting  bool
	sleeping bool // Unpark does not end the wait
	unparked bool
	deadline int64

	// Of the poll in progress.
	interrupted bool
	spared      bool
}

func (w *world) NewFiber(usual uint64) (park.Fiber, uint64) {
	if w.made++; w.random != nil {
		usual = w.random.Uint64()
	}
	return &fiber{world: w, number: w.made}, usual
}

func (f *fiber) Start(body func()) {
	w := f.world
	f.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
		f.yield = yield
		body()
	})
	w.fibers, w.ready = append(w.fibers, f), append(w.ready, f)
	w.Preempt()
}

func (f *fiber) suspend() { f.yield(struct{}{}) }

func (f *fiber) Park(deadline int64) {
	if !f.unparked {
		f.wait(deadline)
	}
	f.unparked = false
}

func (f *fiber) Unpark() {
	if f.unparked = true; f.waiting && !f.sleeping {
		f.wake()
	}
}

func (f *fiber) wait(deadline int64) {
	w := f.world
	w.Expect(deadline)
	f.waiting, f.deadline, w.alarm = true, deadline, min(w.alarm, deadline)
	f.suspend()
}

func (f *fiber) wake() { f.waiting, f.world.ready = false, append(f.world.ready, f) }

func (w *world) Sleep(nanos int64) {
	f := w.running
	w.step("")
	f.sleeping = true
	f.wait(w.now + min(nanos, never-1-w.now))
	f.sleeping = false
}

func (w *world) Outside(work func()) {
	if w.outside++; w.returned == nil {
		w.returned = make(chan *fiber)
	}
	f, returned := w.running, w.returned
	go func() {
		defer func() { returned <- f }()
		work()
	}()
	f.suspend()
}

// awaitOutside waits in real time for some Go code to end, and reports whether it did.
func (w *world) awaitOutside(patience int64) bool {
	timer := time.NewTimer(time.Duration(patience))
	defer timer.Stop()
	select {
	case f := <-w.returned:
		w.outside--
		f.wake()
		return true
	case <-timer.C:
		return false
	}
}

func (w *world) Yield() {
	if w.ringAlarms(); len(w.ready) > 0 {
		w.ready = append(w.ready, w.running)
		w.running.suspend()
	}
}

// ringAlarms wakes the threads whose deadlines have come. If none is ready, it leaves alarm at the next deadline exactly.
func (w *world) ringAlarms() {
	if w.alarm > w.now && (w.running != nil || len(w.ready) > 0) {
		return
	}
	w.alarm = never
	for _, f := range w.fibers {
		if f.waiting && f.deadline <= w.now {
			f.wake()
		} else if f.waiting {
			w.alarm = min(w.alarm, f.deadline)
		}
	}
}

func (w *world) runNext() {
	i := w.pickThread(w.ready)
	f := w.ready[i]
	w.ready, w.running = slices.Delete(w.ready, i, i+1), f
	if _, alive := f.resume(); !alive {
		w.fibers = slices.DeleteFunc(w.fibers, func(other *fiber) bool { return other == f })
	}
	w.running = nil
}
