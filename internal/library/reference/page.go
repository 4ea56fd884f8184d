package reference

import (
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

const introduction = `# The library

What a program can use from ` + "`std`, `tokio`, `tokio_util`, `asyncc` and `go`" + `. Each item behaves as its namesake
in Rust or Tokio does, unless its line says otherwise. This page is generated from ` + "`internal/library/aw`" + `:

    go test ./internal/library/reference -update
`

// A page is the Markdown so far.
type page struct {
	*catalogue
	text   strings.Builder
	faults []error
}

func (p *page) printf(format string, args ...any) { fmt.Fprintf(&p.text, format, args...) }

func (p *page) write() {
	var shown []*module
	links := []string{"[primitive types](#primitive-types)"}
	for _, m := range p.modules {
		if m.public && len(p.contents[m])+len(p.reexports(m)) > 0 {
			shown = append(shown, m)
			links = append(links, fmt.Sprintf("[%s](#%s)", m.path, strings.ReplaceAll(m.path, "::", "")))
		}
	}
	p.printf("%s\n%s\n", introduction, strings.Join(links, " ·\n"))
	p.primitives()
	for _, m := range shown {
		p.module(m)
	}
}

func (p *page) primitives() {
	p.printf("\n## Primitive types\n")
	var headings []string
	members := map[string][]syntax.Item{}
	for _, impl := range p.primitive {
		heading := implHeading(impl)
		headings = appendNew(headings, heading)
		members[heading] = append(members[heading], publicMembers(impl)...)
	}
	for _, heading := range headings {
		if len(members[heading]) > 0 {
			p.printf("\n### %s\n", heading)
			p.list(members[heading])
		}
	}
}

// reexports returns the names in a module whose items are described elsewhere.
func (p *page) reexports(m *module) []string {
	var paths []string
	for _, imported := range imports(m.items, syntax.Public) {
		path := names(imported.Path)
		switch item := p.resolve(m, path).item; p.home[item] {
		case m:
		case nil:
			paths = append(paths, strings.Join(path, "::"))
		default:
			paths = append(paths, p.home[item].path+"::"+item.Head().Name.Name)
		}
	}
	return paths
}

func (p *page) module(m *module) {
	p.printf("\n## %s\n", m.path)
	if summary, _, _ := strings.Cut(m.doc, "\n\n"); summary != "" {
		p.printf("\n%s\n", summary)
	}
	if paths := p.reexports(m); len(paths) > 0 {
		p.printf("\nRe-exports %s.\n", codeList(paths))
	}
	p.list(slices.DeleteFunc(slices.Clone(p.contents[m]), p.hasMembers))
	for _, item := range p.contents[m] {
		if p.hasMembers(item) {
			p.section(item)
		}
	}
}

func (p *page) hasMembers(item syntax.Item) bool {
	return len(traitMembers(item)) > 0 ||
		slices.ContainsFunc(p.inherent[item], func(impl *syntax.Impl) bool { return len(publicMembers(impl)) > 0 })
}

// section describes a type or a trait with its members.
func (p *page) section(item syntax.Item) {
	p.printf("\n### %s\n\n%s\n", item.Head().Name.Name, p.description(item))
	p.list(traitMembers(item))
	// The first impl is usually for the type as declared, and needs no heading.
	previous := "`" + item.Head().Name.Name + parameterNames(item) + "`"
	var members []syntax.Item
	for _, impl := range p.inherent[item] {
		if heading := implHeading(impl); heading != previous && len(publicMembers(impl)) > 0 {
			p.list(members)
			p.printf("\nFor %s:\n", heading)
			previous, members = heading, nil
		}
		members = append(members, publicMembers(impl)...)
	}
	p.list(members)
}

func (p *page) list(items []syntax.Item) {
	if len(items) > 0 {
		p.printf("\n")
	}
	for _, item := range items {
		p.printf("- %s\n", p.description(item))
	}
}

// description is an item's signature, the first paragraph of its doc comment, and its impls of traits.
func (p *page) description(item syntax.Item) string {
	text := "`" + signature(item) + "`"
	alias, isAlias := item.(*syntax.TypeAlias)
	if summary, _, _ := strings.Cut(item.Head().Doc.Text(), "\n\n"); summary != "" {
		text += ": " + oneLine(summary)
	} else if !isAlias || alias.Type == nil { // An alias explains itself.
		p.faults = append(p.faults, fmt.Errorf("%s: %s has no doc comment", item.Span(), item.Head().Name.Name))
	}
	traits := p.implements[item]
	if derive := item.Head().Attrs.Find("derive"); derive != nil {
		for _, trait := range derive.Args {
			traits = appendNew(traits, trait.Name)
		}
	}
	if len(traits) > 0 {
		text += " Implements " + codeList(slices.Sorted(slices.Values(traits))) + "."
	}
	if types := p.implementors[item]; len(types) > 0 {
		text += " Has impls for " + codeList(types) + "."
	}
	return text
}

func traitMembers(item syntax.Item) []syntax.Item {
	if trait, ok := item.(*syntax.Trait); ok {
		return slices.DeleteFunc(slices.Clone(trait.Members()), isHidden)
	}
	return nil
}

func publicMembers(impl *syntax.Impl) []syntax.Item {
	return slices.DeleteFunc(slices.Clone(impl.Members()), func(item syntax.Item) bool { return !isPublic(item) || isHidden(item) })
}

func codeList(entries []string) string { return "`" + strings.Join(entries, "`, `") + "`" }
