package lower

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A reach answers whether a target type can be reached from another along some edges.
// Types can be recursive, so a "no" is final only once the whole search has failed.
type reach struct {
	known  map[*ir.Type]bool
	edges  func(*ir.Type) []*ir.Type
	target func(*ir.Type) bool
}

func (r reach) from(start *ir.Type) bool {
	if answer, known := r.known[start]; known {
		return answer
	}
	seen := map[*ir.Type]bool{start: true}
	for work := []*ir.Type{start}; len(work) > 0; work = work[1:] {
		answer, known := r.known[work[0]]
		if answer || !known && r.target(work[0]) {
			r.known[start] = true
			return true
		}
		for _, next := range r.edges(work[0]) {
			if !known && !seen[next] {
				seen[next], work = true, append(work, next)
			}
		}
	}
	for t := range seen {
		r.known[t] = false
	}
	return false
}

func ownedTypes(t *ir.Type) []*ir.Type { return t.Owns }

// mayRunDestructor counts every future, since what its states hold is not yet known.
func mayRunDestructor(t *ir.Type) bool { return t.Destructor || t.Kind == ir.Future }

// mayDrop reports whether a type may have drop code, and if so sees that the code is made.
func (l *lowerer) mayDrop(t *ir.Type) bool {
	if t.Drop != nil || !l.dropping.from(t) {
		return t.Drop != nil
	}
	pointer := []*ir.Type{l.pointerTo(types.KindRefMut, t.Source)}
	switch t.Kind {
	case ir.Future:
		t.Drop = l.machineMethod(ir.DropFuture, "drop", pointer)
	case ir.Dyn:
		t.Drop = l.slot(t, slotKey{kind: dropSlot}, "drop", nil, l.unit(), func(b *builder, self *ir.Expr, _ []*ir.Expr) *ir.Expr {
			b.drop(ir.Deref(self), source.Span{})
			return ir.Zero(l.unit())
		})
	default:
		t.Drop = l.synthesize("drop", pointer, l.unit(), (*builder).dropGlue)
		t.Drop.Args = []*ir.Type{t}
	}
	return true
}

func (l *lowerer) machineMethod(kind ir.FuncKind, name string, params []*ir.Type) *ir.Func {
	fn := l.newFunc(kind, name, source.Span{})
	fn.Params, fn.Result = temporaries(params), l.unit()
	return fn
}

func (b *builder) dropGlue() *ir.Expr {
	self := ir.Use(b.fn.Params[0])
	t := self.Type.Elem
	if t.Source.Kind == types.KindAdt {
		if destructor, written := b.Destructor(t.Source); written {
			b.evaluate(b.invoke(destructor, destructor.Func.Span, self))
		}
	}
	b.eachPart(ir.Deref(self), b.mayDrop, func(part *ir.Expr) { b.drop(part, source.Span{}) })
	return ir.Zero(b.unit())
}

// eachPart emits code for those fields or elements of a place, or the contents of a box, whose type is wanted.
func (b *builder) eachPart(place *ir.Expr, wanted func(*ir.Type) bool, do func(*ir.Expr)) {
	fields := func(variant int) {
		for i, f := range place.Type.Variants[variant].Fields {
			if wanted(f.Type) {
				do(ir.FieldOf(place, variant, i))
			}
		}
	}
	switch t := place.Type; {
	case t.IsBox:
		do(unbox(place))
	case t.Kind == ir.Struct:
		fields(0)
	case t.Kind == ir.Enum:
		choice := &ir.Stmt{Kind: ir.Switch, Value: place}
		for variant := range t.Variants {
			if body := b.nested(func() { fields(variant) }); len(body) > 0 {
				choice.Cases = append(choice.Cases, &ir.Case{Variants: []int{variant}, Body: body})
			}
		}
		b.emit(choice)
	case t.Kind == ir.Array || t.Kind == ir.Slice:
		b.count("i", b.index(0), b.length(place), &ir.Label{Name: "elements"}, func(i *ir.Expr) {
			do(ir.New(ir.OpIndex, t.Elem, place, i))
		})
	default:
		do(ir.Deref(place))
	}
}

// describedTypes returns where the futures within a type may be.
func describedTypes(t *ir.Type) []*ir.Type {
	switch {
	case t.IsBox:
		return []*ir.Type{t.Fields()[0].Type.Elem}
	case t.Source.Kind == types.KindRefMut && !t.IsFat:
		return []*ir.Type{t.Elem}
	case t.IsFat:
		return nil
	}
	return t.Parts()
}

func (l *lowerer) describesItself(t *ir.Type) bool {
	if t.Source.Kind == types.KindAdt {
		return l.Implements(l.Func(types.RoleDescribe), t.Source)
	}
	return t.Kind == ir.Future || t.Kind == ir.Dyn && t.Source.Dyn.Trait == l.Func(types.RoleFuturePoll).Trait
}

// mayDescribe reports whether a type has anything to say in a task dump, and if so sees that the code is made.
func (l *lowerer) mayDescribe(t, dump *ir.Type) bool {
	if t.Describe != nil || !l.describing.from(t) {
		return t.Describe != nil
	}
	params := []*ir.Type{l.pointerTo(types.KindRef, t.Source), dump}
	switch t.Kind {
	case ir.Future:
		t.Describe = l.machineMethod(ir.DescribeFuture, "describe", params)
		l.late = append(l.late, func() { l.describeAwaited(t.Func, dump) })
	case ir.Dyn:
		t.Describe = l.slot(t, slotKey{kind: describeSlot}, "describe", params[1:], l.unit(),
			func(b *builder, self *ir.Expr, args []*ir.Expr) *ir.Expr { return b.describe(ir.Deref(self), args[0]) })
	default:
		t.Describe = l.synthesize("describe", params, l.unit(), (*builder).describeGlue)
		t.Describe.Args = []*ir.Type{t}
	}
	return true
}

func (l *lowerer) describeAwaited(fn *ir.Func, dump *ir.Type) {
	ir.Walk(fn.Body, func(s *ir.Stmt) {
		if s.Kind == ir.Await {
			for _, future := range s.Site.Futures {
				l.mayDescribe(future.Type, dump)
			}
		}
	})
}

func (b *builder) describeGlue() *ir.Expr {
	self, dump := ir.Use(b.fn.Params[0]), ir.Use(b.fn.Params[1])
	if own, written := b.Implementation(b.Func(types.RoleDescribe), self.Type.Elem.Source); written {
		return b.invoke(own, own.Func.Span, self, dump)
	}
	wanted := func(t *ir.Type) bool { return b.mayDescribe(t, dump.Type) }
	b.eachPart(ir.Deref(self), wanted, func(part *ir.Expr) { b.evaluate(b.describe(part, dump)) })
	return ir.Zero(b.unit())
}

func (b *builder) describe(place, dump *ir.Expr) *ir.Expr {
	if !b.mayDescribe(place.Type, dump.Type) {
		return ir.Zero(b.unit())
	}
	return ir.Call(place.Type.Describe, source.Span{}, b.borrow(types.KindRef, place, source.Span{}), dump)
}
