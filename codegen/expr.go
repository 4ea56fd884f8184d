package codegen

import (
	"math"
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// An operand is a Go expression, and how tightly it binds. Jennifer adds no parentheses by itself.
type operand struct {
	code       *jen.Statement
	precedence int
}

// Go's levels of precedence, from the loosest.
const (
	precOr = iota + 1
	precAnd
	precCompare
	precAdd
	precMul
	precUnary
	precPrimary
)

func primary(code *jen.Statement) operand { return operand{code, precPrimary} }

func unary(op string, x operand) operand { return operand{jen.Op(op).Add(x.at(precUnary)), precUnary} }

// at returns the expression for a position that needs the given precedence.
func (x operand) at(precedence int) *jen.Statement {
	if x.precedence < precedence {
		return jen.Parens(x.code)
	}
	return x.code
}

func (b *body) code(e *ir.Expr) *jen.Statement { return b.expr(e).code }

// inner returns an expression that will be written inside brackets, where a struct literal needs no parentheses.
func (b *body) inner(e *ir.Expr) *jen.Statement {
	outer := b.inHead
	b.inHead = false
	defer func() { b.inHead = outer }()
	return b.code(e)
}

func (b *body) expr(e *ir.Expr) operand {
	if e.Type.IsEmpty() || e.Op == ir.OpZero {
		return b.zero(e.Type)
	}
	switch e.Op {
	case ir.OpLocal, ir.OpGlobal, ir.OpField, ir.OpIndex, ir.OpDeref:
		return b.place(e)
	case ir.OpConst:
		if v := e.Value; e.Text != "" && (!v.Kind.IsFloat() || isGoConstant(v.Float())) {
			return primary(jen.Id(b.constant(e)))
		}
		return literal(e.Value)
	case ir.OpText:
		if e.Type.Kind == ir.Array {
			return primary(b.typ(e.Type).Parens(jen.Index().Byte().Parens(jen.Lit(e.Text))))
		}
		return primary(jen.Lit(e.Text))
	case ir.OpFunc:
		return primary(b.functionValue(e.Func))
	case ir.OpAddr:
		return b.address(e.Args[0])
	case ir.OpUnary, ir.OpBinary, ir.OpCast, ir.OpIs, ir.OpTag:
		return b.operation(e)
	case ir.OpConstruct:
		return b.construct(e)
	case ir.OpDyn:
		return b.composite(jen.Id(b.vtable(e.Vtable)), b.inner(e.Args[0]))
	case ir.OpCall, ir.OpCallPtr:
		if e.Op == ir.OpCall && e.Func.Kind == ir.Foreign && !e.Func.Foreign.Bridged && e.Type.Unwrapped().Kind == ir.Struct {
			return primary(jen.Id(b.tupleConstructor(e.Type)).Call(b.call(e)))
		}
		return primary(b.call(e))
	case ir.OpAlloc:
		return b.allocate(e.Args[0])
	default:
		return primary(b.builtin(e))
	}
}

// builtin returns the operations that are one call of Go's or of the runtime's.
func (b *body) builtin(e *ir.Expr) *jen.Statement {
	arg := func(i int) jen.Code { return b.inner(e.Args[i]) }
	switch e.Op {
	case ir.OpDivide:
		name := map[scalar.Op]string{scalar.Div: "Div", scalar.Rem: "Rem"}[e.Operator]
		if is128(e.Type) {
			return b.method128(e.Args[0], "Checked"+name, arg(1), arg(2)).code
		}
		if e.Args[0].Op == ir.OpConst {
			return rt(name).Call(b.typed(e.Args[0]).code, arg(1), arg(2))
		}
		return rt(name).Call(arg(0), arg(1), arg(2))
	case ir.OpCheck:
		return rt("Index").Call(arg(0), arg(1), arg(2))
	case ir.OpLen:
		return jen.Uint().Parens(jen.Len(b.typed(e.Args[0]).code))
	case ir.OpCap:
		return jen.Uint().Parens(jen.Cap(b.typed(e.Args[0]).code))
	case ir.OpMake:
		bounds := b.bounds(e.Args[0], e.Args[1], math.MaxInt32)
		return jen.Make(b.typ(e.Type), bounds[0], bounds[1])
	case ir.OpAppend:
		return jen.Append(b.typed(e.Args[0]).code, arg(1))
	case ir.OpSubslice:
		return b.subslice(e)
	case ir.OpAddress:
		return jen.Parens(b.typ(e.Type)).Parens(b.unsafePointer(e.Args[0]))
	case ir.OpSizeOf:
		return rt("Value").Types(jen.Uint()).Call(number(b.Layout(e.Subject).Size))
	default:
		panic("codegen: unexpected operation: " + e.Op.String())
	}
}

// typed returns an expression that has the right Go type in any context: `uint8(1)` and not `1`.
func (b *body) typed(e *ir.Expr) operand {
	core := e
	for core.Op == ir.OpConstruct && isStoredAsField(core.Type) && len(core.Args) > 0 && !core.Type.IsEmpty() {
		core = core.Args[soleField(core.Type)]
	}
	t := machine.StoredAs(e.Type)
	switch {
	case is128(t), core.Op == ir.OpConst && (core.Text != "" || t.Scalar == scalar.Bool || t.Scalar == scalar.Char || t.Scalar == scalar.F64):
	case core.Op == ir.OpText && t.Kind == ir.Opaque, core.Op == ir.OpConst, core.Op == ir.OpDyn,
		core.Op == ir.OpZero && t.Kind != ir.Struct && t.Kind != ir.Array,
		core.Op == ir.OpConstruct && machine.NullablePointer(core.Type) != nil:
		return primary(b.conversion(t).Parens(b.inner(e)))
	}
	return b.expr(e)
}

// conversion returns a type as it must be written before a value to convert.
func (b *body) conversion(t *ir.Type) *jen.Statement {
	if t.Kind == ir.FuncPtr || t.Kind == ir.Opaque || t.Kind == ir.Pointer && !t.Elem.IsUnsized() {
		return jen.Parens(b.typ(t))
	}
	return b.typ(t)
}

func (b *body) zero(t *ir.Type) operand {
	switch t = machine.StoredAs(t); {
	case t.IsEmpty():
	case t.Kind == ir.Scalar:
		return literal(scalar.Int(t.Scalar, 0))
	case t.Kind == ir.Pointer && t.Elem.Kind == ir.Str:
		return primary(jen.Lit(""))
	case t.Kind == ir.Pointer || t.Kind == ir.FuncPtr:
		return primary(jen.Nil())
	case t.Kind == ir.Opaque || b.isTagOnly(t):
		return unary("*", primary(jen.New(b.typ(t))))
	}
	return b.composite(b.typ(t))
}

func (b *body) composite(typ *jen.Statement, elements ...jen.Code) operand {
	if b.inHead {
		return primary(jen.Parens(typ.Values(elements...)))
	}
	return primary(typ.Values(elements...))
}

// isStoredAsField reports whether a struct or Option has the Go type of its one field.
func isStoredAsField(t *ir.Type) bool { return t.Transparent || machine.NullablePointer(t) != nil }

func soleField(t *ir.Type) int {
	if t.Kind == ir.Enum {
		return 0
	}
	return t.Sole()
}

func (b *body) construct(e *ir.Expr) operand {
	t := e.Type
	switch {
	case t.Kind == ir.Future:
		return primary(jen.Id(b.function(t.Func)).Call(b.arguments(e.Args)...))
	case t.Kind == ir.Array || t.Kind == ir.Pointer:
		return b.composite(b.typ(t), b.list(e.Args)...)
	case isStoredAsField(t) && len(e.Args) == 0:
		return primary(jen.Nil())
	case isStoredAsField(t):
		return b.expr(e.Args[soleField(t)])
	case b.isTagOnly(t):
		return primary(jen.Id(b.record(t).variants[e.Variant]))
	}
	named, record := b.record(t), b.Record(t)
	var fields []jen.Code
	if t.Kind == ir.Enum {
		fields = append(fields, keyed(named.members[record.Tag], jen.Id(named.variants[e.Variant])))
	}
	for i, field := range e.Args {
		if m := record.Member(e.Variant, i); m != nil {
			fields = append(fields, keyed(named.members[m], b.inner(field)))
		}
	}
	return b.composite(jen.Id(named.name), fields...)
}

func (b *body) allocate(value *ir.Expr) operand {
	t := value.Type
	switch {
	case value.Op == ir.OpZero || t.IsEmpty():
		return primary(b.reportedNew(t))
	case value.Op == ir.OpConstruct && !isStoredAsField(t) && t.Kind != ir.Future && !b.isTagOnly(t):
		return unary("&", b.expr(value))
	}
	return primary(rt("New").Call(b.typed(value).code))
}

func (b *body) list(values []*ir.Expr) []jen.Code {
	list := make([]jen.Code, len(values))
	for i, v := range values {
		list[i] = b.inner(v)
	}
	return list
}

// arguments returns the arguments of a call of a generated function, which leave out empty values.
func (b *body) arguments(args []*ir.Expr) []jen.Code {
	return b.list(slices.DeleteFunc(slices.Clone(args), func(arg *ir.Expr) bool { return arg.Type.IsEmpty() }))
}

// functionValue returns a function pointer. Unlike a direct call it is passed empty values too, since generic Go code may call it.
func (b *body) functionValue(fn *ir.Func) *jen.Statement {
	var params, args []jen.Code
	for i, param := range fn.Params {
		name := jen.Id("_")
		if !param.Type.IsEmpty() {
			name = jen.Id(b.claim("arg" + strconv.Itoa(i)))
			args = append(args, name)
		}
		params = append(params, jen.Add(name, b.typ(param.Type)))
	}
	name := jen.Id(b.function(fn))
	if len(args) == len(params) {
		return name
	}
	call := name.Call(args...)
	if !fn.Result.IsEmpty() {
		call = jen.Return(call)
	}
	return jen.Func().Params(params...).Add(b.resultType(fn.Result)).Block(call)
}

func (b *body) call(e *ir.Expr) *jen.Statement {
	switch {
	case e.Op == ir.OpFill:
		return rt("Fill").Call(b.inner(e.Args[0]), b.inner(e.Args[1]))
	case e.Op == ir.OpCallPtr:
		return b.typed(e.Args[0]).at(precPrimary).Call(b.list(e.Args[1:])...)
	case e.Func.Kind == ir.Plain:
		return jen.Id(b.function(e.Func)).Call(b.arguments(e.Args)...)
	case e.Func.Kind == ir.Foreign && e.Func.Foreign.Bridged:
		return jen.Id(b.extern(e.Func)).Call(b.arguments(e.Args)...)
	case e.Func.Kind == ir.Foreign:
		return b.foreignCall(e)
	}
	target := e.Func.Params[0].Type.Elem
	method := "Drop"
	switch self := e.Args[0]; {
	case e.Func.Kind == ir.Virtual:
		method = b.dynType(target).methods[e.Func.Slot]
	case e.Func.Kind == ir.DescribeFuture:
		method = b.generator.frame(b.Of[target.Func]).describeMethod()
	case self.Op == ir.OpAddr && b.home(self.Args[0].Local).Boxing == machine.InRun:
		return b.use(self.Args[0].Local).Dot(method).Call()
	}
	return b.receiver(e.Args[0]).Dot(method).Call(b.arguments(e.Args[1:])...)
}

func (b *body) foreignCall(e *ir.Expr) *jen.Statement {
	foreign := e.Func.Foreign
	var callee *jen.Statement
	args := e.Args
	if foreign.Go[0] == '.' {
		callee, args = b.receiver(args[0]).Dot(foreign.Go[1:]), args[1:]
	} else if callee = b.foreign(foreign.Go); len(e.Func.Args) > 0 {
		callee.TypesFunc(func(group *jen.Group) {
			for _, t := range e.Func.Args {
				group.Add(b.typ(t))
			}
		})
	}
	return callee.Call(b.list(args)...)
}

func site(at source.Span) jen.Code { return jen.Lit(at.String()) }
