package traits

import (
	"slices"

	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// step proves the current goal by its one candidate, whose conditions it adds to the queue.
func (s *Solver) step(g *Goal) outcome {
	if g.Assoc != nil {
		value, result := s.project(g.Assoc, g.Args, g.cause)
		if result == holds && !s.Unify(value, g.Value) {
			if g.found = nil; !s.Resolve(value).Has(types.KindVar) {
				g.found = s.Resolve(value)
			}
			return fails
		}
		return result
	}
	if g.Args[0].IsUnknown() {
		return undecided
	}
	if _, result := s.byAssumption(g.Predicate, g.cause); result != fails {
		return result
	}
	if result, provided := s.builtin(g); provided {
		return result
	}
	impl, result := s.chooseImpl(g.Predicate, g.cause)
	if result == holds {
		args, _ := s.match(impl, g.Args, g.cause)
		s.RequireAll(impl.Generics.Predicates(), args, g.cause)
	}
	if result == fails && s.env.faulty && has(g.Predicate, types.KindParam) {
		return holds
	}
	return result
}

// byAssumption finds the one bound that may be assumed and fits p, and unifies their arguments.
func (s *Solver) byAssumption(p types.Predicate, cause *Cause) (types.Predicate, outcome) {
	fit := func(bound types.Predicate, normal bool) bool {
		for i, arg := range bound.Args {
			if !normal && (i > 0 || arg != p.Args[0]) {
				arg = s.Normalize(arg, cause)
			}
			if !s.unify(arg, p.Args[i]) {
				return false
			}
		}
		return true
	}
	for group, bounds := range [...][]types.Predicate{s.env.bounds, s.impliedBy(p.Args[0])} {
		var chosen *types.Predicate
		for i, bound := range bounds {
			if bound.Trait != p.Trait || bound.Assoc != p.Assoc || !s.Probe(func() bool { return fit(bound, group == 0) }) {
				continue
			}
			if chosen != nil && !slices.Equal(chosen.Args, bound.Args) && slices.ContainsFunc(p.Args, hasVar) {
				return p, undecided
			}
			if chosen == nil {
				chosen = &bounds[i]
			}
		}
		if chosen != nil {
			fit(*chosen, group == 0)
			return *chosen, holds
		}
	}
	return p, fails
}

func hasVar(t *types.Type) bool { return t.Has(types.KindVar) }

// match unifies the header of an impl with a trait's arguments, and returns the arguments of the impl.
func (s *Solver) match(impl *items.Impl, traitArgs []*types.Type, cause *Cause) ([]*types.Type, bool) {
	args := s.FreshArgs(cause.Span, len(impl.Generics.Params))
	for i, written := range impl.Header().Args {
		if !s.unify(s.Instantiate(written, args, cause), traitArgs[i]) {
			return nil, false
		}
	}
	return args, true
}

// chooseImpl finds the impl for a predicate. If only one has a fitting header its bounds are not looked at, so that
// they guide inference, and so that an error names the bound that fails.
func (s *Solver) chooseImpl(p types.Predicate, cause *Cause) (*items.Impl, outcome) {
	candidates, fitting := s.Candidates(p.Trait, p.Args[0], s.Resolve(p.Args[len(p.Args)-1])), 0
	fits := func(impl *items.Impl) bool { return slices.EqualFunc(impl.Header().Args, p.Args, s.MayMatch) }
	for impl := range candidates.All {
		if fits(impl) {
			if fitting++; fitting > 1 {
				break
			}
		}
	}
	var chosen *items.Impl
	for impl := range candidates.All {
		viable := fits(impl) && s.MayHold(func() bool {
			args, ok := s.match(impl, p.Args, cause)
			if ok && fitting > 1 {
				s.RequireAll(impl.Generics.Predicates(), args, cause)
			}
			return ok
		})
		switch {
		case viable && chosen != nil && s.mayNarrow(p):
			return nil, undecided
		case viable && chosen == nil:
			chosen = impl
		}
	}
	if chosen == nil || chosen.IsNegative() {
		return nil, fails
	}
	return chosen, holds
}

// mayNarrow reports whether inference may still learn more about the predicate's types. If not, two impls that both fit must
// overlap, which has already been reported.
func (s *Solver) mayNarrow(p types.Predicate) bool {
	return slices.ContainsFunc(p.Args, func(t *types.Type) bool { return s.cacheFor(t) == nil })
}
