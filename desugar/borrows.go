package desugar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// This file and flows.go work out which variables may point to which, in the manner of Go's escape analysis. Each function
// becomes a graph of its locals, which ignores the order of statements and does not tell fields apart. An edge says that a
// value flows to another local, and counts the dereferences on the way: 0 for `y = x`, 1 for `y = *x`, and -1 for `y = &x`. A
// path from x to y with a negative total means that y may point to x.

// A view is one of the two questions that the graph answers.
type view uint8

const (
	// memoryView asks what may point into a local's own bytes. It decides what a frame keeps, so it may find pointers that do
	// not exist but must never miss one.
	memoryView view = iota
	// ownerView asks what Rust would call a borrow of a local, which includes the heap memory that the local owns. It is used
	// to refuse programs, so it may miss a borrow but should never invent one.
	ownerView
)

// Distances are counted exactly up to this, in either direction.
const maxLevel = 6

type node struct {
	local *ir.Local
	out   []edge
	sink  sinkKind
	at    source.Span // of the call, for a static sink

	// For a store through a parameter, as in `*p = x`: that parameter, and the number of dereferences.
	into  *ir.Local
	depth int
}

type sinkKind uint8

const (
	noSink sinkKind = iota
	heapSink
	resultSink
	staticSink // a parameter bounded by 'static
	sinkKinds
)

type edge struct {
	to     *node
	derefs int
}

// A leak is the fewest dereferences through which a parameter reaches each kind of sink.
type leak [sinkKinds]struct {
	reaches bool
	derefs  int
}

// spread follows the edges from start, and returns the highest level at which it reaches each node. Level 0 means that the node
// may hold the value of start, 1 its address, and -1 what it points to. Paths below the level least are not followed.
func spread(start *node, least int) map[*node]int {
	levels := map[*node]int{}
	type visit struct {
		*node
		level int
	}
	for work := []visit{{start, 0}}; len(work) > 0; work = work[1:] {
		for _, e := range work[0].out {
			level := work[0].level
			if level < maxLevel {
				level = max(level-e.derefs, -maxLevel)
			}
			if known, seen := levels[e.to]; level >= least && (!seen || level > known) {
				levels[e.to], work = level, append(work, visit{e.to, level})
			}
		}
	}
	return levels
}

// holders returns the nodes that may point to a local.
func (g *graph) holders(l *ir.Local) map[*node]int {
	if g.nodes[l] == nil {
		return nil
	}
	return spread(g.nodes[l], 1)
}

// borrows has a summary of what each function does with its parameters.
type borrows struct {
	view      view
	summaries map[*ir.Func][]leak
	callers   map[*ir.Func]map[*ir.Func]bool
	stale     []*ir.Func
	carriers  map[*ir.Type]bool
}

func newBorrows(v view) *borrows {
	return &borrows{view: v, summaries: map[*ir.Func][]leak{}, callers: map[*ir.Func]map[*ir.Func]bool{}, carriers: map[*ir.Type]bool{}}
}

// graph returns a function's graph, once the summaries of its callees have stopped changing.
func (b *borrows) graph(fn *ir.Func) *graph {
	b.summary(fn, nil)
	for ; len(b.stale) > 0; b.stale = b.stale[1:] {
		b.summarise(b.stale[0])
	}
	return b.build(fn)
}

// summary returns the leaks of each parameter that are known so far. In a recursive cycle they may grow later, and then caller
// is summarised again.
func (b *borrows) summary(fn, caller *ir.Func) []leak {
	if _, known := b.summaries[fn]; !known {
		b.summaries[fn], b.callers[fn] = make([]leak, len(fn.Params)), map[*ir.Func]bool{}
		b.summarise(fn)
	}
	if caller != nil {
		b.callers[fn][caller] = true
	}
	return b.summaries[fn]
}

func (b *borrows) summarise(fn *ir.Func) {
	if !slices.ContainsFunc(fn.Params, func(p *ir.Local) bool { return b.carries(p.Type) }) {
		return
	}
	g := b.build(fn)
	leaks := slices.Clone(b.summaries[fn])
	for i, param := range fn.Params {
		add := func(sink sinkKind, derefs int) {
			if known := &leaks[i][sink]; !known.reaches || derefs < known.derefs {
				known.reaches, known.derefs = true, derefs
			}
		}
		if param.Static {
			add(staticSink, 0)
		}
		for n, level := range spread(g.node(param), -maxLevel) {
			switch {
			case n.sink == noSink || n.into == param && -level >= n.depth:
				// Moving a pointer around within the memory that it came from, as an iterator does, changes nothing.
			case n.sink == staticSink && (level < 0 || fn.InLibrary() || param.Role != ir.Variable || !isReference(param.Type)):
				// Fields are not told apart, so the caller is held to 'static only if the user's function passes on the
				// reference itself.
			case n.sink == resultSink && level > 0:
				add(heapSink, 0)
				add(resultSink, 0)
			default:
				add(n.sink, max(-level, 0))
			}
		}
	}
	if !slices.Equal(leaks, b.summaries[fn]) {
		b.summaries[fn] = leaks
		for caller := range b.callers[fn] {
			b.stale = append(b.stale, caller)
		}
	}
}

// carries reports whether a value of the type can hold a pointer to a local. The runtime's opaque types cannot.
func (b *borrows) carries(t *ir.Type) bool {
	answer, known := b.carriers[t]
	if !known {
		answer = t.Kind == ir.Pointer || t.Kind == ir.Future || t.Kind.IsUnsized() || slices.ContainsFunc(t.Parts(), b.carries)
		b.carriers[t] = answer
	}
	return answer
}
