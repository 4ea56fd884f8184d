package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func spawnThenAwait(p *pass, b *analysis.Body) {
	for _, poll := range stepsOf(b, (*analysis.Step).IsPlainPoll) {
		// A spawn method, such as `Handle::spawn`, chooses where the task runs. Awaiting the future directly would not do the
		// same.
		task := b.Value(poll.Future)
		if !analysis.FactsOf(task.Call).Any(types.Spawns) || task.Call.Decl.HasReceiver || task.Made.Does(^types.Spawns) {
			continue
		}
		if !task.Made.Beside(poll.Await) || slices.ContainsFunc(b.Steps[task.Made.End:poll.Await.Index], p.doesWork) {
			continue
		}
		if !catchesPanic(poll) && !isLastOfSeveral(task, poll) && !p.joinsWorkers(task) {
			p.warn(task.Made.At(), "this task is awaited as soon as it is spawned").
				Labelled("so its spawner does nothing while it runs").
				Note(poll.Await.Span, "awaited here").
				Hint("await the future itself; or to overlap several, spawn them all before awaiting any, as with a `JoinSet`")
		}
	}
}

// doesWork reports whether a step has an effect or may take a while. A library function is taken to be slow only if it has a
// loop.
func (p *pass) doesWork(s *analysis.Step) bool {
	if !s.IsSimple() || len(s.Events()) > 0 {
		return true
	}
	reached := map[*ir.Func]bool{}
	if call := s.Call(); call != nil && call.Op == ir.OpCall && s.Dropped() == nil {
		p.reach(call.Func, reached)
	}
	for fn := range reached {
		if !fn.InLibrary() || slices.ContainsFunc(p.Body(fn).Steps, func(s *analysis.Step) bool { return s.Kind == ir.Loop }) {
			return true
		}
	}
	return false
}

// isLastOfSeveral reports whether a task was spawned along with others that are still to be awaited. The tasks then do overlap.
func isLastOfSeveral(task *analysis.Value, poll *analysis.Step) bool {
	return !poll.At().Contains(task.Made.At()) && slices.ContainsFunc(poll.Await.Needed(), func(l *ir.Local) bool {
		other := poll.In.Value(l)
		return other != task && analysis.FactsOf(other.Call).Any(types.Spawns) && other.Made.Beside(task.Made)
	})
}

// joinsWorkers reports whether a multi-threaded `main` spawns, once, a task that exchanges messages. That spawn is useful:
// `main` is not on a worker thread, so awaiting the future directly would make each message cross threads.
func (p *pass) joinsWorkers(task *analysis.Value) bool {
	spawn := task.Made
	if p.Main == nil || spawn.In.Func.Decl == nil || leadsTo(spawn.Next[0], spawn) {
		return false
	}
	startsHere := func(s *analysis.Step) bool {
		return s.Value != nil && s.Value.Op == ir.OpCall && s.Value.Func.Decl.Role == types.RoleMainMultiThread && s.At() == spawn.In.Func.Decl.Span
	}
	exchanges := func(e analysis.Event) bool { return e.Facts.Any(types.Takes | types.Gives) }
	return slices.ContainsFunc(p.Body(p.Main).Steps, startsHere) && slices.ContainsFunc(spawn.Awaiting(task.Args[len(task.Args)-1]), exchanges)
}

// catchesPanic reports whether the code looks at the task's failure and carries on, which only a task allows.
func catchesPanic(poll *analysis.Step) (carriesOn bool) {
	b := poll.In
	derived := b.Derived(poll.Target())
	isExamined := slices.ContainsFunc(b.Steps[poll.Await.End:], func(s *analysis.Step) bool {
		acts := s.Dropped() == nil && s.Kind != ir.Dead && (s.Call() != nil || !s.IsSimple())
		return acts && s.Reads(func(l *ir.Local) bool { return derived[l] })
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
