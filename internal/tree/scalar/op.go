package scalar

import (
	"cmp"
	"math"
	"math/bits"
)

// Op is a built-in operator.
type Op uint8

// The operators. And and Or are the lazy `&&` and `||`; Neg and Not are unary.
const (
	Add Op = iota
	Sub
	Mul
	Div
	Rem
	BitAnd
	BitOr
	BitXor
	Shl
	Shr
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	And
	Or
	Neg
	Not
)

func (op Op) String() string {
	return [...]string{
		"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">=", "&&", "||", "-", "!",
	}[op]
}

// IsComparison reports whether op is one of == != < <= > >=.
func (op Op) IsComparison() bool {
	//exhaustive:enforce
	switch op {
	case Eq, Ne, Lt, Le, Gt, Ge:
		return true
	case Add, Sub, Mul, Div, Rem, BitAnd, BitOr, BitXor, Shl, Shr, And, Or, Neg, Not:
	}
	return false
}

// IsAdditive reports whether op is + or -.
func (op Op) IsAdditive() bool { return op == Add || op == Sub }

// IsArithmetic reports whether op is one of + - * / %.
func (op Op) IsArithmetic() bool { return op.IsAdditive() || op == Mul || op == Div || op == Rem }

// Unary applies Neg or Not.
func Unary(op Op, v Value) Value {
	switch {
	case v.Kind == Bool:
		return Truth(v.bits == 0)
	case v.Kind.IsFloat():
		return Float(v.Kind, -v.Float())
	case op == Neg:
		low, borrow := bits.Sub64(0, v.bits, 0)
		return Int128(v.Kind, -v.high-borrow, low)
	}
	return Int128(v.Kind, ^v.high, ^v.bits)
}

// Binary applies an operator. It reports false for a division that would panic.
func Binary(op Op, x, y Value) (Value, bool) {
	k := x.Kind
	switch {
	case op.IsComparison() && k.IsFloat():
		return Truth(compare(op, x.Float(), y.Float())), true
	case op.IsComparison() && k.Is128():
		return Truth(compare(op, x.Big().Cmp(y.Big()), 0)), true
	case op.IsComparison() && k.IsSigned():
		return Truth(compare(op, x.Int(), y.Int())), true
	case op.IsComparison():
		return Truth(compare(op, x.bits, y.bits)), true
	case k.IsFloat():
		return Float(k, floating(op, x.Float(), y.Float())), true
	case (op == Div || op == Rem) && (y.Is(0) || x == k.Min() && y.Is(-1)):
		return Value{}, false
	case op == Shl || op == Shr:
		y = Int(U8, y.bits&uint64(k.Bits()-1))
	}
	switch {
	case k.Is128():
		return FromBig(k, exactly(op, x.Big(), y.Big())), true
	case k.IsSigned():
		return Int(k, uint64(integer(op, x.Int(), y.Int()))), true
	}
	return Int(k, integer(op, x.bits, y.bits)), true
}

func compare[T cmp.Ordered](op Op, x, y T) bool {
	return [...]bool{Eq: x == y, Ne: x != y, Lt: x < y, Le: x <= y, Gt: x > y, Ge: x >= y}[op]
}

func floating(op Op, x, y float64) float64 {
	return [...]float64{Add: x + y, Sub: x - y, Mul: x * y, Div: x / y, Rem: math.Mod(x, y)}[op]
}

func integer[N int64 | uint64](op Op, x, y N) N {
	switch op {
	case Add:
		return x + y
	case Sub:
		return x - y
	case Mul:
		return x * y
	case Div:
		return x / y
	case Rem:
		return x % y
	case BitAnd, And:
		return x & y
	case BitOr, Or:
		return x | y
	case Shl:
		return x << y
	case Shr:
		return x >> y
	default:
		return x ^ y
	}
}
