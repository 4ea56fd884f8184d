package items

import (
	"strings"

	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/derive"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func lastName(path string) string { return path[strings.LastIndexByte(path, ':')+1:] }

// derivesOf returns the names in the derive attributes of a struct or enum.
func derivesOf(def *names.Def) syntax.Attrs {
	var all syntax.Attrs
	if def.Kind == names.Adt && def.ABI != "" && !def.Scope.Library { // A handle is a pointer to Go's value.
		at := def.Item.Head().Name.At
		return syntax.Attrs{{At: at, Name: "Clone"}, {At: at, Name: "Copy"}, {At: at, Name: "Debug"}}
	}
	for _, attr := range def.Item.Head().Attrs {
		if attr.Name == "derive" && def.Kind == names.Adt {
			all = append(all, attr.Args...)
		}
	}
	return all
}

// Derives returns an impl for each name that a type derives. One whose name is not derivable has no trait.
func (w *World) Derives(def *names.Def) []*Impl {
	impls, ok := w.index.derives[def]
	if ok {
		return impls
	}
	for _, name := range derivesOf(def) {
		impls = append(impls, w.derive(w.Adt(def), name))
	}
	w.index.derives[def] = impls
	return impls
}

func (w *World) derive(adt *Adt, attr *syntax.Attr) *Impl {
	impl := &Impl{Span: attr.Span(), Derived: adt, derivedAs: attr.Name, self: lazy.Of(adt.Type)}
	// The impl shares the type's parameters, so the types of the fields need no translating.
	impl.Generics = w.newGenerics(adt.Def.Scope, adt.Generics)
	impl.Generics.Impl, impl.Generics.derive = impl, lastName(attr.Name)
	return impl
}

func (impl *Impl) derivedTrait() *Trait {
	w, name := impl.Generics.world, impl.Generics.derive
	module, ok := derive.Module(name)
	if !ok {
		w.Diags.Errorf(impl.Span, diag.Unsupported, "deriving `%s` is not supported", name).
			Hint("Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash and Default can be derived")
		return nil
	}
	trait := w.Names.LibraryType(module, name)
	if !impl.Span.InLibrary() && !impl.leadsTo(trait) {
		return nil
	}
	return w.Trait(trait)
}

// leadsTo checks a derive that is written as a path, such as `fmt::Debug`. In Rust a derive macro has the same path as its
// trait.
func (impl *Impl) leadsTo(trait *names.Def) bool {
	var path names.Path
	for name := range strings.SplitSeq(impl.derivedAs, "::") {
		path.Names = append(path.Names, syntax.Ident{At: syntax.At(impl.Span), Name: name})
	}
	if len(path.Names) == 1 {
		return true
	}
	w := impl.Generics.world
	found, _ := w.Names.Resolve(impl.Generics.Scope, path, names.Types)
	if found != trait && found.Kind != names.Bad {
		w.Diags.Errorf(impl.Span, WrongKind, "`%s` cannot be derived", impl.derivedAs)
	}
	return found == trait
}

// derivedBounds requires the trait of each parameter, and of each associated type in the fields.
func (impl *Impl) derivedBounds() []types.Predicate {
	trait, adt := impl.Trait(), impl.Derived.Complete()
	if trait == nil || trait.Role == types.RoleDefault && adt.IsEnum {
		return nil
	}
	var bounds []types.Predicate
	for i, arg := range adt.Generics.Args {
		if !adt.Generics.IsConst(adt.Params[i]) {
			bounds = append(bounds, impl.DerivedFor(arg))
		}
	}
	for _, variant := range adt.Variants {
		for _, field := range variant.Fields {
			field.Type.Walk(func(t *types.Type) bool {
				if t.Kind == types.KindProjection {
					bounds = append(bounds, impl.DerivedFor(t))
				}
				return true
			})
		}
	}
	return bounds
}

// DerivedFor returns the predicate that a part of a type has the trait which the type derives.
func (impl *Impl) DerivedFor(part *types.Type) types.Predicate {
	trait := impl.Trait()
	bound := trait.Of(impl.Generics.Site().Args(trait.Generics, []*types.Type{part}, &syntax.Segment{}, false)...)
	bound.Span = impl.Span
	return bound
}

func (impl *Impl) derivedMembers() []syntax.Item {
	file := source.NewFile("derive("+impl.Generics.derive+")", derive.Source(impl.Generics.derive, impl.Derived.Def.Item))
	file.Library = true
	return grammar.Parse(file, attribute.Config{}, impl.Generics.world.Diags).Items[0].(*syntax.Impl).Members()
}

// IsDerivable reports whether `#[derive]` can implement the trait.
func (t *Trait) IsDerivable() bool {
	_, ok := derive.Module(t.Name)
	return ok && t.Def.Scope.Library
}
