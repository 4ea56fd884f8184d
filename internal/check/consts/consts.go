// Package consts computes the constants that the checker needs: array lengths, discriminants and patterns.
//
// It interprets the typed tree. A reference is represented by the value that it points to, which is sound because
// only whole variables can be assigned.
package consts

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// NotConstant is the code for an expression that cannot be computed at compile time.
const NotConstant diag.Code = "not-constant"

// These limits stop an evaluation that would never end.
const (
	maxSteps = 1_000_000
	maxCalls = 128
)

// A Value is a scalar, a string, or a struct, variant, tuple or array with its Parts.
type Value struct {
	types.Constant
	Variant int
	Parts   []Value
}

// Bytes returns the value of a byte string.
func Bytes(text string) Value {
	var v Value
	for _, b := range []byte(text) {
		v.Parts = append(v.Parts, number(scalar.Int(scalar.U8, uint64(b))))
	}
	return v
}

func number(n scalar.Value) Value { return Value{Constant: types.Constant{Scalar: n}} }

// An Env gives access to the rest of the program.
type Env interface {
	// Code returns the body that a use of a function or constant runs, or nil if that is not known at compile time.
	// It reports false if there is none because of an error.
	Code(fn *types.Func, args []*types.Type, at source.Span) (*typed.Body, bool)
	// Discriminant returns the discriminant of a variant.
	Discriminant(enum *types.Adt, variant int) int64
}

type machine struct {
	env          Env
	locals       map[*typed.Local]Value
	steps, calls int
}

// A jump is how evaluation leaves an expression other than with its value.
type jump struct {
	label     *typed.Label // of a break or continue
	continues bool
	returns   bool
	value     Value
	fault     string // why evaluation failed; empty if that has been reported
	span      source.Span
}

func refuse(e typed.Expr) *jump {
	return &jump{fault: "this cannot be computed at compile time", span: e.Info().Span}
}

// Evaluate computes an expression, or reports why it cannot.
func Evaluate(e typed.Expr, env Env, diags *diag.List) (Value, bool) {
	m := &machine{env: env, locals: map[*typed.Local]Value{}}
	value, failure := m.eval(e)
	if failure != nil && failure.fault != "" {
		d := diags.Errorf(e.Info().Span, NotConstant, "cannot evaluate this constant").Labelled("%s", failure.fault)
		if failure.span != d.Span && !failure.span.InLibrary() {
			d.Note(failure.span, "evaluation stopped here")
		}
	}
	return value, failure == nil
}

func (m *machine) eval(e typed.Expr) (Value, *jump) {
	if e == nil {
		return Value{}, nil
	}
	if m.steps++; m.steps > maxSteps {
		return Value{}, &jump{fault: "it takes too many steps", span: e.Info().Span}
	}
	switch e := e.(type) {
	case *typed.Literal:
		if e.Type.IsRef() && e.Type.Elem().Kind == types.KindArray {
			return Bytes(e.Value.Text), nil
		}
		return Value{Constant: e.Value}, nil
	case *typed.Var:
		if value, ok := m.locals[e.Local]; ok {
			return value, nil
		}
	case *typed.Const:
		return m.call(e, e.Item, e.Args, nil)
	case *typed.Borrow:
		if e.Type.Kind == types.KindRef {
			return m.eval(e.Place)
		}
	case *typed.Binary:
		return m.binary(e)
	case *typed.Assign:
		return m.assign(e, e.Place, e.Value)
	case *typed.Update:
		return m.assign(e, e.Place, &typed.Binary{Node: e.Node, Op: e.Op, Left: e.Place, Right: e.Value})
	case *typed.Block, *typed.If, *typed.Let, *typed.Match, *typed.Loop:
		return m.control(e)
	default:
		return m.strict(e)
	}
	return Value{}, refuse(e)
}

// strict evaluates an expression that first evaluates all of its parts.
func (m *machine) strict(e typed.Expr) (Value, *jump) {
	var parts []Value
	var left *jump
	visit := func(part *typed.Expr) {
		if left == nil {
			var value Value
			value, left = m.eval(*part)
			parts = append(parts, value)
		}
	}
	if (typed.Visitor{Pattern: func(*typed.Pattern) {}, Place: visit, Value: visit}).Visit(e); left != nil {
		return Value{}, left
	}
	switch e := e.(type) {
	case *typed.Deref:
		return parts[0], nil
	case *typed.Field:
		return parts[0].Parts[e.Index], nil
	case *typed.Index:
		if at := parts[1].Scalar.Uint(); at < uint64(len(parts[0].Parts)) {
			return parts[0].Parts[at], nil
		}
		return Value{}, &jump{fault: "an index is out of bounds", span: e.Span}
	case *typed.Unary:
		return number(scalar.Unary(e.Op, parts[0].Scalar)), nil
	case *typed.Convert:
		return m.convert(e, parts[0])
	case *typed.Construct:
		return construct(e, parts), nil
	case *typed.List:
		return Value{Parts: parts}, nil
	case *typed.Repeat:
		if length := e.Type.Args[1]; length.Kind == types.KindLength && length.Len <= maxSteps {
			return Value{Parts: slices.Repeat(parts, int(length.Len))}, nil
		}
	case *typed.Call:
		return m.call(e, e.Func, e.TypeArgs, parts)
	case *typed.Break:
		return Value{}, &jump{label: e.Label, value: append(parts, Value{})[0]}
	case *typed.Continue:
		return Value{}, &jump{label: e.Label, continues: true}
	case *typed.Return:
		return Value{}, &jump{returns: true, value: append(parts, Value{})[0]}
	}
	return Value{}, refuse(e)
}

func construct(e *typed.Construct, parts []Value) Value {
	built := Value{Variant: e.Variant, Parts: make([]Value, len(e.Fields))}
	if e.Base != nil {
		built.Parts = slices.Clone(parts[len(parts)-1].Parts)
	}
	for i, field := range e.Fields {
		built.Parts[field.Index] = parts[i]
	}
	return built
}

func (m *machine) convert(e *typed.Convert, operand Value) (Value, *jump) {
	switch from := e.Operand.Info().Type; {
	case e.How == typed.Numeric && from.Kind == types.KindAdt:
		discriminant := m.env.Discriminant(from.Adt, operand.Variant)
		return number(from.Adt.DiscriminantValue(discriminant).Cast(e.Type.Scalar)), nil
	case e.How == typed.Numeric && e.Type.Kind == types.KindScalar:
		return number(operand.Scalar.Cast(e.Type.Scalar)), nil
	case e.How == typed.Unsize && e.Type.IsRef() && e.Type.Elem().Kind == types.KindSlice:
		return operand, nil
	}
	return Value{}, refuse(e)
}

func (m *machine) binary(e *typed.Binary) (Value, *jump) {
	left, failure := m.eval(e.Left)
	if failure != nil || e.Op == scalar.And && !isTrue(left) || e.Op == scalar.Or && isTrue(left) {
		return left, failure
	}
	right, failure := m.eval(e.Right)
	if failure != nil {
		return right, failure
	}
	result, ok := scalar.Binary(e.Op, left.Scalar, right.Scalar)
	if !ok {
		return Value{}, &jump{fault: "a division is by zero or overflows", span: e.Span}
	}
	return number(result), nil
}

func isTrue(v Value) bool { return v.Scalar.Uint() != 0 }

func (m *machine) assign(e, place, written typed.Expr) (Value, *jump) {
	variable, ok := place.(*typed.Var)
	if !ok {
		return Value{}, refuse(e)
	}
	value, failure := m.eval(written)
	m.locals[variable.Local] = value
	return Value{}, failure
}

func (m *machine) call(e typed.Expr, fn *types.Func, typeArgs []*types.Type, args []Value) (Value, *jump) {
	switch {
	case fn.Kind == types.FuncIntrinsic && (fn.Name == "len" || fn.Name == "str_len"):
		return number(scalar.Int(scalar.Usize, uint64(len(args[0].Parts)+len(args[0].Text)))), nil
	case m.calls > maxCalls:
		return Value{}, &jump{fault: "it refers to itself, or calls too deeply", span: e.Info().Span}
	}
	body, ok := m.env.Code(fn, typeArgs, e.Info().Span)
	switch {
	case !ok:
		return Value{}, &jump{}
	case body == nil:
		return Value{}, refuse(e)
	}
	outer := m.locals
	m.locals = map[*typed.Local]Value{}
	m.calls++
	defer func() { m.locals, m.calls = outer, m.calls-1 }()
	for i, param := range body.Params {
		m.matches(param, args[i])
	}
	value, left := m.eval(body.Value)
	if left != nil && left.returns {
		return left.value, nil
	}
	return value, left
}
