package rt

import (
	"unsafe"

	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/list"
)

// A taskQueue is a FIFO of any length, linked through the tasks.
type taskQueue struct{ first, last *Task }

func (q *taskQueue) push(t *Task) {
	if last := q.last; q.first == nil {
		q.first, q.last = t, t
	} else {
		last.next, q.last = t, t
	}
}

func (q *taskQueue) append(other taskQueue) {
	if other.first != nil {
		q.push(other.first)
		q.last = other.last
	}
}

func (q *taskQueue) pop() *Task {
	t := q.first
	if t != nil {
		q.first, t.next = t.next, nil
	}
	return t
}

// A globalQueue takes the tasks that come from outside the workers, and those that overflow a ring.
type globalQueue struct {
	lock   atomics.SpinLock
	length uint32 // also read without the lock
	closed bool
	tasks  taskQueue
}

// push appends count tasks. It reports false if the queue is closed.
func (q *globalQueue) push(batch taskQueue, count int32) bool {
	q.lock.Acquire()
	open := !q.closed
	if open {
		q.tasks.append(batch)
		atomics.Add(&q.length, count)
	}
	q.lock.Release()
	return open
}

// pop removes up to limit tasks.
func (q *globalQueue) pop(limit uint32) (batch taskQueue) {
	q.lock.Acquire()
	count := min(limit, atomics.Load(&q.length))
	for range count {
		batch.push(q.tasks.pop())
	}
	atomics.Add(&q.length, -int32(count))
	q.lock.Release()
	return batch
}

// close removes all tasks, and makes every later push fail.
func (q *globalQueue) close() (all taskQueue) {
	q.lock.Acquire()
	all, q.tasks, q.closed = q.tasks, taskQueue{}, true
	atomics.Store(&q.length, 0)
	q.lock.Release()
	return all
}

const listShards = 16

// A taskList holds the tasks that have returned Pending, so that shutdown and dumps can find them. A task that ends in its first
// poll is never added. The shard depends on the task's batch of ids, so workers mostly use different shards.
type taskList [listShards]taskShard

type taskShard struct {
	lock  atomics.SpinLock
	tasks list.List
	_     [40]byte // fills the cache line
}

func (l *taskList) insert(t *Task) {
	shard := &l[t.id/idBatch%listShards]
	shard.lock.Acquire()
	shard.tasks.Push(&t.all)
	shard.lock.Release()
}

func (l *taskList) remove(t *Task) {
	shard := &l[t.id/idBatch%listShards]
	shard.lock.Acquire()
	shard.tasks.Remove(&t.all)
	shard.lock.Release()
}

func (l *taskList) appendTo(tasks []*Task) []*Task {
	for i := range l {
		shard := &l[i]
		shard.lock.Acquire()
		for item := shard.tasks.First; item != nil; item = item.Next {
			tasks = append(tasks, (*Task)(unsafe.Add(unsafe.Pointer(item), -int(unsafe.Offsetof(Task{}.all)))))
		}
		shard.lock.Release()
	}
	return tasks
}
