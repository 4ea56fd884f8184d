package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func isPlainBinding(p *typed.Pattern) bool {
	return p.Kind == typed.PatBinding && p.By == typed.Owned && len(p.Subs) == 0
}

// eachBinding visits the bindings of a pattern in written order, taking the first of any alternatives.
func eachBinding(p *typed.Pattern, visit func(*typed.Pattern)) {
	subs := p.Subs
	switch p.Kind {
	case typed.PatBinding:
		visit(p)
	case typed.PatOr:
		subs = subs[:1]
	case typed.PatFields:
		subs = slices.SortedStableFunc(slices.Values(subs), func(x, y *typed.Pattern) int { return x.Span.Start - y.Span.Start })
	default:
	}
	for _, sub := range subs {
		eachBinding(sub, visit)
	}
}

func binds(p *typed.Pattern) bool {
	return p.Kind == typed.PatBinding || slices.ContainsFunc(p.Subs, binds)
}

// variable declares a variable of the source.
func (b *builder) variable(v *typed.Local) *ir.Local {
	l := &ir.Local{Name: v.Name, Span: v.Span, Scope: b.within, Type: b.typeOf(b.mono(v.Type))}
	if v.Hidden {
		l.Role = ir.Temporary
	}
	b.variables[v] = ir.Use(l)
	return l
}

// destructure binds a pattern that is known to match.
func (b *builder) destructure(p *typed.Pattern, place *ir.Expr, variables *scope) {
	b.matches(p, place, nil, variables, nil)
}

// matches emits a test that falls through, with the variables bound, if a place matches a pattern and the guard holds.
// Otherwise it runs fail, which must jump. fail is nil if the pattern is known to match.
func (b *builder) matches(p *typed.Pattern, place *ir.Expr, guard typed.Expr, variables *scope, fail func()) {
	locals := map[*typed.Local]*ir.Local{}
	eachBinding(p, func(p *typed.Pattern) { locals[p.Local] = b.variable(p.Local) })
	try := func(p *typed.Pattern, fail func()) {
		if fail != nil {
			b.when(ir.Not(b.patternTest(p, place)), fail)
		}
		if guard != nil {
			// Nothing may be moved until the guard holds, so within the guard each variable is an alias of the matched part.
			b.eachBound(p, place, func(v *typed.Local, part *ir.Expr) { b.variables[v] = part })
			b.require(guard, fail)
		}
		b.eachBound(p, place, func(v *typed.Local, part *ir.Expr) {
			b.variables[v] = ir.Use(locals[v])
			b.define(locals[v], b.consumeParts(v, part))
		})
	}
	if choices := b.alternatives(p, guard != nil); len(choices) == 1 {
		try(p, fail)
	} else {
		b.labelled("matched", func(matched target) {
			for _, choice := range choices[:len(choices)-1] {
				b.labelled("nextAlternative", func(next target) {
					try(choice, func() { b.jump(ir.Break, next) })
					b.jump(ir.Break, matched)
				})
			}
			try(choices[len(choices)-1], fail)
		})
	}
	eachBinding(p, func(p *typed.Pattern) { b.own(locals[p.Local], variables) })
}

// consumeParts is consume for what a variable binds, which may be a run of an array's elements.
func (b *builder) consumeParts(v *typed.Local, part *ir.Expr) *ir.Expr {
	if part.Op == ir.OpDeref && part.Args[0].Op == ir.OpCast && part.Args[0].Args[0].Op == ir.OpSubslice {
		run := part.Args[0].Args[0]
		elems := make([]*ir.Expr, part.Type.Len)
		for i := range elems {
			elems[i] = b.consume(ir.New(ir.OpIndex, part.Type.Elem, ir.Deref(run.Args[0]), b.index(int(run.Args[1].Value.Uint())+i)))
		}
		return ir.Construct(part.Type, 0, elems...)
	}
	if part.IsInArray() && (b.ownsMemory(part.Type) || v.Moved && v.Type.Has(types.KindParam)) {
		return ir.New(ir.OpMove, part.Type, part) // rustc expects a destructor, so the move changes the array's drop order
	}
	return b.consume(part)
}

// eachBound visits each variable of a pattern with the place, or the reference, that it gets.
func (b *builder) eachBound(p *typed.Pattern, place *ir.Expr, visit func(*typed.Local, *ir.Expr)) {
	for i, sub := range p.Subs {
		if binds(sub) {
			b.eachBound(sub, b.subplace(p, i, place), visit)
		}
	}
	if p.Kind == typed.PatBinding {
		if p.By != typed.Owned {
			place = b.borrow(pointerKind(p.By), place, p.Span)
		}
		visit(p.Local, place)
	}
}

// subplace returns the part of a place that p.Subs[i] matches.
func (b *builder) subplace(p *typed.Pattern, i int, place *ir.Expr) *ir.Expr {
	switch p.Kind {
	case typed.PatDeref:
		return ir.Deref(place)
	case typed.PatFields:
		return ir.FieldOf(place, p.Variant, i)
	case typed.PatSlice:
		fromEnd := func(n int) *ir.Expr {
			if n == 0 {
				return b.length(place)
			}
			return ir.Binary(scalar.Sub, b.scalar(scalar.Usize), b.length(place), b.index(n))
		}
		switch {
		case p.Rest < 0 || i < p.Rest:
			return ir.New(ir.OpIndex, place.Type.Elem, place, b.index(i))
		case i > p.Rest:
			return ir.New(ir.OpIndex, place.Type.Elem, place, fromEnd(len(p.Subs)-i))
		}
		whole := b.borrow(types.KindRef, place, p.Span)
		run := ir.New(ir.OpSubslice, b.sliceOf(place.Type.Elem), whole, b.index(i), fromEnd(len(p.Subs)-i-1))
		return ir.Deref(ir.New(ir.OpCast, b.pointerTo(types.KindRef, b.mono(p.Subs[i].Type)), run))
	default:
		return place
	}
}

func (b *builder) is(place *ir.Expr, variant int) *ir.Expr {
	return (&ir.Expr{Op: ir.OpIs, Type: b.scalar(scalar.Bool), Variant: variant}).With(place)
}

// patternTest returns whether a place matches a pattern.
func (b *builder) patternTest(p *typed.Pattern, place *ir.Expr) *ir.Expr {
	test, join := b.truth(true), scalar.And
	switch p.Kind {
	case typed.PatLiteral:
		return b.equalsLiteral(place, *p.Low)
	case typed.PatRange:
		return b.inRange(p, place)
	case typed.PatOr:
		test, join = b.truth(false), scalar.Or
	case typed.PatFields:
		if len(place.Type.Variants) > 1 {
			test = b.is(place, p.Variant)
		}
	case typed.PatSlice:
		if p.Rest < 0 {
			test = b.compare(scalar.Eq, b.length(place), b.index(len(p.Subs)))
		} else if len(p.Subs) > 1 {
			test = b.compare(scalar.Ge, b.length(place), b.index(len(p.Subs)-1))
		}
	default:
	}
	for i, sub := range p.Subs {
		if p.Kind == typed.PatOr || !isCatchAll(sub) {
			test = b.compare(join, test, b.patternTest(sub, b.subplace(p, i, place)))
		}
	}
	return test
}

func isCatchAll(p *typed.Pattern) bool {
	return p.Kind == typed.PatWild || p.Kind == typed.PatBinding && len(p.Subs) == 0
}

func (b *builder) equalsLiteral(place *ir.Expr, c types.Constant) *ir.Expr {
	switch literal := b.literal(place.Type, c); {
	case literal.IsBool(true):
		return place
	case literal.IsBool(false):
		return ir.Not(place)
	default:
		return b.compare(scalar.Eq, place, literal)
	}
}

func (b *builder) inRange(p *typed.Pattern, place *ir.Expr) *ir.Expr {
	test := b.truth(true)
	if p.Low != nil {
		test = b.compare(scalar.Ge, place, ir.Const(place.Type, p.Low.Scalar))
	}
	if p.High != nil {
		op := scalar.Le
		if p.Exclusive {
			op = scalar.Lt
		}
		test = b.compare(scalar.And, test, b.compare(op, place, ir.Const(place.Type, p.High.Scalar)))
	}
	return test
}
