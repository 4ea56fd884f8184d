package std

import (
	"math"
	"strconv"
	"testing"
)

func TestExactPowersAndLogarithms(t *testing.T) {
	for n := -22; n <= 22; n++ {
		power, _ := strconv.ParseFloat("1e"+strconv.Itoa(n), 64)
		if got := Pow(10, float64(n)); got != power {
			t.Errorf("Pow(10, %d) = %v", n, got)
		}
		if got := Log10(power); got != float64(n) {
			t.Errorf("Log10(%v) = %v", power, got)
		}
	}
	for n := -1074; n <= 1023; n++ {
		if power := math.Ldexp(1, n); Pow(2, float64(n)) != power || Log2(power) != float64(n) {
			t.Errorf("2 to the %d: got %v, and back %v", n, Pow(2, float64(n)), Log2(power))
		}
	}
}

func TestPowersAndLogarithmsAgreeWithGo(t *testing.T) {
	values := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 0, math.Copysign(0, -1), 1, -1, 0.5, -0.5, 2, -3, 7.25, 800, -800, 1e300}
	check := func(name string, x, y, got, want float64) {
		near := got == want || math.Abs(got/want-1) < 1e-12
		if !(near && math.Signbit(got) == math.Signbit(want) || math.IsNaN(got) && math.IsNaN(want)) {
			t.Errorf("%s(%v, %v) = %v, want %v", name, x, y, got, want)
		}
	}
	for _, x := range values {
		check("Exp", x, 0, Exp(x), math.Exp(x))
		check("Log", x, 0, Log(x), math.Log(x))
		for _, y := range values {
			check("Pow", x, y, Pow(x, y), math.Pow(x, y))
		}
	}
}
