package traits

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

type variable struct {
	self, value *types.Type
	origin      source.Span
	diverges    bool // a `!` was coerced to it
	waiting     []*Goal
}

// Fresh returns a new variable for the type of something at a place.
func (s *Solver) Fresh(origin source.Span) *types.Type { return s.FreshNumber(origin, scalar.Bool) }

// FreshNumber returns a new variable that can only be an integer, or a float, as its fallback is.
func (s *Solver) FreshNumber(origin source.Span, fallback scalar.Kind) *types.Type {
	t := s.Types.Intern(types.Type{Kind: types.KindVar, Len: uint64(len(s.vars)), Scalar: fallback})
	s.vars = append(s.vars, variable{self: t, origin: origin})
	return t
}

// FreshArgs returns n new variables.
func (s *Solver) FreshArgs(origin source.Span, n int) []*types.Type {
	args := make([]*types.Type, n)
	for i := range args {
		args[i] = s.Fresh(origin)
	}
	return args
}

// Origin returns the place that a variable was made for.
func (s *Solver) Origin(v *types.Type) source.Span { return s.vars[v.Len].origin }

// Diverges notes that a `!` was coerced to t, which becomes `!` if nothing else decides it.
func (s *Solver) Diverges(t *types.Type) {
	if t = s.Shallow(t); t.IsUnknown() {
		s.vars[t.Len].diverges = true
	}
}

// Shallow replaces a variable that is bound by its value.
func (s *Solver) Shallow(t *types.Type) *types.Type {
	for t.Kind == types.KindVar && s.vars[t.Len].value != nil {
		t = s.vars[t.Len].value
	}
	return t
}

// Resolve replaces every bound variable in t.
func (s *Solver) Resolve(t *types.Type) *types.Type {
	if t = s.Shallow(t); !t.Has(types.KindVar) || t.Kind == types.KindVar {
		return t
	}
	return s.Types.WithArgs(t, types.Map(t.Args, s.Resolve))
}

// Unify makes two types equal. If it cannot, it changes nothing.
func (s *Solver) Unify(a, b *types.Type) bool {
	return a == b || s.Try(func() bool { return s.unify(a, b) })
}

// unify may leave some variables bound when it fails.
func (s *Solver) unify(a, b *types.Type) bool {
	a, b = s.Shallow(a), s.Shallow(b)
	switch {
	case a == b:
		return true
	case a.Kind == types.KindVar && b.Kind == types.KindVar:
		// Bind the newer variable to the older, which keeps chains short. Do the reverse if the newer is more specific, such as
		// an integer variable.
		if a.IsUnknown() == b.IsUnknown() && a.Len < b.Len || b.IsUnknown() && !a.IsUnknown() {
			a, b = b, a
		}
		return s.bind(a, b)
	case a.Kind == types.KindVar:
		return s.bind(a, b)
	case b.Kind == types.KindVar:
		return s.bind(b, a)
	case a.Kind == types.KindError || b.Kind == types.KindError:
		s.Poison(a)
		s.Poison(b)
		return true
	}
	return types.SameHead(a, b) && s.unifyAll(a.Args, b.Args)
}

func (s *Solver) unifyAll(as, bs []*types.Type) bool {
	return slices.EqualFunc(as, bs, s.unify)
}

// admits reports whether a variable could be t, going by the outermost part of t.
func admits(v, t *types.Type) bool {
	return v.IsUnknown() || t.Kind == types.KindError ||
		t.IsScalar() && (v.Scalar.IsInt() && t.Scalar.IsInt() || v.Scalar.IsFloat() && t.Scalar.IsFloat())
}

func (s *Solver) bind(v, t *types.Type) bool {
	if t = s.Resolve(t); !admits(v, t) || t.Contains(v) {
		return false
	}
	s.vars[v.Len].value, s.trail = t, append(s.trail, int(v.Len))
	return true
}

// Poison binds the variables in t to the error type, so that an error does not also cause "cannot infer" errors.
func (s *Solver) Poison(t *types.Type) {
	s.Resolve(t).Walk(func(part *types.Type) bool {
		if s.Shallow(part).IsUnknown() {
			s.bind(s.Shallow(part), s.Error)
		}
		return part.Has(types.KindVar)
	})
}

// MayMatch is a quick test of whether some arguments for the parameters in pattern could make it equal t.
func (s *Solver) MayMatch(pattern, t *types.Type) bool {
	t = s.Shallow(t)
	switch {
	case pattern.Kind == types.KindParam || pattern.Kind == types.KindProjection || pattern.Kind == types.KindError:
		return true
	case t.Kind == types.KindVar:
		return admits(t, pattern)
	}
	return t.Kind == types.KindError || types.SameHead(pattern, t) && slices.EqualFunc(pattern.Args, t.Args, s.MayMatch)
}

// Try keeps the bindings and goals that attempt makes only if it succeeds.
func (s *Solver) Try(attempt func() bool) bool {
	vars, trail, queue, stalled := len(s.vars), len(s.trail), len(s.queue), len(s.stalled)
	s.attempts++
	succeeded := attempt()
	if s.attempts--; succeeded {
		return true
	}
	for _, v := range s.trail[trail:] {
		s.vars[v].value = nil
	}
	s.vars, s.trail, s.queue, s.stalled = s.vars[:vars], s.trail[:trail], s.queue[:queue], s.stalled[:stalled]
	return false
}

// Probe returns what attempt does, and undoes its bindings and goals.
func (s *Solver) Probe(attempt func() bool) (result bool) {
	s.Try(func() bool {
		result = attempt()
		return false
	})
	return result
}

// Fallback binds the variables that are still unresolved: numbers to i32 and f64, and diverging ones to `!`.
func (s *Solver) Fallback() {
	s.Solve()
	for _, v := range s.vars {
		if t := s.Shallow(v.self); t.Kind == types.KindVar && !t.IsUnknown() {
			s.bind(t, s.Types.Scalar(t.Scalar))
		}
	}
	s.Solve()
	for _, v := range s.vars {
		if t := s.Shallow(v.self); t.IsUnknown() && v.diverges {
			s.bind(t, s.Never)
		}
	}
	s.Solve()
}
