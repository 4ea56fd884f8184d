package ir

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// fold simplifies a new expression whose operands are simple already. Arithmetic on constants
// must be folded, since Go would compute it exactly and refuse what overflows. The rest keeps
// the emitted Go free of `*&x` and its like.
func fold(e *Expr) *Expr {
	if len(e.Args) == 0 {
		return e
	}
	a := e.Args[0]
	switch e.Op {
	case OpDeref:
		if a.Op == OpAddr {
			return a.Args[0]
		}
	case OpAddr:
		if a.Op == OpDeref {
			return a.Args[0]
		}
	case OpField:
		return foldField(e, a)
	case OpUnary:
		return foldUnary(e, a)
	case OpBinary:
		return foldBinary(e, a, e.Args[1])
	case OpCast:
		return foldCast(e, a)
	case OpIs:
		if a.Op == OpConstruct && !a.Calls() {
			return Const(e.Type, scalar.Truth(a.Variant == e.Variant))
		}
	case OpTag:
		if a.Op == OpConstruct && !a.Calls() {
			return Const(e.Type, scalar.Int(e.Type.Scalar, uint64(a.Type.Variants[a.Variant].Discriminant)))
		}
	case OpDivide:
		if y := e.Args[1]; y.Op == OpConst && !y.Value.Is(0) && !y.Value.Is(-1) {
			return Binary(e.Operator, e.Type, a, y)
		}
	case OpCheck:
		if length := e.Args[1]; a.Op == OpConst && length.Op == OpConst && a.Value.Uint() < length.Value.Uint() {
			return a
		}
	case OpLen:
		return foldLen(e, a)
	default:
	}
	return e
}

func foldField(e, base *Expr) *Expr {
	switch {
	case base.Op == OpConstruct && base.Variant == e.Variant &&
		!slices.ContainsFunc(base.Args[:e.Field], (*Expr).Calls) && !slices.ContainsFunc(base.Args[e.Field+1:], (*Expr).Calls):
		return base.Args[e.Field]
	case base.Op == OpDeref && base.Args[0].Type.IsFat:
		return Deref(FieldOf(base.Args[0], 0, e.Field))
	}
	return e
}

var opposites = map[scalar.Op]scalar.Op{
	scalar.Eq: scalar.Ne, scalar.Ne: scalar.Eq,
	scalar.Lt: scalar.Ge, scalar.Ge: scalar.Lt, scalar.Gt: scalar.Le, scalar.Le: scalar.Gt,
}

func foldUnary(e, x *Expr) *Expr {
	switch {
	case x.Op == OpConst:
		return Const(e.Type, scalar.Unary(e.Operator, x.Value))
	case e.Operator == scalar.Not && x.Op == OpUnary && x.Operator == scalar.Not:
		return x.Args[0]
	case e.Operator == scalar.Not && x.Op == OpBinary && x.Operator.IsComparison() && !x.Args[0].Type.Scalar.IsFloat():
		return Binary(opposites[x.Operator], x.Type, x.Args[0], x.Args[1])
	}
	return e
}

func foldBinary(e, x, y *Expr) *Expr {
	neutral := e.Operator == scalar.And
	switch {
	case x.Op == OpConst && y.Op == OpConst:
		v, _ := scalar.Binary(e.Operator, x.Value, y.Value)
		return Const(e.Type, v)
	case e.Operator == scalar.Add && x.Op == OpConst && x.Value.Is(0) && x.Text == "":
		return y
	case e.IsLazy() && x.IsBool(neutral):
		return y
	case e.IsLazy() && (x.IsBool(!neutral) || y.IsBool(neutral)):
		return x
	case e.IsLazy() && y.Op == OpBinary && y.Operator == e.Operator:
		return Binary(e.Operator, e.Type, Binary(e.Operator, e.Type, x, y.Args[0]), y.Args[1])
	}
	return e
}

func foldCast(e, x *Expr) *Expr {
	switch {
	case x.Op == OpConst:
		if x.Type == e.Type {
			return x
		}
		return Const(e.Type, x.Value.Cast(e.Type.Scalar))
	case x.Type == e.Type || e.Type.Kind == Pointer && x.Type.Elem == e.Type.Elem:
		return x
	}
	return e
}

func foldLen(e, x *Expr) *Expr {
	switch {
	case x.Op == OpText:
		return Const(e.Type, scalar.Int(scalar.Usize, uint64(len(x.Text))))
	case x.Op == OpSubslice && !x.Calls() && !slices.ContainsFunc(x.Args[1:], func(b *Expr) bool { return b.Op != OpConst }):
		return Binary(scalar.Sub, e.Type, x.Args[2], x.Args[1])
	}
	return e
}
