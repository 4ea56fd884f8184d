package sync

import (
	"testing"

	rt "github.com/asyncc/asyncc/runtime"
)

// A countingWaker is a custom waker that counts its wake-ups and the references to it.
type countingWaker struct {
	rt.CustomWaker
	cx                rt.Context
	wakes, references int
}

func newCountingWaker() *countingWaker {
	w := new(countingWaker)
	w.CustomWaker = rt.NewCustomWaker(func(_ *rt.Waker, operation uint8) {
		switch operation {
		case rt.WakerWake:
			w.wakes++
			w.references--
		case rt.WakerWakeByRef:
			w.wakes++
		case rt.WakerRetain:
			w.references++
		case rt.WakerRelease:
			w.references--
		}
	})
	w.cx = rt.NewContext(&w.Waker)
	return w
}

func (w *countingWaker) expect(t *testing.T, wakes, references int) {
	t.Helper()
	if w.wakes != wakes || w.references != references {
		t.Errorf("%d wakes and %d references, want %d and %d", w.wakes, w.references, wakes, references)
	}
}

func expectEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
