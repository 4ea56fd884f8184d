package rt

import "unsafe"

// A Waker is the first word of a [Task] or of a [CustomWaker]; the library's Waker is a pointer to it.
//
// The collector keeps tasks alive, so references to them are not counted. Those to a custom waker are, because the
// value behind it may have a destructor.
type Waker struct{ state uint32 }

// The operations of a custom waker.
const (
	wakerWake uint8 = iota // and give up one reference
	wakerWakeByRef
	wakerRetain
	wakerRelease
)

// A CustomWaker leaves all operations to a function. The library puts that function's data after it.
type CustomWaker struct {
	Waker
	_       uint32
	perform func(*Waker, uint8)
}

// NewCustomWaker returns the header of a waker that calls perform.
func NewCustomWaker(perform func(*Waker, uint8)) CustomWaker {
	return CustomWaker{Waker: Waker{state: custom}, perform: perform}
}

var noopWaker = &(&CustomWaker{Waker: Waker{state: custom}, perform: func(*Waker, uint8) {}}).Waker

// NoopWaker returns the address of a waker that does nothing.
func NoopWaker() **Waker { return &noopWaker }

func (w *Waker) isCustom() bool { return load(&w.state)&custom != 0 }

func (w *Waker) task() *Task { return (*Task)(unsafe.Pointer(w)) }

//go:noinline
func (w *Waker) delegate(operation uint8) {
	if Traced && operation <= wakerWakeByRef {
		Tracer.Woke(w, ForWaker)
	}
	perform := (*CustomWaker)(unsafe.Pointer(w)).perform
	if th := CurrentThread(); Threaded && th.wasWorker && th.cx.waker == nil { // Between polls, a panic would end the worker.
		discard(Catch(func(w *Waker) { perform(w, operation) }, w))
	} else {
		perform(w, operation)
	}
}

// Wake wakes and gives up the caller's reference.
func (w *Waker) Wake() { w.wake(wakerWake) }

// WakeByRef wakes and keeps the caller's reference.
func (w *Waker) WakeByRef() { w.wake(wakerWakeByRef) }

//go:noinline
func (w *Waker) wake(operation uint8) {
	if w.isCustom() {
		w.delegate(operation)
	} else if t := w.task(); t.notify(notified) {
		t.schedule(runNext)
	}
}

// Retain counts one more reference.
func (w *Waker) Retain() {
	if load(&w.state)&custom != 0 {
		w.delegate(wakerRetain)
	}
}

// Release gives up a reference.
func (w *Waker) Release() {
	if load(&w.state)&custom != 0 {
		w.delegate(wakerRelease)
	}
}

// register makes slot hold the waker of cx. It returns the waker that this displaced, if any, for the caller to
// release once it has left its latch.
func register(slot **Waker, cx *Context) (displaced *Waker) {
	if *slot == cx.waker {
		return nil
	}
	cx.waker.Retain()
	displaced, *slot = *slot, cx.waker
	return displaced
}

func takeWaker(slot **Waker) *Waker {
	waker := *slot
	*slot = nil
	return waker
}

func wakeIfAny(w *Waker) {
	if w != nil {
		w.Wake()
	}
}

func releaseIfAny(w *Waker) {
	if w != nil {
		w.Release()
	}
}
