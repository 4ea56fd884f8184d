package traits

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// maxDepth bounds a chain of goals, each of which needs the next.
const maxDepth = 256

// maxSteps bounds the subgoals of one goal, counting only those whose answers cannot be cached.
const maxSteps = 100_000

// A Cause is why a goal must hold.
type Cause struct {
	Span source.Span
	// Explain may reword the report of a failure, or add to it.
	Explain func(d *diag.Diagnostic)
}

// At returns the cause of a goal that needs no explaining.
func At(span source.Span) *Cause { return &Cause{Span: span} }

// A Goal is a predicate to be proved.
type Goal struct {
	types.Predicate
	cause   *Cause
	parent  *Goal // the goal whose candidate needs it
	depth   int
	waiting bool
	found   *types.Type // what an associated type turned out to be, if not the value that was wanted
}

type outcome uint8

const (
	holds outcome = iota
	undecided
	fails
)

// Require adds a goal, whose associated types need not have been replaced.
func (s *Solver) Require(p types.Predicate, cause *Cause) {
	if has(p, types.KindProjection, types.KindOpaque) {
		p = p.Map(func(t *types.Type) *types.Type { return s.Normalize(t, cause) })
	}
	s.push(p, cause)
}

func (s *Solver) push(p types.Predicate, cause *Cause) {
	g := &Goal{Predicate: p, cause: cause, parent: s.current}
	// A long chain of awaits is not an overflow, because each future holds a finite number of types.
	if g.parent != nil && g.parent.Args[0].Kind != types.KindFuture {
		g.depth = g.parent.depth + 1
	}
	s.queue = append(s.queue, g)
}

// RequireAll adds the goals that a declaration's bounds make for its arguments.
func (s *Solver) RequireAll(bounds []types.Predicate, args []*types.Type, cause *Cause) {
	for _, p := range bounds {
		s.Require(s.Types.SubstPredicate(p, args), cause)
	}
}

// solve works on a goal and those that it leads to. It adds any that are undecided to s.stalled, and returns the
// innermost that fails, or nil.
func (s *Solver) solve(g *Goal) *Goal {
	g.Predicate = g.Map(s.Resolve)
	if s.overflow = s.overflow || g.depth > maxDepth || !s.reveal && g.Args[0].IsHuge(); s.overflow {
		return g
	}
	key := provedKey{g.Trait, s.Types.Of(types.KindTuple, g.Args...)}
	cacheFor := s.cacheFor(key.args)
	switch {
	case key.args.Has(types.KindError):
		if g.Assoc != nil {
			s.Poison(g.Value)
		}
		return nil
	case g.Assoc != nil || cacheFor == nil:
		s.countStep(g)
		return s.expand(g)
	case cacheFor.proved[key]:
		return nil
	}
	// An auto trait may be assumed while it is being proved, which is how a recursive type comes to have it.
	cacheFor.proved[key] = g.Trait.IsAuto()
	stalled := len(s.stalled)
	failed := s.expand(g)
	cacheFor.proved[key] = failed == nil && len(s.stalled) == stalled
	return failed
}

func (s *Solver) countStep(g *Goal) {
	if g.parent == nil && s.nesting == 0 {
		s.steps = 0
	}
	if s.steps++; s.steps > maxSteps {
		at := cmp.Or(g.cause.Span, g.Span)
		s.Diags.Errorf(at, diag.Limit, "deciding which types implement `%s` here takes more than %d steps", g.Trait.Name, maxSteps).
			Hint("a type or closure holds others that double at each level; `Box<dyn ..>` can end the chain")
		panic(diag.Abandon{})
	}
}

func (s *Solver) expand(g *Goal) *Goal {
	if g.repeats() {
		if g.Trait.IsAuto() || g.Trait.Role == types.RoleSized {
			return nil
		}
		return g
	}
	outer, mark := s.current, len(s.queue)
	defer func() { s.current = outer }()
	s.current = g
	var result outcome
	s.Try(func() bool {
		result = s.step(g)
		return result == holds
	})
	switch result {
	case undecided:
		s.stalled = append(s.stalled, g)
	case fails:
		return g
	}
	return s.solveFrom(mark)
}

// repeats reports whether the goal is needed to prove itself.
func (g *Goal) repeats() bool {
	for outer := g.parent; outer != nil && outer.Args[0].Kind != types.KindFuture; outer = outer.parent {
		if outer.Trait == g.Trait && outer.Assoc == g.Assoc && slices.Equal(outer.Args, g.Args) {
			return true
		}
	}
	return false
}

// solveFrom takes the goals from an index on off the queue, and solves them.
func (s *Solver) solveFrom(mark int) *Goal {
	if len(s.queue) == mark {
		return nil
	}
	goals := slices.Clone(s.queue[mark:])
	s.queue = s.queue[:mark]
	for _, g := range goals {
		if failed := s.solve(g); failed != nil {
			return failed
		}
	}
	return nil
}

// Settle calls add, and works on the goals that it adds until there is no more progress. If add returns false or a goal fails,
// Settle undoes everything and returns false. Undecided goals stay queued. Unlike Solve, it may be called inside Try.
func (s *Solver) Settle(add func() bool) bool {
	return s.Try(func() bool {
		mark := len(s.queue)
		return add() && s.settleFrom(mark) == nil
	})
}

func (s *Solver) settleFrom(mark int) *Goal {
	for stalled := len(s.stalled); ; {
		trail := len(s.trail)
		if failed := s.solveFrom(mark); failed != nil {
			return failed
		}
		s.queue, s.stalled = append(s.queue, s.stalled[stalled:]...), s.stalled[:stalled]
		if len(s.queue) == mark || len(s.trail) == trail {
			return nil
		}
	}
}

// MayHold reports whether the goals that add adds could all hold. It changes nothing.
func (s *Solver) MayHold(add func() bool) bool {
	result := s.Probe(func() bool { return s.Settle(add) })
	if s.overflow && s.current == nil {
		// The caller will go on to require the goals, and that reports the overflow.
		s.overflow = false
		return true
	}
	return result
}

// MayImplement reports whether a predicate could hold. It changes nothing.
func (s *Solver) MayImplement(p types.Predicate) bool {
	return s.MayHold(func() bool {
		s.Require(p, &Cause{})
		return true
	})
}

// Solve works on every goal that can make progress, and reports those that fail. It must not be called inside Try.
func (s *Solver) Solve() {
	for s.wake(); len(s.queue) > 0; s.wake() {
		goals := s.queue
		s.queue = nil
		for _, g := range goals {
			if failed := s.solve(g); failed != nil {
				s.report(failed)
				s.stalled, s.overflow = nil, false
			}
			for _, stalled := range s.stalled {
				s.park(stalled)
			}
			s.stalled = s.stalled[:0]
		}
	}
}

func (s *Solver) wake() {
	for ; s.woken < len(s.trail); s.woken++ {
		v := &s.vars[s.trail[s.woken]]
		s.requeue(v.waiting)
		v.waiting = nil
	}
}

func (s *Solver) requeue(goals []*Goal) {
	for _, g := range goals {
		if g.waiting {
			g.waiting, s.queue = false, append(s.queue, g)
		}
	}
}

// park suspends a goal until one of its inference variables is bound. If one was bound since the goal was tried, the goal is
// queued at once.
func (s *Solver) park(g *Goal) {
	g.waiting, s.parked = true, append(s.parked, g)
	for _, arg := range g.Args {
		arg.Walk(func(t *types.Type) bool {
			switch {
			case t.Kind != types.KindVar:
			case s.vars[t.Len].value != nil:
				s.requeue([]*Goal{g})
			default:
				s.vars[t.Len].waiting = append(s.vars[t.Len].waiting, g)
			}
			return t.Has(types.KindVar)
		})
		if g.Args[0].IsUnknown() {
			return
		}
	}
}

// Waiting returns what is required so far of a type that is still unknown.
func (s *Solver) Waiting(v *types.Type) []types.Predicate {
	var all []types.Predicate
	for _, g := range s.vars[v.Len].waiting {
		if g.waiting && s.Shallow(g.Args[0]) == v {
			all = append(all, g.Predicate)
		}
	}
	return all
}

// Finish tries every waiting goal once more, since closures may have been finished. If nothing has failed, it then
// reports the first that is still undecided.
func (s *Solver) Finish() {
	s.requeue(s.parked)
	s.Solve()
	if at := slices.IndexFunc(s.parked, func(g *Goal) bool { return g.waiting }); at >= 0 && !s.Failed {
		s.reportUndecided(s.parked[at])
	}
}
