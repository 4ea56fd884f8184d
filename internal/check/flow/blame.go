package flow

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// maxSearches bounds the faulty uses that are explained in one body, since each search may cross all of it.
const maxSearches = 200

// A position is a use in a block.
type position struct {
	block *block
	index int
}

func (p position) use() *use { return p.block.uses[p.index] }

// A fault is a use of a place that may be moved or uninitialised.
type fault struct {
	use      *use
	uninit   *place
	moves    []*use // none if the place was never initialised
	repeated bool   // the moves happened in an earlier iteration of a loop
}

// blame collects faults, one for each cause.
type blame struct {
	faults   []fault
	searches int
}

// recordUninit records that the use at a position needs a place that is moved or uninitialised. It reports whether a move is the
// cause.
func (c *checker) recordUninit(at position, uninit *place) (moved bool) {
	if c.blamed.searches++; c.blamed.searches > maxSearches {
		return false
	}
	f := c.explain(at, uninit)
	earlier := slices.IndexFunc(c.blamed.faults, func(other fault) bool {
		return other.uninit.root == uninit.root && slices.Equal(other.moves, f.moves)
	})
	switch {
	case earlier < 0:
		c.blamed.faults = append(c.blamed.faults, f)
	case len(f.moves) > 0 && !f.use.place.contains(c.blamed.faults[earlier].use.place):
		c.blamed.faults[earlier] = f // rustc prefers a later use that names a narrower place
	}
	return len(f.moves) > 0
}

// explain searches backwards for the moves that leave a place uninitialised. It follows the back edges of loops only if it must.
func (c *checker) explain(at position, uninit *place) fault {
	f := fault{use: at.use(), uninit: uninit}
	var pending, aroundLoops, found []position
	visited := map[*block]bool{}
	uninitialised := false
	for pending = append(pending, at); len(pending) > 0; {
		from := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if change, changed := c.lastChange(from, uninit); !changed {
			for _, pred := range from.block.preds {
				end := position{pred, len(pred.uses)}
				if pred.index >= from.block.index && !f.repeated {
					aroundLoops = append(aroundLoops, end)
				} else if !visited[pred] {
					visited[pred] = true
					pending = append(pending, end)
				}
			}
		} else if change.use().kind == useMove {
			found = append(found, change)
		} else if change.use().kind == useDeclare {
			uninitialised = true
		}
		if len(pending) == 0 && len(found) == 0 && !uninitialised && !f.repeated {
			pending, f.repeated = aroundLoops, true
		}
	}
	slices.SortFunc(found, func(a, b position) int { return a.block.index - b.block.index })
	for _, move := range slices.Compact(found) {
		f.moves = append(f.moves, move.use())
	}
	return f
}

// lastChange returns the last use in a block, before a position, that initialises or deinitialises the whole of p.
func (c *checker) lastChange(before position, p *place) (position, bool) {
	for i, u := range slices.Backward(before.block.uses[:before.index]) {
		changes := u.kind == useDeclare || u.kind == useBind || u.kind == useAssign || u.kind == useMove && !c.refused[u]
		if changes && u.place.contains(p) {
			return position{before.block, i}, true
		}
	}
	return position{}, false
}

func (c *checker) reportBlame() {
	for _, f := range c.blamed.faults {
		if len(f.moves) == 0 {
			c.reportUninitialised(f)
		} else {
			c.reportMoved(f)
		}
	}
}

func (c *checker) reportUninitialised(f fault) {
	variable, u := f.uninit.root, f.use
	state := "isn't initialized"
	if first := variable.facts.firstValue; first != nil && first.span.Start < u.span.Start {
		state = "is possibly-uninitialized"
	}
	var d *diag.Diagnostic
	if u.kind == useAssign && u.place.reachedBy(stepField) && !isIndirect(u.place) {
		d = c.diags.Errorf(u.span, codeUninitialised, "partially assigned binding `%s` isn't fully initialized", variable.name()).
			Hint("give `%s` a whole value first", variable.name())
	} else {
		d = c.diags.Errorf(u.span, codeUninitialised, "used binding `%s` %s", variable.name(), state).
			Hint("give `%s` a value on every path that leads here", variable.name())
	}
	d.Labelled("%s used here but it %s", u.place.quoted("value"), state).
		Note(variable.local.Span, "binding declared here but left uninitialized")
}

func (c *checker) reportMoved(f fault) {
	u, named, partial, partially := f.use, f.uninit, "", ""
	if u.place != f.uninit && u.place.contains(f.uninit) {
		named, partial, partially = u.place, "partial ", "partially "
	}
	noun, verb := "use of", "used"
	switch {
	case u.kind == useBorrow || u.kind == useBorrowMut:
		noun, verb = "borrow of", "borrowed"
	case u.kind == useAssign && !isIndirect(u.place):
		noun, verb = "assign to part of", "partially assigned"
	}
	name := ""
	if named.name() != "" && named.before(func(q *place) bool { return isEnum(q.parent.typ) }) == named {
		name = ": " + named.quoted("")
	}
	d := c.diags.Errorf(u.span, codeUseAfterMove, "%s %smoved value%s", noun, partially, name)
	d.Labelled("value %s here after %smove", verb, partial)

	when := ""
	if f.repeated {
		when = ", in previous iteration of loop"
	}
	for _, move := range f.moves[:min(len(f.moves), 3)] {
		if move == u {
			d.Labelled("value %smoved %s%s", partially, moveSite(move), when)
		} else {
			d.Note(move.span, "value %smoved %s%s", partially, moveSite(move), when)
		}
	}
	c.adviseOnMove(d, f.moves[0])
}

func moveSite(move *use) string {
	switch {
	case move.closure != nil && move.closure.Type.Kind == types.KindFuture:
		return "into this async block"
	case move.closure != nil:
		return "into this closure"
	case move.call != nil && move.call.Func.Role == types.RoleCallOnce:
		return "by this call"
	case move.call != nil:
		return "by this call of `" + move.call.Func.Name + "`"
	}
	return "here"
}

// adviseOnMove adds notes that say why a use moves its place, and how to avoid the move.
func (c *checker) adviseOnMove(d *diag.Diagnostic, move *use) {
	t := move.place.typ
	d.Note(source.Span{}, "move occurs because %s has type `%s`, which does not implement the `Copy` trait",
		move.place.quoted("the value"), c.env.Describe(t))
	switch {
	case move.call != nil && move.call.Func.Role == types.RoleCallOnce:
		d.Hint("an `FnOnce` closure gives away what it captured, so it can be called only once")
	case t.Kind == types.KindFuture:
		d.Hint("a future runs once: keep its output, or make a new future")
	case t.Kind == types.KindRefMut:
		d.Hint("reborrow it with `&mut *`")
	case move.closure != nil:
		d.Hint("clone the value beforehand, and capture the clone")
	case move.subject.File != nil:
		d.Hint("borrow it in the pattern with `ref`, or match on a reference")
	default:
		d.Hint("borrow the value with `&`, or clone it")
	}
}
