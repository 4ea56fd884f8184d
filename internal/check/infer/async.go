package infer

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// suspends gives an error for a construct that awaits outside async code.
func (c *checker) suspends(span source.Span, what string) {
	if c.frame.kind == inAsyncFn || c.frame.kind == inAsyncBlock {
		return
	}
	d := c.errorf(span, codeAwait, "`%s` is only allowed inside `async` functions and blocks", what)
	switch c.frame.kind {
	case inClosure:
		d.Labelled("this closure is not async").Hint("make the closure's body an async block: `|..| async move { .. }`")
	case inFn:
		d.Note(c.owner.Span, "this function is not async").Hint("declare it with `async fn`")
	}
}

// future checks an expression that is awaited, and returns it with its output type. Errors are reported at the given span.
func (c *checker) future(written syntax.Expr, at source.Span) (typed.Expr, *types.Type) {
	future := c.scrutinee(written)
	t := c.current(typeOf(future))
	if t.Kind == types.KindFuture {
		return future, c.Output(t, traits.At(at))
	}
	cause := &traits.Cause{Span: at, Explain: func(d *diag.Diagnostic) {
		if t.Kind == types.KindRef && c.awaited(t.Elem()) != nil {
			d.Hint("a future is awaited by value or through `&mut`")
		} else if _, isCall := future.(*typed.Call); isCall && c.awaited(t) == nil {
			d.Hint("the call gives its value at once, so remove the `.await`")
		}
	}}
	return future, c.associated(c.RoleTrait(types.RoleAwaitable), "Output", cause, t)
}

func (c *checker) await(e *syntax.Await) typed.Expr {
	c.suspends(e.Keyword.Span(), "await")
	future, output := c.future(e.X, e.Keyword.Span())
	return &typed.Await{Node: node(e.Span(), output), Future: future, Keyword: e.Keyword.Span()}
}

func (c *checker) join(e *syntax.Join) typed.Expr {
	if c.macroNamed(e.Path) == "" {
		return c.bad(e.Span(), e.Futures...)
	}
	c.suspends(e.Span(), e.Path.Last().Name+"!")
	join, failure := &typed.Join{Node: node(e.Span(), nil), Try: e.Try, Biased: e.Biased}, c.Fresh(e.Span())
	var outputs []*types.Type
	for _, written := range e.Futures {
		future, output := c.future(written, written.Span())
		if e.Try {
			success := c.Fresh(written.Span())
			c.equate(written.Span(), c.current(output), c.roleType(types.RoleResult, success, failure))
			output = success
		}
		join.Futures, outputs = append(join.Futures, future), append(outputs, output)
	}
	if join.Type = c.tuple(outputs...); e.Try {
		join.Type = c.roleType(types.RoleResult, join.Type, failure)
	}
	return join
}

func (c *checker) selectExpr(e *syntax.Select, hint *types.Type) typed.Expr {
	if c.macroNamed(e.Path) == "" {
		return c.bad(e.Span())
	}
	c.suspends(e.Span(), "select!")
	result := &typed.Select{Node: node(e.Span(), nil), Biased: e.Biased}
	outputs := make([]*types.Type, len(e.Branches))
	for i, written := range e.Branches {
		branch := &typed.Branch{Guard: c.condition(written.Guard)}
		branch.Future, outputs[i] = c.future(written.Future, written.Future.Span())
		c.Diverges(outputs[i]) // In Tokio's expansion, a `continue` has this type too.
		result.Branches = append(result.Branches, branch)
	}
	arms := c.newBranches(hint, "`select!` branches have incompatible types")
	for i, branch := range result.Branches {
		c.scoped(func() {
			branch.Pattern = c.bindPattern(e.Branches[i].Pattern, outputs[i], nil)
			c.branch(arms, &branch.Body, e.Branches[i].Body)
		})
	}
	if e.Else != nil {
		c.branch(arms, &result.Else, e.Else)
	}
	result.Type = c.joined(arms)
	return result
}

// pin returns `Pin { &mut { value } }`. The block moves the value into a temporary, whose life a `let` extends.
func (c *checker) pin(span source.Span, written syntax.Expr) typed.Expr {
	value := c.scrutinee(written)
	pointer := c.borrow(&typed.Block{Node: node(span, typeOf(value)), Tail: value, Pinned: true}, true)
	return construct(span, c.roleType(types.RolePin, typeOf(pointer)), 0, pointer)
}

func (c *checker) pinStmt(s *syntax.PinStmt) []*typed.Stmt {
	c.macroNamed(s.Path)
	var stmts []*typed.Stmt
	for _, name := range s.Names {
		pattern := &syntax.NamePattern{At: name.At, Mutable: true, Name: name}
		stmts = append(stmts, c.let(&syntax.Let{At: s.At, Pattern: pattern, Value: asSyntax(c.pin(s.Span(), pathOf(name)))}))
	}
	return stmts
}
