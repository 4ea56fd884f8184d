package analysis

import (
	"maps"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const (
	maxSearchSteps  = 20000 // of one search, with those in the calls that it evaluates
	maxCallDepth    = 5
	maxPathsPerJoin = 4
)

// A Search follows every path from a step. It skips the branches that known variants and constants rule out.
type Search struct {
	// Visit is called before each step, and reports whether to go on past it.
	Visit func(*Step, *Path) bool
	// Assume, which may be nil, gives the result of a step in place of what would be worked out.
	Assume func(*Step) *Known

	budget *int
	depth  int
}

// From searches from a step, and reports whether it did so to the end.
func (q Search) From(s *Step) bool { return q.run([]*Step{s}, newPath()) }

// After searches from the end of a step that gave a result. For a poll, that is the future's output.
func (q Search) After(s *Step, result *Known) bool {
	p := newPath()
	if s.Future != nil && s.Kind != ir.Poll {
		result = Variant(0, result)
	}
	if s.Kind == ir.Poll {
		p.set(s.Ready.Local, Constant(scalar.Truth(true)))
	}
	if l := s.Target(); l != nil {
		p.set(l, result)
	}
	return q.run(s.Next, p)
}

func newPath() *Path { return &Path{known: map[*ir.Local]*Known{}, stored: map[*Value]*Known{}} }

func (q Search) run(starts []*Step, start *Path) bool {
	if q.budget == nil {
		q.budget = new(maxSearchSteps)
	}
	type position struct {
		*Step
		path *Path
	}
	var work []position
	push := func(steps []*Step, p *Path) {
		for i, next := range slices.Backward(steps) {
			if work = append(work, position{next, p}); i > 0 {
				work[len(work)-1].path = p.clone()
			}
		}
	}
	seen := map[*Step][]*Path{}
	for push(starts, start); len(work) > 0; *q.budget-- {
		at := work[len(work)-1]
		if work = work[:len(work)-1]; *q.budget < 0 {
			return false
		}
		if at.sources > 1 || at.Kind == ir.Loop {
			if slices.ContainsFunc(seen[at.Step], func(p *Path) bool { return p.covers(at.path) }) {
				continue
			}
			for _, earlier := range seen[at.Step][min(len(seen[at.Step]), maxPathsPerJoin-1):] {
				keepCommon(at.path.known, earlier.known)
				keepCommon(at.path.stored, earlier.stored)
			}
			seen[at.Step] = append(seen[at.Step], at.path.clone())
		}
		if q.Visit(at.Step, at.path) {
			next := q.execute(at.Step, at.path)
			if push(next, at.path); at.Kind == ir.If && len(next) == 2 {
				work[len(work)-1].path.learn(at.Step, at.Value, true)
				work[len(work)-2].path.learn(at.Step, at.Value, false)
			}
		}
	}
	return true
}

// execute applies a step to a path, and returns the steps that may follow.
func (q Search) execute(s *Step, p *Path) []*Step {
	switch {
	case s.Kind == ir.Poll:
		p.set(s.Ready.Local, nil)
		p.set(s.Place.Local, nil)
	case s.IsEvaluation():
		result, returns := q.result(s, p)
		if !returns {
			return nil
		}
		p.store(s, result)
	case s.IsCompound():
		if k := p.Eval(s, s.Value); k != nil {
			return []*Step{s.Next[s.chosen(k)]}
		}
	}
	return s.Next
}

func (s *Step) chosen(k *Known) int {
	if s.Kind != ir.Switch {
		return int(1 - k.scalar.Uint())
	}
	for i, c := range s.Cases {
		if slices.Contains(c.Variants, k.Variant) || slices.ContainsFunc(c.Values, func(e *ir.Expr) bool { return e.Value == k.scalar }) {
			return i
		}
	}
	return len(s.Cases)
}

func (p *Path) store(s *Step, result *Known) {
	for _, l := range s.Changed() {
		p.set(l, nil)
	}
	if len(p.stored) > 0 {
		for _, event := range s.Events() {
			maps.DeleteFunc(p.stored, func(v *Value, _ *Known) bool { return event.Facts.Any(types.Changes) && v.Overlaps(event.Object) })
		}
	}
	switch l := s.Target(); {
	case l != nil:
		p.set(l, result)
	case s.Kind == ir.Assign && result != nil && s.Place.Type.Kind == ir.Scalar:
		p.stored[s.Object(s.Place)] = result
	}
}

// result evaluates a step's expression. A call is followed only if something is known of an enum among its arguments.
func (q Search) result(s *Step, p *Path) (result *Known, returns bool) {
	if q.Assume != nil {
		if assumed := q.Assume(s); assumed != nil {
			return assumed, true
		}
	}
	call := s.Call()
	switch {
	case s.Kind == ir.Update:
		return nil, true
	case call == nil:
		return p.Eval(s, s.Value), true
	case call.Op != ir.OpCall || call.Func.Kind != ir.Plain || q.depth == maxCallDepth || s.Dropped() != nil:
		return nil, true
	}
	inner, informed := newPath(), false
	for i, arg := range call.Args {
		k := p.Eval(s, arg)
		inner.set(call.Func.Params[i], k)
		informed = informed || k != nil && (arg.Type.Kind == ir.Enum || arg.Type.Kind == ir.Pointer && arg.Type.Elem.Kind == ir.Enum)
	}
	if !informed {
		return nil, true
	}
	callee := Search{budget: q.budget, depth: q.depth + 1, Visit: func(s *Step, p *Path) bool {
		if s.Kind == ir.Return {
			if k := p.Eval(s, s.Value); returns {
				result = result.Common(k)
			} else {
				result, returns = k, true
			}
		}
		return true
	}}
	if !callee.run(s.In.program.Body(call.Func).Steps[:1], inner) {
		return nil, true
	}
	return result, returns
}
