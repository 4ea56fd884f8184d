package lint

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// maxLoopSteps bounds the work for one loop, which grows faster than its length. Spinning loops are short.
const maxLoopSteps = 400

// busyLoop finds a loop that spins until another task acts. Two things must hold. When nothing has arrived, the loop can repeat
// without awaiting or changing the state that it reads. And only another task can make it end.
func busyLoop(p *pass, b *analysis.Body) {
	if !p.inTask[b.Func] {
		return
	}
	for _, loop := range stepsOf(b, func(s *analysis.Step) bool { return s.Kind == ir.Loop && s.Await == nil && s.Value == nil }) {
		if len(loop.Within()) > maxLoopSteps || !slices.ContainsFunc(loop.Within(), readsSharedState) {
			continue
		}
		round := newIdleIteration(loop)
		if !round.follow() {
			continue
		}
		if read := round.waitsFor(); read != nil {
			keyword := loop.Span
			keyword.End = keyword.Start + strings.IndexFunc(keyword.Text(), func(c rune) bool { return unicode.IsSpace(c) || c == '{' })
			p.warn(keyword, "this loop waits for another task without an await").
				Labelled("it never gives up its thread, so that task may never run").
				Note(read.At(), "only another task can change what this sees").
				Hint("await the event itself, as with `recv()`, a `Notify` or a `watch` channel; or at least `yield_now().await`")
		}
	}
}

func readsSharedState(s *analysis.Step) bool {
	return s.Future == nil && s.Dropped() == nil && s.Does(types.Observes|types.Opens)
}

// An idleIteration is the steps of a loop that can run when every attempt, such as `try_recv`, fails.
type idleIteration struct {
	loop     *analysis.Step
	steps    map[*analysis.Step]bool
	decisive []*analysis.Step  // the steps that decide whether the loop exits
	watched  []*analysis.Value // the shared objects that those steps read
}

func newIdleIteration(loop *analysis.Step) *idleIteration {
	r := &idleIteration{loop: loop, steps: map[*analysis.Step]bool{}}
	for _, exit := range loop.Within() {
		r.decisive = append(r.decisive, r.deciders(exit)...)
	}
	for _, s := range r.decisive {
		for _, read := range s.Events() {
			if read.Facts.Any(types.Observes | types.Opens) {
				r.watched = append(r.watched, read.Object)
			}
		}
	}
	return r
}

// follow reports whether an idle iteration can reach the top of the loop again.
func (r *idleIteration) follow() (repeats bool) {
	finished := analysis.Search{Assume: r.failure, Visit: func(s *analysis.Step, _ *analysis.Path) bool {
		repeats = repeats || s == r.loop
		if s == r.loop || !r.loop.Contains(s) || isAwait(s) || s.Does(types.Blocks|types.Drives) || r.advances(s) {
			return false
		}
		r.steps[s] = true
		return true
	}}.From(r.loop.Next[0])
	return finished && repeats
}

// failure returns the result of a step such as `try_recv` or `try_lock` when it fails, or nil for any other step.
func (r *idleIteration) failure(s *analysis.Step) *analysis.Known {
	if call := s.Call(); call != nil && analysis.FactsOf(call.Func).Any(types.Replaces) {
		return repeated(s)
	}
	event, tries := s.Find(types.Tries)
	switch {
	case !tries || s.Future != nil || !event.Facts.Any(types.Observes|types.Opens) && event.Object.Opened() == nil:
		return nil
	case r.watches(event.Object) && !slices.Contains(r.decisive, s): // the loop has checked first, so this succeeds
		return nil
	case s.Value.Type.Source.Is(types.RoleOption):
		return analysis.Variant(none)
	case !s.Value.Type.Source.Is(types.RoleResult):
		return nil
	case event.Facts.Any(types.Takes | types.Gives):
		return analysis.Variant(failed, analysis.Variant(0))
	}
	return analysis.Variant(failed)
}

// repeated returns the result of an atomic swap of a constant from the second iteration on, as in a spin lock.
func repeated(swap *analysis.Step) *analysis.Known {
	argument := swap.Value.Args[1]
	switch {
	case argument.Op != ir.OpConst:
		return nil
	case swap.Value.Type.Source.Is(types.RoleResult):
		return analysis.Variant(failed)
	}
	return analysis.Constant(argument.Value)
}

// advances reports whether a step changes something that the loop reads.
func (r *idleIteration) advances(s *analysis.Step) bool {
	if s.Dropped() != nil || r.failure(s) != nil {
		return false
	}
	return slices.ContainsFunc(s.Events(), func(change analysis.Event) bool {
		return change.Facts.Any(types.Changes|types.Takes|types.Gives|analysis.Touches) && callsBack(s) ||
			change.Facts.Any(types.Changes|types.Takes|types.Gives) && r.watches(change.Object)
	})
}

// callsBack reports whether a step calls a function that was passed in. Such a function may change the watched state unseen.
func callsBack(s *analysis.Step) bool {
	call := s.Call()
	if call == nil || len(call.Args) == 0 {
		return false
	}
	callee := call.Args[0].Type.Source
	for callee.IsRef() {
		callee = callee.Elem()
	}
	return slices.Contains([]types.Kind{types.KindClosure, types.KindFnPtr, types.KindDyn}, callee.Kind) && s.Object(call.Args[0]).Outside
}

// watches reports whether the loop's exit may depend on an object.
func (r *idleIteration) watches(object *analysis.Value) bool {
	return slices.ContainsFunc(r.watched, func(seen *analysis.Value) bool { return object == nil || seen == nil || seen.Overlaps(object) })
}

// deciders returns the steps of the loop that decide whether an exit is taken.
func (r *idleIteration) deciders(exit *analysis.Step) (steps []*analysis.Step) {
	if !r.isExit(exit) {
		return nil
	}
	seen := map[*analysis.Step]bool{}
	for steps = []*analysis.Step{exit}; ; {
		before := len(steps)
		for _, s := range steps {
			for _, test := range r.controls(s) {
				if !seen[test] {
					seen[test], steps = true, append(steps, test.Sources(r.loop.Contains)...)
				}
			}
		}
		if len(steps) == before {
			return steps
		}
	}
}

func (r *idleIteration) isExit(s *analysis.Step) bool {
	return s.Kind == ir.Return || (s.Kind == ir.Break || s.Kind == ir.Continue) && !r.loop.Contains(s.Next[0])
}

// controls returns the branches around a step, and those before it that can jump past it.
func (r *idleIteration) controls(s *analysis.Step) (tests []*analysis.Step) {
	for _, test := range r.loop.Within() {
		if test.Index >= s.Index || !test.IsCompound() || test.Value == nil {
			continue
		}
		skips := func(jump *analysis.Step) bool {
			return jump.IsJump() && len(jump.Next) > 0 && !r.isExit(jump) && (jump.Next[0] == r.loop || jump.Next[0].Index >= test.End)
		}
		if test.Contains(s) || slices.ContainsFunc(test.Within(), skips) {
			tests = append(tests, test)
		}
	}
	return tests
}

// waitsFor returns the read of shared state that the loop waits on, or nil if an idle loop can end by itself.
func (r *idleIteration) waitsFor() (read *analysis.Step) {
	for _, exit := range r.loop.Within() {
		for _, s := range r.deciders(exit) {
			switch {
			case !r.steps[s]:
			case readsSharedState(s):
				read = cmp.Or(read, s)
			case r.steps[exit] && r.varies(s):
				return nil
			}
		}
	}
	if read == nil {
		if i := slices.IndexFunc(r.loop.Within(), func(s *analysis.Step) bool { return r.steps[s] && r.failure(s) != nil }); i >= 0 {
			return r.loop.Within()[i]
		}
	}
	return read
}

// varies reports whether a step can give a different result in each idle iteration.
func (r *idleIteration) varies(s *analysis.Step) bool {
	if s.Kind == ir.Update || s.Does(types.External|types.Changes|types.Takes) && r.failure(s) == nil {
		return true
	}
	if s.Kind == ir.Assign && !s.Init && s.Value.Op != ir.OpConst && s.Target() != nil {
		for _, source := range s.Sources(r.loop.Contains) {
			if source.Reads(func(l *ir.Local) bool { return l == s.Target() }) {
				return true
			}
		}
	}
	operands := s.Operands()
	for other := range r.steps {
		if other.Dropped() == nil && r.failure(other) == nil && changesAny(other, operands) {
			return true
		}
	}
	return false
}

// changesAny reports whether a step stores into one of the objects, or into something around or inside it.
func changesAny(s *analysis.Step, objects []*analysis.Value) bool {
	if s.IsStore() && s.Target() == nil && slices.ContainsFunc(objects, s.Object(s.Place).Overlaps) {
		return true
	}
	return slices.ContainsFunc(s.Events(), func(e analysis.Event) bool {
		return e.Facts.Any(types.Changes|types.Takes) && slices.ContainsFunc(objects, e.Object.Overlaps)
	})
}
