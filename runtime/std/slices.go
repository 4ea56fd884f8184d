package std

import (
	"slices"
	"strconv"
	"unsafe"

	rt "github.com/asyncc/asyncc/runtime"
)

// RangeStart returns from if `from..` lies within length elements.
func RangeStart(from, length uint, at rt.Site) uint {
	if from > length {
		panic(badRange(from, length, length, at))
	}
	return from
}

// RangeEnd returns to if `from..to` lies within length elements.
func RangeEnd(from, to, length uint, at rt.Site) uint {
	if from > to || to > length {
		panic(badRange(from, to, length, at))
	}
	return to
}

// RangeThrough returns last+1 if `from..=last` lies within length elements.
func RangeThrough(from, last, length uint, at rt.Site) uint {
	if last >= length {
		panic(badRange(from, last, length, at))
	}
	return RangeEnd(from, last+1, length, at)
}

// RangeAfter returns before+1 if a range that excludes its start does not end there or earlier.
func RangeAfter(before, to, length uint, at rt.Site) uint {
	if before >= to {
		panic(badRange(before, to, length, at))
	}
	return before + 1
}

// badRange is outOfBounds for a range.
//
//go:noinline
func badRange(from, to, length uint, at rt.Site) *rt.Panicked {
	decimal := func(n uint) string { return strconv.FormatUint(uint64(n), 10) }
	beyond := " out of range for slice of length " + decimal(length)
	switch {
	case from > length:
		return rt.StartPanic("range start index "+decimal(from)+beyond, true, at)
	case from > to:
		return rt.StartPanic("slice index starts at "+decimal(from)+" but ends at "+decimal(to), true, at)
	default:
		return rt.StartPanic("range end index "+decimal(to)+beyond, true, at)
	}
}

// Grow moves the elements to a new array with room for at least extra more. It doubles the capacity if that is enough.
// The caller knows that the elements and the extra ones together are not too many.
func Grow[T any](elements []T, extra uint) []T {
	size := uint(unsafe.Sizeof(elements[0]))
	capacity := min(max(uint(len(elements))+extra, 2*uint(cap(elements)), 4), mostElements(size))
	requireMemory(capacity * size)
	grown := make([]T, len(elements), capacity)
	copy(grown, elements)
	return grown
}

// Repeat returns count copies of a scalar. New memory is zero already, and stays untouched if that is the value.
func Repeat[T any](value T, count uint) []T {
	requireMemory(count * uint(unsafe.Sizeof(value)))
	elements := make([]T, count)
	bits := unsafe.Slice((*byte)(unsafe.Pointer(&value)), unsafe.Sizeof(value))
	if count == 0 || len(bits) == 0 || slices.Max(bits) == 0 {
		return elements
	}
	elements[0] = value
	for filled := 1; filled < len(elements); filled *= 2 {
		copy(elements[filled:], elements[:filled])
	}
	return elements
}

// SortIntegers sorts by each byte in turn, from the lowest, of the distance from the least value. A narrow range of values
// therefore takes few passes.
func SortIntegers[N integer](items []N) {
	if slices.IsSorted(items) {
		return
	}
	least := uint64(slices.Min(items))
	width := uint64(slices.Max(items)) - least
	from, to := items, make([]N, len(items))
	for shift := 0; width>>shift != 0; shift += 8 {
		var places [256]int
		for _, n := range from {
			places[uint8((uint64(n)-least)>>(shift&63))]++
		}
		total := 0
		for digit, count := range places {
			places[digit], total = total, total+count
		}
		for _, n := range from {
			digit := uint8((uint64(n) - least) >> (shift & 63))
			to[places[digit]] = n
			places[digit]++
		}
		from, to = to, from
	}
	copy(items, from)
}

// AppendAll is Go's append of a slice.
func AppendAll[T any](to, from []T) []T { return append(to, from...) }

// Copy is Go's copy.
func Copy[T any](to, from []T) { copy(to, from) }

// Clear is Go's clear.
func Clear[T any](elements []T) { clear(elements) }
