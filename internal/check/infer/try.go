package infer

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The positions of the variants of Option, Result and Poll.
const (
	variantNone, variantSome     = 0, 1
	variantOk, variantErr        = 0, 1
	variantReady, variantPending = 0, 1
)

// try expands `x?` to a match that returns early.
func (c *checker) try(e *syntax.Try) typed.Expr {
	operand := c.expr(e.X, nil)
	mark := source.Span{File: e.File, Start: e.End - 1, End: e.End}
	t := c.known(typeOf(operand), e.X.Span())
	match := &typed.Match{Node: node(e.Span(), nil), Value: operand}
	if t.Is(types.RoleOption) {
		return c.tryOption(match, t, mark)
	}
	layers := c.resultLayers(t)
	if layers == nil {
		if !c.isError(t) {
			d := c.errorf(e.X.Span(), codeTry, "the `?` operator can only be applied to a `Result` or an `Option`").
				Labelled("this is of type `%s`", c.Resolve(t))
			if output := c.awaited(t); output != nil && (output.Is(types.RoleResult) || output.Is(types.RoleOption)) {
				d.Hint("add `.await` before the `?`")
			}
		}
		return c.bad(e.Span())
	}
	match.Type, match.Arms = c.tryResult(layers, mark)
	return match
}

func (c *checker) tryOption(match *typed.Match, option *types.Type, mark source.Span) typed.Expr {
	value, result := newLocal("value"+hiddenMark, mark, option.Args[0]), c.roleType(types.RoleOption, c.Fresh(mark))
	if c.frame.kind == inConstant || !c.Unify(c.current(c.frame.result), result) {
		c.refuseTry(mark, "Option")
	}
	match.Type, match.Arms = value.Type, []*typed.Arm{
		{Pattern: fields(mark, option, variantSome, binding(value)), Body: variable(value, match.Span)},
		{Pattern: fields(mark, option, variantNone), Body: c.leave(construct(mark, result, variantNone), value.Type)},
	}
	return match
}

// resultLayers returns the types from t down to its Result, for Result, Poll<Result> and Poll<Option<Result>>, or else nil.
func (c *checker) resultLayers(t *types.Type) []*types.Type {
	var layers []*types.Type
	if t = c.Shallow(t); t.Is(types.RolePoll) {
		if layers, t = append(layers, t), c.Shallow(t.Args[0]); t.Is(types.RoleOption) {
			layers, t = append(layers, t), c.Shallow(t.Args[0])
		}
		if t.IsUnknown() {
			c.Unify(t, c.roleType(types.RoleResult, c.FreshArgs(c.Origin(t), 2)...))
		}
	}
	if t = c.Shallow(t); !t.Is(types.RoleResult) {
		return nil
	}
	return append(layers, t)
}

// full returns two variants of a Poll or Option: the one that holds a value, and the one that does not.
func full(layer *types.Type) (holding, empty int) {
	if layer.Is(types.RolePoll) {
		return variantReady, variantPending
	}
	return variantSome, variantNone
}

// tryResult returns the match arms that unwrap a Result, which may be inside Poll or Poll<Option>, and the type of their value.
func (c *checker) tryResult(layers []*types.Type, mark source.Span) (*types.Type, []*typed.Arm) {
	result := layers[len(layers)-1]
	value, failure := newLocal("value"+hiddenMark, mark, result.Args[0]), newLocal("error"+hiddenMark, mark, result.Args[1])
	failed := &typed.Arm{Pattern: fields(mark, result, variantErr, binding(failure))}
	arms := []*typed.Arm{{Pattern: fields(mark, result, variantOk, binding(value)), Body: variable(value, mark)}}
	t := value.Type
	for i := len(layers) - 2; i >= 0; i-- {
		holding, empty := full(layers[i])
		t = c.Types.Adt(layers[i].Adt, t)
		for _, arm := range arms {
			arm.Pattern, arm.Body = fields(mark, layers[i], holding, arm.Pattern), construct(mark, t, holding, arm.Body)
		}
		failed.Pattern = fields(mark, layers[i], holding, failed.Pattern)
		arms = append(arms, &typed.Arm{Pattern: fields(mark, layers[i], empty), Body: construct(mark, t, empty)})
	}
	failed.Body = c.leave(c.propagated(variable(failure, mark)), t)
	return t, append(arms, failed)
}

// propagated returns `Err(From::from(failure))`, inside whatever layers the function's result has.
func (c *checker) propagated(failure typed.Expr) typed.Expr {
	mark := spanOf(failure)
	if c.current(c.frame.result).IsUnknown() {
		c.Unify(c.frame.result, c.roleType(types.RoleResult, c.FreshArgs(mark, 2)...))
	}
	layers := c.resultLayers(c.frame.result)
	if layers == nil || c.frame.kind == inConstant {
		c.refuseTry(mark, "Result")
		return c.bad(mark)
	}
	result, from := layers[len(layers)-1], c.RoleTrait(types.RoleFrom)
	args := []*types.Type{result.Args[1], typeOf(failure)}
	c.Require(from.Of(args...), &traits.Cause{Span: mark, Explain: func(d *diag.Diagnostic) {
		d.Code, d.Message = codeTry, fmt.Sprintf("`?` couldn't convert the error to `%s`", c.Resolve(args[0]))
		d.Hints = nil
		d.Hint("implement `From<%s>` for it, or convert the error with `map_err`", c.Resolve(args[1]))
	}})
	converted := callOf(mark, args[0], from.Members().Fn("from"), args, failure)
	c.patched[converted] = patch{kind: patchFrom}
	value := construct(mark, result, variantErr, converted)
	for i := len(layers) - 2; i >= 0; i-- {
		holding, _ := full(layers[i])
		value = construct(mark, layers[i], holding, value)
	}
	return value
}

func (c *checker) refuseTry(mark source.Span, operand string) {
	result := c.Resolve(c.frame.result)
	if c.isError(result) {
		return
	}
	place := [...]string{"a function", "a function", "a closure", "an async block", "a function"}[c.frame.kind]
	d := c.errorf(mark, codeTry, "the `?` operator on `%s` can only be used in %s that returns `%[1]s`", operand, place).
		Labelled("cannot use `?` in %s that returns `%s`", place, result)
	switch {
	case result.Is(types.RoleResult):
		d.Hint("give `None` an error first, with `.ok_or(..)`")
	case result.Is(types.RoleOption):
		d.Hint("discard the error first, with `.ok()`")
	}
}

// ready expands `ready!(x)`.
func (c *checker) ready(span source.Span, written syntax.Expr) typed.Expr {
	value := newLocal("value"+hiddenMark, span, c.Fresh(span))
	poll, result := c.roleType(types.RolePoll, value.Type), c.roleType(types.RolePoll, c.Fresh(span))
	operand := c.expect(written, poll)
	c.equate(span, result, c.frame.result)
	return &typed.Match{Node: node(span, value.Type), Value: operand, Arms: []*typed.Arm{
		{Pattern: fields(span, poll, variantReady, binding(value)), Body: variable(value, span)},
		{Pattern: fields(span, poll, variantPending), Body: c.leave(construct(span, result, variantPending), value.Type)},
	}}
}
