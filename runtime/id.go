package rt

import (
	"math"
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/debug/dump"
)

// Tasks and threads share one space of ids, so that a dump can name either as the holder of a lock.

const (
	threadBit = dump.ThreadBit
	// idBatch is how many task numbers a multi-threaded worker reserves at a time.
	idBatch = 1024
)

// lastTaskNumber counts the tasks of the process, with the numbers that workers have reserved.
var lastTaskNumber uint64

// taskID moves the high bits of a task's number up by one, past threadBit.
func taskID(number uint64) uint64 { return number + number&^(threadBit-1) }

func newTaskID() uint64 { return taskID(atomics.Add64(&lastTaskNumber, 1) + 1) }

// newID is newTaskID for a worker. It reserves numbers in batches, so that workers seldom contend for the counter.
func (w *worker) newID() uint64 {
	if w.lastNumber%idBatch == 0 {
		w.lastNumber = reserveTaskNumbers()
	}
	w.lastNumber++
	return taskID(w.lastNumber)
}

// reserveTaskNumbers returns a multiple of idBatch. The idBatch numbers that follow it belong to the caller.
func reserveTaskNumbers() uint64 {
	for {
		last := atomics.Load64(&lastTaskNumber)
		start := (last + idBatch - 1) / idBatch * idBatch
		if atomics.CompareAndSwap64(&lastTaskNumber, last, start+idBatch) {
			return start
		}
	}
}

// An extension holds an id that is too large for a task's header, whose site field then points here. Only a process that
// has spawned 2^31 tasks pays for it, where a wider field would make every task larger.
type extension struct {
	site unsafe.Pointer
	id   uint64
}

// setID must precede the sharing of the task with other threads.
func (t *Task) setID(id uint64) {
	t.id = uint32(id)
	if id > math.MaxUint32 {
		t.site = unsafe.Pointer(&extension{site: t.site, id: id})
		t.state |= extended
	}
}

// ID returns a number that no other task of the process has.
func (t *Task) ID() uint64 {
	if atomics.Load(&t.state)&extended != 0 {
		return (*extension)(t.site).id
	}
	return uint64(t.id)
}
