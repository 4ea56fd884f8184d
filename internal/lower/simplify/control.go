package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

func conditional(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	compareOnce(st)
	switch {
	case st.Value.IsBool(true):
		return append(out, st.Body...)
	case st.Value.IsBool(false):
		return append(out, st.Else...)
	case len(st.Body)+len(st.Else) == 0:
		return evaluate(out, st.Value, st.Span)
	case len(st.Body) == 0 || len(st.Else) > 0 && st.Value.Op == ir.OpUnary:
		st.Value, st.Body, st.Else = ir.Not(st.Value), st.Else, st.Body
	}
	// A branch that leaves comes first, and the other follows unindented, as after `?`.
	if len(st.Else) > 0 && ir.Falls(st.Body) && !ir.Falls(st.Else) && !ir.Contains(st.Else, isBreak) {
		st.Value, st.Body, st.Else = ir.Not(st.Value), st.Else, st.Body
	}
	if rest := st.Else; len(rest) > 0 && !ir.Falls(st.Body) && ir.Falls(rest) && !ir.Contains(st.Body, isBreak) {
		st.Else = nil
		return append(append(out, st), rest...)
	}
	if len(st.Body) != 1 {
		return append(out, st)
	}
	only := st.Body[0]
	switch {
	case len(st.Else) == 1 && choosesTruth(only, st.Else[0]):
		if only.Value.IsBool(false) {
			st.Value = ir.Not(st.Value)
		}
		only.Value = st.Value
		return append(out, only)
	case len(st.Else) == 1 && isSameResult(only, st.Else[0]):
		return append(evaluate(out, st.Value, st.Span), only)
	case len(st.Else) > 0:
	case only.Kind == ir.If && len(only.Else) == 0:
		st.Value, st.Body = ir.Binary(scalar.And, st.Value.Type, st.Value, only.Value), only.Body
	case len(out) > 0 && joinLazily(out[len(out)-1], st.Value, only):
		return out
	}
	return append(out, st)
}

func isBreak(s *ir.Stmt) bool { return s.Kind == ir.Break }

// choosesTruth reports whether two branches store or return opposite constants, as `matches!` does.
func choosesTruth(x, y *ir.Stmt) bool {
	alike := x.Kind == y.Kind && (x.Kind == ir.Return || x.Kind == ir.Assign && x.Place.Op == ir.OpLocal && x.Place.Local == y.Place.Local)
	return alike && x.Value != nil && (x.Value.IsBool(true) && y.Value.IsBool(false) || x.Value.IsBool(false) && y.Value.IsBool(true))
}

// isSameResult reports whether two branches store or return the same value, as those for Equal and Greater do in `is_lt`.
func isSameResult(x, y *ir.Stmt) bool {
	alike := x.Kind == y.Kind && (x.Kind == ir.Return || assigned(x) != nil && assigned(x) == assigned(y) && x.Init == y.Init)
	return alike && x.Value != nil && !x.Value.Calls() && x.Value.Op != ir.OpConstruct && ir.Same(x.Value, y.Value)
}

// joinLazily turns `t = a; if t { t = b }` into `t = a && b`, and likewise for `||`.
func joinLazily(first *ir.Stmt, cond *ir.Expr, second *ir.Stmt) bool {
	op := scalar.And
	if cond.Op == ir.OpUnary {
		op, cond = scalar.Or, cond.Args[0]
	}
	defines := func(s *ir.Stmt) bool { return s.Kind == ir.Assign && s.Init && s.Place.Local == cond.Local }
	if cond.Op != ir.OpLocal || cond.Local.Role != ir.Temporary || !defines(first) || !defines(second) {
		return false
	}
	first.Value = ir.Binary(op, cond.Type, first.Value, second.Value)
	return true
}

func choice(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	if len(st.Else) == 0 {
		st.Cases = slices.DeleteFunc(st.Cases, func(c *ir.Case) bool { return len(c.Body) == 0 })
	}
	if len(st.Cases) == 0 {
		return append(evaluate(out, st.Value, st.Span), st.Else...)
	}
	return append(out, st)
}

func loop(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	st.Body = withoutFinalJumps(st.Body, ir.Continue, st.Label)
	if st.Value == nil && len(st.Body) > 0 {
		if test := st.Body[0]; test.Kind == ir.If && len(test.Else) == 0 && test.Body[0].Kind == ir.Break && test.Body[0].Label == st.Label {
			st.Value, st.Body = ir.Not(test.Value), st.Body[1:]
		}
	}
	return append(out, st)
}

// withoutFinalJumps removes the jumps to a label that running off the end of a list would make
// anyway. For a block it first makes more of them final: `if c { ..; break }; rest` becomes
// `if c { ..; break } else { rest }`.
func withoutFinalJumps(list []*ir.Stmt, kind ir.StmtKind, label *ir.Label) []*ir.Stmt {
	leaves := func(branch []*ir.Stmt) bool { return !ir.Falls(branch) && ir.Breaks(branch, label) }
	for i := len(list) - 2; i >= 0 && kind == ir.Break; i-- {
		switch st := list[i]; {
		case st.Kind != ir.If:
		case leaves(st.Body):
			st.Else, list = append(st.Else, list[i+1:]...), list[:i+1:i+1]
		case leaves(st.Else):
			st.Body, list = append(st.Body, list[i+1:]...), list[:i+1:i+1]
		}
	}
	if len(list) == 0 {
		return list
	}
	rest, last := list[:len(list)-1], list[len(list)-1]
	switch last.Kind {
	case kind:
		if last.Label == label {
			return withoutFinalJumps(rest, kind, label)
		}
	case ir.If, ir.Switch, ir.Block:
		for _, inner := range last.Lists() {
			*inner = withoutFinalJumps(*inner, kind, label)
		}
		if last.Kind == ir.If {
			return conditional(rest, last)
		}
	case ir.Loop:
		ir.Walk(last.Body, func(st *ir.Stmt) {
			if st.Kind == kind && st.Label == label {
				st.Kind, st.Label = ir.Break, last.Label
			}
		})
	default:
	}
	return list
}
