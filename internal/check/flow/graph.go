package flow

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A graph is the control flow of one body, reduced to its uses of places.
type graph struct {
	blocks   []*block // in source order, so only the edges that repeat a loop lead backwards
	roots    []*place
	calls    typed.Access // what the body may do with the variables that it captures
	closures []*typed.Closure
	matches  []match
}

// A block is a run of uses without a branch.
type block struct {
	index     int
	uses      []*use
	preds     []*block // only those that can be reached
	reachable bool
}

type useKind uint8

const (
	useDeclare   useKind = iota // `let x;`
	useBind                     // a variable or temporary starts out with a value
	useMention                  // an assignment or a pattern names a place; this only fixes the order of captures
	useInspect                  // `if let`, indexing or a constant pattern reads a place; a closure captures all of that place
	useMatch                    // a place is matched; it must be wholly initialised only where a closure captures it for this
	useCopy                     // a read of a Copy type, or of a discriminant or length by a pattern
	useMove                     // a read of any other type
	useBorrow                   // `&`
	useBorrowMut                // `&mut`
	useAssign                   // `=`
	useUpdate                   // a compound assignment, such as `+=`
)

// A use is one thing done to a place.
type use struct {
	kind    useKind
	place   *place
	span    source.Span
	subject source.Span    // for a binding in a pattern, the value that is matched
	closure *typed.Closure // set if the use is a capture by this closure
	call    *typed.Call    // set if the place is the receiver of this call
	guarded bool           // the use is in the guard of the arm that binds the variable
}

// A builder makes the graph of one body.
type builder struct {
	*graph
	env       Env
	current   *block
	variables map[*typed.Local]*place
	parts     map[part]*place
	targets   map[*typed.Label]target
	guarded   map[*place]bool
}

type part struct {
	of   *place
	step step
}

// A target is where `continue` and `break` go.
type target struct{ repeat, exit *block }

func build(body *typed.Body, calls typed.Access, env Env) *graph {
	b := &builder{
		graph:     &graph{calls: calls},
		env:       env,
		variables: map[*typed.Local]*place{},
		parts:     map[part]*place{},
		targets:   map[*typed.Label]target{},
		guarded:   map[*place]bool{},
	}
	b.start(&block{reachable: true})
	for _, param := range body.Params {
		b.receive(param, param.Span)
		b.requireIrrefutable(param, "function argument", nil)
		if param.Kind == typed.PatBinding {
			b.variable(param.Local).param = true
		}
	}
	b.value(body.Value)
	return b.graph
}

// start makes next the current block, without an edge to it.
func (b *builder) start(next *block) {
	next.index = len(b.blocks)
	b.blocks = append(b.blocks, next)
	b.current = next
}

// edge lets control pass from the end of the current block to another.
func (b *builder) edge(to *block) {
	if b.current.reachable {
		to.preds = append(to.preds, b.current)
		to.reachable = true
	}
}

// enter falls through into next.
func (b *builder) enter(next *block) {
	b.edge(next)
	b.start(next)
}

// fork adds an edge to other, and continues in a new block for the case that the edge is not taken.
func (b *builder) fork(other *block) {
	b.edge(other)
	b.enter(&block{})
}

// diverge makes what follows unreachable.
func (b *builder) diverge() { b.start(&block{}) }

// alternatives runs exactly one of count paths. With none, it diverges.
func (b *builder) alternatives(count int, path func(i int)) {
	from, done := b.current, &block{}
	for i := range count {
		b.current = from
		b.enter(&block{})
		path(i)
		b.edge(done)
	}
	b.start(done)
}

func (b *builder) emit(kind useKind, p *place, span source.Span) *use {
	u := &use{kind: kind, place: p, span: span, guarded: b.guarded[p.root]}
	b.current.uses = append(b.current.uses, u)
	return u
}

// access emits the use that borrows p, or that copies or moves it.
func (b *builder) access(by typed.Access, p *place, span source.Span) *use {
	switch {
	case by == typed.Shared:
		return b.emit(useBorrow, p, span)
	case by == typed.Mutable:
		return b.emit(useBorrowMut, p, span)
	case b.env.IsCopy(p.typ):
		return b.emit(useCopy, p, span)
	}
	return b.emit(useMove, p, span)
}

func (b *builder) newRoot(p *place) *place {
	p.root = p
	b.roots = append(b.roots, p)
	return p
}

// variable returns the place of a local. The place is marked as outer until this body declares the local.
func (b *builder) variable(local *typed.Local) *place {
	if b.variables[local] == nil {
		b.variables[local] = b.newRoot(&place{typ: local.Type, local: local, outer: true})
	}
	return b.variables[local]
}

// temporary returns a new place that holds a value.
func (b *builder) temporary(t *types.Type, e typed.Expr, span source.Span) *place {
	p := b.newRoot(&place{typ: t, expr: e})
	b.emit(useBind, p, span)
	return p
}

// project returns the part of p, of type t, that a step leads to.
func (b *builder) project(p *place, s step, t *types.Type) *place {
	key := part{p, s}
	if b.parts[key] == nil {
		b.parts[key] = &place{typ: t, root: p.root, parent: p, step: s}
		p.children = append(p.children, b.parts[key])
	}
	return b.parts[key]
}
