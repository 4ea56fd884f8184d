package lower

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// call evaluates the arguments of a call and returns the call, which must be emitted next.
func (b *builder) call(e *typed.Call) *ir.Expr {
	e = b.owningSearch(e)
	callee, args := b.callOperands(e)
	typeArgs := b.monos(e.TypeArgs)
	if !e.At.InLibrary() {
		b.userSpan = e.At
		for _, bound := range b.ThreadBounds(e.Func, typeArgs) {
			b.requireThreadSafe(bound, e.At)
		}
	}
	return b.invoke(b.Resolve(callee, typeArgs), e.At, args...)
}

// invoke returns a call of an instance of any kind, which must be emitted next.
func (b *builder) invoke(inst typed.Instance, at source.Span, args ...*ir.Expr) *ir.Expr {
	switch {
	case inst.Dispatch == typed.Virtual:
		return b.callVirtual(inst, at, args)
	case inst.Dispatch == typed.Builtin:
		return b.callBuiltin(inst, at, args)
	case inst.Func.Kind == types.FuncIntrinsic:
		return b.intrinsic(inst, at, args)
	case inst.Func.Kind == types.FuncConstructor:
		return ir.Construct(b.resultOf(inst), inst.Func.Variant.Index, args...)
	case inst.Func.Kind == types.FuncAsync:
		future := ir.Construct(b.resultOf(inst), 0, args...)
		future.Span = at
		return future
	}
	return ir.Call(b.function(inst), at, args...)
}

func (b *builder) resultOf(inst typed.Instance) *ir.Type {
	_, result := b.Signature(inst.Func, inst.Args)
	return b.typeOf(result)
}

// callBuiltin calls a method whose impl the compiler provides.
func (b *builder) callBuiltin(inst typed.Instance, at source.Span, args []*ir.Expr) *ir.Expr {
	switch inst.Func.Role {
	case types.RoleFuturePoll:
		return ir.Call(b.pollShim(inst), at, args...)
	case types.RoleCloneFn:
		return b.cloneCallable(ir.Deref(args[0]), at)
	case types.RoleCallOnce:
		callee := args[0]
		if callee.Op == ir.OpMove {
			callee = b.hold(callee, word(callee.Type)).Args[0]
		}
		return b.callValue(callee, b.spread(args[1]), at)
	default:
		return b.callValue(ir.Deref(args[0]), b.spread(args[1]), at)
	}
}

// spread returns the fields of a tuple of arguments.
func (b *builder) spread(tuple *ir.Expr) []*ir.Expr {
	if tuple.Op == ir.OpConstruct {
		return tuple.Args
	}
	fields := make([]*ir.Expr, len(tuple.Type.Fields()))
	for i := range fields {
		fields[i] = ir.FieldOf(tuple, 0, i)
	}
	return fields
}

// callValue calls the closure, function or function pointer in a place.
func (b *builder) callValue(callee *ir.Expr, args []*ir.Expr, at source.Span) *ir.Expr {
	t := callee.Type.Source
	switch t.Kind {
	case types.KindFnItem:
		return b.invoke(b.Resolve(t.Func, t.Args), at, args...)
	case types.KindFnPtr:
		return ir.New(ir.OpCallPtr, callee.Type.Elem, append([]*ir.Expr{callee}, args...)...)
	default:
	}
	switch closure := b.Closure(t.Closure); {
	case len(closure.Captures) == 0:
	case closure.Calls == typed.Owned:
		args = append([]*ir.Expr{b.consume(callee)}, args...)
	default:
		args = append([]*ir.Expr{b.borrow(pointerKind(closure.Calls), callee, at)}, args...)
	}
	return ir.Call(b.closureFunc(t), at, args...)
}

func (b *builder) cloneCallable(place *ir.Expr, at source.Span) *ir.Expr {
	if place.Type.Source.Kind != types.KindClosure {
		return place
	}
	fields := make([]*ir.Expr, len(place.Type.Fields()))
	for i, f := range place.Type.Fields() {
		original := b.borrow(types.KindRef, ir.FieldOf(place, 0, i), at)
		fields[i] = b.hold(b.invoke(b.role(types.RoleCloneFn, f.Type.Source), at, original), "clone")
	}
	return ir.Construct(place.Type, 0, fields...)
}

// pointerTarget returns the function that a function item or closure becomes as a pointer.
// One that tracks its caller gets a shim, since its direct calls pass one more argument.
func (b *builder) pointerTarget(callable, pointer *ir.Type) *ir.Func {
	t := callable.Source
	if t.Kind == types.KindClosure {
		return b.closureFunc(t)
	}
	inst := b.Resolve(t.Func, t.Args)
	if inst.Dispatch == typed.Direct && inst.Func.Kind == types.FuncPlain && !inst.Func.TracksCaller {
		return b.function(inst)
	}
	key := funcKey{t, pointerShim}
	if b.funcs[key] == nil {
		b.funcs[key] = b.synthesize("call::"+t.Func.Name, pointer.Params, pointer.Elem, func(b *builder) *ir.Expr {
			return b.invoke(inst, inst.Func.Span, b.params()...)
		})
	}
	return b.funcs[key]
}

// pollShim returns `Future::poll` for a machine.
func (b *builder) pollShim(inst typed.Instance) *ir.Func {
	key := funcKey{inst.Args[0], pollShim}
	if b.funcs[key] == nil {
		params, result := b.Signature(inst.Func, inst.Args)
		poll := b.typeOf(result)
		b.funcs[key] = b.synthesize("poll", b.typesOf(params), poll, func(b *builder) *ir.Expr {
			args := b.params()
			output := b.temp("output", poll.Variants[pollReady].Fields[0].Type, source.Span{})
			b.when(b.pollMachine(unwrap(args[0]), args[1], output, false), func() {
				b.deliver(toCaller, ir.Construct(poll, pollReady, ir.Use(output)))
			})
			return ir.Construct(poll, pollPending)
		})
		b.funcs[key].Args = []*ir.Type{b.typeOf(inst.Args[0])}
	}
	return b.funcs[key]
}
