package flow

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A repeatedBorrow is the one error for all the mutable borrows of an immutable variable.
type repeatedBorrow struct {
	report *diag.Diagnostic
	count  int
}

// maxBorrowNotes is how many of those borrows the error shows.
const maxBorrowNotes = 8

// checkMutation checks that an assignment or a mutable borrow may change its place.
func (c *checker) checkMutation(u *use) {
	// The uses inside a closure are checked with its own body. For a capture, it only remains to check that this body may borrow
	// the place mutably.
	ownBody := u.closure == nil
	throughMut := false
	p := u.place
	for ; p.parent != nil; p = p.parent {
		switch {
		case p.isBehindRaw():
			return
		case p.isBehind(types.KindRef):
			if ownBody {
				c.reportSharedReference(u, p.parent)
			}
			return
		case p.isBehind(types.KindRefMut):
			throughMut = true
		}
	}
	switch {
	case p.isStatic():
		c.reportImmutable(u, fmt.Sprintf("`%s` is an immutable static item", p.name())).
			Hint("keep the value in a `Mutex` or an atomic type")
	case p.local == nil:
	case u.guarded:
		c.reportImmutable(u, "it is immutable for the pattern guard")
	case !p.local.Mutable && !throughMut:
		if ownBody {
			c.reportImmutableVariable(u)
		}
	case p.outer && c.calls == typed.Shared:
		c.reportImmutable(u, "it is a captured variable in a `Fn` closure").
			Hint("accept an `FnMut`, or keep the value in a `Cell`, `RefCell` or `Mutex`")
	}
}

func (c *checker) reportImmutable(u *use, reason string) *diag.Diagnostic {
	name := u.place.quoted("data")
	if u.kind == useBorrowMut {
		return c.diags.Errorf(u.span, codeBorrowImmutable, "cannot borrow %s as mutable, as %s", name, reason).
			Labelled("cannot borrow as mutable")
	}
	return c.diags.Errorf(u.span, codeAssignImmutable, "cannot assign to %s, as %s", name, reason).Labelled("cannot assign")
}

func (c *checker) reportSharedReference(u *use, pointer *place) {
	owner, indexed := pointer.overloaded()
	switch {
	case indexed:
		c.reportImmutable(u, fmt.Sprintf("it is in an index of `%s`", c.env.Describe(owner))).
			Hint("the type does not implement `IndexMut`; a map has `get_mut`, `insert` and `entry`")
	case owner != nil:
		c.reportImmutable(u, fmt.Sprintf("it is in a dereference of `%s`", c.env.Describe(owner))).
			Hint("the type does not implement `DerefMut`; shared data changes through a `Cell`, `RefCell` or `Mutex`")
	case pointer.local != nil:
		d := c.reportImmutable(u, "it is behind a `&` reference").Note(pointer.local.Span, "`%s` is a `&` reference", pointer.name())
		if pointer.local.Name == "self" {
			d.Hint("take `&mut self`")
		} else {
			d.Hint("make `%s` a `&mut` reference", pointer.name())
		}
	default:
		c.reportImmutable(u, "it is behind a `&` reference")
	}
}

// reportImmutableVariable gives one error for all the borrows of a variable. If there are several, it is at the declaration.
func (c *checker) reportImmutableVariable(u *use) {
	variable := u.place.root
	merges := u.kind == useBorrowMut && !variable.outer
	if earlier := c.mutableBorrow[variable]; merges && earlier != nil {
		d := earlier.report
		if earlier.count++; earlier.count == 2 {
			d.Notes = []diag.Note{{Span: d.Span, Message: d.Label}}
			d.Span, d.Label = variable.local.Span, "not mutable"
		}
		if earlier.count <= maxBorrowNotes {
			d.Note(u.span, "cannot borrow as mutable")
		}
		return
	}
	subject := "it"
	if u.place != variable {
		subject = variable.quoted("")
	}
	d := c.reportImmutable(u, subject+" is not declared as mutable").Note(variable.local.Span, "declared here")
	suggestMut(d, variable)
	if merges {
		c.mutableBorrow[variable] = &repeatedBorrow{report: d, count: 1}
	}
}

func (c *checker) reportSecondAssignment(u *use) {
	variable := u.place
	problem := "cannot assign twice to immutable variable"
	if variable.param {
		problem = "cannot assign to immutable argument"
	}
	d := c.diags.Errorf(u.span, codeAssignImmutable, "%s `%s`", problem, variable.name()).Labelled("%s", problem)
	if first := variable.facts.firstValue; first != u {
		d.Note(first.span, "first assignment to `%s`", variable.name())
	}
	suggestMut(d, variable)
}

func suggestMut(d *diag.Diagnostic, variable *place) {
	d.Hint("make the binding mutable: `mut %s`", variable.name())
}
