package lower

import (
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// typeOf lowers a concrete type.
func (l *lowerer) typeOf(t *types.Type) *ir.Type {
	if known := l.types[t]; known != nil {
		return known
	}
	l.limit(t)
	switch {
	case t.Kind == types.KindDyn:
		l.types[t] = l.dyn(t).Type
	case isPointer(t) && t.Elem().Kind == types.KindAdt && l.isUnsized(t.Elem()):
		l.types[t] = l.fat(t)
	default:
		// A recursive type finds itself here, not yet filled in.
		l.types[t] = l.newType(t)
		l.fill(l.types[t], t)
		l.limitParts(l.types[t])
	}
	return l.types[t]
}

func (l *lowerer) newType(t *types.Type) *ir.Type {
	l.out.Types = append(l.out.Types, &ir.Type{Source: t})
	return l.out.Types[len(l.out.Types)-1]
}

func (l *lowerer) typesOf(list []*types.Type) []*ir.Type {
	var lowered []*ir.Type
	for _, t := range list {
		if t.Kind != types.KindLength {
			lowered = append(lowered, l.typeOf(t))
		}
	}
	return lowered
}

func isPointer(t *types.Type) bool {
	return t.Kind == types.KindRef || t.Kind == types.KindRefMut || t.Kind == types.KindRaw
}

func (l *lowerer) isUnsized(t *types.Type) bool {
	if t.Kind == types.KindAdt && !t.Adt.IsEnum && len(t.Adt.Variants) > 0 {
		fields := t.Adt.Variants[0].Fields
		return len(fields) > 0 && l.isUnsized(l.Concrete(fields[len(fields)-1].Type, t.Args))
	}
	return t.Kind == types.KindStr || t.Kind == types.KindSlice || t.Kind == types.KindDyn
}

// fat returns the type of every kind of pointer to an unsized struct: a pointer to each field.
func (l *lowerer) fat(pointer *types.Type) *ir.Type {
	to := pointer.Elem()
	if known := l.fats[to]; known != nil {
		return known
	}
	t, body := l.newType(pointer), &ir.Variant{}
	l.fats[to] = t
	t.Kind, t.IsFat, t.Variants, t.Elem = ir.Struct, true, []*ir.Variant{body}, l.typeOf(to)
	for _, f := range to.Adt.Variants[0].Fields {
		body.Fields = append(body.Fields, ir.Field{Name: f.Name, Type: l.pointerTo(types.KindRef, l.Concrete(f.Type, to.Args))})
	}
	return t
}

func (l *lowerer) fill(out *ir.Type, t *types.Type) {
	switch t.Kind {
	case types.KindScalar:
		out.Kind, out.Scalar = ir.Scalar, t.Scalar
	case types.KindStr:
		out.Kind = ir.Str
	case types.KindRef, types.KindRefMut, types.KindRaw:
		out.Kind, out.Raw, out.Elem = ir.Pointer, t.Kind == types.KindRaw, l.typeOf(t.Elem())
	case types.KindArray:
		out.Kind, out.Len, out.Elem = ir.Array, int64(min(t.Args[1].Len, math.MaxInt64)), l.typeOf(t.Elem())
		out.Owns = out.Parts()
	case types.KindSlice:
		out.Kind, out.Elem = ir.Slice, l.typeOf(t.Elem())
		out.Owns = []*ir.Type{out.Elem}
	case types.KindFnPtr:
		all := l.typesOf(t.Args)
		out.Kind, out.Params, out.Elem = ir.FuncPtr, all[:len(all)-1], all[len(all)-1]
	case types.KindFuture:
		out.Kind, out.Pinned = ir.Future, true
		out.Func = l.asyncFunc(out)
	case types.KindAdt:
		l.fillAdt(out, t)
	default:
		out.Kind, out.Variants = ir.Struct, []*ir.Variant{{Fields: l.anonymousFields(t)}}
		out.Owns = out.Parts()
	}
}

// anonymousFields returns the fields of a tuple or closure. A function item and `!` have none.
func (l *lowerer) anonymousFields(t *types.Type) []ir.Field {
	var fields []ir.Field
	switch t.Kind {
	case types.KindTuple:
		for i, elem := range t.Args {
			fields = append(fields, ir.Field{Name: strconv.Itoa(i), Type: l.typeOf(elem)})
		}
	case types.KindClosure:
		fields = l.captureFields(t)
	default:
	}
	return fields
}

// captureFields returns what a closure or async block holds.
func (l *lowerer) captureFields(t *types.Type) []ir.Field {
	var fields []ir.Field
	for _, c := range l.Closure(t.Closure).Captures {
		held := l.Concrete(c.Place.Info().Type, t.Args)
		if c.By != typed.Owned {
			held = l.table.Of(pointerKind(c.By), held)
		}
		fields = append(fields, ir.Field{Name: l.placeName(c.Place, t.Args), Type: l.typeOf(held)})
	}
	return fields
}

func pointerKind(by typed.Access) types.Kind {
	if by == typed.Shared {
		return types.KindRef
	}
	return types.KindRefMut
}

// placeName writes a captured place as in the source, leaving out what Rust dereferences by itself.
func (l *lowerer) placeName(place typed.Expr, args []*types.Type) string {
	switch e := place.(type) {
	case *typed.Field:
		name := strconv.Itoa(e.Index)
		if base := l.Concrete(e.Base.Info().Type, args); base.Kind == types.KindAdt {
			name = base.Adt.Variants[0].Fields[e.Index].Name
		}
		return l.placeName(e.Base, args) + "." + name
	case *typed.Deref:
		return l.placeName(e.Pointer, args)
	case *typed.Var:
		return e.Local.Name
	}
	return "captured"
}

func (l *lowerer) fillAdt(out *ir.Type, t *types.Type) {
	adt := t.Adt
	if adt.Foreign != nil {
		out.Kind, out.Foreign = ir.Opaque, adt.Foreign
		return
	}
	out.Kind = ir.Struct
	if adt.IsEnum {
		out.Kind = ir.Enum
	}
	// A user's transparent struct could contain itself, which Go can express only by a name.
	out.Transparent = adt.Repr == types.ReprTransparent && adt.Span.InLibrary()
	out.Ordered, out.IsBox, out.Pinned = adt.Repr == types.ReprC, t.Is(types.RoleBox), t.Is(types.RolePhantomPinned)
	for _, v := range adt.Variants {
		variant := &ir.Variant{Name: v.Name, Discriminant: v.Discriminant}
		for _, f := range v.Fields {
			variant.Fields = append(variant.Fields, ir.Field{Name: f.Name, Type: l.typeOf(l.Concrete(f.Type, t.Args))})
		}
		out.Variants = append(out.Variants, variant)
	}
	if !t.Is(types.RoleManuallyDrop) {
		out.Owns = out.Parts()
	}
	destructor, written := l.Destructor(t)
	if out.IsBox || written && destructor.Func.DropsParameters {
		out.Owns = append(out.Owns, l.typesOf(t.Args)...)
	} else {
		out.Destructor = written
	}
}

func (l *lowerer) pointerTo(kind types.Kind, t *types.Type) *ir.Type {
	return l.typeOf(l.table.Of(kind, t))
}

func (l *lowerer) scalar(k scalar.Kind) *ir.Type { return l.typeOf(l.table.Scalar(k)) }

func (l *lowerer) unit() *ir.Type { return l.typeOf(l.table.Of(types.KindTuple)) }

func (l *lowerer) strRef() *ir.Type { return l.pointerTo(types.KindRef, l.table.Of(types.KindStr)) }

func (l *lowerer) sliceOf(elem *ir.Type) *ir.Type {
	return l.pointerTo(types.KindRefMut, l.table.Of(types.KindSlice, elem.Source))
}

func (l *lowerer) integer(k scalar.Kind, n uint64) *ir.Expr {
	return ir.Const(l.scalar(k), scalar.Int(k, n))
}

func (l *lowerer) index(n int) *ir.Expr { return l.integer(scalar.Usize, uint64(n)) }

func (l *lowerer) truth(b bool) *ir.Expr { return ir.Const(l.scalar(scalar.Bool), scalar.Truth(b)) }

func (l *lowerer) text(s string) *ir.Expr { return &ir.Expr{Op: ir.OpText, Type: l.strRef(), Text: s} }

// word returns a lower-case name for a value of the type, for naming temporaries.
func word(t *ir.Type) string {
	switch {
	case t.Kind == ir.Future && t.Source.Func != nil:
		return t.Source.Func.Name
	case t.Kind == ir.Future:
		return "block"
	case t.Kind == ir.Pointer || t.IsFat:
		return word(t.Elem)
	case t.Source.Is(types.RolePin) || t.IsBox:
		return word(t.Fields()[0].Type)
	case t.Source.Kind == types.KindAdt:
		first, size := utf8.DecodeRuneInString(t.Source.Adt.Name)
		return string(unicode.ToLower(first)) + t.Source.Adt.Name[size:]
	case t.Source.Kind == types.KindClosure:
		return "closure"
	}
	return "value"
}
