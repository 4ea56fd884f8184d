package codegen

import (
	"fmt"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// Go has no 128-bit integers, so they are the structs std.I128 and std.U128, and their operators are methods.

var methods128 = map[scalar.Op]string{
	scalar.Add: "Add", scalar.Sub: "Sub", scalar.Mul: "Mul", scalar.Div: "Div", scalar.Rem: "Rem", scalar.Neg: "Neg",
	scalar.BitAnd: "And", scalar.BitOr: "Or", scalar.BitXor: "Xor", scalar.Not: "Not", scalar.Shl: "Shl", scalar.Shr: "Shr",
	scalar.Lt: "Lt", scalar.Le: "Le", scalar.Gt: "Gt", scalar.Ge: "Ge",
}

func is128(t *ir.Type) bool { return t.Kind == ir.Scalar && t.Scalar.Is128() }

func name128(k scalar.Kind) string {
	if k.IsSigned() {
		return "I128"
	}
	return "U128"
}

func literal128(v scalar.Value) operand {
	name := name128(v.Kind)
	if v.Is(v.Int()) {
		return primary(rt(name + "Of").Call(jen.Id(strconv.FormatInt(v.Int(), 10))))
	}
	return primary(rt("New"+name).Call(jen.Id(fmt.Sprintf("%#x", v.High())), jen.Id(fmt.Sprintf("%#x", v.Uint()))))
}

func (b *body) method128(x *ir.Expr, name string, args ...jen.Code) operand {
	return primary(b.expr(x).at(precPrimary).Dot(name).Call(args...))
}

func (b *body) binary128(op scalar.Op, x, y *ir.Expr) operand {
	switch {
	case op == scalar.Eq || op == scalar.Ne:
		return binary(b.expr(x), op, b.expr(y))
	case op != scalar.Shl && op != scalar.Shr:
		return b.method128(x, methods128[op], b.inner(y))
	case y.Op == ir.OpConst:
		return b.method128(x, methods128[op], b.shiftCount(y, x.Type).code)
	}
	return b.method128(x, methods128[op], jen.Uint().Parens(b.lowBits(y).code))
}

// lowBits returns an integer, or its lower half if it has 128 bits.
func (b *body) lowBits(x *ir.Expr) operand {
	if is128(x.Type) {
		return primary(b.expr(x).at(precPrimary).Dot("Low"))
	}
	return b.expr(x)
}

func (b *body) cast128(x *ir.Expr, to *ir.Type) operand {
	switch from := x.Type; {
	case to.Scalar.IsFloat():
		return b.method128(x, fmt.Sprint("Float", to.Scalar.Bits()))
	case is128(from) && is128(to):
		return primary(b.typ(to).Parens(b.inner(x)))
	case is128(from):
		return primary(b.typ(to).Parens(b.lowBits(x).code))
	case from.Scalar.IsFloat():
		return primary(rt("Saturate" + name128(to.Scalar)).Call(b.widened(x)))
	case from.Scalar == scalar.Bool:
		return primary(rt(name128(to.Scalar) + "Of").Call(rt("Bit").Types(jen.Int()).Call(b.inner(x))))
	}
	return primary(rt(name128(to.Scalar) + "Of").Call(b.inner(x)))
}
