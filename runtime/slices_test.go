package rt

import (
	"math"
	"slices"
	"testing"
)

func TestRepeatKeepsTheBits(t *testing.T) {
	for _, value := range []float64{0, math.Copysign(0, -1), 1.5} {
		for count := range uint(10) {
			differs := func(x float64) bool { return math.Float64bits(x) != math.Float64bits(value) }
			if got := Repeat(value, count); uint(len(got)) != count || slices.ContainsFunc(got, differs) {
				t.Errorf("Repeat(%v, %d) = %v", value, count, got)
			}
		}
	}
}
