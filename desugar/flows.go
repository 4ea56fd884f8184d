package desugar

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A graph is where the values of one function flow.
type graph struct {
	*borrows
	fn           *ir.Func
	nodes        map[*ir.Local]*node
	heap, result *node

	definitions map[*ir.Local][]*ir.Expr
}

func (b *borrows) build(fn *ir.Func) *graph {
	g := &graph{
		borrows: b, fn: fn, nodes: map[*ir.Local]*node{}, definitions: map[*ir.Local][]*ir.Expr{},
		heap: &node{sink: heapSink}, result: &node{sink: resultSink},
	}
	if b.view == ownerView {
		g.heap = nil
	}
	ir.Walk(fn.Body, func(s *ir.Stmt) {
		s.Defines(func(l *ir.Local) { g.definitions[l] = append(g.definitions[l], s.Value) })
	})
	ir.Walk(fn.Body, g.statement)
	return g
}

func (g *graph) node(l *ir.Local) *node {
	if g.nodes[l] == nil {
		g.nodes[l] = &node{local: l}
	}
	return g.nodes[l]
}

func (g *graph) statement(s *ir.Stmt) {
	switch {
	case s.Kind == ir.Poll:
		g.poll(s)
	case s.Kind == ir.Assign:
		g.flow(nil, s.Place, 0)
		g.pass(g.target(s.Place), s.Value, s.Place.Type, 0)
	case s.Kind == ir.Return && s.Value != nil:
		g.pass(g.result, s.Value, g.fn.Result, 0)
	default:
		s.Exprs(func(e *ir.Expr) { g.flow(nil, e, 0) })
	}
}

// target returns the node that a store to a place flows to.
func (g *graph) target(place *ir.Expr) *node {
	depth := 0
	for ; place.IsPlace() && len(place.Args) > 0; place = place.Args[0] {
		if place.Op == ir.OpDeref {
			depth++
		}
	}
	switch {
	case place.Op == ir.OpLocal && depth == 0:
		return g.node(place.Local)
	case place.Op == ir.OpLocal && g.heap != nil && len(g.definitions[place.Local]) == 0:
		return &node{sink: heapSink, into: place.Local, depth: depth}
	}
	return g.heap
}

// poll adds edges from the arguments of an async call to its output. If the future was made elsewhere, anything that it holds
// may flow to the output.
func (g *graph) poll(s *ir.Stmt) {
	if s.Place == nil || !g.carries(s.Place.Type) {
		return
	}
	output := g.node(s.Place.Local)
	if s.Value.Op == ir.OpAddr {
		if defs := g.definitions[s.Value.Args[0].Local]; len(defs) == 1 && defs[0].Op == ir.OpConstruct {
			g.call(output, defs[0], defs[0].Type.Func, 0)
			return
		}
	}
	if g.view == memoryView {
		g.flow(output, s.Value, 1)
	}
}

func isReference(t *ir.Type) bool { return t.Kind == ir.Pointer && !t.Raw }

// pass is flow for a destination of known type. Turning an owning pointer into a reference, as in `&*boxed`, counts as a borrow
// of the owner.
func (g *graph) pass(to *node, e *ir.Expr, as *ir.Type, derefs int) {
	if g.view == ownerView && isReference(as) {
		owner := e
		for owner.Op == ir.OpSubslice || owner.Op == ir.OpCast {
			owner = owner.Args[0]
		}
		if owner.IsPlace() && owner.Type.Unwrapped().Raw {
			derefs--
		}
	}
	g.flow(to, e, derefs)
}

// flow adds the edges by which e, dereferenced derefs times, reaches the node to. That node is nil if the value is discarded.
func (g *graph) flow(to *node, e *ir.Expr, derefs int) {
	if derefs >= 0 && !g.carries(e.Type) {
		to = nil
	}
	switch e.Op {
	case ir.OpLocal:
		if to != nil {
			g.node(e.Local).out = append(g.node(e.Local).out, edge{to, derefs})
		}
	case ir.OpDeref:
		if g.view == memoryView || !e.Args[0].Type.Raw {
			derefs++
		}
		g.flow(to, e.Args[0], derefs)
	case ir.OpAddr:
		g.flow(to, e.Args[0], derefs-1)
	case ir.OpConstruct:
		g.construct(to, e, derefs)
	case ir.OpCall:
		for _, callee := range e.Func.Callees() {
			g.call(to, e, callee, derefs)
		}
	case ir.OpField, ir.OpIndex, ir.OpSubslice, ir.OpCast, ir.OpDyn, ir.OpAddress:
		g.flow(to, e.Args[0], derefs)
		g.flowAll(nil, e.Args[1:])
	case ir.OpAppend:
		g.flow(to, e.Args[0], derefs)
		g.flowAll(g.heap, e.Args[1:])
	case ir.OpFill:
		g.flowAll(g.heap, e.Args[1:])
	case ir.OpAlloc, ir.OpCallPtr:
		g.flowAll(g.heap, e.Args)
		if g.view == ownerView && e.Op == ir.OpAlloc {
			g.flow(to, e.Args[0], max(derefs, 0))
		}
	default:
		g.flowAll(nil, e.Args)
	}
}

func (g *graph) flowAll(to *node, list []*ir.Expr) {
	for _, e := range list {
		g.flow(to, e, 0)
	}
}

// via returns an intermediate node with the given edges. An operand with several destinations flows to it, and so is visited
// only once.
func via(edges ...edge) *node {
	n := &node{}
	for _, e := range edges {
		if e.to != nil {
			n.out = append(n.out, e)
		}
	}
	return n
}

func (g *graph) construct(to *node, e *ir.Expr, derefs int) {
	for i, field := range e.Args {
		switch t := e.Type; t.Kind {
		case ir.Future:
			held := g.argument(e, g.summary(t.Func, g.fn)[i], nil, 0)
			g.pass(via(edge{to, max(derefs, 0)}, edge{held, 0}), field, t.Func.Params[i].Type, 0)
		case ir.Pointer:
			g.flow(g.heap, field, 0)
		case ir.Array:
			g.pass(to, field, t.Elem, max(derefs, 0))
		default:
			g.pass(to, field, t.Variants[e.Variant].Fields[i].Type, max(derefs, 0))
		}
	}
}

func (g *graph) call(to *node, e *ir.Expr, callee *ir.Func, derefs int) {
	for i, arg := range e.Args {
		switch {
		case callee.Kind == ir.Foreign:
			as := callee.Params[i].Type
			if isReference(callee.Result) {
				as = callee.Result // it may be a view of what the argument owns
			}
			g.pass(g.argument(e, foreignLeak(callee, i), to, derefs), arg, as, 0)
		case callee.Kind == ir.Plain || e.Op == ir.OpConstruct:
			g.pass(g.argument(e, g.summary(callee, g.fn)[i], to, derefs), arg, callee.Params[i].Type, 0)
		default:
			g.flow(nil, arg, 0) // a machine, to be dropped or described
		}
	}
}

// argument returns a node that flows wherever a parameter with the given leak does.
func (g *graph) argument(call *ir.Expr, l leak, result *node, derefs int) *node {
	var edges []edge
	if l[heapSink].reaches {
		edges = append(edges, edge{g.heap, l[heapSink].derefs})
	}
	if l[resultSink].reaches {
		edges = append(edges, edge{result, l[resultSink].derefs + max(derefs, 0)})
	}
	if l[staticSink].reaches && g.view == ownerView {
		edges = append(edges, edge{&node{sink: staticSink, at: call.Span}, l[staticSink].derefs})
	}
	return via(edges...)
}

// foreignLeak is what the library's contract lets a Go function do with a parameter.
func foreignLeak(fn *ir.Func, i int) (l leak) {
	param := fn.Params[i].Type.Unwrapped()
	if fn.Foreign.Bridged { // Go gets copies. Only the future of an async function keeps a `&mut`, to copy back to.
		l[resultSink].reaches = param.Source.Kind == types.KindRefMut && fn.Result.Source.Is(types.RoleGoCall)
		return l
	}
	l[resultSink].reaches = true
	if isReference(param) && !fn.Result.Contains(isReference) {
		l[resultSink].derefs = 1
	}
	// Only a generic function can copy the program's own values around.
	if l[heapSink].reaches = len(fn.Args) > 0; param.Kind == ir.Pointer {
		l[heapSink].derefs = 1
	}
	return l
}
