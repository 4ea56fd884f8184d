package traits

import (
	"slices"

	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Concrete returns a solver for types without parameters, which sees through `impl Trait`.
func (f *Facts) Concrete() *Solver {
	cacheFor := newEnv()
	return &Solver{Facts: f, env: cacheFor, shared: cacheFor, reveal: true}
}

// Instance finds the code for a function with arguments. It reports false if that depends on what is not known.
func (s *Solver) Instance(fn *types.Func, args []*types.Type) (typed.Instance, bool) {
	instance := typed.Instance{Func: fn, Args: args}
	if fn.Trait == nil {
		return instance, true
	}
	method := s.FnOf(fn)
	inherited := method.Generics.Inherited
	p, cause := s.TraitOf(fn.Trait).Of(types.Map(args[:inherited], s.Resolve)...), &Cause{}
	if p.Args[0].IsUnknown() || has(p, types.KindError) {
		return instance, false
	}
	if s.Probe(func() bool { _, result := s.byAssumption(p, cause); return result != fails }) {
		if p.Args[0].Kind == types.KindDyn && method.IsVirtual() {
			instance.Dispatch = typed.Virtual
		}
		return instance, p.Args[0].Kind == types.KindDyn
	}
	if isBuiltin(p) {
		if !method.HasBody() {
			instance.Dispatch = typed.Builtin
		}
		return instance, true
	}
	impl, result := s.chooseImpl(p, cause)
	if result != holds {
		return instance, false
	}
	member := impl.Members().Fn(fn.Name)
	if member == nil {
		return instance, method.HasBody()
	}
	var implArgs []*types.Type
	if !s.Settle(func() bool { implArgs = s.implArgs(impl, p.Args, cause); return true }) {
		return instance, false
	}
	instance.Func, instance.Args = member.Func, slices.Concat(types.Map(implArgs, s.Resolve), args[inherited:])
	return instance, len(instance.Args) == len(member.Params)
}

// isBuiltin reports whether the compiler provides the methods of a trait for a type.
func isBuiltin(p types.Predicate) bool {
	switch p.Args[0].Kind {
	case types.KindClosure, types.KindFnItem, types.KindFnPtr:
		return p.Trait.IsFn() || p.Trait.Role == types.RoleClone
	case types.KindFuture:
		return p.Trait.Role == types.RoleFuture
	}
	return false
}

// Reveal returns the type behind an `impl Trait`, not normalised, or nil if that cannot be known yet.
func (s *Solver) Reveal(opaque *types.Type) *types.Type {
	owner := s.FnOf(opaque.Opaque.Owner)
	instance, ok := s.Instance(owner.Func, opaque.Args)
	switch {
	case !ok:
		return nil
	case instance.Dispatch == typed.Virtual:
		return s.boxedFuture(s.Types.Subst(items.FutureOutput(opaque), opaque.Args))
	case instance.Func != owner.Func:
		return s.revealInImpl(opaque, owner, instance)
	case owner.Kind == types.FuncAsync && opaque.Opaque == owner.Signature().Result.Opaque:
		return s.Types.Subst(owner.Future(), opaque.Args)
	}
	if hidden := s.Hidden(opaque.Opaque); hidden != nil {
		return s.Types.Subst(hidden, opaque.Args)
	}
	return nil
}

// boxedFuture returns the type that an async method gives when it is called through `dyn`. The type is always Send, so that `dyn
// Trait` and `dyn Trait + Send` can share their methods. Awaiting it on a `dyn` that is not Sync still fails a Send bound,
// because the caller also holds the reference to that `dyn`.
func (s *Solver) boxedFuture(output *types.Type) *types.Type {
	future := s.RoleTrait(types.RoleFuture)
	send := []*types.Trait{s.RoleTrait(types.RoleSend).Trait}
	dyn := s.Types.Dyn(types.Dyn{Trait: future.Trait, Auto: send, Assoc: future.Assocs()}, output)
	return s.Types.Adt(s.RoleAdt(types.RolePin).Adt, s.Types.Adt(s.RoleAdt(types.RoleBox).Adt, dyn))
}

// revealInImpl finds which part of the result of an impl's method stands for an `impl Trait` of the trait's.
func (s *Solver) revealInImpl(opaque *types.Type, declared *items.Fn, instance typed.Instance) *types.Type {
	cause := &Cause{}
	actual := s.Types.Subst(s.FnOf(instance.Func).Signature().Result, instance.Args)
	if declared.Signature().Result.Opaque == opaque.Opaque {
		return actual
	}
	var parts map[*types.Opaque]*types.Type
	if !s.Settle(func() bool {
		var open *types.Type
		open, parts = s.Open(declared, declared.Signature().Result, opaque.Args, cause)
		return s.unify(open, s.Normalize(actual, cause))
	}) {
		return nil
	}
	return s.Resolve(parts[opaque.Opaque])
}

// Open instantiates the result of fn with a variable for each `impl Trait` in it, and requires their bounds.
func (s *Solver) Open(
	fn *items.Fn, result *types.Type, args []*types.Type, cause *Cause,
) (*types.Type, map[*types.Opaque]*types.Type) {
	vars := map[*types.Opaque]*types.Type{}
	var open func(t *types.Type) *types.Type
	open = func(t *types.Type) *types.Type {
		switch {
		case !t.Has(types.KindOpaque):
			return s.Types.Subst(t, args)
		case t.Kind != types.KindOpaque || t.Opaque.Owner != fn.Func:
			return s.Types.WithArgs(t, types.Map(t.Args, open))
		case vars[t.Opaque] == nil:
			vars[t.Opaque] = s.Fresh(t.Opaque.Span)
			own := cause
			if cause.Span.Contains(t.Opaque.Span) {
				own = At(t.Opaque.Span)
			}
			for _, bound := range t.Opaque.Bounds {
				s.Require(bound.Map(open), own)
			}
		}
		return vars[t.Opaque]
	}
	return s.Normalize(open(result), cause), vars
}

// Unsatisfied returns the chain of bounds from a concrete bound on Send or Sync down to one that fails, or nil.
// Held gives the types that a future holds.
func (f *Facts) Unsatisfied(b typed.Bound, held func(future *types.Type) []*types.Type) []typed.Bound {
	s := f.Concrete()
	s.held = held
	var chain []typed.Bound
	for g := s.solve(&Goal{Predicate: f.TraitOf(b.Trait).Of(b.Type), cause: &Cause{}}); g != nil; g = g.parent {
		chain = append(chain, typed.Bound{Type: g.Args[0], Trait: g.Trait})
	}
	slices.Reverse(chain)
	return chain
}
