package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func isPlace(e typed.Expr) bool {
	switch e.(type) {
	case *typed.Var, *typed.Static, *typed.Field, *typed.Index, *typed.Deref:
		return true
	}
	return false
}

// place returns the memory that e names, making a temporary if e is a value.
func (b *builder) place(e typed.Expr) *ir.Expr {
	switch e := e.(type) {
	case *typed.Var:
		if place := b.variables[e.Local]; place != nil {
			return place
		}
		return ir.Zero(b.typ(e)) // only matched against `_`, so not captured
	case *typed.Static:
		return b.global(e.Item)
	case *typed.Field:
		return ir.FieldOf(b.place(e.Base), 0, e.Index)
	case *typed.Index:
		return b.element(b.place(e.Base), e)
	case *typed.Deref:
		if b.typ(e.Pointer).IsBox {
			return unbox(b.place(e.Pointer))
		}
		return ir.Deref(b.value(e.Pointer))
	}
	temporary := b.temp(b.nameFor(e), b.typ(e), e.Info().Span)
	b.into(dest{local: temporary}, e)
	b.own(temporary, b.temporaryScope(e))
	return ir.Use(temporary)
}

func (b *builder) element(base *ir.Expr, e *typed.Index) *ir.Expr {
	i := b.value(e.Index)
	checked := ir.New(ir.OpCheck, i.Type, i, b.length(base), b.site(e.Span))
	if checked.Op == ir.OpCheck {
		checked = b.hold(checked, "index")
	}
	return (&ir.Expr{Op: ir.OpIndex, Type: base.Type.Elem, Span: e.Span}).With(base, checked)
}

// nameFor returns a name for a temporary that holds e.
func (b *builder) nameFor(e typed.Expr) string {
	t := b.typ(e)
	if call, ok := e.(*typed.Call); ok && word(t) == "value" && call.Func.Role == "" {
		return call.Func.Name + "Result"
	}
	return word(t)
}

func unbox(box *ir.Expr) *ir.Expr { return ir.Deref(ir.FieldOf(box, 0, 0)) }

// length returns the number of elements in an array or slice place.
func (b *builder) length(place *ir.Expr) *ir.Expr {
	if place.Type.Kind == ir.Array {
		return b.index(int(place.Type.Len))
	}
	return ir.New(ir.OpLen, b.scalar(scalar.Usize), b.borrow(types.KindRef, place, source.Span{}))
}

func (b *builder) site(at source.Span) *ir.Expr {
	return &ir.Expr{Op: ir.OpSite, Type: b.siteType, Span: at}
}

// borrow returns a pointer to a place.
func (b *builder) borrow(kind types.Kind, place *ir.Expr, at source.Span) *ir.Expr {
	if !place.IsPlace() {
		// A guard sees its `ref` bindings as addresses, before they are variables.
		copied := b.temp(word(place.Type), place.Type, at)
		b.define(copied, place)
		place = ir.Use(copied)
	}
	if root := place.Root(); root != nil && kind != types.KindRef {
		b.lent[root] = true
	}
	return ir.Addr(b.pointerTo(kind, place.Type.Source), place, at)
}

// readOnly is like place, for an expression that will not be changed through the result. A constant table then becomes a
// global, which is built once. As with Rust's constant promotion, a reference to it is 'static.
func (b *builder) readOnly(e typed.Expr) *ir.Expr {
	if index, ok := e.(*typed.Index); ok {
		return b.element(b.readOnly(index.Base), index)
	}
	t := b.typ(e)
	if t.Kind != ir.Array || t.IsEmpty() || !isConstant(e) || b.mayDrop(t) || t.Contains(mayBeCell) {
		return b.place(e)
	}
	if item, ok := e.(*typed.Const); ok && len(item.Args) == 0 {
		return b.global(item.Item)
	}
	return b.constantGlobal(t, func(init *builder) *ir.Expr {
		init.typeArgs = b.typeArgs
		return init.value(e)
	})
}

func (b *builder) constantGlobal(t *ir.Type, value func(*builder) *ir.Expr) *ir.Expr {
	return &ir.Expr{Op: ir.OpGlobal, Type: t, Global: b.newGlobal("literal", b.synthesize("literal", nil, t, value))}
}

// mayBeCell reports whether a value might be changed through a shared reference.
func mayBeCell(t *ir.Type) bool {
	return t.Kind == ir.Struct && t.Source.Kind == types.KindAdt && t.Source.Adt.Span.InLibrary()
}

func isConstant(e typed.Expr) bool {
	switch e := e.(type) {
	case *typed.Literal, *typed.Const:
		return true
	case *typed.Unary:
		return isConstant(e.Operand)
	case *typed.Repeat:
		return isConstant(e.Value)
	case *typed.List:
		return e.Type.Kind == types.KindArray && !slices.ContainsFunc(e.Elems, func(e typed.Expr) bool { return !isConstant(e) })
	case *typed.Construct:
		return e.Base == nil && !slices.ContainsFunc(e.Fields, func(f typed.FieldValue) bool { return !isConstant(f.Value) })
	}
	return false
}
