package infer

import (
	"slices"

	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// coerce converts an expression to a type, or reports that it cannot be.
func (c *checker) coerce(e typed.Expr, to *types.Type) typed.Expr {
	if coerced := c.tryCoerce(e, to); coerced != nil {
		return coerced
	}
	c.mismatch(e, to)
	return &typed.Literal{Node: node(spanOf(e), to)}
}

// tryCoerce returns nil, having changed nothing, if no coercion applies.
func (c *checker) tryCoerce(e typed.Expr, to *types.Type) typed.Expr {
	from := c.current(typeOf(e))
	to = c.Shallow(to)
	switch {
	case from.Kind == types.KindNever && to != from:
		c.Diverges(to)
		return convert(e, typed.FromNever, to)
	case from == to && from.Kind != types.KindRefMut:
		return e
	case c.isOwnOpaque(from, to):
		return e
	case c.unsizes(from, to, traits.At(spanOf(e))):
		if from.IsRef() {
			e = c.reborrow(e, from.Elem(), to.Kind != types.KindRef && from.Kind == types.KindRefMut)
		}
		return convert(e, typed.Unsize, to)
	case from.IsRef() && to.IsRef():
		return c.coerceReference(e, from, to)
	case from.Kind == types.KindRefMut && to.Kind == types.KindRaw && c.Unify(from.Elem(), to.Elem()):
		return convert(c.reborrow(e, from.Elem(), true), typed.Pointer, to)
	case to.Kind == types.KindFnPtr && (from.Kind == types.KindFnItem || from.Kind == types.KindClosure):
		if c.Unify(c.pointerTo(from, traits.At(spanOf(e))), to) {
			return convert(e, typed.ToFnPtr, to)
		}
	case c.Unify(from, to):
		return e
	}
	return nil
}

// isOwnOpaque reports whether from is this function's own `impl Trait`, as a recursive call returns it, and to is its hidden
// type.
func (c *checker) isOwnOpaque(from, to *types.Type) bool {
	return from.Kind == types.KindOpaque && c.opaques[from.Opaque] != nil && c.Shallow(c.opaques[from.Opaque]) == to &&
		slices.EqualFunc(from.Args, c.site.Generics.Args, c.Unify)
}

// reborrow returns `&*e` or `&mut *e`, so that a `&mut` which is passed on is not moved.
func (c *checker) reborrow(e typed.Expr, pointee *types.Type, mutable bool) typed.Expr {
	if isMut := c.Shallow(typeOf(e)).Kind == types.KindRefMut; isMut == mutable && (!mutable || !isPlace(e)) {
		return e
	}
	return c.borrow(deref(e, pointee), mutable)
}

// coerceReference dereferences until it reaches what the wanted reference points to.
func (c *checker) coerceReference(e typed.Expr, from, to *types.Type) typed.Expr {
	mutable := to.Kind == types.KindRefMut
	if mutable && from.Kind != types.KindRefMut {
		return nil
	}
	if c.Unify(from.Elem(), to.Elem()) {
		return c.reborrow(e, from.Elem(), mutable)
	}
	for place := range c.autoderef(deref(e, from.Elem())) {
		if c.Unify(typeOf(place), to.Elem()) {
			return c.borrow(place, mutable)
		}
	}
	return nil
}

// pointerTo returns the function pointer type with the signature of a function or closure.
func (c *checker) pointerTo(callable *types.Type, cause *traits.Cause) *types.Type {
	params, result := c.Callable(callable, cause)
	return c.Types.Of(types.KindFnPtr, append(params, result)...)
}

// unsizes reports whether an unsizing coercion applies, as from `&[T; N]` to `&[T]` or from `Box<T>` to `Box<dyn Trait>`. If so,
// it adds the goals that the coercion needs.
func (c *checker) unsizes(from, to *types.Type, cause *traits.Cause) bool {
	from, to = c.Shallow(from), c.Shallow(to)
	switch {
	case from.Kind == types.KindAdt && from.Adt == to.Adt && c.AdtOf(from.Adt).CoercesUnsized():
		generics := c.AdtOf(from.Adt).Generics
		return c.Try(func() bool {
			if !slices.EqualFunc(from.Args[1:], to.Args[1:], c.Unify) {
				return false
			}
			if generics.MayBeUnsized(generics.Params[0]) {
				return c.unsizesPointee(from.Args[0], to.Args[0], cause)
			}
			return c.unsizes(from.Args[0], to.Args[0], cause)
		})
	case from.Kind == types.KindRefMut && (to.IsRef() || to.Kind == types.KindRaw),
		from.Kind == to.Kind && (from.Kind == types.KindRef || from.Kind == types.KindRaw):
		return c.Try(func() bool { return c.unsizesPointee(from.Elem(), to.Elem(), cause) })
	}
	return false
}

func (c *checker) unsizesPointee(from, to *types.Type, cause *traits.Cause) bool {
	from, to = c.Shallow(from), c.Shallow(to)
	switch {
	case from.Kind == types.KindArray && to.Kind == types.KindSlice:
		return c.Unify(from.Elem(), to.Elem())
	case from.Kind == types.KindDyn && to.Kind == types.KindDyn:
		return from.Dyn != to.Dyn && c.Settle(func() bool { return c.requireDyn(from, to, cause) && c.upcasts(from, to) })
	case to.Kind == types.KindDyn && from.Kind != types.KindError && (!from.IsUnknown() || c.mustBeSized(from)):
		c.RequireSized(from, cause)
		return c.requireDyn(from, to, cause)
	case from.Kind == types.KindAdt && from.Adt == to.Adt && len(from.Args) > 0 && c.IsUnsized(to):
		// Only the parameter in the last field may change.
		adt := c.AdtOf(from.Adt)
		at := slices.IndexFunc(adt.Generics.Args, adt.Tail().Contains)
		for i := range from.Args {
			if i != at && !c.Unify(from.Args[i], to.Args[i]) {
				return false
			}
		}
		return at >= 0 && c.unsizesPointee(from.Args[at], to.Args[at], cause)
	}
	return false
}

func (c *checker) mustBeSized(unknown *types.Type) bool {
	return slices.ContainsFunc(c.Waiting(unknown), func(p types.Predicate) bool { return p.Trait.Role == types.RoleSized })
}

// requireDyn requires of a type all that a trait object promises.
func (c *checker) requireDyn(t, dyn *types.Type, cause *traits.Cause) bool {
	for _, bound := range c.DynBounds(dyn) {
		c.Require(bound.Map(func(part *types.Type) *types.Type {
			if part == dyn {
				return t
			}
			return part
		}), cause)
	}
	return true
}

// upcasts reports whether the methods of one trait object include those of another.
func (c *checker) upcasts(from, to *types.Type) bool {
	return to.Dyn.Trait == nil || slices.ContainsFunc(c.Assumed(from), func(p types.Predicate) bool {
		return p.Args[0] == from && p.Trait == to.Dyn.Trait
	})
}

// A merger finds the one type of several expressions, such as the arms of a match.
type merger struct {
	hint     *types.Type
	wanted   bool // the hint is a type that all must coerce to
	result   *types.Type
	slots    []*typed.Expr // the expressions so far, which may have to be coerced again
	diverged []*typed.Expr // those of type `!`
	headline string
}

func (c *checker) newMerger(hint *types.Type, headline string) *merger {
	if hint != nil {
		hint = c.Shallow(hint)
	}
	return &merger{hint: hint, wanted: hint != nil && !hint.IsUnknown() && !c.IsUnsized(hint), headline: headline}
}

// merge adds an expression. A later one may coerce it again through the pointer, so that must stay valid until merged is called.
func (c *checker) merge(m *merger, slot *typed.Expr) {
	switch t := c.current(typeOf(*slot)); {
	case t.Kind == types.KindNever:
		m.diverged = append(m.diverged, slot)
		return
	case m.wanted:
		*slot, m.result = c.coerce(*slot, m.hint), m.hint
	case m.result == nil:
		m.result = t
	default:
		c.widen(m, slot, t)
	}
	m.slots = append(m.slots, slot)
}

// widen coerces a new expression to the type so far, or else the earlier ones to the new type.
func (c *checker) widen(m *merger, slot *typed.Expr, t *types.Type) {
	if coerced := c.tryCoerce(*slot, m.result); coerced != nil {
		*slot = coerced
		return
	}
	if t.Kind == types.KindFnItem || t.Kind == types.KindClosure {
		t = c.pointerTo(t, traits.At(spanOf(*slot)))
	}
	first := c.tryCoerce(*m.slots[0], t)
	if first == nil {
		if d := c.mismatch(*slot, m.result); d != nil {
			d.Message = m.headline
			d.Note(blame(*m.slots[0]), "this is found to be of type `%s`", c.Resolve(m.result))
		}
		m.result = c.Error
		return
	}
	*m.slots[0], *slot, m.result = first, c.coerce(*slot, t), t
	for _, earlier := range m.slots[1:] {
		*earlier = c.coerce(*earlier, t)
	}
}

// merged returns the common type, which is `!` if every expression diverges.
func (c *checker) merged(m *merger) *types.Type {
	if m.result == nil {
		return c.Never
	}
	for _, slot := range m.diverged {
		*slot = c.coerce(*slot, m.result)
	}
	return m.result
}
