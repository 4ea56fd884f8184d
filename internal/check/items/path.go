package items

import (
	"slices"

	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Start is what the leading names of a path refer to. The names after them are members of it.
type Start struct {
	Def  *names.Def  // a declaration, or else
	Type *types.Type // Self, a generic parameter, a primitive or the `<T>` of a qualified path
	Used int
}

// Start resolves as much of a path as needs no types. The last name is looked for in the given namespace.
func (s *Site) Start(path *syntax.Path, space names.Namespace, nearby func() []string) Start {
	if path.Qualifier != nil {
		return Start{Type: s.Type(path.Qualifier.Type)}
	}
	if !path.Global && (space == names.Types || len(path.Segments) > 1) {
		if t := s.builtinType(path, space); t != nil {
			s.NoArgs(path.Segments[0])
			return Start{Type: t, Used: 1}
		}
	}
	plain := names.PathOf(path)
	plain.Nearby = nearby
	def, used := s.Names.Resolve(s.Scope, plain, space)
	if def.Kind == names.Bad {
		return Start{Type: s.Error, Used: len(path.Segments)}
	}
	for _, module := range path.Segments[:used-1] {
		s.NoArgs(module)
	}
	return Start{Def: def, Used: used}
}

// builtinType returns the type that a path's first name stands for without being an item, or nil.
func (s *Site) builtinType(path *syntax.Path, space names.Namespace) *types.Type {
	first := path.Segments[0]
	if param := s.Generics.Lookup(first.Name); param != nil {
		return param
	}
	if first.Name == "Self" {
		return s.Self(first.Ident)
	}
	if each, ok := s.Generics.each[first.Name]; ok {
		return s.Type(each)
	}
	primitive := s.primitive(first.Name)
	if primitive == nil {
		return nil
	}
	// A module named like a primitive, such as std::str, shares the name with it.
	if def := s.Names.Lexical(s.Scope, first.Name, names.Types); def != nil {
		if len(path.Segments) > 2 {
			space = names.Types
		}
		if def.Kind != names.Module || len(path.Segments) > 1 && s.Names.Member(def, path.Segments[1].Name, space) != nil {
			return nil
		}
	}
	return primitive
}

// primitive returns the primitive type with a name, or nil.
func (s *Site) primitive(name string) *types.Type {
	if name == "str" {
		return s.Types.Of(types.KindStr)
	}
	for k := range scalar.NumKinds {
		if k.String() == name {
			return s.Types.Scalar(k)
		}
	}
	return nil
}

// Self returns what `Self` means here.
func (s *Site) Self(at syntax.Ident) *types.Type {
	switch g := s.Generics; {
	case g.Impl != nil:
		return g.Impl.Self()
	case g.Adt != nil:
		return g.Adt.Type
	case g.Trait != nil:
		return g.Args[0]
	}
	s.Diags.Errorf(at.Span(), names.Unresolved, "cannot find `Self` in this scope").
		Labelled("`Self` is only available in impls, traits and type definitions")
	return s.Error
}

// PathType returns the type that the first count segments of a path name. Infer is as for Args.
func (s *Site) PathType(path *syntax.Path, count int, infer bool) *types.Type {
	return s.Continue(s.Start(path, names.Types, s.typeNames), path, count, infer)
}

func (s *Site) typeNames() []string {
	nearby := []string{"str"}
	for k := range scalar.NumKinds {
		nearby = append(nearby, k.String())
	}
	for _, param := range s.Generics.Params {
		nearby = append(nearby, param.Name)
	}
	return nearby
}

// Continue returns the type that the first count segments of a path name, given what it starts with.
func (s *Site) Continue(start Start, path *syntax.Path, count int, infer bool) *types.Type {
	t := start.Type
	if start.Def != nil {
		t = s.declared(start.Def, path.Segments[start.Used-1], infer)
	}
	for i := start.Used; i < count && t != s.Error; i++ {
		segment := path.Segments[i]
		s.NoArgs(segment)
		if i == 0 && path.Qualifier.Trait != nil {
			t = s.qualified(t, path.Qualifier.Trait, segment.Ident)
		} else {
			t = s.associated(t, i == 1 && path.Segments[0].Name == "Self", segment.Ident)
		}
	}
	return t
}

func (s *Site) declared(def *names.Def, segment *syntax.Segment, infer bool) *types.Type {
	switch def.Kind {
	case names.Adt:
		s.NoBindings(segment)
		adt := s.Adt(def)
		return s.Types.Adt(adt.Adt, s.Args(adt.Generics, nil, segment, infer)...)
	case names.Alias:
		s.NoBindings(segment)
		alias := s.Alias(def)
		if t := s.Types.Subst(alias.Type(), s.Args(alias.Generics, nil, segment, infer)); !t.IsHuge() {
			return t
		}
		s.Diags.Errorf(segment.Span(), TooLarge, "the type that `%s` stands for is too large", def.Name)
		return s.Error
	}
	d := s.Diags.Errorf(segment.Span(), WrongKind, "expected a type, found %s `%s`", def.Describe(), def.Name)
	if def.Kind == names.Trait {
		d.Hint("write `dyn %s` for a trait object, or `impl %[1]s` for one type that implements it", def.Name)
	}
	return s.Error
}

// qualified returns `<self as Trait>::name`.
func (s *Site) qualified(self *types.Type, path *syntax.Path, name syntax.Ident) *types.Type {
	trait := s.TraitNamed(path)
	if trait == nil {
		return s.Error
	}
	assoc := trait.Assoc(name.Name)
	if assoc == nil {
		s.Diags.Errorf(name.Span(), codeAssocType, "cannot find associated type `%s` in trait `%s`", name.Name, trait.Name)
		return s.Error
	}
	return s.Types.Projection(assoc, s.Args(trait.Generics, []*types.Type{self}, path.Last(), false)...)
}

// associated returns `owner::name`, for which some bound on the owner must tell the trait.
func (s *Site) associated(owner *types.Type, isSelf bool, name syntax.Ident) *types.Type {
	var found []*types.Type
	switch g := s.Generics; {
	case isSelf && g.Impl != nil && g.Impl.Trait() != nil:
		found = s.projections(g.Impl.Header(), name.Name)
	case isSelf && g.Trait != nil && g.Trait.Assoc(name.Name) != nil:
		return s.Types.Projection(g.Trait.Assoc(name.Name), g.Trait.Generics.Args...)
	}
	if len(found) == 0 && owner.Kind == types.KindParam {
		found = s.projectionsOfParam(owner, name.Name)
	}
	switch {
	case len(found) == 1:
		return found[0]
	case len(found) == 0 && (isSelf || owner.Kind == types.KindParam):
		s.Diags.Errorf(name.Span(), codeAssocType, "associated type `%s` not found for `%s`", name.Name, owner)
	case owner.Kind == types.KindAdt && s.AdtOf(owner.Adt).Case(name.Name) != nil:
		s.Diags.Errorf(name.Span(), WrongKind, "expected a type, found variant `%s::%s`", owner.Adt.Name, name.Name)
	default:
		s.Diags.Errorf(name.Span(), codeAssocType, "ambiguous associated type `%s`", name.Name).
			Hint("name its trait: `<%s as Trait>::%s`", owner, name.Name)
	}
	return s.Error
}

// projectionsOfParam lowers only the bounds whose trait has an associated type of that name. Lowering the others could recurse,
// since the path may be inside one of them.
func (s *Site) projectionsOfParam(param *types.Type, name string) []*types.Type {
	var found []*types.Type
	for g := s.Generics; g != nil && param.Param.Index < len(g.Params); g = g.Parent {
		for _, bound := range g.boundsOn(param.Param) {
			site := g.Site()
			trait := site.TraitNamed(bound.Trait)
			if trait == nil {
				return []*types.Type{s.Error}
			}
			if !trait.inherits(name) || slices.Contains(s.resolving, bound) {
				continue
			}
			site.resolving = append(slices.Clone(s.resolving), bound)
			args := site.Args(trait.Generics, []*types.Type{param}, bound.Trait.Last(), false)
			for _, t := range s.projections(trait.Of(args...), name) {
				if !slices.Contains(found, t) {
					found = append(found, t)
				}
			}
		}
	}
	return found
}
