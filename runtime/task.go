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
	// destructible: the type of the future has a destructor.
	destructible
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
func (t *Task) Init(drive func(*Task, uint8, *Context) bool, hasDestructor bool, at Site) {
	t.state = notified | uint32(uint16(len(at)))<<siteShift
	if hasDestructor {
		t.state |= destructible
	}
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

// What a run leaves for its caller to do.
type sequel uint8

const (
	leaveAlone  sequel = iota // the task is waiting or done
	queueNow                  // it was woken during the poll
	queueInTurn               // it yielded
)

// run polls a task that was taken from a queue. Some caller must have deferred containPanic: doing that for every
// poll would add a tenth to the cost of a task switch.
func (th *Thread) run(t *Task, budget int) sequel {
	state := t.begin()
	th.cx.waker, th.budget, th.yielded = &t.Waker, budget, false
	if state&aborted != 0 {
		th.finish(t, false, nil)
		return leaveAlone
	}
	if t.drive(t, taskPoll, &th.cx) {
		th.finish(t, true, nil)
		return leaveAlone
	}
	change := int32(-running)
	if state&listed == 0 {
		t.runtime.tasks.insert(t)
		change += listed
	}
	inTurn := th.yielded && setBits(&t.state, notified)&notified == 0
	switch {
	case add(&t.state, change)&notified == 0:
		return leaveAlone
	case inTurn:
		return queueInTurn
	}
	return queueNow
}

// runAlone is run for a task that is not one of a series.
func (th *Thread) runAlone(t *Task, budget int) sequel {
	defer th.containPanic()
	return th.run(t, budget)
}

// containPanic, when deferred, makes a panic in run the result of that task.
func (th *Thread) containPanic() {
	if panicked := AsPanicked(recover()); panicked != nil {
		th.cx.Recursion = Recursion{}
		if t := th.cx.waker.task(); !t.Finished() { // Otherwise it came from the joiner's custom waker.
			th.finish(t, false, panicked)
		}
	}
}

// drop runs the destructors of a task's future or output, and returns their panic, or nil.
func (th *Thread) drop(t *Task, operation uint8) (panicked *Panicked) {
	defer func() { panicked = AsPanicked(recover()) }()
	t.drive(t, operation, &th.cx)
	return nil
}

// finish drops the future of a running task and hands its result to the JoinHandle.
func (th *Thread) finish(t *Task, hasOutput bool, panicked *Panicked) {
	state := load(&t.state)
	if state&destructible != 0 {
		if inDestructor := th.drop(t, taskDropFuture); panicked == nil {
			panicked = inDestructor
		}
	}
	if state&listed != 0 {
		t.runtime.tasks.remove(t)
	}
	change := int32(done - running)
	switch {
	case panicked != nil:
		t.all.next = &(&failure{panicked: panicked}).node
		change += failed
		if hasOutput {
			th.drop(t, taskDropOutput)
		}
	case hasOutput:
		change += returned
	}
	state = add(&t.state, change)
	if state&awaited != 0 {
		t.joiner.Wake()
	} else if state&detached != 0 && state&returned != 0 {
		th.drop(t, taskDropOutput)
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
