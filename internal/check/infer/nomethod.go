package infer

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (c *checker) reportAmbiguous(found *lookup, name syntax.Ident) {
	// Two members of one type's impls that clash are reported where they are defined.
	if found.rival == nil || found.rival.fn.Self != nil && found.rival.fn.Self.String() == found.chosen.fn.Self.String() {
		return
	}
	d := c.errorf(name.Span(), codeAmbiguous, "multiple applicable items named `%s`", name.Name)
	for _, candidate := range [...]*candidate{found.chosen, found.rival} {
		if fn := candidate.fn; fn.Trait != nil {
			d.Hint("write `%s::%s(..)` for that of `%[1]s`", fn.Trait.Name, name.Name)
		} else {
			d.Hint("one belongs to `%s`", fn.Self)
		}
	}
}

func (c *checker) reportNoMethod(found *lookup, e *syntax.MethodCall) {
	name, receiver := e.Method.Ident, found.steps[0]
	var owners []*types.Type
	for _, step := range found.steps {
		owners = append(owners, c.Resolve(typeOf(step)))
	}
	last := owners[len(owners)-1]
	if last.Kind == types.KindArray {
		owners = append(owners, c.Types.Of(types.KindSlice, last.Elem()))
	}
	switch {
	case c.known(last, e.Receiver.Span()) == c.Error || c.mayBeFollowOnError(owners):
	case last.Kind == types.KindVar && len(c.Inherent(c.scalar(last.Scalar), name.Name)) > 0:
		c.errorf(name.Span(), traits.Unknown, "cannot call method `%s` on the ambiguous numeric type `%s`", name.Name, last).
			Hint("give the number a type, such as `%s`", last.Scalar)
	case !c.reportRejected(found, owners[0], name):
		d := c.errorf(name.Span(), codeMethod, "no method named `%s` found for `%s`", name.Name, owners[0]).
			Labelled("method not found")
		if !c.suggestReceiver(d, found, receiver, owners) {
			c.suggestMember(d, name.Name, owners)
		}
	}
}

func (c *checker) reportNoMember(found *lookup, owner *types.Type, name syntax.Ident) {
	owners := []*types.Type{c.Resolve(owner)}
	if c.mayBeFollowOnError(owners) || c.reportRejected(found, owner, name) {
		return
	}
	what := "function or associated item"
	if owner.Kind == types.KindAdt && owner.Adt.IsEnum {
		what = "variant or associated item"
	}
	c.suggestMember(c.errorf(name.Span(), codeMethod, "no %s named `%s` found for `%s`", what, name.Name, owner), name.Name, owners)
}

// mayBeFollowOnError reports whether an earlier error may be the reason why the types lack a member.
func (c *checker) mayBeFollowOnError(owners []*types.Type) bool {
	c.faulty = true
	for _, t := range owners {
		if c.isError(t) || t.Kind == types.KindParam && c.Faulty() {
			return true
		}
		for _, impl := range c.InherentImpls(t, "") {
			if !impl.Span.InLibrary() && impl.Members().Faulty {
				return true
			}
		}
	}
	return false
}

// reportRejected reports a member that exists but cannot be used, if the search found one.
func (c *checker) reportRejected(found *lookup, owner *types.Type, name syntax.Ident) bool {
	switch {
	case found.private != nil && found.private.Span.InLibrary() == c.site.Scope.Library:
		c.errorf(name.Span(), names.Private, "`%s` is private", name.Name).Note(found.private.Span, "it is defined here").
			Hint("declare it with `pub`")
	case found.unsatisfied != nil:
		d := c.errorf(name.Span(), traits.Unsatisfied, "`%s` exists for `%s`, but its trait bounds are not satisfied", name.Name,
			owner)
		for _, bound := range ownerBounds(found.unsatisfied.fn) {
			if bound.Assoc == nil && bound.Trait.Role != types.RoleSized {
				d.Hint("`impl %s` requires `%s: %s`", found.unsatisfied.fn.Self, bound.Args[0], bound.Bound())
			}
		}
	default:
		return false
	}
	return true
}

// suggestReceiver looks for a way to call the method as it is spelt.
func (c *checker) suggestReceiver(d *diag.Diagnostic, found *lookup, receiver typed.Expr, owners []*types.Type) bool {
	has := func(t *types.Type) bool {
		return t != nil && c.probe(&typed.Literal{Node: node(spanOf(receiver), t)}, found.name).chosen != nil
	}
	switch t := owners[0]; {
	case found.static != nil:
		d.Hint("it has no `self` parameter: call it as `%s::%s(..)`", found.static.Self, found.name)
	case slices.ContainsFunc(owners, func(t *types.Type) bool {
		return t.Kind == types.KindAdt && !t.Adt.IsEnum && !t.Adt.Span.InLibrary() &&
			c.AdtOf(t.Adt).Cases[0].FieldIndex(found.name) >= 0
	}):
		d.Hint("`%s` is a field; to call a function that it holds, write `(value.%[1]s)(..)`", found.name)
	case has(c.awaited(t)):
		d.Hint("add `.await` to get the future's output")
	case has(c.roleType(types.RolePin, c.Types.Ref(t, true))):
		d.Hint("the method takes `Pin<&mut Self>`: pin the value first, with `pin!` or `Box::pin`")
	case (t.Is(types.RoleOption) || t.Is(types.RoleResult)) && !t.Args[0].IsUnknown() && has(t.Args[0]):
		d.Hint("`%s` has it: take the value out with `?`, `match` or `.unwrap()`", t.Args[0])
	default:
		return false
	}
	return true
}

// suggestMember names a trait that would provide the member, or else a member with a similar name.
func (c *checker) suggestMember(d *diag.Diagnostic, name string, owners []*types.Type) {
	lacking := ""
	for _, found := range c.Names.TraitsAnywhere(name) {
		trait := c.Trait(found.Trait)
		switch {
		case trait.Members().Fn(name) == nil:
		case slices.Contains(c.Names.TraitsInScope(c.site.Scope, name), found.Trait):
			lacking = trait.Name
		case c.anyImplements(owners, trait.Trait):
			d.Hint("the trait `%s` provides it, but is not in scope: add `use %s;`", trait.Name, found.Path)
			return
		}
	}
	if near, ok := diag.Nearest(name, c.memberNames(owners)); ok {
		d.Hint("did you mean `%s`?", near)
	}
	if lacking != "" {
		d.Hint("the trait `%s` has `%s`, but `%s` does not implement it", lacking, name, owners[len(owners)-1])
	}
}

func (c *checker) anyImplements(owners []*types.Type, trait *types.Trait) bool {
	return slices.ContainsFunc(owners, func(t *types.Type) bool {
		return c.MayHold(func() bool {
			args := append([]*types.Type{t}, c.FreshArgs(trait.Span, len(c.TraitOf(trait).Generics.Params)-1)...)
			c.Require(c.TraitOf(trait).Of(args...), &traits.Cause{})
			return true
		})
	})
}

// memberNames returns the names that could follow one of the types.
func (c *checker) memberNames(owners []*types.Type) []string {
	var all []string
	for _, t := range owners {
		for _, impl := range c.InherentImpls(t, "") {
			for _, fn := range impl.Members().Fns() {
				if c.site.Scope.Sees(fn.Within) {
					all = append(all, fn.Name)
				}
			}
		}
		if t.Kind == types.KindAdt && t.Adt.IsEnum {
			for _, variant := range t.Adt.Variants {
				all = append(all, variant.Name)
			}
		}
	}
	for _, def := range c.Names.AllTraitsInScope(c.site.Scope) {
		if trait := c.Trait(def); c.anyImplements(owners, trait.Trait) {
			all = append(all, memberNames(trait.Members())...)
		}
	}
	return all
}
