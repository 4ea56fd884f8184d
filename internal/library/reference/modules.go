package reference

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A module is one of the library's, with its extern blocks opened.
type module struct {
	path   string // such as "std::iter"
	doc    string
	parent *module
	public bool // programs can name it
	items  []syntax.Item
}

// A declaration is an item with the module that it is written in.
type declaration struct {
	item   syntax.Item
	module *module
}

// A tree is every module of the library.
type tree struct {
	lib     *library.Library
	diags   *diag.List
	modules []*module // a parent precedes its children
	byPath  map[string]*module
}

func loadTree(lib *library.Library, diags *diag.List) *tree {
	t := &tree{lib: lib, diags: diags, byPath: map[string]*module{}}
	for _, name := range lib.Modules() {
		if !strings.Contains(name, "/") {
			t.loadFile(&module{path: name, public: true})
		}
	}
	return t
}

func (t *tree) loadFile(m *module) {
	if source := t.lib.File(strings.ReplaceAll(m.path, "::", "/")); source != nil {
		file := grammar.Parse(source, attribute.Config{}, t.diags)
		m.doc = file.Doc.Text()
		t.add(m, file.Items)
	}
}

func (t *tree) add(m *module, items []syntax.Item) {
	t.modules = append(t.modules, m)
	t.byPath[m.path] = m
	for _, item := range items {
		if block, ok := item.(*syntax.Extern); ok {
			m.items = append(m.items, block.Items...)
			continue
		}
		m.items = append(m.items, item)
		if mod, ok := item.(*syntax.Mod); ok {
			child := &module{path: m.path + "::" + mod.Name.Name, doc: mod.Doc.Text(), parent: m, public: m.public && isPublic(mod)}
			if mod.Inline {
				t.add(child, mod.Items)
			} else {
				t.loadFile(child)
			}
		}
	}
}

func isPublic(item syntax.Item) bool { return item.Head().Visibility == syntax.Public }

// resolve finds what a path that is written in m names. Its item is nil for a primitive type or a generic parameter.
func (t *tree) resolve(m *module, path []string) declaration {
	if root := t.byPath[path[0]]; root != nil && len(path) > 1 {
		return t.descend(root, path[1:])
	}
	if found := t.descend(m, path); found.item != nil {
		return found
	}
	return t.descend(t.byPath["prelude"], path)
}

func (t *tree) descend(m *module, path []string) declaration {
	found := t.member(m, path[0])
	if len(path) == 1 {
		return found
	}
	if mod, ok := found.item.(*syntax.Mod); ok {
		if child := t.byPath[found.module.path+"::"+mod.Name.Name]; child != nil {
			return t.descend(child, path[1:])
		}
	}
	return declaration{}
}

// member finds a name in a module. A function and a module may share one, and then the module wins.
func (t *tree) member(m *module, name string) declaration {
	for _, item := range m.items {
		if item.Head().Name.Name == name {
			return declaration{item, m}
		}
	}
	for _, imported := range imports(m.items, syntax.Private) {
		if imported.Name.Name == name {
			return t.resolve(m, names(imported.Path))
		}
	}
	return declaration{}
}

// imports returns what the `use` items of at least some visibility bring in.
func imports(items []syntax.Item, visibility syntax.Visibility) []*syntax.Import {
	var all []*syntax.Import
	for _, item := range items {
		if use, ok := item.(*syntax.Use); ok && use.Visibility >= visibility {
			all = slices.Concat(all, use.Imports)
		}
	}
	return all
}

func names(idents []syntax.Ident) []string {
	path := make([]string, len(idents))
	for i, ident := range idents {
		path[i] = ident.Name
	}
	return path
}
