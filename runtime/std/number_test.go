package std

import (
	"math"
	"testing"
)

func TestIntegerSqrtAroundSquares(t *testing.T) {
	for _, root := range []uint64{1, 2, 1000, 94906267, 1 << 31, 3037000499, math.MaxUint32} {
		square := root * root
		if IntegerSqrt(square-1) != root-1 || IntegerSqrt(square) != root || IntegerSqrt(square+2*root) != root {
			t.Errorf("wrong near the square of %d", root)
		}
	}
}

func TestParseFloatTakesOnlyRustsForms(t *testing.T) {
	for text, want := range map[string]bool{
		"1.": true, ".5": true, "-1e999": true, "+Infinity": true, "-nan": true,
		"": false, ".": false, "1 2": false, "1e": false, "0x1p2": false, "1_0": false,
	} {
		if _, got := ParseFloat(text, 8); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
