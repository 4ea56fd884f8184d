package reactor

import (
	"errors"
	"os"
	"testing"

	rt "github.com/asyncc/asyncc/runtime"
)

// enterRuntime returns a runtime that the test is in, and its reactor for the test to drive.
func enterRuntime(t *testing.T) (*rt.Runtime, *Reactor) {
	t.Helper()
	runtime := rt.NewRuntime("pool", 1, false, false)
	outer := rt.CurrentThread().Enter(runtime)
	t.Cleanup(func() {
		runtime.Shutdown(0, "")
		rt.CurrentThread().Enter(outer)
	})
	r, err := current("")
	must(t, err)
	return runtime, r
}

func (r *Reactor) turn() {
	r.Collect(0)
	r.Dispatch()
}

func openSource(t *testing.T) *Source {
	t.Helper()
	s := new(Source)
	must(t, s.Open(""))
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A waiter is a waker that counts its wake-ups and the references to it.
type waiter struct {
	waker             rt.CustomWaker
	wakes, references int
}

// waitFor polls a source that must not be ready.
func waitFor(t *testing.T, s *Source, interest Readiness) *waiter {
	t.Helper()
	w := new(waiter)
	w.waker = rt.NewCustomWaker(func(_ *rt.Waker, operation uint8) {
		// The operations are wake, wake by reference, retain and release.
		w.wakes += [...]int{1, 1, 0, 0}[operation]
		w.references += [...]int{-1, 0, 1, -1}[operation]
	})
	cx := rt.NewContext(&w.waker.Waker)
	if _, ready := s.PollReadiness(interest, &cx); ready {
		t.Fatal("the source is ready")
	}
	return w
}

func (w *waiter) expect(t *testing.T, wakes, references int) {
	t.Helper()
	if w.wakes != wakes || w.references != references {
		t.Errorf("%d wakes and %d references, want %d and %d", w.wakes, w.references, wakes, references)
	}
}

func expectBegin(t *testing.T, s *Source, want error) Readiness {
	t.Helper()
	seen, err := s.Begin(Readable)
	if !errors.Is(err, want) {
		t.Fatalf("Begin gives %v, want %v", err, want)
	}
	return seen
}

func TestEventWakesTheLastWaiterOfItsDirection(t *testing.T) {
	_, r := enterRuntime(t)
	s := openSource(t)
	displaced, reader, writer := waitFor(t, s, Readable), waitFor(t, s, Readable), waitFor(t, s, Writable)
	s.Post(Readable)
	reader.expect(t, 0, 1)
	r.turn()
	displaced.expect(t, 0, 0)
	reader.expect(t, 1, 0)
	writer.expect(t, 0, 1)
}

func TestEventDuringAnOperationIsKept(t *testing.T) {
	enterRuntime(t)
	s := openSource(t)
	s.announce(Readable)
	seen := expectBegin(t, s, nil)
	s.announce(Readable)
	s.Exhausted(Readable, seen)
	s.Exhausted(Readable, expectBegin(t, s, nil))
	expectBegin(t, s, ErrNotReady)
}

func TestPostToAClosedSourceWakesNobody(t *testing.T) {
	_, r := enterRuntime(t)
	old := openSource(t)
	oldReader := waitFor(t, old, Readable)
	old.Post(Readable)
	old.Close()
	next := openSource(t)
	nextReader := waitFor(t, next, Readable)
	r.turn()
	oldReader.expect(t, 0, 0)
	nextReader.expect(t, 0, 1)
	expectBegin(t, old, os.ErrClosed)
}

func TestShutdownWakesAndFailsTheSources(t *testing.T) {
	runtime, r := enterRuntime(t)
	s := openSource(t)
	reader := waitFor(t, s, Readable)
	runtime.Shutdown(0, "")
	reader.expect(t, 1, 0)
	if ready, failure := s.Ready(uint32(Readable)); !ready || !errors.Is(failure.Err, rt.ErrShutDown) {
		t.Errorf("Ready gives %t and %v", ready, failure.Err)
	}
	if err := new(Source).Open(""); !errors.Is(err, rt.ErrShutDown) {
		t.Errorf("Open gives %v", err)
	}
	r.Interrupt()
	s.Close()
}

func TestSlotsAreReused(t *testing.T) {
	_, r := enterRuntime(t)
	const count = 2*pageSize + 1
	for range 3 {
		sources := map[int32]*Source{}
		for range count {
			s := openSource(t)
			sources[s.slot] = s
		}
		if len(sources) != count || r.sources.used != count {
			t.Fatalf("%d sources have %d slots, of %d", count, len(sources), r.sources.used)
		}
		for _, s := range sources {
			s.Close()
			s.Close()
		}
	}
}
