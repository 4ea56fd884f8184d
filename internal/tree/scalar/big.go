package scalar

import (
	"encoding/binary"
	"math/big"
)

// Big returns an integer, char or bool exactly.
func (v Value) Big() *big.Int {
	n := new(big.Int).SetUint64(v.High())
	if v.Kind.IsSigned() {
		n.SetInt64(int64(v.High()))
	}
	return n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(v.bits))
}

// FromBig returns the low bits of n, in two's complement, as an integer.
func FromBig(k Kind, n *big.Int) Value {
	bytes := new(big.Int).And(n, U128.Max().Big()).FillBytes(make([]byte, 16))
	return Int128(k, binary.BigEndian.Uint64(bytes), binary.BigEndian.Uint64(bytes[8:]))
}

func nearestFloat(n *big.Int, to Kind) Value {
	exact := new(big.Float).SetInt(n)
	if to == F32 {
		x, _ := exact.Float32()
		return Float(to, float64(x))
	}
	x, _ := exact.Float64()
	return Float(to, x)
}

// exactly applies an operator that gives an integer, and leaves the result in x.
func exactly(op Op, x, y *big.Int) *big.Int {
	switch op {
	case Shl:
		return x.Lsh(x, uint(y.Uint64()))
	case Shr:
		return x.Rsh(x, uint(y.Uint64()))
	default:
		return [...]func(x, y *big.Int) *big.Int{
			Add: x.Add, Sub: x.Sub, Mul: x.Mul, Div: x.Quo, Rem: x.Rem, BitAnd: x.And, BitOr: x.Or, BitXor: x.Xor,
		}[op](x, y)
	}
}
