package traits

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The codes of failed goals, which inference also reports.
const (
	Mismatch    diag.Code = "type-mismatch"
	Unsatisfied diag.Code = "unsatisfied-bound"
	Unknown     diag.Code = "type-annotations-needed"

	codeOverflow diag.Code = "recursion-limit"
)

// first reports whether this is the first goal to fail at a place. One mistake often fails several goals.
func (s *Solver) first(span source.Span) bool {
	s.Failed = true
	if s.reported == nil {
		s.reported = map[source.Span]bool{}
	}
	seen := s.reported[span]
	s.reported[span] = true
	return !seen
}

func (s *Solver) report(leaf *Goal) {
	root := leaf
	for root.parent != nil {
		root = root.parent
	}
	if s.first(leaf.cause.Span) {
		s.describe(leaf, root)
	}
	for g := leaf; g != nil; g = g.parent {
		if g.Assoc != nil {
			s.Poison(g.Value)
		}
	}
}

func (s *Solver) describe(leaf, root *Goal) {
	span, p := leaf.cause.Span, leaf.Map(s.Resolve)
	if s.overflow {
		s.Diags.Errorf(span, codeOverflow, "overflow while deciding whether `%s` implements `%s`", s.Resolve(root.Args[0]),
			root.Trait.Name).
			Labelled("each bound leads to another, more than %d deep", maxDepth)
		return
	}
	d := s.Diags.Errorf(span, Unsatisfied, "the trait bound `%s: %s` is not satisfied", p.Args[0], p.Bound())
	d.Labelled("the trait `%s` is not implemented for `%s`", p.Bound(), p.Args[0])
	if p.Assoc != nil && s.MayImplement(types.Predicate{Trait: p.Trait, Args: p.Args}) {
		s.wrongValue(d, p, leaf.found)
	} else {
		s.reword(d, p)
	}
	if outer := root.Map(s.Resolve); outer.Args[0] != p.Args[0] {
		d.Note(source.Span{}, "required for `%s` to implement `%s`", outer.Args[0], outer.Bound())
	}
	if root.Span.File != nil && !root.Span.InLibrary() && root.Span != span {
		d.Note(root.Span, "required by this bound")
	}
	if leaf.cause.Explain != nil {
		leaf.cause.Explain(d)
	}
}

func (s *Solver) wrongValue(d *diag.Diagnostic, p types.Predicate, found *types.Type) {
	verb := fmt.Sprintf("have `%s` as its `%s`", p.Value, p.Assoc.Name)
	switch {
	case p.Trait.IsFn():
		verb = fmt.Sprintf("return `%s`", p.Value)
	case p.Trait.Role == types.RoleFuture:
		verb = fmt.Sprintf("be a future that resolves to `%s`", p.Value)
	case p.Trait.Role == types.RoleIterator || p.Trait.Role == types.RoleIterable:
		verb = fmt.Sprintf("be an iterator that yields `%s`", p.Value)
	}
	d.Code, d.Message, d.Label = Mismatch, fmt.Sprintf("expected `%s` to %s", p.Args[0], verb), ""
	if found != nil {
		d.Labelled("expected `%s`, found `%s`", p.Value, found)
	}
}

// headlines has special messages for some missing traits, where the general message would be less clear.
var headlines = map[types.Role]string{
	types.RoleSized:     "the size of `%s` cannot be known at compile time",
	types.RoleSend:      "`%s` cannot be sent between threads safely",
	types.RoleSync:      "`%s` cannot be shared between threads safely",
	types.RoleUnpin:     "`%s` cannot be unpinned",
	types.RoleFuture:    "`%s` is not a future",
	types.RoleAwaitable: "`%s` is not a future",
	types.RoleIterator:  "`%s` is not an iterator",
	types.RoleIterable:  "`%s` is not an iterator",
	types.RoleDisplay:   "`%s` doesn't implement `Display`",
	types.RoleDebug:     "`%s` doesn't implement `Debug`",
}

func (s *Solver) reword(d *diag.Diagnostic, p types.Predicate) {
	self := p.Args[0]
	if headline, ok := headlines[p.Trait.Role]; ok {
		d.Message = fmt.Sprintf(headline, self)
	}
	switch {
	case p.Trait.IsFn():
		s.rewordCall(d, p)
	case p.Trait.Role == types.RoleUnpin:
		d.Hint("pin it with `pin!` or `Box::pin`")
	case p.Trait.Role == types.RoleSized:
		d.Hint("put it behind a reference or a `Box`")
	case self.Kind == types.KindParam && !p.Trait.IsFn():
		d.Hint("add the bound `%s: %s`", self, p.Bound())
	case s.awaitingHelps(p):
		d.Hint("add `.await` to get the future's output")
	case p.Trait.Role == types.RoleDisplay && s.MayImplement(s.RoleTrait(types.RoleDebug).Of(self)):
		d.Hint("use `{:?}` to format it with `Debug`")
	case self.Kind == types.KindAdt && !self.Adt.Span.InLibrary() && s.TraitOf(p.Trait).IsDerivable():
		d.Hint("add `#[derive(%s)]` to `%s`", p.Trait.Name, self.Adt.Name)
	}
}

func (s *Solver) awaitingHelps(p types.Predicate) bool {
	return p.Args[0].Kind == types.KindFuture && s.MayHold(func() bool {
		s.Require(s.TraitOf(p.Trait).Of(append([]*types.Type{s.Output(p.Args[0], &Cause{})}, p.Args[1:]...)...), &Cause{})
		return true
	})
}

func (s *Solver) rewordCall(d *diag.Diagnostic, p types.Predicate) {
	self := p.Args[0]
	d.Message = fmt.Sprintf("expected an `%s` closure, found `%s`", p.Bound(), self)
	s.Probe(func() bool {
		params, result := s.Callable(self, &Cause{})
		taken := s.Resolve(s.Types.Of(types.KindTuple, params...))
		switch {
		case result == nil:
		case !s.Unify(taken, p.Args[1]):
			d.Code, d.Message = Mismatch, fmt.Sprintf("`%s` takes the wrong arguments", self)
			d.Labelled("expected it to take `%s`, but it takes `%s`", p.Args[1], taken)
		case self.Kind == types.KindClosure:
			kind, reason := "FnMut", "changes"
			if s.Closures[self.Closure].Expr.Calls == typed.Owned {
				kind, reason = "FnOnce", "gives away"
			}
			d.Message = fmt.Sprintf("expected a closure that implements `%s`, but this closure only implements `%s`",
				p.Trait.Name, kind)
			d.Note(d.Span, "the requirement to implement `%s` comes from here", p.Trait.Name).
				Labelled("it %s what it captures", reason)
			d.Span = self.Closure.Span
		}
		return false
	})
}

func (s *Solver) reportUndecided(g *Goal) {
	p := g.Map(s.Resolve)
	s.Failed = true
	s.Diags.Errorf(g.cause.Span, Unknown, "type annotations needed").Labelled("cannot decide `%s: %s`", p.Args[0], p.Bound())
}
