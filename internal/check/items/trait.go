package items

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Trait is a trait. The first of its generic parameters is Self.
type Trait struct {
	*types.Trait
	Def      *names.Def
	Syntax   *syntax.Trait
	Generics *Generics

	members     lazy.Value[*Members]
	assocs      []*types.Assoc
	assocBounds map[*types.Assoc][]types.Predicate
	supertraits lazy.Value[*[]types.Predicate]
	cyclic      lazy.Value[bool]
}

// Trait returns the trait that def declares.
func (w *World) Trait(def *names.Def) *Trait {
	if known := w.traits[def]; known != nil {
		return known
	}
	item := def.Item.(*syntax.Trait)
	t := &Trait{
		Trait: &types.Trait{Name: def.Name, Span: item.Name.Span(), Role: roleOf(item)},
		Def:   def, Syntax: item, Generics: w.newGenerics(def.Scope, nil), assocBounds: map[*types.Assoc][]types.Predicate{},
	}
	t.Generics.add("Self")
	t.Generics.Trait, t.Generics.Inherited = t, 1
	t.Generics.declare(item.Generics)
	w.traits[def], w.traitOf[t.Trait] = t, t
	return t
}

// Of returns the predicate that args[0] implements the trait with the other arguments.
func (t *Trait) Of(args ...*types.Type) types.Predicate {
	return types.Predicate{Trait: t.Trait, Args: args}
}

// Binding returns the predicate that one of the trait's own associated types is value.
func (t *Trait) Binding(name string, value *types.Type, args ...*types.Type) types.Predicate {
	return types.Predicate{Trait: t.Trait, Args: args, Assoc: t.Assoc(name), Value: value}
}

// Members returns what the trait declares.
func (t *Trait) Members() *Members {
	return t.members.Get(func() *Members {
		members := t.Generics.world.newMembers(t.Syntax.Members(), t.Def.Scope, t.Generics, func(fn *Fn) { fn.Trait = t.Trait })
		for _, alias := range members.Types {
			t.assocs = append(t.assocs, &types.Assoc{Name: alias.Syntax.Name.Name, Span: alias.Syntax.Name.Span(), Trait: t.Trait})
		}
		return members
	})
}

// Assocs returns the trait's own associated types.
func (t *Trait) Assocs() []*types.Assoc {
	t.Members()
	return t.assocs
}

// Assoc returns the trait's own associated type with a name, or nil.
func (t *Trait) Assoc(name string) *types.Assoc {
	if at := slices.IndexFunc(t.Assocs(), func(a *types.Assoc) bool { return a.Name == name }); at >= 0 {
		return t.assocs[at]
	}
	return nil
}

// AssocBounds returns what every impl's choice of an associated type must satisfy.
func (t *Trait) AssocBounds(assoc *types.Assoc) []types.Predicate {
	if known, ok := t.assocBounds[assoc]; ok {
		return known
	}
	site, written := t.Generics.Site(), t.Members().Type(assoc.Name).Syntax.Bounds
	subject := site.Types.Projection(assoc, t.Generics.Args...)
	bounds := site.Bounds(subject, written)
	if !relaxesSized(written) {
		bounds = append(bounds, site.RoleTrait(types.RoleSized).Of(subject))
	}
	for _, p := range t.Generics.Own() {
		if p.Args[0] == subject {
			bounds = append(bounds, p)
		}
	}
	t.assocBounds[assoc] = bounds
	return bounds
}

// parents returns the traits that the trait names as supertraits, without looking at their arguments.
func (t *Trait) parents() []*Trait {
	var parents []*Trait
	for _, bound := range t.Generics.boundsOn(t.Generics.Params[0]) {
		if parent := t.Generics.Site().TraitNamed(bound.Trait); parent != nil {
			parents = append(parents, parent)
		}
	}
	return parents
}

// maxAncestors bounds a trait's supertraits, whose bounds are compared in pairs.
const maxAncestors = 256

// ancestors returns the trait's supertraits, theirs, and so on.
func (t *Trait) ancestors() []*Trait {
	all := t.parents()
	for i := 0; i < len(all); i++ {
		if i == maxAncestors {
			t.Generics.world.Diags.Errorf(t.Def.Item.Head().Name.Span(), diag.Limit, "this trait has more than %d supertraits", maxAncestors)
			panic(diag.Abandon{})
		}
		for _, parent := range all[i].parents() {
			if !slices.Contains(all, parent) {
				all = append(all, parent)
			}
		}
	}
	return all
}

// IsCyclic reports whether the trait is its own supertrait. It is then taken to have none.
func (t *Trait) IsCyclic() bool {
	return t.cyclic.Get(func() bool { return !t.Def.Scope.Library && slices.Contains(t.ancestors(), t) })
}

// Supertraits returns the bounds that the trait puts on Self.
func (t *Trait) Supertraits() []types.Predicate {
	found := t.supertraits.Get(func() *[]types.Predicate {
		var supers []types.Predicate
		if !t.IsCyclic() {
			supers = t.Generics.Site().Bounds(t.Generics.Args[0], t.Generics.boundsOn(t.Generics.Params[0]))
		}
		return &supers
	})
	if found == nil {
		return nil
	}
	return *found
}

// inherits reports whether the trait or one of its ancestors has an associated type.
func (t *Trait) inherits(assoc string) bool {
	return t.Assoc(assoc) != nil || slices.ContainsFunc(t.ancestors(), func(a *Trait) bool { return a.Assoc(assoc) != nil })
}

// projections returns the associated types with a name that a trait bound gives access to.
func (w *World) projections(bound types.Predicate, name string) []*types.Type {
	if assoc := w.TraitOf(bound.Trait).Assoc(name); assoc != nil {
		return []*types.Type{w.Types.Projection(assoc, bound.Args...)}
	}
	var found []*types.Type
	for _, p := range w.Elaborate([]types.Predicate{bound}) {
		if assoc := w.TraitOf(p.Trait).Assoc(name); assoc != nil && p.Assoc == nil {
			found = append(found, w.Types.Projection(assoc, p.Args...))
		}
	}
	return found
}

// DynBounds returns what a trait object's type says about it.
func (w *World) DynBounds(dyn *types.Type) []types.Predicate {
	var bounds []types.Predicate
	for _, auto := range dyn.Dyn.Auto {
		bounds = append(bounds, w.TraitOf(auto).Of(dyn))
	}
	if dyn.Dyn.Trait == nil {
		return bounds
	}
	split := len(dyn.Args) - len(dyn.Dyn.Assoc)
	principal := w.TraitOf(dyn.Dyn.Trait).Of(slices.Concat([]*types.Type{dyn}, dyn.Args[:split])...)
	bounds = append(bounds, principal)
	for i, assoc := range dyn.Dyn.Assoc {
		for _, p := range w.Elaborate([]types.Predicate{principal}) {
			if p.Trait == assoc.Trait && p.Assoc == nil {
				bounds = append(bounds, types.Predicate{Trait: p.Trait, Args: p.Args, Assoc: assoc, Value: dyn.Args[split+i]})
			}
		}
	}
	return bounds
}

// DynObstacle returns the reason why the trait is not dyn compatible, or "".
func (t *Trait) DynObstacle() string {
	w, self := t.Generics.world, t.Generics.Args[0]
	for _, p := range w.Elaborate([]types.Predicate{t.Of(t.Generics.Args...)}) {
		if p.Trait.Role == types.RoleSized {
			return "it requires `Self: Sized`"
		}
		if slices.ContainsFunc(p.Args[1:], func(arg *types.Type) bool { return mentions(arg, self) }) {
			return fmt.Sprintf("it uses `Self` as an argument of `%s`", p.Trait.Name)
		}
		for _, fn := range w.TraitOf(p.Trait).Members().Fns() {
			excused := fn.Span.InLibrary() && !fn.HasReceiver && fn.HasBody()
			if obstacle := fn.dynObstacle(); obstacle != "" && !excused && !fn.requiresSized() {
				return fmt.Sprintf("`%s` %s", fn.Name, obstacle)
			}
		}
	}
	return ""
}

// IsVirtual reports whether a trait's method can be called through a trait object.
func (fn *Fn) IsVirtual() bool {
	if fn.dynObstacle() != "" || fn.requiresSized() {
		return false
	}
	return fn.Signature().Params[0] != fn.Generics.Args[0] || fn.Role == types.RoleCallOnce
}

func (fn *Fn) requiresSized() bool {
	return slices.ContainsFunc(fn.Generics.world.Elaborate(fn.Generics.Own()), func(p types.Predicate) bool {
		return p.Trait.Role == types.RoleSized && p.Args[0] == fn.Generics.Args[0]
	})
}

func (fn *Fn) dynObstacle() string {
	switch {
	case fn.Const != nil:
		return "is an associated constant"
	case !fn.HasReceiver:
		return "has no `self` parameter"
	case len(fn.Params) > fn.Generics.Inherited:
		return "has generic parameters"
	}
	signature, self := fn.Signature(), fn.Generics.Args[0]
	output := signature.Output
	if promised := FutureOutput(output); promised != nil && fn.Kind != types.FuncAsync {
		output = promised
	}
	switch {
	case output.Has(types.KindOpaque):
		return "returns `impl Trait`"
	case mentions(output, self) || slices.ContainsFunc(signature.Params[1:], func(t *types.Type) bool { return mentions(t, self) }):
		return "uses `Self` in its parameters or result"
	}
	return ""
}

// FutureOutput returns the T of an `impl Future<Output = T>`, in terms of its function's parameters, or nil.
func FutureOutput(t *types.Type) *types.Type {
	if t.Kind == types.KindOpaque {
		for _, p := range t.Opaque.Bounds {
			if p.Trait.Role == types.RoleFuture && p.Assoc != nil {
				return p.Value
			}
		}
	}
	return nil
}

// mentions reports whether a type has the parameter in it, other than inside an associated type.
func mentions(t, param *types.Type) bool {
	found := false
	t.Walk(func(part *types.Type) bool {
		found = found || part == param
		return part.Kind != types.KindProjection
	})
	return found
}
