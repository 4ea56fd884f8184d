package names

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type scopeMember struct {
	scope  *Scope
	member string
}

// noteMembers records which members a trait of the program has. The library's are known from its scan.
func (r *Resolver) noteMembers(def *Def, trait *syntax.Trait) {
	if def.Scope.Library {
		return
	}
	for _, member := range trait.Members() {
		name := member.Head().Name.Name
		r.userTraits[name] = append(r.userTraits[name], def.Name)
	}
}

// TraitsInScope returns the traits in scope that may have a member. It looks up only the names of traits that do,
// so that a method call does not read the file of every import.
func (r *Resolver) TraitsInScope(s *Scope, member string) []*Def {
	if known, ok := r.inScope[scopeMember{s, member}]; ok {
		return known
	}
	wanted := slices.Clone(r.userTraits[member])
	for _, trait := range r.Library.TraitsWith(member) {
		wanted = append(wanted, trait.Name)
	}
	var found []*Def
	if len(wanted) > 0 {
		var seen []*Scope
		for outer := s; ; outer = outer.parent {
			found = append(found, r.traitsOf(outer, wanted, &seen)...)
			if outer.def != nil {
				break
			}
		}
		found = append(found, r.traitsOf(r.prelude, wanted, &seen)...)
	}
	var traits []*Def
	for _, def := range found {
		if def != nil && def.Kind == Trait && !slices.Contains(traits, def) {
			traits = append(traits, def)
		}
	}
	r.inScope[scopeMember{s, member}] = traits
	return traits
}

// traitsOf returns the declarations in one scope that may be the wanted traits. It includes imports, which may have renamed them.
func (r *Resolver) traitsOf(s *Scope, wanted []string, seen *[]*Scope) []*Def {
	*seen = append(*seen, s)
	var found []*Def
	for _, name := range wanted {
		found = append(found, s.open().names[key{name, Types}].def)
	}
	for _, imp := range s.imports {
		switch {
		case imp.Glob:
			if from := r.follow(imp, Types); from != nil && from.Inner != nil && !slices.Contains(*seen, from.Inner) {
				found = append(found, r.traitsOf(from.Inner, wanted, seen)...)
			}
		case !(*seen)[0].Sees(imp.within):
		case !s.Library || slices.Contains(wanted, imp.Path[len(imp.Path)-1].Name):
			found = append(found, r.follow(imp, Types))
		}
	}
	return found
}

// A Suggestion is a trait and the path that would import it.
type Suggestion struct {
	Trait *Def
	Path  string
}

// TraitsAnywhere returns the traits that may have a member and that the program could import.
func (r *Resolver) TraitsAnywhere(member string) []Suggestion {
	var found []Suggestion
	for _, s := range r.Collected {
		for _, def := range s.Defs {
			if !s.Library && def.Kind == Trait && slices.Contains(r.userTraits[member], def.Name) {
				found = append(found, Suggestion{def, strings.Join(slices.Concat([]string{"crate"}, s.Path(), []string{def.Name}),
					"::")})
			}
		}
	}
	for _, trait := range r.Library.TraitsWith(member) {
		if path := r.publicPath(trait.Module, key{trait.Name, Types}); path != "" {
			if def := r.LibraryType(trait.Module, trait.Name); def != nil && def.Kind == Trait {
				found = append(found, Suggestion{def, path})
			}
		}
	}
	return found
}

// DeclaredName undoes `use .. as ..` for the last name of a path. It looks only at the given scope, and reads no other file.
func DeclaredName(s *Scope, path *syntax.Path) string {
	name := path.Last().Name
	if imports := s.Module().byName[name]; len(imports) > 0 && len(path.Segments) == 1 {
		return imports[0].Path[len(imports[0].Path)-1].Name
	}
	return name
}

// AllTraitsInScope returns the traits that a scope can name. It reads the file of every import, so it is for messages only.
func (r *Resolver) AllTraitsInScope(s *Scope) []*Def {
	var traits []*Def
	visible, _ := r.visibleNames(s, Types)
	for _, name := range visible {
		if def := r.Lexical(s, name, Types); def != nil && def.Kind == Trait {
			traits = append(traits, def)
		}
	}
	return traits
}
