package intset

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSetAgreesWithASliceOfBools(t *testing.T) {
	const limit = 600
	type pair struct {
		set   Set
		model []bool
	}
	random := rand.New(rand.NewPCG(1, 2))
	pairs := []pair{{model: make([]bool, limit)}}
	for range 5000 {
		from, other := pairs[random.IntN(len(pairs))], pairs[random.IntN(len(pairs))]
		next := pair{from.set, slices.Clone(from.model)}
		start := random.IntN(limit) >> random.IntN(4)
		switch operation := random.IntN(9); operation {
		case 0, 1:
			next.set = []Set{next.set.Within(other.set), next.set.Without(other.set)}[operation]
			for n, member := range other.model {
				next.model[n] = next.model[n] && member == (operation == 0)
			}
		case 2, 4:
			for n, member := range other.model {
				next.model[n] = next.model[n] || member
			}
			if grew := next.set.Merge(other.set); grew == slices.Equal(next.model, from.model) {
				t.Fatalf("Merge reported %v", grew)
			}
		default:
			if first := slices.Index(next.model[start:], true); operation == 3 && first >= 0 {
				start += first
			}
			next.set.Put(start, operation != 3)
			next.model[start] = operation != 3
		}
		var members []int
		for n, member := range next.model {
			if next.set.Has(n) != member || from.set.Has(n) != from.model[n] {
				t.Fatalf("Has(%d) is wrong", n)
			}
			if member {
				members = append(members, n)
			}
		}
		if got := slices.Collect(next.set.All()); !slices.Equal(got, members) {
			t.Fatalf("All() = %v, want %v", got, members)
		}
		end := start + random.IntN(limit)
		members = slices.DeleteFunc(members, func(n int) bool { return n < start || n >= end })
		if got := slices.Collect(next.set.Between(start, end)); !slices.Equal(got, members) {
			t.Fatalf("Between(%d, %d) = %v, want %v", start, end, got, members)
		}
		pairs = append(pairs, next)
	}
}
