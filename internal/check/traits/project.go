package traits

import (
	"slices"

	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Instantiate puts arguments into a type of a declaration, and normalises it.
func (s *Solver) Instantiate(t *types.Type, args []*types.Type, cause *Cause) *types.Type {
	return s.Normalize(s.Types.Subst(t, args), cause)
}

// Normalize replaces the associated types in t by what they are. One that only a bound promises stays as it is, and one
// that cannot be decided yet becomes a variable with a goal.
func (s *Solver) Normalize(t *types.Type, cause *Cause) *types.Type {
	if !t.Has(types.KindProjection) && (!s.reveal || !t.Has(types.KindOpaque)) {
		return t
	}
	if cacheFor := s.cacheFor(t); cacheFor != nil && cacheFor.normal[t] != nil {
		return cacheFor.normal[t]
	}
	queued := len(s.queue)
	normal := s.Types.WithArgs(t, types.Map(t.Args, func(arg *types.Type) *types.Type { return s.Normalize(arg, cause) }))
	switch {
	case t.Kind == types.KindProjection:
		normal = s.replace(s.Resolve(normal), cause)
	case t.Kind == types.KindOpaque && s.reveal:
		normal = s.Normalize(s.Reveal(s.Resolve(normal)), cause)
	}
	if cacheFor := s.cacheFor(t); cacheFor != nil && len(s.queue) == queued && !s.overflow {
		if normal = s.Resolve(normal); s.cacheFor(normal) != nil {
			cacheFor.normal[t] = normal
		}
	}
	return normal
}

// Simplify normalises t at once. It gives the error type if that fails or stays undecided, which is for others to report.
func (s *Solver) Simplify(t *types.Type) *types.Type {
	mark := len(s.queue)
	settled := s.Settle(func() bool {
		t = s.Normalize(t, &Cause{})
		return true
	})
	if !settled || len(s.queue) > mark {
		s.queue, s.overflow = s.queue[:mark], false
		return s.Error
	}
	return s.Resolve(t)
}

func (s *Solver) replace(projection *types.Type, cause *Cause) *types.Type {
	value := s.replaced[projection]
	if value != nil {
		return value
	}
	s.nesting++
	s.overflow = s.overflow || s.nesting > maxDepth
	decided := !s.overflow && s.Settle(func() bool {
		var result outcome
		value, result = s.project(projection.Assoc, projection.Args, cause)
		return result == holds
	})
	s.nesting--
	if !decided {
		value = s.Fresh(cause.Span)
		s.push(types.Predicate{Trait: projection.Assoc.Trait, Args: projection.Args, Assoc: projection.Assoc, Value: value}, cause)
	} else if s.attempts == 0 {
		if s.replaced == nil {
			s.replaced = map[*types.Type]*types.Type{}
		}
		s.replaced[projection] = value
	}
	return value
}

// project resolves an associated type. It requires only those bounds of the impl that decide the impl's parameters. The code
// that named the type has already required the trait, and requiring it again would double the work at each iterator adapter.
func (s *Solver) project(assoc *types.Assoc, args []*types.Type, cause *Cause) (*types.Type, outcome) {
	p := types.Predicate{Trait: assoc.Trait, Args: args}
	switch {
	case has(p, types.KindError):
		return s.Error, holds
	case args[0].IsUnknown():
		return nil, undecided
	}
	if bound, result := s.byAssumption(types.Predicate{Trait: assoc.Trait, Args: args, Assoc: assoc}, cause); result != fails {
		if result == holds {
			return s.Normalize(bound.Value, cause), holds
		}
		return nil, undecided
	}
	if _, result := s.byAssumption(p, cause); result != fails {
		return s.Types.Projection(assoc, args...), result
	}
	if value, result, provided := s.builtinOutput(p, cause); provided {
		return value, result
	}
	impl, result := s.chooseImpl(p, cause)
	if result != holds {
		return nil, result
	}
	alias := impl.Members().Type(assoc.Name)
	if alias == nil || alias.Syntax.Type == nil {
		return s.Error, holds
	}
	return s.Instantiate(alias.Type(), s.implArgs(impl, args, cause), cause), holds
}

// implArgs returns the arguments of the impl that was chosen for a trait's arguments.
func (s *Solver) implArgs(impl *items.Impl, traitArgs []*types.Type, cause *Cause) []*types.Type {
	args, _ := s.match(impl, traitArgs, cause)
	inHeader := s.Types.Of(types.KindTuple, impl.Header().Args...)
	if inHeader.Has(types.KindProjection) || slices.ContainsFunc(impl.Generics.Args, func(param *types.Type) bool {
		return !inHeader.Contains(param)
	}) {
		for _, p := range impl.Generics.Predicates() {
			if p.Assoc != nil {
				s.Require(s.Types.SubstPredicate(p, args), cause)
			}
		}
	}
	return args
}
