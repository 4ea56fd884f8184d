package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A dynKey identifies a dyn type. Auto traits make no difference at run time.
type dynKey struct {
	trait *types.Trait
	args  *types.Type
}

// A dynType is a table. It has a slot for each operation that the program uses through the dyn type, and a vtable for each
// concrete type that is converted to it. A new slot gets a method in every vtable, and a new vtable gets one for every slot.
type dynType struct {
	*ir.Type
	slots  map[slotKey]*ir.Func
	thunks []thunk
	tables map[*ir.Type]*ir.Vtable
}

type slotKey struct {
	kind   slotKind
	method *types.Func
	args   *types.Type // the method's other generic arguments, or the target of an upcast
}

type slotKind uint8

const (
	methodSlot slotKind = iota
	dropSlot
	describeSlot
	sizeSlot
	upcastSlot
)

// A thunk writes a slot's code for the concrete type that self points to.
type thunk func(b *builder, self *ir.Expr, args []*ir.Expr) *ir.Expr

func (l *lowerer) dyn(t *types.Type) *dynType {
	key := dynKey{t.Dyn.Trait, l.table.Of(types.KindTuple, t.Args...)}
	if l.dyns[key] == nil {
		d := &dynType{Type: l.newType(t), slots: map[slotKey]*ir.Func{}, tables: map[*ir.Type]*ir.Vtable{}}
		d.Kind, d.Destructor = ir.Dyn, true
		l.dyns[key], l.dynOf[d.Type] = d, d
	}
	return l.dyns[key]
}

// slot returns a virtual function. It takes a pointer to the dyn type, and then params.
func (l *lowerer) slot(dyn *ir.Type, key slotKey, name string, params []*ir.Type, result *ir.Type, body thunk) *ir.Func {
	d := l.dynOf[dyn]
	if known := d.slots[key]; known != nil {
		return known
	}
	fn := l.newFunc(ir.Virtual, name, source.Span{})
	fn.Params = temporaries(append([]*ir.Type{l.pointerTo(types.KindRefMut, dyn.Source)}, params...))
	fn.Result, fn.Slot = result, len(d.Slots)
	d.slots[key], d.Slots, d.thunks = fn, append(d.Slots, fn), append(d.thunks, body)
	for _, table := range d.Vtables {
		l.complete(table)
	}
	return fn
}

func (l *lowerer) vtable(dyn, concrete *ir.Type) *ir.Vtable {
	d := l.dynOf[dyn]
	if d.tables[concrete] == nil {
		d.tables[concrete] = &ir.Vtable{Dyn: dyn, Concrete: concrete}
		d.Vtables = append(d.Vtables, d.tables[concrete])
		l.complete(d.tables[concrete])
	}
	return d.tables[concrete]
}

// complete gives a vtable a method for every slot so far.
func (l *lowerer) complete(table *ir.Vtable) {
	d := l.dynOf[table.Dyn]
	for _, slot := range d.Slots[len(table.Methods):] {
		params := []*ir.Type{l.pointerTo(types.KindRefMut, table.Concrete.Source)}
		for _, p := range slot.Params[1:] {
			params = append(params, p.Type)
		}
		table.Methods = append(table.Methods, l.synthesize(slot.Name, params, slot.Result, func(b *builder) *ir.Expr {
			args := b.params()
			return d.thunks[slot.Slot](b, args[0], args[1:])
		}))
	}
}

// callVirtual calls a trait's method through the dyn type that its receiver points to.
func (b *builder) callVirtual(inst typed.Instance, at source.Span, args []*ir.Expr) *ir.Expr {
	dyn := b.typeOf(inst.Args[0])
	params, result := b.Signature(inst.Func, inst.Args)
	receiver, rest, restTypes := unwrap(args[0]), args[1:], b.typesOf(params[1:])
	switch {
	case receiver.Type == dyn: // by value, out of a box
		receiver = ir.Addr(b.pointerTo(types.KindRefMut, dyn.Source), receiver, at)
	case receiver.Type.IsFat: // an Rc or Arc, whose allocation starts with its first field
		start := ir.FieldOf(receiver, 0, 0)
		rest, restTypes = append(slices.Clone(rest), start), append(restTypes, start.Type)
		receiver = ir.FieldOf(receiver, 0, len(receiver.Type.Fields())-1)
	}
	key := slotKey{method: inst.Func, args: b.table.Of(types.KindTuple, inst.Args[1:]...)}
	slot := b.slot(dyn, key, inst.Func.Name, restTypes, b.typeOf(result), func(b *builder, self *ir.Expr, args []*ir.Expr) *ir.Expr {
		return b.methodThunk(inst, self, args)
	})
	slot.Decl = inst.Func
	return ir.Call(slot, at, append([]*ir.Expr{receiver}, rest...)...)
}

func (b *builder) methodThunk(virtual typed.Instance, self *ir.Expr, args []*ir.Expr) *ir.Expr {
	typeArgs := append([]*types.Type{self.Type.Elem.Source}, virtual.Args[1:]...)
	params, _ := b.Signature(virtual.Func, typeArgs)
	receiver := b.typeOf(params[0])
	switch {
	case receiver == self.Type.Elem:
		self = ir.Deref(self)
	case len(args) == len(params):
		self, args = wrap(receiver, ir.New(ir.OpCast, receiver.Unwrapped(), args[len(args)-1])), args[:len(args)-1]
	default:
		self = wrap(receiver, self)
	}
	inst := b.Resolve(virtual.Func, typeArgs)
	at := inst.Func.Span
	if virtual.Func.TracksCaller {
		at = source.Span{} // passSites hands on the site that the slot is given.
	}
	result := b.invoke(inst, at, append([]*ir.Expr{self}, args...)...)
	if boxed := b.fn.Result; boxed.Unwrapped().Kind == ir.Pointer && boxed.Unwrapped().Elem != result.Type.Unwrapped().Elem {
		// The method is async, and only here is the size of its future known.
		box := ir.New(ir.OpAlloc, b.pointerTo(types.KindRaw, result.Type.Source), b.hold(result, "future"))
		return wrap(boxed, b.unsize(b.hold(box, "boxed"), boxed.Unwrapped(), source.Span{}))
	}
	return result
}

// unwrap returns what a value is stored as, inside any transparent structs.
func unwrap(v *ir.Expr) *ir.Expr {
	for v.Type.Transparent && v.Type.Sole() >= 0 {
		v = ir.FieldOf(v, 0, v.Type.Sole())
	}
	return v
}

// wrap is the inverse of unwrap.
func wrap(t *ir.Type, v *ir.Expr) *ir.Expr {
	if !t.Transparent || t.Sole() < 0 {
		return v
	}
	return rebuild(t, func(_ int, field *ir.Type) *ir.Expr { return wrap(field, v) })
}

// rebuild constructs a struct, asking only for the fields that take memory.
func rebuild(t *ir.Type, field func(i int, t *ir.Type) *ir.Expr) *ir.Expr {
	fields := make([]*ir.Expr, len(t.Fields()))
	for i, f := range t.Fields() {
		if fields[i] = ir.Zero(f.Type); !f.Type.IsEmpty() {
			fields[i] = field(i, f.Type)
		}
	}
	return ir.Construct(t, 0, fields...)
}

// unsize converts a pointer, or a struct around one, to point to a slice or a dyn type.
func (b *builder) unsize(v *ir.Expr, to *ir.Type, at source.Span) *ir.Expr {
	from := v.Type
	switch {
	case from == to || to.Kind == ir.Pointer && from.Elem == to.Elem:
		return v
	case to.IsFat:
		return rebuild(to, func(i int, field *ir.Type) *ir.Expr {
			return b.unsize(b.borrow(types.KindRef, ir.FieldOf(ir.Deref(v), 0, i), at), field, at)
		})
	case to.Kind == ir.Struct:
		return rebuild(to, func(i int, field *ir.Type) *ir.Expr { return b.unsize(ir.FieldOf(v, 0, i), field, at) })
	case to.Elem.Kind == ir.Slice:
		return ir.New(ir.OpSubslice, to, v, b.index(0), b.index(int(from.Elem.Len)))
	}
	if to.Source.Elem().Kind == types.KindDyn && at.File != nil && !at.InLibrary() && from.Elem.Kind != ir.Dyn {
		for _, auto := range to.Source.Elem().Dyn.Auto {
			b.requireThreadSafe(typed.Bound{Type: from.Elem.Source, Trait: auto}, at)
		}
	}
	if from.Elem.Kind == ir.Dyn {
		upcast := b.slot(from.Elem, slotKey{kind: upcastSlot, args: to.Elem.Source}, "upcast", nil, to,
			func(b *builder, self *ir.Expr, _ []*ir.Expr) *ir.Expr { return b.unsize(self, to, source.Span{}) })
		return b.hold(ir.Call(upcast, at, v), "upcast")
	}
	return &ir.Expr{Op: ir.OpDyn, Type: to, Args: []*ir.Expr{v}, Vtable: b.vtable(to.Elem, from.Elem)}
}

// sizeOfValue returns the size of what a pointer points to.
func (b *builder) sizeOfValue(pointer *ir.Expr) *ir.Expr {
	usize := b.scalar(scalar.Usize)
	sizeOf := func(t *ir.Type) *ir.Expr { return &ir.Expr{Op: ir.OpSizeOf, Type: usize, Subject: t} }
	switch t := pointer.Type.Elem; {
	case pointer.Type.IsFat:
		size := b.index(0)
		for i := range t.Fields() {
			size = ir.Binary(scalar.Add, usize, size, b.sizeOfValue(ir.FieldOf(pointer, 0, i)))
		}
		return size
	case t.Kind == ir.Str:
		return ir.New(ir.OpLen, usize, pointer)
	case t.Kind == ir.Slice:
		return ir.Binary(scalar.Mul, usize, ir.New(ir.OpLen, usize, pointer), sizeOf(t.Elem))
	case t.Kind == ir.Dyn:
		size := b.slot(t, slotKey{kind: sizeSlot}, "size", nil, usize,
			func(b *builder, self *ir.Expr, _ []*ir.Expr) *ir.Expr { return b.sizeOfValue(self) })
		return b.hold(ir.Call(size, source.Span{}, pointer), "size")
	default:
		return sizeOf(t)
	}
}
