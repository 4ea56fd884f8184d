package infer

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A candidate is a function that a method call or `Type::name` might mean.
type candidate struct {
	fn   *items.Fn
	self *types.Type // for a trait's function that a bound provides, the type that has the bound
}

// A lookup is the search for one member. It remembers the candidates that it rejected, for the error message if it fails.
type lookup struct {
	name          string
	chosen, rival *candidate
	private       *items.Fn
	unsatisfied   *candidate // would fit if its bounds held
	static        *items.Fn  // would fit if it had a receiver

	steps   []typed.Expr // the receiver, dereferenced more and more
	step    int
	by      typed.Access // how the chosen method takes that step
	unsizes bool         // the step is an array, and the method one of slices
}

func (c *checker) methodCall(e *syntax.MethodCall, hint *types.Type) typed.Expr {
	receiver := c.expr(e.Receiver, nil)
	if c.known(typeOf(receiver), e.Receiver.Span()).Kind == types.KindError {
		return c.bad(e.Span(), e.Args...)
	}
	found := c.probe(receiver, e.Method.Name)
	if found.chosen == nil {
		c.reportNoMethod(found, e)
		return c.bad(e.Span(), e.Args...)
	}
	c.reportAmbiguous(found, e.Method.Ident)
	fn, name := found.chosen.fn, e.Method.Span()
	args := c.genericArgs(fn.Generics, c.ownerArgs(*found.chosen, name), e.Method)
	receiver = c.adjust(found)
	c.equate(name, typeOf(receiver), c.Instantiate(fn.Signature().Params[0], args, traits.At(name)))
	call := c.callFn(fn, args, name, receiver, e.Args, hint)
	call.Span = e.Span()
	return call
}

// probe finds a method as Rust does. For the receiver and then each dereference of it, it tries the value, `&` of it and
// `&mut` of it; for each of those, first the inherent methods and then the traits in scope.
func (c *checker) probe(receiver typed.Expr, name string) *lookup {
	found := &lookup{name: name, steps: slices.Collect(c.autoderef(receiver))}
	var stepTypes []*types.Type
	for _, step := range found.steps {
		if t := c.Resolve(typeOf(step)); !t.IsUnknown() && t.Kind != types.KindError {
			stepTypes = append(stepTypes, t)
		}
	}
	if last := c.Resolve(typeOf(found.steps[len(found.steps)-1])); last.Kind == types.KindArray {
		stepTypes = append(stepTypes, c.Types.Of(types.KindSlice, last.Elem()))
	}
	var inherent []candidate
	for _, t := range stepTypes {
		for _, more := range c.inherentCandidates(t, name) {
			if !slices.Contains(inherent, more) {
				inherent = append(inherent, more)
			}
		}
	}
	for i, t := range stepTypes {
		found.step, found.unsizes = min(i, len(found.steps)-1), i == len(found.steps)
		for _, found.by = range [...]typed.Access{typed.Owned, typed.Shared, typed.Mutable} {
			adjusted := t
			if found.by != typed.Owned {
				adjusted = c.Types.Ref(t, found.by == typed.Mutable)
			} else if found.unsizes {
				continue
			}
			if c.chooseMethod(found, inherent, adjusted) || c.chooseMethod(found, c.traitCandidates(name), adjusted) {
				return found
			}
		}
	}
	return found
}

func (c *checker) chooseMethod(found *lookup, candidates []candidate, receiver *types.Type) bool {
	var methods []candidate
	for _, candidate := range candidates {
		if fn := candidate.fn; !fn.HasReceiver && fn.Trait == nil {
			found.static = fn
		} else if fn.HasReceiver && c.MayMatch(fn.Signature().Params[0], receiver) {
			methods = append(methods, candidate)
		}
	}
	return c.choose(found, methods, func(method candidate, args []*types.Type) bool {
		return c.Unify(c.Instantiate(method.fn.Signature().Params[0], args, &traits.Cause{}), receiver)
	})
}

// choose picks the candidate for which fit succeeds, and whose impl or trait may then apply. It binds nothing.
func (c *checker) choose(found *lookup, candidates []candidate, fit func(candidate, []*types.Type) bool) bool {
	for i, candidate := range candidates {
		fn, fitted := candidate.fn, false
		applies := c.MayHold(func() bool {
			args := c.ownerArgs(candidate, source.Span{})
			if fitted = fit(candidate, append(args, c.FreshArgs(source.Span{}, len(fn.Params)-len(args))...)); fitted {
				c.RequireAll(ownerBounds(fn), args, &traits.Cause{})
			}
			return fitted
		})
		switch {
		case applies && !c.site.Scope.Sees(fn.Within):
			found.private = fn
		case applies && found.chosen == nil:
			found.chosen = &candidates[i]
		case applies && found.chosen.fn != fn:
			found.rival = &candidates[i]
		case fitted && !applies && fn.Trait == nil:
			found.unsatisfied = &candidates[i]
		}
	}
	return found.chosen != nil
}

// ownerBounds returns what must hold for a type to have a member at all.
func ownerBounds(fn *items.Fn) []types.Predicate {
	if trait := fn.Generics.Trait; trait != nil {
		return []types.Predicate{trait.Of(trait.Generics.Args...)}
	}
	return fn.Generics.Parent.Predicates()
}

// ownerArgs returns new arguments for the impl or trait of a candidate.
func (c *checker) ownerArgs(candidate candidate, span source.Span) []*types.Type {
	args := c.FreshArgs(span, candidate.fn.Generics.Inherited)
	if candidate.self != nil {
		args[0] = candidate.self
	}
	return args
}

// inherentCandidates returns the members that a type has with no trait in scope: those of its impls and of its bounds.
func (c *checker) inherentCandidates(t *types.Type, name string) []candidate {
	var all []candidate
	if !t.Kind.IsPlaceholder() {
		for _, fn := range c.Inherent(t, name) {
			all = append(all, candidate{fn: fn})
		}
	}
	if t.Kind != types.KindDyn && !t.Kind.IsPlaceholder() {
		return all
	}
	for _, bound := range c.Assumed(t) {
		if bound.Args[0] == t && bound.Assoc == nil {
			if fn := c.TraitOf(bound.Trait).Members().Fn(name); fn != nil {
				all = append(all, candidate{fn, t})
			}
		}
	}
	return all
}

// traitCandidates returns the members of the traits in scope, which include the trait being declared or implemented.
func (c *checker) traitCandidates(name string) []candidate {
	var all []candidate
	add := func(trait *items.Trait) {
		if fn := trait.Members().Fn(name); fn != nil && !slices.Contains(all, candidate{fn: fn}) {
			all = append(all, candidate{fn: fn})
		}
	}
	for _, def := range c.Names.TraitsInScope(c.site.Scope, name) {
		add(c.Trait(def))
	}
	if impl := c.site.Generics.Impl; impl != nil && impl.Trait() != nil {
		add(impl.Trait())
	}
	return all
}

// adjust returns the receiver in the form that the chosen method takes.
func (c *checker) adjust(found *lookup) typed.Expr {
	place := found.steps[found.step]
	t := c.Shallow(typeOf(place))
	switch {
	case found.by == typed.Owned && t.Kind == types.KindRefMut:
		return c.reborrow(place, t.Elem(), true)
	case found.by == typed.Owned:
		return place
	case found.unsizes:
		slice := c.Types.Ref(c.Types.Of(types.KindSlice, t.Elem()), found.by == typed.Mutable)
		return convert(c.borrow(place, found.by == typed.Mutable), typed.Unsize, slice)
	}
	return c.borrow(place, found.by == typed.Mutable)
}
