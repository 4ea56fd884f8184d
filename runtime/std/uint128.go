package std

import (
	"math"
	"math/bits"
	"strconv"

	rt "github.com/asyncc/asyncc/runtime"
)

// A U128 is Rust's u128. Its arithmetic wraps, and == compares it.
type U128 struct{ Low, High uint64 }

// NewU128 joins two halves.
func NewU128(high, low uint64) U128 { return U128{low, high} }

// U128Of is Rust's `as` from a narrower integer.
func U128Of[N integer](n N) U128 {
	if n < 0 {
		return U128{uint64(n), math.MaxUint64}
	}
	return U128{Low: uint64(n)}
}

// SaturateU128 is Rust's `as` from a float.
func SaturateU128(x float64) U128 {
	switch {
	case x >= 0x1p128:
		return U128{}.Not()
	case x >= 0x1p64:
		fraction, exponent := math.Frexp(x)
		return U128Of(uint64(fraction * 0x1p53)).Shl(uint(exponent - 53))
	}
	return U128Of(Saturate[uint64](x))
}

// Float64 returns the nearest float64.
func (x U128) Float64() float64 {
	top, scale := x.scaled()
	return float64(top) * scale
}

// Float32 returns the nearest float32.
func (x U128) Float32() float32 {
	top, scale := x.scaled()
	return float32(top) * float32(scale)
}

// scaled returns the top 64 bits and the power of two that they stand at. The last of them is set if any bit was cut off,
// so that they round as x does.
func (x U128) scaled() (top uint64, scale float64) {
	cut := bits.Len64(x.High)
	return x.Shr(uint(cut)).Low | Bit[uint64](x.Low<<(64-cut) != 0), math.Ldexp(1, cut)
}

// Add returns x + y.
func (x U128) Add(y U128) U128 {
	low, carry := bits.Add64(x.Low, y.Low, 0)
	high, _ := bits.Add64(x.High, y.High, carry)
	return U128{low, high}
}

// Sub returns x - y.
func (x U128) Sub(y U128) U128 {
	low, borrow := bits.Sub64(x.Low, y.Low, 0)
	high, _ := bits.Sub64(x.High, y.High, borrow)
	return U128{low, high}
}

// Mul returns x * y.
func (x U128) Mul(y U128) U128 {
	high, low := bits.Mul64(x.Low, y.Low)
	return U128{low, high + x.Low*y.High + x.High*y.Low}
}

// Div returns x / y, for a y that is not zero.
func (x U128) Div(y U128) U128 {
	quotient, _ := x.divide(y)
	return quotient
}

// Rem returns x % y, for a y that is not zero.
func (x U128) Rem(y U128) U128 {
	_, remainder := x.divide(y)
	return remainder
}

// CheckedDiv is Div with Rust's panic.
func (x U128) CheckedDiv(y U128, at rt.Site) U128 {
	if y == (U128{}) {
		Div(0, 0, at)
	}
	return x.Div(y)
}

// CheckedRem is Rem with Rust's panic.
func (x U128) CheckedRem(y U128, at rt.Site) U128 {
	if y == (U128{}) {
		Rem(0, 0, at)
	}
	return x.Rem(y)
}

func (x U128) divide(y U128) (quotient, remainder U128) {
	if y.High == 0 {
		carried := x.High
		if carried >= y.Low {
			quotient.High, carried = carried/y.Low, carried%y.Low
		}
		quotient.Low, remainder.Low = bits.Div64(carried, x.Low, y.Low)
		return quotient, remainder
	}
	// Dividing by the top 64 bits of y gives the quotient or one more. Halving x first keeps Div64 from overflowing.
	cut, half := uint(bits.Len64(y.High)), x.Shr(1)
	estimate, _ := bits.Div64(half.High, half.Low, y.Shr(cut).Low)
	quotient.Low = max(estimate>>(cut-1), 1) - 1
	if remainder = x.Sub(quotient.Mul(y)); remainder.Ge(y) {
		quotient.Low, remainder = quotient.Low+1, remainder.Sub(y)
	}
	return quotient, remainder
}

// And returns x & y.
func (x U128) And(y U128) U128 { return U128{x.Low & y.Low, x.High & y.High} }

// Or returns x | y.
func (x U128) Or(y U128) U128 { return U128{x.Low | y.Low, x.High | y.High} }

// Xor returns x ^ y.
func (x U128) Xor(y U128) U128 { return U128{x.Low ^ y.Low, x.High ^ y.High} }

// Not flips every bit.
func (x U128) Not() U128 { return U128{^x.Low, ^x.High} }

// Shl shifts left by n modulo 128.
func (x U128) Shl(n uint) U128 {
	if n &= 127; n >= 64 {
		return U128{High: x.Low << (n - 64)}
	}
	return U128{x.Low << n, x.High<<n | x.Low>>(64-n)}
}

// Shr shifts right by n modulo 128.
func (x U128) Shr(n uint) U128 {
	if n &= 127; n >= 64 {
		return U128{Low: x.High >> (n - 64)}
	}
	return U128{x.Low>>n | x.High<<(64-n), x.High >> n}
}

// Lt returns x < y.
func (x U128) Lt(y U128) bool { return x.High < y.High || x.High == y.High && x.Low < y.Low }

// Le returns x <= y.
func (x U128) Le(y U128) bool { return !y.Lt(x) }

// Gt returns x > y.
func (x U128) Gt(y U128) bool { return y.Lt(x) }

// Ge returns x >= y.
func (x U128) Ge(y U128) bool { return !x.Lt(y) }

func (x U128) String() string { return string(x.appendDigits(nil, 10)) }

// appendDigits takes a base up to 16.
func (x U128) appendDigits(text []byte, base uint64) []byte {
	if x.High == 0 {
		return strconv.AppendUint(text, x.Low, int(base))
	}
	rest, last := x.divide(U128Of(base))
	return append(rest.appendDigits(text, base), "0123456789abcdef"[last.Low])
}
