package names

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// builtinMacros lists the macros that the checker expands, by the module that a program finds them in.
var builtinMacros = map[string]string{
	"std":         stdMacros,
	"prelude":     stdMacros + " join try_join select pin",
	"std/task":    "ready",
	"std/pin":     "pin",
	"tokio":       "join try_join select pin main test",
	"async_trait": "async_trait",
}

const stdMacros = "print println eprint eprintln format format_args write writeln panic unreachable todo unimplemented " +
	"assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne matches vec dbg stringify concat " +
	"line column file"

// Load reads the program whose root module is file.
func (r *Resolver) Load(file *source.File) {
	r.Root.folders = foldersOf(r.parse(file), nil)
	r.collect(r.Root, r.Files[0].Items)
	r.collectImplBlocks(r.Root, r.Files[0].Span())
	r.verifyImports()
}

func (r *Resolver) parse(file *source.File) *syntax.File {
	tree := grammar.Parse(file, r.Config, r.diags)
	r.Files = append(r.Files, tree)
	return tree
}

// Block returns the scope of a block that has items.
func (r *Resolver) Block(parent *Scope, block *syntax.Block) *Scope {
	s := r.collectBlock(parent, block)
	r.verifyImports()
	return s
}

func (r *Resolver) collectBlock(parent *Scope, block *syntax.Block) *Scope {
	if r.blocks[block] == nil {
		s := newScope(parent, nil)
		r.blocks[block], s.folders = s, parent.folders.inBlock()
		r.collect(s, block.Items())
		r.collectImplBlocks(s, block.Span())
	}
	return r.blocks[block]
}

// collectImplBlocks collects the blocks that contain impls, within the text of a scope. An impl applies to the whole program, so
// it must be known before any body is checked. Blocks in nested modules were collected with those modules.
func (r *Resolver) collectImplBlocks(s *Scope, text source.Span) {
	if s.Library {
		return
	}
	blocks := s.folders.file.ImplBlocks
	first, _ := slices.BinarySearchFunc(blocks, text.Start, func(block *syntax.Block, start int) int { return block.Start - start })
	for _, block := range blocks[first:] {
		if !text.Contains(block.Span()) {
			return
		}
		r.collectBlock(s, block)
	}
}

func (r *Resolver) loadLibrary(module *Scope) {
	path := strings.Join(module.Path(), "/")
	for name := range strings.FieldsSeq(builtinMacros[path]) {
		module.names[key{name, Macros}] = binding{def: &Def{Kind: Macro, Name: name, Scope: module}}
	}
	r.collect(module, r.trees.items(path, r.Config))
}

func (r *Resolver) collect(s *Scope, items []syntax.Item) {
	for _, item := range items {
		r.collectItem(s, item, "")
	}
	r.Collected = append(r.Collected, s)
}

func (r *Resolver) collectItem(s *Scope, item syntax.Item, abi string) {
	def := &Def{Name: item.Head().Name.Name, Item: item, Scope: s, ABI: abi}
	if !s.Library {
		r.verifyRestrictions(s, item)
	}
	switch item := item.(type) {
	case *syntax.Fn, *syntax.Const:
		r.declare(def, Func, Values)
	case *syntax.Struct:
		r.declare(def, Adt, spacesOf(item.Shape)...)
	case *syntax.Enum:
		r.declare(def, Adt, Types)
		r.collectVariants(def, item)
	case *syntax.Trait:
		r.declare(def, Trait, Types)
		r.noteMembers(def, item)
	case *syntax.TypeAlias:
		if abi != "" {
			r.declare(def, Adt, Types)
		} else {
			r.declare(def, Alias, Types)
		}
	case *syntax.Mod:
		r.collectModule(def, item)
	case *syntax.Impl:
		s.Impls = append(s.Impls, &Impl{item, item.Trait, s})
	case *syntax.Deferred:
		if item.Impl {
			s.Impls = append(s.Impls, &Impl{item, item.Trait, s})
		} else {
			r.declare(def, Func, Values)
		}
	case *syntax.Use:
		for _, leaf := range item.Imports {
			s.addImport(&imported{Import: leaf, scope: s, within: s.Within(item.Head())})
		}
	case *syntax.Extern:
		for _, inner := range item.Items {
			r.collectItem(s, inner, item.ABI)
		}
	case *syntax.BadItem:
		s.faulty = s.faulty || def.Name == ""
		for space := range numNamespaces {
			if k := (key{def.Name, space}); s.names[k].def == nil {
				s.names[k] = binding{def: r.bad}
			}
		}
	}
}

// spacesOf returns the namespaces that a struct's name is declared in. A tuple or unit struct is also a value: its constructor.
func spacesOf(shape syntax.Shape) []Namespace {
	if shape == syntax.NamedShape {
		return []Namespace{Types}
	}
	return []Namespace{Types, Values}
}

func (r *Resolver) declare(def *Def, kind Kind, spaces ...Namespace) {
	s, head := def.Scope, def.Item.Head()
	def.Kind = kind
	s.Defs = append(s.Defs, def)
	for _, space := range spaces {
		k := key{def.Name, space}
		if first := s.names[k].def; first != nil && first.Item != nil && def.Name != "_" {
			r.duplicate(head.Name, first.Item.Head().Name)
			return
		}
		if kind == Variant {
			s.names[k] = binding{def: def}
		} else {
			s.names[k] = binding{def: def, within: s.Within(head)}
		}
	}
}

func (r *Resolver) duplicate(second, first syntax.Ident) {
	if second.Start < first.Start {
		first, second = second, first
	}
	r.diags.Errorf(second.Span(), Duplicate, "the name `%s` is defined multiple times", second.Name).
		Labelled("`%s` redefined here", second.Name).Note(first.Span(), "previous definition here")
}

func (r *Resolver) collectVariants(def *Def, enum *syntax.Enum) {
	def.Inner = newScope(def.Scope, def)
	for i, variant := range enum.Variants {
		r.declare(&Def{Name: variant.Name.Name, Item: variant, Scope: def.Inner, Enum: def, Index: i}, Variant, Types, Values)
	}
}
