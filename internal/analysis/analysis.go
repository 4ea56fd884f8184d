// Package analysis works out what a program's functions do, for the lints and for `inspect`.
//
// It reads each function's Plain body, where a statement makes at most one call and nothing has been inlined. A leaf operation
// is a library function with declared facts, such as "takes from a channel" or "blocks". Those facts are all that this package
// knows of the library. It derives the rest from the code, including the library's code.
//
//   - steps.go turns a body into a graph of steps.
//   - values.go names the object that an expression refers to, through references, wrappers and calls.
//   - events.go says what a step does to which object, with the chain of calls down to the leaf.
//   - dataflow.go says where values come from, and which locals are live.
//   - search.go follows control from a step, past the branches that the variants and constants in paths.go rule out.
//   - cancel.go infers what a future loses if it is dropped.
//
// Each answer is computed when it is first asked for. A function is summarised once, in terms of its parameters, and summaries
// have a bounded size, so the work is near-linear. A recursive call is assumed to do nothing new. The answers are heuristic: a
// value that cannot be traced is treated as a new object, distinct from all others.
package analysis

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Program caches the analyses of one program.
type Program struct {
	*ir.Program
	bodies  map[*ir.Func]*Body
	globals map[*ir.Global]*Value
	lazy    map[*ir.Type]bool
}

// New returns a Program that has analysed nothing yet.
func New(p *ir.Program) *Program {
	return &Program{Program: p, bodies: map[*ir.Func]*Body{}, globals: map[*ir.Global]*Value{}, lazy: map[*ir.Type]bool{}}
}

// Body returns the steps of a Plain or Async function.
func (p *Program) Body(fn *ir.Func) *Body {
	if p.bodies[fn] == nil {
		p.bodies[fn] = newBody(p, fn)
	}
	return p.bodies[fn]
}

// IsLazy reports whether t is a future that does nothing unless it is polled.
func (p *Program) IsLazy(t *ir.Type) bool {
	if t.Kind != ir.Struct && t.Kind != ir.Enum || t.Source.Kind != types.KindAdt {
		return t.Kind == ir.Future
	}
	lazy, known := p.lazy[t]
	if !known {
		lazy = !FactsOfType(t).Any(types.Eager) && p.IsFuture(t)
		p.lazy[t] = lazy
	}
	return lazy
}

// FactsOf returns the facts declared on a function.
func FactsOf(fn *ir.Func) types.Facts {
	if fn == nil || fn.Decl == nil {
		return 0
	}
	return fn.Decl.Facts
}

// FactsOfType returns the facts declared on a type.
func FactsOfType(t *ir.Type) types.Facts {
	if t.Source.Kind != types.KindAdt {
		return 0
	}
	return t.Source.Adt.Facts
}

// ContextOf returns the `&mut Context` of a hand-written poll function or closure, or nil if fn is none.
func ContextOf(fn *ir.Func) *ir.Local {
	if fn.Kind != ir.Plain || !fn.Result.Source.Is(types.RolePoll) {
		return nil
	}
	for _, param := range fn.Params {
		if t := param.Type.Source; t.IsRef() && t.Elem().Is(types.RoleContext) {
			return param
		}
	}
	return nil
}

// IsAsync reports whether a function's code runs within a poll, whoever calls it.
func IsAsync(fn *ir.Func) bool { return fn.Kind == ir.Async || ContextOf(fn) != nil }
