package std

import "math"

// Rust's elementary functions come from the C library, whose results are nearly always the nearest float. Go's can be
// many steps away, so that the logarithm of 1000 is not 3. These work with about ten more bits and round once.

// Each is a constant's nearest float, and what that misses.
func wideLn2() wide      { return wide{0.6931471805599453, 2.3190468138462996e-17} }
func wideOverLn2() wide  { return wide{1.4426950408889634, 2.0355273740931033e-17} }
func wideOverLn10() wide { return wide{0.4342944819032518, 1.098319650216765e-17} }
func wideThird() wide    { return wide{0.3333333333333333, 1.850371707708594e-17} }

// wideLog takes a positive finite x. With s = (m-1)/(m+1), the logarithm of m is 2(s + s³/3 + s⁵/5 + …).
func wideLog(x float64) wide {
	m, twos := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, twos = 2*m, twos-1
	}
	divisor := exactSum(m, 1)
	s := wide{high: (m - 1) / divisor.high}
	s.low = (math.FMA(-s.high, divisor.high, m-1) - s.high*divisor.low) / divisor.high
	square := s.times(s)
	tail := 0.0
	for _, coefficient := range [...]float64{
		1. / 27, 1. / 25, 1. / 23, 1. / 21, 1. / 19, 1. / 17, 1. / 15, 1. / 13, 1. / 11, 1. / 9, 1. / 7, 1. / 5,
	} {
		tail = (tail + coefficient) * square.high
	}
	half := s.plus(s.times(square).times(wideThird().plus(wide{high: tail})))
	return wideLn2().times(wide{high: float64(twos)}).plus(wide{2 * half.high, 2 * half.low})
}

// exp takes out a power of two, and sums the Taylor series for the small rest.
func (a wide) exp() float64 {
	twos := math.RoundToEven(a.high * math.Log2E)
	r := a.plus(wideLn2().times(wide{high: -twos}))
	tail := 0.0
	for _, reciprocal := range [...]float64{
		1. / 16, 1. / 15, 1. / 14, 1. / 13, 1. / 12, 1. / 11, 1. / 10, 1. / 9, 1. / 8, 1. / 7, 1. / 6, 1. / 5, 1. / 4,
	} {
		tail = (tail + 1) * r.high * reciprocal
	}
	one := wide{high: 1}
	sum := one.plus(r.times(wideThird()).times(exactSum(1, tail)))
	sum = one.plus(wide{r.high / 2, r.low / 2}.times(sum))
	return math.Ldexp(one.plus(r.times(sum)).high, int(twos))
}

// maxExponent bounds the powers of e that are neither zero nor infinite.
const maxExponent = 750

func hasLogarithm(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// Exp returns e to the power of x.
func Exp(x float64) float64 {
	if math.Abs(x) < maxExponent {
		return wide{high: x}.exp()
	}
	return math.Exp(x)
}

// Pow returns x to the power of y.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case x < 0 && y == math.Trunc(y) && math.Abs(math.Mod(y, 2)) == 1:
		return -Pow(-x, y)
	case x < 0 && y == math.Trunc(y):
		return Pow(-x, y)
	case hasLogarithm(x):
		if exponent := wideLog(x).times(wide{high: y}); math.Abs(exponent.high) < maxExponent {
			return exponent.exp()
		}
	}
	return math.Pow(x, y)
}

// Log returns the natural logarithm.
func Log(x float64) float64 { return scaledLog(x, wide{high: 1}) }

// Log2 returns the logarithm to base 2.
func Log2(x float64) float64 { return scaledLog(x, wideOverLn2()) }

// Log10 returns the logarithm to base 10.
func Log10(x float64) float64 { return scaledLog(x, wideOverLn10()) }

func scaledLog(x float64, scale wide) float64 {
	if hasLogarithm(x) {
		return wideLog(x).times(scale).high
	}
	return math.Log(x)
}

// Cbrt returns the cube root.
func Cbrt(x float64) float64 {
	if !hasLogarithm(math.Abs(x)) {
		return x
	}
	_, twos := math.Frexp(x)
	x = math.Ldexp(x, -twos/3*3)
	root := math.Cbrt(x)
	excess := exactProduct(root, root).times(wide{high: root}).plus(wide{high: -x}).high
	return math.Ldexp(root-excess/(3*root*root), twos/3)
}

// Hypot returns the length of the vector (x, y).
func Hypot(x, y float64) float64 {
	longer := max(math.Abs(x), math.Abs(y))
	if !hasLogarithm(longer) {
		return math.Hypot(x, y)
	}
	_, twos := math.Frexp(longer)
	x, y = math.Ldexp(x, -twos), math.Ldexp(y, -twos)
	return math.Ldexp(exactProduct(x, x).plus(exactProduct(y, y)).sqrt().high, twos)
}

// FMA32 returns x*y + z with one rounding.
func FMA32(x, y, z float32) float32 {
	sum := exactSum(float64(x)*float64(y), float64(z))
	// A sum that was rounded to a float64 could pass for a tie between two float32s. One whose last bit is set cannot.
	if math.Abs(sum.low) > 0 && math.Float64bits(sum.high)&1 == 0 {
		sum.high = math.Nextafter(sum.high, math.Copysign(math.Inf(1), sum.low))
	}
	return float32(sum.high)
}

// The C library does not round the hyperbolic functions once. These use the same identities, and so get the same digits.

// From here on, e to the -x is too small to change e to the x.
const hyperbolicLimit = 22

// halfExp returns half of e to the x, which is finite a little longer than the whole.
func halfExp(x float64) float64 {
	if whole := Exp(x); !math.IsInf(whole, 0) {
		return whole / 2
	}
	root := Exp(x / 2)
	return root / 2 * root
}

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	if size >= hyperbolicLimit {
		return math.Copysign(halfExp(size), x)
	}
	t := math.Expm1(size)
	if size < 1 {
		return math.Copysign(2*t-t*t/(t+1), x) / 2
	}
	return math.Copysign(t+t/(t+1), x) / 2
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 {
	switch x = math.Abs(x); {
	case x >= hyperbolicLimit:
		return halfExp(x)
	case x < math.Ln2/2:
		t := math.Expm1(x)
		return 1 + t*t/(2*(1+t))
	}
	power := Exp(x)
	return (power + 1/power) / 2
}

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	size := math.Abs(x)
	if size >= 1 {
		return math.Copysign(1-2/(math.Expm1(2*size)+2), x)
	}
	t := math.Expm1(-2 * size)
	return math.Copysign(t/(t+2), x)
}
