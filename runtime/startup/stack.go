package startup

import (
	"math"
	"runtime/debug"
	"strings"
	"sync/atomic"

	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/internal/config"
)

// The most that one thread's stack may take, in bytes. Go doubles a stack as it fills, and holds both copies for a moment.
const (
	// PlainStack is 32 times what rustc's main thread gets, for the recursion that rustc would have turned into a loop.
	PlainStack = 256 << 20
	// AsyncStack has room for the levels that Recursion allows.
	AsyncStack = 2 * PlainStack
)

// A RecursiveFunction is one of the user's functions that a stack overflow may be blamed on.
type RecursiveFunction struct {
	InGo string // its name, or that of its future
	Name string
	Site rt.Site
}

// stackLimit is zero in a library, whose host sets the limits.
var stackLimit atomic.Int64

// CallsGo is set before main runs in a program with Go code of its own, whose author needs Go's reports in full.
var CallsGo bool

//go:norace
func overflowIn(function string, at rt.Site) [5]string {
	return [...]string{"\nstack overflow in `", function, "` at ", string(at), ": recursion is endless or too deep\n"}
}

// GuardStack limits the stacks of a whole program. Going beyond the limit ends it with a short message.
func GuardStack(limit int, functions ...RecursiveFunction) {
	if config.Traced {
		limit *= 2 // Each poll has the tracer's calls around it.
	}
	stackLimit.Store(int64(limit))
	debug.SetMaxStack(limit)
	shortenCrashes(functions)
}

// ReserveStack raises the limit for a thread that asks for a stack of some bytes. Go's frames are larger than rustc's.
func ReserveStack(bytes uint) {
	wanted := 4 * int64(min(bytes, math.MaxInt/4))
	if limit := stackLimit.Load(); limit != 0 && wanted > limit {
		stackLimit.Store(wanted)
		debug.SetMaxStack(int(wanted))
	}
}

// Occupy counts large variables against the limit until Vacate, since Go may keep them on the heap.
func Occupy(bytes int, function string, at rt.Site) LargeVariables {
	th, limit := rt.CurrentThread(), stackLimit.Load()
	if limit != 0 && int64(th.LargeVariableBytes) > limit {
		message := overflowIn(function, at)
		rt.WriteStderr(strings.Join(message[:], ""))
		rt.Exit(rt.ExitAbort)
	}
	th.LargeVariableBytes += bytes
	return LargeVariables{th}
}

// LargeVariables is the count that Occupy has added to.
type LargeVariables struct{ thread *rt.Thread }

// Vacate undoes Occupy.
func (v LargeVariables) Vacate(bytes int) { v.thread.LargeVariableBytes -= bytes }
