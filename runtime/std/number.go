package std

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

// quietNaN is Rust's NaN. Go's has the last bit set as well.
const quietNaN = 0x7ff8 << 48

// ParseFloat reads a decimal float of the given size in bytes. One that is too large is infinite.
func ParseFloat(s string, size uint) (float64, bool) {
	switch {
	case strings.EqualFold(s, "nan") || strings.EqualFold(s, "+nan"):
		return math.Float64frombits(quietNaN), true
	case strings.EqualFold(s, "-nan"):
		return math.Float64frombits(1<<63 | quietNaN), true
	}
	x, err := strconv.ParseFloat(s, int(8*size))
	return x, (err == nil || errors.Is(err, strconv.ErrRange)) && !strings.ContainsAny(s, "xX_")
}
