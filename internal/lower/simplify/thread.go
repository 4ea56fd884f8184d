package simplify

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// threadJumps is jump threading: it moves the statement that tests or copies a temporary into the branches that set it, and
// reports whether it moved any. After an inlined `next`, the branch that made `None` then breaks out of the loop directly, and
// the Option disappears.
func (v *lives) threadJumps(fn *ir.Func) bool {
	t := threader{lives: v}
	t.list(&fn.Body)
	return t.moved
}

type threader struct {
	*lives
	moved bool
}

// list threads each pair of adjacent statements. It skips what it has just changed until the next round, because the statement
// numbers there are stale.
func (t *threader) list(list *[]*ir.Stmt) {
	if len(*list) == 0 {
		return
	}
	end := t.extents[(*list)[len(*list)-1]].to
	for i := 0; i < len(*list); i++ {
		if i+1 < len(*list) && t.thread((*list)[i], (*list)[i+1], end) {
			t.moved = true
			i++
			continue
		}
		for _, inner := range (*list)[i].Lists() {
			t.list(inner)
		}
	}
}

// thread tries to move consumer into setter, which comes just before it. end is the number of the last statement in their list.
func (t *threader) thread(setter, consumer *ir.Stmt, end int) bool {
	if !setter.IsCompound() && !consumer.IsCompound() || consumer.Value == nil ||
		anyWithin(t.awaits, t.extents[setter].from, t.extents[consumer].to) {
		return false
	}
	exits := exitsOf(setter)
	if len(exits) == 0 || slices.Contains(exits, nil) {
		return false
	}
	l := exits[0].Place.Local
	life, at := t.of[l], t.extents[consumer].from
	if slices.ContainsFunc(exits, func(exit *ir.Stmt) bool { return exit.Place.Local != l }) ||
		len(life.writes) != len(exits) || life.firstUse != at || life.end() > end || life.borrowed || !t.isReplaceable(l) {
		return false
	}
	switch consumer.Kind {
	case ir.Assign, ir.Return:
		return life.uses == 1 && deliver(exits, consumer, l)
	case ir.If, ir.Switch:
		return decide(exits, consumer, l, life.last <= t.extents[consumer].to)
	default:
		return false
	}
}

// exitsOf returns the last statement on each way to the end of st: an assignment to a local, or nil for anything else.
func exitsOf(st *ir.Stmt) (exits []*ir.Stmt) {
	switch {
	case assigned(st) != nil:
		return []*ir.Stmt{st}
	case st.IsJump():
		return nil
	case !st.IsCompound() || st.Kind == ir.Await || st.Kind == ir.Finally || st.Kind == ir.Loop && st.Value != nil:
		return []*ir.Stmt{nil}
	case st.Kind == ir.Block:
		exits = exitsOfList(st.Body)
	case st.Kind != ir.Loop:
		for _, inner := range st.Lists() {
			exits = append(exits, exitsOfList(*inner)...)
		}
		return exits
	}
	ir.Walk([]*ir.Stmt{st}, func(within *ir.Stmt) {
		for _, inner := range within.Lists() {
			if n := len(*inner); n > 0 && isBreak((*inner)[n-1]) && (*inner)[n-1].Label == st.Label {
				exits = append(exits, exitsOfList((*inner)[:n-1])...)
			}
		}
	})
	return exits
}

func exitsOfList(list []*ir.Stmt) []*ir.Stmt {
	if len(list) == 0 {
		return []*ir.Stmt{nil}
	}
	return exitsOf(list[len(list)-1])
}

// replaceWith replaces a statement by several, in a block that tidying dissolves.
func replaceWith(st *ir.Stmt, list ...*ir.Stmt) {
	*st = ir.Stmt{Kind: ir.Block, Span: st.Span, Label: &ir.Label{}, Body: list}
}

func substitute(e *ir.Expr, l *ir.Local, value *ir.Expr) *ir.Expr {
	return e.Rewrite(replacing(map[*ir.Local]*ir.Expr{l: value}))
}

// deliver has the exits store or return their values themselves, if the consumer only passes l on or comes to a constant.
func deliver(exits []*ir.Stmt, consumer *ir.Stmt, l *ir.Local) bool {
	computes := func(exit *ir.Stmt) bool { return substitute(consumer.Value, l, exit.Value).Op != ir.OpConst }
	if consumer.Place != nil && consumer.Place.Op != ir.OpLocal || consumer.Value.Local != l && slices.ContainsFunc(exits, computes) {
		return false
	}
	for _, exit := range exits {
		own := *consumer
		own.Span, own.Value = exit.Span, substitute(consumer.Value, l, exit.Value)
		replaceWith(exit, &own)
	}
	replaceWith(consumer)
	return true
}

// decide moves the branches of a test of l to the exits that assign l, wherever the assigned value decides the test. isLast
// says that nothing uses l after the test.
func decide(exits []*ir.Stmt, test *ir.Stmt, l *ir.Local, isLast bool) bool {
	var staying []*ir.Stmt
	var branches []*[]*ir.Stmt // of each that stays; nil if unknown
	for _, exit := range exits {
		if branch := branchTaken(test, l, exit.Value); branch != nil && isShortExit(*branch, l) {
			replaceWith(exit, append(evaluate(nil, exit.Value, exit.Span), ir.Clone(*branch)...)...)
		} else {
			staying, branches = append(staying, exit), append(branches, branch)
		}
	}
	takers := map[*[]*ir.Stmt]int{}
	for _, branch := range branches {
		takers[branch]++
	}
	switch {
	case takers[nil] > 0:
		return len(staying) < len(exits)
	case len(takers) == 1:
		replaceWith(test, *branches[0]...)
		return true
	case slices.ContainsFunc(branches, func(branch *[]*ir.Stmt) bool { return takers[branch] > 1 && !isShort(*branch) }):
		return len(staying) < len(exits)
	}
	for i, exit := range staying {
		own := *exit
		replaceWith(exit, append([]*ir.Stmt{&own}, ir.Clone(*branches[i])...)...)
		if isLast {
			// A local of its own is always the same variant, so it can be split.
			single := *l
			ir.Walk(exit.Body, func(st *ir.Stmt) { st.Rewrite(replacing(map[*ir.Local]*ir.Expr{l: ir.Use(&single)})) })
		}
	}
	replaceWith(test)
	return true
}

// branchTaken returns the branch that a test takes when l has a value, or nil if that depends on more.
func branchTaken(test *ir.Stmt, l *ir.Local, value *ir.Expr) *[]*ir.Stmt {
	if value.Op == ir.OpConstruct && value.Type.Kind == ir.Enum {
		// Of the fields, only a constant such as `Less` is known.
		fields := slices.Clone(value.Args)
		for i, field := range fields {
			if len(field.Args) > 0 || field.IsPlace() {
				fields[i] = ir.FieldOf(ir.Use(l), value.Variant, i)
			}
		}
		value = ir.Construct(value.Type, value.Variant, fields...)
	} else if value.Op != ir.OpConst {
		return nil
	}
	switch subject := substitute(test.Value, l, value); {
	case test.Kind == ir.If && subject.IsBool(true):
		return &test.Body
	case test.Kind == ir.If && subject.IsBool(false):
		return &test.Else
	case test.Kind == ir.If || subject != value || value.Op != ir.OpConstruct:
		return nil
	}
	for _, c := range test.Cases {
		if slices.Contains(c.Variants, value.Variant) {
			return &c.Body
		}
	}
	return &test.Else
}

// isShort reports whether a branch may be written out several times.
func isShort(branch []*ir.Stmt) bool {
	return len(branch) <= 3 && !slices.ContainsFunc(branch, func(st *ir.Stmt) bool { return st.IsCompound() })
}

// isShortExit reports whether a branch is short, ends in a jump, and does not mention l.
func isShortExit(branch []*ir.Stmt, l *ir.Local) bool {
	needed := false
	ir.WalkExprs(branch, func(e *ir.Expr) { needed = needed || e.Local == l })
	return isShort(branch) && !ir.Falls(branch) && !needed
}
