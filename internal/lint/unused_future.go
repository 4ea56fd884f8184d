package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func unusedFuture(p *pass, b *analysis.Body) {
	for _, s := range b.Steps {
		if fn := finishes(s); fn != nil && fn.Kind == ir.Async && p.IsLazy(fn.Result) && !isUsed(b, s.Target(), map[*ir.Local]bool{}) {
			p.warn(s.At(), "the output of this is another future, which is never polled").
				Labelled("so that one does nothing").
				Hint("add `.await` to the future that it ends with")
		}
		if s.Kind != ir.Eval && s.Target() == nil || s.Kind == ir.Poll || s.Future != nil || !makesValue(s.Value) {
			continue
		}
		if !p.IsLazy(s.Value.Type) || isWrapping(p, s.Value) || isUsed(b, s.Target(), map[*ir.Local]bool{}) {
			continue
		}
		p.warn(s.At(), "this future is never polled").
			Labelled("so it does nothing").
			Hint("add `.await`, or run it in the background with `tokio::spawn`")
	}
}

// finishes returns the function of the future that a step awaits or spawns, if it is known.
func finishes(s *analysis.Step) *ir.Func {
	if s.IsPlainPoll() {
		return s.In.Value(s.Future).Call
	}
	if call := s.Call(); call != nil && analysis.FactsOf(call.Func).Any(types.Spawns) && !call.Func.Decl.HasReceiver {
		return s.Object(call.Args[len(call.Args)-1]).Call
	}
	return nil
}

// makesValue ignores zero-sized values, because the IR does not record their moves.
func makesValue(e *ir.Expr) bool {
	return (e.Op == ir.OpCall || e.Op == ir.OpCallPtr || e.Op == ir.OpConstruct) && !e.Type.IsEmpty()
}

// isWrapping reports whether e only puts a pointer around a future that lives elsewhere.
func isWrapping(p *pass, e *ir.Expr) bool {
	return e.Type.Unwrapped().Kind == ir.Pointer && slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool {
		return arg.Type.Kind == ir.Pointer && p.IsLazy(arg.Type.Elem)
	})
}

// isUsed reports whether the value of a local can get anywhere that polls it. Being dropped, moved, borrowed
// or put in a collection does not count.
func isUsed(b *analysis.Body, l *ir.Local, seen map[*ir.Local]bool) bool {
	if l == nil || seen[l] {
		return false
	}
	seen[l] = true
	return slices.ContainsFunc(b.Uses(l), func(s *analysis.Step) bool {
		switch call := s.Call(); {
		case s.Dropped() != nil || s.Kind == ir.Dead:
			return false
		case s.Future != nil:
			return true
		case call == nil && (s.Kind == ir.Eval || s.Target() != nil) && (s.Value.IsPlace() || s.Value.Type.Kind != ir.Future):
			return isUsed(b, s.Target(), seen)
		case call != nil && call.Op == ir.OpCall && call.Func.InLibrary() && len(call.Args) > 0:
			list := b.Base(call.Args[0])
			isStore := list != nil && list.Type.Source.Is(types.RoleVec) && (call.Type.IsEmpty() || call.Type.Kind == ir.Scalar)
			return !isStore || b.Value(list).Outside || s.Does(analysis.Touches) || isUsed(b, list, seen)
		}
		return true
	})
}
