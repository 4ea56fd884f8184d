package codegen

import (
	"math"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

var precedences = map[scalar.Op]int{
	scalar.Or: precOr, scalar.And: precAnd,
	scalar.Eq: precCompare, scalar.Ne: precCompare, scalar.Lt: precCompare, scalar.Le: precCompare, scalar.Gt: precCompare, scalar.Ge: precCompare,
	scalar.Add: precAdd, scalar.Sub: precAdd, scalar.BitOr: precAdd, scalar.BitXor: precAdd,
	scalar.Mul: precMul, scalar.Div: precMul, scalar.Rem: precMul, scalar.BitAnd: precMul, scalar.Shl: precMul, scalar.Shr: precMul,
}

func binary(x operand, op scalar.Op, y operand) operand {
	level := precedences[op]
	return operand{jen.Add(x.at(level)).Op(op.String()).Add(y.at(level + 1)), level}
}

func isGoConstant(x float64) bool {
	return !math.IsNaN(x) && !math.IsInf(x, 0) && (x != 0 || !math.Signbit(x))
}

func literal(v scalar.Value) operand {
	if v.Kind.Is128() {
		return literal128(v)
	}
	text := v.String()
	if x := v.Float(); v.Kind.IsFloat() && !isGoConstant(x) {
		var code *jen.Statement
		switch {
		case math.IsNaN(x):
			code = jen.Qual("math", "NaN").Call()
		case x == 0:
			code = jen.Qual("math", "Copysign").Call(jen.Lit(0), jen.Lit(-1))
		default:
			code = jen.Qual("math", "Inf").Call(jen.Lit(int(math.Copysign(1, x))))
		}
		if v.Kind == scalar.F32 {
			code = jen.Float32().Parens(code)
		}
		return primary(code)
	}
	switch {
	case v.Kind == scalar.Char && text == strconv.QuoteRune(0xFFFD):
		text = strconv.FormatUint(v.Uint(), 10) // the library may hold a number that is no character
	case v.Kind.IsFloat() && !strings.ContainsAny(text, ".e"):
		text += ".0"
	}
	if text[0] == '-' {
		return operand{jen.Id(text), precUnary}
	}
	return primary(jen.Id(text))
}

func (b *body) operation(e *ir.Expr) operand {
	x := e.Args[0]
	switch {
	case e.Op == ir.OpBinary:
		return b.binary(e, x, e.Args[1])
	case e.Op == ir.OpCast:
		return b.cast(x, e.Type)
	case e.Op == ir.OpIs:
		return b.is(x, e.Variant, scalar.Eq)
	case e.Op == ir.OpTag && x.Type.IsEmpty():
		return primary(rt("Value").Types(b.typ(e.Type)).Call(jen.Lit(0)))
	case e.Op == ir.OpTag && machine.NullablePointer(x.Type) != nil:
		return primary(rt("Bit").Types(b.typ(e.Type)).Call(b.is(x, 1, scalar.Eq).code))
	case e.Op == ir.OpTag:
		return primary(b.typ(e.Type).Parens(b.tag(x).code))
	case is128(e.Type):
		return b.method128(x, methods128[e.Operator])
	case e.Operator == scalar.Neg:
		return unary("-", b.expr(x))
	case x.Op == ir.OpIs:
		return b.is(x.Args[0], x.Variant, scalar.Ne)
	case e.Type.Scalar == scalar.Bool:
		return unary("!", b.expr(x))
	}
	return unary("^", b.expr(x))
}

func (b *body) tag(enum *ir.Expr) operand {
	if b.isTagOnly(enum.Type) {
		return b.expr(enum)
	}
	return primary(b.base(enum).Dot(b.record(enum.Type).members[b.Record(enum.Type).Tag]))
}

func (b *body) is(enum *ir.Expr, variant int, op scalar.Op) operand {
	if machine.NullablePointer(enum.Type) == nil {
		return binary(b.tag(enum), op, primary(jen.Id(b.record(enum.Type).variants[variant])))
	}
	if isSome := len(enum.Type.Variants[variant].Fields) > 0; isSome {
		op = scalar.Eq + scalar.Ne - op
	}
	return binary(b.typed(enum), op, primary(jen.Nil()))
}

func (b *body) binary(e, x, y *ir.Expr) operand {
	op, t := e.Operator, x.Type
	switch {
	case is128(t):
		return b.binary128(op, x, y)
	case op == scalar.Shl || op == scalar.Shr:
		return binary(b.typed(x), op, b.shiftCount(y, t))
	case t.Kind != ir.Scalar && x.Op == ir.OpZero:
		return binary(b.typed(x), op, b.expr(y))
	case t.Kind != ir.Scalar:
	case t.Scalar == scalar.Bool && !e.IsLazy() && op != scalar.Eq && op != scalar.Ne:
		return b.logical(op, x, y)
	case t.Scalar.IsFloat() && op == scalar.Rem:
		return b.rounded(t, primary(jen.Qual("math", "Mod").Call(b.widened(x), b.widened(y))))
	case t.Scalar.IsFloat() && op == scalar.Mul:
		// Without the conversion, Go may fuse a product with a sum and round only once.
		return primary(b.typ(t).Parens(binary(b.expr(x), op, b.expr(y)).code))
	}
	return binary(b.expr(x), op, b.expr(y))
}

// logical returns an operator on bools that Go has only for integers.
func (b *body) logical(op scalar.Op, x, y *ir.Expr) operand {
	bit := func(e *ir.Expr) operand { return primary(rt("Bit").Types(jen.Int()).Call(b.inner(e))) }
	switch op {
	case scalar.BitAnd:
		return primary(rt("And").Call(b.inner(x), b.inner(y)))
	case scalar.BitOr:
		return primary(rt("Or").Call(b.inner(x), b.inner(y)))
	case scalar.BitXor:
		return binary(b.expr(x), scalar.Ne, b.expr(y))
	default:
		return binary(bit(x), op, bit(y))
	}
}

func (b *body) shiftCount(count *ir.Expr, shifted *ir.Type) operand {
	mask := uint64(shifted.Scalar.Bits() - 1)
	if count.Op == ir.OpConst {
		return literal(scalar.Int(scalar.U8, count.Value.Uint()&mask))
	}
	return binary(b.lowBits(count), scalar.BitAnd, literal(scalar.Int(scalar.U8, mask)))
}

func (b *body) widened(float *ir.Expr) jen.Code {
	if float.Type.Scalar == scalar.F64 {
		return b.inner(float)
	}
	return jen.Float64().Parens(b.typed(float).code)
}

func (b *body) rounded(t *ir.Type, x operand) operand {
	if t.Scalar == scalar.F64 {
		return x
	}
	return primary(jen.Float32().Parens(x.code))
}

func (b *body) cast(x *ir.Expr, to *ir.Type) operand {
	switch from := x.Type; {
	case is128(from) || is128(to):
		return b.cast128(x, to)
	case from.Kind != ir.Scalar && to.Kind == ir.Scalar:
		return primary(b.typ(to).Parens(jen.Uintptr().Parens(b.unsafePointer(x))))
	case from.Kind == ir.Pointer && from.Elem.Kind == ir.Slice && (to.Elem.Kind == ir.Array || to.Elem.Kind == ir.Slice):
		return primary(b.conversion(to).Parens(b.inner(x)))
	case from.Kind != ir.Scalar:
		return primary(b.conversion(to).Parens(b.unsafePointer(x)))
	case from.Scalar == scalar.Bool:
		return primary(rt("Bit").Types(b.typ(to)).Call(b.inner(x)))
	case from.Scalar.IsFloat() && !to.Scalar.IsFloat():
		return primary(rt("Saturate").Types(b.typ(to)).Call(b.widened(x)))
	}
	return primary(b.typ(to).Parens(b.inner(x)))
}
