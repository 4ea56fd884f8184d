package flow

import "math/bits"

const leafWidth = 64

// A set is an immutable set of small numbers. Sets that derive from each other share the subtrees in which
// they agree, so a copy is free and a union costs only as much as the two differ. With flat bit vectors,
// a body with n variables and n branches would take quadratic time and memory.
type set struct {
	tree  *subtree
	width int // every member is less; leafWidth times a power of two
}

// A subtree is nil if it has no members.
type subtree struct {
	low, high *subtree
	members   uint64 // of a leaf
}

// emptySet returns a set with room for the numbers below limit.
func emptySet(limit int) set {
	width := leafWidth
	for width < limit {
		width *= 2
	}
	return set{width: width}
}

func (s set) has(n int) bool { return s.first(n, n+1) == n }

// first returns the least member from start up to end, or -1.
func (s set) first(start, end int) int { return s.tree.first(0, s.width, start, end) }

func (s set) with(n int) set {
	if s.has(n) {
		return s
	}
	return set{s.tree.toggle(s.width, n), s.width}
}

// without removes the members from start up to end.
func (s set) without(start, end int) set {
	for n := s.first(start, end); n >= 0; n = s.first(n+1, end) {
		s.tree = s.tree.toggle(s.width, n)
	}
	return s
}

// union returns a set that is == s if other adds nothing to it.
func (s set) union(other set) set { return set{s.tree.union(other.tree), s.width} }

func (t *subtree) first(offset, width, start, end int) int {
	if t == nil || max(start, offset) >= min(end, offset+width) {
		return -1
	}
	if width == leafWidth {
		skipped := max(start-offset, 0)
		if rest := t.members >> skipped; rest != 0 && offset+skipped+bits.TrailingZeros64(rest) < end {
			return offset + skipped + bits.TrailingZeros64(rest)
		}
		return -1
	}
	if n := t.low.first(offset, width/2, start, end); n >= 0 {
		return n
	}
	return t.high.first(offset+width/2, width/2, start, end)
}

func (t *subtree) toggle(width, n int) *subtree {
	var changed subtree
	if t != nil {
		changed = *t
	}
	switch half := width / 2; {
	case width == leafWidth:
		changed.members ^= 1 << n
	case n < half:
		changed.low = changed.low.toggle(half, n)
	default:
		changed.high = changed.high.toggle(half, n-half)
	}
	if changed == (subtree{}) {
		return nil
	}
	return &changed
}

func (t *subtree) union(other *subtree) *subtree {
	if t == other || other == nil {
		return t
	}
	if t == nil {
		return other
	}
	switch both := (subtree{t.low.union(other.low), t.high.union(other.high), t.members | other.members}); both {
	case *t:
		return t
	case *other:
		return other
	default:
		return new(both)
	}
}
