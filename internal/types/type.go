// Package types describes the types of .aw and the declarations that they refer to.
package types

import "github.com/asyncc/asyncc/internal/scalar"

// Kind says what a Type is, and so which of its fields are set.
type Kind uint8

// The kinds of type. A concrete type has none from KindParam on.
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

	KindParam // the generic parameter Param
	KindError // stands for a type that was already reported as wrong
)

// A Type is interned by its Table, so equal types are the same pointer.
type Type struct {
	Kind    Kind
	Args    []*Type
	Scalar  scalar.Kind
	Len     uint64
	Adt     *Adt
	Func    *Func
	Closure *Closure
	Dyn     *Dyn
	Param   *Param
}

// Elem returns what an array or slice holds, or what a pointer points to.
func (t *Type) Elem() *Type { return t.Args[0] }

// Is reports whether t is the library type with the given role.
func (t *Type) Is(role Role) bool { return t.Kind == KindAdt && t.Adt.Role == role }

// A Dyn is the traits of a trait object.
type Dyn struct {
	Trait *Trait   // nil for `dyn Send`
	Auto  []*Trait // Send, Sync and Unpin, where written
}
