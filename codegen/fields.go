package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// A large struct literal is written to the frame field by field. Otherwise Go builds it on the stack, 8 bytes at a time, and
// then copies it 16 bytes at a time. The processor stalls on each such load, because it spans two recent stores.

// maxInRegisters is the size of the largest struct that Go keeps in registers.
const maxInRegisters = 4 * machine.Word

func (b *body) isLargeLiteral(e *ir.Expr) bool {
	return e.Op == ir.OpConstruct && e.Type.Kind == ir.Struct && !e.Type.IsEmpty() && b.Layout(e.Type).Size > maxInRegisters
}

// fieldByField returns the assignment of a large literal to a place in the frame.
func (b *body) fieldByField(place, literal *ir.Expr) []jen.Code {
	var places, values, later []jen.Code
	var visit func(place, value *ir.Expr)
	visit = func(place, value *ir.Expr) {
		switch {
		case b.isLargeLiteral(value):
			for i, field := range value.Args {
				visit(ir.FieldOf(place, 0, i), field)
			}
		case value.Type.IsEmpty():
		case b.mayReadFrame(value):
			// The value may be read from bytes that the literal overwrites. Go's `a, b = x, y` reads x and y before it writes.
			places, values = append(places, b.target(place)), append(values, b.code(value))
		default:
			later = append(later, b.target(place).Op("=").Add(b.code(value)))
		}
	}
	visit(place, literal)
	if len(places) == 0 {
		return later
	}
	return append([]jen.Code{jen.List(places...).Op("=").List(values...)}, later...)
}

func (b *body) mayReadFrame(e *ir.Expr) bool {
	if e.Op == ir.OpAddr {
		place := e.Args[0]
		for place.Op == ir.OpField {
			place = place.Args[0]
		}
		if place.Op == ir.OpLocal {
			return false
		}
		return slices.ContainsFunc(place.Args, b.mayReadFrame)
	}
	return e.IsCall() || e.Op == ir.OpDeref || b.home(e.Local).Storage == machine.InPlace || slices.ContainsFunc(e.Args, b.mayReadFrame)
}
