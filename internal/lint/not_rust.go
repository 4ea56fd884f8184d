package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func notRust(p *pass, b *analysis.Body) {
	unboxedRecursion(p, b)
	for _, s := range b.Steps {
		if call := s.Call(); call != nil && call.Op == ir.OpCall && isAsyncThroughDyn(call.Func) {
			p.warn(call.Span, "rustc cannot call the async method `%s` through `dyn`", call.Func.Name).
				Labelled("the size of its future depends on the impl").
				Hint("have the method return `Pin<Box<dyn Future<Output = ..> + '_>>`, or use an enum in place of `dyn`")
		}
		if s.Kind == ir.Assign {
			outlivingBorrow(p, s)
		}
	}
}

func unboxedRecursion(p *pass, b *analysis.Body) {
	m := p.machines.Of[b.Func]
	for _, await := range stepsOf(b, isAwait) {
		for _, future := range await.Site.Futures {
			if home := m.Homes[future]; home.Boxing == machine.Recursive || home.Boxing == machine.InRun && !home.Deep && !await.Site.Boxed {
				p.warn(future.Span, "rustc refuses a recursive async call that is not boxed").
					Labelled("the future of `%s` would contain itself", b.Func.Name).
					Hint("write `Box::pin(..)` around the call")
			}
		}
	}
}

func isAsyncThroughDyn(fn *ir.Func) bool {
	return fn.Kind == ir.Virtual && fn.Decl != nil && fn.Decl.Kind == types.FuncAsync
}

// outlivingBorrow follows the borrows that a step makes, through copies and aggregates, to a return or out of the variable's block.
func outlivingBorrow(p *pass, borrow *analysis.Step) {
	for _, lent := range borrowedIn(borrow.Value) {
		holders := map[*ir.Local]bool{borrow.Target(): true}
		isHolder := func(l *ir.Local) bool { return holders[l] }
		for _, s := range borrow.In.Steps[borrow.End:] {
			isOutside := lent.Scope.File != nil && s.Span.File == lent.Scope.File && s.Span.Start >= lent.Scope.End
			switch {
			case s.Kind == ir.Dead || s.Dropped() != nil:
			case s.Reads(isHolder) && (s.Kind == ir.Return || isOutside):
				p.warn(borrow.At(), "rustc refuses this borrow, because it outlives `%s`", lent.Name).
					Labelled("borrowed here").
					Note(s.At(), "used here, when `%s` is gone", lent.Name).
					Hint("move or clone the value, or declare `%s` further out", lent.Name)
			case s.Target() != nil:
				holders[s.Target()] = s.Kind == ir.Assign && keeps(s.Value, isHolder)
			}
		}
	}
}

// borrowedIn returns the variables whose addresses are part of the value of e.
func borrowedIn(e *ir.Expr) (lent []*ir.Local) {
	if l := e.Borrowed(); l != nil && l.Role == ir.Variable {
		return []*ir.Local{l}
	}
	for _, arg := range carried(e) {
		lent = append(lent, borrowedIn(arg)...)
	}
	return lent
}

func keeps(e *ir.Expr, isHolder func(*ir.Local) bool) bool {
	if e.Op == ir.OpAddr && e.Args[0].Op == ir.OpDeref {
		e = e.Args[0].Args[0]
	}
	return e.Op == ir.OpLocal && isHolder(e.Local) || slices.ContainsFunc(carried(e), func(arg *ir.Expr) bool { return keeps(arg, isHolder) })
}

// carried returns the operands that the value of e is certain to contain or point into.
func carried(e *ir.Expr) []*ir.Expr {
	switch {
	case e.Op == ir.OpConstruct || e.Op == ir.OpDyn:
		return e.Args
	case e.Op == ir.OpSubslice:
		return e.Args[:1]
	case e.Op == ir.OpCall && e.Func.InLibrary() && e.Type.Source.IsRef() && len(e.Args) == 1:
		// For example, `text.as_str()`. If the receiver itself holds a reference, the result may borrow from that instead.
		owner := e.Args[0].Type.Source
		if owner.IsRef() && (owner.Elem().Is(types.RoleString) || owner.Elem().Is(types.RoleVec)) {
			return e.Args
		}
	}
	return nil
}
