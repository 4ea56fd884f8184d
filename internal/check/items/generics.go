package items

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Generics is the generic parameters of a declaration and the bounds on them.
type Generics struct {
	Params    []*types.Param
	Args      []*types.Type // the parameters, as types
	Inherited int           // how many come from the impl or trait around it; for a trait, 1 for Self
	Written   []*syntax.GenericParam
	Scope     *names.Scope
	Parent    *Generics
	// At most one of these is set, and says what `Self` means.
	Impl  *Impl
	Trait *Trait
	Adt   *Adt

	world      *World
	where      []*syntax.Predicate
	anonymous  []*syntax.ImplType     // the `impl Trait` parameters, which end Params
	each       map[string]syntax.Type // what #[each] binds in this copy of an impl
	derive     string                 // the name of the trait, for a derived impl
	defaults   []lazy.Value[*types.Type]
	predicates []types.Predicate
	lowered    bool
}

func (w *World) newGenerics(scope *names.Scope, parent *Generics) *Generics {
	g := &Generics{world: w, Scope: scope, Parent: parent}
	if parent != nil {
		g.Params, g.Args, g.Inherited = slices.Clone(parent.Params), slices.Clone(parent.Args), len(parent.Params)
		g.Impl, g.Trait, g.each = parent.Impl, parent.Trait, parent.each
	}
	return g
}

func (g *Generics) add(name string) *types.Param {
	param := &types.Param{Name: name, Index: len(g.Params)}
	g.Params = append(g.Params, param)
	g.Args = append(g.Args, g.world.Types.Intern(types.Type{Kind: types.KindParam, Param: param}))
	return param
}

func (g *Generics) declare(written syntax.Generics) *Generics {
	g.Written, g.where = written.Params, written.Where
	for _, param := range written.Params {
		if g.Lookup(param.Name.Name) != nil {
			g.world.Diags.Errorf(param.Name.Span(), names.Duplicate,
				"the name `%s` is already used for a generic parameter", param.Name.Name)
		}
		g.add(param.Name.Name).Static = param.Static || slices.ContainsFunc(g.where, func(p *syntax.Predicate) bool {
			return p.Static && isName(p.Type, param.Name.Name)
		})
	}
	return g
}

// declareAnonymous adds a parameter for each `impl Trait` in the type of a function's parameter.
func (g *Generics) declareAnonymous(written syntax.Type) {
	walkType(written, func(t syntax.Type) {
		if anonymous, ok := t.(*syntax.ImplType); ok {
			g.anonymous = append(g.anonymous, anonymous)
			g.add(strings.Join(strings.Fields(anonymous.Span().Text()), " ")).Static = anonymous.Static
		}
	})
}

// Lookup returns the parameter with a name, or nil.
func (g *Generics) Lookup(name string) *types.Type {
	if at := slices.IndexFunc(g.Params, func(p *types.Param) bool { return p.Name == name }); at >= 0 {
		return g.Args[at]
	}
	return nil
}

// IsConst reports whether one of the parameters is an array length.
func (g *Generics) IsConst(param *types.Param) bool {
	if param.Index < g.Inherited {
		return g.Parent != nil && g.Parent.IsConst(param)
	}
	own := param.Index - g.Inherited
	return own < len(g.Written) && g.Written[own].Const
}

// Site returns the Site in which the types in the declaration's header are resolved.
func (g *Generics) Site() *Site { return &Site{World: g.world, Scope: g.Scope, Generics: g} }

func isName(t syntax.Type, name string) bool {
	path, ok := t.(*syntax.PathType)
	if !ok {
		return false
	}
	ident, lone := path.Path.Ident()
	return lone && ident.Name == name
}

// boundsOn returns the bounds that this declaration itself writes on a parameter.
func (g *Generics) boundsOn(param *types.Param) []*syntax.Bound {
	bounds := g.inlineBounds(param)
	for _, predicate := range g.where {
		if isName(predicate.Type, param.Name) {
			bounds = slices.Concat(bounds, predicate.Bounds)
		}
	}
	return bounds
}

func (g *Generics) inlineBounds(param *types.Param) []*syntax.Bound {
	switch own := param.Index - g.Inherited; {
	case own < 0 && g.Parent == nil:
		return g.Trait.Syntax.Supertraits
	case own < 0:
		return nil
	case own < len(g.Written):
		return g.Written[own].Bounds
	default:
		return g.anonymous[own-len(g.Written)].Bounds
	}
}

// MayBeUnsized reports whether one of the declaration's own parameters is `?Sized`.
func (g *Generics) MayBeUnsized(param *types.Param) bool { return relaxesSized(g.boundsOn(param)) }

func relaxesSized(bounds []*syntax.Bound) bool {
	return slices.ContainsFunc(bounds, func(b *syntax.Bound) bool { return b.Maybe })
}

// Own returns the bounds that the declaration itself makes. Those of a trait include its supertraits.
func (g *Generics) Own() []types.Predicate {
	if g.lowered {
		return g.predicates
	}
	g.lowered = true
	var all []types.Predicate
	site := g.Site()
	for i, param := range g.Params {
		if i >= g.Inherited && !g.IsConst(param) && !g.MayBeUnsized(param) {
			all = append(all, g.world.RoleTrait(types.RoleSized).Of(g.Args[i]))
		}
		all = append(all, site.Bounds(g.Args[i], g.inlineBounds(param))...)
	}
	for _, predicate := range g.where {
		all = append(all, site.Bounds(site.Type(predicate.Type), predicate.Bounds)...)
	}
	if g.derive != "" {
		all = append(all, g.Impl.derivedBounds()...)
	}
	g.predicates = all
	return all
}

// Predicates returns all that must hold for the declaration to be used, and so may be assumed inside it.
func (g *Generics) Predicates() []types.Predicate {
	switch {
	case g.Parent == nil && g.Trait != nil:
		return slices.Concat([]types.Predicate{g.Trait.Of(g.Args...)}, g.Own())
	case g.Parent == nil:
		return g.Own()
	}
	return slices.Concat(g.Parent.Predicates(), g.Own())
}

// Elaborate adds to a list of predicates the supertraits that they imply.
func (w *World) Elaborate(predicates []types.Predicate) []types.Predicate {
	var all []types.Predicate
	var visit func(p types.Predicate)
	visit = func(p types.Predicate) {
		if slices.ContainsFunc(all, func(q types.Predicate) bool {
			return p.Trait == q.Trait && p.Assoc == q.Assoc && p.Value == q.Value && slices.Equal(p.Args, q.Args)
		}) {
			return
		}
		all = append(all, p)
		if p.Assoc == nil {
			for _, super := range w.TraitOf(p.Trait).Supertraits() {
				visit(w.Types.SubstPredicate(super, p.Args))
			}
		}
	}
	for _, p := range predicates {
		visit(p)
	}
	return all
}

// walkType visits a written type and those inside it.
func walkType(t syntax.Type, visit func(syntax.Type)) {
	var inner []syntax.Type
	switch t := t.(type) {
	case nil:
		return
	case *syntax.PathType:
		inner = typesInPath(t.Path)
	case *syntax.RefType:
		inner = []syntax.Type{t.Elem}
	case *syntax.PointerType:
		inner = []syntax.Type{t.Elem}
	case *syntax.ArrayType:
		inner = []syntax.Type{t.Elem}
	case *syntax.SliceType:
		inner = []syntax.Type{t.Elem}
	case *syntax.TupleType:
		inner = t.Elems
	case *syntax.ImplType:
		inner = typesInBounds(t.Bounds)
	case *syntax.DynType:
		inner = typesInBounds(t.Bounds)
	}
	visit(t)
	for _, part := range inner {
		walkType(part, visit)
	}
}

func typesInBounds(bounds []*syntax.Bound) []syntax.Type {
	var inner []syntax.Type
	for _, bound := range bounds {
		inner = append(inner, typesInPath(bound.Trait)...)
	}
	return inner
}

func typesInPath(path *syntax.Path) []syntax.Type {
	var inner []syntax.Type
	for _, segment := range path.Segments {
		if segment.Args == nil {
			continue
		}
		inner = append(inner, segment.Args.Types...)
		for _, binding := range segment.Args.Bindings {
			inner = append(append(inner, binding.Type), typesInBounds(binding.Bounds)...)
		}
	}
	return inner
}
