package ir

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/types"
)

// HasRole reports whether the program has an instance of the library function with a role. Unlike Reachable, this counts the
// calls in functions that nothing runs.
func (p *Program) HasRole(role types.Role) bool {
	return slices.ContainsFunc(p.Funcs, func(fn *Func) bool { return fn.Decl != nil && fn.Decl.Role == role })
}

// Reachable returns the functions that Main or an export may run. Funcs has more: the user's functions that nothing calls, and
// those whose calls were all inlined or folded away.
func (p *Program) Reachable() map[*Func]bool {
	reached := map[*Func]bool{}
	var pending []*Func
	reach := func(funcs ...*Func) {
		for _, fn := range funcs {
			if fn != nil && !reached[fn] {
				reached[fn], pending = true, append(pending, fn)
			}
		}
	}
	reach(p.Main)
	for _, e := range p.Exports {
		reach(e.Start, e.Take)
	}
	for ; len(pending) > 0; pending = pending[1:] {
		fn := pending[0]
		if fn.Kind == Async { // A future that is dropped before its first poll drops its arguments.
			for _, param := range fn.Params {
				reach(param.Type.Drop)
			}
		}
		code := slices.Concat(fn.Body, fn.Cleanups())
		Walk(code, func(s *Stmt) {
			switch s.Kind {
			case Poll:
				reach(s.Polled())
			case Await:
				for _, future := range s.Site.Futures {
					reach(future.Type.Describe)
				}
			default:
			}
		})
		WalkExprs(code, func(e *Expr) {
			switch {
			case e.Op == OpCall || e.Op == OpFunc:
				reach(e.Func)
			case e.Op == OpGlobal:
				reach(e.Global.Init)
			case e.Op == OpDyn:
				reach(e.Vtable.Methods...)
			case e.Op == OpConstruct && e.Type.Kind == Future:
				reach(e.Type.Func)
			}
		})
	}
	return reached
}
