package validate

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (v *Validator) impl(impl *items.Impl) {
	header := []*types.Type{impl.Self()}
	if impl.Trait() != nil {
		header = impl.Header().Args
	}
	v.with(impl.Generics, func(s *traits.Solver) {
		v.bounds(s, impl.Generics.Own())
		for _, t := range header {
			s.WellFormed(t, traits.At(impl.Syntax.Type.Span()))
		}
	})
	if v.Types.Of(types.KindTuple, header...).Has(types.KindError) || !impl.IsInherent() && impl.Trait() == nil {
		return
	}
	for _, param := range v.unconstrained(impl.Generics, header, false) {
		v.Diags.Errorf(param.Name.Span(), codeUnusedParam, "the type parameter `%s` is not decided by the impl's type or trait",
			param.Name.Name)
	}
	switch {
	case impl.IsInherent():
		v.inherent(impl)
	case !impl.IsNegative() && v.allowed(impl):
		v.members(impl)
		v.traitImpl(impl)
	}
}

// uncovered removes the fundamental types, such as `&` and `Box`, from around a type, as Rust's orphan rule does.
func uncovered(t *types.Type) *types.Type {
	for t.IsRef() || t.Is(types.RoleBox) || t.Is(types.RolePin) {
		t = t.Elem()
	}
	return t
}

// isLocal reports whether the orphan rule counts a type as local to the program.
func isLocal(t *types.Type) bool {
	if t = uncovered(t); t.Kind == types.KindDyn {
		return t.Dyn.Trait != nil && !t.Dyn.Trait.Span.InLibrary()
	}
	return t.Kind == types.KindAdt && !t.Adt.Span.InLibrary()
}

func isParam(t *types.Type) bool { return uncovered(t).Kind == types.KindParam }

func (v *Validator) inherent(impl *items.Impl) {
	self := impl.Self()
	if !impl.Span.InLibrary() && (!isLocal(self) || self.IsRef() || self.Kind == types.KindAdt && self.Adt.Span.InLibrary()) {
		v.Diags.Errorf(impl.Span, codeImpl, "cannot define methods for `%s`, which the program does not declare", self).
			Hint("declare a trait and implement it for the type")
		return
	}
	for _, alias := range impl.Members().Types {
		v.Diags.Errorf(alias.Syntax.Span(), codeImpl, "only the impl of a trait can have associated types")
	}
	for _, other := range v.InherentImpls(self, "") {
		if other == impl {
			return
		}
		for _, fn := range impl.Members().Fns() {
			if first := other.Members().Fn(fn.Name); first != nil && v.overlap(impl, other) {
				v.Diags.Errorf(first.Span, names.Duplicate, "duplicate definitions with the name `%s`", fn.Name).
					Note(fn.Span, "the other definition is here")
			}
		}
	}
}

// allowed gives an error for an impl that only the compiler or the library may have.
func (v *Validator) allowed(impl *items.Impl) bool {
	trait, self := impl.Trait(), impl.Self()
	switch {
	case impl.Span.InLibrary():
		return true
	case trait.IsFn() || trait.Role == types.RoleSized || trait.Role == types.RoleSend || trait.Role == types.RoleSync:
		v.Diags.Errorf(impl.Span, codeImpl, "`%s` cannot be implemented by hand", trait.Name)
	case trait.Span.InLibrary() && !slices.ContainsFunc(impl.Header().Args, isLocal):
		v.Diags.Errorf(impl.Span, codeImpl, "cannot implement the library's trait `%s` for the library's type `%s`", trait.Name,
			self).
			Hint("wrap the type in a struct of your own")
	case trait.Span.InLibrary() && slices.ContainsFunc(impl.Header().Args[:slices.IndexFunc(impl.Header().Args, isLocal)], isParam):
		v.Diags.Errorf(impl.Span, codeImpl, "cannot implement the library's trait `%s` for a bare type parameter", trait.Name).
			Hint("a type of the program's own must come before it")
	case (trait.Role == types.RoleDrop || trait.Role == types.RoleCopy) && (self.Kind != types.KindAdt || self.Adt.Span.InLibrary()):
		v.Diags.Errorf(impl.Span, codeImpl, "`%s` can only be implemented for the program's structs and enums", trait.Name)
	default:
		return true
	}
	return false
}

// traitImpl checks what written and derived impls share.
func (v *Validator) traitImpl(impl *items.Impl) {
	trait, header := impl.Trait(), impl.Header()
	if !trait.IsCyclic() {
		// Rust blames a derive that lacks its supertrait on the type's name.
		span := impl.Span
		if impl.Derived != nil {
			span = impl.Derived.Span
		}
		v.with(impl.Generics, func(s *traits.Solver) { s.RequireAll(trait.Generics.Own(), header.Args, traits.At(span)) })
	}
	if self := impl.Self(); self.Kind == types.KindAdt && trait.Role == types.RoleCopy {
		v.copyImpl(impl)
	} else if self.Kind == types.KindAdt && trait.Role == types.RoleDrop {
		v.dropImpl(impl)
	}
	v.coherent(impl)
}

func (v *Validator) copyImpl(impl *items.Impl) {
	self, span := impl.Self(), impl.Span
	if impl.Derived != nil {
		span = impl.Derived.Span
	}
	if len(v.ImplsFor(v.RoleTrait(types.RoleDrop).Trait, self)) > 0 {
		v.Diags.Errorf(span, codeImpl, "`%s` cannot be `Copy`, because it has a destructor", self)
	}
	s := v.Solver(impl.Generics)
	for _, c := range v.AdtOf(self.Adt).Complete().Cases {
		for i := range c.Fields {
			if field := s.Simplify(c.FieldType(i, self.Args)); !s.IsCopy(field) {
				v.Diags.Errorf(span, codeImpl, "`%s` cannot be `Copy`", self).Note(c.Written[i].Span(), "`%s` is not `Copy`", field)
				return
			}
		}
	}
}

// dropImpl checks that every instance of a type has the destructor.
func (v *Validator) dropImpl(impl *items.Impl) {
	self := impl.Self()
	adt := v.AdtOf(self.Adt)
	args := make([]*types.Type, len(impl.Generics.Params))
	for i, arg := range self.Args {
		if arg.Kind != types.KindParam || args[arg.Param.Index] != nil {
			v.Diags.Errorf(impl.Span, codeImpl, "an impl of `Drop` must be for every `%s`", adt.Type)
			return
		}
		args[arg.Param.Index] = adt.Generics.Args[i]
	}
	if slices.Contains(args, nil) {
		return
	}
	s := v.Solver(adt.Generics)
	for _, p := range impl.Generics.Predicates() {
		if !s.MayImplement(v.Types.SubstPredicate(p, args)) {
			v.Diags.Errorf(impl.Span, codeImpl, "this impl of `Drop` requires `%s: %s`, but `%s` does not", p.Args[0], p.Bound(),
				adt.Name).
				Hint("give the type the same bounds as the impl")
			return
		}
	}
}

// coherent gives an error for an impl that overlaps an earlier one.
func (v *Validator) coherent(impl *items.Impl) {
	args := impl.Header().Args
	others := v.Candidates(impl.Trait().Trait, impl.Self(), args[len(args)-1]).All
	if impl.Self().Kind == types.KindParam {
		others = slices.Values(v.AllImpls(impl.Trait().Trait))
	}
	for other := range others {
		if other != impl && precedes(other, impl) && slices.EqualFunc(args, other.Header().Args, alike) && v.overlap(impl, other) {
			d := v.Diags.Errorf(impl.Span, codeOverlap, "conflicting implementations of `%s` for `%s`", impl.Header().Bound(),
				impl.Self())
			if other.Span.InLibrary() && !impl.Span.InLibrary() {
				d.Note(source.Span{}, "the library implements it for `%s`", other.Self())
			} else {
				d.Note(other.Span, "the other implementation is here")
			}
			return
		}
	}
}

// precedes orders impls as Rust blames them: the library's, then written ones, then derived ones.
func precedes(a, b *items.Impl) bool {
	switch {
	case a.Span.InLibrary() != b.Span.InLibrary():
		return a.Span.InLibrary()
	case (a.Derived == nil) != (b.Derived == nil):
		return a.Derived == nil
	case a.Span.File != b.Span.File:
		return a.Span.File.Name < b.Span.File.Name
	}
	return a.Span.Start <= b.Span.Start
}

// overlap reports whether some types could satisfy the headers and bounds of both impls.
func (v *Validator) overlap(a, b *items.Impl) bool {
	s, cause := v.Assuming(nil), &traits.Cause{}
	var bounds []types.Predicate
	header := func(impl *items.Impl) *types.Type {
		t, args := impl.Self(), s.FreshArgs(impl.Span, len(impl.Generics.Params))
		if !impl.IsInherent() {
			t = v.Types.Of(types.KindTuple, impl.Header().Args...)
		}
		for _, p := range impl.Generics.Predicates() {
			bounds = append(bounds, v.Types.SubstPredicate(p, args))
		}
		return s.Instantiate(t, args, cause)
	}
	if !s.Settle(func() bool {
		first, second := header(a), header(b)
		return !second.Has(types.KindError) && s.Unify(first, second)
	}) {
		return false
	}
	if !a.Span.InLibrary() && !b.Span.InLibrary() {
		bounds = slices.DeleteFunc(bounds, func(p types.Predicate) bool { return othersMayImplement(p.Map(s.Resolve)) })
	}
	// One bound that fails is enough, even where another cannot be decided.
	return !slices.ContainsFunc(bounds, func(p types.Predicate) bool { return !s.MayImplement(p) }) && s.MayHold(func() bool {
		for _, p := range bounds {
			s.Require(p, cause)
		}
		return true
	})
}

// othersMayImplement reports whether a downstream crate, or a later version of the library, could make a bound hold. Rust does
// not accept such a bound as proof that two impls are disjoint.
func othersMayImplement(p types.Predicate) bool {
	if p.Assoc != nil || p.Trait.Role == types.RoleSized || p.Trait.IsFn() {
		return false
	}
	return slices.ContainsFunc(p.Args, func(t *types.Type) bool { return uncovered(t).IsUnknown() }) ||
		p.Trait.Span.InLibrary() && !slices.ContainsFunc(p.Args, isLocal)
}

// alike is a quick test that avoids the solver for most pairs of impls. It is false only if no generic arguments can make the
// two types equal.
func alike(a, b *types.Type) bool {
	return a.Kind.IsPlaceholder() || b.Kind.IsPlaceholder() ||
		a.Kind == b.Kind && a.Adt == b.Adt && a.Scalar == b.Scalar && slices.EqualFunc(a.Args, b.Args, alike)
}
