// Package types describes the types of .aw and the declarations that they refer to.
package types

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// Kind says what a Type is, and so which of its fields are set.
type Kind uint8

// The kinds of type. A concrete type contains no placeholders.
const (
	KindScalar  Kind = iota // Scalar
	KindStr                 // str
	KindNever               // !
	KindTuple               // (Args...)
	KindArray               // [Args[0]; Args[1]]
	KindLength              // the array length Len, as a generic argument
	KindSlice               // [Args[0]]
	KindRef                 // &Args[0]
	KindRefMut              // &mut Args[0]
	KindRaw                 // *mut Args[0], in the library only
	KindAdt                 // Adt<Args...>
	KindFnItem              // the zero-sized type of Func<Args...>
	KindFnPtr               // fn(Args[:n-1]...) -> Args[n-1]
	KindClosure             // Closure, within the instance Args of its function
	KindFuture              // what async Func<Args...> returns, or the async block Closure within the instance Args
	KindDyn                 // dyn Dyn, with the trait's arguments after Self and then the associated types in Args

	KindParam      // the generic parameter Param
	KindProjection // the associated type Assoc, for the trait's arguments Args
	KindOpaque     // the `impl Trait` result Opaque, within the instance Args of its function
	KindVar        // inference variable number Len; Scalar is I32 or F64 if it can only be an integer or a float
	KindError      // stands for a type that was already reported as wrong
)

// IsPlaceholder reports whether a type of this kind stands for another type, which is not known here.
func (k Kind) IsPlaceholder() bool {
	//exhaustive:enforce
	switch k {
	case KindParam, KindProjection, KindOpaque, KindVar, KindError:
		return true
	case KindScalar, KindStr, KindNever, KindTuple, KindArray, KindLength, KindSlice, KindRef, KindRefMut, KindRaw,
		KindAdt, KindFnItem, KindFnPtr, KindClosure, KindFuture, KindDyn:
	}
	return false
}

// A Type is interned by its Table, so equal types are the same pointer.
type Type struct {
	Kind    Kind
	Scalar  scalar.Kind
	Args    []*Type
	Len     uint64
	Adt     *Adt
	Func    *Func
	Closure *Closure
	Dyn     *Dyn
	Param   *Param
	Assoc   *Assoc
	Opaque  *Opaque

	id    uint32
	kinds uint32 // a bit for each kind that occurs in the type
	parts uint32 // how many types it is written with, up to one more than maxParts
	depth uint32 // of the types inside it

	chain *Type // the first of the types whose newest argument this is
	next  *Type // in the chain that this one is in
}

// SameHead reports whether two types agree in all but their arguments.
func SameHead(a, b *Type) bool {
	return a.Kind == b.Kind && a.Scalar == b.Scalar && a.Len == b.Len && a.Adt == b.Adt && a.Func == b.Func &&
		a.Closure == b.Closure && a.Dyn == b.Dyn && a.Param == b.Param && a.Assoc == b.Assoc && a.Opaque == b.Opaque
}

const (
	maxParts = 1 << 16
	maxDepth = 200
)

// IsHuge reports whether t is too large to work with. A few lines can double a type again and again.
func (t *Type) IsHuge() bool { return t.parts > maxParts || t.depth > maxDepth }

// Has reports whether a type of any of the kinds occurs in t, which includes t itself.
func (t *Type) Has(kinds ...Kind) bool {
	for _, kind := range kinds {
		if t.kinds&(1<<kind) != 0 {
			return true
		}
	}
	return false
}

// Contains reports whether part occurs in t, which includes t itself.
func (t *Type) Contains(part *Type) bool {
	return t == part || t.kinds&part.kinds == part.kinds && slices.ContainsFunc(t.Args, func(arg *Type) bool {
		return arg.Contains(part)
	})
}

// Walk visits t and then, where visit says so, the types inside it.
func (t *Type) Walk(visit func(*Type) bool) {
	if visit(t) {
		for _, arg := range t.Args {
			arg.Walk(visit)
		}
	}
}

// IsRef reports whether t is `&T` or `&mut T`.
func (t *Type) IsRef() bool { return t.Kind == KindRef || t.Kind == KindRefMut }

// IsUnit reports whether t is `()`.
func (t *Type) IsUnit() bool { return t.Kind == KindTuple && len(t.Args) == 0 }

// IsUnknown reports whether t is an inference variable that could be any type.
func (t *Type) IsUnknown() bool { return t.Kind == KindVar && t.Scalar == scalar.Bool }

// IsScalar reports whether t is a scalar, or an inference variable that will become one.
func (t *Type) IsScalar() bool { return t.Kind == KindScalar || t.Kind == KindVar && !t.IsUnknown() }

// Elem returns what an array or slice holds, or what a pointer points to.
func (t *Type) Elem() *Type { return t.Args[0] }

// Is reports whether t is the library type with the given role.
func (t *Type) Is(role Role) bool { return t.Kind == KindAdt && t.Adt.Role == role }

// A Dyn is the traits of a trait object.
type Dyn struct {
	Trait *Trait   // nil for `dyn Send`
	Auto  []*Trait // Send, Sync and Unpin, where written
	Assoc []*Assoc // the associated types that end the type's Args
}

// A Predicate says that Args[0] implements Trait<Args[1:]...> or, if Assoc is set, that this associated type is Value.
type Predicate struct {
	Trait *Trait
	Args  []*Type
	Assoc *Assoc
	Value *Type
	Span  source.Span // of the bound that it was written as
}
