package std

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// samples128 returns numbers of every length, many of them with long runs of equal bits.
func samples128() []U128 {
	random := rand.New(rand.NewPCG(1, 2))
	var all []U128
	for n := uint(0); n < 128; n += 1 + n%3 {
		power := U128Of(1).Shl(n)
		all = append(all, power, power.Sub(U128Of(1)), power.Not(), U128{random.Uint64(), random.Uint64()}.Shr(n))
	}
	return all
}

func exact128(x U128, isSigned bool) *big.Int {
	n := new(big.Int).SetUint64(x.High)
	if isSigned {
		n.SetInt64(int64(x.High))
	}
	return n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(x.Low))
}

func TestArithmetic128(t *testing.T) {
	mask, samples := exact128(U128{}.Not(), false), samples128()
	for _, x := range samples {
		for _, y := range samples {
			check := func(name string, got U128, want *big.Int) {
				if exact128(got, false).Cmp(want.And(want, mask)) != 0 {
					t.Fatalf("%s of %v and %v: got %v, want %v", name, x, y, got, want)
				}
			}
			ux, uy, ix, iy, n := exact128(x, false), exact128(y, false), exact128(x, true), exact128(y, true), new(big.Int)
			check("Add", x.Add(y), n.Add(ux, uy))
			check("Sub", x.Sub(y), n.Sub(ux, uy))
			check("Mul", x.Mul(y), n.Mul(ux, uy))
			check("Shl", x.Shl(uint(y.Low)), n.Lsh(ux, uint(y.Low%128)))
			check("Shr", x.Shr(uint(y.Low)), n.Rsh(ux, uint(y.Low%128)))
			check("signed Shr", U128(I128(x).Shr(uint(y.Low))), n.Rsh(ix, uint(y.Low%128)))
			if x.Lt(y) != (ux.Cmp(uy) < 0) || I128(x).Lt(I128(y)) != (ix.Cmp(iy) < 0) {
				t.Fatalf("%v and %v are in the wrong order", x, y)
			}
			if y != (U128{}) {
				check("Div", x.Div(y), n.Quo(ux, uy))
				check("Rem", x.Rem(y), n.Rem(ux, uy))
				check("signed Div", U128(I128(x).Div(I128(y))), n.Quo(ix, iy))
				check("signed Rem", U128(I128(x).Rem(I128(y))), n.Rem(ix, iy))
			}
		}
	}
}

func TestConversions128(t *testing.T) {
	samples := samples128()
	for n := uint(54); n < 128; n++ { // Halfway between two floats, and just past that.
		for _, digits := range []uint{24, 53} {
			tie := U128Of(1).Shl(n).Or(U128Of(1).Shl(n - digits))
			samples = append(samples, tie, tie.Add(U128Of(1)))
		}
	}
	for _, x := range samples {
		exact := exact128(x, true)
		want64, _ := new(big.Float).SetInt(exact).Float64()
		want32, _ := new(big.Float).SetInt(exact).Float32()
		if n := I128(x); n.Float64() != want64 || n.Float32() != want32 || n.String() != exact.String() {
			t.Errorf("%v: got %v, %v and %v", exact, n.Float64(), n.Float32(), n)
		}
		if back, _ := big.NewFloat(want64).Int(nil); want64 < 0x1p127 && SaturateI128(want64).String() != back.String() {
			t.Errorf("%v as i128: got %v", want64, SaturateI128(want64))
		}
	}
}
