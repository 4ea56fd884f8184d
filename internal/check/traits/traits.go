// Package traits decides which types implement which traits, and infers types in the process.
//
// A Solver owns inference variables and a list of goals. A goal is proved by the one candidate that fits it: a bound
// that may be assumed, something that the compiler provides, or an impl, whose own bounds become further goals. A goal
// that several candidates fit waits on its variables and is tried again only when one of them is bound, so the work is
// linear in the size of a body. Associated types are replaced as soon as they appear; one that cannot be decided yet
// becomes a variable and a goal. Every binding is logged, so that an attempt can be undone.
package traits

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Facts is what the solvers of one program share.
type Facts struct {
	*items.World
	Closures map[*types.Closure]*Closure
	// Hidden returns the type behind an `impl Trait`, or nil while its function is being checked.
	Hidden func(*types.Opaque) *types.Type

	envs    map[*items.Generics]*env
	global  *env
	implied map[*types.Type][]types.Predicate
}

// A Closure is what is known so far of a closure or async block, in terms of its function's generic parameters.
type Closure struct {
	Expr      *typed.Closure
	Params    []*types.Type
	Result    *types.Type
	KindKnown bool // Expr.Calls is set
	Finished  bool // Expr.Captures is set, and no inference variables remain
}

// An env is the bounds that may be assumed in a declaration, and what has been proved from them.
type env struct {
	bounds []types.Predicate
	faulty bool // a bound could not be read
	proved map[provedKey]bool
	normal map[*types.Type]*types.Type
}

type provedKey struct {
	trait *types.Trait
	args  *types.Type
}

func newEnv() *env { return &env{proved: map[provedKey]bool{}, normal: map[*types.Type]*types.Type{}} }

// NewFacts returns the facts of a program none of whose bodies has been checked.
func NewFacts(world *items.World) *Facts {
	return &Facts{
		World: world, Closures: map[*types.Closure]*Closure{},
		envs: map[*items.Generics]*env{}, global: newEnv(), implied: map[*types.Type][]types.Predicate{},
	}
}

// A Solver infers types under the bounds of one declaration.
type Solver struct {
	*Facts
	env    *env
	shared *env // remembers what holds in every declaration
	vars   []variable
	trail  []int // the variables that have been bound, in order
	woken  int   // how much of the trail has had its waiting goals queued again

	queue    []*Goal
	stalled  []*Goal // those that the current attempt could not decide
	parked   []*Goal // all that have ever waited
	current  *Goal   // the goal whose candidate is being tried
	overflow bool
	nesting  int // of the associated types being replaced
	steps    int // since the last goal that the body itself gave
	attempts int // under way in Try

	// replaced has the associated types that were decided outside any attempt, even if they mention variables or open
	// closures. Without it, each adapter in a chain would work through all those before it.
	replaced map[*types.Type]*types.Type

	// reveal is set once bodies are checked, to replace each `impl Trait` by the type behind it.
	reveal bool
	held   func(future *types.Type) []*types.Type
	// OpenClosures counts the closures in the body that are not finished. Nothing about them may be remembered.
	OpenClosures int
	reported     map[source.Span]bool
	// Failed is set once a goal has failed, reported or not.
	Failed bool
}

// Solver returns a solver that may assume the bounds of a declaration.
func (f *Facts) Solver(g *items.Generics) *Solver {
	if len(g.Params) == 0 {
		return &Solver{Facts: f, env: f.global, shared: f.global}
	}
	for g.Parent != nil && len(g.Own()) == 0 {
		g = g.Parent
	}
	if f.envs[g] == nil {
		f.envs[g] = f.assume(g.Predicates())
	}
	return &Solver{Facts: f, env: f.envs[g], shared: f.global}
}

// Assuming returns a solver that may assume the given bounds.
func (f *Facts) Assuming(bounds []types.Predicate) *Solver {
	return &Solver{Facts: f, env: f.assume(bounds), shared: f.global}
}

// assume elaborates bounds, and then replaces the associated types in them with the help of the bounds as written.
func (f *Facts) assume(written []types.Predicate) *env {
	raw, normal := newEnv(), newEnv()
	for _, p := range f.Elaborate(written) {
		normal.faulty = normal.faulty || has(p, types.KindError)
		if has(p, types.KindParam) && !has(p, types.KindError) {
			raw.bounds = append(raw.bounds, p)
		}
	}
	s := &Solver{Facts: f, env: raw, shared: f.global}
	for _, p := range raw.bounds {
		if replaced := p.Map(s.Simplify); !has(replaced, types.KindVar, types.KindError) {
			p = replaced
		}
		if p.Assoc == nil || p.Value != f.Types.Projection(p.Assoc, p.Args...) {
			normal.bounds = append(normal.bounds, p)
		}
	}
	return normal
}

// Assumed returns the bounds that may be assumed of a type: those of the declaration, and those that come with an
// associated type, an `impl Trait` or a `dyn`. The latter are not normalised.
func (s *Solver) Assumed(self *types.Type) []types.Predicate {
	if implied := s.impliedBy(self); len(implied) > 0 {
		return slices.Concat(s.env.bounds, implied)
	}
	return s.env.bounds
}

// Faulty reports whether a bound of the declaration had an error, so that something may be missing that it would give.
func (s *Solver) Faulty() bool { return s.env.faulty }

func (s *Solver) impliedBy(self *types.Type) []types.Predicate {
	if self.Kind != types.KindProjection && self.Kind != types.KindOpaque && self.Kind != types.KindDyn {
		return nil
	}
	bounds, known := s.implied[self]
	if known {
		return bounds
	}
	switch self.Kind {
	case types.KindProjection:
		// A bound such as `Iterator<Item: Debug>` on the outer type is about this one.
		bounds = slices.Concat(s.substAll(s.TraitOf(self.Assoc.Trait).AssocBounds(self.Assoc), self.Args), s.impliedBy(self.Args[0]))
	case types.KindOpaque:
		bounds = s.substAll(self.Opaque.Bounds, self.Args)
	default:
		bounds = s.DynBounds(self)
	}
	s.implied[self] = s.Elaborate(bounds)
	return s.implied[self]
}

func (s *Solver) substAll(predicates []types.Predicate, args []*types.Type) []types.Predicate {
	all := make([]types.Predicate, len(predicates))
	for i, p := range predicates {
		all[i] = s.Types.SubstPredicate(p, args)
	}
	return all
}

func has(p types.Predicate, kinds ...types.Kind) bool {
	return p.Assoc != nil && p.Value.Has(kinds...) ||
		slices.ContainsFunc(p.Args, func(t *types.Type) bool { return t.Has(kinds...) })
}

// cacheFor returns the env in which an answer about a type may be cached, or nil if the answer might still change.
func (s *Solver) cacheFor(t *types.Type) *env {
	switch {
	case t.Has(types.KindVar) || s.OpenClosures > 0 && t.Has(types.KindClosure, types.KindFuture):
		return nil
	case t.Has(types.KindParam):
		return s.env
	}
	return s.shared
}
