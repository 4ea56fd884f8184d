package lower

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The variants of Poll.
const (
	pollReady = iota
	pollPending
)

// await polls a future until it is ready, and drops it at once.
func (b *builder) await(d dest, e *typed.Await) {
	site := &ir.AwaitSite{Span: e.Keyword}
	operand := e.Future
	if call, ok := operand.(*typed.Call); ok && call.Func.Role == types.RoleBoxPin && b.typ(call.Args[0]).Kind == ir.Future {
		operand, site.Boxed = call.Args[0], true
	}
	t := b.typ(e)
	output := d.local
	// Poll into a temporary if the output is large or has a destructor. A large variable would otherwise take up space in the
	// frame beside the future that writes it.
	if output == nil || b.mayDrop(t) || t.Contains(isArray) {
		output = b.temp("output", t, e.Span)
	}
	var result *ir.Expr
	b.scoped(variableScope, func() {
		future := b.awaited(b.intoFuture(operand), operand)
		site.Name, site.Futures = future.Name, []*ir.Local{future}
		b.suspending(site, func(suspend func()) {
			var ready *ir.Expr
			ready, result = b.poll(future, output, true)
			b.when(ir.Not(ready), suspend)
		})
		b.finished(future)
	})
	if result.Op != ir.OpLocal || result.Local != d.local {
		b.deliver(d, result)
	} else {
		b.divergeAfter(result)
	}
}

// suspending emits an Await, whose body runs again on each poll after it suspends.
func (b *builder) suspending(site *ir.AwaitSite, body func(suspend func())) {
	suspend := func() { b.emit(&ir.Stmt{Kind: ir.Suspend, Span: site.Span, Site: site}) }
	b.emit(&ir.Stmt{Kind: ir.Await, Span: site.Span, Site: site, Body: b.nested(func() { body(suspend) })})
}

func (b *builder) intoFuture(e typed.Expr) *ir.Expr {
	v := b.value(e)
	convert := b.role(types.RoleIntoFuture, v.Type.Source)
	if convert.Func.Span.InLibrary() && b.resultOf(convert) == v.Type {
		return v
	}
	return b.hold(b.invoke(convert, e.Info().Span, v), "future")
}

// awaited moves a future to where it will be polled.
func (b *builder) awaited(future *ir.Expr, e typed.Expr) *ir.Local {
	l := &ir.Local{Name: awaitedName(e, future.Type), Span: e.Info().Span, Type: future.Type, Role: ir.Awaited}
	b.define(l, future)
	b.own(l, b.innermost())
	return l
}

// awaitedName names a future after the function that made it, or the variable that it was in.
func awaitedName(e typed.Expr, t *ir.Type) string {
	switch e := e.(type) {
	case *typed.Call:
		if e.Func.Role == "" {
			return e.Func.Name
		}
	case *typed.Var:
		return e.Local.Name
	case *typed.Borrow:
		return awaitedName(e.Place, t)
	}
	return word(t)
}

// finished drops a future that was ready. A machine that is done holds nothing.
func (b *builder) finished(future *ir.Local) {
	if future.Type.Kind == ir.Future {
		b.evaluate(b.consume(ir.Use(future)))
	} else {
		b.drop(ir.Use(future), future.Span)
	}
}

// poll polls a future once. It returns whether that was ready and, if so, the output, which no scope owns.
// A machine writes to the given local.
func (b *builder) poll(future, output *ir.Local, direct bool) (ready, result *ir.Expr) {
	pointer, cx := b.borrow(types.KindRefMut, ir.Use(future), future.Span), ir.Use(b.fn.Context)
	if future.Type.Kind == ir.Future {
		return b.pollMachine(pointer, cx, output, direct), ir.Use(output)
	}
	pinned := wrap(b.typeOf(b.table.Adt(b.Adt(types.RolePin), pointer.Type.Source)), pointer)
	call := b.invoke(b.role(types.RoleFuturePoll, future.Type.Source), future.Span, pinned, cx)
	poll := b.temp("poll", call.Type, future.Span)
	b.define(poll, call)
	return b.is(ir.Use(poll), pollReady), ir.FieldOf(ir.Use(poll), pollReady, 0)
}

func (b *builder) pollMachine(pointer, cx *ir.Expr, output *ir.Local, direct bool) (ready *ir.Expr) {
	if b.ready == nil {
		b.ready = b.temp("ready", b.scalar(scalar.Bool), source.Span{})
	}
	b.emit(&ir.Stmt{
		Kind: ir.Poll, Span: pointer.Span, Place: ir.Use(output), Ready: ir.Use(b.ready), Value: pointer, Context: cx,
		Init: true, Direct: direct,
	})
	return ir.Use(b.ready)
}

// outputOf returns what a future gives.
func (b *builder) outputOf(future *ir.Type) *ir.Type {
	_, poll := b.Signature(b.Func(types.RoleFuturePoll), []*types.Type{future.Source})
	return b.typeOf(poll.Args[0])
}
