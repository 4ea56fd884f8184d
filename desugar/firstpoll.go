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

// suitsFirstPoll leaves out machines with drop code, whose owners must be able to drop them at any time.
// It also ends a very long chain of calls, over which Go takes quadratic time to order the package's initialisers.
func (d *desugarer) suitsFirstPoll(m *machine.Machine) bool {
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

// fuse makes the statement that calls an async function poll it too, if the next one is that poll.
func (d *desugarer) fuse(call, poll *ir.Stmt) bool {
	if poll.Kind != ir.Poll || !poll.Direct || call.Kind != ir.Assign || call.Value.Op != ir.OpConstruct ||
		call.Place.Local != poll.Value.Args[0].Local {
		return false
	}
	callee := d.Of[poll.Polled()]
	if !d.suitsFirstPoll(callee) {
		return false
	}
	begin := call.Value
	*call = *poll
	call.Begin = begin
	if !callee.HasFirstPoll {
		callee.HasFirstPoll = true
		callee.FirstPoll = d.straighten(ir.Clone(d.builds[callee.Func].body))
		if ir.Falls(callee.FirstPoll) {
			callee.FirstPoll = append(callee.FirstPoll, &ir.Stmt{Kind: ir.Return})
		}
	}
	return true
}

// straighten replaces each Await by its body, since a first poll never comes back to one.
func (d *desugarer) straighten(list []*ir.Stmt) []*ir.Stmt {
	var out []*ir.Stmt
	for _, s := range list {
		for _, inner := range s.Lists() {
			*inner = d.straighten(*inner)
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
