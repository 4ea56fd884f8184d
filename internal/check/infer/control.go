package infer

import (
	"unicode"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// block checks a block. A missing final value is reported at resultType, if that span is set.
func (c *checker) block(e *syntax.Block, hint *types.Type, resultType source.Span) typed.Expr {
	if e.Const {
		defer func(outer *frame) { c.frame = outer }(c.frame)
		c.frame = &frame{kind: inConstant, result: c.Error, block: e}
	}
	block := &typed.Block{Node: node(e.Span(), nil)}
	values := c.newMerger(hint, "the values of the block have incompatible types")
	before := c.diverges
	c.diverges = false
	if e.Label.Name == "" {
		c.scoped(func() { c.blockBody(e, block, values, resultType) })
	} else {
		exit := c.withTarget(e.Label, false, values, func() { c.scoped(func() { c.blockBody(e, block, values, resultType) }) })
		block.Label, c.diverges = exit.label, c.diverges && !exit.left
	}
	block.Type, c.diverges = c.merged(values), c.diverges || before
	return block
}

func (c *checker) blockBody(e *syntax.Block, block *typed.Block, values *merger, resultType source.Span) {
	c.declareItems(e)
	unreadable := false
	for _, stmt := range e.Stmts {
		_, isBad := stmt.(*syntax.BadStmt)
		block.Stmts, unreadable = append(block.Stmts, c.stmt(stmt)...), unreadable || isBad
	}
	switch {
	case e.Tail != nil:
		block.Tail = c.expr(e.Tail, values.hint)
		c.merge(values, &block.Tail)
	case unreadable:
		values.result = c.Error
	case c.diverges:
	case values.wanted && !c.fits(values.hint, c.Unit):
		c.reportNoValue(block, values.hint, resultType)
		values.result = values.hint
	default:
		unit := c.tupleOf(e.Span())
		c.merge(values, &unit)
	}
}

func (c *checker) reportNoValue(block *typed.Block, want *types.Type, span source.Span) {
	if span.File == nil {
		span = block.Span
	}
	d := c.mismatchAt(span, c.Unit, want)
	switch last := len(block.Stmts) - 1; {
	case d == nil:
	case last >= 0 && block.Stmts[last].Pattern == nil && c.fits(typeOf(block.Stmts[last].Value), want):
		d.Note(block.Stmts[last].Span, "remove the semicolon to give this value")
	default:
		d.Hint("the block ends without a value")
	}
}

// declareItems opens a scope for the items of a block. They hide the variables outside it that have their names.
func (c *checker) declareItems(block *syntax.Block) {
	if len(block.Items()) == 0 {
		return
	}
	c.site.Scope = c.Names.Block(c.site.Scope, block)
	for name, local := range c.locals {
		if local != nil && c.Names.HasValue(c.site.Scope, name) {
			c.bind(name, nil)
		}
	}
}

func (c *checker) stmt(stmt syntax.Stmt) []*typed.Stmt {
	switch s := stmt.(type) {
	case *syntax.Let:
		return []*typed.Stmt{c.let(s)}
	case *syntax.ExprStmt:
		if s.Semicolon {
			return []*typed.Stmt{{Span: s.Span(), Value: c.expr(s.X, nil)}}
		}
		return []*typed.Stmt{{Span: s.Span(), Value: c.expect(s.X, c.Unit)}}
	case *syntax.PinStmt:
		return c.pinStmt(s)
	case *syntax.BadStmt:
		c.faulty = true
		for _, name := range s.Names {
			if !unicode.IsUpper([]rune(name.Name)[0]) {
				c.bind(name.Name, newLocal(name.Name, name.Span(), c.Error))
			}
		}
	}
	return nil
}

func (c *checker) let(s *syntax.Let) *typed.Stmt {
	stmt := &typed.Stmt{Span: s.Span()}
	var t *types.Type
	switch {
	case s.Type != nil:
		if t = c.written(s.Type); s.Value != nil {
			stmt.Value = c.expect(s.Value, t)
		}
	case s.Value != nil:
		stmt.Value = c.scrutinee(s.Value)
		t = typeOf(stmt.Value)
	default:
		t = c.Fresh(s.Pattern.Span())
	}
	if s.Else != nil {
		diverges := c.diverges
		stmt.Else = c.expr(s.Else, nil)
		if found := c.current(typeOf(stmt.Else)); found.Kind != types.KindNever && !c.isError(found) {
			c.errorf(s.Else.Span(), traits.Mismatch, "the `else` of a `let` does not diverge").
				Hint("end it with `return`, `break`, `continue` or a panic")
		}
		c.diverges = diverges
	}
	stmt.Pattern = (&matcher{checker: c, irrefutable: s.Else == nil}).whole(s.Pattern, t, stmt.Value)
	return stmt
}

// scrutinee checks the value that patterns are matched against. A `!` coerces to whatever type they need.
func (c *checker) scrutinee(e syntax.Expr) typed.Expr {
	value := c.expr(e, nil)
	if c.Shallow(typeOf(value)).Kind == types.KindNever {
		return c.coerce(value, c.Fresh(e.Span()))
	}
	return value
}

func (c *checker) letCond(e *syntax.LetCond) typed.Expr {
	value := c.scrutinee(e.Value)
	return &typed.Let{Node: node(e.Span(), c.scalar(scalar.Bool)), Pattern: c.bindPattern(e.Pattern, typeOf(value), value),
		Value: value}
}

// condition checks a condition or guard, which may be nil. Its bindings stay in scope.
func (c *checker) condition(e syntax.Expr) typed.Expr {
	if e == nil {
		return nil
	}
	return c.expect(e, c.scalar(scalar.Bool))
}

// branches tracks whether every one of several alternatives diverges.
type branches struct {
	*merger
	before, all bool
}

func (c *checker) newBranches(hint *types.Type, headline string) *branches {
	return &branches{merger: c.newMerger(hint, headline), before: c.diverges, all: true}
}

func (c *checker) branch(b *branches, slot *typed.Expr, written syntax.Expr) {
	c.diverges = false
	*slot = c.expr(written, b.hint)
	b.all = b.all && c.diverges
	c.merge(b.merger, slot)
}

func (c *checker) joined(b *branches) *types.Type {
	c.diverges = b.before || b.all
	return c.merged(b.merger)
}

func (c *checker) ifExpr(e *syntax.If, hint *types.Type) typed.Expr {
	result := &typed.If{Node: node(e.Span(), nil)}
	var arms *branches
	c.scoped(func() {
		result.Cond = c.condition(e.Cond)
		arms = c.newBranches(hint, "`if` and `else` have incompatible types")
		c.branch(arms, &result.Then, e.Then)
	})
	switch {
	case e.Else != nil:
		c.branch(arms, &result.Else, e.Else)
	case arms.result == nil || c.Unify(arms.result, c.Unit):
		arms.result, arms.all = c.Unit, false
	default:
		c.errorf(e.Span(), traits.Mismatch, "`if` may be missing an `else` clause").
			Labelled("expected `%s`, found `()`", c.Resolve(arms.result)).Hint("an `if` without `else` has the value `()`")
		arms.result, arms.all = c.Error, false
	}
	result.Type = c.joined(arms)
	return result
}

func (c *checker) match(e *syntax.Match, hint *types.Type) typed.Expr {
	result := &typed.Match{Node: node(e.Span(), nil), Value: c.scrutinee(e.X)}
	arms := c.newBranches(hint, "`match` arms have incompatible types")
	for _, written := range e.Arms {
		c.scoped(func() {
			arm := &typed.Arm{Pattern: c.bindPattern(written.Pattern, typeOf(result.Value), result.Value)}
			arm.Guard = c.condition(written.Guard)
			c.branch(arms, &arm.Body, written.Body)
			result.Arms = append(result.Arms, arm)
		})
	}
	result.Type = c.joined(arms)
	return result
}

func (c *checker) returnExpr(e *syntax.Return) typed.Expr {
	result := &typed.Return{Node: node(e.Span(), c.Never)}
	switch {
	case c.frame.kind == inConstant:
		c.errorf(e.Span(), codeJump, "`return` outside of a function")
	case e.Value != nil:
		result.Value = c.expect(e.Value, c.frame.result)
	case !c.Unify(c.frame.result, c.Unit):
		c.errorf(e.Span(), traits.Mismatch, "`return;` in a function that must give `%s`", c.frame.result)
	}
	return result
}
