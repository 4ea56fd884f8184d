package ir

import (
	"iter"
	"math/bits"
	"slices"
)

// A Set is a set of small numbers, for data-flow analyses. The zero Set is empty.
type Set struct {
	words []uint64
}

// Has reports whether n is in the set.
func (s Set) Has(n int) bool { return n/64 < len(s.words) && s.words[n/64]&(1<<(n%64)) != 0 }

// Put adds n to the set, or removes it.
func (s *Set) Put(n int, in bool) {
	switch {
	case in:
		s.grow(n/64 + 1)
		s.words[n/64] |= 1 << (n % 64)
	case n/64 < len(s.words):
		s.words[n/64] &^= 1 << (n % 64)
	}
}

func (s *Set) grow(words int) {
	if more := words - len(s.words); more > 0 {
		s.words = append(s.words, make([]uint64, more)...)
	}
}

// Merge adds the members of other, and reports whether any was new.
func (s *Set) Merge(other Set) bool {
	s.grow(len(other.words))
	var added uint64
	for i, word := range other.words {
		added |= word &^ s.words[i]
		s.words[i] |= word
	}
	return added != 0
}

// Clone returns a copy.
func (s Set) Clone() Set { return Set{slices.Clone(s.words)} }

// All yields the members in increasing order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s.words {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Within returns the members that are also in other.
func (s Set) Within(other Set) Set {
	both := make([]uint64, min(len(s.words), len(other.words)))
	for i := range both {
		both[i] = s.words[i] & other.words[i]
	}
	return Set{both}
}
