package std

import (
	"math"
	"math/bits"
	"strconv"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
)

type integer interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~int | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uint
}

// Index returns i if it is less than length.
func Index(i, length uint, at rt.Site) uint {
	if i >= length {
		panic(outOfBounds(i, length, at))
	}
	return i
}

// outOfBounds leaves Go's own panic to Index, from which the Go compiler learns that it need not check the bounds again.
//
//go:noinline
func outOfBounds(i, length uint, at rt.Site) *rt.Panicked {
	return rt.StartPanic("index out of bounds: the len is "+strconv.FormatUint(uint64(length), 10)+
		" but the index is "+strconv.FormatUint(uint64(i), 10), true, at)
}

// Div is Rust's integer `/`.
func Div[N integer](x, y N, at rt.Site) N {
	if y == 0 || overflows(x, y) {
		panic(badDivision(y == 0, "attempt to divide by zero", "attempt to divide with overflow", at))
	}
	return x / y
}

// Rem is Rust's integer `%`.
func Rem[N integer](x, y N, at rt.Site) N {
	if y == 0 || overflows(x, y) {
		panic(badDivision(y == 0, "attempt to calculate the remainder with a divisor of zero",
			"attempt to calculate the remainder with overflow", at))
	}
	return x % y
}

// overflows reports whether x is the least integer, which alone is negative both ways, and y is -1.
func overflows[N integer](x, y N) bool { return y+1 == 0 && x&-x < 0 }

//go:noinline
func badDivision(isZero bool, byZero, overflow string, at rt.Site) *rt.Panicked {
	if isZero {
		return rt.StartPanic(byZero, false, at)
	}
	return rt.StartPanic(overflow, false, at)
}

// Saturate is Rust's `as` from a float to an integer.
func Saturate[N integer](x float64) N {
	var least N
	if ^least < 0 {
		least = 1 << (8*unsafe.Sizeof(least) - 1)
	}
	switch {
	case float64(least) < x && x < float64(^least):
		return N(x)
	case math.IsNaN(x):
		return 0
	case x <= 0:
		return least
	}
	return ^least
}

// Value returns x. Go refuses some operations on constants that Rust wraps or checks as it runs.
func Value[T any](x T) T { return x }

// New moves a value to the heap.
func New[T any](value T) *T { return &value } //nolint:modernize // Unlike new, it can be given the type.

// Fill sets every element to value.
func Fill[T any](elements []T, value T) {
	for i := range elements {
		elements[i] = value
	}
}

// Pointee returns the address in a `dyn` pointer, which is an interface around one pointer.
func Pointee[Dyn any](p Dyn) unsafe.Pointer { return (*[2]unsafe.Pointer)(unsafe.Pointer(&p))[1] }

// Bit is Rust's `as` from a bool to an integer.
func Bit[N integer](b bool) N {
	if b {
		return 1
	}
	return 0
}

// And is `&` on bools, which evaluates both.
func And(x, y bool) bool { return x && y }

// Or is `|` on bools, which evaluates both.
func Or(x, y bool) bool { return x || y }

// ClearPointerWords clears pointer words of a frame, so that they keep no garbage alive. Bit i of the masks is word i.
func ClearPointerWords[F any](frame *F, masks ...uint64) {
	for i, mask := range masks {
		for ; mask != 0; mask &= mask - 1 {
			*(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(frame), 8*(64*i+bits.TrailingZeros64(mask)))) = nil
		}
	}
}
