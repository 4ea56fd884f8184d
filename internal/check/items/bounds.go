package items

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// TraitNamed returns the trait that a path names, or nil after an error.
func (s *Site) TraitNamed(path *syntax.Path) *Trait {
	if name := path.Last(); len(path.Segments) == 1 && slices.Contains([]string{"AsyncFn", "AsyncFnMut", "AsyncFnOnce"}, name.Name) {
		s.Diags.Errorf(name.Span(), diag.Unsupported, "async closures and `%s` are not supported", name.Name).
			Hint("take an `F: Fn() -> Fut` where `Fut: Future`")
		return nil
	}
	start := s.Start(path, names.Types, nil)
	switch {
	case start.Def != nil && start.Def.Kind == names.Trait && start.Used == len(path.Segments):
		return s.Trait(start.Def)
	case start.Def != nil:
		s.Diags.Errorf(path.Span(), WrongKind, "expected a trait, found %s `%s`", start.Def.Describe(), start.Def.Name)
	case start.Type != s.Error:
		s.Diags.Errorf(path.Span(), WrongKind, "expected a trait, found type `%s`", start.Type)
	}
	return nil
}

// Bounds returns what written bounds say about a type.
func (s *Site) Bounds(subject *types.Type, bounds []*syntax.Bound) []types.Predicate {
	var all []types.Predicate
	for _, bound := range bounds {
		trait := s.TraitNamed(bound.Trait)
		switch {
		case trait == nil:
			// The faulty bound could have been anything, so code that may rely on it must not be reported too.
			all = append(all, s.RoleTrait(types.RoleSized).Of(s.Error))
		case !bound.Maybe:
			all = append(all, s.bound(subject, trait, bound)...)
		case trait.Role != types.RoleSized:
			s.Diags.Errorf(bound.Span(), WrongKind, "only `Sized` can be relaxed with `?`")
		}
	}
	return all
}

func (s *Site) bound(subject *types.Type, trait *Trait, bound *syntax.Bound) []types.Predicate {
	segment := bound.Trait.Last()
	main := trait.Of(s.Args(trait.Generics, []*types.Type{subject}, segment, false)...)
	main.Span = bound.Span()
	all := []types.Predicate{main}
	if segment.Args == nil {
		return all
	}
	for _, binding := range segment.Args.Bindings {
		found := s.projections(main, binding.Name.Name)
		switch {
		case len(found) == 0:
			s.Diags.Errorf(binding.Span(), codeAssocType, "associated type `%s` not found for `%s`", binding.Name.Name, trait.Name)
		case binding.Type == nil:
			all = append(all, s.Bounds(found[0], binding.Bounds)...)
		default:
			all = append(all, types.Predicate{
				Trait: found[0].Assoc.Trait, Args: found[0].Args, Assoc: found[0].Assoc, Value: s.Type(binding.Type),
				Span: main.Span,
			})
		}
	}
	return all
}

func (s *Site) dynType(written *syntax.DynType) *types.Type {
	// The bounds are lowered with a placeholder as Self, because the real type is built from these bounds.
	standIn := s.Types.Intern(types.Type{Kind: types.KindParam, Param: &types.Param{Name: "Self"}})
	bounds := s.Bounds(standIn, written.Bounds)
	var dyn types.Dyn
	var principal types.Predicate
	for _, p := range bounds {
		switch {
		case p.Args[0] == s.Error:
			return s.Error
		case p.Assoc != nil || p.Args[0] != standIn:
		case p.Trait.IsAuto():
			dyn.Auto = append(dyn.Auto, p.Trait)
		case dyn.Trait != nil:
			s.Diags.Errorf(p.Span, codeDyn, "only auto traits can be used as additional traits in a trait object").
				Hint("declare a trait with `%s` and `%s` as supertraits", dyn.Trait.Name, p.Trait.Name)
			return s.Error
		default:
			dyn.Trait, principal = p.Trait, p
		}
	}
	if dyn.Trait == nil {
		return s.Types.Dyn(dyn)
	}
	args := slices.Clone(principal.Args[1:])
	for _, assoc := range s.openAssocs(principal) {
		at := slices.IndexFunc(bounds, func(p types.Predicate) bool { return p.Assoc == assoc })
		if at < 0 {
			s.Diags.Errorf(written.Span(), codeDyn, "the associated type `%s` of `%s` must be specified", assoc.Name,
				assoc.Trait.Name).
				Hint("write `%s<%s = Type>`", dyn.Trait.Name, assoc.Name)
			return s.Error
		}
		dyn.Assoc, args = append(dyn.Assoc, assoc), append(args, bounds[at].Value)
	}
	if slices.ContainsFunc(args, func(arg *types.Type) bool { return arg.Contains(standIn) }) {
		s.Diags.Errorf(written.Span(), codeDyn, "the trait `%s` is not dyn compatible: it uses `Self` as an argument",
			dyn.Trait.Name)
		return s.Error
	}
	return s.Types.Dyn(dyn, args...)
}

// openAssocs returns the associated types of a trait and its supertraits that no supertrait bound fixes.
func (w *World) openAssocs(principal types.Predicate) []*types.Assoc {
	var open []*types.Assoc
	implied := w.Elaborate([]types.Predicate{principal})
	for _, p := range implied {
		for _, assoc := range w.TraitOf(p.Trait).Assocs() {
			if !slices.Contains(open, assoc) && !slices.ContainsFunc(implied,
				func(q types.Predicate) bool { return q.Assoc == assoc }) {
				open = append(open, assoc)
			}
		}
	}
	return open
}
