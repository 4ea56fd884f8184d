package analysis

import (
	"maps"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// A Known is what is known on one path about a value, or about what it points to. Nil means that nothing is known.
type Known struct {
	Variant int
	Fields  []*Known
	From    *Step // that built it

	isScalar bool
	scalar   scalar.Value
}

// Variant returns the knowledge that a value is a variant, with what is known of its first fields.
func Variant(index int, fields ...*Known) *Known { return &Known{Variant: index, Fields: fields} }

// Constant returns the knowledge that a value is a scalar.
func Constant(v scalar.Value) *Known { return &Known{isScalar: true, scalar: v} }

func (k *Known) field(i int) *Known {
	if k == nil || i >= len(k.Fields) {
		return nil
	}
	return k.Fields[i]
}

// Common returns what is known on both of two paths. It returns k itself if nothing is lost.
func (k *Known) Common(other *Known) *Known {
	if k == nil || other == nil || k.Variant != other.Variant || k.scalar != other.scalar {
		return nil
	}
	common := *k
	common.Fields = make([]*Known, len(k.Fields))
	for i, field := range k.Fields {
		common.Fields[i] = field.Common(other.field(i))
	}
	if slices.Equal(common.Fields, k.Fields) {
		return k
	}
	return &common
}

// A Path is one way through a function.
type Path struct {
	Marked bool // for the visitor's use
	known  map[*ir.Local]*Known
	stored map[*Value]*Known // flags that were assigned as fields, or through pointers
}

func (p *Path) clone() *Path { return &Path{p.Marked, maps.Clone(p.known), maps.Clone(p.stored)} }

func (p *Path) set(l *ir.Local, k *Known) {
	if k == nil || l.Role == ir.Flag {
		delete(p.known, l)
	} else {
		p.known[l] = k
	}
}

// covers reports whether p is at least as general as other, so that searching on from other would find nothing new.
func (p *Path) covers(other *Path) bool {
	return p.Marked == other.Marked && knowsNoMore(p.known, other.known) && knowsNoMore(p.stored, other.stored)
}

func knowsNoMore[K comparable](ours, theirs map[K]*Known) bool {
	for key, k := range ours {
		if k.Common(theirs[key]) != k {
			return false
		}
	}
	return true
}

func keepCommon[K comparable](ours, theirs map[K]*Known) {
	for key, k := range ours {
		if ours[key] = k.Common(theirs[key]); ours[key] == nil {
			delete(ours, key)
		}
	}
}

// Eval returns what is known of an expression at a step. It does not make calls.
func (p *Path) Eval(s *Step, e *ir.Expr) *Known {
	if e == nil {
		return nil
	}
	if len(p.stored) > 0 && e.IsPlace() && e.Op != ir.OpLocal {
		if k := p.stored[s.Object(e)]; k != nil {
			return k
		}
	}
	switch e.Op {
	case ir.OpLocal:
		return p.known[e.Local]
	case ir.OpConst:
		return Constant(e.Value)
	case ir.OpAddr, ir.OpDeref:
		return p.Eval(s, e.Args[0])
	case ir.OpConstruct:
		k := &Known{Variant: e.Variant, From: s}
		for _, arg := range e.Args {
			k.Fields = append(k.Fields, p.Eval(s, arg))
		}
		return k
	case ir.OpBinary:
		return binary(e.Operator, p.Eval(s, e.Args[0]), p.Eval(s, e.Args[1]))
	case ir.OpField, ir.OpIs, ir.OpTag, ir.OpUnary:
		return unary(e, p.Eval(s, e.Args[0]))
	default:
		return nil
	}
}

// learn notes what the outcome of a test says about the fields of known values. The last arm of a `match` has no test of
// its own, so without this a path could reach it by failing all the others.
func (p *Path) learn(s *Step, cond *ir.Expr, holds bool) {
	switch {
	case p.Eval(s, cond) != nil:
	case cond.Op == ir.OpUnary:
		p.learn(s, cond.Args[0], !holds)
	case cond.IsLazy():
		for i, operand := range cond.Args {
			if (cond.Operator == scalar.And) == holds || p.Eval(s, cond.Args[1-i]) != nil {
				p.learn(s, operand, holds)
			}
		}
	case cond.Op == ir.OpIs && holds:
		p.refine(s, cond.Args[0], Variant(cond.Variant))
	case cond.Op == ir.OpIs && len(cond.Args[0].Type.Variants) == 2:
		p.refine(s, cond.Args[0], Variant(1-cond.Variant))
	default:
		p.refine(s, cond, Constant(scalar.Truth(holds)))
	}
}

func (p *Path) refine(s *Step, place *ir.Expr, k *Known) {
	if place.Op == ir.OpLocal && p.known[place.Local] != nil {
		p.set(place.Local, k)
	}
	if place.Op != ir.OpField {
		return
	}
	if old := p.Eval(s, place.Args[0]); old != nil {
		whole := *old
		whole.Fields = slices.Concat(old.Fields, make([]*Known, max(0, place.Field+1-len(old.Fields))))
		whole.Fields[place.Field] = k
		p.refine(s, place.Args[0], &whole)
	}
}

func unary(e *ir.Expr, k *Known) *Known {
	switch {
	case k == nil || k.isScalar != (e.Op == ir.OpUnary):
		return nil
	case e.Op == ir.OpIs:
		return Constant(scalar.Truth(k.Variant == e.Variant))
	case e.Op == ir.OpTag:
		return Constant(scalar.Int(e.Type.Scalar, uint64(e.Args[0].Type.Variants[k.Variant].Discriminant)))
	case e.Op == ir.OpUnary:
		return Constant(scalar.Unary(e.Operator, k.scalar))
	case k.Variant == e.Variant:
		return k.field(e.Field)
	}
	return nil
}

func binary(op scalar.Op, x, y *Known) *Known {
	if op == scalar.And || op == scalar.Or {
		for _, k := range []*Known{x, y} {
			if k != nil && k.scalar == scalar.Truth(op == scalar.Or) {
				return k
			}
		}
		return x.Common(y)
	}
	if x == nil || y == nil || !x.isScalar || !y.isScalar || op != scalar.Eq && op != scalar.Ne {
		return nil
	}
	return Constant(scalar.Truth((x.scalar == y.scalar) == (op == scalar.Eq)))
}
