package ir

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// anyNumber stands for a number of operands that depends on a type or function.
const anyNumber = -1

// operandCounts has the length of Args for each operation.
var operandCounts = map[Op]int{
	OpLocal: 0, OpGlobal: 0, OpConst: 0, OpText: 0, OpZero: 0, OpFunc: 0, OpSizeOf: 0, OpNeedsDrop: 0, OpSite: 0,
	OpField: 1, OpDeref: 1, OpMove: 1, OpAddr: 1, OpUnary: 1, OpCast: 1, OpIs: 1, OpTag: 1, OpDyn: 1,
	OpAlloc: 1, OpLen: 1, OpCap: 1, OpAddress: 1,
	OpIndex: 2, OpBinary: 2, OpMake: 2, OpAppend: 2, OpFill: 2,
	OpDivide: 3, OpCheck: 3, OpSubslice: 3,
	OpConstruct: anyNumber, OpCall: anyNumber, OpCallPtr: anyNumber,
}

// exprForm checks that e and the expressions in it have the parts that their operations call for.
func (v *verifier) exprForm(e *Expr) {
	if !v.require(e != nil && e.Type != nil, "an operand or its type is missing") {
		return
	}
	for _, arg := range e.Args {
		v.exprForm(arg)
	}
	count, known := operandCounts[e.Op]
	v.require(known, "unknown operation %s", e.Op)
	if count != anyNumber && len(e.Args) != count {
		v.require(false, "%s has %d operands, not %d", e.Op, len(e.Args), count)
	}
	if v.fault == nil {
		v.require(isComplete(e), "%s lacks what it refers to", e.Op)
	}
}

func isComplete(e *Expr) bool {
	switch e.Op {
	case OpLocal:
		return e.Local != nil
	case OpGlobal:
		return e.Global != nil
	case OpFunc, OpCall:
		return e.Func != nil
	case OpCallPtr:
		return len(e.Args) > 0
	case OpDyn:
		return e.Vtable != nil
	case OpSizeOf, OpNeedsDrop:
		return e.Subject != nil
	case OpIs:
		return e.Args[0].Type.hasVariant(e.Variant)
	case OpField:
		return e.Args[0].Type.hasVariant(e.Variant) && 0 <= e.Field && e.Field < len(e.Args[0].Type.Variants[e.Variant].Fields)
	case OpConstruct:
		return e.Type.Kind != Struct && e.Type.Kind != Enum || e.Type.hasVariant(e.Variant)
	default:
		return true
	}
}

// expr checks e itself, apart from its operands.
func (v *verifier) expr(e *Expr) {
	switch e.Op {
	case OpLocal:
		v.local(e.Local)
	case OpMove, OpNeedsDrop:
		v.require(v.phase == Built, "%s is left after drops were elaborated", e.Op)
	case OpSite:
		v.require(!v.phase.passesSites(), "site is left after sites were passed")
	case OpBinary, OpDivide:
		v.binary(e.Operator, e.Args[0], e.Args[1], e.Type)
	case OpConstruct:
		v.construct(e)
	case OpFunc, OpCall:
		v.require(v.listed == nil || v.listed[e.Func], "%s is not in the program", e.Func.Name)
		v.require(e.Func.Kind != Async, "%s is async, so its future must be constructed", e.Func.Name)
		if e.Op == OpCall {
			v.call(e)
		}
	case OpCallPtr:
		if callee := e.Args[0].Type; v.require(callee.Kind == FuncPtr, "it calls a %s", callee) {
			v.arguments(e, e.Args[1:], callee.Params)
		}
	default:
	}
	if !hasRightTypes(e) {
		v.require(false, "%s cannot give %s from (%s)", e.Op, e.Type, join(e.Args, func(arg *Expr) string { return arg.Type.String() }))
	}
}

// hasRightTypes reports whether the type of e agrees with its operation and operands.
func hasRightTypes(e *Expr) bool {
	t := e.Type
	var a *Type
	if len(e.Args) > 0 {
		a = e.Args[0].Type
	}
	//exhaustive:enforce
	switch e.Op {
	case OpLocal:
		return interchangeable(t, e.Local.Type)
	case OpGlobal:
		return interchangeable(t, e.Global.Type)
	case OpField:
		return interchangeable(t, a.Variants[e.Variant].Fields[e.Field].Type)
	case OpIndex:
		return (a.Kind == Str || a.isSequence() && interchangeable(t, a.Elem)) && areIndices(e.Args[1:])
	case OpDeref:
		return (a.Kind == Pointer || a.IsFat) && interchangeable(t, a.Elem)
	case OpConst:
		return t.Kind == Scalar && t.Scalar == e.Value.Kind
	case OpText:
		return t.pointsTo(Str) || t.Kind == Opaque || t.Kind == Array
	case OpFunc:
		return t.Kind == FuncPtr && interchangeable(t.Elem, e.Func.Result) && slices.EqualFunc(t.Params, typesOf(e.Func.Params), interchangeable)
	case OpMove:
		return interchangeable(t, a)
	case OpAddr:
		// An unsized value is moved by passing its address, as in a call of a `Box<dyn FnOnce()>`.
		return t.Kind == Pointer && interchangeable(t.Elem, a) && (e.Args[0].IsPlace() || e.Args[0].Op == OpMove && a.IsUnsized())
	case OpUnary:
		return t.Kind == Scalar && t == a && (e.Operator == scalar.Neg || e.Operator == scalar.Not)
	case OpCast:
		return t.Kind == a.Kind && (t.Kind == Scalar || t.Kind == Pointer)
	case OpIs:
		return t.isBool() && a.Kind == Enum
	case OpTag:
		return t.Kind == Scalar && a.Kind == Enum
	case OpDyn:
		return t.pointsTo(Dyn) && t.Elem == e.Vtable.Dyn
	case OpCall:
		return interchangeable(t, e.Func.Result)
	case OpCallPtr:
		return interchangeable(t, a.Elem)
	case OpCheck:
		return t == a && areIndices(e.Args[:2])
	case OpAlloc:
		return t.Kind == Pointer && interchangeable(t.Elem, a)
	case OpLen, OpCap:
		return t.isIndex() && (a.pointsTo(Slice) || a.pointsTo(Str))
	case OpMake:
		return t.pointsTo(Slice) && areIndices(e.Args)
	case OpAppend, OpFill:
		return a.pointsTo(Slice) && interchangeable(a.Elem.Elem, e.Args[1].Type)
	case OpSubslice:
		return (t.pointsTo(Slice) || t.pointsTo(Str)) && a.Kind == Pointer && (a.Elem.isSequence() || a.Elem.Kind == Str) && areIndices(e.Args[1:])
	case OpAddress:
		return t.Kind == Pointer
	case OpSizeOf:
		return t.isIndex()
	case OpNeedsDrop:
		return t.isBool()
	case OpSite:
		return t.Kind == Opaque
	case OpZero, OpBinary, OpDivide, OpConstruct: // any type will do for the first, and expr has checked the others
		return true
	}
	return false
}

func (v *verifier) call(e *Expr) {
	params := typesOf(e.Func.Params)
	// The last parameter of one of the user's Go functions is a site, which calls lack until sites are passed.
	if e.Func.Kind == Foreign && e.Func.Foreign.Bridged && !v.phase.passesSites() {
		params = params[:len(params)-1]
	}
	v.arguments(e, e.Args, params)
}

func (v *verifier) binary(op scalar.Op, x, y *Expr, result *Type) {
	ok := interchangeable(x.Type, y.Type)
	if op == scalar.Shl || op == scalar.Shr {
		ok = y.Type.Kind == Scalar && y.Type.Scalar.IsInt()
	}
	if op.IsComparison() {
		ok = ok && result.isBool()
	} else {
		ok = ok && result.Kind == Scalar && result == x.Type && op != scalar.Neg && op != scalar.Not
	}
	v.require(ok, "%s %s %s cannot give %s", x.Type, op, y.Type, result)
}

func (v *verifier) construct(e *Expr) {
	var fields []*Type
	switch t := e.Type; {
	case t.Kind == Struct || t.Kind == Enum:
		for _, field := range t.Variants[e.Variant].Fields {
			fields = append(fields, field.Type)
		}
	case t.Kind == Array:
		v.require(int64(len(e.Args)) == t.Len, "%s is made of %d elements", t, len(e.Args))
		fields = slices.Repeat([]*Type{t.Elem}, len(e.Args))
	case t.pointsTo(Slice):
		fields = slices.Repeat([]*Type{t.Elem.Elem}, len(e.Args))
	case t.Kind == Future:
		fields = typesOf(t.Func.Params)
	default:
		v.require(false, "%s cannot be constructed", t)
	}
	v.arguments(e, e.Args, fields)
}

func (v *verifier) arguments(e *Expr, args []*Expr, params []*Type) {
	if len(args) != len(params) {
		v.require(false, "%s has %d operands, not %d", e.Op, len(args), len(params))
		return
	}
	for i, arg := range args {
		v.assignable(arg, params[i])
	}
}

func (v *verifier) assignable(e *Expr, to *Type) {
	v.require(interchangeable(e.Type, to), "%s is used as %s", e.Type, to)
}

// interchangeable reports whether a value of one type may stand for a value of the other.
func interchangeable(x, y *Type) bool {
	return x == y || x != nil && y != nil && x.Kind == Pointer && y.Kind == Pointer && interchangeable(x.Elem, y.Elem)
}

func typesOf(locals []*Local) []*Type {
	list := make([]*Type, len(locals))
	for i, l := range locals {
		list[i] = l.Type
	}
	return list
}

func areIndices(list []*Expr) bool {
	return !slices.ContainsFunc(list, func(e *Expr) bool { return !e.Type.isIndex() })
}

func (t *Type) isBool() bool                { return t.Kind == Scalar && t.Scalar == scalar.Bool }
func (t *Type) isIndex() bool               { return t.Kind == Scalar && t.Scalar == scalar.Usize }
func (t *Type) isSequence() bool            { return t.Kind == Array || t.Kind == Slice }
func (t *Type) pointsTo(kind TypeKind) bool { return t.Kind == Pointer && t.Elem.Kind == kind }
func (t *Type) hasVariant(i int) bool       { return 0 <= i && i < len(t.Variants) }
