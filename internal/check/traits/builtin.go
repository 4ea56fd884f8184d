package traits

import (
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// builtin decides a goal if the compiler, and no impl, provides its trait for its type.
func (s *Solver) builtin(g *Goal) (result outcome, provided bool) {
	self := g.Args[0]
	switch g.Trait.Role {
	case types.RoleSized:
		return s.sized(g), true
	case types.RoleCopy, types.RoleClone:
		return s.copyOrClone(g)
	case types.RoleSend, types.RoleSync, types.RoleUnpin:
		return s.auto(g)
	case types.RoleFuture:
		return holds, self.Kind == types.KindFuture
	case types.RoleFn, types.RoleFnMut, types.RoleFnOnce:
		_, result, provided = s.builtinOutput(g.Predicate, g.cause)
		if result == holds && self.Kind == types.KindClosure && g.Trait.Role != types.RoleFnOnce {
			return s.closureKind(g), true
		}
		return result, provided
	}
	return fails, false
}

// each requires the goal's trait of the parts of its type.
func (s *Solver) each(g *Goal, parts ...*types.Type) outcome {
	for _, part := range parts {
		s.Require(types.Predicate{Trait: g.Trait, Args: []*types.Type{part}}, g.cause)
	}
	return holds
}

func (s *Solver) sized(g *Goal) outcome {
	switch self := g.Args[0]; self.Kind {
	case types.KindParam, types.KindProjection, types.KindStr, types.KindSlice, types.KindDyn:
		return fails
	case types.KindTuple:
		return s.each(g, self.Args[max(len(self.Args)-1, 0):]...)
	case types.KindAdt:
		// A type of infinite size is reported by package validate, not here.
		if tail := s.AdtOf(self.Adt).Tail(); tail != nil && g.depth < maxDepth/2 {
			return s.each(g, s.Types.Subst(tail, self.Args))
		}
	}
	return holds
}

// IsUnsized reports whether t is a str, slice or dyn, or a struct that ends in one.
func (s *Solver) IsUnsized(t *types.Type) bool {
	for range maxDepth {
		if t = s.Shallow(t); t.Kind != types.KindAdt {
			break
		}
		tail := s.AdtOf(t.Adt).Tail()
		if tail == nil {
			break
		}
		t = s.Types.Subst(tail, t.Args)
	}
	return t.Kind == types.KindStr || t.Kind == types.KindSlice || t.Kind == types.KindDyn
}

// copyOrClone decides Copy and Clone. The library has the impls of Clone for scalars, references, tuples and arrays, but the
// answer is known without reading them.
func (s *Solver) copyOrClone(g *Goal) (outcome, bool) {
	switch self := g.Args[0]; self.Kind {
	case types.KindScalar, types.KindVar, types.KindRef, types.KindFnItem, types.KindFnPtr:
		return holds, true
	case types.KindClosure:
		return s.captured(g), true
	case types.KindRaw, types.KindNever:
		return holds, g.Trait.Role == types.RoleCopy
	case types.KindTuple:
		if g.Trait.Role == types.RoleCopy {
			return s.each(g, self.Args...), true
		}
	case types.KindArray:
		return s.each(g, self.Elem()), true
	}
	return fails, false
}

// captured requires the goal's trait of what a closure captures.
func (s *Solver) captured(g *Goal) outcome {
	self := g.Args[0]
	closure := s.Closures[self.Closure]
	if !closure.Finished {
		return undecided
	}
	for _, capture := range closure.Expr.Captures {
		held := s.Types.Subst(capture.Place.Info().Type, self.Args)
		if capture.By != typed.Owned {
			held = s.Types.Ref(held, capture.By == typed.Mutable)
		}
		s.each(g, held)
	}
	return holds
}

// auto decides Send, Sync and Unpin from the parts of a type, unless the type has an impl of its own.
func (s *Solver) auto(g *Goal) (outcome, bool) {
	self, isUnpin := g.Args[0], g.Trait.Role == types.RoleUnpin
	switch self.Kind {
	case types.KindParam, types.KindProjection, types.KindDyn:
		return fails, false
	case types.KindAdt:
		return s.autoAdt(g)
	case types.KindClosure:
		return s.captured(g), true
	case types.KindFuture:
		if isUnpin {
			return fails, true
		}
		if s.held != nil {
			return s.each(g, s.held(self)...), true
		}
	case types.KindOpaque:
		if hidden := s.Reveal(self); hidden != nil {
			return s.each(g, hidden), true
		}
		if isUnpin && self.Opaque.Owner.Trait != nil {
			return fails, true
		}
	case types.KindRef, types.KindRefMut, types.KindRaw:
		if self.Kind == types.KindRef && !isUnpin {
			s.push(s.RoleTrait(types.RoleSync).Of(self.Elem()), g.cause)
		} else if !isUnpin {
			s.each(g, self.Elem())
		}
	case types.KindTuple, types.KindArray, types.KindSlice:
		s.each(g, self.Args...)
	}
	return holds, true
}

func (s *Solver) autoAdt(g *Goal) (outcome, bool) {
	self := g.Args[0]
	for _, impl := range s.ImplsFor(g.Trait, self) {
		if impl.Self().Adt == self.Adt {
			return fails, false
		}
	}
	switch {
	case self.Is(types.RolePhantomData):
		return s.each(g, self.Args...), true
	case self.Is(types.RolePhantomPinned) && g.Trait.Role == types.RoleUnpin:
		return fails, true
	}
	for _, variant := range s.AdtOf(self.Adt).Complete().Variants {
		for _, field := range variant.Fields {
			s.each(g, s.Types.Subst(field.Type, self.Args))
		}
	}
	return holds, true
}

// closureKind decides Fn or FnMut for a closure whose parameters fit. Until its captures are known, the goal
// is left to wait.
func (s *Solver) closureKind(g *Goal) outcome {
	switch closure := s.Closures[g.Args[0].Closure]; {
	case !closure.KindKnown:
		// Returning undecided would undo the bindings that matching the parameters has made.
		s.stalled = append(s.stalled, g)
	case closure.Expr.Calls > AccessOf(g.Trait):
		return fails
	}
	return holds
}

// AccessOf returns how a call through one of the Fn traits uses what it calls.
func AccessOf(trait *types.Trait) typed.Access {
	switch trait.Role {
	case types.RoleFn:
		return typed.Shared
	case types.RoleFnMut:
		return typed.Mutable
	}
	return typed.Owned
}

// builtinOutput returns what calling a closure or function, or awaiting async code, gives.
func (s *Solver) builtinOutput(p types.Predicate, cause *Cause) (value *types.Type, result outcome, provided bool) {
	self := p.Args[0]
	if p.Trait.Role == types.RoleFuture && self.Kind == types.KindFuture {
		return s.Output(self, cause), holds, true
	}
	if !p.Trait.IsFn() {
		return nil, fails, false
	}
	params, value := s.Callable(self, cause)
	if value == nil || !s.unify(s.Types.Of(types.KindTuple, params...), p.Args[1]) {
		return nil, fails, value != nil
	}
	return value, holds, true
}

// Output returns what the future of an async fn or block gives.
func (s *Solver) Output(future *types.Type, cause *Cause) *types.Type {
	if future.Func != nil {
		return s.Instantiate(s.FnOf(future.Func).Signature().Output, future.Args, cause)
	}
	return s.Instantiate(s.Closures[future.Closure].Result, future.Args, cause)
}

// Callable returns the signature of a closure, function or function pointer. For any other type the result is nil.
func (s *Solver) Callable(t *types.Type, cause *Cause) (params []*types.Type, result *types.Type) {
	switch t.Kind {
	case types.KindFnPtr:
		return t.Args[:len(t.Args)-1], t.Args[len(t.Args)-1]
	case types.KindFnItem:
		signature := s.FnOf(t.Func).Signature()
		params, result = signature.Params, signature.Result
	case types.KindClosure:
		params, result = s.Closures[t.Closure].Params, s.Closures[t.Closure].Result
	default:
		return nil, nil
	}
	instantiate := func(part *types.Type) *types.Type { return s.Instantiate(part, t.Args, cause) }
	return types.Map(params, instantiate), instantiate(result)
}

// IsCopy reports whether a type without variables is Copy.
func (s *Solver) IsCopy(t *types.Type) bool {
	switch t.Kind {
	case types.KindScalar, types.KindRef:
		return true
	case types.KindRefMut:
		return false
	}
	return s.MayImplement(s.RoleTrait(types.RoleCopy).Of(t))
}
