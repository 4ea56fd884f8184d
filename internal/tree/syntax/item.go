package syntax

// An Item is a declaration in a module, block, impl, trait or extern block.
type Item interface {
	Node
	Head() *Header
}

// A Header is what all items, fields and variants share. Its span is the whole declaration after the attributes.
type Header struct {
	At
	Doc        Doc
	Attrs      Attrs // with the `#![..]` attributes inside the item
	Visibility Visibility
	In         []string // the path, for PubIn
	Name       Ident    // empty for an impl, a use, an extern block and a tuple's field; may be "_" for a const
}

// Head returns the header.
func (h *Header) Head() *Header { return h }

// Visibility says who may name a declaration.
type Visibility uint8

// The visibilities.
const (
	Private  Visibility = iota // also pub(self)
	PubSuper                   // pub(super)
	PubCrate                   // pub(crate)
	PubIn                      // pub(in path)
	Public
)

// Fn is a function or method.
type Fn struct {
	Header
	Const     bool
	Async     bool
	Generics  Generics
	Self      *SelfParam // may be nil
	Params    []*Param   // without self
	Result    Type       // nil without `->`
	Signature At         // from the first keyword to the result type
	HasBody   bool
	Body      func() *Block // parses on the first call; gives nil without HasBody
}

// A SelfParam is a method's receiver. `self` has the Type `Self`, and `&mut self` has `&mut Self`.
type SelfParam struct {
	At
	Mutable bool // `mut self`
	Type    Type
}

// A Param is a parameter of a function or closure.
type Param struct {
	At
	Pattern Pattern
	Type    Type // may be nil in a closure
}

// Generics is the `<..>` and the `where` clause of an item.
type Generics struct {
	Params []*GenericParam
	Where  []*Predicate
}

// A GenericParam is `T: Bound = Default`, or in the library `const N: usize`.
type GenericParam struct {
	At
	Name    Ident
	Const   bool
	Bounds  []*Bound
	Static  bool // 'static is among the bounds
	Default Type // may be nil
}

// A Predicate is `Type: Bound + Bound` in a `where` clause.
type Predicate struct {
	At
	Type   Type
	Bounds []*Bound
	Static bool // 'static is among the bounds
}

// A Bound is a trait that a type must implement, or with Maybe, as in `?Sized`, need not.
type Bound struct {
	At
	Maybe bool
	Trait *Path
}

// Shape is the way in which a struct or variant is written.
type Shape uint8

// The shapes.
const (
	UnitShape  Shape = iota // S
	TupleShape              // S(A, B)
	NamedShape              // S { a: A }
)

// A Field belongs to a struct or variant.
type Field struct {
	Header
	Type Type
}

// Struct is a struct of any shape.
type Struct struct {
	Header
	Generics Generics
	Shape    Shape
	Fields   []*Field
}

// Enum is an enum.
type Enum struct {
	Header
	Generics Generics
	Variants []*Variant
}

// A Variant belongs to an enum.
type Variant struct {
	Header
	Shape        Shape
	Fields       []*Field
	Discriminant Expr // may be nil
}

// Trait is a trait.
type Trait struct {
	Header
	Generics    Generics
	Supertraits []*Bound
	Members     func() []Item // functions, constants and types; parses on the first call
}

// Impl is `impl Type` or `impl Trait for Type`.
type Impl struct {
	Header
	Each     []*Each
	Generics Generics
	Negative bool  // `impl !Trait for Type`
	Trait    *Path // may be nil
	Type     Type
	Members  func() []Item // functions, constants and types; parses on the first call
}

// Each is the library's `#[each(N: i8, i16)]`. It is not among the Attrs.
type Each struct {
	At
	Name  Ident
	Types []Type
}

// Const is a `const` or `static` item.
type Const struct {
	Header
	Static bool
	Type   Type
	Value  Expr // nil only in a trait
}

// TypeAlias is `type Name = Type;`, an associated type, or a type in an extern block.
type TypeAlias struct {
	Header
	Generics Generics
	Bounds   []*Bound // in a trait
	Type     Type     // nil only in a trait or an extern block
}

// Use is a `use` declaration, flattened: `use a::{b, c::*}` has two imports.
type Use struct {
	Header
	Imports []*Import
}

// An Import is one leaf of a `use`. `a::{self}` has the path `a`.
type Import struct {
	At
	Global bool    // starts with `::`
	Path   []Ident // empty only in `use *`
	Glob   bool
	Name   Ident // what it binds: the name after `as`, which may be "_", or else the path's last; empty for a glob
}

// Mod is `mod name { .. }`, or `mod name;` without Inline.
type Mod struct {
	Header
	Inline bool
	Items  []Item
}

// Extern is `extern "go" { .. }`.
type Extern struct {
	Header
	ABI   string
	Items []Item // functions and types
}

// Deferred stands for a function or impl of the library, of which only enough has been read to find it by name.
// Only grammar.ParseLazily makes them.
type Deferred struct {
	Header
	Impl  bool
	Trait *Path       // of an impl of a trait, without generic arguments
	Parse func() Item // gives the *Fn or *Impl, the same one each time
}

// Parsed returns an item itself, or what a Deferred stands for.
func Parsed(item Item) Item {
	if deferred, ok := item.(*Deferred); ok {
		return deferred.Parse()
	}
	return item
}

// BadItem stands for an item with an error. It has a Name if one could be made out, and uses of that name should not be
// reported. Without one, it may have declared anything.
type BadItem struct {
	Header
}
