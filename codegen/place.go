package codegen

import (
	"math"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// slot returns the Go variable or the field of the frame that stores a local. For a boxed local, that holds the pointer to the box.
func (b *body) slot(l *ir.Local) *jen.Statement {
	if b.home(l).Storage == machine.InPlace && b.variables[l] == nil {
		return b.frame.inPlace(l)
	}
	if value := b.variables[l].value; value != nil {
		return jen.Add(value)
	}
	return jen.Id(b.variables[l].name)
}

// use returns the slot of a local, and records that the variable is read.
func (b *body) use(l *ir.Local) *jen.Statement {
	if v := b.variables[l]; v != nil {
		v.read = true
	}
	return b.slot(l)
}

// stored skips the fields that Go does not see. A Box is stored as its pointer, so `b.0` is just `b`.
func stored(place *ir.Expr) *ir.Expr {
	for place.Op == ir.OpField && isStoredAsField(place.Args[0].Type) {
		place = place.Args[0]
	}
	return place
}

// pointerTo returns the pointer to a place, if the place is a dereference or a boxed local.
func (b *body) pointerTo(place *ir.Expr) (operand, bool) {
	switch boxing := b.home(place.Local).Boxing; {
	case place.Op == ir.OpDeref:
		return b.typed(place.Args[0]), true
	case boxing != machine.Unboxed && boxing != machine.InRun:
		return primary(b.use(place.Local)), true
	}
	return operand{}, false
}

func (b *body) place(e *ir.Expr) operand {
	if e = stored(e); !e.IsPlace() {
		return b.typed(e)
	}
	if pointer, ok := b.pointerTo(e); ok {
		return unary("*", pointer)
	}
	switch e.Op {
	case ir.OpLocal:
		if b.home(e.Local).Boxing == machine.InRun {
			return primary(b.use(e.Local).Dot("Frame"))
		}
		return primary(b.use(e.Local))
	case ir.OpGlobal:
		return primary(jen.Id(b.global(e.Global)))
	case ir.OpField:
		t := e.Args[0].Type
		return primary(b.base(e.Args[0]).Dot(b.record(t).members[b.Record(t).Member(e.Variant, e.Field)]))
	default:
		return primary(b.base(e.Args[0]).Index(b.bound(e.Args[1], constantLength(e.Args[0])-1)))
	}
}

// base returns the x of `x.field` or `x[i]`. Go follows a pointer there by itself, so `(*p).field` is written `p.field`.
func (b *body) base(e *ir.Expr) *jen.Statement {
	if pointer, ok := b.pointerTo(stored(e)); ok && machine.StoredAs(e.Type).Kind != ir.Pointer {
		return pointer.at(precPrimary)
	}
	return b.expr(e).at(precPrimary)
}

func (b *body) address(place *ir.Expr) operand {
	if place.Type.IsEmpty() {
		return primary(jen.New(b.typ(place.Type)))
	}
	if pointer, ok := b.pointerTo(stored(place)); ok {
		return pointer
	}
	return unary("&", b.place(place))
}

// receiver returns the x of `x.Method()` or `x[i:j]`. Go takes an address there by itself, so `(&v).Poll` is written `v.Poll`.
func (b *body) receiver(pointer *ir.Expr) *jen.Statement {
	if pointer.Op == ir.OpAddr && !pointer.Args[0].Type.IsEmpty() {
		return b.base(pointer.Args[0])
	}
	return b.typed(pointer).at(precPrimary)
}

func (b *body) unsafePointer(pointer *ir.Expr) *jen.Statement {
	convert := jen.Qual("unsafe", "Pointer")
	switch t := pointer.Type; {
	case t.IsFat:
		return b.unsafePointer(ir.FieldOf(pointer, 0, 0))
	case t.Elem.Kind == ir.Dyn:
		return rt("Pointee").Call(b.typed(pointer).code)
	case t.Elem.Kind == ir.Slice:
		return convert.Parens(jen.Qual("unsafe", "SliceData").Call(b.typed(pointer).code))
	case t.Elem.Kind == ir.Str:
		return convert.Parens(jen.Qual("unsafe", "StringData").Call(b.inner(pointer)))
	}
	return convert.Parens(b.inner(pointer))
}

// constantLength returns the length of an array or string literal, or for any other place the largest safe constant index.
func constantLength(place *ir.Expr) int64 {
	switch {
	case place.Type.Kind == ir.Array:
		return place.Type.Len
	case place.Op == ir.OpDeref && place.Args[0].Op == ir.OpText:
		return int64(len(place.Args[0].Text))
	}
	return math.MaxInt32
}

// bound returns an index. Go refuses a constant that is out of range, even where a check before it would have panicked.
func (b *body) bound(e *ir.Expr, most int64) jen.Code {
	if e.Op == ir.OpConst && (most < 0 || e.Value.Uint() > uint64(most)) {
		return rt("Value").Call(b.typed(e).code)
	}
	return b.inner(e)
}

func (b *body) bounds(low, high *ir.Expr, most int64) [2]jen.Code {
	limit := most
	if high.Op == ir.OpConst && high.Value.Uint() < uint64(most) {
		limit = high.Value.Int()
	}
	return [2]jen.Code{b.bound(low, limit), b.bound(high, most)}
}

func (b *body) subslice(e *ir.Expr) *jen.Statement {
	pointer, low, high := e.Args[0], e.Args[1], e.Args[2]
	length := constantLength(ir.Deref(pointer))
	sliced, bounds := b.receiver(pointer), b.bounds(low, high, length)
	if low.Op == ir.OpConst && low.Value.Uint() == 0 {
		bounds[0] = jen.Empty()
	}
	if high.Op == ir.OpLen && ir.Same(high.Args[0], pointer) && !pointer.Calls() ||
		high.Op == ir.OpConst && pointer.Type.Elem.Kind == ir.Array && high.Value.Int() == length {
		bounds[1] = jen.Empty()
	}
	return sliced.Index(bounds[0], bounds[1])
}
