package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A builder translates one body. Its methods emit statements and return expressions. Such an expression normally makes no
// calls, so it may be used later. Where a method says that its result "must be emitted next", the result may be a call, and
// emitting anything before it would change the order of evaluation.
type builder struct {
	*lowerer
	fn       *ir.Func
	typeArgs []*types.Type
	concrete map[*types.Type]*types.Type

	list   *[]*ir.Stmt // where statements go
	at     source.Span // of the expression being translated
	within source.Span // the block being translated
	closed bool        // control cannot reach the end of list, so nothing more is emitted

	scopes   []*scope
	depths   map[*ir.Local]int // of the scope that owns each of fn.Owners
	extended map[typed.Expr]*scope
	targets  map[*typed.Label]target

	variables map[*typed.Local]*ir.Expr
	lent      map[*ir.Local]bool // borrowed mutably so far
	deferred  map[*ir.Local]bool // declared without a value
	unowned   map[*ir.Local]bool // given a value that no scope owns yet
	ready     *ir.Local

	// rustc's drop order for an array can depend on values that have no destructor but own memory, such as a String. So once
	// the body owns an array, those values are tracked too.
	ownsArray bool
	moved     map[*ir.Local]bool // such values that have been moved
}

func (l *lowerer) newBuilder(fn *ir.Func, typeArgs []*types.Type) *builder {
	return &builder{
		lowerer: l, fn: fn, typeArgs: typeArgs, list: &fn.Body,
		concrete: map[*types.Type]*types.Type{}, depths: map[*ir.Local]int{}, extended: map[typed.Expr]*scope{},
		targets: map[*typed.Label]target{}, variables: map[*typed.Local]*ir.Expr{}, lent: map[*ir.Local]bool{},
		deferred: map[*ir.Local]bool{}, unowned: map[*ir.Local]bool{}, moved: map[*ir.Local]bool{},
	}
}

// mono returns a type of the body as it is in this instance.
func (b *builder) mono(t *types.Type) *types.Type {
	if b.concrete[t] == nil {
		b.concrete[t] = b.Concrete(t, b.typeArgs)
	}
	return b.concrete[t]
}

func (b *builder) monos(list []*types.Type) []*types.Type {
	out := make([]*types.Type, len(list))
	for i, t := range list {
		out[i] = b.mono(t)
	}
	return out
}

func (b *builder) typ(e typed.Expr) *ir.Type { return b.typeOf(b.mono(e.Info().Type)) }

// body translates a function whose trailing parameters are params.
func (b *builder) body(body *typed.Body, params []*ir.Local) {
	b.fn.Result = b.typeOf(b.mono(body.Result))
	b.scoped(variableScope, func() {
		for i, pattern := range body.Params {
			param := params[i]
			param.Span, param.Static = pattern.Span, pattern.Type.Kind == types.KindParam && pattern.Type.Param.Static
			b.own(param, b.innermost())
			if isPlainBinding(pattern) {
				param.Name, param.Role = pattern.Local.Name, ir.Variable
				b.variables[pattern.Local] = ir.Use(param)
			} else {
				b.destructure(pattern, ir.Use(param), b.innermost())
			}
		}
		b.branch(b.resultDest(), body.Value)
	})
	if len(b.scopes) == 0 {
		b.finish()
	}
}

// resultDest lets a function without a result run off its end.
func (b *builder) resultDest() dest {
	if b.fn.Result == b.unit() {
		return discard
	}
	return dest{returns: true}
}

func (b *builder) finish() {
	slices.Reverse(b.fn.Owners)
	slices.SortStableFunc(b.fn.Owners, func(x, y *ir.Local) int { return b.depths[y] - b.depths[x] })
}

func (b *builder) emit(s *ir.Stmt) {
	if s.Span.File == nil {
		s.Span = b.at
	}
	if !b.closed {
		*b.list = append(*b.list, s)
		b.closed = !ir.Falls([]*ir.Stmt{s})
	}
}

// nested returns the statements that build emits, instead of emitting them.
func (b *builder) nested(build func()) []*ir.Stmt {
	var inner []*ir.Stmt
	outer, closed := b.list, b.closed
	b.list = &inner
	build()
	b.list, b.closed = outer, closed
	return inner
}

func (b *builder) when(cond *ir.Expr, then func()) {
	switch {
	case cond.IsBool(true):
		then()
	case !cond.IsBool(false):
		b.emit(&ir.Stmt{Kind: ir.If, Value: cond, Body: b.nested(then)})
	}
}

// labelled emits a block that body can leave.
func (b *builder) labelled(name string, body func(exit target)) {
	exit := target{label: &ir.Label{Name: name}, depth: len(b.scopes)}
	b.emit(&ir.Stmt{Kind: ir.Block, Label: exit.label, Body: b.nested(func() { body(exit) })})
}

func (b *builder) temp(name string, t *ir.Type, at source.Span) *ir.Local {
	return &ir.Local{Name: name, Type: t, Span: at, Role: ir.Temporary}
}

// define emits `let l = value`.
func (b *builder) define(l *ir.Local, v *ir.Expr) {
	b.emit(&ir.Stmt{Kind: ir.Assign, Place: ir.Use(l), Value: v, Init: true})
	b.divergeAfter(v)
}

func (b *builder) assign(place, v *ir.Expr) {
	b.emit(&ir.Stmt{Kind: ir.Assign, Place: place, Value: v})
}

// evaluate computes a value and forgets it.
func (b *builder) evaluate(v *ir.Expr) {
	if v.Op != ir.OpZero {
		b.emit(&ir.Stmt{Kind: ir.Eval, Value: v})
	}
	b.divergeAfter(v)
}

func (b *builder) divergeAfter(v *ir.Expr) {
	if v.Type.Source.Kind == types.KindNever {
		b.emit(&ir.Stmt{Kind: ir.Unreachable})
	}
}

// hold computes a value now, into a temporary of the innermost scope, and returns it from there.
func (b *builder) hold(v *ir.Expr, name string) *ir.Expr {
	held := b.temp(name, v.Type, v.Span)
	b.define(held, v)
	b.own(held, b.innermost())
	return b.consume(ir.Use(held))
}

// consume returns a move out of a place, so that the owner of the place no longer drops the value.
func (b *builder) consume(place *ir.Expr) *ir.Expr {
	if b.mayDrop(place.Type) {
		return ir.New(ir.OpMove, place.Type, place)
	}
	if b.ownsArray && place.Op == ir.OpLocal && b.ownsMemory(place.Type) {
		b.moved[place.Local] = true
	}
	return place
}

// A dest is where the value of an expression goes.
type dest struct {
	local   *ir.Local
	returns bool
	by      *route // the jumps that carry a value that is returned
}

// A route is the jumps on the way out of a function, innermost first.
type route struct {
	exit  ir.Exit
	depth int // of the outermost scope that it leaves
	then  *route
}

// through returns d for the value of a `break` to a label.
func (d dest) through(label *ir.Label, depth int) dest {
	d.by = &route{ir.Exit{Kind: ir.Break, Label: label}, depth, d.by}
	return d
}

var (
	discard  = dest{} // for values without destructors
	toCaller = dest{returns: true, by: &route{exit: ir.Exit{Kind: ir.Return}}}
)

// deliver sends a value, which may be a call, to its destination. No scope owns the value until the enclosing expression is
// complete. So, as with rustc, it leaks if a destructor panics while the block or function is being left.
func (b *builder) deliver(d dest, v *ir.Expr) {
	switch {
	case d.local != nil:
		b.unowned[d.local] = b.mayDrop(d.local.Type)
		b.emit(&ir.Stmt{Kind: ir.Assign, Place: ir.Use(d.local), Value: v, Init: true, Unowned: b.unowned[d.local]})
		b.divergeAfter(v)
	case d.returns && b.fn.Result.IsEmpty():
		b.evaluate(v)
		b.leaveAll(d.by)
		b.emit(&ir.Stmt{Kind: ir.Return})
	case d.returns:
		result := b.temp("result", b.fn.Result, v.Span)
		b.define(result, v)
		b.leaveAll(d.by)
		b.emit(&ir.Stmt{Kind: ir.Return, Value: ir.Use(result)})
	default:
		b.evaluate(v)
	}
}
