package scalar

import (
	"math"
	"testing"
)

func signed(k Kind, n int64) Value { return Int(I64, uint64(n)).Cast(k) }

func TestBinary(t *testing.T) {
	for _, c := range []struct {
		x    Value
		op   Op
		y    Value
		want string
	}{
		{Int(U8, 250), Add, Int(U8, 10), "4"},
		{Int(U32, 0), Sub, Int(U32, 1), "4294967295"},
		{signed(I8, 100), Mul, signed(I8, 2), "-56"},
		{signed(I32, -7), Div, signed(I32, 2), "-3"},
		{signed(I32, -7), Rem, signed(I32, 2), "-1"},
		{signed(I32, 1), Shl, signed(I32, 33), "2"},
		{signed(I32, -256), Shr, signed(I32, -1), "-1"},
		{signed(I8, -1), Lt, signed(I8, 0), "true"},
		{U64.Max(), Lt, Int(U64, 0), "false"},
		{Float(F32, 0.1), Add, Float(F32, 0.2), "0.3"},
		{Float(F64, math.NaN()), Ne, Float(F64, math.NaN()), "true"},
		{Int(U8, 1), Div, Int(U8, 0), "panics"},
		{I32.Min(), Rem, signed(I32, -1), "panics"},
		{I128.Min(), Div, signed(I128, -1), "panics"},
		{U128.Max(), Add, Int(U128, 2), "1"},
		{U128.Max(), Div, Int128(U128, 1, 0), "18446744073709551615"},
		{I128.Min(), Shr, signed(I8, -1), "-1"},
		{Int(U8, 1), Shl, Int128(U128, 1, 9), "2"},
		{signed(I128, -7), Rem, signed(I128, 2), "-1"},
		{I128.Min(), Lt, Int(I128, 0), "true"},
	} {
		got := "panics"
		if v, ok := Binary(c.op, c.x, c.y); ok {
			got = v.String()
		}
		if got != c.want {
			t.Errorf("%s %s %s as %s: got %s, want %s", c.x, c.op, c.y, c.x.Kind, got, c.want)
		}
	}
}

func TestCast(t *testing.T) {
	for _, c := range []struct {
		v    Value
		to   Kind
		want string
	}{
		{signed(I32, 300), U8, "44"},
		{signed(I8, -2), U32, "4294967294"},
		{Float(F64, -3.99), I32, "-3"},
		{Float(F64, -3.99), U8, "0"},
		{Float(F64, 1e20), I64, "9223372036854775807"},
		{Float(F64, math.NaN()), U8, "0"},
		{signed(I32, 16_777_217), F32, "1.6777216e+07"},
		{Truth(true), I32, "1"},
		{signed(I8, -1), U128, "340282366920938463463374607431768211455"},
		{U64.Max(), I128, "18446744073709551615"},
		{Float(F64, -1e20), I128, "-100000000000000000000"},
		{Float(F64, 1e39), I128, "170141183460469231731687303715884105727"},
		{U128.Max(), F64, "3.402823669209385e+38"},
	} {
		if got := c.v.Cast(c.to).String(); got != c.want {
			t.Errorf("%s as %s: got %s, want %s", c.v, c.to, got, c.want)
		}
	}
}
