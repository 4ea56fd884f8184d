package rt

// A blockingPool runs jobs that may block. Goroutines are cheap to start, so a thread ends when it finds no job.
type blockingPool struct {
	latch   Latch
	jobs    uint32 // queued or running
	queue   taskQueue
	threads uint
	limit   uint
}

// SpawnBlocking runs job, whose first poll completes it, on a thread of the pool.
func (r *Runtime) SpawnBlocking(job *Task) {
	job.runtime, job.id = r, newTaskID()
	if Traced {
		job.observe(FromSpawnBlocking)
	}
	if load(&r.closing) != 0 {
		CurrentThread().cancel(job)
		return
	}
	pool := &r.blocking
	add(&pool.jobs, 1)
	pool.latch.Enter()
	if pool.threads == pool.limit {
		pool.queue.push(job)
		pool.latch.Leave()
		return
	}
	pool.threads++
	pool.latch.Leave()

	th := NewThread(r.threadName)
	th.runtime = r
	th.start(func() { r.runBlockingJobs(th, job) })
}

func (r *Runtime) runBlockingJobs(th *Thread, job *Task) {
	for job != nil {
		th.runAlone(job, unlimited)
		if add(&r.blocking.jobs, -1) == 0 {
			r.threadEnded.NotifyAll()
			if r.clock.isPaused() {
				r.idle.alertLookout()
			}
		}
		if job = r.blocking.next(); job != nil && load(&r.closing) != 0 {
			job.Abort()
		}
	}
}

// next returns a queued job, or else counts the caller out.
func (pool *blockingPool) next() *Task {
	pool.latch.Enter()
	defer pool.latch.Leave()
	job := pool.queue.pop()
	if job == nil {
		pool.threads--
	}
	return job
}
