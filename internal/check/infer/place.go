package infer

import (
	"iter"
	"strconv"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// maxDerefs ends a chain of Deref impls that leads in a circle.
const maxDerefs = 64

func isPlace(e typed.Expr) bool {
	switch e.(type) {
	case *typed.Var, *typed.Static, *typed.Field, *typed.Index, *typed.Deref:
		return true
	}
	return false
}

// autoderef yields e, `*e`, `**e` and so on.
func (c *checker) autoderef(e typed.Expr) iter.Seq[typed.Expr] {
	return func(yield func(typed.Expr) bool) {
		for depth := 0; e != nil && depth < maxDerefs && yield(e); depth++ {
			e = c.derefOnce(e)
		}
	}
}

// derefOnce returns `*e` for a reference, a Box or a type with Deref, and otherwise nil.
func (c *checker) derefOnce(e typed.Expr) typed.Expr {
	switch t := c.Shallow(typeOf(e)); {
	case t.IsRef() || t.Is(types.RoleBox):
		return deref(e, t.Elem())
	case t.Kind == types.KindAdt, t.Kind == types.KindDyn, t.Kind == types.KindParam, t.Kind == types.KindProjection, t.Kind == types.KindOpaque:
		trait := c.RoleTrait(types.RoleDeref)
		var target *types.Type
		if c.Settle(func() bool {
			target = c.associated(trait, "Target", traits.At(spanOf(e)), t)
			return true
		}) {
			return c.projected(trait.Members().Fn("deref"), []*types.Type{t}, target, e)
		}
	}
	return nil
}

// projected returns the place that a call of deref or index stands for.
func (c *checker) projected(
	method *items.Fn, args []*types.Type, target *types.Type, base typed.Expr, more ...typed.Expr,
) typed.Expr {
	call := callOf(spanOf(base), c.Types.Ref(target, false), method, args, append([]typed.Expr{c.borrow(base, false)}, more...)...)
	call.Projects = true
	return deref(call, target)
}

// makeMutable changes the calls of deref and index in a place to their mutable forms, where the types have them.
func (c *checker) makeMutable(place typed.Expr) {
	switch e := place.(type) {
	case *typed.Field:
		c.makeMutable(e.Base)
	case *typed.Index:
		c.makeMutable(e.Base)
	case *typed.Deref:
		if call, ok := e.Pointer.(*typed.Call); ok && call.Projects {
			c.makeCallMutable(call, e.Type)
		} else if t := c.Shallow(typeOf(e.Pointer)); t.Kind == types.KindRefMut || t.Is(types.RoleBox) {
			c.makeMutable(e.Pointer)
		}
	}
}

func (c *checker) makeCallMutable(call *typed.Call, target *types.Type) {
	var role types.Role
	switch call.Func.Trait.Role {
	case types.RoleDeref:
		role = types.RoleDerefMut
	case types.RoleIndex:
		role = types.RoleIndexMut
	default:
		return
	}
	if trait := c.RoleTrait(role); c.MayImplement(trait.Of(call.TypeArgs...)) {
		c.Require(trait.Of(call.TypeArgs...), traits.At(call.Span))
		call.Func, call.Type = trait.Members().Fn(string(role)).Func, c.Types.Ref(target, true)
		call.Args[0] = c.borrow(call.Args[0].(*typed.Borrow).Place, true)
	}
}

func (c *checker) derefExpr(e *syntax.Deref) typed.Expr {
	pointer := c.expr(e.X, nil)
	t := c.known(typeOf(pointer), e.X.Span())
	place := c.derefOnce(pointer)
	switch {
	case t.Kind == types.KindRaw:
		place = deref(pointer, t.Elem())
	case place == nil:
		if !c.isError(t) {
			c.errorf(e.Span(), codeOperator, "type `%s` cannot be dereferenced", t)
		}
		return c.bad(e.Span())
	}
	place.Info().Span = e.Span()
	return place
}

func (c *checker) borrowExpr(e *syntax.Borrow, hint *types.Type) typed.Expr {
	var inner *types.Type
	if hint != nil && hint.IsRef() {
		inner = hint.Elem()
	}
	borrow := c.borrow(c.expr(e.X, inner), e.Mutable)
	borrow.Info().Span = e.Span()
	return borrow
}

func (c *checker) field(e *syntax.FieldExpr) typed.Expr {
	base := c.expr(e.X, nil)
	var private, nearest *items.Case
	for place := range c.autoderef(base) {
		t := c.known(typeOf(place), e.X.Span())
		switch {
		case t.Kind == types.KindError:
			return c.bad(e.Span())
		case t.Kind == types.KindTuple:
			if at, err := strconv.Atoi(e.Name.Name); err == nil && at < len(t.Args) {
				return &typed.Field{Node: node(e.Span(), t.Args[at]), Base: place, Index: at}
			}
		case t.Kind == types.KindAdt && !t.Adt.IsEnum && t.Adt.Foreign == nil:
			nearest = c.AdtOf(t.Adt).Cases[0]
			if at := nearest.FieldIndex(e.Name.Name); at >= 0 && c.seesField(nearest, at) {
				fieldType := c.Normalize(nearest.FieldType(at, t.Args), traits.At(e.Span()))
				return &typed.Field{Node: node(e.Span(), fieldType), Base: place, Index: at}
			} else if at >= 0 && t.Adt.Span.InLibrary() == c.site.Scope.Library {
				private = nearest
			}
		}
	}
	if private != nil {
		c.reportPrivateField(e.Name.Span(), private, e.Name.Name)
	} else {
		c.reportNoField(base, e.Name, nearest)
	}
	return c.bad(e.Span())
}

func (c *checker) reportNoField(base typed.Expr, name syntax.Ident, nearest *items.Case) {
	d := c.errorf(name.Span(), codeField, "no field `%s` on type `%s`", name.Name, typeOf(base)).Labelled("unknown field")
	switch {
	case c.probe(base, name.Name).chosen != nil:
		d.Hint("`%s` is a method: call it with `()`", name.Name)
	case c.awaited(typeOf(base)) != nil:
		d.Hint("add `.await` to get the future's output")
	case nearest != nil:
		c.suggestField(d, nearest, name.Name)
	}
}

func (c *checker) index(e *syntax.Index) typed.Expr {
	base, index := c.expr(e.X, nil), c.expr(e.Index, nil)
	key, usize := c.current(typeOf(index)), c.scalar(scalar.Usize)
	for place := range c.autoderef(base) {
		t := c.known(typeOf(place), e.X.Span())
		switch {
		case c.isError(t, key):
			return c.bad(e.Span())
		case t.IsRef():
		case (t.Kind == types.KindArray || t.Kind == types.KindSlice) && !key.IsUnknown() && c.Unify(key, usize):
			return &typed.Index{Node: node(e.Span(), t.Elem()), Base: place, Index: index}
		default:
			if element := c.overloadedIndex(e, place, index); element != nil {
				return element
			}
		}
	}
	d := c.errorf(e.Span(), codeOperator, "cannot index into a value of type `%s`", typeOf(base))
	if c.Shallow(typeOf(base)).Kind == types.KindTuple {
		d.Hint("a tuple's fields are `.0`, `.1` and so on")
	}
	return c.bad(e.Span())
}

func (c *checker) overloadedIndex(e *syntax.Index, base, index typed.Expr) typed.Expr {
	trait, self, key := c.RoleTrait(types.RoleIndex), c.Shallow(typeOf(base)), c.Fresh(e.Index.Span())
	if !c.MayImplement(trait.Of(self, key)) {
		return nil
	}
	cause := &traits.Cause{Span: e.Index.Span(), Explain: func(d *diag.Diagnostic) {
		d.Message = "the type `" + c.Resolve(self).String() + "` cannot be indexed by `" + c.Resolve(key).String() + "`"
		d.Label, d.Notes, d.Hints = "", nil, nil
		if c.Shallow(key).Kind == types.KindScalar && c.MayImplement(trait.Of(self, c.scalar(scalar.Usize))) {
			d.Hint("convert the index with `as usize`")
		}
	}}
	output := c.associated(trait, "Output", cause, self, key)
	element := c.projected(trait.Members().Fn("index"), []*types.Type{self, key}, output, base, c.coerce(index, key)).(*typed.Deref)
	call := element.Pointer.(*typed.Call)
	element.Span, call.Span, call.At = e.Span(), e.Span(), e.Span()
	return element
}
