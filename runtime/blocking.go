package rt

import (
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// A blockingPool runs jobs that may block. Goroutines are cheap to start, so a thread ends when it finds no job.
type blockingPool struct {
	lock    atomics.SpinLock
	jobs    uint32 // queued or running
	closed  uint32 // it takes no more jobs, but runs those that it has
	queue   taskQueue
	threads uint
	limit   uint
}

// SpawnBlocking runs job, whose first poll completes it, on a thread of the pool.
func (r *Runtime) SpawnBlocking(job *Task) {
	job.runtime = r
	job.setID(newTaskID())
	if config.Traced {
		job.observe(FromSpawnBlocking)
	}
	if atomics.Load(&r.blocking.closed) != 0 {
		CurrentThread().cancel(job)
		return
	}
	pool := &r.blocking
	r.BeginBlockingJob()
	pool.lock.Acquire()
	if pool.threads == pool.limit {
		pool.queue.push(job)
		pool.lock.Release()
		return
	}
	pool.threads++
	pool.lock.Release()

	th := NewThread(r.threadName)
	th.runtime = r
	th.Go(func() { r.runBlockingJobs(th, job) })
}

func (r *Runtime) runBlockingJobs(th *Thread, job *Task) {
	for job != nil {
		th.runAlone(job, unlimited)
		r.EndBlockingJob()
		job = r.blocking.next()
	}
}

// BeginBlockingJob counts work on another thread. A paused clock and a shutdown both wait for it.
func (r *Runtime) BeginBlockingJob() { atomics.Add(&r.blocking.jobs, 1) }

// EndBlockingJob undoes BeginBlockingJob.
func (r *Runtime) EndBlockingJob() {
	if atomics.Add(&r.blocking.jobs, -1) == 0 {
		r.announceThreadEnd()
		if r.clock.isPaused() {
			r.idle.unparkDriver()
		}
	}
}

// next returns a queued job. If there is none, the calling thread leaves the pool.
func (pool *blockingPool) next() *Task {
	pool.lock.Acquire()
	defer pool.lock.Release()
	job := pool.queue.pop()
	if job == nil {
		pool.threads--
	}
	return job
}

// A BlockingInPlace is what a thread returns to after block_in_place.
type BlockingInPlace struct {
	budget int
	mode   mode
}

// BeginBlockingInPlace lets async code block, by moving the thread's worker, if it has one, to a new thread.
func BeginBlockingInPlace(at Site) BlockingInPlace {
	th := CurrentThread()
	if th.mode == modeSingleThreaded || th.mode == modeAsync && th.hosting != nil && !th.wasWorker {
		Panic("can call blocking only when running on the multi-threaded runtime", at)
	}
	if w := th.worker; w != nil {
		th.worker = nil
		w.start()
	}
	outer := BlockingInPlace{budget: th.budget, mode: th.mode}
	th.budget, th.mode = unlimited, modeBlocking
	return outer
}

// End returns to the code that called block_in_place. As in Tokio, only a worker gets its budget back. The future in block_on has
// an unlimited budget until its next poll.
func (b BlockingInPlace) End() {
	th := CurrentThread()
	th.mode = b.mode
	if th.wasWorker {
		th.budget = b.budget
	}
}
