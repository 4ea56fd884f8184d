package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func sequentialAwaits(p *pass, b *analysis.Body) {
	var first *analysis.Step
	reported := false // once for each run of awaits
	for _, second := range stepsOf(b, isPoll) {
		switch {
		case !isIsolatedCall(second):
			first, reported = nil, false
			continue
		case first == nil || !areIndependent(first, second):
			reported = false
		case !reported:
			reported = true
			p.warn(second.At(), "this does not depend on the await before it, and starts only when that has ended").
				Labelled("the two waits add up").
				Note(first.At(), "this is awaited first").
				Hint("wait for both at once with `let (a, b) = tokio::join!(.., ..);`")
		}
		first = second
	}
}

// isIsolatedCall reports whether a step awaits a call that takes time, gives a result, and shares nothing with other tasks.
func isIsolatedCall(s *analysis.Step) bool {
	fn := s.In.Value(s.Future).Call
	if !s.IsPlainPoll() || fn == nil || fn.Kind != ir.Async || fn.InLibrary() || fn.Result.IsEmpty() || !s.Does(types.Waits) {
		return false
	}
	return !s.Does(^(types.Waits | types.Changes | types.External))
}

func areIndependent(first, second *analysis.Step) bool {
	b := first.In
	if !first.Await.Beside(second.Await) || first.Does(types.External) && second.Does(types.External) {
		return false
	}
	between := b.Steps[first.Await.End:second.Await.Index]
	for _, s := range between {
		if !s.IsSimple() || s.Dropped() == nil && (len(s.Events()) > 0 || len(s.Changed()) > 0) {
			return false
		}
	}
	fromFirst := b.Derived(first.Target())
	isKept := func(s *analysis.Step) bool {
		derived := b.Derived(s.Target())
		return slices.ContainsFunc(b.Steps[second.Await.End:], func(later *analysis.Step) bool {
			return later.Dropped() == nil && later.Kind != ir.Dead && later.Reads(func(l *ir.Local) bool { return derived[l] })
		})
	}
	return !fromFirst[second.Future] && !changesInputs(first, second) && !changesInputs(second, first) && isKept(first) && isKept(second)
}

// changesInputs reports whether one call may change the arguments of the other.
func changesInputs(changer, user *analysis.Step) bool {
	b := changer.In
	made := b.Value(user.Future).Made
	var inputs []*analysis.Value
	for _, s := range made.Sources(func(def *analysis.Step) bool { return def.Target().Role != ir.Variable || def.Index > changer.Index }) {
		inputs = append(inputs, s.Operands()...)
	}
	for _, lent := range changer.Lent() {
		if slices.ContainsFunc(inputs, b.Value(lent).Overlaps) {
			return true
		}
	}
	return slices.ContainsFunc(changer.Events(), func(e analysis.Event) bool {
		return e.Facts.Any(types.Changes) && (e.Object == nil || len(changer.Lent()) == 0 || slices.ContainsFunc(inputs, e.Object.Overlaps))
	})
}
