package explorer

import (
	"strings"

	"github.com/asyncc/asyncc/internal/observe/trace"
)

// A packedRecording has each distinct frame and move once, since most of a chain of awaits is the same from poll to poll.
type packedRecording struct {
	*trace.Recording
	Steps  []packedStep  `json:"steps"`
	Frames []trace.Frame `json:"frames"`
	Moves  []trace.Move  `json:"moves"`
}

type packedStep struct {
	trace.Step
	Frames []int `json:"frames,omitempty"`
	Moves  []int `json:"moves,omitempty"`
}

func pack(r *trace.Recording) *packedRecording {
	if r == nil {
		return nil
	}
	type frameKey struct {
		depth, machine, state int
		values                string
	}
	p := &packedRecording{Recording: r, Steps: make([]packedStep, len(r.Steps))}
	frames, moves := map[frameKey]int{}, map[trace.Move]int{}
	for i, step := range r.Steps {
		packed := packedStep{Step: step}
		for _, f := range step.Frames {
			packed.Frames = append(packed.Frames, intern(&p.Frames, frames, frameKey{f.Depth, f.Machine, f.State, strings.Join(f.Values, "\x00")}, f))
		}
		for _, move := range step.Moves {
			packed.Moves = append(packed.Moves, intern(&p.Moves, moves, move, move))
		}
		p.Steps[i] = packed
	}
	return p
}

// intern returns the index of a value in a table, to which it is added if its key is new.
func intern[K comparable, V any](table *[]V, indices map[K]int, key K, value V) int {
	if _, known := indices[key]; !known {
		indices[key], *table = len(*table), append(*table, value)
	}
	return indices[key]
}
