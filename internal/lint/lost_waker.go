package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// lostWaker finds a path through a poll function that returns Pending without arranging a wake-up. The search assumes that every
// inner poll is ready, because a pending one has arranged the wake-up itself.
func lostWaker(p *pass, b *analysis.Body) {
	cx := analysis.ContextOf(b.Func)
	if cx == nil || !slices.ContainsFunc(b.Steps, func(s *analysis.Step) bool { return s.IsCompound() || s.Call() != nil }) {
		return // a function that only returns Pending is meant never to finish
	}
	w := wakerUse{b, wakers(b, cx)}
	registrations, branchesAfterPending := w.registrations(), w.branchesAfterPending()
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
			return !w.arrangesWake(s) && !testsRegistration(s, registrations) && (!branchesAfterPending[s] || !isUndecided(s, path))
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

// arrangesWake reports whether a step wakes a task, or passes the waker to something that can store it.
func (w wakerUse) arrangesWake(s *analysis.Step) bool {
	switch {
	case w.pollsInner(s):
		return false
	case s.Call() != nil:
		return s.Does(types.Wakes) || w.mentions(s) && !isAccessor(s)
	}
	return s.Kind == ir.Assign && s.Target() == nil && w.mentions(s)
}

// branchesAfterPending returns the branches that decide the result after an inner poll was pending, as in a hand-written join.
// They test a record of which futures have finished, and the search cannot follow that record.
func (w wakerUse) branchesAfterPending() map[*analysis.Step]bool {
	found := map[*analysis.Step]bool{}
	for _, poll := range stepsOf(w.Body, w.pollsInner) {
		analysis.Search{Visit: func(s *analysis.Step, path *analysis.Path) bool {
			found[s] = found[s] || isUndecided(s, path)
			return true
		}}.After(poll, analysis.Variant(pending))
	}
	return found
}

// isUndecided reports whether a step is a branch that can go either way on a path.
func isUndecided(s *analysis.Step, path *analysis.Path) bool {
	return s.IsCompound() && s.Value != nil && path.Eval(s, s.Value) == nil
}

// testsOptional reports whether a branch tests for an optional inner future. Staying pending for ever when there is none is
// deliberate: it lets a `select!` go on with its other branches.
func (w wakerUse) testsOptional(test *analysis.Step) bool {
	if !test.IsCompound() || test.Value == nil || !test.Value.Has(func(e *ir.Expr) bool { return e.Type.Source.Is(types.RoleOption) }) {
		return false
	}
	return slices.ContainsFunc(w.Steps, func(poll *analysis.Step) bool {
		return w.pollsInner(poll) && slices.ContainsFunc(test.Operands(), poll.Object(poll.Value.Args[0]).IsPartOf)
	})
}

// A registration is a store that is made together with saving the waker, such as `self.started = true`. A later poll can test it
// to learn that the waker is already saved.
type registration struct {
	at     *analysis.Step
	object *analysis.Value
}

func (w wakerUse) registrations() (registrations []registration) {
	for _, keep := range stepsOf(w.Body, func(s *analysis.Step) bool { return w.arrangesWake(s) && !s.Does(types.Wakes) }) {
		for _, s := range stepsOf(w.Body, keep.Beside) {
			for _, event := range s.Events() {
				if event.Facts.Any(types.Changes|types.Takes) && s.Dropped() == nil {
					registrations = append(registrations, registration{keep, event.Object})
				}
			}
		}
		for outer := keep.Parent; outer != nil; outer = outer.Parent {
			if outer.Value == nil {
				continue
			}
			for _, s := range outer.Sources(analysis.Anywhere) { // as in `if let Some(job) = self.job.take()`
				if event, found := s.Find(types.Changes | types.Takes); found && len(s.Lent()) > 0 && !w.pollsInner(s) {
					registrations = append(registrations, registration{keep, event.Object})
				}
			}
		}
	}
	return registrations
}

// testsRegistration reports whether a branch tests if an earlier poll has saved the waker.
func testsRegistration(test *analysis.Step, registrations []registration) bool {
	if !test.IsCompound() || test.Value == nil {
		return false
	}
	for _, s := range test.Sources(analysis.Anywhere) {
		for _, operand := range s.Operands() {
			if slices.ContainsFunc(registrations, func(n registration) bool { return operand.IsPartOf(n.object) }) {
				return true
			}
		}
	}
	return false
}
