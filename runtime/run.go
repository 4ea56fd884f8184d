package rt

// What a run leaves for its caller to do.
type sequel uint8

const (
	leaveAlone  sequel = iota // the task is waiting or done
	queueInTurn               // it yielded
	queueNow                  // it was woken during the poll
)

// run polls a task that was taken from a queue. Some caller must have deferred containPanic: doing that for every
// poll would add a tenth to the cost of a task switch.
func (th *Thread) run(t *Task, budget int) sequel {
	if Simulated {
		if !Sim.Admit(t, budget != unlimited) {
			return queueInTurn
		}
		defer Sim.Polled(t)
	}
	th.cx.waker = &t.Waker
	th.budget, th.yielded = budget, false
	state := t.begin()
	if state&aborted != 0 || t.drive(t, taskPoll, &th.cx) {
		th.finish(t, state&aborted == 0, nil)
		return leaveAlone
	}
	return th.suspend(t)
}

// suspend ends the run of a task that is pending.
func (th *Thread) suspend(t *Task) sequel {
	state, change := load(&t.state), int32(-running)
	if th.yielded && state&(listed|notified) == listed && compareAndSwap(&t.state, state, state-running+notified) {
		return queueInTurn // in one atomic step, where the rest would take two
	}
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
	if panicked := asPanicked(recover()); panicked != nil {
		th.cx.Recursion = Recursion{}
		if t := th.cx.waker.task(); !t.Finished() { // Otherwise it came from the joiner's custom waker.
			th.finish(t, false, panicked)
		}
	}
}

// drop runs the destructors of a task's future or output, and returns their panic, or nil.
func (th *Thread) drop(t *Task, operation uint8) (panicked *Panicked) {
	defer func() { panicked = asPanicked(recover()) }()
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
	switch state = add(&t.state, change); {
	case state&awaited != 0 && t.joiner.isCustom():
		t.joiner.Wake()
	case state&awaited != 0:
		// A joiner mostly goes on to await the tasks queued behind this one, so let it find them all done.
		t.joiner.task().wakeLast(notified)
	case state&detached != 0 && state&returned != 0:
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
