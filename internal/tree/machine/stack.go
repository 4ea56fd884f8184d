package machine

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// A Stack says how a program's recursion is limited.
type Stack struct {
	Limit StackLimit
	// Recursive lists the user's functions that may call themselves. The report of an overflow names one of them.
	Recursive []*ir.Func
	// Occupied has the bytes that a call of a plain function counts against the limit, for those that count any.
	Occupied map[*ir.Func]int64
}

// A StackLimit selects how large Go's stack may grow.
type StackLimit uint8

// The limits.
const (
	PlainStack StackLimit = iota // no async function is recursive
	AsyncStack                   // larger, so that async recursion reaches its limit of levels first
)

// Descends reports whether a Poll of m counts as a level of async recursion, and which position to report if that is one too
// many. box is the polled local if it is boxed InRun, and otherwise nil.
//
// The runtime counts the levels of a run itself, except when the await also starts the future. Outside a run, only a poll that is not a
// plain await can close a cycle: one through `join!`, `select!`, a wrapper or `dyn`.
func (m *Machine) Descends(poll *ir.Stmt, box *ir.Local) (at source.Span, ok bool) {
	if box != nil {
		return box.Span, poll.Begin != nil
	}
	return m.Func.Span, m.Recursive && !poll.Direct
}

// EndsRun reports whether a Poll of m must end the run of boxes that m may have started, since the poller has to see every poll.
func (m *Machine) EndsRun(poll *ir.Stmt) bool { return m.StartsRuns && !poll.Direct }
