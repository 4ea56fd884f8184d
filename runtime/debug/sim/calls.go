package sim

import (
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/atomics"
)

// The functions in this file are called by a simulated program's own code, and by the library.

// Turn begins each turn of a loop that might be endless.
func Turn(loop string) {
	if turnsLeft--; turnsLeft == 0 {
		stepInLoop(loop)
	}
}

func stepInLoop(loop string) {
	turnsLeft = turnsPerStep
	current.step(loop)
}

// GoesOn reports whether a biased select! may poll its next branch. It may not if the task has been made to yield, since
// an earlier branch may then be ready without having said so.
func GoesOn(cx *rt.Context) bool {
	return !current.running.interrupted || cx.HasBudget() || cx.Proceed()
}

// Spare keeps the task's next operation from being made to yield.
func Spare() { current.running.spared = true }

// MayExpire reports whether a timeout may win over a future that has just returned Pending. If that was made to yield,
// only a stall can explain why it is late.
func MayExpire() bool { return !current.running.interrupted || current.stalled > 0 }

// Position returns a number up to and including last, which it is without a seed.
func Position(last uint) uint {
	if current.random == nil {
		return last
	}
	return current.random.UintN(last + 1)
}

// Portion returns how many of count bytes a read or a write should move.
func Portion(count uint) uint {
	if count > 1 && current.happens(current.shortfalls) {
		return 1 + current.random.UintN(count-1)
	}
	return count
}

// AtomicLoad is [atomics.Load64], after which another thread may change the word.
func AtomicLoad(word *uint64) uint64 {
	value := atomics.Load64(word)
	current.Preempt()
	return value
}
