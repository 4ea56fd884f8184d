package names

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A Path is the names of a path, without generic arguments.
type Path struct {
	Global bool
	Names  []syntax.Ident
	// Nearby gives the names that the caller has in scope, such as variables, for a message to suggest.
	Nearby func() []string

	isImport bool
}

// PathOf returns the names of a path.
func PathOf(path *syntax.Path) Path {
	p := Path{Global: path.Global, Names: make([]syntax.Ident, len(path.Segments))}
	for i, segment := range path.Segments {
		p.Names[i] = segment.Ident
	}
	return p
}

// A resolution is how far a path led.
type resolution struct {
	def       *Def   // what the last name that was found refers to
	within    *Scope // the module that may use that name; nil for all
	used      int
	missing   bool          // the next name should have been found in def, or in scope if it is the first
	private   *syntax.Ident // the first name that may not be used from here
	hidden    *Def          // what that name refers to
	ambiguous *syntax.Ident
}

// Lexical returns what a lone name refers to in a scope, or nil.
func (r *Resolver) Lexical(s *Scope, name string, space Namespace) *Def {
	return r.lexical(s, key{name, space}).def
}

// HasValue reports whether a scope itself declares or imports a value with a name.
func (r *Resolver) HasValue(s *Scope, name string) bool {
	return r.find(s, key{name, Values}, nil).def != nil
}

// Member returns what a module or enum has under a name, or nil.
func (r *Resolver) Member(def *Def, name string, space Namespace) *Def {
	return r.find(def.Inner, key{name, space}, nil).def
}

func (r *Resolver) lexical(s *Scope, k key) binding {
	for ; ; s = s.parent {
		if found := r.find(s, k, nil); found.def != nil {
			return found
		}
		if s.def != nil {
			break
		}
	}
	if root, ok := r.crates.names[k]; ok || s == r.prelude {
		return root
	}
	return r.find(r.prelude, k, nil)
}

// step finds one name of a path: the first if from is nil.
func (r *Resolver) step(s *Scope, from *Def, global bool, k key) binding {
	switch {
	case k.name == "crate" && from == nil && k.space == Types:
		return binding{def: s.root().def}
	case k.name == "self" && from == nil && k.space == Types:
		return binding{def: s.Module().def}
	case k.name == "super" && k.space == Types:
		if from != nil {
			s = from.Inner
		}
		if parent := s.Module().parent; parent != nil {
			return binding{def: parent.Module().def}
		}
		return binding{}
	case from != nil:
		return r.find(from.Inner, k, nil)
	case global:
		return r.crates.names[k]
	}
	return r.lexical(s, k)
}

// walk follows a path through modules. Only an import goes on into an enum: elsewhere the enum may have arguments.
func (r *Resolver) walk(s *Scope, path Path, space Namespace) resolution {
	var result resolution
	for i, name := range path.Names {
		from := result.def
		if from != nil && from.Kind == Bad {
			result.used = len(path.Names)
		}
		if from != nil && from.Kind != Module && (from.Inner == nil || !path.isImport) {
			break
		}
		k := key{name.Name, Types}
		if i == len(path.Names)-1 {
			k.space = space
		}
		found := r.step(s, from, path.Global, k)
		if found.def == nil {
			result.missing = true
			break
		}
		if !s.Sees(found.within) && result.private == nil {
			result.private, result.hidden = &path.Names[i], found.def
		}
		if found.conflict != nil {
			result.ambiguous = &path.Names[i]
		}
		result.def, result.within, result.used = found.def, found.within, i+1
	}
	return result
}

// CanName reports whether code in s may name a type by a path.
func (r *Resolver) CanName(s *Scope, names []string, def *Def) bool {
	var path Path
	for _, name := range names {
		path.Names = append(path.Names, syntax.Ident{Name: name})
	}
	found := r.walk(s, path, Types)
	return found.def == def && found.used == len(names) && found.private == nil && found.ambiguous == nil
}

// Resolve follows a path as far as modules lead, and returns the declaration there and how many names that took.
// After reporting an error it returns a Bad declaration.
func (r *Resolver) Resolve(s *Scope, path Path, space Namespace) (*Def, int) {
	found := r.walk(s, path, space)
	return r.report(s, path, space, found), found.used
}

func (r *Resolver) report(s *Scope, path Path, space Namespace, found resolution) *Def {
	switch {
	case found.missing:
		if found.used < len(path.Names)-1 {
			space = Types
		}
		if found.def == nil {
			r.reportUnknown(s, path, space)
		} else {
			r.reportAbsent(s, found.def, path, found.used, space)
		}
		return r.bad
	case found.private != nil:
		d := r.diags.Errorf(found.private.Span(), Private, "%s `%s` is private", found.hidden.Describe(), found.private.Name).
			Labelled("private %s", found.hidden.Describe())
		if item := found.hidden.Item; item != nil && !item.Span().InLibrary() {
			d.Note(item.Head().Name.Span(), "it is defined here").Hint("declare it with `pub`")
		}
	case found.ambiguous != nil:
		r.diags.Errorf(found.ambiguous.Span(), codeAmbiguous, "`%s` is ambiguous", found.ambiguous.Name).
			Labelled("more than one glob import has this name").Hint("import the one that you mean by name")
	}
	return found.def
}

// knownCrates are crates that Rust programs often use, so that their absence can be explained.
var knownCrates = strings.Fields("anyhow async_std async_stream axum bytes chrono crossbeam dashmap futures futures_util " +
	"hyper itertools lazy_static log once_cell parking_lot pin_project pin_project_lite rand rayon regex reqwest serde " +
	"serde_json smol thiserror tokio_stream tracing")

// reportUnknown reports that the first name of a path is not in scope.
func (r *Resolver) reportUnknown(s *Scope, path Path, space Namespace) {
	name := path.Names[0]
	candidates, faulty := r.visibleNames(s, space)
	if faulty {
		return
	}
	if len(path.Names) > 1 && slices.Contains(knownCrates, name.Name) {
		r.diags.Errorf(name.Span(), diag.Unsupported, "crates are not supported, so there is no `%s`", name.Name).
			Hint("the built-in library has `std`, `tokio` and `tokio_util`")
		return
	}
	what := [...]string{"type", "value", "macro"}[space]
	if len(path.Names) > 1 {
		what = "module or type"
	}
	d := r.diags.Errorf(name.Span(), Unresolved, "cannot find %s `%s` in this scope", what, name.Name).
		Labelled("not found in this scope")
	if path.Nearby != nil {
		candidates = append(candidates, path.Nearby()...)
	}
	if home := r.importPath(key{name.Name, space}); home != "" && !path.isImport {
		d.Hint("import it with `use %s;`", home)
	} else if near, ok := diag.Nearest(name.Name, candidates); ok {
		d.Hint("did you mean `%s`?", near)
	}
}

// reportAbsent reports that a module or enum lacks the name at an index of a path.
func (r *Resolver) reportAbsent(s *Scope, from *Def, path Path, index int, space Namespace) {
	name := path.Names[index]
	if from.Inner.faulty {
		return
	}
	near, isNear := diag.Nearest(name.Name, r.namesIn(from.Inner, space, &[]*Scope{}))
	var d *diag.Diagnostic
	if from.Inner.Library && from.Kind == Module && !s.Library && !isNear {
		d = r.diags.Errorf(name.Span(), diag.Unsupported, "`%s::%s` is not in the built-in library",
			strings.Join(from.Inner.Path(), "::"), name.Name)
	} else {
		d = r.diags.Errorf(name.Span(), Unresolved, "cannot find `%s` in %s `%s`", name.Name, from.Describe(), from.Name)
	}
	if isNear {
		d.Hint("did you mean `%s`?", near)
	}
}

// visibleNames returns the names that a scope can use, and whether an earlier error may have hidden others.
func (r *Resolver) visibleNames(s *Scope, space Namespace) (all []string, faulty bool) {
	for ; ; s = s.parent {
		all, faulty = append(all, r.namesIn(s, space, &[]*Scope{})...), faulty || s.faulty
		if s.def != nil {
			return append(all, r.namesIn(r.prelude, space, &[]*Scope{})...), faulty
		}
	}
}

func (r *Resolver) namesIn(s *Scope, space Namespace, seen *[]*Scope) []string {
	*seen = append(*seen, s)
	var all []string
	for k := range s.open().names {
		if k.space == space {
			all = append(all, k.name)
		}
	}
	for name := range s.byName {
		all = append(all, name)
	}
	for _, glob := range s.globs {
		if from := r.follow(glob, Types); from != nil && from.Inner != nil && !slices.Contains(*seen, from.Inner) {
			all = append(all, r.namesIn(from.Inner, space, seen)...)
		}
	}
	return all
}

// importPath returns a path that would import a name from the program or the library, or "" if there is none.
func (r *Resolver) importPath(k key) string {
	for _, s := range r.Collected {
		if !s.Library && s.def != nil && s.names[k].def != nil {
			return strings.Join(slices.Concat([]string{"crate"}, s.Path(), []string{k.name}), "::")
		}
	}
	best := ""
	for _, module := range r.Library.Modules() {
		if k.space == Macros && !strings.Contains(builtinMacros[module], k.name) ||
			k.space != Macros && !r.Library.Declares(module, k.name) {
			continue
		}
		if path := r.publicPath(module, k); path != "" && (best == "" || len(path) < len(best)) {
			best = path
		}
	}
	return best
}

// publicPath returns the shortest path by which programs can name an item of a library module, or "".
func (r *Resolver) publicPath(module string, k key) string {
	var path Path
	for name := range strings.SplitSeq(module, "/") {
		path.Names = append(path.Names, syntax.Ident{Name: name})
		whole := Path{Global: true, Names: append(slices.Clone(path.Names), syntax.Ident{Name: k.name})}
		if found := r.walk(r.Root, whole, k.space); found.used == len(whole.Names) && found.private == nil {
			var text strings.Builder
			for _, name := range path.Names {
				text.WriteString(name.Name + "::")
			}
			return text.String() + k.name
		}
	}
	return ""
}
