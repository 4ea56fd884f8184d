package infer

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A target is a loop or a labelled block that code is inside.
type target struct {
	name   string
	label  *typed.Label
	isLoop bool
	values *merger // nil for `while` and `for`
	left   bool    // some `break` leaves it
}

func (c *checker) withTarget(label syntax.Ident, isLoop bool, values *merger, body func()) *target {
	t := &target{name: label.Name, label: &typed.Label{Name: strings.TrimPrefix(label.Name, "'")}, isLoop: isLoop, values: values}
	c.frame.targets = append(c.frame.targets, t)
	body()
	c.frame.targets = c.frame.targets[:len(c.frame.targets)-1]
	return t
}

func (c *checker) loop(e *syntax.Loop, hint *types.Type) typed.Expr {
	loop, before := &typed.Loop{Node: node(e.Span(), nil)}, c.diverges
	values := c.newMerger(hint, "the values of the loop have incompatible types")
	exit := c.withTarget(e.Label, true, values, func() { loop.Body = c.expect(e.Body, c.Unit) })
	loop.Label, loop.Type, c.diverges = exit.label, c.merged(values), before
	return loop
}

func (c *checker) while(e *syntax.While) typed.Expr {
	loop, before := &typed.Loop{Node: node(e.Span(), c.Unit)}, c.diverges
	loop.Label = c.withTarget(e.Label, true, nil, func() {
		c.scoped(func() {
			loop.Cond = c.condition(e.Cond)
			loop.Body = c.expect(e.Body, c.Unit)
		})
	}).label
	c.diverges = before
	return loop
}

func (c *checker) forExpr(e *syntax.For) typed.Expr {
	iterable := c.Fresh(e.X.Span())
	loop := &typed.For{Node: node(e.Span(), c.Unit), Source: c.coerce(c.expr(e.X, nil), iterable)}
	before := c.diverges
	item := c.associated(c.RoleTrait(types.RoleIterable), "Item", traits.At(e.X.Span()), iterable)
	c.scoped(func() {
		loop.Pattern = c.bindPattern(e.Pattern, item, nil)
		loop.Label = c.withTarget(e.Label, true, nil, func() { loop.Body = c.expect(e.Body, c.Unit) }).label
	})
	c.diverges = before
	return loop
}

// findTarget returns what a `break` or `continue` refers to, or nil after an error.
func (c *checker) findTarget(keyword string, label syntax.Ident, span source.Span) *target {
	for f := c.frame; f != nil; f = f.outer {
		for _, t := range slices.Backward(f.targets) {
			switch {
			case label.Name != "" && t.name != label.Name:
				continue
			case f != c.frame && c.frame.kind == inClosure:
				c.errorf(span, codeJump, "`%s` inside of a closure", keyword).Labelled("cannot leave the closure")
			case f != c.frame:
				c.errorf(span, codeJump, "`%s` inside of an async block", keyword).Labelled("cannot leave the async block")
			case !t.isLoop && label.Name == "":
				c.errorf(span, codeJump, "`%s` without a label inside of a labelled block", keyword)
			case !t.isLoop && keyword == "continue":
				c.errorf(span, codeJump, "`continue` needs a loop, and `%s` is a block", label.Name)
			default:
				return t
			}
			return nil
		}
	}
	if label.Name != "" {
		c.errorf(label.Span(), names.Unresolved, "use of undeclared label `%s`", label.Name)
	} else {
		c.errorf(span, codeJump, "`%s` outside of a loop", keyword).Labelled("cannot `%s` outside of a loop", keyword)
	}
	return nil
}

func (c *checker) breakExpr(e *syntax.Break) typed.Expr {
	exit := c.findTarget("break", e.Label, e.Span())
	if exit == nil {
		return c.bad(e.Span())
	}
	result := &typed.Break{Node: node(e.Span(), c.Never), Label: exit.label}
	exit.left = true
	switch {
	case exit.values == nil && e.Value != nil:
		c.errorf(e.Span(), codeJump, "`break` with a value from a `while` or `for` loop").
			Hint("only `loop` and labelled blocks have values")
	case e.Value != nil:
		result.Value = c.expr(e.Value, exit.values.hint)
		c.merge(exit.values, &result.Value)
	case exit.values != nil:
		unit := c.tupleOf(e.Span())
		c.merge(exit.values, &unit)
	}
	return result
}

func (c *checker) continueExpr(e *syntax.Continue) typed.Expr {
	if loop := c.findTarget("continue", e.Label, e.Span()); loop != nil {
		return &typed.Continue{Node: node(e.Span(), c.Never), Label: loop.label}
	}
	return c.bad(e.Span())
}
