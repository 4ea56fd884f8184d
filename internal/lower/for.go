package lower

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The variants of Option.
const (
	optionNone = iota
	optionSome
)

// forLoop counts through ranges and contiguous elements, and asks any other iterator for its items.
func (b *builder) forLoop(e *typed.For) {
	b.withTemporaries(func() {
		t := b.typ(e.Source)
		overIntegers := len(t.Source.Args) == 1 && t.Source.Args[0].Kind == types.KindScalar && t.Source.Args[0].Scalar.IsInt()
		call, _ := e.Source.(*typed.Call)
		switch {
		case overIntegers && t.Source.Is(types.RoleRange):
			bounds := b.spread(b.value(e.Source))
			b.count("counter", bounds[0], b.fixed(bounds[1], "end"), b.loopTarget(e.Label, discard).label, b.round(e))
		case overIntegers && call != nil && call.Func.Role == types.RoleRangeThrough:
			bounds := b.operands(call.Args...)
			b.countThrough(bounds[0], b.fixed(bounds[1], "last"), b.loopTarget(e.Label, discard).label, b.round(e))
		case b.isContiguous(t):
			b.forElements(e)
		case b.isCounted(t):
			b.forCounted(e)
		default:
			b.forItems(e)
		}
	})
}

// round returns a function that emits the loop's body for one item.
func (b *builder) round(e *typed.For) func(item *ir.Expr) {
	return func(item *ir.Expr) {
		b.scoped(variableScope, func() {
			if !item.IsPlace() || !isPlainBinding(e.Pattern) && item.Type.Kind != ir.Pointer && !b.mayDrop(item.Type) {
				item = b.hold(item, "item")
			}
			b.destructure(e.Pattern, item, b.innermost())
			b.branch(discard, e.Body)
		})
	}
}

// fixed copies a value to a temporary, so that the loop cannot change it. simplify removes the copy if it was not needed.
func (b *builder) fixed(v *ir.Expr, name string) *ir.Expr {
	if v.Op == ir.OpConst {
		return v
	}
	return b.hold(v, name)
}

func (b *builder) counter(name string, start *ir.Expr) (value *ir.Expr, step *ir.Stmt) {
	l := b.temp(name, start.Type, source.Span{})
	b.define(l, start)
	return ir.Use(l), &ir.Stmt{Kind: ir.Update, Operator: scalar.Add, Place: ir.Use(l), Value: b.integer(l.Type.Scalar, 1)}
}

func (b *builder) compare(op scalar.Op, x, y *ir.Expr) *ir.Expr {
	return ir.Binary(op, b.scalar(scalar.Bool), x, y)
}

// count emits a loop from start up to end.
func (b *builder) count(name string, start, end *ir.Expr, label *ir.Label, body func(i *ir.Expr)) {
	i, step := b.counter(name, start)
	b.emit(&ir.Stmt{
		Kind: ir.Loop, Label: label, Value: b.compare(scalar.Lt, i, end), Body: b.nested(func() { body(i) }), Else: []*ir.Stmt{step},
	})
}

// countThrough emits a loop from start up to and including last, which may be the type's greatest value.
func (b *builder) countThrough(start, last *ir.Expr, label *ir.Label, body func(i *ir.Expr)) {
	i, step := b.counter("counter", start)
	cond, steps := b.compare(scalar.Le, i, last), []*ir.Stmt{step}
	if last.Op != ir.OpConst || last.Value == last.Type.Scalar.Max() {
		cond = b.hold(cond, "more")
		steps = []*ir.Stmt{{Kind: ir.Assign, Place: ir.Use(cond.Local), Value: b.compare(scalar.Lt, i, last)}, step}
	}
	b.emit(&ir.Stmt{Kind: ir.Loop, Label: label, Value: cond, Body: b.nested(func() { body(i) }), Else: steps})
}

// isContiguous reports whether iterating over t is the same as counting through its elements.
// Owned elements with destructors need an iterator, to drop those that the loop does not reach.
func (b *builder) isContiguous(t *ir.Type) bool {
	isList := func(t *ir.Type) bool { return t.Kind == ir.Array || t.Kind == ir.Slice || t.Source.Is(types.RoleVec) }
	return t.Source.Is(types.RoleSliceIter) || t.Source.Is(types.RoleSliceIterMut) ||
		t.Kind == ir.Pointer && isList(t.Elem) || isList(t) && !b.mayDrop(t)
}

func (b *builder) forElements(e *typed.For) {
	t, items := b.typ(e.Source), b.value(e.Source)
	if t.Kind == ir.Pointer && t.Elem.Source.Is(types.RoleVec) {
		items = ir.Deref(items)
	}
	held := b.temp("items", unwrap(items).Type, e.Source.Info().Span)
	if t.Kind == ir.Pointer {
		held.Type = b.pointerTo(types.KindRef, held.Type.Elem.Source)
	}
	b.define(held, unwrap(items))
	if items = ir.Use(held); t.Kind != ir.Array {
		items = ir.Deref(items)
	}
	round := b.round(e)
	b.count("i", b.index(0), b.length(items), b.loopTarget(e.Label, discard).label, func(i *ir.Expr) {
		item := ir.New(ir.OpIndex, items.Type.Elem, items, i)
		if t.Kind != ir.Array && !t.Source.Is(types.RoleVec) {
			item = ir.Addr(b.typeOf(b.mono(e.Pattern.Type)), item, e.Source.Info().Span)
		}
		round(item)
	})
}

func (b *builder) isCounted(t *ir.Type) bool {
	if t.Source.Kind != types.KindAdt || !t.Source.Adt.Span.InLibrary() {
		return false
	}
	return b.Implements(b.Func(types.RoleCountedLength), t.Source)
}

// forCounted asks an iterator for its items by position.
func (b *builder) forCounted(e *typed.For) {
	at, t := e.Source.Info().Span, b.typ(e.Source).Source
	items := b.borrow(types.KindRef, b.hold(b.value(e.Source), "items"), at)
	end := b.hold(b.invoke(b.role(types.RoleCountedLength, t), at, items), "end")
	round := b.round(e)
	b.count("i", b.index(0), end, b.loopTarget(e.Label, discard).label, func(i *ir.Expr) {
		round(b.hold(b.invoke(b.role(types.RoleCountedItem, t), at, items, i), "item"))
	})
}

func (b *builder) forItems(e *typed.For) {
	at := e.Source.Info().Span
	items := b.value(e.Source)
	start := b.invoke(b.role(types.RoleIntoIter, items.Type.Source), at, items)
	iterator := b.temp("iterator", start.Type, at)
	b.define(iterator, start)
	b.own(iterator, b.innermost())
	self := b.loopTarget(e.Label, discard)
	b.emit(&ir.Stmt{Kind: ir.Loop, Span: e.Span, Label: self.label, Body: b.nested(func() {
		b.scoped(statementScope, func() {
			call := b.invoke(b.role(types.RoleNext, start.Type.Source), at, b.borrow(types.KindRefMut, ir.Use(iterator), at))
			next := b.temp("next", call.Type, at)
			b.define(next, call)
			b.own(next, b.innermost())
			b.when(b.is(ir.Use(next), optionNone), func() { b.jump(ir.Break, self) })
			b.round(e)(ir.FieldOf(ir.Use(next), optionSome, 0))
		})
	})})
}
