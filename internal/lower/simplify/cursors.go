package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// countCursors turns `while len(rest) != 0 { x = rest[0]; rest = rest[1:]; .. }`, as a slice's `next` leaves it, into a loop
// that counts. Go takes six instructions to shorten a slice, since the result must not point past its array.
func (v *lives) countCursors(out []*ir.Stmt, loop *ir.Stmt) []*ir.Stmt {
	rest, advance := v.cursor(loop)
	if rest == nil {
		return append(out, loop)
	}
	length, zero, one := loop.Value.Args[0], loop.Value.Args[1], loop.Body[advance].Value.Args[1]
	i := &ir.Local{Name: "i", Span: loop.Span, Type: length.Type, Role: ir.Temporary}
	for _, st := range loop.Body[:advance] {
		st.Rewrite(func(e *ir.Expr) *ir.Expr {
			if isFirstOf(e, rest) {
				return e.With(e.Args[0], ir.Use(i))
			}
			return e
		})
	}
	loop.Value = ir.Binary(scalar.Lt, loop.Value.Type, ir.Use(i), length)
	loop.Body = slices.Delete(loop.Body, advance, advance+1)
	loop.Else = []*ir.Stmt{{Kind: ir.Update, Operator: scalar.Add, Place: ir.Use(i), Value: one}}
	return append(out, define(i, zero, loop.Span), loop)
}

// cursor returns the slice that such a loop uses up, or nil, and the index of the statement that shortens it.
func (v *lives) cursor(loop *ir.Stmt) (rest *ir.Expr, advance int) {
	test := loop.Value
	if loop.Kind != ir.Loop || test == nil || len(loop.Else) > 0 ||
		test.Op != ir.OpBinary || test.Operator != scalar.Ne || test.Args[0].Op != ir.OpLen || !isNumber(test.Args[1], 0) {
		return nil, 0
	}
	rest = test.Args[0].Args[0]
	if !isPath(rest) {
		return nil, 0
	}
	l := rest.Root()
	if life := v.of[l]; !v.isReplaceable(l) || life.borrowed || life.end() != v.extents[loop].to {
		return nil, 0
	}
	others := 0 // mentions that do not take the first element
	for i, st := range loop.Body {
		if st.Kind == ir.Assign && ir.Same(st.Place, rest) && isTailOf(st.Value, rest) && others == 0 && v.of[l].last == v.extents[st].to {
			return rest, i
		}
		if !st.IsEvaluation() {
			break
		}
		ir.WalkExprs(loop.Body[i:i+1], func(e *ir.Expr) {
			if e.Local == l {
				others++
			} else if isFirstOf(e, rest) {
				others--
			}
		})
	}
	return nil, 0
}

func isNumber(e *ir.Expr, n uint64) bool { return e.Op == ir.OpConst && e.Value.Uint() == n }

func isFirstOf(e, slice *ir.Expr) bool {
	return e.Op == ir.OpIndex && isNumber(e.Args[1], 0) && e.Args[0].Op == ir.OpDeref && ir.Same(e.Args[0].Args[0], slice)
}

func isTailOf(e, slice *ir.Expr) bool {
	return e.Op == ir.OpSubslice && ir.Same(e.Args[0], slice) && isNumber(e.Args[1], 1) &&
		e.Args[2].Op == ir.OpLen && ir.Same(e.Args[2].Args[0], slice)
}
