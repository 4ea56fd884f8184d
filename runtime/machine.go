package rt

import "unsafe"

// This file holds the helpers that the emitted state machines call.

// Enter starts a poll: it marks a machine as running and returns the state that it was in.
// Running is the last of its states, and Done the one before.
func Enter[State ~uint8 | ~uint16 | ~uint32](state *State, running State, at Site) (was State) {
	if was = *state; was >= running-1 {
		cannotPoll(was < running, at)
	}
	*state = running
	return was
}

func cannotPoll(done bool, at Site) {
	if done {
		Panic("`async fn` resumed after completion", at)
	}
	Panic("`async fn` polled while it is running, or after it panicked", at)
}

// A machine with very many awaits is polled in parts. Each returns where to go on, or one of these.
const (
	Pending = -1 - iota
	Ready
)

// CannotDrop reports a drop of a machine in the middle of its own poll.
func CannotDrop(at Site) { Panic("`async fn` dropped while it is running", at) }

// maxDepth bounds recursion well before Go's stack limit, which cannot be recovered from.
const maxDepth = 1_200_000

// maxFrameBytes bounds the memory of one recursion.
const maxFrameBytes = 1 << 30

// Recursion is the part of a Context that boxed awaits use.
type Recursion struct {
	Depth     uint32
	Suspended unsafe.Pointer // the run that the poll now returning Pending ended in
}

// Enter counts one more level of recursion.
func (r *Recursion) Enter(at Site) {
	if r.Depth++; r.Depth > maxDepth {
		tooDeep(at)
	}
}

// Weigh comes before Enter for a frame so large that memory would run out before the levels do.
func (r *Recursion) Weigh(frameSize uintptr, at Site) {
	if frameSize > maxFrameBytes/maxDepth && uintptr(r.Depth) > maxFrameBytes/frameSize {
		Panic("async recursion holds more than 1 GiB of frames", at)
	}
}

// Exit undoes Enter.
func (r *Recursion) Exit() { r.Depth-- }

func tooDeep(at Site) { Panic("async recursion is more than 1,200,000 levels deep", at) }

// EndRun follows any poll that is not a direct await: whoever made it must see the next one too.
func (r *Recursion) EndRun() { r.Suspended = nil }
