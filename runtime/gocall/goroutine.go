package gocall

import (
	"context"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
	"github.com/asyncc/asyncc/runtime/internal/config"
	"github.com/asyncc/asyncc/runtime/std"
)

// A goroutine runs Go code for a future. Unlike a blocking job, it starts at once, and its context is cancelled when the future is
// dropped. After that, neither a paused clock nor a shutdown waits for it.
type goroutine struct {
	lock    atomics.SpinLock
	ended   bool
	waker   *rt.Waker
	cancel  context.CancelFunc
	runtime *rt.Runtime // that counts it as a blocking job; nil outside any
	settled uint32      // it is not counted any more
}

// Start runs work, which must not panic.
func (g *goroutine) Start(work func(context.Context)) {
	// Only Abandon cancels the context, since a result such as the body of an HTTP response may go on using it.
	var ctx context.Context
	ctx, g.cancel = context.WithCancel(context.WithoutCancel(HostContext()))
	if g.runtime = rt.CurrentThread().Runtime(); g.runtime != nil {
		g.runtime.BeginBlockingJob()
	}
	std.FlushStdout()
	rt.NewThread("").Go(func() {
		defer g.end()
		if config.Simulated {
			rt.Sim.Outside(func() { work(ctx) })
		} else {
			work(ctx)
		}
	})
}

func (g *goroutine) end() {
	g.lock.Acquire()
	g.ended = true
	waker := rt.TakeWaker(&g.waker)
	g.lock.Release()
	rt.WakeIfAny(waker)
	g.settle()
}

func (g *goroutine) settle() {
	if r := g.runtime; r != nil && atomics.Swap(&g.settled, 1) == 0 {
		r.EndBlockingJob()
	}
}

// Poll reports whether the work has ended, and otherwise arranges for cx to be woken when it has.
func (g *goroutine) Poll(cx *rt.Context) bool {
	var displaced *rt.Waker
	g.lock.Acquire()
	ended := g.ended
	if !ended {
		displaced = rt.RegisterWaker(&g.waker, cx)
	}
	g.lock.Release()
	rt.ReleaseIfAny(displaced)
	return ended
}

// Abandon cancels the context of work that has started, and whose result will not be taken.
func (g *goroutine) Abandon() {
	g.lock.Acquire()
	waker := rt.TakeWaker(&g.waker)
	g.lock.Release()
	rt.ReleaseIfAny(waker)
	g.cancel()
	g.settle()
}

// HostContext returns the context that a Go program passed to the call which the caller is part of, or else an empty one.
func HostContext() context.Context {
	if r := rt.CurrentThread().Runtime(); r != nil && r.Context != nil {
		return r.Context
	}
	return context.Background()
}
