// Package desugar turns each async function and block into a state machine. It knows no Go syntax.
//
// A machine has a Start state, one state for each await, and Done. It is made in five steps:
//
//  1. borrows.go finds which variables may point to which others, with a summary of each function.
//  2. liveness.go finds the variables that each state must hold: those that are used later, still need their
//     destructor, or are the target of a live reference. A variable is boxed if a reference to it may outlive its slot.
//  3. blocks.go cuts the body at the awaits, and leaves statements without awaits as they are.
//  4. storage.go boxes the futures that would contain themselves or nest very deeply, and chooses between
//     copying a variable to the frame and using it there.
//  5. frame.go gives offsets, so that variables that are never held together share bytes. unchanged.go then finds the
//     parameters that need not be saved.
//
// What the states hold then decides whether a future is Send, which threads.go checks. Last, needs.go decides whether
// the program has threads, and how its recursion is limited.
package desugar

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// Machines builds the machines of a program, and leaves its IR unchanged. If it reports an error, the result is incomplete.
func Machines(p *ir.Program, diags *diag.List) *machine.Program {
	return machines(p, diags, slots.overlay)
}

// machines takes the rule for sharing bytes as an argument, so that a test can compare frames with and without overlay.
func machines(p *ir.Program, diags *diag.List, separate func(slots, *build)) *machine.Program {
	d := &desugarer{
		Program: &machine.Program{Program: p, Layouts: machine.NewLayouts()},
		diags:   diags, builds: map[*ir.Func]*build{}, separate: separate,
	}
	borrows, recursive := newBorrows(memoryView), p.Recursive()
	for _, fn := range p.Funcs {
		if fn.Kind == ir.Async {
			b := analyse(fn, borrows.graph(fn))
			b.Recursive = recursive[fn]
			d.builds[fn], d.Of[fn], d.Machines = b, b.Machine, append(d.Machines, b.Machine)
		}
	}
	slices.SortStableFunc(d.Machines, func(x, y *machine.Machine) int {
		a, b := x.Func.Span, y.Func.Span
		return cmp.Or(cmp.Compare(a.File.Name, b.File.Name), cmp.Compare(a.Start, b.Start))
	})
	for _, m := range d.Machines {
		d.arrange(d.builds[m.Func])
	}
	for _, m := range d.Machines {
		d.useFirstPolls(m)
	}
	d.findNeeds()
	d.checkSizes()
	d.checkThreadBounds()
	d.checkStaticBounds()
	return d.Program
}

type desugarer struct {
	*machine.Program
	diags  *diag.List
	builds map[*ir.Func]*build

	separate func(slots, *build) // decides which slots may not overlap
}

// A build is a machine under construction, with the results of the analyses so far.
type build struct {
	*machine.Machine
	ir.Numbering            // of the locals in the sets below
	body         []*ir.Stmt // a copy of the function's, which the steps may change

	loans   map[*ir.Local][]int // the locals that each may point to
	escapes ir.Set              // a reference to them may outlive their slot

	borrowedAcrossAwait ir.Set // something that a state holds points to them
	spanning            ir.Set // mentioned in more than one block
	states              map[*ir.AwaitSite]*machine.State
	assigned            map[*ir.Stmt]ir.Set // the locals that may have a value, after a definition or at a Suspend

	nested            int // the depth of the machines in its frame
	started, arranged bool
}
