package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/ir"
	"github.com/asyncc/asyncc/internal/lint/analysis"
	"github.com/asyncc/asyncc/internal/types"
)

func spawnThenAwait(p *pass, b *analysis.Body) {
	for _, poll := range stepsOf(b, (*analysis.Step).IsPlainPoll) {
		// A spawn that is a method chooses its runtime, which awaiting in place would not.
		task := b.Value(poll.Future)
		if !analysis.FactsOf(task.Call).Any(types.Spawns) || task.Call.Decl.HasReceiver || task.Made.Does(^types.Spawns) {
			continue
		}
		if task.Made.Beside(poll.Await) && !slices.ContainsFunc(b.Steps[task.Made.End:poll.Await.Index], doesWork) && !catchesPanic(poll) {
			p.warn(task.Made.At(), "this task is awaited as soon as it is spawned").
				Labelled("so it runs beside nothing").
				Note(poll.Await.Span, "awaited here").
				Hint("await the future itself; or to overlap several, spawn them all before awaiting any, as with a `JoinSet`")
		}
	}
}

func doesWork(s *analysis.Step) bool {
	call := s.Call()
	return s.Kind > ir.Poll || len(s.Events()) > 0 || call != nil && (call.Op != ir.OpCall || !call.Func.InLibrary())
}

// catchesPanic reports whether the code looks at the task's failure and carries on, which only a task allows.
func catchesPanic(poll *analysis.Step) (carriesOn bool) {
	b := poll.In
	derived := b.Derived(poll.Target())
	isExamined := slices.ContainsFunc(b.Steps[poll.Await.End:], func(s *analysis.Step) bool {
		return s.Dropped() == nil && s.Kind != ir.Dead && (s.Call() != nil || s.Kind > ir.Poll) && s.Reads(func(l *ir.Local) bool { return derived[l] })
	})
	analysis.Search{Visit: func(s *analysis.Step, path *analysis.Path) bool {
		if s.Kind == ir.Return {
			result := path.Eval(s, s.Value)
			carriesOn = carriesOn || result == nil || result.Variant != failed || result.From == nil
		}
		carriesOn = carriesOn || isAwait(s)
		return !carriesOn
	}}.After(poll, analysis.Variant(failed))
	return isExamined && carriesOn
}
