package tracer

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/internal/observe/trace"
	rt "github.com/asyncc/asyncc/runtime"
	"github.com/asyncc/asyncc/runtime/debug/dump"
)

// The limits on a step.
const (
	maxFrames = 48
	maxVisits = 2000 // values looked at in search of frames
	maxListed = 24   // ready tasks, timers or waits
)

// survey looks at a task and its runtime at the end of a poll.
func (ls *layouts) survey(p *poll, raw *rt.Task) (step trace.Step, alarms []rt.Alarm) {
	if p.result == trace.Pending {
		step.Frames, step.Elided = ls.frames(p.task.future)
		if raw != nil && !step.Elided { // A dump has no bound on its walk.
			waits := dump.Waits(raw.Description())
			step.Waits = waits[:min(len(waits), maxListed)]
		}
	}
	step.Clock = p.end
	if p.runtime != nil {
		step.Clock, alarms = p.runtime.Age(), p.runtime.Alarms(maxListed)
		slices.SortStableFunc(alarms, func(x, y rt.Alarm) int { return cmp.Compare(x.Due, y.Due) })
	}
	return step, alarms
}

// frames returns the tree of the program's futures within a future, and whether there were too many.
func (ls *layouts) frames(future value) (frames []trace.Frame, elided bool) {
	s := search{layouts: ls, found: func(p place, depth int) bool {
		if len(frames) == maxFrames {
			return false
		}
		frames = append(frames, ls.frame(p, depth))
		return true
	}}
	complete := s.run(future)
	return frames, !complete
}

func (ls *layouts) frame(p place, depth int) trace.Frame {
	if p.Kind != trace.Future {
		return trace.Frame{Depth: depth, Machine: trace.None, Values: []string{ls.show(p)}}
	}
	frame := trace.Frame{Depth: depth, Machine: p.Elem, State: ls.stateOf(p)}
	for _, s := range ls.Machines[p.Elem].States[frame.State].Slots {
		text := noValue
		if field, held := ls.slot(p, s); held {
			text = ls.show(field)
		}
		frame.Values = append(frame.Values, text)
	}
	return frame
}

// nameOf names a future after the first of the program's own within it. If that is a machine, it has a line.
func (ls *layouts) nameOf(future value) (name, line string) {
	named := future.place(ls)
	s := search{layouts: ls, found: func(p place, _ int) bool {
		named = p
		return false
	}}
	if s.run(future); named.Kind == trace.Future {
		m := &ls.Machines[named.Elem]
		return m.Name, m.States[0].Line
	}
	return cmp.Or(named.Name, "future"), ""
}

// A search finds the program's futures within a future. It goes through the library's futures, through what a value
// owns, and through what a machine awaits. It does not enter what is shared, where another task's futures may be.
type search struct {
	*layouts
	found   func(p place, depth int) (goOn bool)
	visits  int
	stopped bool
}

// run reports whether the search was complete.
func (s *search) run(future value) bool {
	return guarded(func() { s.visit(future.place(s.layouts), 0) }) && !s.stopped
}

func (s *search) visit(p place, depth int) {
	if s.stopped || !s.awaits[p.typ] {
		return
	}
	if s.visits++; s.visits > maxVisits {
		s.stopped = true
		return
	}
	switch p.Kind {
	case trace.Future:
		s.visitMachine(p, depth)
	case trace.Pointer, trace.Dyn, trace.Wrapper, trace.Nullable:
		if inner, exists := s.inner(p); exists {
			s.visit(inner, depth)
		}
	case trace.Slice, trace.Array:
		for i := int64(0); i < s.length(p) && !s.stopped; i++ {
			s.visit(s.element(p, i), depth)
		}
	default:
		if p.Polled {
			s.stopped = !s.found(p, depth)
			depth++
		}
		if v := s.variant(p); v != nil {
			for _, f := range v.Fields {
				s.visit(s.at(f.Type, p.address, f.Offset), depth)
			}
		}
	}
}

func (s *search) visitMachine(p place, depth int) {
	m, state := &s.Machines[p.Elem], s.stateOf(p)
	if state >= len(m.States)-1 { // done, or in a poll
		return
	}
	if !m.InLibrary {
		s.stopped = !s.found(p, depth)
		depth++
	}
	for _, awaited := range m.States[state].Awaits {
		if field, held := s.slot(p, m.States[state].Slots[awaited]); held {
			s.visit(field, depth)
		}
	}
}
