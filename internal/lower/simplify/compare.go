package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// The ways in which two integers can be ordered, each as the comparison that holds only then.
var orders = [...]scalar.Op{scalar.Lt, scalar.Eq, scalar.Gt}

// compareOnce turns two nested comparisons of the same integers into one, if two of the three orders lead to the same code.
// They are what is left of `cmp`, as in `max`.
func compareOnce(st *ir.Stmt) {
	test := st.Value
	if !isOrderTest(test) {
		return
	}
	var branches [len(orders)][]*ir.Stmt
	nested := false
	for i, order := range orders {
		branch := branchFor(st, order)
		if len(branch) == 1 && branch[0].Kind == ir.If && isOrderTest(branch[0].Value) &&
			slices.EqualFunc(test.Args, branch[0].Value.Args, ir.Same) {
			branch, nested = branchFor(branch[0], order), true
		}
		branches[i] = branch
	}
	for i, order := range orders {
		if x, y := branches[(i+1)%3], branches[(i+2)%3]; nested && slices.EqualFunc(x, y, isSameStep) {
			st.Value, st.Body, st.Else = ir.Binary(order, test.Type, test.Args[0], test.Args[1]), ir.Clone(branches[i]), x
			return
		}
	}
}

func isOrderTest(e *ir.Expr) bool {
	return e.Op == ir.OpBinary && e.Operator.IsComparison() && e.Args[0].Type.Kind == ir.Scalar && e.Args[0].Type.Scalar.IsInt() && !e.Calls()
}

// branchFor returns the branch that a comparison takes for operands in the given order.
func branchFor(st *ir.Stmt, order scalar.Op) []*ir.Stmt {
	x := scalar.Int(scalar.U8, uint64(slices.Index(orders[:], order)))
	if holds, _ := scalar.Binary(st.Value.Operator, x, scalar.Int(scalar.U8, 1)); holds == scalar.Truth(true) {
		return st.Body
	}
	return st.Else
}

func isSameStep(x, y *ir.Stmt) bool {
	return x.Kind == ir.Assign && y.Kind == ir.Assign && x.Init == y.Init && ir.Same(x.Place, y.Place) && ir.Same(x.Value, y.Value) &&
		!x.Value.Calls()
}
