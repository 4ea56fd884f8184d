package flow

import (
	"fmt"

	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// checkMoveOut reports whether a value may be moved out of its place, and gives an error if not.
func (c *checker) checkMoveOut(u *use) bool {
	obstacle := c.moveObstacle(u)
	if obstacle == "" {
		return true
	}
	span := u.span
	if u.subject.File != nil {
		span = u.subject
	}
	if c.refusedAt[span] && u.subject.File != nil {
		return false // one error serves for all the bindings of a match
	}
	c.refusedAt[span] = true
	d := c.diags.Errorf(span, codeCannotMove, "cannot move %s", obstacle)
	if span != u.span {
		d.Note(u.span, "data moved here")
	}
	d.Labelled("move occurs because %s has type `%s`, which does not implement the `Copy` trait",
		u.place.quoted("the value"), c.env.Describe(u.place.typ))
	switch {
	case u.closure != nil:
		d.Hint("clone the value beforehand, and capture the clone")
	case u.call != nil && u.place.typ.Is(types.RoleOption):
		d.Hint("`%s` takes `self` by value: call `.as_ref()`, `.take()` or `.clone()` first", u.call.Func.Name)
	case u.call != nil:
		d.Hint("`%s` takes `self` by value: call it on a clone", u.call.Func.Name)
	default:
		d.Hint("borrow the value with `&`, or clone it")
	}
	return false
}

// moveObstacle returns the rest of a message that starts "cannot move", or "" if the move is allowed.
func (c *checker) moveObstacle(u *use) string {
	p, root := u.place, u.place.root
	switch {
	case root.isStatic():
		return "out of static item " + root.quoted("")
	case u.guarded:
		return "out of " + root.quoted("") + " in pattern guard"
	}
	for _, q := range p.path()[1:] {
		switch owner := q.parent.typ; {
		case q.isDeref() && !owner.Is(types.RoleBox):
			return "out of " + c.describeBorrowed(p, q.parent)
		case q.isIndexed() && owner.Kind == types.KindSlice:
			return fmt.Sprintf("out of type `%s`, a non-copy slice", c.env.Describe(owner))
		case q.isIndexed():
			return fmt.Sprintf("out of type `%s`, a non-copy array", c.env.Describe(owner))
		case hasDestructor(owner, c.env):
			return fmt.Sprintf("out of type `%s`, which implements the `Drop` trait", c.env.Describe(owner))
		}
	}
	switch kind := p.typ.Kind; {
	case root.outer && c.calls == typed.Shared:
		return "out of " + p.quoted("") + ", a captured variable in an `Fn` closure"
	case root.outer && c.calls == typed.Mutable:
		return "out of " + p.quoted("") + ", a captured variable in an `FnMut` closure"
	case (kind == types.KindStr || kind == types.KindSlice || kind == types.KindDyn) && !u.span.InLibrary():
		return fmt.Sprintf("a value of type `%s`, whose size is not known", c.env.Describe(p.typ))
	}
	return ""
}

// describeBorrowed names a place that lies behind a pointer.
func (c *checker) describeBorrowed(p, pointer *place) string {
	if owner, indexed := pointer.overloaded(); indexed {
		return fmt.Sprintf("index of `%s`", c.env.Describe(owner))
	} else if owner != nil {
		return fmt.Sprintf("dereference of `%s`", c.env.Describe(owner))
	}
	kind := "a shared reference"
	switch pointer.typ.Kind {
	case types.KindRefMut:
		kind = "a mutable reference"
	case types.KindRaw:
		kind = "a raw pointer"
	default:
	}
	if p.name() == "" {
		return kind
	}
	if enum := p.before(func(q *place) bool { return isEnum(q.parent.typ) }); enum != p {
		return fmt.Sprintf("a variant of %s, which is behind %s", enum.quoted(""), kind)
	}
	return p.quoted("") + " which is behind " + kind
}
