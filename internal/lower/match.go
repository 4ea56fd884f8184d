package lower

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// match tries the arms in order. The checker has shown that one matches, so the last needs no test.
func (b *builder) match(d dest, e *typed.Match) {
	place := b.place(e.Value)
	arm := func(arm *typed.Arm, fail func()) {
		b.scoped(statementScope, func() {
			b.matches(arm.Pattern, place, arm.Guard, b.innermost(), fail)
			b.enclosed(d, arm.Body)
		})
	}
	if choice := b.asSwitch(e.Arms, place); choice != nil {
		for i, c := range choice.Cases {
			c.Body = b.nested(func() { arm(e.Arms[i], nil) })
		}
		choice.Span, choice.Else = e.Span, b.nested(func() { arm(e.Arms[len(e.Arms)-1], nil) })
		b.emit(choice)
		return
	}
	b.labelled("endMatch", func(end target) {
		for i, a := range e.Arms {
			if i == len(e.Arms)-1 && a.Guard == nil {
				arm(a, nil)
				return
			}
			b.labelled("nextArm", func(next target) {
				arm(a, func() { b.jump(ir.Break, next) })
				b.jump(ir.Break, end)
			})
		}
		b.emit(&ir.Stmt{Kind: ir.Unreachable})
	})
}

// asSwitch returns a Switch with a case for every arm but the last, or nil unless each of those
// only compares the same place with some constants or variants.
func (b *builder) asSwitch(arms []*typed.Arm, place *ir.Expr) *ir.Stmt {
	if len(arms) < 3 || arms[len(arms)-1].Guard != nil {
		return nil
	}
	choice := switchBuilder{Stmt: &ir.Stmt{Kind: ir.Switch}, seen: map[caseKey]bool{}}
	for _, arm := range arms[:len(arms)-1] {
		c := &ir.Case{}
		if arm.Guard != nil || !choice.add(c, b.patternTest(arm.Pattern, place)) {
			return nil
		}
		choice.Cases = append(choice.Cases, c)
	}
	return choice.Stmt
}

type switchBuilder struct {
	*ir.Stmt
	seen map[caseKey]bool // Go refuses a constant that appears twice
}

type caseKey struct {
	variant int
	value   scalar.Value
	text    string
}

func (s switchBuilder) add(c *ir.Case, test *ir.Expr) bool {
	var key caseKey
	switch {
	case test.Op == ir.OpBinary && test.Operator == scalar.Or:
		return s.add(c, test.Args[0]) && s.add(c, test.Args[1])
	case test.Op == ir.OpIs:
		key.variant, c.Variants = test.Variant, append(c.Variants, test.Variant)
	case test.Op == ir.OpBinary && test.Operator == scalar.Eq && !test.Args[1].Type.Scalar.IsFloat():
		key.value, key.text, c.Values = test.Args[1].Value, test.Args[1].Text, append(c.Values, test.Args[1])
	default:
		return false
	}
	if s.Value == nil {
		s.Value = test.Args[0]
	}
	repeated := s.seen[key]
	s.seen[key] = true
	return !repeated && ir.Same(s.Value, test.Args[0])
}
