package reactor

import (
	"errors"
	"os"
	"os/signal"
	"sync"
	"syscall"

	rt "github.com/asyncc/asyncc/runtime"
)

// A signalSet has a source for each signal that the runtime's tasks have ever waited for. The source outlives those
// waits, so a signal that comes while a `select!` loop is between two of them is not lost if it has yet to be dispatched.
type signalSet struct {
	lock    sync.Mutex
	watched map[syscall.Signal]*watchedSignal
}

type watchedSignal struct {
	Source
	arrivals chan os.Signal
}

// WatchSignal returns a source with an event for each arrival of a signal. From now until the runtime shuts down, the
// signal does not have its usual effect.
func WatchSignal(number int32, at rt.Site) (*Source, rt.OSError) {
	if rt.Hosted {
		return nil, rt.OSError{Err: errors.New("signals belong to the Go program that this code is part of")}
	}
	r, err := current(at)
	if err != nil {
		return nil, rt.OSError{Err: err}
	}
	set, kind := &r.signals, syscall.Signal(number)
	set.lock.Lock()
	defer set.lock.Unlock()
	if set.watched[kind] == nil {
		w := &watchedSignal{arrivals: make(chan os.Signal, 1)}
		if err := w.Open(at); err != nil {
			return nil, rt.OSError{Err: err}
		}
		set.watched[kind] = w
		if rt.Simulated { // No signal is part of a simulation, so this one keeps its usual effect.
			return &w.Source, rt.OSError{}
		}
		signal.Notify(w.arrivals, kind)
		rt.Handling(kind, 1)
		go w.forward()
	}
	return &set.watched[kind].Source, rt.OSError{}
}

func (w *watchedSignal) forward() {
	for range w.arrivals {
		w.Post(Readable)
	}
}

func (set *signalSet) stop() {
	set.lock.Lock()
	defer set.lock.Unlock()
	for kind, w := range set.watched {
		rt.Handling(kind, -1)
		signal.Stop(w.arrivals)
		close(w.arrivals)
	}
}
