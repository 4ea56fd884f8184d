package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The largest bodies that are fused into their callers, in statements and expressions.
const (
	maxFused      = 500 // of any function
	maxClosure    = 200 // of a closure or a comparison, which the library may call from several places
	maxShown      = 80  // of the library's part of a function that goes into the user's code, where it will be read
	maxCombinator = 20  // the same, if it takes no iterator
	maxHelper     = 70  // of a function that is fused only for its caller's sake
)

// A fuser turns a chain of iterators and closures into one loop over plain variables. Go cannot: it keeps a struct in
// memory if it has over four words or its address is taken, even after inlining the calls that took it.
//
// The bodies are copied into their callers, innermost first. Then flatten takes the structs apart.
type fuser struct {
	isIterator func(*ir.Type) bool
}

// An outline is what decides whether a simplified body is fused.
type outline struct {
	size, librarySize int
	loops             bool
	works             bool // it does more than move values: it calls or branches
	fixed             bool // it needs a Go function of its own
}

func summarise(fn *ir.Func) (o outline) {
	// Flags are false at the start of a call, a 'static bound is checked at the call, and a future must keep its slot.
	isFixed := func(l *ir.Local) bool { return l.Role == ir.Flag || l.Static || holdsFuture(l.Type) }
	o.fixed = len(fn.Unwind) > 0 || slices.ContainsFunc(fn.Params, isFixed) || holdsFuture(fn.Result)
	ir.Walk(fn.Body, func(st *ir.Stmt) {
		size := 1
		st.Exprs(func(e *ir.Expr) { e.Walk(func(*ir.Expr) { size++ }) })
		if o.size += size; !isUsers(st.Span) {
			o.librarySize += size
		}
		st.Defines(func(l *ir.Local) { o.fixed = o.fixed || isFixed(l) })
		o.works = o.works || st.IsCompound() || st.Value != nil && st.Value.Calls()
		o.loops, o.fixed = o.loops || st.Kind == ir.Loop, o.fixed || st.Kind == ir.Poll || st.Last
	})
	return o
}

func holdsFuture(t *ir.Type) bool {
	return t.Contains(func(t *ir.Type) bool { return t.Kind == ir.Future })
}

func isUsers(at source.Span) bool { return at.File != nil && !at.InLibrary() }

func isClosure(fn *ir.Func) bool { return fn.Kind == ir.Plain && fn.Decl == nil && fn.Span.File != nil }

// takes reports whether a parameter, or what it points to, passes the test.
func takes(fn *ir.Func, test func(*ir.Type) bool) bool {
	return slices.ContainsFunc(fn.Params, func(p *ir.Local) bool { return test(p.Type) || p.Type.Kind == ir.Pointer && test(p.Type.Elem) })
}

// advances reports whether a function is, or stands for, a provided method that borrows its receiver, as `any` and `find` do.
func advances(fn *ir.Func) bool {
	decl := fn.Decl
	return decl != nil && len(fn.Params) > 0 &&
		(fn.Params[0].Type.Kind == ir.Pointer && decl.Trait != nil || decl.Role != "" && decl.Role == types.SearchRoles[decl.Name])
}

// compares reports whether a function has the shape of `cmp` and `partial_cmp`.
func compares(fn *ir.Func) bool {
	p := fn.Params
	return len(p) == 2 && p[0].Type.Kind == ir.Pointer && p[0].Type == p[1].Type && fn.Result.Kind == ir.Enum
}

func lendsLocal(arg *ir.Expr) bool { return arg.Borrowed() != nil }

func takesClosure(fn *ir.Func) bool {
	return takes(fn, func(t *ir.Type) bool { return t.Source.Kind == types.KindClosure })
}

func (f fuser) takesIterator(fn *ir.Func) bool {
	return takes(fn, func(t *ir.Type) bool {
		return t.Source.Kind == types.KindAdt && t.Kind == ir.Struct && f.isIterator(t)
	})
}

// wants reports whether a call should be replaced by the callee's body. The user's functions should read like their source, so
// only short callees are inlined into them, and only where the call is repeated or keeps an iterator in memory. The library's
// functions also get closures, comparisons and helpers inlined.
func (f fuser) wants(caller *ir.Func, call *ir.Expr, o outline, inLoop bool) bool {
	callee := call.Func
	repeated := inLoop || isClosure(caller)
	switch {
	case o.fixed || o.size > maxFused:
		return false
	case !caller.InLibrary() && !callee.InLibrary():
		return false
	case inLoop && !o.works && o.size <= maxCombinator && slices.ContainsFunc(call.Args, lendsLocal):
		return true // as `mem::swap` is, whose operands can then stay in registers
	case compares(callee) && !isClosure(callee):
		// Its result is tested at once, and the two tests become one.
		return o.size <= maxClosure && (caller.InLibrary() || isClosure(caller) || compares(caller))
	case !caller.InLibrary() && f.takesIterator(callee):
		return o.librarySize <= maxShown && (repeated || o.loops && advances(callee))
	case !caller.InLibrary():
		return o.librarySize <= maxCombinator && o.librarySize < o.size && repeated && takesClosure(callee)
	case isClosure(callee):
		return o.size <= maxHelper || o.size <= maxClosure && (repeated || f.takesIterator(caller))
	case f.takesIterator(callee):
		return true
	case takesClosure(callee):
		return repeated || f.takesIterator(caller)
	}
	// Go does as well by itself with a helper that deals only in numbers.
	numeric := callee.Result.Kind == ir.Scalar && !takes(callee, func(t *ir.Type) bool { return t.Kind != ir.Scalar })
	return o.size <= maxHelper && !numeric && (isClosure(caller) || takesClosure(caller) || f.takesIterator(caller))
}

// fuseCalls replaces the calls that are wanted in a function, and reports whether there were any.
func (in inliner) fuseCalls(fn *ir.Func) (fused bool) {
	var visit func(list []*ir.Stmt, inLoop bool) []*ir.Stmt
	visit = func(list []*ir.Stmt, inLoop bool) []*ir.Stmt {
		out := make([]*ir.Stmt, 0, len(list))
		for _, st := range list {
			if st.IsEvaluation() && st.Value.Op == ir.OpCall && in.fuses(fn, st.Value, inLoop) {
				out, fused = in.fuse(out, st), true
				continue
			}
			// A loop that awaits does not count: an iteration costs far more than a call, and the frame should show the
			// iterator as one value.
			within := inLoop
			if st.Kind == ir.Loop {
				within = fn.Kind != ir.Async || !ir.Contains(st.Body, func(s *ir.Stmt) bool { return s.Kind == ir.Await })
			}
			for _, inner := range st.Lists() {
				if st.Kind != ir.Await {
					*inner = visit(*inner, within)
				}
			}
			out = append(out, st)
		}
		return out
	}
	fn.Body = visit(fn.Body, false)
	return fused
}

func mayFuse(fn *ir.Func) bool {
	return fn.Kind == ir.Plain && (fn.InLibrary() || isClosure(fn)) && fn.Decl.MayInline()
}

// fuses reports whether a call is to be inlined. The callee must be fully simplified, which it is not within a recursive cycle.
func (in inliner) fuses(caller *ir.Func, call *ir.Expr, inLoop bool) bool {
	if !mayFuse(call.Func) {
		return false
	}
	callee := in.function(call.Func)
	return callee.finished && in.wants(caller, call, callee.outline(), inLoop)
}

// A splice is one copy of a body, which has locals and labels of its own.
type splice struct {
	call   *ir.Stmt
	locals map[*ir.Local]*ir.Local
	labels map[*ir.Label]*ir.Label
	result *ir.Local
	done   *ir.Label
}

// fuse appends st with its call replaced by the callee's body.
func (f fuser) fuse(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	call := st.Value
	s := splice{
		call: st, locals: map[*ir.Local]*ir.Local{}, labels: map[*ir.Label]*ir.Label{},
		result: &ir.Local{Name: "result", Span: call.Span, Type: call.Type, Role: ir.Temporary}, done: &ir.Label{Name: "done"},
	}
	for i, param := range call.Func.Params {
		own := s.local(param)
		if own.Name == "self" && f.takesIterator(call.Func) {
			own.Name = "iter"
		}
		out = append(out, define(own, call.Args[i], st.Span))
	}
	body := ir.Clone(call.Func.Body)
	out = append(out, &ir.Stmt{Kind: ir.Block, Span: st.Span, Label: s.done, Body: s.list(body)})
	rest := *st
	if rest.Value = ir.Use(s.result); call.Type.IsEmpty() {
		rest.Value = ir.Zero(call.Type)
	}
	return append(out, &rest)
}

func define(l *ir.Local, value *ir.Expr, at source.Span) *ir.Stmt {
	return &ir.Stmt{Kind: ir.Assign, Span: at, Place: ir.Use(l), Value: value, Init: true}
}

func (s splice) local(original *ir.Local) *ir.Local {
	if s.locals[original] == nil {
		own := *original
		own.Role = ir.Temporary
		own.Named = own.Named || original.Role == ir.Variable && isUsers(own.Span)
		if !isUsers(own.Span) {
			own.Span, own.Scope = s.call.Value.Span, source.Span{}
		}
		s.locals[original] = &own
	}
	return s.locals[original]
}

func (s splice) list(list []*ir.Stmt) []*ir.Stmt {
	var out []*ir.Stmt
	for _, st := range list {
		if !isUsers(st.Span) {
			st.Span = s.call.Span
		}
		st.Rewrite(func(e *ir.Expr) *ir.Expr {
			if e.Op == ir.OpLocal {
				return ir.Use(s.local(e.Local))
			}
			return located(e, s.call.Value.Span)
		})
		if st.Label != nil {
			if s.labels[st.Label] == nil {
				s.labels[st.Label] = &ir.Label{Name: st.Label.Name}
			}
			st.Label = s.labels[st.Label]
		}
		for _, inner := range st.Lists() {
			*inner = s.list(*inner)
		}
		if st.Kind == ir.Return {
			if st.Value != nil {
				out = append(out, define(s.result, st.Value, st.Span))
			}
			st = &ir.Stmt{Kind: ir.Break, Span: st.Span, Label: s.done}
		}
		out = append(out, st)
	}
	return out
}
