package syntax

import "github.com/asyncc/asyncc/internal/tree/scalar"

// An Expr is an expression. Literals, control flow and macros have files of their own.
type Expr interface {
	Node
	isExpr()
}

type (
	// PathExpr names a variable, function, constant or constructor.
	PathExpr struct {
		At
		Path *Path
	}

	// Paren is `(x)`. It is kept because `(s.f)()` is not a method call.
	Paren struct {
		At
		X Expr
	}

	// Tuple is `()`, `(a,)` or `(a, b)`.
	Tuple struct {
		At
		Elems []Expr
	}

	// Array is `[a, b]`.
	Array struct {
		At
		Elems []Expr
	}

	// Repeat is `[value; count]`.
	Repeat struct {
		At
		Value, Count Expr
	}

	// StructLit is `Point { x, y: 1, ..base }`.
	StructLit struct {
		At
		Path   *Path
		Fields []*FieldValue
		Base   Expr // may be nil; an Underscore for the bare `..` of a destructuring assignment
	}

	// Unary is `-x` or `!x`.
	Unary struct {
		At
		Op scalar.Op
		X  Expr
	}

	// Deref is `*x`.
	Deref struct {
		At
		X Expr
	}

	// Borrow is `&x` or `&mut x`.
	Borrow struct {
		At
		Mutable bool
		X       Expr
	}

	// Binary is `x op y`, including `&&` and `||`.
	Binary struct {
		At
		Op       scalar.Op
		Operator At
		X, Y     Expr
	}

	// Assign is `place = value`. The place may be a tuple, array or struct of places, to destructure the value.
	Assign struct {
		At
		Place, Value Expr
	}

	// CompoundAssign is `place op= value`.
	CompoundAssign struct {
		At
		Op           scalar.Op
		Operator     At
		Place, Value Expr
	}

	// Cast is `x as T`.
	Cast struct {
		At
		X    Expr
		Type Type
	}

	// Range is `a..b` or `a..=b`. Either end may be nil, except the High of an inclusive range.
	Range struct {
		At
		Low, High Expr
		Inclusive bool
	}

	// Call is `f(args)`.
	Call struct {
		At
		Callee Expr
		Args   []Expr
	}

	// MethodCall is `receiver.method::<T>(args)`.
	MethodCall struct {
		At
		Receiver Expr
		Method   *Segment
		Args     []Expr
	}

	// FieldExpr is `x.name`, or `x.0` with the name "0".
	FieldExpr struct {
		At
		X    Expr
		Name Ident
	}

	// Index is `x[index]`.
	Index struct {
		At
		X, Index Expr
	}

	// Await is `x.await`.
	Await struct {
		At
		X       Expr
		Keyword At
	}

	// Try is `x?`.
	Try struct {
		At
		X Expr
	}

	// Closure is `move |params| -> Result body`.
	Closure struct {
		At
		Move   bool
		Params []*Param
		Result Type // may be nil
		Body   Expr
	}

	// AsyncBlock is `async move { .. }`.
	AsyncBlock struct {
		At
		Move bool
		Body *Block
	}

	// Underscore is `_`, which makes sense only on the left of an assignment.
	Underscore struct{ At }

	// BadExpr stands for an expression with an error.
	BadExpr struct{ At }
)

// A FieldValue is `name: value`. The shorthand `x` is given as `x: x`.
type FieldValue struct {
	At
	Name  Ident // may be a number
	Value Expr
}

func (*PathExpr) isExpr()       {}
func (*Paren) isExpr()          {}
func (*Tuple) isExpr()          {}
func (*Array) isExpr()          {}
func (*Repeat) isExpr()         {}
func (*StructLit) isExpr()      {}
func (*Unary) isExpr()          {}
func (*Deref) isExpr()          {}
func (*Borrow) isExpr()         {}
func (*Binary) isExpr()         {}
func (*Assign) isExpr()         {}
func (*CompoundAssign) isExpr() {}
func (*Cast) isExpr()           {}
func (*Range) isExpr()          {}
func (*Call) isExpr()           {}
func (*MethodCall) isExpr()     {}
func (*FieldExpr) isExpr()      {}
func (*Index) isExpr()          {}
func (*Await) isExpr()          {}
func (*Try) isExpr()            {}
func (*Closure) isExpr()        {}
func (*AsyncBlock) isExpr()     {}
func (*Underscore) isExpr()     {}
func (*BadExpr) isExpr()        {}
