package traits

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const codeNotDyn diag.Code = "not-dyn-compatible"

// WellFormed adds the goals that make a written type valid: the bounds of its structs and associated types hold, its elements
// are Sized, and its `dyn` traits are dyn compatible. The type must not have been normalised.
func (s *Solver) WellFormed(written *types.Type, cause *Cause) {
	written.Walk(func(t *types.Type) bool {
		switch t.Kind {
		case types.KindAdt:
			s.RequireAll(s.AdtOf(t.Adt).Generics.Predicates(), t.Args, cause)
		case types.KindProjection:
			s.Require(types.Predicate{Trait: t.Assoc.Trait, Args: t.Args}, cause)
		case types.KindArray, types.KindSlice:
			s.RequireSized(t.Elem(), cause)
		case types.KindTuple, types.KindFnPtr:
			for _, part := range t.Args {
				s.RequireSized(part, cause)
			}
		case types.KindDyn:
			s.requireDynCompatible(t.Dyn.Trait, cause)
		}
		return t.Kind != types.KindOpaque
	})
}

// RequireSized adds the goal that t has a size.
func (s *Solver) RequireSized(t *types.Type, cause *Cause) {
	switch s.Shallow(t).Kind {
	case types.KindScalar, types.KindRef, types.KindRefMut, types.KindTuple, types.KindNever:
	default:
		s.Require(s.RoleTrait(types.RoleSized).Of(t), cause)
	}
}

func (s *Solver) requireDynCompatible(trait *types.Trait, cause *Cause) {
	if trait == nil {
		return
	}
	if obstacle := s.TraitOf(trait).DynObstacle(); obstacle != "" && s.first(cause.Span) {
		s.Diags.Errorf(cause.Span, codeNotDyn, "the trait `%s` is not dyn compatible", trait.Name).
			Labelled("`%s` cannot be made into an object: %s", trait.Name, obstacle).
			Hint("a method with `where Self: Sized` is left out of the trait object")
	}
}
