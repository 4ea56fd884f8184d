package simplify

import (
	"slices"
	"sync"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// maxInlineNodes is the size of the largest library function that reads better in place than as a call.
const maxInlineNodes = 24

// An inliner replaces calls of one-statement library functions, and those that its fuser wants. It runs before
// temporaries are folded, so a call is the whole value of its statement and its arguments make no calls.
type inliner struct {
	fuser
	progress map[*ir.Func]*progress
}

// progress is how far a function has been simplified. It is seen unfinished only through a cycle of calls.
type progress struct {
	started, finished bool
	only              *ir.Stmt       // what replaces a call, if it is inlined
	guards            []*ir.Expr     // the conditions on which it panics first, which a call's constant arguments must rule out
	outline           func() outline // for the fuser
}

func mayInline(fn *ir.Func) bool {
	return fn.Kind == ir.Plain && (fn.InLibrary() || fn.Constant) && fn.Decl.MayInline()
}

// candidates returns the functions that fn calls and may take in.
func candidates(fn *ir.Func) []*ir.Func {
	called := append(ir.Mentioned(fn.Body, ir.OpCall), ir.Mentioned(fn.Cleanups(), ir.OpCall)...)
	return slices.DeleteFunc(called, func(callee *ir.Func) bool { return !mayInline(callee) && !mayFuse(callee) })
}

// function simplifies fn, unless that has begun.
func (in inliner) function(fn *ir.Func) *progress {
	p := in.progress[fn]
	if p.started {
		return p
	}
	p.started = true
	fn.Body = in.list(fn.Body)
	for _, drop := range fn.Cleanups() {
		if inlined := in.list([]*ir.Stmt{drop}); len(inlined) == 1 {
			*drop = *inlined[0]
		}
	}
	fused := in.fuseCalls(fn)
	if fused {
		flatten(fn)
	} else {
		tidy(fn)
	}
	if mayInline(fn) {
		p.guards = leadingGuards(fn.Body)
		p.only = soleStatement(fn, fn.Body[len(p.guards):])
	}
	p.finished, p.outline = true, sync.OnceValue(func() outline { return summarise(fn) })
	return p
}

func (in inliner) list(list []*ir.Stmt) []*ir.Stmt {
	out := make([]*ir.Stmt, 0, len(list))
	for _, st := range list {
		for _, inner := range st.Lists() {
			*inner = in.list(*inner)
		}
		var only *ir.Stmt
		if st.IsEvaluation() && st.Value.Op == ir.OpCall && mayInline(st.Value.Func) {
			if callee := in.function(st.Value.Func); rulesOut(out, st.Value, callee.guards) {
				only = callee.only
			}
		}
		if only == nil {
			out = append(out, st)
		} else {
			out = expand(out, st, only)
		}
	}
	return out
}

// leadingGuards returns the conditions of the statements like `if bad { panic }` that a body starts with.
func leadingGuards(body []*ir.Stmt) (guards []*ir.Expr) {
	for _, st := range body {
		if st.Kind != ir.If || len(st.Else) > 0 || len(st.Body) != 2 || st.Body[1].Kind != ir.Unreachable {
			break
		}
		guards = append(guards, st.Value)
	}
	return guards
}

// rulesOut reports whether the arguments of a call make all of the callee's guards false. A named constant is still in a
// temporary, which the last statement before the call sets.
func rulesOut(before []*ir.Stmt, call *ir.Expr, guards []*ir.Expr) bool {
	argument := func(e *ir.Expr) *ir.Expr {
		if e.Op == ir.OpLocal {
			if i := slices.Index(call.Func.Params, e.Local); i >= 0 {
				return justAssigned(before, call.Args[i])
			}
		}
		return e
	}
	return !slices.ContainsFunc(guards, func(guard *ir.Expr) bool { return guard.Calls() || !guard.Rewrite(argument).IsBool(false) })
}

// justAssigned returns the constant that the last of some statements gives to the local e, or else e.
func justAssigned(list []*ir.Stmt, e *ir.Expr) *ir.Expr {
	if len(list) > 0 && e.Op == ir.OpLocal {
		if last := list[len(list)-1]; last.Kind == ir.Assign && last.Place.Local == e.Local && len(last.Value.Args) == 0 {
			return last.Value
		}
	}
	return e
}

// soleStatement returns the statement that a function's body consists of, if it should be inlined.
func soleStatement(fn *ir.Func, body []*ir.Stmt) *ir.Stmt {
	if len(body) == 2 && body[1].Kind == ir.Unreachable {
		body = body[:1] // the caller has its own
	}
	switch {
	case len(body) > 1 || len(fn.Unwind) > 0:
		return nil
	case len(body) == 0:
		return &ir.Stmt{Kind: ir.Eval, Value: ir.Zero(fn.Result)}
	}
	only := body[0]
	if !only.IsEvaluation() && only.Kind != ir.Return || only.Place != nil && only.Place.Root() != nil {
		return nil
	}
	nodes, borrowsParam := 0, false
	ir.WalkExprs(body, func(e *ir.Expr) {
		nodes++
		borrowsParam = borrowsParam || e.Borrowed() != nil
	})
	if nodes > maxInlineNodes || borrowsParam {
		return nil
	}
	return only
}

// expand appends st with its call replaced by the callee's only statement.
func expand(out []*ir.Stmt, st, only *ir.Stmt) []*ir.Stmt {
	call, inlined := st.Value, *only
	args := map[*ir.Local]*ir.Expr{}
	for i, param := range call.Func.Params {
		arg := call.Args[i]
		if !canSubstitute(arg, param, only) {
			held := &ir.Local{Name: param.Name, Span: call.Span, Type: param.Type, Role: ir.Temporary}
			out, arg = append(out, &ir.Stmt{Kind: ir.Assign, Span: st.Span, Place: ir.Use(held), Value: arg, Init: true}), ir.Use(held)
		}
		args[param] = arg
	}
	inlined.Span = st.Span
	inlined.Rewrite(func(e *ir.Expr) *ir.Expr {
		if e.Op == ir.OpLocal {
			return args[e.Local]
		}
		return located(e, call.Span)
	})
	result := *st
	if result.Value = inlined.Value; inlined.Kind != ir.Return {
		if st.Kind == ir.Eval {
			return append(out, &inlined)
		}
		out, result.Value = append(out, &inlined), ir.Zero(call.Type)
	}
	if call.Func.Constant && !call.Func.InLibrary() && result.Value.Op == ir.OpConst {
		named := *result.Value
		named.Text, named.Span, result.Value = call.Func.Name, call.Func.Span, &named
	}
	return append(out, &result)
}

// located moves an expression from the library to the place that it is inlined at. One from a fused closure stays.
func located(e *ir.Expr, at source.Span) *ir.Expr {
	if e.Op != ir.OpCall && e.Op != ir.OpSite && e.Op != ir.OpConstruct || at.File == nil || isUsers(e.Span) {
		return e
	}
	moved := *e
	moved.Span = at
	return &moved
}

// canSubstitute reports whether an argument may be evaluated wherever the callee mentions its parameter.
func canSubstitute(arg *ir.Expr, param *ir.Local, only *ir.Stmt) bool {
	count, writesEarly := 0, false
	ir.WalkExprs([]*ir.Stmt{only}, func(e *ir.Expr) {
		if e.Local == param {
			count++
		}
		writesEarly = writesEarly || e != only.Value && e.CallEffects()&ir.Writes != 0
	})
	switch {
	case len(arg.Args) == 0 && arg.Op != ir.OpLocal, arg.Op == ir.OpAddr && len(locators(arg.Args[0])) == 0:
		return true
	case writesEarly:
		return false
	}
	return count <= 1 || !arg.Has(func(e *ir.Expr) bool {
		return !e.IsPlace() && !slices.Contains([]ir.Op{ir.OpAddr, ir.OpConst}, e.Op) && !e.Type.Transparent
	})
}
