// Package scalar does Rust's arithmetic on constants: integers wrap, shift counts are masked
// and casts from floats saturate. Go's own constants are exact, so they cannot stand in.
package scalar

import (
	"math"
	"math/big"
	"strconv"
)

// Kind is a primitive type.
type Kind uint8

// The primitive types.
const (
	Bool Kind = iota
	Char
	I8
	I16
	I32
	I64
	I128
	Isize
	U8
	U16
	U32
	U64
	U128
	Usize
	F32
	F64
	NumKinds
)

var kinds = [NumKinds]struct {
	name string
	bits uint
}{
	{"bool", 8}, {"char", 32},
	{"i8", 8}, {"i16", 16}, {"i32", 32}, {"i64", 64}, {"i128", 128}, {"isize", 64},
	{"u8", 8}, {"u16", 16}, {"u32", 32}, {"u64", 64}, {"u128", 128}, {"usize", 64},
	{"f32", 32}, {"f64", 64},
}

func (k Kind) String() string { return kinds[k].name }

// Bits returns the width of the type.
func (k Kind) Bits() uint { return kinds[k].bits }

// IsInt reports whether k is an integer type.
func (k Kind) IsInt() bool {
	//exhaustive:enforce
	switch k {
	case I8, I16, I32, I64, I128, Isize, U8, U16, U32, U64, U128, Usize:
		return true
	case Bool, Char, F32, F64, NumKinds:
	}
	return false
}

// IsSigned reports whether k is a signed integer type.
func (k Kind) IsSigned() bool {
	return k == I8 || k == I16 || k == I32 || k == I64 || k == I128 || k == Isize
}

// IsFloat reports whether k is f32 or f64.
func (k Kind) IsFloat() bool { return k == F32 || k == F64 }

// Is128 reports whether k is i128 or u128.
func (k Kind) Is128() bool { return k == I128 || k == U128 }

// Min returns the least value of an integer type.
func (k Kind) Min() Value {
	switch {
	case k == I128:
		return Int128(k, 1<<63, 0)
	case k.IsSigned():
		return Int(k, 1<<(k.Bits()-1))
	}
	return Int(k, 0)
}

// Max returns the greatest value of an integer type.
func (k Kind) Max() Value { return Unary(Not, k.Min()) }

// A Value is a constant of a primitive type. Values can be compared with ==.
type Value struct {
	Kind Kind
	bits uint64 // an integer extended or cut to 64 bits, or the bits of a float64
	high uint64 // the upper half of a 128-bit integer, and otherwise 0
}

// Int returns the low bits of n as an integer, char or bool.
func Int(k Kind, n uint64) Value { return Int128(k, 0, n) }

// Int128 is Int for a number that is given in two halves.
func Int128(k Kind, high, low uint64) Value {
	if k.Is128() {
		return Value{k, low, high}
	}
	spare := 64 - k.Bits()
	if k.IsSigned() {
		return Value{Kind: k, bits: uint64(int64(low<<spare) >> spare)}
	}
	return Value{Kind: k, bits: low << spare >> spare}
}

// Float returns x rounded to a float type.
func Float(k Kind, x float64) Value {
	if k == F32 {
		x = float64(float32(x))
	}
	return Value{Kind: k, bits: math.Float64bits(x)}
}

// Truth returns a bool.
func Truth(b bool) Value {
	if b {
		return Value{Kind: Bool, bits: 1}
	}
	return Value{Kind: Bool}
}

// Uint returns an unsigned integer, a char, or 0 or 1 for a bool. Of 128 bits it returns the lower half.
func (v Value) Uint() uint64 { return v.bits }

// High returns the upper half of an integer, once that is extended to 128 bits.
func (v Value) High() uint64 {
	if v.Kind.IsSigned() && v.Kind != I128 {
		return uint64(v.Int() >> 63)
	}
	return v.high
}

// Is reports whether v is the integer n.
func (v Value) Is(n int64) bool {
	return v.Kind.IsInt() && v == Int(I64, uint64(n)).Cast(v.Kind) && (n >= 0 || v.Kind.IsSigned())
}

// Int returns a signed integer.
func (v Value) Int() int64 { return int64(v.bits) }

// Float returns a float.
func (v Value) Float() float64 { return math.Float64frombits(v.bits) }

func (v Value) String() string {
	switch {
	case v.Kind == Bool:
		return strconv.FormatBool(v.bits != 0)
	case v.Kind == Char:
		return strconv.QuoteRune(rune(v.bits))
	case v.Kind.IsFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, int(v.Kind.Bits()))
	case v.Kind.Is128():
		return v.Big().String()
	case v.Kind.IsSigned():
		return strconv.FormatInt(v.Int(), 10)
	}
	return strconv.FormatUint(v.bits, 10)
}

// Cast returns `v as to`.
func (v Value) Cast(to Kind) Value {
	switch {
	case v.Kind.IsFloat() && to.IsFloat():
		return Float(to, v.Float())
	case v.Kind.IsFloat():
		return saturate(v.Float(), to)
	case !to.IsFloat():
		return Int128(to, v.High(), v.bits)
	case v.Kind.Is128():
		return nearestFloat(v.Big(), to)
	case v.Kind.IsSigned():
		return toFloat(v.Int(), to)
	}
	return toFloat(v.bits, to)
}

// toFloat rounds once: going to f32 by way of f64 would round twice.
func toFloat[N int64 | uint64](n N, to Kind) Value {
	if to == F32 {
		return Float(to, float64(float32(n)))
	}
	return Float(to, float64(n))
}

func saturate(x float64, to Kind) Value {
	switch {
	case math.IsNaN(x):
		return Int(to, 0)
	case x <= to.Min().Cast(F64).Float():
		return to.Min()
	case x >= to.Max().Cast(F64).Float():
		return to.Max()
	case to.Is128():
		whole, _ := big.NewFloat(x).Int(nil)
		return FromBig(to, whole)
	case to.IsSigned():
		return Int(to, uint64(int64(x)))
	}
	return Int(to, uint64(x))
}
