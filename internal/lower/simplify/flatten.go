package simplify

import (
	"cmp"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// maxFlattenRounds bounds the time for one function. Stopping early leaves code that is right but slower.
const maxFlattenRounds = 12

// flatten removes the structs, copies and tests that fusing has brought into a function.
func flatten(fn *ir.Func) {
	tidy(fn)
	copyParameters(fn)
	for range maxFlattenRounds {
		v, split := livesIn(fn), false
		for v.splitStructs(fn) {
			v, split = livesIn(fn), true
		}
		if !v.removeCopies(fn) && !v.threadJumps(fn) && !split {
			break
		}
		ir.Walk(fn.Body, unindent)
		tidy(fn)
	}
	ir.Walk(fn.Body, unindent)
	fn.Body = rewriteLists(fn.Body, makeIdiomatic)
	tidy(fn)
	fn.Body = rewriteLists(fn.Body, livesIn(fn).countCursors)
}

// copyParameters has a function work on copies of the structs that it takes, since parameters cannot be split.
func copyParameters(fn *ir.Func) {
	for _, param := range slices.Backward(fn.Params) {
		t := param.Type
		if fn.Kind != ir.Plain || !isAnonymous(param) || !canSplit(t) || t.Kind != ir.Struct || t.Drop != nil || holdsFuture(t) {
			continue
		}
		if life := livesIn(fn).of[param]; life.borrowedWhole || life.fieldUses == 0 {
			continue
		}
		own := &ir.Local{Name: param.Name, Span: param.Span, Type: param.Type, Role: ir.Temporary}
		replace := replacing(map[*ir.Local]*ir.Expr{param: ir.Use(own)})
		ir.Walk(fn.Body, func(st *ir.Stmt) { st.Rewrite(replace) })
		fn.Body = slices.Insert(fn.Body, 0, define(own, ir.Use(param), fn.Span))
	}
}

// replacing returns the function with which Rewrite replaces some locals.
func replacing(replacements map[*ir.Local]*ir.Expr) func(*ir.Expr) *ir.Expr {
	return func(e *ir.Expr) *ir.Expr { return cmp.Or(replacements[e.Local], e) }
}

// unindent takes the rest of a loop's round out of the `else` of a branch that leaves.
func unindent(st *ir.Stmt) {
	if st.Kind == ir.Loop {
		st.Body = unindented(st.Body)
		mergeSearch(st)
	}
}

// mergeSearch turns `loop { loop { ..; if c { break } }; rest }`, as a filter leaves it, into `loop { ..; if !c { continue }; rest }`.
func mergeSearch(outer *ir.Stmt) {
	isBare := func(st *ir.Stmt) bool {
		return st.Kind == ir.Loop && st.Value == nil && len(st.Else) == 0 && len(st.Body) > 0
	}
	if !isBare(outer) || !isBare(outer.Body[0]) {
		return
	}
	inner := outer.Body[0]
	search, test := inner.Body[:len(inner.Body)-1], inner.Body[len(inner.Body)-1]
	if test.Kind != ir.If || len(test.Else) > 0 || len(test.Body) != 1 || !isBreak(test.Body[0]) || test.Body[0].Label != inner.Label ||
		ir.Breaks(search, inner.Label) {
		return
	}
	test.Value, test.Body[0].Kind = ir.Not(test.Value), ir.Continue
	ir.Walk(inner.Body, func(st *ir.Stmt) {
		if st.Label == inner.Label {
			st.Label = outer.Label
		}
	})
	outer.Body = slices.Concat(inner.Body, outer.Body[1:])
}

func unindented(list []*ir.Stmt) (out []*ir.Stmt) {
	for _, st := range list {
		out = append(out, st)
		if st.Kind != ir.If || len(st.Else) == 0 {
			continue
		}
		if ir.Falls(st.Body) && !ir.Falls(st.Else) {
			st.Value, st.Body, st.Else = ir.Not(st.Value), st.Else, st.Body
		}
		if !ir.Falls(st.Body) {
			out, st.Else = append(out, unindented(st.Else)...), nil
		}
	}
	return out
}

// makeIdiomatic appends a statement as a person would write it.
func makeIdiomatic(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
	switch st.Kind {
	case ir.Assign:
		sum := st.Value
		if !st.Init && st.Place.Op == ir.OpLocal && sum.Op == ir.OpBinary && sum.Operator.IsAdditive() && ir.Same(sum.Args[0], st.Place) &&
			!sum.Calls() {
			st.Kind, st.Operator, st.Value = ir.Update, sum.Operator, sum.Args[1]
		}
	case ir.Block:
		return append(startWithDefault(out, st), st)
	default:
	}
	return append(out, st)
}

// startWithDefault turns `{ loop { .. found = x; break block }; found = false }` into `found = false; { loop { .. } }`,
// which needs no goto.
func startWithDefault(out []*ir.Stmt, block *ir.Stmt) []*ir.Stmt {
	n := len(block.Body)
	if n < 2 || block.Body[n-2].Kind != ir.Loop {
		return out
	}
	rest, last := block.Body[:n-1], block.Body[n-1]
	l := assigned(last)
	if l == nil || !last.Init || len(last.Value.Args) > 0 || last.Value.IsPlace() {
		return out
	}
	// The loop may mention the local only to set it on its way out of the block.
	mentioned, leaving := 0, 0
	ir.WalkExprs(rest, func(e *ir.Expr) {
		if e.Local == l {
			mentioned++
		}
	})
	ir.Walk([]*ir.Stmt{block}, func(st *ir.Stmt) {
		for _, inner := range st.Lists() {
			if k := len(*inner) - 2; k >= 0 && assigned((*inner)[k]) == l && isBreak((*inner)[k+1]) && (*inner)[k+1].Label == block.Label {
				leaving++
			}
		}
	})
	if mentioned != leaving || slices.Contains(exitsOf(block), nil) {
		return out
	}
	ir.Walk(rest, func(st *ir.Stmt) { st.Init = st.Init && assigned(st) != l })
	block.Body = rest
	return append(out, last)
}
