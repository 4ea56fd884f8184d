package ir

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// TypeKind says what a Type is, and so which of its fields are set.
type TypeKind uint8

// The kinds of type. Slice, Str and Dyn are unsized, and are reached only through a Pointer.
const (
	Scalar  TypeKind = iota // Scalar
	Struct                  // Variants[0]; also tuples, closures, function items and `!`
	Enum                    // Variants
	Array                   // Len of Elem
	Pointer                 // to Elem
	FuncPtr                 // takes Params and gives Elem
	Future                  // the frame of the Async function Func
	Opaque                  // the Go type Foreign
	Slice                   // of Elem
	Str
	Dyn // Slots and Vtables
)

// IsUnsized reports whether every type of this kind is unsized.
func (k TypeKind) IsUnsized() bool {
	//exhaustive:enforce
	switch k {
	case Slice, Str, Dyn:
		return true
	case Scalar, Struct, Enum, Array, Pointer, FuncPtr, Future, Opaque:
	}
	return false
}

// A Type is a concrete type. Pointers to the same Elem differ only in Raw and Source,
// and may stand for one another.
type Type struct {
	Kind     TypeKind
	Source   *types.Type // for messages
	Scalar   scalar.Kind
	Variants []*Variant
	Elem     *Type
	Len      int64
	Params   []*Type
	Func     *Func
	Foreign  *types.Foreign
	Slots    []*Func
	Vtables  []*Vtable

	Raw         bool // a pointer that owns what it points to, unlike a reference
	Transparent bool // a struct that is stored as its one sized field
	Ordered     bool // a struct whose fields stay in their order
	IsBox       bool // a struct around a pointer to a value that can be moved out
	IsFat       bool // a struct of pointers to the fields of the unsized struct Elem
	Pinned      bool // may be pointed to by the runtime while it waits

	Destructor bool    // dropping a value runs code of the type's own
	Owns       []*Type // the types of the values that are dropped with it

	// Drop takes a pointer to a value and runs its destructors. It is nil if there are none.
	Drop *Func
	// Describe takes a pointer to a future and a task dump. It is nil if there is nothing to tell.
	Describe *Func
}

// A Variant is one case of an enum, or the body of a struct.
type Variant struct {
	Name         string
	Fields       []Field
	Discriminant int64
}

// A Field is a member of a Variant.
type Field struct {
	Name string
	Type *Type
}

// A Vtable is the methods of a concrete type for the Slots of a Dyn. Each takes a pointer to it first.
type Vtable struct {
	Dyn, Concrete *Type
	Methods       []*Func
}

func (t *Type) String() string { return t.Source.String() }

// Fields returns the fields of a struct.
func (t *Type) Fields() []Field { return t.Variants[0].Fields }

// Parts returns the types that lie directly within a value of t. It returns none for a future, whose fields only its machine knows.
func (t *Type) Parts() []*Type {
	if t.Kind == Array {
		return []*Type{t.Elem}
	}
	var parts []*Type
	for _, v := range t.Variants {
		for _, f := range v.Fields {
			parts = append(parts, f.Type)
		}
	}
	return parts
}

// Contains reports whether t, or any type that lies within it, passes the test.
func (t *Type) Contains(test func(*Type) bool) bool {
	return test(t) || slices.ContainsFunc(t.Parts(), func(part *Type) bool { return part.Contains(test) })
}

// IsEmpty reports whether values of t take no memory. Such values are not stored or passed.
func (t *Type) IsEmpty() bool {
	switch t.Kind {
	case Struct:
		return !slices.ContainsFunc(t.Fields(), func(f Field) bool { return !f.Type.IsEmpty() })
	case Enum:
		return len(t.Variants) == 0
	case Array:
		return t.Len == 0 || t.Elem.IsEmpty()
	default:
		return false
	}
}

// IsUnsized reports whether t can be reached only through a pointer.
func (t *Type) IsUnsized() bool {
	if t.Kind == Struct && len(t.Fields()) > 0 {
		return t.Fields()[len(t.Fields())-1].Type.IsUnsized()
	}
	return t.Kind.IsUnsized()
}

// Sole returns the index of the first field of a struct that takes memory, or -1.
func (t *Type) Sole() int {
	return slices.IndexFunc(t.Fields(), func(f Field) bool { return !f.Type.IsEmpty() })
}

// Unwrapped returns the type that t is stored as.
func (t *Type) Unwrapped() *Type {
	for t.Transparent && t.Sole() >= 0 {
		t = t.Fields()[t.Sole()].Type
	}
	return t
}
