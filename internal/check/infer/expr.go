package infer

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// expect checks an expression and coerces it to a type.
func (c *checker) expect(e syntax.Expr, want *types.Type) typed.Expr {
	return c.coerce(c.expr(e, want), want)
}

// expr checks an expression. The hint, which may be nil, is the type that it will be coerced to.
func (c *checker) expr(e syntax.Expr, hint *types.Type) typed.Expr {
	if hint != nil {
		hint = c.current(hint)
	}
	result := c.dispatch(e, hint)
	switch t := c.Resolve(typeOf(result)); {
	case t.Kind == types.KindNever:
		c.diverges = true
	case t.Kind == types.KindError:
		c.faulty = true
	case t.IsHuge():
		c.errorf(e.Span(), items.TooLarge, "the type of this expression is too large")
		return c.bad(e.Span())
	}
	return result
}

func (c *checker) dispatch(e syntax.Expr, hint *types.Type) typed.Expr {
	switch e := e.(type) {
	case *checked:
		return e.expr
	case *syntax.Paren:
		return c.expr(e.X, hint)
	case *syntax.IntLit, *syntax.FloatLit, *syntax.BoolLit, *syntax.CharLit, *syntax.StringLit:
		return c.literal(e, e.Span(), false, hint)
	case *syntax.PathExpr:
		return c.valueOf(c.resolve(e.Path), e.Span())
	case *syntax.Tuple:
		return c.tupleExpr(e, hint)
	case *syntax.Array:
		return c.array(e, hint)
	case *syntax.Repeat:
		return c.repeat(e, hint)
	case *syntax.StructLit:
		return c.structLit(e, hint)
	case *syntax.Range:
		return c.rangeExpr(e, hint)
	case *syntax.Unary:
		return c.unary(e, hint)
	case *syntax.Binary:
		return c.binary(e)
	case *syntax.Assign:
		return c.assign(e)
	case *syntax.CompoundAssign:
		return c.compoundAssign(e)
	case *syntax.Cast:
		return c.cast(e)
	case *syntax.Deref:
		return c.derefExpr(e)
	case *syntax.Borrow:
		return c.borrowExpr(e, hint)
	case *syntax.FieldExpr:
		return c.field(e)
	case *syntax.Index:
		return c.index(e)
	case *syntax.Call:
		return c.call(e, hint)
	case *syntax.MethodCall:
		return c.methodCall(e, hint)
	case *syntax.Closure:
		return c.closure(e, hint)
	case *syntax.Underscore:
		c.errorf(e.Span(), codeAssignment, "`_` can only be used on the left of an assignment")
		return c.bad(e.Span())
	case *syntax.BadExpr:
		return c.bad(e.Span())
	}
	return c.dispatchControl(e, hint)
}

func (c *checker) dispatchControl(e syntax.Expr, hint *types.Type) typed.Expr {
	switch e := e.(type) {
	case *syntax.Block:
		return c.block(e, hint, source.Span{})
	case *syntax.If:
		return c.ifExpr(e, hint)
	case *syntax.LetCond:
		return c.letCond(e)
	case *syntax.Match:
		return c.match(e, hint)
	case *syntax.Loop:
		return c.loop(e, hint)
	case *syntax.While:
		return c.while(e)
	case *syntax.For:
		return c.forExpr(e)
	case *syntax.Break:
		return c.breakExpr(e)
	case *syntax.Continue:
		return c.continueExpr(e)
	case *syntax.Return:
		return c.returnExpr(e)
	case *syntax.Try:
		return c.try(e)
	case *syntax.Await:
		return c.await(e)
	case *syntax.AsyncBlock:
		return c.asyncBlock(e, hint)
	case *syntax.Join:
		return c.join(e)
	case *syntax.Select:
		return c.selectExpr(e, hint)
	case *syntax.MacroCall:
		return c.macro(e, hint)
	case *syntax.VecRepeat:
		return c.vecRepeat(e, hint)
	case *syntax.Matches:
		return c.matches(e)
	}
	panic(fmt.Sprintf("unknown expression %T at %s", e, e.Span()))
}

func unparen(e syntax.Expr) syntax.Expr {
	for {
		paren, ok := e.(*syntax.Paren)
		if !ok {
			return e
		}
		e = paren.X
	}
}
