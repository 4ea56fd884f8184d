package std

import (
	"math"

	rt "github.com/asyncc/asyncc/runtime"
)

// An I128 is Rust's i128, in two's complement. Its arithmetic wraps, and == compares it.
type I128 U128

// NewI128 joins two halves.
func NewI128(high, low uint64) I128 { return I128{low, high} }

// I128Of is Rust's `as` from a narrower integer.
func I128Of[N integer](n N) I128 { return I128(U128Of(n)) }

func leastI128() I128 { return I128{High: 1 << 63} }

// SaturateI128 is Rust's `as` from a float.
func SaturateI128(x float64) I128 {
	switch {
	case x >= 0x1p127:
		return leastI128().Not()
	case x <= -0x1p127:
		return leastI128()
	}
	return signed(x < 0, SaturateU128(math.Abs(x)))
}

func (x I128) isNegative() bool { return int64(x.High) < 0 }

func (x I128) magnitude() U128 { return U128(signed(x.isNegative(), U128(x))) }

func signed(negative bool, magnitude U128) I128 {
	if negative {
		return I128(magnitude).Neg()
	}
	return I128(magnitude)
}

// Float64 returns the nearest float64.
func (x I128) Float64() float64 {
	return math.Copysign(x.magnitude().Float64(), float64(int64(x.High)))
}

// Float32 returns the nearest float32.
func (x I128) Float32() float32 {
	if x.isNegative() {
		return -x.magnitude().Float32()
	}
	return U128(x).Float32()
}

// Add returns x + y.
func (x I128) Add(y I128) I128 { return I128(U128(x).Add(U128(y))) }

// Sub returns x - y.
func (x I128) Sub(y I128) I128 { return I128(U128(x).Sub(U128(y))) }

// Mul returns x * y.
func (x I128) Mul(y I128) I128 { return I128(U128(x).Mul(U128(y))) }

// And returns x & y.
func (x I128) And(y I128) I128 { return I128(U128(x).And(U128(y))) }

// Or returns x | y.
func (x I128) Or(y I128) I128 { return I128(U128(x).Or(U128(y))) }

// Xor returns x ^ y.
func (x I128) Xor(y I128) I128 { return I128(U128(x).Xor(U128(y))) }

// Not flips every bit.
func (x I128) Not() I128 { return I128(U128(x).Not()) }

// Neg returns -x.
func (x I128) Neg() I128 { return I128{}.Sub(x) }

// Div returns x / y, for a y that is not zero.
func (x I128) Div(y I128) I128 {
	return signed(x.isNegative() != y.isNegative(), x.magnitude().Div(y.magnitude()))
}

// Rem returns x % y, for a y that is not zero.
func (x I128) Rem(y I128) I128 { return signed(x.isNegative(), x.magnitude().Rem(y.magnitude())) }

// CheckedDiv is Div with Rust's panics.
func (x I128) CheckedDiv(y I128, at rt.Site) I128 {
	if x.divisionFails(y) {
		Div(math.MinInt64, int64(y.Low), at)
	}
	return x.Div(y)
}

// CheckedRem is Rem with Rust's panics.
func (x I128) CheckedRem(y I128, at rt.Site) I128 {
	if x.divisionFails(y) {
		Rem(math.MinInt64, int64(y.Low), at)
	}
	return x.Rem(y)
}

// divisionFails reports whether y is 0, or -1 with the least x. Dividing the least int64 by it then panics in the same words.
func (x I128) divisionFails(y I128) bool { return y == I128{} || x == leastI128() && y == I128Of(-1) }

// Shl shifts left by n modulo 128.
func (x I128) Shl(n uint) I128 { return I128(U128(x).Shl(n)) }

// Shr shifts right by n modulo 128, keeping the sign.
func (x I128) Shr(n uint) I128 {
	sign := U128Of(int64(x.High) >> 63)
	return I128(U128(x).Xor(sign).Shr(n).Xor(sign))
}

// Lt returns x < y.
func (x I128) Lt(y I128) bool {
	return int64(x.High) < int64(y.High) || x.High == y.High && x.Low < y.Low
}

// Le returns x <= y.
func (x I128) Le(y I128) bool { return !y.Lt(x) }

// Gt returns x > y.
func (x I128) Gt(y I128) bool { return y.Lt(x) }

// Ge returns x >= y.
func (x I128) Ge(y I128) bool { return !x.Lt(y) }

func (x I128) String() string {
	if x.isNegative() {
		return "-" + x.magnitude().String()
	}
	return U128(x).String()
}
