package rt

import "context"

// An Errand is Go code that runs on a goroutine for a future. Unlike a blocking job it is not queued behind others,
// it is told when nobody waits for it any more, and from then on it holds up neither a paused clock nor a shutdown.
type Errand struct {
	latch   Latch
	ended   bool
	waker   *Waker
	cancel  context.CancelFunc
	runtime *Runtime // that counts it as a blocking job; nil outside any
	settled uint32   // it is not counted any more
}

// Start runs work, which must not panic.
func (e *Errand) Start(work func(context.Context)) {
	// Only Abandon cancels the context, since a result such as the body of an HTTP response may go on using it.
	var ctx context.Context
	ctx, e.cancel = context.WithCancel(context.WithoutCancel(HostContext()))
	if e.runtime = CurrentThread().runtime; e.runtime != nil {
		add(&e.runtime.blocking.jobs, 1)
	}
	FlushStdout()
	NewThread("").start(func() {
		defer e.end()
		if Simulated {
			Sim.Outside(func() { work(ctx) })
		} else {
			work(ctx)
		}
	})
}

func (e *Errand) end() {
	e.latch.Enter()
	e.ended = true
	waker := takeWaker(&e.waker)
	e.latch.Leave()
	wakeIfAny(waker)
	e.settle()
}

func (e *Errand) settle() {
	if r := e.runtime; r != nil && swap(&e.settled, 1) == 0 {
		r.blockingJobEnded()
	}
}

// Poll reports whether the work has ended, and otherwise arranges for cx to be woken when it has.
func (e *Errand) Poll(cx *Context) bool {
	var displaced *Waker
	e.latch.Enter()
	ended := e.ended
	if !ended {
		displaced = register(&e.waker, cx)
	}
	e.latch.Leave()
	releaseIfAny(displaced)
	return ended
}

// Abandon cancels the context of work that has started, and whose result will not be taken.
func (e *Errand) Abandon() {
	e.latch.Enter()
	waker := takeWaker(&e.waker)
	e.latch.Leave()
	releaseIfAny(waker)
	e.cancel()
	e.settle()
}

// HostContext returns the context that a Go program passed to the call which the caller is part of, or else an empty one.
func HostContext() context.Context {
	if r := CurrentThread().runtime; r != nil && r.context != nil {
		return r.context
	}
	return context.Background()
}
