package names

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// An imported is one leaf of a `use`, with what has been found out about it.
type imported struct {
	*syntax.Import
	scope     *Scope
	within    *Scope
	targets   [numNamespaces]*Def
	following bool
	broken    bool // it is unresolved, so its name stands for an error
}

func (s *Scope) addImport(imp *imported) {
	s.imports = append(s.imports, imp)
	if imp.Glob {
		s.globs = append(s.globs, imp)
		return
	}
	if s.byName == nil {
		s.byName = map[string][]*imported{}
	}
	s.byName[imp.Name.Name] = append(s.byName[imp.Name.Name], imp)
}

func (imp *imported) path() Path { return Path{Global: imp.Global, Names: imp.Path, isImport: true} }

// maxImportChain bounds the imports that a name goes through.
const maxImportChain = 256

// follow returns what an import names in a namespace, or nil.
func (r *Resolver) follow(imp *imported, space Namespace) *Def {
	switch {
	case imp.broken:
		return r.bad
	case imp.targets[space] == nil && !imp.following && len(imp.Path) > 0:
		if r.importsFollowed == maxImportChain {
			r.diags.Errorf(imp.Span(), diag.Limit, "this import is in a chain of more than %d", maxImportChain)
			panic(diag.Abandon{})
		}
		imp.following, r.importsFollowed = true, r.importsFollowed+1
		if found := r.walk(imp.scope, imp.path(), space); found.used == len(imp.Path) {
			imp.targets[space] = found.def
		}
		imp.following, r.importsFollowed = false, r.importsFollowed-1
		// Globs are tried for every name that is missing, so remember an unresolved one instead of following it each time.
		imp.broken = imp.Glob && imp.targets[space] == nil
	}
	return imp.targets[space]
}

// find looks for a name among the items and imports of one scope. Seen has the scopes that globs have already led to.
func (r *Resolver) find(s *Scope, k key, seen *[]*Scope) binding {
	if own, ok := s.open().names[k]; ok {
		return own
	}
	for _, imp := range s.byName[k.name] {
		if def := r.follow(imp, k.space); def != nil {
			return binding{def: def, within: imp.within}
		}
	}
	if len(s.globs) == 0 {
		return binding{}
	}
	if seen == nil {
		seen = &[]*Scope{}
	}
	*seen = append(*seen, s)
	return r.findInGlobs(s, k, seen)
}

func (r *Resolver) findInGlobs(s *Scope, k key, seen *[]*Scope) binding {
	var result binding
	for _, glob := range s.globs {
		from := r.follow(glob, Types)
		if from == nil || from.Inner == nil || slices.Contains(*seen, from.Inner) {
			continue
		}
		found := r.find(from.Inner, k, seen)
		switch {
		case found.def == nil || !s.Sees(found.within):
		case result.def == nil:
			result = found
			if glob.within != nil && glob.within.Sees(found.within) {
				result.within = glob.within
			}
		case found.def != result.def && found.def.Kind != Bad && result.def.Kind != Bad:
			result.conflict = found.def
		}
	}
	return result
}

// verifyImports reports the faulty imports of the program's scopes that were collected since it last ran.
func (r *Resolver) verifyImports() {
	for ; r.verified < len(r.Collected); r.verified++ {
		if s := r.Collected[r.verified]; !s.Library {
			r.VerifyImports(s)
		}
	}
}

// VerifyImports reports the imports of a scope that are unresolved, private or in conflict.
func (r *Resolver) VerifyImports(s *Scope) {
	for _, imp := range s.imports {
		if len(imp.Path) == 0 {
			r.diags.Errorf(imp.Span(), Unresolved, "a glob import needs a module or an enum before it")
			continue
		}
		imp.following = true
		best, bestSpace, exportable := resolution{used: -1}, Types, false
		for space := range numNamespaces {
			found := r.walk(s, imp.path(), space)
			exportable = exportable || found.used == len(imp.Path) && imp.within.Sees(found.within)
			if found.used > best.used || found.used == best.used && best.private != nil && found.private == nil {
				best, bestSpace = found, space
			}
		}
		imp.following = false
		switch def := r.report(s, imp.path(), bestSpace, best); {
		case def.Kind == Bad:
			imp.broken, s.faulty = true, s.faulty || imp.Glob
		case best.used < len(imp.Path) || imp.Glob && def.Inner == nil:
			r.diags.Errorf(imp.Span(), Unresolved, "cannot import from %s `%s`", def.Describe(), def.Name)
			imp.broken = true
		case !imp.Glob && !exportable && best.private == nil && !s.Library:
			r.diags.Errorf(imp.Span(), Private, "`%s` cannot be re-exported more widely than it is visible", def.Name)
		case !imp.Glob && imp.Name.Name != "_":
			r.verifyUnique(imp)
		}
	}
}

func (r *Resolver) verifyUnique(imp *imported) {
	for space := range numNamespaces {
		if r.follow(imp, space) == nil {
			continue
		}
		if own := imp.scope.names[key{imp.Name.Name, space}].def; own != nil && own.Item != nil {
			r.duplicate(imp.Name, own.Item.Head().Name)
			return
		}
		for _, other := range imp.scope.byName[imp.Name.Name] {
			if other.Start < imp.Start && !other.broken && r.follow(other, space) != nil {
				r.duplicate(imp.Name, other.Name)
				return
			}
		}
	}
}
