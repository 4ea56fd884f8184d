package std

import (
	"math"
	"math/bits"
)

// π/2 is the sum of these three floats, to 160 bits.
const quarterTurn, quarterTurnLow, quarterTurnLowest = 1.5707963267948966, 6.123233995736766e-17, -1.4973849048591698e-33

// twoOverPi has the bits of 2/π. The point follows the first word.
var twoOverPi = [...]uint64{
	0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c,
	0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f,
	0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab, 0xf0cfbc209af4361d,
}

// Below this size, an angle is its own sine and tangent.
const tinyAngle = 0x1p-27

// reduceAngle splits a finite angle into quarter turns, of which the last two bits count, and a rest of about π/4 at most.
func reduceAngle(x float64) (quarters int, rest wide) {
	if math.Abs(x) >= 1<<30 {
		return reduceLargeAngle(x)
	}
	n := math.RoundToEven(x * (2 / math.Pi))
	rest = wide{math.FMA(-n, quarterTurn, x), -n * quarterTurnLowest}
	return int(n), rest.plus(exactProduct(-n, quarterTurnLow))
}

// reduceLargeAngle is Payne and Hanek's method. It multiplies x by only 192 bits of 2/π: those before them give whole turns,
// and those after them too little to matter.
func reduceLargeAngle(x float64) (quarters int, rest wide) {
	fraction, twos := math.Frexp(math.Abs(x))
	mantissa, first := uint64(fraction*(1<<53)), twos-53+62
	var product [3]uint64 // in quarter turns, with two bits before the point
	var carry uint64
	for i := 2; i >= 0; i-- {
		word := first/64 + i
		window := NewU128(twoOverPi[word], twoOverPi[word+1]).Shl(uint(first % 64)).High
		high, low := bits.Mul64(mantissa, window)
		sum := NewU128(high, low).Add(U128Of(carry))
		product[i], carry = sum.Low, sum.High
	}
	quarters = int((product[0] + 1<<61) >> 62)
	product[0] -= uint64(quarters) << 62
	rest = wide{high: float64(int64(product[0])>>32) * 0x1p-30}
	for i := 1; i < 6; i++ {
		piece := uint32(product[i/2] >> (32 - i%2*32))
		rest = rest.plus(wide{high: math.Ldexp(float64(piece), -30-32*i)})
	}
	if rest = rest.times(wide{quarterTurn, quarterTurnLow}); x < 0 {
		return -quarters, rest.negated()
	}
	return quarters, rest
}

// sine returns that of a reduced angle. Only the first terms of each Taylor series need to be wide.
func sine(quarters int, rest wide) wide {
	square := rest.times(rest)
	s := square.high
	var sum wide
	if quarters&1 == 0 {
		tail := s * (1./120 + s*(-1./5040+s*(1./362880+s*(-1./39916800+s*(1./6227020800+s*(-1./1307674368000+s*(1./355687428096000)))))))
		third := wideThird()
		sum = rest.plus(rest.times(square).times(wide{-third.high / 2, -third.low / 2}.plus(wide{high: tail})))
	} else {
		tail := s * (-1./720 + s*(1./40320+s*(-1./3628800+s*(1./479001600+s*(-1./87178291200+s*(1./20922789888000-s*(1./6402373705728000)))))))
		third := wideThird()
		fourth := square.times(wide{third.high / 8, third.low / 8}.plus(wide{high: tail}))
		sum = wide{high: 1}.plus(square.times(wide{high: -0.5}.plus(fourth)))
	}
	if quarters&2 != 0 {
		return sum.negated()
	}
	return sum
}

func needsReduction(x float64) bool { return math.Abs(x) >= tinyAngle && !math.IsInf(x, 0) }

// Sin returns the sine.
func Sin(x float64) float64 {
	if !needsReduction(x) {
		return math.Sin(x)
	}
	return sine(reduceAngle(x)).high
}

// Cos returns the cosine.
func Cos(x float64) float64 {
	if !needsReduction(x) {
		return math.Cos(x)
	}
	quarters, rest := reduceAngle(x)
	return sine(quarters+1, rest).high
}

// Tan returns the tangent.
func Tan(x float64) float64 {
	if !needsReduction(x) {
		return math.Tan(x)
	}
	quarters, rest := reduceAngle(x)
	return sine(quarters, rest).over(sine(quarters+1, rest)).high
}

// angleOf returns the angle of the point (x, y), which is about 1 from the origin. It turns the point back by Go's
// estimate, and adds the small angle that is left.
func angleOf(y, x wide) float64 {
	estimate := math.Copysign(math.Atan2(y.high, x.high), y.high)
	if !needsReduction(estimate) {
		return estimate
	}
	quarters, rest := reduceAngle(estimate)
	sin, cos := sine(quarters, rest), sine(quarters+1, rest)
	return estimate + y.times(cos).plus(x.times(sin).negated()).high/(x.high*cos.high+y.high*sin.high)
}

// otherLeg returns the square root of 1 - x².
func otherLeg(x float64) wide { return exactSum(1, -x).times(exactSum(1, x)).sqrt() }

// Asin returns the angle with a sine.
func Asin(x float64) float64 { return angleOf(wide{high: x}, otherLeg(x)) }

// Acos returns the angle with a cosine.
func Acos(x float64) float64 { return angleOf(otherLeg(x), wide{high: x}) }

// Atan returns the angle with a tangent.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 {
	longer := max(math.Abs(x), math.Abs(y))
	if !hasLogarithm(longer) || x > 0 && math.Abs(y/x) < tinyAngle {
		return math.Atan2(y, x)
	}
	_, twos := math.Frexp(longer)
	return angleOf(wide{high: math.Ldexp(y, -twos)}, wide{high: math.Ldexp(x, -twos)})
}
