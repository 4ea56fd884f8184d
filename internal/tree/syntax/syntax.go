// Package syntax is the tree that the grammar makes of a file: what was written, with no name resolved.
//
// Lifetimes and `for<'a>` binders mean nothing in .aw, so the tree omits them, apart from the bound `'static`.
// Literals are decoded, operators are grouped by precedence, and the arguments of macros are parsed.
//
// Where the grammar has reported an error it leaves a Bad node. Later stages accept one anywhere and say no more of it.
//
// In library files, function bodies and the members of impls and traits are parsed when first asked for.
package syntax

import (
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
)

// A Node is any part of the tree.
type Node interface {
	Span() source.Span
}

// At is embedded in each node, and is the text that the node covers.
type At source.Span

// Span returns the text that the node covers.
func (a At) Span() source.Span { return source.Span(a) }

// A File is the items of one source file.
type File struct {
	Source *source.File
	Doc    Doc   // the `//!` comments
	Attrs  Attrs // the `#![..]` attributes
	Items  []Item

	Disabled bool // a `#![cfg]` leaves the file out of the program

	// These list parts of a user's file once more.
	Scopes     []AttrScope `sexpr:"-"` // all the code that has attributes
	ImplBlocks []*Block    `sexpr:"-"` // the blocks that have items and an impl somewhere inside, each before those in it
}

// An AttrScope is some attributes, and the code that they are on.
type AttrScope struct {
	At
	Attrs Attrs
}

// Span returns the whole file.
func (f *File) Span() source.Span { return source.Span{File: f.Source, End: len(f.Source.Text)} }

// An Ident is a name in Unicode's form NFC, without any `r#`. In paths it may be self, Self, super or crate.
// A label keeps its quote. An Ident that was not written has the empty name.
type Ident struct {
	At
	Name string
}

// A Path is `a::b<T>::c`, or `<T as a::Trait>::c`.
type Path struct {
	At
	Global    bool // starts with `::`
	Qualifier *Qualifier
	Segments  []*Segment // after the qualifier; never empty
}

// A Qualifier is the `<T as Trait>` or `<T>` that starts a path.
type Qualifier struct {
	At
	Type  Type
	Trait *Path // may be nil
}

// A Segment is one name of a path.
type Segment struct {
	Ident
	Args *GenericArgs // may be nil
}

// GenericArgs is `<A, B, Item = C>`. `Fn(A, B) -> C` is given as `Fn<(A, B), Output = C>`, with Parenthesized set.
type GenericArgs struct {
	At
	Types         []Type // a number is a ConstType; the name of a constant looks like a PathType
	Bindings      []*Binding
	Parenthesized bool
}

// A Binding constrains an associated type: `Item = T`, or `Item: Bound` with a nil Type.
type Binding struct {
	At
	Name   Ident
	Type   Type
	Bounds []*Bound
}

// Last returns the final segment.
func (p *Path) Last() *Segment { return p.Segments[len(p.Segments)-1] }

// Ident returns the name if the path is nothing but one name.
func (p *Path) Ident() (Ident, bool) {
	first := p.Segments[0]
	return first.Ident, !p.Global && p.Qualifier == nil && len(p.Segments) == 1 && first.Args == nil
}

// String joins the names of the segments with `::`.
func (p *Path) String() string {
	names := make([]string, len(p.Segments))
	for i, segment := range p.Segments {
		names[i] = segment.Name
	}
	return strings.Join(names, "::")
}

// An Attr is `#[name]`, `#[name = value]` or `#[name(args)]`. Its arguments have the same three forms, or are a bare
// value with no name. The tree has no `cfg` or `cfg_attr`, and none of the code that those leave out.
type Attr struct {
	At
	Name  string // the whole path, such as "tokio::main"
	Value Expr   // a literal; may be nil
	Args  Attrs

	List   bool // it has parentheses, which may be empty
	Opaque bool // it has none of these forms
}

// IsWord reports whether the attribute is nothing but a name.
func (a *Attr) IsWord() bool { return a.Name != "" && a.Value == nil && !a.List && !a.Opaque }

// Attrs is a list of attributes, or the arguments of one.
type Attrs []*Attr

// Find returns the first attribute of that name, or nil.
func (attrs Attrs) Find(name string) *Attr {
	for _, attr := range attrs {
		if attr.Name == name {
			return attr
		}
	}
	return nil
}

// Text returns the string in `#[name = "text"]`, or "" if there is none.
func (attrs Attrs) Text(name string) string {
	if attr := attrs.Find(name); attr != nil {
		if text, ok := attr.Value.(*StringLit); ok {
			return text.Value
		}
	}
	return ""
}

// A Doc is the stretch of blanks and comments that holds a declaration's documentation. It is read only on demand.
type Doc struct {
	At
	Inner bool // `//!` rather than `///`
}

// Text returns the lines of the doc comments, without their markers.
func (d Doc) Text() string {
	if d.File == nil {
		return ""
	}
	marker := "///"
	if d.Inner {
		marker = "//!"
	}
	var lines []string
	for line := range strings.Lines(d.Span().Text()) {
		if text, ok := strings.CutPrefix(strings.TrimSpace(line), marker); ok && !strings.HasPrefix(text, "/") {
			lines = append(lines, strings.TrimPrefix(text, " "))
		}
	}
	return strings.Join(lines, "\n")
}
