// Package simplify makes the IR read like the source again. It changes no behaviour.
//
// Lowering gives every call a temporary, and compiles conditions and patterns to blocks with
// breaks. This pass inlines the library's one-line functions, moves temporaries back into the
// expressions that use them, and recovers `if`, `else`, `&&` and `while`. Each step makes room for
// the others, so they repeat until the function stops shrinking.
//
// It also fuses chains of iterators and closures into plain loops, as the fuser describes. Only a function that has taken in
// such a body goes through the steps that this needs: splitting structs, removing copies and threading jumps.
package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// Program simplifies every function, after those that may be inlined into it.
func Program(p *ir.Program, isIterator func(*ir.Type) bool) {
	in := inliner{fuser{isIterator: memoize(isIterator)}, make(map[*ir.Func]*progress, len(p.Funcs))}
	for _, fn := range p.Funcs {
		in.progress[fn] = &progress{}
	}
	p.CalleesFirst(candidates, func(fn *ir.Func) { in.function(fn) })
}

func memoize(test func(*ir.Type) bool) func(*ir.Type) bool {
	answers := map[*ir.Type]bool{}
	return func(t *ir.Type) bool {
		answer, known := answers[t]
		if !known {
			answer = test(t)
			answers[t] = answer
		}
		return answer
	}
}

// A simplifier makes one round over a function.
type simplifier struct {
	usage map[*ir.Local]*usage
	// replacements stand for temporaries whose definitions were removed.
	replacements map[*ir.Local]*ir.Expr
}

// usage is what a function does with a local, as counted before the round.
type usage struct {
	defs, uses int
	fieldUses  int  // of the uses, those that only take a field
	borrowed   bool // its address is taken
	changed    bool // it is assigned in part, or updated
	fixed      bool // drop code outside the body mentions it
}

func (u *usage) isConstant() bool { return u.defs <= 1 && !u.borrowed && !u.changed && !u.fixed }

// tidy simplifies a function in rounds, until one changes nothing.
func tidy(fn *ir.Func) {
	s := &simplifier{usage: map[*ir.Local]*usage{}, replacements: map[*ir.Local]*ir.Expr{}}
	for last := -1; ; {
		clear(s.usage)
		clear(s.replacements)
		weight := s.count(fn)
		if weight == last {
			return
		}
		last, fn.Body = weight, s.list(fn.Body)
		if n := len(fn.Body); n > 0 && fn.Body[n-1].Kind == ir.Return && fn.Body[n-1].Value == nil {
			fn.Body = fn.Body[:n-1]
		}
	}
}

func (s *simplifier) of(l *ir.Local) *usage {
	u := s.usage[l]
	if u == nil {
		u = &usage{}
		s.usage[l] = u
	}
	return u
}

// count fills in the usage, and returns a measure of the function that changes whenever it does.
func (s *simplifier) count(fn *ir.Func) (weight int) {
	for _, param := range fn.Params {
		s.of(param).defs++
	}
	fix := func(list []ir.Owned) {
		for _, owned := range list {
			s.of(owned.Local).fixed, s.of(owned.Flag).fixed = true, true
		}
	}
	fix(fn.Unwind)
	ir.Walk(fn.Body, func(st *ir.Stmt) {
		weight += 1000
		st.Defines(func(l *ir.Local) { s.of(l).defs++ })
		st.Uses(func(l *ir.Local) { s.of(l).uses++ })
		switch {
		case st.Kind == ir.Await:
			fix(st.Site.Owns)
			for _, future := range st.Site.Futures {
				s.of(future).fixed = true
			}
		case st.Kind == ir.Update || st.Kind == ir.Dead || st.Kind == ir.Assign && st.Place.Op != ir.OpLocal:
			s.of(st.Place.Root()).changed = true
		}
	})
	ir.WalkExprs(fn.Body, func(e *ir.Expr) {
		weight++
		if e.Op == ir.OpAddr {
			s.of(e.Args[0].Root()).borrowed = true
		} else if e.Op == ir.OpField && e.Args[0].Op == ir.OpLocal {
			s.of(e.Args[0].Local).fieldUses++
		}
	})
	return weight
}

func (s *simplifier) replace(e *ir.Expr) *ir.Expr {
	if e.Op == ir.OpLocal && s.replacements[e.Local] != nil {
		return s.replacements[e.Local]
	}
	return e
}

func (s *simplifier) list(in []*ir.Stmt) []*ir.Stmt {
	out := make([]*ir.Stmt, 0, len(in))
	for _, st := range in {
		if len(s.replacements) > 0 {
			st.Rewrite(s.replace)
		}
		out = s.absorb(out, st)
		if st.Kind == ir.Loop {
			s.countWithVariable(st)
		}
		for _, inner := range st.Lists() {
			*inner = s.list(*inner)
		}
		if out = s.add(out, st); !ir.Falls(out) {
			break
		}
	}
	return out
}

// add appends a statement, or what it comes down to.
func (s *simplifier) add(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	switch st.Kind {
	case ir.Assign:
		return s.assignment(out, st)
	case ir.Eval:
		return evaluate(out, st.Value, st.Span)
	case ir.Poll:
		if st.Place != nil && s.isUnused(st.Place.Local) {
			st.Place = nil
		}
	case ir.If:
		return conditional(out, st)
	case ir.Switch:
		return choice(out, st)
	case ir.Loop:
		return loop(out, st)
	case ir.Block:
		if st.Body = withoutFinalJumps(st.Body, ir.Break, st.Label); !ir.Breaks(st.Body, st.Label) {
			return append(out, st.Body...)
		}
	default:
	}
	return append(out, st)
}

func (s *simplifier) isUnused(l *ir.Local) bool { return s.of(l).uses == 0 && !s.of(l).fixed }

// evaluate appends the calls in a value that is not needed.
func evaluate(out []*ir.Stmt, e *ir.Expr, at source.Span) []*ir.Stmt {
	if e.IsCall() || e.IsLazy() && e.Args[1].Calls() {
		return append(out, &ir.Stmt{Kind: ir.Eval, Span: at, Value: e})
	}
	for _, arg := range e.Args {
		out = evaluate(out, arg, at)
	}
	return out
}

func (s *simplifier) assignment(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	if ir.Same(st.Place, st.Value) && !st.Value.Calls() {
		return out
	}
	l := st.Place.Local
	switch {
	case l == nil:
	case s.isUnused(l):
		return evaluate(out, st.Value, st.Span)
	case l.Role != ir.Temporary || !s.of(l).isConstant() || !st.Init:
	case s.isInvariant(st.Value):
		s.replacements[l] = st.Value
		transferName(l, st.Value)
		return out
	case st.Value.Op == ir.OpConstruct && l.Type.Kind == ir.Struct && s.of(l).fieldUses == s.of(l).uses:
		return s.split(out, st)
	}
	return append(out, st)
}

// isInvariant reports whether e is cheap, and the same wherever a temporary that held it could be used.
func (s *simplifier) isInvariant(e *ir.Expr) bool {
	switch e.Op {
	case ir.OpConst, ir.OpText, ir.OpSite, ir.OpFunc:
		return true
	case ir.OpLocal:
		return s.of(e.Local).isConstant() && e.Type.Drop == nil
	case ir.OpField:
		return e.Args[0].Type.Transparent && s.isInvariant(e.Args[0])
	case ir.OpAddr:
		place := e.Args[0]
		for place.Op == ir.OpField {
			place = place.Args[0]
		}
		return place.Op == ir.OpLocal || place.Op == ir.OpGlobal || place.Op == ir.OpDeref && s.isInvariant(place.Args[0])
	default:
		return false
	}
}

// split gives each field of a temporary struct a temporary of its own, as for `let (a, b) = (x, y)`.
func (s *simplifier) split(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	whole, value := st.Place.Local, st.Value
	fields := slices.Clone(value.Args)
	if len(fields) > 1 && value.Calls() {
		return append(out, st)
	}
	for i, field := range value.Args {
		part := &ir.Local{Name: whole.Name, Span: whole.Span, Type: whole.Type.Fields()[i].Type, Role: ir.Temporary}
		s.of(part).fixed = true // until it has been counted
		out = append(out, &ir.Stmt{Kind: ir.Assign, Span: st.Span, Place: ir.Use(part), Value: field, Init: true})
		fields[i] = ir.Use(part)
	}
	s.replacements[whole] = ir.Construct(whole.Type, 0, fields...)
	return out
}

// countWithVariable makes the variable of `for n in a..b` the loop's counter, unless it is changed or borrowed.
func (s *simplifier) countWithVariable(loop *ir.Stmt) {
	if len(loop.Else) == 0 || len(loop.Body) == 0 {
		return
	}
	counter, first := loop.Else[len(loop.Else)-1].Place.Local, loop.Body[0]
	if first.Kind != ir.Assign || first.Value.Local != counter || counter.Role != ir.Temporary {
		return
	}
	if v := first.Place.Local; v != nil && first.Init && v.Role == ir.Variable && s.of(v).isConstant() {
		counter.Name, counter.Span, counter.Role = v.Name, v.Span, ir.Variable
		s.replacements[v], loop.Body = ir.Use(counter), loop.Body[1:]
	}
}
