package rt

import "unsafe"

// The states of a task are combinations of these bits. A task with none of the first three is waiting.
const (
	// notified: the task is on a run queue, or, with running, goes back on one when its poll ends. Whoever sets this
	// bit on a waiting task queues it. With done it means nothing.
	notified = 1 << iota
	// running: one thread is polling or dropping the future, and only that thread may touch it.
	running
	// done: the future has been dropped. It is never cleared, and never set with running.
	done
	// returned: the output was stored. Only with done.
	returned
	// failed: the future panicked. Only with done, which without returned or failed means cancelled.
	failed
	// aborted: the next run drops the future instead of polling it. It is set together with notified.
	aborted
	// awaited: joiner holds a waker, and the JoinHandle may not write that field.
	awaited
	// detached: the JoinHandle is gone, so whoever sets done drops the output. Never with awaited.
	detached
	// listed: the task has been pending, so it is on its runtime's list until it is done.
	listed
	// inspected: a dump is reading the future. It is set only without running, and a new run waits for it to clear.
	inspected
	// root: a thread is blocked on this future and polls it itself; joiner unparks that thread.
	root
	// custom: this is no task, but a CustomWaker.
	custom

	// siteShift is where the length of the spawn site starts, in the same word.
	siteShift = 16
)

// The operations of a task's drive function.
const (
	taskPoll uint8 = iota // reports whether it stored the output
	taskDropFuture
	taskDropOutput
	taskDescribe
)

// A Task is the 64-byte header of an allocation in which the output and the future follow.
type Task struct {
	Waker
	id      uint32
	drive   func(*Task, uint8, *Context) bool // knows the types; nil once the JoinHandle has taken the result
	runtime *Runtime
	next    *Task // in a run queue; for a root, the one that it is nested in
	joiner  *Waker
	site    *byte
	all     node // in the runtime's list; after a panic, next points at the failure
}

// A failure lets a finished task point at its panic without a field for it.
type failure struct {
	node
	panicked *Panicked
}

// Init prepares a zeroed task for its first poll.
func (t *Task) Init(drive func(*Task, uint8, *Context) bool, at Site) {
	t.state = notified | uint32(uint16(len(at)))<<siteShift
	t.drive = drive
	t.site = unsafe.StringData(string(at))
}

// ID returns the task's number.
func (t *Task) ID() uint32 { return t.id }

func (t *Task) spawnedAt() Site { return Site(unsafe.String(t.site, load(&t.state)>>siteShift)) }

// notify sets bits, which include notified, and queues the task if it was waiting.
func (t *Task) notify(bits uint32) {
	old := setBits(&t.state, bits)
	switch {
	case old&(notified|running|done) != 0:
	case old&root != 0:
		t.joiner.WakeByRef()
	default:
		if w := CurrentThread().worker; w != nil && w.runtime == t.runtime {
			w.pushWoken(t)
		} else {
			t.runtime.pushGlobal(t)
		}
	}
}

// Abort has the task's future dropped at its next await.
func (t *Task) Abort() { t.notify(notified | aborted) }

// Finished reports whether the future has been dropped.
func (t *Task) Finished() bool { return load(&t.state)&done != 0 }

// begin turns a notified task into a running one, and returns its state.
func (t *Task) begin() uint32 {
	state := add(&t.state, running-notified)
	if Threaded && state&inspected != 0 {
		t.outlastDump()
	}
	return state
}

// seize makes the task running, whether it is queued or waiting. It fails if the task is running or done.
func (t *Task) seize() bool {
	for {
		state := load(&t.state)
		if state&(running|done) != 0 {
			return false
		}
		if compareAndSwap(&t.state, state, state|running) {
			t.outlastDump()
			return true
		}
	}
}

func (t *Task) outlastDump() {
	for attempt := 0; load(&t.state)&inspected != 0; attempt++ {
		backOff(attempt)
	}
}

// run polls a task that was taken from a queue. It reports whether the task was woken meanwhile, and so must be queued again.
func (th *Thread) run(t *Task, budget int) (again bool) {
	state := t.begin()
	th.cx.waker = &t.Waker
	th.budget = budget
	if state&aborted != 0 {
		th.finish(t, false, nil)
		return false
	}
	if ready, panicked := th.attempt(t, taskPoll); ready || panicked != nil {
		th.finish(t, ready, panicked)
		return false
	}
	change := int32(-running)
	if state&listed == 0 {
		t.runtime.tasks.insert(t)
		change += listed
	}
	return add(&t.state, change)&notified != 0
}

// attempt runs the program's code for a task, and keeps a panic from spreading beyond it.
func (th *Thread) attempt(t *Task, operation uint8) (ready bool, panicked *Panicked) {
	unwinding := true
	defer func() {
		if unwinding {
			panicked = AsPanicked(recover())
			th.cx.Recursion = Recursion{}
		}
	}()
	ready = t.drive(t, operation, &th.cx)
	unwinding = false
	return ready, nil
}

// finish drops the future of a running task and hands its result to the JoinHandle.
func (th *Thread) finish(t *Task, hasOutput bool, panicked *Panicked) {
	if _, inDestructor := th.attempt(t, taskDropFuture); panicked == nil {
		panicked = inDestructor
	}
	if load(&t.state)&listed != 0 {
		t.runtime.tasks.remove(t)
	}
	change := int32(done - running)
	switch {
	case panicked != nil:
		t.all.next = &(&failure{panicked: panicked}).node
		change += failed
	case hasOutput:
		change += returned
	}
	if hasOutput && panicked != nil {
		th.attempt(t, taskDropOutput)
	}
	state := add(&t.state, change)
	if state&awaited != 0 {
		t.joiner.Wake()
	} else if state&detached != 0 && state&returned != 0 {
		th.attempt(t, taskDropOutput)
	}
}

// cancel drops the future of a task that no worker will run again.
func (th *Thread) cancel(t *Task) {
	if !t.seize() {
		return
	}
	outer, panicking := th.cx.waker, th.panicking
	th.cx.waker = &t.Waker
	th.finish(t, false, nil)
	th.cx.waker, th.panicking = outer, panicking
}

// PollJoin reports whether the task is done, and otherwise arranges for cx to be woken when it is.
func (t *Task) PollJoin(cx *Context) bool {
	if !cx.Proceed() || load(&t.state)&done == 0 && t.Watch(cx.waker) {
		return false
	}
	cx.Spend()
	return true
}

// Watch has waker woken when the task is done, instead of any earlier one. It reports false if that is too late.
func (t *Task) Watch(waker *Waker) bool {
	if load(&t.state)&awaited != 0 {
		if t.joiner == waker {
			return true
		}
		if !t.changeUnlessDone(-awaited) {
			return false
		}
		t.joiner.Release()
	}
	waker.Retain()
	t.joiner = waker
	if !t.changeUnlessDone(awaited) {
		waker.Release()
		return false
	}
	return true
}

func (t *Task) changeUnlessDone(change int32) bool {
	for {
		state := load(&t.state)
		if state&done != 0 {
			return false
		}
		if compareAndSwap(&t.state, state, state+uint32(change)) {
			return true
		}
	}
}

// Claim takes the result of a task that is done. If it reports true, the caller now owns the output.
func (t *Task) Claim(at Site) bool {
	if t.drive == nil {
		Panic("JoinHandle polled after completion", at)
	}
	t.drive = nil
	return load(&t.state)&returned != 0
}

// Panicked returns the panic of a task that is done, if it had one.
func (t *Task) Panicked() (*Panicked, bool) {
	if load(&t.state)&failed == 0 {
		return nil, false
	}
	return container[failure](t.all.next).panicked, true
}

// Detach is the end of the JoinHandle. If it reports true, the caller must drop the output.
func (t *Task) Detach() bool {
	if t.drive == nil {
		return false
	}
	watched := load(&t.state) & awaited
	if !t.changeUnlessDone(detached - int32(watched)) {
		return load(&t.state)&returned != 0
	}
	if watched != 0 {
		takeWaker(&t.joiner).Release()
	}
	return false
}
