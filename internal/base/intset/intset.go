// Package intset has the sets of small numbers that data-flow analyses use.
//
// Sets that derive from each other share the subtrees in which they agree, so a copy is free and a union costs only as much
// as the two differ. With flat bit vectors, a body with n variables and n branches would take quadratic time and memory.
package intset

import (
	"iter"
	"math/bits"
)

const leafWidth = 64

// A Set is a value: changing one does not change its copies. The zero Set is empty.
type Set struct {
	first  uint64 // the members below leafWidth, which in most bodies are all
	rest   *node
	height int // of rest
}

// A node of height h has room for leafWidth<<h numbers. It is nil if it has no members, and is never changed.
type node struct {
	low, high *node
	members   uint64 // of a leaf
}

// Has reports whether n is in the set.
func (s Set) Has(n int) bool {
	if n < leafWidth {
		return s.first&(1<<n) != 0
	}
	if n >= leafWidth<<s.height {
		return false
	}
	t := s.rest
	for h := s.height; h > 0 && t != nil; h-- {
		if n&(leafWidth<<(h-1)) == 0 {
			t = t.low
		} else {
			t = t.high
		}
	}
	return t != nil && t.members&(1<<(n%leafWidth)) != 0
}

// Put adds n to the set, or removes it.
func (s *Set) Put(n int, in bool) {
	switch {
	case s.Has(n) == in:
	case n < leafWidth:
		s.first ^= 1 << n
	default:
		s.raise(bits.Len(uint(n / leafWidth)))
		s.rest = s.rest.toggle(s.height, n)
	}
}

// Merge adds the members of other, and reports whether any was new.
func (s *Set) Merge(other Set) bool {
	s.raise(other.height)
	other.raise(s.height)
	rest, grew := s.rest.union(other.rest)
	grew = grew || other.first&^s.first != 0
	s.first, s.rest = s.first|other.first, rest
	return grew
}

// Within returns the members that are also in other.
func (s Set) Within(other Set) Set {
	s.raise(other.height)
	other.raise(s.height)
	return Set{s.first & other.first, s.rest.intersection(other.rest), s.height}
}

// Without returns the members that are not in other.
func (s Set) Without(other Set) Set {
	s.raise(other.height)
	other.raise(s.height)
	return Set{s.first &^ other.first, s.rest.difference(other.rest), s.height}
}

// All yields the members in increasing order.
func (s Set) All() iter.Seq[int] { return s.Between(0, leafWidth<<s.height) }

// Between yields the members from start up to end, in increasing order.
func (s Set) Between(start, end int) iter.Seq[int] {
	return func(yield func(int) bool) {
		_ = (&node{members: s.first}).each(0, 0, start, end, yield) && s.rest.each(s.height, 0, start, end, yield)
	}
}

func (s *Set) raise(height int) {
	for ; s.height < height; s.height++ {
		if s.rest != nil {
			s.rest = &node{low: s.rest}
		}
	}
}

func (t *node) each(height, offset, start, end int, yield func(int) bool) bool {
	switch {
	case t == nil || max(start, offset) >= min(end, offset+leafWidth<<height):
		return true
	case height > 0:
		return t.low.each(height-1, offset, start, end, yield) && t.high.each(height-1, offset+leafWidth<<(height-1), start, end, yield)
	}
	for members := t.members; members != 0; members &= members - 1 {
		if n := offset + bits.TrailingZeros64(members); start <= n && n < end && !yield(n) {
			return false
		}
	}
	return true
}

func (t *node) toggle(height, n int) *node {
	var changed node
	if t != nil {
		changed = *t
	}
	switch {
	case height == 0:
		changed.members ^= 1 << (n % leafWidth)
	case n&(leafWidth<<(height-1)) == 0:
		changed.low = changed.low.toggle(height-1, n)
	default:
		changed.high = changed.high.toggle(height-1, n)
	}
	return changed.reusing(nil, nil)
}

// union prefers the other's nodes, so that equal sets which were built apart come to share them.
func (t *node) union(other *node) (both *node, grew bool) {
	if t == other || other == nil {
		return t, false
	}
	if t == nil {
		return other, true
	}
	low, lowGrew := t.low.union(other.low)
	high, highGrew := t.high.union(other.high)
	return node{low, high, t.members | other.members}.reusing(other, t), lowGrew || highGrew || other.members&^t.members != 0
}

func (t *node) intersection(other *node) *node {
	if t == other {
		return t
	}
	if t == nil || other == nil {
		return nil
	}
	return node{t.low.intersection(other.low), t.high.intersection(other.high), t.members & other.members}.reusing(t, other)
}

func (t *node) difference(other *node) *node {
	if t == other {
		return nil
	}
	if t == nil || other == nil {
		return t
	}
	return node{t.low.difference(other.low), t.high.difference(other.high), t.members &^ other.members}.reusing(t, nil)
}

// reusing returns a pointer to the node, which is one of those given if that is the same.
func (t node) reusing(x, y *node) *node {
	switch {
	case t == node{}:
		return nil
	case x != nil && t == *x:
		return x
	case y != nil && t == *y:
		return y
	}
	return new(t)
}
