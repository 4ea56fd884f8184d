package ir

// Recursive returns the functions that can reach themselves by calls and polls.
// It is Tarjan's search for strongly connected components.
func (p *Program) Recursive() map[*Func]bool {
	recursive, order, open := map[*Func]bool{}, map[*Func]int{}, map[*Func]bool{}
	var stack []*Func
	var visit func(fn *Func) int
	visit = func(fn *Func) int {
		order[fn], open[fn] = len(order)+1, true
		lowest, base := order[fn], len(stack)
		stack = append(stack, fn)
		for _, callee := range fn.Dependencies() {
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
