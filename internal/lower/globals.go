package lower

import "github.com/asyncc/asyncc/internal/tree/ir"

// orderGlobals sorts the globals so that each is initialised after those that its initialiser uses.
//
// Statics may point to one another in a cycle, and then no such order exists. Taking an address does not need the value, so
// a second sort considers only the globals that are read.
func orderGlobals(p *ir.Program) {
	p.Globals = sortGlobals(sortGlobals(p.Globals, true), false)
}

// sortGlobals moves each global behind those that its initialiser reads, directly or in the functions that it calls.
// If borrowsCount is set, taking a global's address counts as reading it.
func sortGlobals(globals []*ir.Global, borrowsCount bool) (sorted []*ir.Global) {
	seen, started := map[*ir.Func]bool{}, map[*ir.Global]bool{}
	var visitExpr func(e *ir.Expr)
	visitFunc := func(fn *ir.Func) {
		if !seen[fn] {
			seen[fn] = true
			ir.Walk(fn.Body, func(s *ir.Stmt) { s.Exprs(visitExpr) })
		}
	}
	visitGlobal := func(v *ir.Global) {
		if !started[v] {
			started[v] = true
			visitFunc(v.Init)
			sorted = append(sorted, v)
		}
	}
	visitExpr = func(e *ir.Expr) {
		if e.Op == ir.OpAddr && !borrowsCount && isInGlobal(e.Args[0]) {
			return
		}
		for _, arg := range e.Args {
			visitExpr(arg)
		}
		switch e.Op {
		case ir.OpGlobal:
			visitGlobal(e.Global)
		case ir.OpCall:
			visitFunc(e.Func)
		default:
		}
	}
	for _, v := range globals {
		visitGlobal(v)
	}
	return sorted
}

// isInGlobal reports whether a place is a global, or a field of one at any depth.
func isInGlobal(place *ir.Expr) bool {
	return place.Op == ir.OpGlobal || place.Op == ir.OpField && isInGlobal(place.Args[0])
}
