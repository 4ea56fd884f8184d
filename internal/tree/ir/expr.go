package ir

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// Op says what an Expr does. Each is shown with its printed form, where a, b and c are its Args.
type Op uint8

// The operations. The first five are places, and reading a place copies it. verify_expr.go has the rules for each.
const (
	OpLocal  Op = iota // name
	OpGlobal           // NAME
	OpField            // a.field, or (a as Variant).field
	OpIndex            // a[b], of an array, slice or str, known to be in bounds
	OpDeref            // *a

	OpConst     // 7: Value, with Text as its name if it has one
	OpText      // "Text", as a &str, a site or an array of bytes
	OpZero      // zero: an empty value, or Go's zero value
	OpFunc      // fn name: a pointer to Func
	OpMove      // move a: only until drops are elaborated
	OpAddr      // &a
	OpUnary     // -a
	OpBinary    // a + b, as Rust computes it; integer division cannot fail
	OpCast      // a as T: between scalars, between thin pointers, or a slice as an array pointer
	OpConstruct // T::Variant(a, b): also an array, a slice on the heap, or a future from its arguments
	OpIs        // a is Variant
	OpTag       // tag(a): the discriminant of an enum
	OpDyn       // dyn(a): a pointer with Vtable
	OpCall      // name(a, b): calls Func
	OpCallPtr   // (a)(b, c)
	OpDivide    // divide(a / b, c): integer Div or Rem, which panics at site c
	OpCheck     // check(a, b, c): a if it is less than b; or else panics at site c
	OpAlloc     // alloc(a): a pointer to a copy on the heap
	OpLen       // len(a), of a pointer to a slice or str
	OpCap       // cap(a)
	OpMake      // make(a, b): a slice of length a and capacity b
	OpAppend    // append(a, b)
	OpSubslice  // subslice(a, b, c): of a pointer to an array, slice or str, known to be in bounds
	OpFill      // fill(a, b): sets each element of a slice
	OpAddress   // address(a): the thin pointer in a pointer of any kind
	OpSizeOf    // size_of(Subject), which for a future is known only after layout
	OpNeedsDrop // needs_drop(Subject): only until drops are elaborated
	OpSite      // site: Span, or if that is in the library the user's call into it; only until sites are passed
)

// An Expr is a place or a value. It is never changed once made, so it may be shared.
type Expr struct {
	Op       Op
	Operator scalar.Op
	Type     *Type
	Args     []*Expr
	Local    *Local
	Func     *Func

	Variant, Field int
	Value          scalar.Value
	Text           string
	Global         *Global
	Vtable         *Vtable
	Subject        *Type
	Span           source.Span // of a call, a future's construction, a borrow or a written index
}

// Use returns the place of a local, which all its mentions share.
func Use(l *Local) *Expr {
	if l.place == nil || l.place.Local != l {
		l.place = &Expr{Op: OpLocal, Type: l.Type, Local: l}
	}
	return l.place
}

// Const returns a scalar constant.
func Const(t *Type, v scalar.Value) *Expr { return &Expr{Op: OpConst, Type: t, Value: v} }

// Zero returns an empty value, or Go's zero value.
func Zero(t *Type) *Expr { return &Expr{Op: OpZero, Type: t} }

// New returns an operation that needs no more than its operands.
func New(op Op, t *Type, args ...*Expr) *Expr { return fold(&Expr{Op: op, Type: t, Args: args}) }

// FieldOf returns a field of a struct, or of a variant that the enum is known to be.
func FieldOf(base *Expr, variant, field int) *Expr {
	t := base.Type.Variants[variant].Fields[field].Type
	return fold(&Expr{Op: OpField, Type: t, Args: []*Expr{base}, Variant: variant, Field: field})
}

// Deref returns the place that a pointer points to.
func Deref(pointer *Expr) *Expr { return New(OpDeref, pointer.Type.Elem, pointer) }

// Construct returns a struct, variant, array or future.
func Construct(t *Type, variant int, fields ...*Expr) *Expr {
	return &Expr{Op: OpConstruct, Type: t, Variant: variant, Args: fields}
}

// Binary returns `x op y`, of type t.
func Binary(op scalar.Op, t *Type, x, y *Expr) *Expr {
	return fold(&Expr{Op: OpBinary, Operator: op, Type: t, Args: []*Expr{x, y}})
}

// Addr returns a pointer of type t to a place.
func Addr(t *Type, place *Expr, at source.Span) *Expr {
	return fold(&Expr{Op: OpAddr, Type: t, Args: []*Expr{place}, Span: at})
}

// Not returns `!x`.
func Not(x *Expr) *Expr {
	return fold(&Expr{Op: OpUnary, Operator: scalar.Not, Type: x.Type, Args: []*Expr{x}})
}

// Call returns a call of fn at a place in the source.
func Call(fn *Func, at source.Span, args ...*Expr) *Expr {
	return &Expr{Op: OpCall, Type: fn.Result, Func: fn, Args: args, Span: at}
}

// With returns e with other operands, simplified.
func (e *Expr) With(args ...*Expr) *Expr {
	changed := *e
	changed.Args = args
	return fold(&changed)
}

// IsPlace reports whether e names memory.
func (e *Expr) IsPlace() bool {
	return e.Op == OpLocal || e.Op == OpGlobal || e.Op == OpField || e.Op == OpIndex || e.Op == OpDeref
}

// IsBool reports whether e is the given constant.
func (e *Expr) IsBool(b bool) bool { return e.Op == OpConst && e.Value == scalar.Truth(b) }

// IsLazy reports whether e is `&&` or `||`.
func (e *Expr) IsLazy() bool {
	return e.Op == OpBinary && (e.Operator == scalar.And || e.Operator == scalar.Or)
}

// Root returns the local that the place e is or lies within, or nil if it is behind a pointer.
func (e *Expr) Root() *Local {
	for e.Op == OpField || e.Op == OpIndex {
		e = e.Args[0]
	}
	return e.Local
}

// Borrowed returns the local that e takes the address of, or of a part of. For any other expression it returns nil.
func (e *Expr) Borrowed() *Local {
	if e.Op != OpAddr {
		return nil
	}
	return e.Args[0].Root()
}

// IsInArray reports whether the place e is an element of an array, or a field of one at any depth.
func (e *Expr) IsInArray() bool {
	return e.Op == OpIndex && e.Args[0].Type.Kind == Array || e.Op == OpField && e.Args[0].IsInArray()
}

// Walk calls visit for e's operands, from the left and from the bottom, and then for e.
func (e *Expr) Walk(visit func(*Expr)) {
	for _, arg := range e.Args {
		arg.Walk(visit)
	}
	visit(e)
}

func (e *Expr) locals(visit func(*Local)) {
	if e.Op == OpLocal {
		visit(e.Local)
	}
	for _, arg := range e.Args {
		arg.locals(visit)
	}
}

// Has reports whether e or any expression in it passes the test.
func (e *Expr) Has(test func(*Expr) bool) bool {
	return test(e) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Has(test) })
}

// Rewrite returns e with replace applied to every expression in it, from the bottom.
func (e *Expr) Rewrite(replace func(*Expr) *Expr) *Expr {
	var args []*Expr
	for i, arg := range e.Args {
		if changed := arg.Rewrite(replace); changed != arg {
			if args == nil {
				args = slices.Clone(e.Args)
			}
			args[i] = changed
		}
	}
	if args == nil {
		return replace(e)
	}
	changed := *e
	changed.Args = args
	if folded := fold(&changed); folded != &changed {
		return folded // made of operands, which have been replaced already
	}
	return replace(&changed)
}

// Same reports whether two expressions are written alike.
func Same(x, y *Expr) bool {
	return x.Op == y.Op && x.Operator == y.Operator && x.Variant == y.Variant && x.Field == y.Field &&
		x.Value == y.Value && x.Text == y.Text && x.Local == y.Local && x.Global == y.Global && x.Func == y.Func &&
		x.Type == y.Type && x.Subject == y.Subject && slices.EqualFunc(x.Args, y.Args, Same)
}
