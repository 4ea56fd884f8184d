package reactor

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
)

const pageSize = 256

// A table numbers the open sources, since the kernel cannot hold a Go pointer. It grows by pages, which leaves no garbage.
type table struct {
	lock      atomics.SpinLock
	pages     []*[pageSize]entry
	used      int32 // slots that have ever been taken
	firstFree int32 // or used, if none below that is free
	closed    bool
}

type entry struct {
	source     *Source
	generation int32 // counts the slot's owners, so that a late event for one does not reach the next
	nextFree   int32
}

func (t *table) entry(slot int32) *entry { return &t.pages[slot/pageSize][slot%pageSize] }

func (t *table) insert(s *Source) error {
	t.lock.Acquire()
	defer t.lock.Release()
	if t.closed {
		return rt.ErrShutDown
	}
	if t.firstFree == t.used {
		if t.used%pageSize == 0 {
			t.pages = append(t.pages, new([pageSize]entry))
		}
		t.used++
		t.entry(t.firstFree).nextFree = t.used
	}
	e := t.entry(t.firstFree)
	e.source, s.slot, t.firstFree = s, t.firstFree, e.nextFree
	return nil
}

// remove does nothing the second time.
func (t *table) remove(s *Source) {
	t.lock.Acquire()
	defer t.lock.Release()
	if e := t.entry(s.slot); e.source == s {
		*e = entry{generation: e.generation + 1, nextFree: t.firstFree}
		t.firstFree = s.slot
	}
}

// each holds the lock while it calls visit.
func (t *table) each(visit func(*Source)) {
	t.lock.Acquire()
	defer t.lock.Release()
	for slot := range t.used {
		if source := t.entry(slot).source; source != nil {
			visit(source)
		}
	}
}

// close returns the sources, and admits no more.
func (t *table) close() (sources []*Source) {
	t.lock.Acquire()
	t.closed = true
	t.lock.Release()
	t.each(func(s *Source) { sources = append(sources, s) })
	return sources
}
