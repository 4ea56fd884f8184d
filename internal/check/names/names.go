// Package names knows which declaration a name refers to: modules, imports, privacy and the prelude.
//
// Everything is found on demand. A module's file is parsed when a name is first looked up in it, and an import is
// followed when its name is asked for, in the namespace that was asked about. There is therefore no fixed-point pass
// over imports: a lookup that meets an import which is already being followed skips it.
package names

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// The codes of faults in names, which later stages also report.
const (
	Unresolved diag.Code = "unresolved-name"
	Duplicate  diag.Code = "duplicate-name"
	Private    diag.Code = "private"

	codeAmbiguous     diag.Code = "ambiguous-name"
	codeCircular      diag.Code = "circular-modules"
	codeMissingModule diag.Code = "missing-module"
)

// A Namespace is a set of names that do not clash with those of the others.
type Namespace uint8

// The namespaces.
const (
	Types Namespace = iota
	Values
	Macros
	numNamespaces
)

// Kind says what a Def declares.
type Kind uint8

// The kinds of declaration.
const (
	Module  Kind = iota
	Adt          // a struct, an enum or an extern type
	Variant      // of an enum
	Trait
	Alias
	Func // a function, constant or static
	Macro
	Bad // stands for something that was already reported
)

// A Def is a declaration that has a name in a scope.
type Def struct {
	Kind  Kind
	Name  string
	Item  syntax.Item // nil for a macro and a root module
	Scope *Scope      // where it is declared
	Inner *Scope      // what a module or an enum contains
	Enum  *Def        // of a variant
	Index int         // of a variant
	ABI   string      // of an item in an extern block
}

// Describe says what sort of thing d is, for a message.
func (d *Def) Describe() string {
	switch item := d.Item.(type) {
	case *syntax.Struct:
		return "struct"
	case *syntax.Enum:
		return "enum"
	case *syntax.Const:
		if item.Static {
			return "static"
		}
		return "constant"
	}
	return [...]string{"module", "type", "variant", "trait", "type alias", "function", "macro", "item"}[d.Kind]
}

// An Impl is an impl block and the scope that it is in.
type Impl struct {
	Item  syntax.Item  // a *syntax.Impl, or a *syntax.Deferred for one
	Trait *syntax.Path // nil for an inherent impl
	Scope *Scope
}

// A Scope is a module, a block that has items, or the variants of an enum.
type Scope struct {
	Library bool
	Defs    []*Def // in source order
	Impls   []*Impl

	parent  *Scope
	def     *Def // nil for a block
	folders folders
	load    func() // reads its file; nil once that has begun
	names   map[key]binding
	imports []*imported
	byName  map[string][]*imported
	globs   []*imported
	faulty  bool // an item had a syntax error, so a missing name is not reported
}

type key struct {
	name  string
	space Namespace
}

type binding struct {
	def      *Def
	within   *Scope // the module that may name it; nil for all
	conflict *Def   // a different declaration that a second glob imports under the same name
}

// Module returns the module that s is, or lies in.
func (s *Scope) Module() *Scope {
	for s.def == nil || s.def.Kind != Module {
		s = s.parent
	}
	return s
}

// Path returns the names of the modules that lead to s. That of the program's root is empty.
func (s *Scope) Path() []string {
	var path []string
	for s = s.Module(); s.parent != nil; s = s.parent.Module() {
		path = append(path, s.def.Name)
	}
	slices.Reverse(path)
	return path
}

func (s *Scope) root() *Scope {
	for s.parent != nil {
		s = s.parent
	}
	return s
}

// A Resolver holds the scopes of one program and of the library.
type Resolver struct {
	Files   []*syntax.File // the user's, with the root first
	Library *library.Library
	Root    *Scope
	Config  attribute.Config
	// Collected is every scope whose items have been read, in that order. It grows as files and bodies are reached.
	Collected []*Scope

	diags           *diag.List
	read            func(path string) (*source.File, error)
	trees           *Trees
	crates          *Scope // the parent of the library's roots
	prelude         *Scope
	bad             *Def
	verified        int                 // how many of Collected have had their imports verified
	userTraits      map[string][]string // the names of the program's traits, by the names of their members
	inScope         map[scopeMember][]*Def
	blocks          map[*syntax.Block]*Scope
	importsFollowed int // in the chain that is being followed
}

// NewResolver returns a resolver with an empty program. It calls read for the files of the program's modules.
func NewResolver(config attribute.Config, trees *Trees, read func(path string) (*source.File, error), diags *diag.List) *Resolver {
	r := &Resolver{
		Library: trees.library, Config: config, trees: trees, diags: diags, read: read, bad: &Def{Kind: Bad},
		userTraits: map[string][]string{}, inScope: map[scopeMember][]*Def{}, blocks: map[*syntax.Block]*Scope{},
	}
	r.Root, r.crates = newModule(nil, "crate"), newModule(nil, "crate")
	r.crates.Library = true
	for _, name := range [...]string{"std", "tokio", "tokio_util", "asyncc", "go", "prelude", "async_trait"} {
		module := newModule(r.crates, name)
		module.load = func() { r.loadLibrary(module) }
		r.crates.names[key{name, Types}] = binding{def: module.def}
	}
	r.prelude = r.LibraryModule("prelude")
	delete(r.crates.names, key{"prelude", Types})
	r.crates.names[key{"core", Types}] = r.crates.names[key{"std", Types}]
	return r
}

func newScope(parent *Scope, def *Def) *Scope {
	s := &Scope{parent: parent, def: def, names: map[key]binding{}}
	if parent != nil {
		s.Library = parent.Library
	}
	return s
}

func newModule(parent *Scope, name string) *Scope {
	def := &Def{Kind: Module, Name: name, Scope: parent}
	def.Inner = newScope(parent, def)
	return def.Inner
}

func (s *Scope) open() *Scope {
	if load := s.load; load != nil {
		s.load = nil
		load()
	}
	return s
}

// LibraryModule reads and returns a module of the library, such as "std/iter". It gives nil if there is none.
func (r *Resolver) LibraryModule(path string) *Scope {
	if path == "prelude" && r.prelude != nil {
		return r.prelude
	}
	s := r.crates
	for name := range strings.SplitSeq(path, "/") {
		def := s.names[key{name, Types}].def
		if def == nil || def.Kind != Module {
			return nil
		}
		s = def.Inner.open()
	}
	return s
}

// LibraryType returns a type or trait of the library.
func (r *Resolver) LibraryType(module, name string) *Def {
	return r.find(r.LibraryModule(module), key{name, Types}, nil).def
}
