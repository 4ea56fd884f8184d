package flow

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSetAgreesWithASliceOfBools(t *testing.T) {
	const limit = 300
	type pair struct {
		set   set
		model []bool
	}
	random := rand.New(rand.NewPCG(1, 2))
	pairs := []pair{{emptySet(limit), make([]bool, limit)}}
	for range 3000 {
		from, other := pairs[random.IntN(len(pairs))], pairs[random.IntN(len(pairs))]
		next := pair{from.set, slices.Clone(from.model)}
		start := random.IntN(limit)
		end := start + random.IntN(limit-start+1)
		switch random.IntN(4) {
		case 0:
			next.set = next.set.without(start, end)
			clear(next.model[start:end])
		case 1:
			next.set = next.set.union(other.set)
			for n, member := range other.model {
				next.model[n] = next.model[n] || member
			}
			if same := slices.Equal(next.model, from.model); same != (next.set == from.set) {
				t.Fatalf("a union changed the members: %v, but changed the set: %v", !same, same)
			}
		default:
			next.set = next.set.with(start)
			next.model[start] = true
		}
		for n, member := range next.model {
			if next.set.has(n) != member {
				t.Fatalf("has(%d) = %v", n, !member)
			}
		}
		want := slices.Index(from.model[start:end], true)
		if want >= 0 {
			want += start
		}
		if got := from.set.first(start, end); got != want {
			t.Fatalf("first(%d, %d) = %d, want %d", start, end, got, want)
		}
		pairs = append(pairs, next)
	}
}
