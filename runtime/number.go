package rt

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// IntegerSqrt returns the square root of n, rounded down.
func IntegerSqrt(n uint64) uint64 {
	// Rounding n to a float can only make the estimate too large, and by one at most.
	root := min(uint64(math.Sqrt(float64(n))), math.MaxUint32)
	if root*root > n {
		root--
	}
	return root
}

// ParseFloat reads a decimal float of the given size in bytes. One that is too large is infinite.
func ParseFloat(s string, size uint) (float64, bool) {
	if strings.EqualFold(s, "+nan") || strings.EqualFold(s, "-nan") {
		return math.NaN(), true
	}
	x, err := strconv.ParseFloat(s, int(8*size))
	return x, (err == nil || errors.Is(err, strconv.ErrRange)) && !strings.ContainsAny(s, "xX_")
}
