package std

import (
	"math"
	"math/rand/v2"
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

func TestSortIntegers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, bits := range []int{0, 1, 8, 9, 31, 64} {
		for _, offset := range []uint64{0, 1 << 63, ^uint64(100)} {
			values := make([]uint64, 300)
			for i := range values {
				values[i] = random.Uint64()>>(64-bits) + offset
			}
			checkSort[uint64](t, values)
			checkSort[int64](t, values)
			checkSort[int32](t, values)
			checkSort[int8](t, values)
			checkSort[uint16](t, values)
		}
	}
}

func checkSort[N integer](t *testing.T, values []uint64) {
	t.Helper()
	var got []N
	for _, v := range values {
		got = append(got, N(v))
	}
	want := slices.Sorted(slices.Values(got))
	if SortIntegers(got); !slices.Equal(got, want) {
		t.Errorf("sorted a %T to %v", got, got)
	}
}
