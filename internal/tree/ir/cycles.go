package ir

import "slices"

// A callGraph has the callees of each function, all by their places in Program.Funcs.
type callGraph [][]int

func (p *Program) callGraph(callees func(*Func) []*Func) callGraph {
	places := make(map[*Func]int, len(p.Funcs))
	for i, fn := range p.Funcs {
		places[fn] = i
	}
	g := make(callGraph, len(p.Funcs))
	for i, fn := range p.Funcs {
		for _, callee := range callees(fn) {
			g[i] = append(g[i], places[callee])
		}
	}
	return g
}

// Recursive returns the functions that can reach themselves by calls and polls.
func (p *Program) Recursive() map[*Func]bool { return p.onCycles(p.callGraph((*Func).dependencies)) }

// Reentrant is Recursive, supposing also that a call through a pointer may run any function whose address is taken.
func (p *Program) Reentrant() map[*Func]bool {
	g, anyPointer := p.callGraph((*Func).dependencies), len(p.Funcs)
	for i, fn := range p.Funcs {
		callsPointer := fn.Kind == Foreign && slices.ContainsFunc(fn.Params, func(l *Local) bool { return l.Type.Kind == FuncPtr })
		if WalkExprs(fn.Body, func(e *Expr) { callsPointer = callsPointer || e.Op == OpCallPtr }); callsPointer {
			g[i] = append(g[i], anyPointer)
		}
	}
	pointedTo := p.callGraph(func(fn *Func) []*Func { return Mentioned(fn.Body, OpFunc) })
	return p.onCycles(append(g, slices.Concat(pointedTo...)))
}

// Mentioned returns the functions of the calls, or of the pointers, in a list of statements.
func Mentioned(list []*Stmt, op Op) (funcs []*Func) {
	WalkExprs(list, func(e *Expr) {
		if e.Op == op {
			funcs = append(funcs, e.Func)
		}
	})
	return funcs
}

// CalleesFirst calls visit for each function, after the functions that it calls. Functions that call one another come in any order.
func (p *Program) CalleesFirst(callees func(*Func) []*Func, visit func(*Func)) {
	p.callGraph(callees).components(func(members []int) {
		for _, member := range members {
			visit(p.Funcs[member])
		}
	})
}

func (p *Program) onCycles(g callGraph) map[*Func]bool {
	recursive := map[*Func]bool{}
	g.components(func(members []int) {
		for _, member := range members {
			if member < len(p.Funcs) && (len(members) > 1 || slices.Contains(g[member], member)) {
				recursive[p.Funcs[member]] = true
			}
		}
	})
	return recursive
}

// components is Tarjan's search for strongly connected components. It finds callees before their callers.
func (g callGraph) components(found func(members []int)) {
	order, open, count := make([]int, len(g)), make([]bool, len(g)), 0
	var stack []int
	var visit func(fn int) int
	visit = func(fn int) int {
		count++
		order[fn], open[fn] = count, true
		lowest, base := count, len(stack)
		stack = append(stack, fn)
		for _, callee := range g[fn] {
			if order[callee] == 0 {
				lowest = min(lowest, visit(callee))
			} else if open[callee] {
				lowest = min(lowest, order[callee])
			}
		}
		if lowest == order[fn] {
			for _, member := range stack[base:] {
				open[member] = false
			}
			found(stack[base:])
			stack = stack[:base]
		}
		return lowest
	}
	for fn := range g {
		if order[fn] == 0 {
			visit(fn)
		}
	}
}
