package ir

import "slices"

// Recursive returns the functions that can reach themselves by calls and polls.
func (p *Program) Recursive() map[*Func]bool { return p.onCycles((*Func).Dependencies) }

// Reentrant is Recursive, supposing also that a call through a pointer may run any function whose address is taken.
func (p *Program) Reentrant() map[*Func]bool {
	var pointedTo []*Func
	anyPointer, callsPointer := &Func{}, map[*Func]bool{}
	for _, fn := range p.Funcs {
		WalkExprs(fn.Body, func(e *Expr) {
			switch e.Op {
			case OpFunc:
				pointedTo = append(pointedTo, e.Func)
			case OpCallPtr:
				callsPointer[fn] = true
			default:
			}
		})
	}
	return p.onCycles(func(fn *Func) []*Func {
		switch {
		case fn == anyPointer:
			return pointedTo
		case callsPointer[fn] || fn.Kind == Foreign && slices.ContainsFunc(fn.Params, func(l *Local) bool { return l.Type.Kind == FuncPtr }):
			return append(fn.Dependencies(), anyPointer)
		}
		return fn.Dependencies()
	})
}

// onCycles is Tarjan's search for strongly connected components.
func (p *Program) onCycles(callees func(*Func) []*Func) map[*Func]bool {
	recursive, order, open := map[*Func]bool{}, map[*Func]int{}, map[*Func]bool{}
	var stack []*Func
	var visit func(fn *Func) int
	visit = func(fn *Func) int {
		order[fn], open[fn] = len(order)+1, true
		lowest, base := order[fn], len(stack)
		stack = append(stack, fn)
		for _, callee := range callees(fn) {
			if order[callee] == 0 {
				lowest = min(lowest, visit(callee))
			} else if open[callee] {
				lowest, recursive[callee] = min(lowest, order[callee]), true
			}
		}
		if lowest == order[fn] {
			for _, member := range stack[base:] {
				open[member], recursive[member] = false, recursive[member] || len(stack) > base+1
			}
			stack = stack[:base]
		}
		return lowest
	}
	for _, fn := range p.Funcs {
		if order[fn] == 0 {
			visit(fn)
		}
	}
	return recursive
}
