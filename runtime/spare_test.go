package rt

import (
	"testing"
	"unsafe"
)

// A smallTask has a Go function for its future.
type smallTask struct {
	Task
	poll func(cx *Context) bool
}

func driveSmall(t *Task, operation uint8, cx *Context) bool {
	small := (*smallTask)(unsafe.Pointer(t))
	if operation == taskErase {
		*small = smallTask{}
	}
	return operation == taskPoll && small.poll(cx)
}

func TestTaskIsReusedOnlyIfNothingElseCanReachIt(t *testing.T) {
	yielded := false
	for name, c := range map[string]struct {
		poll   func(cx *Context) bool
		before func(*Task)
		reused bool
	}{
		"short":            {poll: func(*Context) bool { return true }, reused: true},
		"lends its waker":  {poll: func(cx *Context) bool { cx.waker.Retain(); return true }},
		"has a watcher":    {poll: func(*Context) bool { return true }, before: func(t *Task) { t.Watch(noopWaker) }},
		"has another name": {poll: func(*Context) bool { return true }, before: (*Task).Share},
		"is aborted":       {before: (*Task).Abort},
		"waits": {poll: func(cx *Context) bool {
			if yielded = !yielded; yielded {
				cx.waker.WakeByRef()
			}
			return !yielded
		}},
	} {
		t.Run(name, func(t *testing.T) {
			r, task := pausedRuntime(t), &smallTask{poll: c.poll}
			task.Init(driveSmall, uint(unsafe.Sizeof(*task)), false, "")
			r.Spawn(&task.Task)
			if c.before != nil {
				c.before(&task.Task)
			}
			r.BlockOn(&newProbe(func(_ *probe, cx *Context) bool { cx.Yield(); return task.Finished() }).Task, true, "")
			task.Claim("")
			task.Detach()
			task.Abort()
			expectEqual(t, "a spare of another type", SpareTask(newProbe(nil).drive), nil)
			expectEqual(t, "being reused", SpareTask(driveSmall) == &task.Task, c.reused)
			expectEqual(t, "a second spare", SpareTask(driveSmall), nil)
		})
	}
}
