package rt

import (
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A Waker is the first word of a [Task] or of a [CustomWaker]; the library's Waker is a pointer to it.
//
// The collector keeps tasks alive, so references to them are not counted. Those to a custom waker are, because the
// value behind it may have a destructor.
type Waker struct{ state uint32 }

// The operations of a custom waker.
const (
	WakerWake uint8 = iota // and give up one reference
	WakerWakeByRef
	WakerRetain
	WakerRelease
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

func (w *Waker) IsCustom() bool { return atomics.Load(&w.state)&custom != 0 }

func (w *Waker) task() *Task { return (*Task)(unsafe.Pointer(w)) }

//go:noinline
func (w *Waker) delegate(operation uint8) {
	if config.Traced && operation <= WakerWakeByRef {
		Tracer.Woke(w, ForWaker)
	}
	perform := (*CustomWaker)(unsafe.Pointer(w)).perform
	if th := CurrentThread(); config.Threaded && th.wasWorker && th.cx.waker == nil { // Between polls, a panic would end the worker.
		discard(Catch(func(w *Waker) { perform(w, operation) }, w))
	} else {
		perform(w, operation)
	}
}

// Wake wakes and gives up the caller's reference.
func (w *Waker) Wake() { w.wake(WakerWake) }

// WakeByRef wakes and keeps the caller's reference.
func (w *Waker) WakeByRef() { w.wake(WakerWakeByRef) }

//go:noinline
func (w *Waker) wake(operation uint8) {
	if w.IsCustom() {
		w.delegate(operation)
	} else if t := w.task(); t.notify(notified) {
		t.schedule(runNext)
	}
}

// Retain counts one more reference.
func (w *Waker) Retain() {
	if atomics.Load(&w.state)&custom != 0 {
		w.delegate(WakerRetain)
	}
}

// Release gives up a reference.
func (w *Waker) Release() {
	if atomics.Load(&w.state)&custom != 0 {
		w.delegate(WakerRelease)
	}
}

// RegisterWaker makes slot hold the waker of cx. It returns the waker that this displaced, if any, for the caller to
// release after unlocking.
func RegisterWaker(slot **Waker, cx *Context) (displaced *Waker) {
	if *slot == cx.waker {
		return nil
	}
	cx.waker.Retain()
	displaced, *slot = *slot, cx.waker
	return displaced
}

// TakeWaker empties a slot and returns its waker, or nil.
func TakeWaker(slot **Waker) *Waker {
	waker := *slot
	*slot = nil
	return waker
}

// WakeIfAny is Wake for a waker that may be nil.
func WakeIfAny(w *Waker) {
	if w != nil {
		w.Wake()
	}
}

// ReleaseIfAny is Release for a waker that may be nil.
func ReleaseIfAny(w *Waker) {
	if w != nil {
		w.Release()
	}
}
