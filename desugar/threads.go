package desugar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

const (
	codeNotSend       diag.Code = "future-not-send"
	codeBorrowEscapes diag.Code = "borrow-escapes"
)

// checkThreadBounds reports the futures that must be Send or Sync, and hold something that is not.
func (d *desugarer) checkThreadBounds() {
	reported := map[*ir.Type]bool{}
	for _, bound := range d.ThreadBounds {
		chain, trait := bound.Fault(d.heldTypes)
		if len(chain) == 0 || reported[chain[0]] {
			continue
		}
		reported[chain[0]] = true
		culprit := chain[len(chain)-1]
		report := d.diags.Errorf(bound.Span, codeNotSend, "future cannot be sent between threads safely").
			Labelled("the future holds `%s`, which is not `%s`", culprit, trait)
		for i, t := range chain[:len(chain)-1] {
			if t.Kind == ir.Future && !t.Func.InLibrary() {
				explainHeld(report, d.Of[t.Func], chain[i+1])
			}
		}
	}
}

func (d *desugarer) heldTypes(fn *ir.Func) []*ir.Type {
	var held []*ir.Type
	for _, param := range fn.Params {
		held = append(held, param.Type)
	}
	for _, state := range d.Of[fn].Awaits() {
		for _, field := range state.Fields {
			held = append(held, field.Local.Type)
		}
	}
	return held
}

func explainHeld(report *diag.Diagnostic, m *machine.Machine, t *ir.Type) {
	for _, state := range m.Awaits() {
		i := slices.IndexFunc(state.Fields, func(f *machine.Field) bool { return f.Local.Type == t })
		if i < 0 {
			continue
		}
		switch l := state.Fields[i].Local; l.Role {
		case ir.Awaited:
			report.Note(l.Span, "`%s` awaits that future here", m.Func.Name)
			return
		case ir.Variable:
			report.Message += ": `" + l.Name + "` is held across an await"
			report.Note(l.Span, "`%s` has type `%s`", l.Name, t)
		default:
			report.Note(l.Span, "this temporary has type `%s`", t)
		}
		report.Note(state.Span, "it is held across this await")
		report.Hint("drop it before the await, as by ending its block, or use a type that is `Send`")
		return
	}
	if i := slices.IndexFunc(m.Func.Params, func(p *ir.Local) bool { return p.Type == t }); i >= 0 {
		report.Note(m.Func.Params[i].Span, "`%s` has type `%s`, and the future holds it from the start", m.Func.Params[i].Name, t)
	}
}

// checkStaticBounds reports the borrows of variables that reach a parameter bounded by 'static, as `spawn`'s is.
func (d *desugarer) checkStaticBounds() {
	borrows := newBorrows(ownerView)
	reported := map[source.Span]bool{}
	bounded := d.passingStatic()
	for _, fn := range d.Funcs {
		if fn.InLibrary() || !fn.HasBody() || !bounded[fn] {
			continue
		}
		g := borrows.graph(fn)
		for _, l := range variablesOf(fn) {
			for holder := range g.holders(l) {
				if holder.sink == staticSink && !reported[holder.at] && passesReference(fn, holder.at) {
					reported[holder.at] = true
					d.diags.Errorf(holder.at, codeBorrowEscapes, "`%s` is borrowed by something that may outlive it", l.Name).
						Labelled("this needs a value that borrows nothing (`'static`)").
						Note(l.Span, "`%s` belongs to `%s`", l.Name, fn.Name).
						Hint("use `move`, as in `async move { .. }`, so that the task owns `%s` or a clone of it", l.Name)
				}
			}
		}
	}
}

// passingStatic returns the functions that have a parameter bounded by 'static, and the user's functions that call them,
// directly or not.
func (d *desugarer) passingStatic() map[*ir.Func]bool {
	callers, found := map[*ir.Func][]*ir.Func{}, map[*ir.Func]bool{}
	var work []*ir.Func
	for _, fn := range d.Funcs {
		for _, callee := range usersCallees(fn) {
			callers[callee] = append(callers[callee], fn)
		}
		if slices.ContainsFunc(fn.Params, func(p *ir.Local) bool { return p.Static }) {
			work = append(work, fn)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		if fn := work[0]; !found[fn] {
			found[fn], work = true, append(work, callers[fn]...)
		}
	}
	return found
}

// usersCallees returns the functions that fn calls, or nothing if fn is the library's.
func usersCallees(fn *ir.Func) (callees []*ir.Func) {
	if fn.InLibrary() {
		return nil
	}
	ir.WalkExprs(fn.Body, func(e *ir.Expr) {
		if e.Op == ir.OpCall {
			callees = append(callees, e.Func.Callees()...)
		} else if e.Op == ir.OpConstruct && e.Type.Kind == ir.Future {
			callees = append(callees, e.Type.Func)
		}
	})
	return callees
}

func variablesOf(fn *ir.Func) []*ir.Local {
	variables, seen := slices.Clone(fn.Params), map[*ir.Local]bool{}
	ir.Walk(fn.Body, func(s *ir.Stmt) {
		s.Defines(func(l *ir.Local) {
			if !seen[l] {
				seen[l], variables = true, append(variables, l)
			}
		})
	})
	return slices.DeleteFunc(variables, func(l *ir.Local) bool { return l.Role != ir.Variable })
}

// passesReference reports whether the call at a place has an argument whose type can borrow at all.
func passesReference(fn *ir.Func, at source.Span) (found bool) {
	var borrows func(t *ir.Type) bool
	borrows = func(t *ir.Type) bool {
		return isReference(t) || t.IsBox && t.Owns[len(t.Owns)-1].Kind == ir.Dyn ||
			t.Kind == ir.Future && slices.ContainsFunc(t.Func.Params, func(p *ir.Local) bool { return p.Type.Contains(borrows) })
	}
	ir.WalkExprs(fn.Body, func(e *ir.Expr) {
		found = found || e.Span == at && slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return arg.Type.Contains(borrows) })
	})
	return found
}
