// Package gocall serves the code that is generated for a program's `extern "go"` functions and for the functions that it
// exports: it keeps Go's panics and goroutines apart from the program's, and converts values that Go does not constrain.
package gocall

import (
	"context"
	"errors"
	"fmt"
	"strings"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/threadlocal"
	"github.com/asyncc/asyncc/runtime/startup"
	"github.com/asyncc/asyncc/runtime/std"
)

func init() { startup.CallsGo = true }

// Enter precedes a call of Go code on the task's own thread. That code may print, or end the process.
func Enter() threadlocal.Labels {
	std.FlushStdout()
	return threadlocal.Save()
}

// Leave makes a Go panic the program's. It must be deferred, with the result of Enter.
func Leave(labels threadlocal.Labels, at rt.Site) {
	labels.Restore()
	if cause := recover(); cause != nil {
		rt.Panic(fmt.Sprint(cause), at)
	}
}

// A Call is the future of an async extern function.
type Call struct {
	goroutine goroutine
	stage     stage
	name      string
	at        rt.Site

	work func(context.Context)
	// Set by work, on its goroutine.
	finish  any // a func() T that converts the results, on the task's thread; nil after a panic
	failure string
}

type stage uint8

const (
	unstarted stage = iota
	started
	taken
)

// New returns a call that its first poll starts. Work must use only copies of the program's values.
func New[T any](name string, at rt.Site, work func(context.Context) func() T) *Call {
	c := &Call{name: name, at: at, failure: "the Go function ended its goroutine"}
	c.work = func(ctx context.Context) {
		defer func(labels threadlocal.Labels) {
			labels.Restore()
			if cause := recover(); cause != nil {
				c.failure = fmt.Sprint(cause)
			}
		}(threadlocal.Save())
		c.finish = work(ctx)
	}
	return c
}

// Poll reports whether the Go function has returned or panicked.
func (c *Call) Poll(cx *rt.Context) bool {
	if c.stage == taken {
		rt.Panic("`"+c.name+"` polled after completion", c.at)
	}
	if c.stage == unstarted {
		c.stage = started
		c.goroutine.Start(c.work)
	}
	return c.goroutine.Poll(cx)
}

// Output returns the results of a call that has ended, or goes on with its panic. Taking a site tells the compiler
// that it may.
func Output[T any](c *Call, _ rt.Site) T {
	if c.stage = taken; c.finish == nil {
		rt.Panic(c.failure, c.at)
	}
	defer Leave(threadlocal.Save(), c.at)
	return c.finish.(func() T)()
}

// Drop is the future's destructor.
func (c *Call) Drop() {
	if c.stage == started {
		c.stage = taken
		c.goroutine.Abandon()
	}
}

// Describe reports a wait for the call.
func (c *Call) Describe(dump *rt.Dump) { dump.Wait("the Go function " + c.name) }

// Message returns the text of an error.
func Message(err error, at rt.Site) string {
	defer Leave(Enter(), at)
	return Valid(err.Error())
}

// NewError returns an error that is only text.
func NewError(message string) error { return errors.New(strings.Clone(message)) }
