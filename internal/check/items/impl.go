package items

import (
	"maps"
	"slices"

	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// An Impl is an impl block, one copy of an impl under #[each], or what one derive stands for.
type Impl struct {
	Generics *Generics
	Span     source.Span  // of its header, or of the name in the derive
	Syntax   *syntax.Impl // nil if it is derived
	Derived  *Adt

	derivedAs string // the path in the derive
	self      lazy.Value[*types.Type]
	trait     lazy.Value[*Trait]
	header    lazy.Value[*types.Predicate]
	members   lazy.Value[*Members]
}

// Impls returns what an impl block stands for, which is one impl unless it has #[each].
func (w *World) Impls(block *names.Impl) []*Impl {
	if known := w.index.copies[block]; known != nil {
		return known
	}
	written := syntax.Parsed(block.Item).(*syntax.Impl)
	choices := []map[string]syntax.Type{nil}
	for _, each := range written.Each {
		var wider []map[string]syntax.Type
		for _, choice := range choices {
			for _, t := range each.Types {
				wider = append(wider, map[string]syntax.Type{each.Name.Name: t})
				maps.Copy(wider[len(wider)-1], choice)
			}
		}
		choices = wider
	}
	var impls []*Impl
	for _, choice := range choices {
		impl := &Impl{Syntax: written, Span: written.Span().To(written.Type.Span())}
		impl.Generics = w.newGenerics(block.Scope, nil).declare(written.Generics)
		impl.Generics.Impl, impl.Generics.each = impl, choice
		impls = append(impls, impl)
	}
	w.index.copies[block] = impls
	return impls
}

// IsInherent reports whether the impl names no trait.
func (impl *Impl) IsInherent() bool { return impl.Syntax != nil && impl.Syntax.Trait == nil }

// IsNegative reports whether the impl denies its trait.
func (impl *Impl) IsNegative() bool { return impl.Syntax != nil && impl.Syntax.Negative }

// Self returns the type that the impl is for.
func (impl *Impl) Self() *types.Type {
	site := impl.Generics.Site()
	if self := impl.self.Get(func() *types.Type { return site.Type(impl.Syntax.Type) }); self != nil {
		return self
	}
	site.Diags.Errorf(impl.Syntax.Type.Span(), Cycle, "the type of an impl cannot mention `Self`")
	return site.Error
}

// Trait returns the trait that is implemented. It is nil for an inherent impl, and after an error.
func (impl *Impl) Trait() *Trait {
	return impl.trait.Get(func() *Trait {
		switch {
		case impl.IsInherent():
			return nil
		case impl.Derived != nil:
			return impl.derivedTrait()
		}
		return impl.Generics.Site().TraitNamed(impl.Syntax.Trait)
	})
}

// Header returns the predicate that the impl of a trait makes true.
func (impl *Impl) Header() types.Predicate {
	trait, site := impl.Trait(), impl.Generics.Site()
	header := impl.header.Get(func() *types.Predicate {
		segment := &syntax.Segment{}
		if impl.Syntax != nil {
			segment = impl.Syntax.Trait.Last()
		}
		site.NoBindings(segment)
		header := trait.Of(site.Args(trait.Generics, []*types.Type{impl.Self()}, segment, false)...)
		return &header
	})
	if header == nil {
		site.Diags.Errorf(impl.Span, Cycle, "the trait of this impl is defined in terms of itself")
		return trait.Of(slices.Repeat([]*types.Type{site.Error}, len(trait.Generics.Args))...)
	}
	return *header
}

// Members returns what the impl defines.
func (impl *Impl) Members() *Members {
	return impl.members.Get(func() *Members {
		w, scope := impl.Generics.world, impl.Generics.Scope
		if impl.Derived != nil {
			return w.newMembers(impl.derivedMembers(), w.Names.LibraryModule("prelude"), impl.Generics, impl.adopt)
		}
		return w.newMembers(impl.Syntax.Members(), scope, impl.Generics, impl.adopt)
	})
}

// adopt completes a function or constant of the impl.
func (impl *Impl) adopt(fn *Fn) {
	scope := impl.Generics.Scope
	fn.Self, fn.Module, fn.Implements = impl.Self(), scope.Path(), !impl.IsInherent()
	fn.DropsParameters = scope.Library && impl.Syntax != nil && impl.Syntax.Attrs.Find("drops_parameters") != nil
	if impl.IsInherent() && fn.Syntax != nil {
		fn.Within = scope.Within(fn.Syntax.Head())
	} else if impl.IsInherent() {
		fn.Within = scope.Within(fn.Const.Head())
	}
}
