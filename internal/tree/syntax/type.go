package syntax

// A Type is a type as written. Parentheses leave no node.
type Type interface {
	Node
	isType()
}

type (
	// PathType is `Vec<T>`, `u8`, `Self::Item` or `<T as Trait>::Item`.
	PathType struct {
		At
		Path *Path
	}

	// RefType is `&T` or `&mut T`.
	RefType struct {
		At
		Mutable bool
		Elem    Type
	}

	// PointerType is the library's `*mut T`.
	PointerType struct {
		At
		Elem Type
	}

	// TupleType is `()`, `(A,)` or `(A, B)`.
	TupleType struct {
		At
		Elems []Type
	}

	// ArrayType is `[T; n]`.
	ArrayType struct {
		At
		Elem Type
		Len  Expr
	}

	// SliceType is `[T]`.
	SliceType struct {
		At
		Elem Type
	}

	// FnType is `fn(A) -> B`.
	FnType struct {
		At
		Params []Type
		Result Type // nil without `->`
	}

	// ImplType is `impl A + B`.
	ImplType struct {
		At
		Bounds []*Bound
		Static bool // 'static is among the bounds
	}

	// DynType is `dyn A + B`.
	DynType struct {
		At
		Bounds []*Bound
		Static bool // 'static is among the bounds
	}

	// ConstType is a literal or a block where a generic argument stands: the 4 of `IntoIter<T, 4>`.
	ConstType struct {
		At
		Value Expr
	}

	// NeverType is `!`.
	NeverType struct{ At }

	// InferType is `_`.
	InferType struct{ At }

	// BadType stands for a type with an error.
	BadType struct{ At }
)

func (*PathType) isType()    {}
func (*RefType) isType()     {}
func (*PointerType) isType() {}
func (*TupleType) isType()   {}
func (*ArrayType) isType()   {}
func (*SliceType) isType()   {}
func (*FnType) isType()      {}
func (*ImplType) isType()    {}
func (*DynType) isType()     {}
func (*ConstType) isType()   {}
func (*NeverType) isType()   {}
func (*InferType) isType()   {}
func (*BadType) isType()     {}
