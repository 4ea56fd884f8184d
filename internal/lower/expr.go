package lower

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// value evaluates e. Operands that it had to compute belong to the innermost scope until the result is used.
func (b *builder) value(e typed.Expr) *ir.Expr {
	if v := b.direct(e); v != nil {
		return v
	}
	t := b.typ(e)
	if t.IsEmpty() && !b.mayDrop(t) {
		b.into(discard, e)
		return ir.Zero(t)
	}
	result := b.temp(b.nameFor(e), t, e.Info().Span)
	b.into(dest{local: result}, e)
	b.own(result, b.innermost())
	return b.consume(ir.Use(result))
}

// direct evaluates the expressions whose last step runs no code. For the others it returns nil.
func (b *builder) direct(e typed.Expr) *ir.Expr {
	if isPlace(e) {
		return b.consume(b.readOnly(e))
	}
	switch e := e.(type) {
	case *typed.Literal:
		return b.literal(b.typ(e), e.Value)
	case *typed.Length:
		return b.integer(scalar.Usize, b.mono(e.Of).Len)
	case *typed.FnItem:
		return ir.Zero(b.typ(e))
	case *typed.Borrow:
		if e.Type.Kind == types.KindRef {
			return b.borrow(types.KindRef, b.readOnly(e.Place), e.Span)
		}
		return b.borrow(e.Type.Kind, b.place(e.Place), e.Span)
	case *typed.Unary:
		return (&ir.Expr{Op: ir.OpUnary, Operator: e.Op, Type: b.typ(e)}).With(b.value(e.Operand))
	case *typed.Binary:
		if e.Op == scalar.And || e.Op == scalar.Or {
			return b.lazy(e)
		}
		operands := b.operands(e.Left, e.Right)
		return b.arithmetic(e.Op, b.typ(e), operands[0], operands[1], e.Span)
	case *typed.Convert:
		return b.convert(e)
	case *typed.Construct:
		return b.construct(e)
	case *typed.List:
		t := b.typ(e)
		return wrap(t, ir.Construct(t.Unwrapped(), 0, b.operands(e.Elems...)...))
	case *typed.Repeat:
		return b.repeat(e)
	case *typed.Closure:
		return b.closure(e)
	}
	return nil
}

// into evaluates e and sends its value to d.
func (b *builder) into(d dest, e typed.Expr) {
	outer := b.at
	b.at = e.Info().Span
	defer func() { b.at = outer }()
	switch e := e.(type) {
	case *typed.Block:
		b.block(d, e)
	case *typed.If:
		b.conditional(d, e)
	case *typed.Match:
		b.match(d, e)
	case *typed.Loop:
		b.loop(d, e)
	case *typed.For:
		b.forLoop(e)
		b.deliver(d, ir.Zero(b.unit()))
	case *typed.Break:
		to := b.targets[e.Label]
		b.intoOrUnit(to.dest, e.Value)
		b.jump(ir.Break, to)
	case *typed.Continue:
		b.jump(ir.Continue, b.targets[e.Label])
	case *typed.Return:
		b.intoOrUnit(toCaller, e.Value)
	case *typed.Await:
		b.await(d, e)
	case *typed.Join:
		b.join(d, e)
	case *typed.Select:
		b.selection(d, e)
	default:
		if never, ok := e.(*typed.Convert); ok && never.How == typed.FromNever {
			b.into(discard, never.Operand)
			b.emit(&ir.Stmt{Kind: ir.Unreachable})
			return
		}
		operandOwner := b.operandOwnerOf(e)
		b.scoped(variableScope, func() {
			b.innermost().operandOwner = operandOwner
			b.deliver(d, b.compute(e))
		})
	}
}

func (b *builder) intoOrUnit(d dest, e typed.Expr) {
	if e == nil {
		b.deliver(d, ir.Zero(b.unit()))
	} else {
		b.into(d, e)
	}
}

// compute evaluates an expression that has no control flow of its own. The result may make a call.
func (b *builder) compute(e typed.Expr) *ir.Expr {
	switch e := e.(type) {
	case *typed.Call:
		return b.call(e)
	case *typed.Const:
		return ir.Call(b.function(b.Resolve(e.Item, b.monos(e.Args))), e.Span)
	case *typed.Format:
		if e.Lazy {
			return b.lazyFormat(e)
		}
		return b.format(e, b.role(types.RoleFormatBegin))
	case *typed.Assign:
		b.assignment(e)
		return ir.Zero(b.unit())
	case *typed.Update:
		b.update(e)
		return ir.Zero(b.unit())
	}
	if v := b.direct(e); v != nil {
		return v
	}
	panic(fmt.Sprintf("lower: unexpected %T at %s", e, e.Info().Span))
}

func (b *builder) literal(t *ir.Type, c types.Constant) *ir.Expr {
	switch {
	case t.Kind == ir.Scalar:
		return ir.Const(t, c.Scalar)
	case t.Elem.Kind == ir.Str:
		return b.text(c.Text)
	}
	bytes := b.constantGlobal(t.Elem, func(*builder) *ir.Expr { return &ir.Expr{Op: ir.OpText, Type: t.Elem, Text: c.Text} })
	return ir.Addr(t, bytes, source.Span{})
}

func (b *builder) arithmetic(op scalar.Op, t *ir.Type, x, y *ir.Expr, at source.Span) *ir.Expr {
	if op != scalar.Div && op != scalar.Rem || t.Scalar.IsFloat() {
		return ir.Binary(op, t, x, y)
	}
	quotient := (&ir.Expr{Op: ir.OpDivide, Operator: op, Type: t}).With(x, y, b.site(at))
	if quotient.IsCall() {
		return b.hold(quotient, "quotient")
	}
	return quotient
}

// lazy evaluates `&&` and `||`. Each operand drops its own temporaries.
func (b *builder) lazy(e *typed.Binary) *ir.Expr {
	result := b.temp("condition", b.typ(e), e.Span)
	b.branch(dest{local: result}, e.Left)
	undecided := ir.Use(result)
	if e.Op == scalar.Or {
		undecided = ir.Not(undecided)
	}
	b.when(undecided, func() { b.branch(dest{local: result}, e.Right) })
	return ir.Use(result)
}

func (b *builder) convert(e *typed.Convert) *ir.Expr {
	to, v := b.typ(e), b.value(e.Operand)
	switch e.How {
	case typed.Unsize:
		return b.unsize(v, to, e.Span)
	case typed.ToFnPtr:
		return &ir.Expr{Op: ir.OpFunc, Type: to, Func: b.pointerTarget(v.Type, to)}
	case typed.FromNever:
		b.emit(&ir.Stmt{Kind: ir.Unreachable})
		return ir.Zero(to)
	default:
		if v.Type.Kind == ir.Enum && to.Scalar.Is128() {
			v = ir.New(ir.OpTag, b.scalar(v.Type.Source.Adt.StoredDiscriminant()), v)
		} else if v.Type.Kind == ir.Enum {
			return ir.New(ir.OpTag, to, v)
		}
		return ir.New(ir.OpCast, to, v)
	}
}

func (b *builder) construct(e *typed.Construct) *ir.Expr {
	t := b.typ(e)
	written := make([]typed.Expr, len(e.Fields))
	for i, field := range e.Fields {
		written[i] = field.Value
	}
	var base *ir.Expr
	values := b.operandsBefore(written, e.Base, func() { base = b.place(e.Base) })
	fields := make([]*ir.Expr, len(t.Variants[e.Variant].Fields))
	for i, field := range e.Fields {
		fields[field.Index] = values[i]
	}
	for i := range fields {
		if fields[i] == nil {
			fields[i] = b.consume(ir.FieldOf(base, 0, i))
		}
	}
	return ir.Construct(t, e.Variant, fields...)
}

func (b *builder) repeat(e *typed.Repeat) *ir.Expr {
	t := b.typ(e)
	if _, isItem := e.Value.(*typed.Const); isItem || b.mayDrop(t.Elem) && t.Len > 1 {
		// A constant is evaluated afresh for each element, since it need not be Copy.
		array := b.temp("array", t, e.Span)
		b.define(array, ir.Zero(t))
		b.count("i", b.index(0), b.index(int(t.Len)), &ir.Label{Name: "fill"}, func(i *ir.Expr) {
			b.scoped(statementScope, func() { b.assign(ir.New(ir.OpIndex, t.Elem, ir.Use(array), i), b.value(e.Value)) })
		})
		return b.hold(ir.Use(array), "array")
	}
	elem := b.value(e.Value)
	if elem.Op == ir.OpConst && elem.Value == scalar.Int(elem.Value.Kind, 0) {
		return ir.Zero(t)
	}
	if t.Len == 0 {
		b.hold(elem, "unused")
		return ir.Zero(t)
	}
	if t.Len == 1 {
		return ir.Construct(t, 0, elem)
	}
	array := b.temp("array", t, e.Span)
	b.define(array, ir.Zero(t))
	all := b.unsize(b.borrow(types.KindRefMut, ir.Use(array), e.Span), b.sliceOf(t.Elem), e.Span)
	b.evaluate(ir.New(ir.OpFill, b.unit(), all, elem))
	return ir.Use(array)
}

// assignment evaluates the value, then the place, and then drops what the place held.
func (b *builder) assignment(e *typed.Assign) {
	var place *ir.Expr
	v := b.operandsBefore([]typed.Expr{e.Value}, e.Place, func() { place = b.place(e.Place) })[0]
	if b.mayDrop(v.Type) && !isHeld(v) {
		v = b.hold(v, word(v.Type))
	}
	b.drop(place, e.Span)
	deferred := place.Op == ir.OpLocal && b.deferred[place.Local]
	b.emit(&ir.Stmt{Kind: ir.Assign, Span: e.Span, Place: place, Value: v, Init: deferred})
}

func (b *builder) update(e *typed.Update) {
	var place *ir.Expr
	v := b.operandsBefore([]typed.Expr{e.Value}, e.Place, func() { place = b.place(e.Place) })[0]
	if e.Op == scalar.Div || e.Op == scalar.Rem || place.Type.Scalar == scalar.Bool || place.Type.Scalar.Is128() {
		b.assign(place, b.arithmetic(e.Op, place.Type, place, v, e.Span))
		return
	}
	b.emit(&ir.Stmt{Kind: ir.Update, Span: e.Span, Operator: e.Op, Place: place, Value: v})
}
