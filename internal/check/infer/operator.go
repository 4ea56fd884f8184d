package infer

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// methodNames has the method behind each operator. The role of an arithmetic trait is the name of its method.
var methodNames = [...]string{
	scalar.Add: "add", scalar.Sub: "sub", scalar.Mul: "mul", scalar.Div: "div", scalar.Rem: "rem",
	scalar.BitAnd: "bitand", scalar.BitOr: "bitor", scalar.BitXor: "bitxor", scalar.Shl: "shl", scalar.Shr: "shr",
	scalar.Eq: "eq", scalar.Ne: "ne", scalar.Lt: "lt", scalar.Le: "le", scalar.Gt: "gt", scalar.Ge: "ge",
	scalar.Neg: "neg", scalar.Not: "not",
}

func (c *checker) operatorMethod(op scalar.Op, assigns bool) (*items.Trait, *items.Fn) {
	name := methodNames[op]
	if assigns {
		name += "_assign"
	}
	role := types.Role(name)
	if op == scalar.Eq || op == scalar.Ne {
		role = types.RolePartialEq
	} else if op.IsComparison() {
		role = types.RolePartialOrd
	}
	trait := c.RoleTrait(role)
	return trait, trait.Members().Fn(name)
}

func (c *checker) unary(e *syntax.Unary, hint *types.Type) typed.Expr {
	switch lit := unparen(e.X).(type) {
	case *syntax.IntLit, *syntax.FloatLit:
		if e.Op == scalar.Neg {
			return c.literal(lit, e.Span(), true, hint)
		}
	}
	if hint != nil && !hint.IsScalar() {
		hint = nil
	}
	operand := c.expr(e.X, hint)
	t := c.known(typeOf(operand), e.X.Span())
	refuse := func() { c.errorf(e.Span(), codeOperator, "cannot apply unary operator `%s` to type `%s`", e.Op, t) }
	switch {
	case t.Kind == types.KindError || t.Kind == types.KindNever:
		return operand
	case t.IsScalar():
		c.deferred = append(c.deferred, func() {
			k := c.Shallow(t).Scalar
			if e.Op == scalar.Neg && !k.IsSigned() && !k.IsFloat() || e.Op == scalar.Not && !k.IsInt() && k != scalar.Bool {
				refuse()
			}
		})
		return &typed.Unary{Node: node(e.Span(), t), Op: e.Op, Operand: operand}
	}
	trait, method := c.operatorMethod(e.Op, false)
	if !c.MayImplement(trait.Of(t)) {
		refuse()
		return c.bad(e.Span())
	}
	return callOf(e.Span(), c.associated(trait, "Output", traits.At(e.Span()), t), method, []*types.Type{t}, operand)
}

// An operation is a binary operator, or with assigns a compound assignment, whose left operand has been checked.
type operation struct {
	op          scalar.Op
	assigns     bool
	span, at    source.Span // of the whole, and of the operator
	left, right typed.Expr
}

func (c *checker) binary(e *syntax.Binary) typed.Expr {
	if e.Op != scalar.And && e.Op != scalar.Or {
		return c.operate(operation{op: e.Op, span: e.Span(), at: e.Operator.Span(), left: c.expr(e.X, nil)}, e.Y)
	}
	truth := c.scalar(scalar.Bool)
	left := c.expect(e.X, truth)
	diverges := c.diverges
	right := c.expect(e.Y, truth)
	c.diverges = diverges
	return &typed.Binary{Node: node(e.Span(), truth), Op: e.Op, Left: left, Right: right}
}

func (c *checker) compoundAssign(e *syntax.CompoundAssign) typed.Expr {
	place := c.assignee(e.Place)
	return c.operate(operation{op: e.Op, assigns: true, span: e.Span(), at: e.Operator.Span(), left: place}, e.Value)
}

func (c *checker) operate(o operation, right syntax.Expr) typed.Expr {
	left := c.current(typeOf(o.left))
	switch {
	case left.Kind == types.KindError:
		return c.bad(o.span, right)
	case left.Kind == types.KindNever:
		left = c.Fresh(o.span)
		o.left = c.coerce(o.left, left)
	case left.Kind == types.KindRaw && (o.op == scalar.Eq || o.op == scalar.Ne),
		left.Kind == types.KindScalar && o.op.IsComparison():
		// The program may compare a scalar with a type of its own. Anything else must be of the same type.
		o.right = c.expr(right, left)
		if t := c.current(typeOf(o.right)); t.Kind != types.KindAdt || t.Adt.Span.InLibrary() {
			o.right = c.coerce(o.right, left)
			return c.builtinOperation(o, left)
		}
		right = asSyntax(o.right)
	case left.IsScalar():
		o.right = c.expr(right, nil)
		if c.current(typeOf(o.right)).Kind == types.KindNever {
			o.right = c.coerce(o.right, left)
		}
		if c.relateScalars(o, left, c.Shallow(typeOf(o.right))) {
			return c.builtinOperation(o, left)
		}
		right = asSyntax(o.right)
	}
	return c.overloaded(o, left, right)
}

// relateScalars reports whether the operator is built in for two types, and if so makes them equal where it must.
func (c *checker) relateScalars(o operation, left, right *types.Type) bool {
	if !left.IsScalar() || !right.IsScalar() {
		return false
	}
	l, r := left.Scalar, right.Scalar
	switch {
	case o.op == scalar.Shl || o.op == scalar.Shr:
		return l.IsInt() && r.IsInt()
	case o.op.IsComparison():
	case !o.op.IsArithmetic() && (l.IsInt() && r.IsInt() || l == scalar.Bool && r == l):
	case !o.op.IsArithmetic() || !sameFamily(l, r):
		return false
	}
	if !c.Unify(left, right) {
		if d := c.mismatchAt(spanOf(o.right), right, left); d != nil && c.remedy(right, left) != "" {
			d.Hint("%s", c.remedy(right, left))
		}
	}
	return true
}

func (c *checker) builtinOperation(o operation, left *types.Type) typed.Expr {
	switch {
	case o.assigns:
		c.makeMutable(o.left)
		return &typed.Update{Node: node(o.span, c.Unit), Op: o.op, Place: o.left, Value: o.right}
	case o.op.IsComparison():
		left = c.scalar(scalar.Bool)
	}
	return &typed.Binary{Node: node(o.span, left), Op: o.op, Left: o.left, Right: o.right}
}

// overloaded calls the operator's trait. The goal is added before the right operand is checked. If only one impl fits, the
// operand can then be coerced to the type which that impl takes.
func (c *checker) overloaded(o operation, left *types.Type, written syntax.Expr) typed.Expr {
	trait, method := c.operatorMethod(o.op, o.assigns)
	right := c.Fresh(written.Span())
	if !c.MayImplement(trait.Of(left, right)) {
		c.bad(o.span, written)
		d := c.errorf(o.at, codeOperator, "the operator `%s` cannot be applied to type `%s`", o.symbol(), left)
		c.suggestOperand(d, trait, c.Resolve(left))
		return c.bad(o.span)
	}
	cause := &traits.Cause{Span: o.at, Explain: func(d *diag.Diagnostic) {
		d.Code, d.Message = codeOperator, fmt.Sprintf("no implementation for `%s %s %s`", c.Resolve(left), o.symbol(),
			c.Resolve(right))
		if isNumber(c.Shallow(left)) && isNumber(c.Shallow(right)) {
			d.Hint("convert one side with `as`")
		}
	}}
	call := callOf(o.span, c.Unit, method, []*types.Type{left, right}, o.left, nil)
	if c.Require(trait.Of(left, right), cause); !o.assigns && !o.op.IsComparison() {
		call.Type = c.Normalize(c.Types.Projection(trait.Assoc("Output"), left, right), cause)
	}
	o.right = c.expect(written, right)
	if call.Args[1] = o.right; o.assigns {
		call.Args[0] = c.borrow(o.left, true)
	} else if o.op.IsComparison() {
		call.Type, call.Args[0], call.Args[1] = c.scalar(scalar.Bool), c.borrow(o.left, false), c.borrow(o.right, false)
	}
	// Operators on references to numbers use the library's impls, which decide nothing until both number types are known.
	if l, r := c.behindRef(left), c.behindRef(right); (l.Kind == types.KindVar || r.Kind == types.KindVar) &&
		(c.fits(l, r) || o.op == scalar.Shl || o.op == scalar.Shr) && c.relateScalars(o, l, r) && !o.assigns &&
		!o.op.IsComparison() {
		c.Unify(call.Type, l)
	}
	c.patched[call] = patch{kind: patchOperator, op: o.op, assigns: o.assigns}
	return call
}

func (c *checker) behindRef(t *types.Type) *types.Type {
	if t = c.current(t); t.Kind == types.KindRef {
		return c.Shallow(t.Elem())
	}
	return t
}

func (o operation) symbol() string {
	if o.assigns {
		return o.op.String() + "="
	}
	return o.op.String()
}

func (c *checker) suggestOperand(d *diag.Diagnostic, trait *items.Trait, left *types.Type) {
	switch {
	case left.Kind == types.KindParam:
		d.Hint("add a bound on `%s` to `%s`", trait.Name, left)
	case left.Kind == types.KindRef && left.Elem().Kind == types.KindStr:
		d.Hint("the left side must be a `String`; use `.to_string()` or `format!`")
	case left.IsRef() && left.Elem().IsScalar():
		d.Hint("dereference it with `*`")
	case c.awaited(left) != nil:
		d.Hint("add `.await` to get the future's output")
	case left.Kind == types.KindAdt && !left.Adt.Span.InLibrary() && trait.IsDerivable():
		d.Hint("add `#[derive(%s)]` to `%s`", trait.Name, left.Adt.Name)
	default:
		d.Labelled("`%s` does not implement `%s`", left, trait.Name)
	}
}
