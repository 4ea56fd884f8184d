package desugar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// Most awaits are ready at once. For `f(x).await` that still means writing x to the frame, checking
// the state and reading x back, which about doubles the cost of a call. So a small machine also
// has its body as a plain function of its arguments, which touches the frame only if it suspends.

// maxFirstPoll is the number of statements in the largest body that is worth having twice.
const maxFirstPoll = 40

// deservesFirstPoll reports whether a machine gets that second body. One with drop code does not, because its frame must be
// valid whenever its owner may drop it. Nor does a deeply nested one: Go takes quadratic time to order initialisers over a very
// long chain of calls.
func (d *desugarer) deservesFirstPoll(m *machine.Machine) bool {
	statements := 0
	return m.Func.Future.Drop == nil && 1+d.builds[m.Func].nested < maxNesting &&
		!ir.Contains(m.Func.Body, func(*ir.Stmt) bool { statements++; return statements > maxFirstPoll }) &&
		!slices.ContainsFunc(m.Func.Params, func(p *ir.Local) bool { return d.Layout(p.Type).Size > maxCopied })
}

// useFirstPolls finishes a machine's code, once all layouts are known.
func (d *desugarer) useFirstPolls(m *machine.Machine) {
	d.boxUnstored(d.builds[m.Func])
	for i, block := range m.Blocks {
		if block.State == nil || len(block.Body) == 0 {
			continue
		}
		before := m.Blocks[i-1]
		if n := len(before.Body); n > 0 && d.fuse(before.Body[n-1], block.Body[0]) {
			block.State.Resume, block.Body = block.Body[0], block.Body[1:]
		}
	}
}

// fuse merges `future = f(x)` and the poll that follows it into one Poll with a Begin, and reports whether it did.
func (d *desugarer) fuse(call, poll *ir.Stmt) bool {
	if poll.Kind != ir.Poll || !poll.Direct || call.Kind != ir.Assign || call.Value.Op != ir.OpConstruct ||
		call.Place.Local != poll.Value.Args[0].Local {
		return false
	}
	callee := d.Of[poll.Polled()]
	if !d.deservesFirstPoll(callee) {
		return false
	}
	begin := call.Value
	*call = *poll
	call.Begin = begin
	if !callee.HasFirstPoll {
		callee.HasFirstPoll = true
		callee.FirstPoll = d.inlineAwaits(ir.Clone(d.builds[callee.Func].body))
		if ir.Falls(callee.FirstPoll) {
			callee.FirstPoll = append(callee.FirstPoll, &ir.Stmt{Kind: ir.Return})
		}
	}
	return true
}

// inlineAwaits replaces each Await by its body. A first poll never resumes at an await, so it needs no label there.
func (d *desugarer) inlineAwaits(list []*ir.Stmt) []*ir.Stmt {
	var out []*ir.Stmt
	for _, s := range list {
		for _, inner := range s.Lists() {
			*inner = d.inlineAwaits(*inner)
		}
		switch {
		case s.Kind != ir.Await:
			out = append(out, s)
		case len(out) > 0 && len(s.Body) > 0 && d.fuse(out[len(out)-1], s.Body[0]):
			out = append(out, s.Body[1:]...)
		default:
			out = append(out, s.Body...)
		}
	}
	return out
}
