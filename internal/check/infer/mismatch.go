package infer

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// blame returns the part of an expression that decides its type, which is where a mismatch is reported.
func blame(e typed.Expr) source.Span {
	if block, ok := e.(*typed.Block); ok && block.Tail != nil {
		return blame(block.Tail)
	}
	return spanOf(e)
}

// equate unifies the type that was found with the expected one, without coercing.
func (c *checker) equate(span source.Span, found, want *types.Type) {
	if !c.Unify(found, want) {
		c.mismatchAt(span, found, want)
	}
}

// mismatch reports that an expression has the wrong type, and suggests a fix. It returns nil if nothing was reported.
func (c *checker) mismatch(e typed.Expr, want *types.Type) *diag.Diagnostic {
	found, want := c.Resolve(typeOf(e)), c.Resolve(want)
	hint := c.remedy(found, want)
	d := c.mismatchAt(blame(e), found, want)
	if d != nil && hint != "" {
		d.Hint("%s", hint)
	}
	return d
}

func (c *checker) mismatchAt(span source.Span, found, want *types.Type) *diag.Diagnostic {
	found, want = c.Resolve(found), c.Resolve(want)
	if c.isError(found, want) {
		return nil
	}
	d := c.errorf(span, traits.Mismatch, "mismatched types").Labelled("expected `%s`, found `%s`", want, found)
	if found.Kind == want.Kind && (found.Kind == types.KindClosure || found.Kind == types.KindFuture) {
		d.Hint("no two closures or async blocks have the same type; box them as `dyn`")
	} else if found.String() == want.String() {
		d.Note(source.Span{}, "these are different types with the same name")
	}
	c.Poison(found)
	return d
}

func (c *checker) fits(a, b *types.Type) bool { return c.Probe(func() bool { return c.Unify(a, b) }) }

// awaited returns what awaiting a value of the type would give, or nil if it is not known to be a future.
func (c *checker) awaited(t *types.Type) *types.Type {
	if t = c.Resolve(t); t.Kind == types.KindVar || t.Kind == types.KindError {
		return nil
	}
	future := c.RoleTrait(types.RoleFuture)
	if !c.MayImplement(future.Of(t)) {
		return nil
	}
	return c.Simplify(c.Types.Projection(future.Assoc("Output"), t))
}

func (c *checker) remedy(found, want *types.Type) string {
	isStr := func(t *types.Type) bool { return t.Kind == types.KindRef && t.Elem().Kind == types.KindStr }
	wraps := func(t, inner *types.Type, role types.Role) bool { return t.Is(role) && c.fits(t.Args[0], inner) }
	switch output := c.awaited(found); {
	case output != nil && c.fits(output, want):
		return "add `.await` to get the future's output"
	case want.Kind == types.KindRefMut && c.fits(found, want.Elem()):
		return "borrow it with `&mut`"
	case want.Kind == types.KindRef && c.fits(found, want.Elem()) || isStr(want) && found.Is(types.RoleString),
		want.Kind == types.KindRef && want.Elem().Kind == types.KindSlice &&
			(found.Is(types.RoleVec) || found.Kind == types.KindArray):
		return "borrow it with `&`"
	case want.Is(types.RoleString) && isStr(found):
		return "convert it with `.to_string()`"
	case found.IsRef() && c.fits(found.Elem(), want) && c.IsCopy(found.Elem()):
		return "dereference it with `*`"
	case found.IsRef() && c.fits(found.Elem(), want):
		return "copy it with `.clone()`"
	case found.Kind == types.KindVar && found.Scalar.IsInt() && want.IsScalar() && want.Scalar.IsFloat():
		return "write a float with a point, such as `1.0`"
	case found.IsScalar() && want.Kind == types.KindScalar && isNumber(found) && isNumber(want):
		return "convert it with `as " + want.String() + "`"
	case wraps(want, found, types.RoleOption):
		return "wrap it in `Some`"
	case wraps(want, found, types.RoleResult):
		return "wrap it in `Ok`"
	case wraps(want, found, types.RoleBox):
		return "put it on the heap with `Box::new`"
	case wraps(found, want, types.RoleOption) || wraps(found, want, types.RoleResult):
		return "take the value out with `?`, `match` or `.unwrap()`"
	}
	return ""
}

func isNumber(t *types.Type) bool { return t.IsScalar() && (t.Scalar.IsInt() || t.Scalar.IsFloat()) }
