package rt

import "unsafe"

// Allocating and collecting are half the cost of a short task. The collector is what keeps a task alive for its wakers, so
// most cannot be reused. One that never waited and never lent its waker can, once its JoinHandle is gone.

const (
	// spareLists is how many types of task a thread keeps at once, at best.
	spareLists = 8
	// A list holds up to maxSpareTasks, of up to maxSpareSize bytes.
	maxSpareTasks, maxSpareSize = 1024, 256
)

// A spareList holds erased tasks of one type, which their drive function identifies.
type spareList struct {
	kind   unsafe.Pointer
	first  *Task
	length int
}

// sparesOf returns the only list that may hold tasks of a type.
func sparesOf(drive driver) (list *spareList, kind unsafe.Pointer) {
	kind = *(*unsafe.Pointer)(unsafe.Pointer(&drive))
	return &CurrentThread().spares[uintptr(kind)/unsafe.Sizeof(kind)%spareLists], kind
}

// SpareTask returns an erased task of the type that drive is for, or nil.
func SpareTask(drive driver) *Task {
	if Hosted { // A host makes its task before it has become a thread.
		return nil
	}
	list, kind := sparesOf(drive)
	t := list.first
	if t == nil || list.kind != kind {
		return nil
	}
	list.first, t.next = t.next, nil
	list.length--
	return t
}

// recycle keeps a task that nothing refers to.
func (t *Task) recycle() {
	list, kind := sparesOf(t.drive)
	if list.kind != kind {
		*list = spareList{kind: kind}
	}
	if list.length < maxSpareTasks {
		t.drive(t, taskErase, nil)
		t.state = done // Without a borrow checker, a reference to the JoinHandle may live on and abort.
		list.first, t.next = t, list.first
		list.length++
	}
}

// Share precedes the making of a reference to the task other than its JoinHandle.
func (t *Task) Share() { clearBits(&t.state, reusable) }

// shareIfRunning is Share for a task that may have ended, and even been erased, since the caller found it.
func (t *Task) shareIfRunning() bool {
	for state := load(&t.state); state&running != 0; state = load(&t.state) {
		if compareAndSwap(&t.state, state, state&^reusable) {
			return true
		}
	}
	return false
}
