package sync

import (
	"math"
	"sync/atomic"

	"github.com/asyncc/asyncc/runtime/internal/config"
)

// Counts holds the number of an Arc's owners and that of its weak pointers. They share a word, so one load sees both.
type Counts struct{ both int64 }

const (
	oneOwner = 1
	oneWeak  = 1 << 32
)

// OneOwner returns the counts of a new Arc.
func OneOwner() Counts { return Counts{oneOwner} }

// Dangling returns the counts of a weak pointer that never had a value, which stay negative.
func Dangling() Counts { return Counts{math.MinInt64} }

// Dangles reports whether the counts come from Dangling.
func (c *Counts) Dangles() bool { return c.load() < 0 }

// Strong returns the number of owners.
func (c *Counts) Strong() uint { return uint(c.load() % oneWeak) }

// Weak returns the number of weak pointers.
func (c *Counts) Weak() uint { return uint(c.load() / oneWeak) }

// IsUnique reports whether there is one owner and no weak pointer.
func (c *Counts) IsUnique() bool { return c.load() == oneOwner }

// Retain adds an owner.
func (c *Counts) Retain() { c.add(oneOwner) }

// Release removes an owner and reports whether it was the last.
func (c *Counts) Release() bool { return uint32(c.add(-oneOwner)) == 0 }

// RetainWeak adds a weak pointer.
func (c *Counts) RetainWeak() { c.add(oneWeak) }

// ReleaseWeak removes a weak pointer.
func (c *Counts) ReleaseWeak() { c.add(-oneWeak) }

// RetainLiving adds an owner if there still is one, and reports whether it did.
func (c *Counts) RetainLiving() bool {
	for old := c.load(); old%oneWeak > 0; old = c.load() {
		if atomic.CompareAndSwapInt64(&c.both, old, old+oneOwner) {
			return true
		}
	}
	return false
}

// ReleaseOnly removes an owner if it is the only one, and reports whether it did.
func (c *Counts) ReleaseOnly() bool {
	for old := c.load(); old%oneWeak == 1; old = c.load() {
		if atomic.CompareAndSwapInt64(&c.both, old, old-oneOwner) {
			return true
		}
	}
	return false
}

func (c *Counts) load() int64 {
	if config.Threaded {
		return atomic.LoadInt64(&c.both)
	}
	return c.both
}

func (c *Counts) add(delta int64) int64 {
	if config.Threaded {
		return atomic.AddInt64(&c.both, delta)
	}
	c.both += delta
	return c.both
}
