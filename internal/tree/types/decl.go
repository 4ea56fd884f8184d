package types

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// A Param is a generic parameter. A method's list is that of its impl, or of its trait with
// Self first, followed by its own, followed by one for each `impl Trait` among its parameters.
type Param struct {
	Name   string
	Index  int
	Static bool // bounded by 'static
}

// An Adt is a struct, an enum, or a type declared in an `extern "go"` block.
type Adt struct {
	Name          string
	Span          source.Span
	Role          Role
	Facts         Facts
	Show          Show
	Params        []*Param
	IsEnum        bool
	NonExhaustive bool       // has #[non_exhaustive]
	Variants      []*Variant // a struct has one
	Repr          Repr
	Foreign       *Foreign // set for an extern type, which has no variants

	DiscriminantType scalar.Kind // of an enum: what `#[repr]` names, or isize
}

// StoredDiscriminant returns the type that an enum's discriminants are kept in. They have at most 64 bits.
func (a *Adt) StoredDiscriminant() scalar.Kind {
	if a.DiscriminantType.IsSigned() {
		return scalar.I64
	}
	return scalar.U64
}

// DiscriminantValue returns a Variant's Discriminant as a value of the DiscriminantType.
func (a *Adt) DiscriminantValue(discriminant int64) scalar.Value {
	return scalar.Int(a.StoredDiscriminant(), uint64(discriminant)).Cast(a.DiscriminantType)
}

// Repr is what `#[repr(..)]` asks for.
type Repr uint8

// The representations.
const (
	ReprDefault     Repr = iota
	ReprC                // fields stay in their written order
	ReprTransparent      // the struct is its one sized field
)

// A Variant is one case of an enum, or the body of a struct.
type Variant struct {
	Name         string
	Index        int
	Fields       []*Field
	Discriminant int64
}

// A Field has a type in terms of its Adt's parameters. Tuple fields are named "0", "1" and so on.
type Field struct {
	Name string
	Type *Type
}

// Foreign says what an item of an `extern "go"` block is in Go.
type Foreign struct {
	Go            string // #[go = ".."]
	Shape         string // #[shape = ".."], on a type
	Quiet         bool   // #[quiet]
	StartsThreads bool   // #[starts_threads]

	// Bridged marks the user's own, which is checked against Go's declaration and whose values are converted on the way.
	Bridged bool
}

// A Trait is a trait declaration.
type Trait struct {
	Name string
	Span source.Span
	Role Role
}

// IsAuto reports whether the trait is Send, Sync or Unpin, which a type has if its parts do.
func (t *Trait) IsAuto() bool { return t.Role == RoleSend || t.Role == RoleSync || t.Role == RoleUnpin }

// IsFn reports whether the trait is Fn, FnMut or FnOnce.
func (t *Trait) IsFn() bool { return t.Role == RoleFn || t.Role == RoleFnMut || t.Role == RoleFnOnce }

// An Assoc is an associated type of a trait.
type Assoc struct {
	Name  string
	Span  source.Span
	Trait *Trait
}

// An Opaque is an `impl Trait` in a function's result, or the future of an async method of a trait.
type Opaque struct {
	Owner  *Func
	Span   source.Span
	Bounds []Predicate // in terms of the owner's parameters
}

// FuncKind says what kind of item a Func is.
type FuncKind uint8

// Constants and statics are functions without parameters that compute their value.
const (
	FuncPlain FuncKind = iota
	FuncAsync
	FuncConst
	FuncStatic
	FuncConstructor // a tuple struct or variant used as a function; it has no body
	FuncForeign     // declared in an `extern "go"` block
	FuncIntrinsic   // declared in an `extern "intrinsic"` block; known to the compiler by its name
)

// A Func is a function, method, constant or static.
type Func struct {
	Name    string
	Span    source.Span // of the name
	Kind    FuncKind
	Role    Role
	Facts   Facts
	Module  []string // the path from its root to the module that declares it
	Params  []*Param
	Self    *Type    // the type of the impl that declares it, if any
	Trait   *Trait   // the trait that declares it, if any; nil for the members of an impl
	Variant *Variant // of a constructor
	Foreign *Foreign

	Implements      bool // it is a member of an impl of a trait
	HasReceiver     bool // its first parameter is `self`
	Cold            bool // #[cold] or #[inline(never)]
	TracksCaller    bool // #[track_caller]: its panics name the place of its call
	DropsParameters bool // #[drops_parameters], on the impl of Drop that declares it
}

// MayInline reports whether the function may be written out in its callers. Nil stands for one without a declaration.
func (f *Func) MayInline() bool { return f == nil || !f.Cold && !f.TracksCaller }

// A Closure identifies one closure or async block in the source.
type Closure struct {
	Span  source.Span
	Owner *Func
}

// A Constant is the value of a literal: Text for `&str` and byte strings, or else Scalar.
type Constant struct {
	Scalar scalar.Value
	Text   string
}
