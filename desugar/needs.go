package desugar

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// Go's stack check limits plain recursion, and a count of levels limits async recursion. Neither sees how much of the heap
// a level holds. So variables and frames that are larger than these sizes, in bytes, are counted as well.
const (
	maxUncountedVariable = 2048
	maxUncountedFrame    = 768
)

// findNeeds decides what the program needs from the runtime: whether it has threads, and how its recursion is limited.
// Only code that can run counts, so an unused function that spawns a thread does not cost the program its lock-free runtime.
func (d *desugarer) findNeeds() {
	reachable, reentrant := d.Reachable(), d.Reentrant()
	d.Threaded = len(d.Exports) > 0 // Go may call a package from any goroutine.
	d.Stack.Occupied = map[*ir.Func]int64{}
	for _, fn := range d.Funcs {
		if reachable[fn] && fn.Kind == ir.Foreign && fn.Foreign.StartsThreads {
			d.Threaded = true
		}
		if !reentrant[fn] || fn.InLibrary() {
			continue
		}
		if reachable[fn] {
			d.Stack.Recursive = append(d.Stack.Recursive, fn)
		}
		if size := d.largeVariables(fn); size > 0 && fn.Kind == ir.Plain {
			d.Stack.Occupied[fn] = size
		}
	}
	for _, m := range d.Machines {
		if m.Recursive && reachable[m.Func] {
			d.Stack.Limit = machine.AsyncStack
		}
		if m.Layout.Size > maxUncountedFrame {
			m.Weight = m.Layout.Size
		}
	}
}

// largeVariables returns the total size of a function's large variables, which Go may put on the heap.
func (d *desugarer) largeVariables(fn *ir.Func) (size int64) {
	counted := map[*ir.Local]bool{}
	ir.WalkExprs(fn.Body, func(e *ir.Expr) {
		if e.Op == ir.OpLocal && !counted[e.Local] && d.Layout(e.Type).Size > maxUncountedVariable {
			counted[e.Local], size = true, size+d.Layout(e.Type).Size
		}
	})
	return size
}
