package analysis

import (
	"maps"
	"slices"

	"github.com/asyncc/asyncc/internal/ir"
	"github.com/asyncc/asyncc/internal/scalar"
	"github.com/asyncc/asyncc/internal/types"
)

const (
	maxSearchSteps  = 20000 // of one search, with those in the calls that it evaluates
	maxCallDepth    = 5
	maxPathsPerJoin = 4
)

// A Known is what a path knows of a value, or of what it points to. Nil knows nothing.
type Known struct {
	Variant int
	Fields  []*Known
	From    *Step // that built it

	isScalar bool
	scalar   scalar.Value
}

// Variant returns the knowledge that a value is a variant, with what is known of its first fields.
func Variant(index int, fields ...*Known) *Known { return &Known{Variant: index, Fields: fields} }

func constant(v scalar.Value) *Known { return &Known{isScalar: true, scalar: v} }

func (k *Known) field(i int) *Known {
	if k == nil || i >= len(k.Fields) {
		return nil
	}
	return k.Fields[i]
}

// Common returns what two paths both know. That is k itself if the other knows no less.
func (k *Known) Common(other *Known) *Known {
	if k == nil || other == nil || k.Variant != other.Variant || k.scalar != other.scalar {
		return nil
	}
	common := *k
	common.Fields = make([]*Known, len(k.Fields))
	for i, field := range k.Fields {
		common.Fields[i] = field.Common(other.field(i))
	}
	if slices.Equal(common.Fields, k.Fields) {
		return k
	}
	return &common
}

// A Path is one way through a function.
type Path struct {
	Marked bool // for the visitor's use
	known  map[*ir.Local]*Known
	stored map[*Value]*Known // flags that were assigned as fields, or through pointers
}

func (p *Path) clone() *Path { return &Path{p.Marked, maps.Clone(p.known), maps.Clone(p.stored)} }

func (p *Path) set(l *ir.Local, k *Known) {
	if k == nil || l.Role == ir.Flag {
		delete(p.known, l)
	} else {
		p.known[l] = k
	}
}

// covers reports whether all that can happen after other can happen after p.
func (p *Path) covers(other *Path) bool {
	return p.Marked == other.Marked && knowsNoMore(p.known, other.known) && knowsNoMore(p.stored, other.stored)
}

func knowsNoMore[K comparable](ours, theirs map[K]*Known) bool {
	for key, k := range ours {
		if k.Common(theirs[key]) != k {
			return false
		}
	}
	return true
}

func keepCommon[K comparable](ours, theirs map[K]*Known) {
	for key, k := range ours {
		if ours[key] = k.Common(theirs[key]); ours[key] == nil {
			delete(ours, key)
		}
	}
}

// Eval returns what is known of an expression at a step. It does not make calls.
func (p *Path) Eval(s *Step, e *ir.Expr) *Known {
	if e == nil {
		return nil
	}
	if len(p.stored) > 0 && e.IsPlace() && e.Op != ir.OpLocal {
		if k := p.stored[s.Object(e)]; k != nil {
			return k
		}
	}
	switch e.Op {
	case ir.OpLocal:
		return p.known[e.Local]
	case ir.OpConst:
		return constant(e.Value)
	case ir.OpAddr, ir.OpDeref:
		return p.Eval(s, e.Args[0])
	case ir.OpConstruct:
		k := &Known{Variant: e.Variant, From: s}
		for _, arg := range e.Args {
			k.Fields = append(k.Fields, p.Eval(s, arg))
		}
		return k
	case ir.OpBinary:
		return binary(e.Operator, p.Eval(s, e.Args[0]), p.Eval(s, e.Args[1]))
	case ir.OpField, ir.OpIs, ir.OpTag, ir.OpUnary:
		return unary(e, p.Eval(s, e.Args[0]))
	default:
		return nil
	}
}

func unary(e *ir.Expr, k *Known) *Known {
	switch {
	case k == nil || k.isScalar != (e.Op == ir.OpUnary):
		return nil
	case e.Op == ir.OpIs:
		return constant(scalar.Truth(k.Variant == e.Variant))
	case e.Op == ir.OpTag:
		return constant(scalar.Int(e.Type.Scalar, uint64(e.Args[0].Type.Variants[k.Variant].Discriminant)))
	case e.Op == ir.OpUnary:
		return constant(scalar.Unary(e.Operator, k.scalar))
	case k.Variant == e.Variant:
		return k.field(e.Field)
	}
	return nil
}

func binary(op scalar.Op, x, y *Known) *Known {
	if op == scalar.And || op == scalar.Or {
		for _, k := range []*Known{x, y} {
			if k != nil && k.scalar == scalar.Truth(op == scalar.Or) {
				return k
			}
		}
		return x.Common(y)
	}
	if x == nil || y == nil || !x.isScalar || !y.isScalar || op != scalar.Eq && op != scalar.Ne {
		return nil
	}
	return constant(scalar.Truth((x.scalar == y.scalar) == (op == scalar.Eq)))
}

// A Search follows every path from a step that what is known does not rule out.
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
		p.set(s.Ready.Local, constant(scalar.Truth(true)))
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
			push(q.execute(at.Step, at.path), at.path)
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
	case s.Kind <= ir.Eval:
		result, returns := q.result(s, p)
		if !returns {
			return nil
		}
		p.store(s, result)
	case s.Kind >= ir.If:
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
