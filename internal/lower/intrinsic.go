package lower

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// intrinsicOps are the intrinsics that are one operation of the IR on the same arguments.
var intrinsicOps = map[string]ir.Op{
	"alloc": ir.OpAlloc, "zeroed": ir.OpZero, "address": ir.OpAddress, "read": ir.OpDeref,
	"len": ir.OpLen, "str_len": ir.OpLen, "capacity": ir.OpCap, "make": ir.OpMake, "append": ir.OpAppend,
	"subslice": ir.OpSubslice, "substr": ir.OpSubslice,
}

// intrinsic returns the result of a function that docs/contributing/library-internals.md lists. It must be emitted next.
func (b *builder) intrinsic(inst typed.Instance, at source.Span, args []*ir.Expr) *ir.Expr {
	t, name := b.resultOf(inst), inst.Func.Name
	if op, ok := intrinsicOps[name]; ok {
		return ir.New(op, t, args...)
	}
	switch name {
	case "write":
		b.assign(ir.Deref(args[0]), args[1])
	case "drop_in_place":
		b.drop(ir.Deref(args[0]), at)
	case "forget":
		b.evaluate(args[0])
	case "is_null":
		return ir.Binary(scalar.Eq, t, args[0], ir.Zero(args[0].Type))
	case "str_eq":
		return ir.Binary(scalar.Eq, t, args[0], args[1])
	case "str_lt":
		return ir.Binary(scalar.Lt, t, args[0], args[1])
	case "str_byte":
		return ir.New(ir.OpIndex, t, ir.Deref(args[0]), args[1])
	case "element":
		return b.borrow(types.KindRaw, ir.New(ir.OpIndex, t.Elem, ir.Deref(args[0]), args[1]), at)
	case "from_parts":
		return fromParts(t, b.spread(args[0]))
	case "discriminant":
		return ir.New(ir.OpTag, t, ir.Deref(args[0]))
	case "size_of_val":
		return b.sizeOfValue(args[0])
	case "describe":
		return b.describe(ir.Deref(args[0]), args[1])
	case "site":
		return &ir.Expr{Op: ir.OpSite, Type: t, Span: at}
	default:
		return b.typeFact(name, t, inst.Args[0])
	}
	return ir.Zero(t)
}

func (b *builder) typeFact(name string, result *ir.Type, of *types.Type) *ir.Expr {
	switch name {
	case "size_of":
		return &ir.Expr{Op: ir.OpSizeOf, Type: result, Subject: b.typeOf(of)}
	case "needs_drop":
		if !b.mayDrop(b.typeOf(of)) {
			return b.truth(false)
		}
		return &ir.Expr{Op: ir.OpNeedsDrop, Type: result, Subject: b.typeOf(of)}
	case "owns_memory":
		return b.truth(b.ownsMemory(b.typeOf(of)))
	case "type_name":
		return b.text(b.TypeName(of))
	case "type_id":
		if b.typeIDs[of] == 0 {
			b.typeIDs[of] = uint64(len(b.typeIDs) + 1)
		}
		return b.integer(scalar.U64, b.typeIDs[of])
	}
	panic("lower: unknown intrinsic " + name)
}

// fromParts returns a pointer to a struct with the given fields. A sized one must lie in one piece, so they are copied.
func fromParts(pointer *ir.Type, parts []*ir.Expr) *ir.Expr {
	if pointer.IsFat {
		return ir.Construct(pointer, 0, parts...)
	}
	return ir.New(ir.OpAlloc, pointer, rebuild(pointer.Elem, func(i int, _ *ir.Type) *ir.Expr { return ir.Deref(parts[i]) }))
}
