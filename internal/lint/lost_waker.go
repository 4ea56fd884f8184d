package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The search assumes that every inner poll is ready, since one that is pending has arranged a wake-up itself.
func lostWaker(p *pass, b *analysis.Body) {
	cx := analysis.ContextOf(b.Func)
	if cx == nil || !slices.ContainsFunc(b.Steps, func(s *analysis.Step) bool { return s.IsCompound() || s.Call() != nil }) {
		return // one that does nothing but return Pending is meant never to end
	}
	w := wakerUse{b, wakers(b, cx)}
	notes, tallies := w.notes(), w.tallies()
	analysis.Search{
		Assume: func(s *analysis.Step) *analysis.Known {
			if w.pollsInner(s) {
				return analysis.Variant(ready)
			}
			return nil
		},
		Visit: func(s *analysis.Step, path *analysis.Path) bool {
			path.Marked = w.testsOptional(s) || path.Marked && !w.pollsInner(s) && !s.Does(types.Changes)
			result := path.Eval(s, s.Value)
			if s.Kind == ir.Return && result != nil && result.Variant == pending && result.From != nil && !path.Marked {
				p.warn(result.From.At(), "`Pending` is returned without arranging a wake-up").
					Labelled("on this path nothing has the waker, so the task is never polled again").
					Note(cx.Span, "the waker is in this context").
					Hint("store `cx.waker().clone()` where the event will find it, or call `cx.waker().wake_by_ref()` to be polled again")
			}
			return !w.arranges(s) && !recalls(s, notes) && (!tallies[s] || !isOpen(s, path))
		},
	}.From(b.Steps[0])
}

// wakerUse knows which locals of a poll function lead to its waker.
type wakerUse struct {
	*analysis.Body
	wakers map[*ir.Local]bool
}

func wakers(b *analysis.Body, cx *ir.Local) map[*ir.Local]bool {
	found := map[*ir.Local]bool{cx: true}
	for _, s := range b.Steps {
		if l := s.Target(); l != nil && l.Type.Kind != ir.Scalar && s.Reads(func(l *ir.Local) bool { return found[l] }) {
			found[l] = found[l] || s.Call() == nil || isAccessor(s)
		}
	}
	return found
}

// isAccessor reports whether a call only gets at the waker, or clones it.
func isAccessor(s *analysis.Step) bool {
	call := s.Call()
	return call.Op == ir.OpCall && call.Func.InLibrary() && len(call.Args) == 1 && !call.Type.IsEmpty() && !s.Does(types.Spawns|types.Offloads) &&
		call.Args[0].Type.Kind == ir.Pointer
}

func (w wakerUse) mentions(s *analysis.Step) bool {
	return s.Dropped() == nil && s.Reads(func(l *ir.Local) bool { return w.wakers[l] })
}

func (w wakerUse) pollsInner(s *analysis.Step) bool {
	return s.Call() != nil && s.Value.Type.Source.Is(types.RolePoll) && w.mentions(s)
}

// arranges reports whether a step wakes a task, or hands the waker to something that can keep it.
func (w wakerUse) arranges(s *analysis.Step) bool {
	switch {
	case w.pollsInner(s):
		return false
	case s.Call() != nil:
		return s.Does(types.Wakes) || w.mentions(s) && !isAccessor(s)
	}
	return s.Kind == ir.Assign && s.Target() == nil && w.mentions(s)
}

// tallies returns the branches that decide the result after an inner poll was pending, as in a hand-written join. They go by
// a record of what has finished, which the search does not follow.
func (w wakerUse) tallies() map[*analysis.Step]bool {
	found := map[*analysis.Step]bool{}
	for _, poll := range stepsOf(w.Body, w.pollsInner) {
		analysis.Search{Visit: func(s *analysis.Step, path *analysis.Path) bool {
			found[s] = found[s] || isOpen(s, path)
			return true
		}}.After(poll, analysis.Variant(pending))
	}
	return found
}

// isOpen reports whether a step is a branch that can go either way on a path.
func isOpen(s *analysis.Step, path *analysis.Path) bool {
	return s.IsCompound() && s.Value != nil && path.Eval(s, s.Value) == nil
}

// testsOptional reports whether a branch asks if an optional inner future is there. To do nothing and wait for ever without
// one is deliberate: it lets a `select!` go on with its other branches.
func (w wakerUse) testsOptional(test *analysis.Step) bool {
	if !test.IsCompound() || test.Value == nil || !test.Value.Has(func(e *ir.Expr) bool { return e.Type.Source.Is(types.RoleOption) }) {
		return false
	}
	return slices.ContainsFunc(w.Steps, func(poll *analysis.Step) bool {
		return w.pollsInner(poll) && slices.ContainsFunc(test.Operands(), poll.Object(poll.Value.Args[0]).IsPartOf)
	})
}

// A note is a store that is made together with keeping the waker, by which a later poll can tell that it was kept.
type note struct {
	at     *analysis.Step
	object *analysis.Value
}

func (w wakerUse) notes() (notes []note) {
	for _, keep := range stepsOf(w.Body, func(s *analysis.Step) bool { return w.arranges(s) && !s.Does(types.Wakes) }) {
		for _, s := range stepsOf(w.Body, keep.Beside) {
			for _, event := range s.Events() {
				if event.Facts.Any(types.Changes|types.Takes) && s.Dropped() == nil {
					notes = append(notes, note{keep, event.Object})
				}
			}
		}
		for outer := keep.Parent; outer != nil; outer = outer.Parent {
			if outer.Value == nil {
				continue
			}
			for _, s := range outer.Sources(analysis.Anywhere) { // as in `if let Some(job) = self.job.take()`
				if event, found := s.Find(types.Changes | types.Takes); found && len(s.Lent()) > 0 && !w.pollsInner(s) {
					notes = append(notes, note{keep, event.Object})
				}
			}
		}
	}
	return notes
}

// recalls reports whether a branch asks if an earlier poll has kept the waker.
func recalls(test *analysis.Step, notes []note) bool {
	if !test.IsCompound() || test.Value == nil {
		return false
	}
	for _, s := range test.Sources(analysis.Anywhere) {
		for _, operand := range s.Operands() {
			if slices.ContainsFunc(notes, func(n note) bool { return operand.IsPartOf(n.object) }) {
				return true
			}
		}
	}
	return false
}
