package analysis

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// maxValueSize bounds the description of a value. A larger one keeps only its identity.
const maxValueSize = 128

// A Value is an abstract object within one function. Two expressions refer to the same object if they have the same Value. A
// pointer has the Value of its target, and a struct with one field has the Value of that field. So `&*arc.clone()` has the Value
// of `arc`.
type Value struct {
	Call     *ir.Func    // the leaf operation or async function whose result it is, or the function that it points to
	Args     []*Value    // of Call; or else the fields that it was built from, or the values that it may be
	Constant *ir.Expr    // if it is one
	Made     *Step       // the step that creates it; nil if it is part of another, or existed before the call
	Span     source.Span // of the call that made it
	Outside  bool        // it is, or was made from, something that the function's caller can reach

	form    form
	variant int
	size    int
	param   int // counted from 1
	rooted  bool
	table   *ir.Vtable // if it was made a `dyn`

	whole *Value
	key   partKey
	parts map[partKey]*Value
}

type form uint8

const (
	unknown form = iota
	built
	choice
	global
)

// A partKey is a field of a variant, or one of the keys below.
type partKey struct{ variant, field int }

var (
	insideKey  = partKey{field: -1} // what the guard of a lock leads to
	outputKey  = partKey{field: -2} // what a future gives
	elementKey = partKey{field: -3} // some element, which is not known to be the same as another
)

// with sets the operands of a new value.
func (v *Value) with(args []*Value) *Value {
	for _, arg := range args {
		v.size += 1 + arg.size
	}
	if v.size > maxValueSize {
		return &Value{Made: v.Made, Span: v.Span}
	}
	v.Args, v.Outside = args, v.form == built && slices.ContainsFunc(args, func(arg *Value) bool { return arg.Outside })
	return v
}

func (v *Value) newPart(key partKey, made *Step) *Value {
	if v.size >= maxValueSize {
		return &Value{Made: made}
	}
	return &Value{whole: v, key: key, Made: made, size: v.size + 1, rooted: v.rooted, Outside: v.rooted}
}

func (v *Value) part(key partKey) *Value {
	if key.field >= 0 && v.form == built && v.variant == key.variant && key.field < len(v.Args) {
		return v.Args[key.field]
	}
	if v.parts[key] == nil {
		if v.parts == nil {
			v.parts = map[partKey]*Value{}
		}
		v.parts[key] = v.findPart(key)
	}
	return v.parts[key]
}

// findPart looks past the alternatives that are other variants, which is how a value is followed through `?`.
func (v *Value) findPart(key partKey) *Value {
	var found []*Value
	for _, option := range v.Args {
		if v.form == choice && key.field >= 0 && (option.form != built || option.variant == key.variant) {
			found = append(found, option.part(key))
		}
	}
	if found = slices.Compact(found); len(found) == 1 {
		return found[0]
	}
	return v.newPart(key, nil)
}

func oneOf(options []*Value, made *Step) *Value {
	if options = slices.Compact(options); len(options) == 1 {
		return options[0]
	}
	return (&Value{form: choice, Made: made}).with(options)
}

// IsPartOf reports whether v is whole or lies within it.
func (v *Value) IsPartOf(whole *Value) bool {
	if v == nil || whole == nil {
		return false
	}
	for outer := v; outer != nil; outer = outer.whole {
		if outer == whole {
			return true
		}
	}
	return whole.form == built && slices.ContainsFunc(whole.Args, v.IsPartOf)
}

// Overlaps reports whether either of two objects lies within the other.
func (v *Value) Overlaps(other *Value) bool { return v.IsPartOf(other) || other.IsPartOf(v) }

// IsMadeAt reports whether a step creates v, so that running the step again gives a new object.
func (v *Value) IsMadeAt(s *Step) bool {
	for ; v != nil; v = v.whole {
		if v.Made == s {
			return true
		}
	}
	return false
}

// IsOlderThanCall reports whether v existed before the function was called: it is part of an argument or a static.
func (v *Value) IsOlderThanCall() bool { return v != nil && v.rooted }

// reachable returns the part of an Outside value that the caller can reach. For a BufReader made around an argument, that is the
// argument.
func (v *Value) reachable() *Value {
	for v.form == built {
		v = v.Args[slices.IndexFunc(v.Args, func(arg *Value) bool { return arg.Outside })]
	}
	return v
}

// Opened returns the lock or cell whose inside v lies in, if any.
func (v *Value) Opened() *Value {
	for ; v != nil; v = v.whole {
		if v.key == insideKey {
			return v.whole
		}
	}
	return nil
}

// Unlimited returns the future inside any timeouts.
func (v *Value) Unlimited() *Value {
	for FactsOf(v.Call).Any(types.Limits) {
		v = v.Args[len(v.Args)-1]
	}
	return v
}

// Object returns the object that an expression without calls refers to, at this step.
func (s *Step) Object(e *ir.Expr) *Value {
	switch e.Op {
	case ir.OpLocal:
		return s.In.Value(e.Local)
	case ir.OpGlobal:
		globals := s.In.program.globals
		if globals[e.Global] == nil {
			globals[e.Global] = &Value{form: global, rooted: true, Outside: true}
		}
		return globals[e.Global]
	case ir.OpField:
		if isWrapper(e.Args[0].Type) {
			return s.Object(e.Args[0])
		}
		return s.Object(e.Args[0]).part(partKey{e.Variant, e.Field})
	case ir.OpIndex:
		return s.Object(e.Args[0]).newPart(elementKey, s)
	case ir.OpDeref, ir.OpAddr, ir.OpCast, ir.OpAlloc, ir.OpAddress, ir.OpSubslice:
		return s.Object(e.Args[0])
	case ir.OpDyn:
		v := s.Object(e.Args[0])
		v.table = e.Vtable
		return v
	case ir.OpConstruct:
		return s.construct(e)
	case ir.OpFunc:
		return &Value{Call: e.Func}
	case ir.OpConst:
		return &Value{Constant: e}
	default:
		return &Value{Made: s}
	}
}

func isWrapper(t *ir.Type) bool { return t.Kind == ir.Struct && len(t.Fields()) == 1 }

func (s *Step) values(list []*ir.Expr) []*Value {
	values := make([]*Value, len(list))
	for i, e := range list {
		values[i] = s.Object(e)
	}
	return values
}

func (s *Step) construct(e *ir.Expr) *Value {
	switch {
	case isWrapper(e.Type):
		if v := s.Object(e.Args[0]); v.Constant == nil {
			return v
		}
		return &Value{Made: s}
	case e.Type.Kind == ir.Future:
		return operation(e.Type.Func, s.values(e.Args), s, e.Span)
	}
	return (&Value{form: built, variant: e.Variant, Made: s}).with(s.values(e.Args))
}

// operation returns the result of a call that is not looked into. A future keeps its arguments for when it is awaited.
func operation(fn *ir.Func, args []*Value, made *Step, at source.Span) *Value {
	return (&Value{Call: fn, Made: made, Span: at}).with(args)
}

// Value returns the object that a local holds or refers to.
func (b *Body) Value(l *ir.Local) *Value {
	if known := b.values[l]; known != nil {
		return known
	}
	defs := b.defs[l]
	b.values[l] = &Value{} // stands for it if it is reassigned, or depends on itself
	if len(defs) > 0 {
		b.values[l].Made = defs[0]
	}
	if len(defs) == 0 || len(defs) > 1 && slices.ContainsFunc(defs, func(def *Step) bool { return !def.Init }) {
		return b.values[l]
	}
	options := make([]*Value, len(defs))
	for i, def := range defs {
		options[i] = def.Outcome()
	}
	if v := oneOf(options, defs[0]); v.Constant == nil || l.Role != ir.Variable {
		b.values[l] = v
	} else {
		b.values[l].Constant = v.Constant
	}
	return b.values[l]
}

// Outcome returns the value that a step computes.
func (s *Step) Outcome() *Value {
	if v := s.outcome.Get(s.compute); v != nil {
		return v
	}
	return &Value{Made: s}
}

func (s *Step) compute() *Value {
	call := s.Call()
	switch {
	case s.Kind == ir.Poll && s.Future != nil:
		return s.output(s.In.Value(s.Future))
	case s.Future != nil:
		return (&Value{form: built, Made: s}).with([]*Value{s.output(s.In.Value(s.Future))})
	case s.Kind == ir.Poll || s.Kind == ir.Update:
		return nil
	case call == nil:
		return s.Object(s.Value)
	}
	callees, operands := s.Callees()
	if len(callees) != 1 {
		return nil
	}
	fn, args := callees[0], s.values(operands)
	switch facts := FactsOf(fn); {
	case facts.Any(types.Opens):
		return args[0].part(insideKey)
	case facts != 0 || fn.Kind != ir.Plain:
		return operation(fn, args, s, call.Span)
	}
	v := s.enter(args).translate(s.In.program.Body(fn).returned())
	// A reference of unknown origin, such as one to the entry of a map, most likely points into the receiver.
	if v.Made == s && v.Call == nil && v.whole == nil && v.form == unknown && len(args) > 0 && call.Type.Source.IsRef() {
		return args[0].newPart(elementKey, s)
	}
	return v
}

// output returns what a future gives.
func (s *Step) output(future *Value) *Value {
	switch facts := FactsOf(future.Call); {
	case facts.Any(types.Locks):
		return future.Args[0].part(insideKey)
	case facts == 0 && future.Call != nil && future.Call.Kind == ir.Async:
		return s.enter(future.Args).translate(s.In.program.Body(future.Call).returned())
	}
	return future.part(outputKey)
}

func (b *Body) returned() *Value {
	return b.result.Get(func() *Value {
		var options []*Value
		for _, s := range b.Steps {
			if s.Kind == ir.Return && s.Value != nil {
				options = append(options, s.Object(s.Value))
			}
		}
		return oneOf(options, nil)
	})
}

// Callees returns the functions that a step's call may run, and its arguments.
func (s *Step) Callees() ([]*ir.Func, []*ir.Expr) {
	switch call := s.Call(); {
	case call == nil:
		return nil, nil
	case call.Op == ir.OpCallPtr:
		if target := s.Object(call.Args[0]); target.Call != nil && target.Made == nil {
			return []*ir.Func{target.Call}, call.Args[1:]
		}
		return nil, call.Args[1:]
	case call.Func.Kind == ir.Virtual:
		if table := s.Object(call.Args[0]).table; table != nil && table.Dyn == call.Func.Params[0].Type.Elem {
			return []*ir.Func{table.Methods[call.Func.Slot]}, call.Args
		}
		return call.Func.Callees(), call.Args
	default:
		return []*ir.Func{call.Func}, call.Args
	}
}

// A callSite is one call of a function. It translates the callee's values into the caller's.
type callSite struct {
	at   *Step
	args []*Value
	seen map[*Value]*Value
}

func (s *Step) enter(args []*Value) callSite { return callSite{s, args, map[*Value]*Value{}} }

func (e callSite) translate(v *Value) *Value {
	switch {
	case v == nil:
		return &Value{Made: e.at}
	case e.seen[v] != nil:
	case v.param > 0 && v.param <= len(e.args):
		e.seen[v] = e.args[v.param-1]
	case v.form == global || v.Made == nil && v.Call != nil:
		return v
	case v.whole != nil && v.key == elementKey:
		e.seen[v] = e.translate(v.whole).newPart(elementKey, e.at)
	case v.whole != nil:
		e.seen[v] = e.translate(v.whole).part(v.key)
	default:
		args := make([]*Value, len(v.Args))
		for i, arg := range v.Args {
			args[i] = e.translate(arg)
		}
		copied := &Value{Call: v.Call, Constant: v.Constant, Made: e.at, Span: e.at.At(), form: v.form, variant: v.variant, table: v.table}
		e.seen[v] = copied.with(args)
	}
	return e.seen[v]
}

// object is translate for the object of an event, which may be absent.
func (e callSite) object(v *Value) *Value {
	if v == nil {
		return nil
	}
	return e.translate(v)
}
