package typed

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// An Expr is an expression. Var, Static, Field, Index and Deref are places; a place used where a
// value is wanted is copied or moved. Any other Expr used where a place is wanted makes a temporary.
type Expr interface{ Info() *Node }

// Node is what every expression has.
type Node struct {
	Span source.Span
	Type *types.Type
}

// Info implements Expr.
func (n *Node) Info() *Node { return n }

type (
	// Var is a local variable, which may belong to a body around the current closure or async block.
	Var struct {
		Node
		Local *Local
	}

	// Static is a static item.
	Static struct {
		Node
		Item *types.Func
	}

	// Field is a field of a struct or tuple.
	Field struct {
		Node
		Base  Expr
		Index int
	}

	// Index is an element of an array or slice, by a usize. Other indexing is a Deref of a Call.
	Index struct {
		Node
		Base, Index Expr
	}

	// Deref is what a reference, raw pointer or Box points to. Other `*` is a Deref of a Call.
	Deref struct {
		Node
		Pointer Expr
	}
)

type (
	// Literal is a scalar, a `&str` or a byte string.
	Literal struct {
		Node
		Value types.Constant
	}

	// Const is a const item, which may be a trait's.
	Const struct {
		Node
		Item *types.Func
		Args []*types.Type
	}

	// Length is a const generic parameter used as a usize.
	Length struct {
		Node
		Of *types.Type
	}

	// FnItem is a function or constructor as a value. Its type says which.
	FnItem struct{ Node }

	// Borrow is `&place` or `&mut place`, as its type says.
	Borrow struct {
		Node
		Place Expr
	}

	// Unary is `-` or `!` on a scalar.
	Unary struct {
		Node
		Op      scalar.Op
		Operand Expr
	}

	// Binary is an operator on scalars, or a comparison of raw pointers. The operands of `&&` may be Lets.
	Binary struct {
		Node
		Op          scalar.Op
		Left, Right Expr
	}

	// Convert is `as`, or a coercion.
	Convert struct {
		Node
		How     Conversion
		Operand Expr
	}

	// Assign is `place = value`. A destructuring assignment is expanded to a Block of these.
	Assign struct {
		Node
		Place, Value Expr
	}

	// Update is `place op= value` on scalars.
	Update struct {
		Node
		Op           scalar.Op
		Place, Value Expr
	}

	// Call calls a function that is not a constructor. For a trait's method, Func is the trait's
	// declaration. Calling anything that has an Fn trait is a Call of that trait's method, with the
	// arguments in a Construct of a tuple.
	Call struct {
		Node
		Func     *types.Func
		TypeArgs []*types.Type
		Args     []Expr
		At       source.Span // where a panic inside the library is reported: the method's name, or the whole call
		// Projects marks an inserted call of deref or index. Its result stands for a part of its first
		// argument, so a `let` that extends the life of temporaries looks through it.
		Projects bool
	}

	// Construct builds a struct, an enum's variant or a tuple.
	Construct struct {
		Node
		Variant int
		Fields  []FieldValue // in written order
		Base    Expr         // the place after `..`, or nil
	}

	// List is `[a, b]`, or `vec![a, b]` when its type is a Vec.
	List struct {
		Node
		Elems []Expr
	}

	// Repeat is `[value; n]`.
	Repeat struct {
		Node
		Value Expr
	}

	// Closure is a closure or, when its type is a future, an async block.
	Closure struct {
		Node
		Body     *Body
		Move     bool
		Captures []Capture
		Calls    Access // how a call uses the closure: Shared for Fn, Mutable for FnMut, Owned for FnOnce
	}

	// Format is a format string. Args are places, which it borrows in order before it formats any.
	Format struct {
		Node
		Args   []Expr
		Pieces []Piece
		Lazy   bool // it is an `Arguments`, and not the text itself
	}
)

// Conversion is the way in which a Convert changes its operand.
type Conversion uint8

// The conversions.
const (
	Numeric   Conversion = iota // between scalars, or from an enum without fields to an integer
	Pointer                     // between references and raw pointers; the library may change a sized pointee's type
	Unsize                      // to a pointer to a slice or dyn, or from dyn to dyn; also inside Box, Pin, Rc and Arc
	ToFnPtr                     // from a function, or from a closure that captures nothing
	FromNever                   // from `!` to any type
	Unchanged                   // an `as _` that turned out to be a coercion of its operand; a finished tree has none
)

// A FieldValue is one field of a Construct.
type FieldValue struct {
	Index int
	Value Expr
}

// Access is a way of using a place.
type Access uint8

// The accesses, from weakest to strongest.
const (
	Shared Access = iota
	Mutable
	Owned
)

// A Capture is a place that a closure or async block takes from around it. Place is a Var under
// Fields and Derefs. Every use of an outer variable in the body lies within exactly one capture,
// except a place that is only matched against `_`, which may lie within none.
type Capture struct {
	Place Expr
	By    Access
}

// A Piece of a Format is literal Text or, when Append is set, an argument.
type Piece struct {
	Text   string
	Arg    int
	Append *types.Func // the `append` method of Display, Debug, LowerHex or their kin
	Spec   Spec
}

// Spec is what follows the colon in a placeholder.
type Spec struct {
	Fill                  rune // 0 if not given
	Align                 rune // '<', '^', '>' or 0
	Plus, Alternate, Zero bool
	DebugHex              rune // 'x' or 'X' for `{:x?}` and `{:X?}`, or 0
	Width, Precision      Count
}

// A Count is a width or precision.
type Count struct {
	Given bool
	IsArg bool // N is the index of a usize argument
	N     int
}
