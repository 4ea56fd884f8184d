// Package reference writes docs/library.md from the library's signatures and doc comments.
//
// It reads syntax trees only. Each public item is described once, under the first public module that leads to it, and
// each impl is attached to the type that it is for. An impl with #[each] is listed once, under its first type.
package reference

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A catalogue says where each item and impl belongs on the page.
type catalogue struct {
	*tree
	home         map[syntax.Item]*module
	contents     map[*module][]syntax.Item
	inherent     map[syntax.Item][]*syntax.Impl // by type
	primitive    []*syntax.Impl                 // the inherent impls of types that have no declaration
	implements   map[syntax.Item][]string       // the traits of a type
	implementors map[syntax.Item][]string       // the types of a trait that have no declaration
}

// Markdown returns the page. It fails if the library does not parse, or if a public item has no doc comment.
func Markdown(lib *library.Library) (string, error) {
	var diags diag.List
	c := &catalogue{
		tree:         loadTree(lib, &diags),
		home:         map[syntax.Item]*module{},
		contents:     map[*module][]syntax.Item{},
		inherent:     map[syntax.Item][]*syntax.Impl{},
		implements:   map[syntax.Item][]string{},
		implementors: map[syntax.Item][]string{},
	}
	c.placeItems()
	for _, m := range c.modules {
		for _, item := range m.items {
			if impl, ok := item.(*syntax.Impl); ok {
				c.attach(m, impl)
			}
		}
	}
	p := &page{catalogue: c}
	p.write()
	for _, d := range diags.Sorted() {
		p.faults = append(p.faults, fmt.Errorf("%s: %s", d.Span, d.Message))
	}
	return p.text.String(), errors.Join(p.faults...)
}

// placeItems gives each public item the first of these homes: the module that declares it, one above it that re-exports
// it, any that re-exports it, and the nearest public module above it.
func (c *catalogue) placeItems() {
	public := slices.DeleteFunc(slices.Clone(c.modules), func(m *module) bool { return !m.public || m.path == "prelude" })
	for _, m := range public {
		c.placeAll(m, m)
		c.placeReexports(m, m.path+"::")
	}
	for _, m := range public {
		c.placeReexports(m, "")
	}
	for _, m := range c.modules {
		c.placeUnnamed(m)
	}
}

// placeReexports places the items that m re-exports from private modules whose paths have the prefix.
func (c *catalogue) placeReexports(m *module, prefix string) {
	for _, imported := range imports(m.items, syntax.Public) {
		found := c.resolve(m, names(imported.Path))
		if found.item != nil && !found.module.public && strings.HasPrefix(found.module.path, prefix) {
			c.place(m, found.item)
		}
	}
}

func (c *catalogue) placeAll(home, from *module) {
	for _, item := range from.items {
		c.place(home, item)
	}
}

// placeUnnamed places the types that programs meet as results but cannot name.
func (c *catalogue) placeUnnamed(m *module) {
	if m.path == "std::intrinsics" {
		return
	}
	home := m
	for !home.public {
		home = home.parent
	}
	c.placeAll(home, m)
}

func (c *catalogue) place(home *module, item syntax.Item) {
	switch item.(type) {
	case *syntax.Use, *syntax.Mod, *syntax.Impl:
		return
	}
	if isPublic(item) && !isHidden(item) && c.home[item] == nil {
		c.home[item] = home
		c.contents[home] = append(c.contents[home], item)
	}
}

func isHidden(item syntax.Item) bool {
	doc := item.Head().Attrs.Find("doc")
	return doc != nil && doc.Args.Find("hidden") != nil
}

func (c *catalogue) attach(m *module, impl *syntax.Impl) {
	if impl.Trait == nil {
		if owner := c.declarationOf(m, selfTypes(impl)[0]); owner != nil {
			c.inherent[owner] = append(c.inherent[owner], impl)
		} else {
			c.primitive = append(c.primitive, impl)
		}
		return
	}
	trait := c.resolve(m, strings.Split(impl.Trait.String(), "::")).item
	if c.home[trait] == nil {
		return
	}
	for _, self := range selfTypes(impl) {
		if owner := c.declarationOf(m, self); owner == nil {
			c.implementors[trait] = appendNew(c.implementors[trait], implementorName(self))
		} else if impl.Negative {
			c.implements[owner] = appendNew(c.implements[owner], "!"+trait.Head().Name.Name)
		} else {
			c.implements[owner] = appendNew(c.implements[owner], trait.Head().Name.Name)
		}
	}
}

// selfTypes returns the type of an impl, or all those that it stands for.
func selfTypes(impl *syntax.Impl) []syntax.Type {
	for _, each := range impl.Each {
		if each.Name.Name == impl.Type.Span().Text() {
			return each.Types
		}
	}
	return []syntax.Type{impl.Type}
}

// declarationOf returns the item that declares a named type or the trait of a dyn, or nil.
func (c *catalogue) declarationOf(m *module, t syntax.Type) syntax.Item {
	var path *syntax.Path
	switch t := t.(type) {
	case *syntax.PathType:
		path = t.Path
	case *syntax.DynType:
		path = t.Bounds[0].Trait
	default:
		return nil
	}
	item := c.resolve(m, strings.Split(path.String(), "::")).item
	if _, isModule := item.(*syntax.Mod); isModule {
		return nil
	}
	return item
}

func implementorName(t syntax.Type) string {
	if tuple, ok := t.(*syntax.TupleType); ok && len(tuple.Elems) > 0 {
		return "(A, B, ..)"
	}
	return oneLine(t.Span().Text())
}

func appendNew(list []string, entry string) []string {
	if slices.Contains(list, entry) {
		return list
	}
	return append(list, entry)
}
