package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/consts"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (c *checker) tupleExpr(e *syntax.Tuple, hint *types.Type) typed.Expr {
	elems := make([]typed.Expr, len(e.Elems))
	for i, elem := range e.Elems {
		if hint != nil && hint.Kind == types.KindTuple && len(hint.Args) == len(elems) {
			elems[i] = c.expect(elem, hint.Args[i])
		} else {
			elems[i] = c.expect(elem, c.Fresh(elem.Span()))
		}
	}
	return c.tupleOf(e.Span(), elems...)
}

// elemHint returns the hint for the elements of an array.
func elemHint(hint *types.Type) *types.Type {
	if hint != nil && (hint.Kind == types.KindArray || hint.Kind == types.KindSlice) {
		return hint.Elem()
	}
	return nil
}

// list checks the elements of an array or vec!, and returns their type.
func (c *checker) list(span source.Span, written []syntax.Expr, hint *types.Type) (*typed.List, *types.Type) {
	list := &typed.List{Node: node(span, nil), Elems: make([]typed.Expr, len(written))}
	elems := c.newMerger(hint, "the elements have incompatible types")
	for i, elem := range written {
		list.Elems[i] = c.expr(elem, cmp.Or(elems.result, elems.hint))
		c.merge(elems, &list.Elems[i])
	}
	if elems.result == nil {
		elems.result = c.Fresh(span)
	}
	return list, c.merged(elems)
}

func (c *checker) array(e *syntax.Array, hint *types.Type) typed.Expr {
	list, elem := c.list(e.Span(), e.Elems, elemHint(hint))
	list.Type = c.Types.Of(types.KindArray, elem, c.Types.Length(uint64(len(e.Elems))))
	return list
}

func (c *checker) repeat(e *syntax.Repeat, hint *types.Type) typed.Expr {
	elem := c.Fresh(e.Value.Span())
	value := c.argument(e.Value, elem, elemHint(hint))
	if path, ok := e.Count.(*syntax.PathExpr); ok && c.locals[path.Path.String()] != nil {
		c.errorf(e.Count.Span(), consts.NotConstant, "the length of an array must be a constant").
			Hint("declare it with `const`, or use `vec![value; %s]`", path.Path)
		return c.bad(e.Span())
	}
	length := c.site.Length(e.Count)
	_, isConst := value.(*typed.Const)
	block, isBlock := unparen(e.Value).(*syntax.Block)
	if !isConst && (!isBlock || !block.Const) && (length.Kind != types.KindLength || length.Len > 1) {
		c.Require(c.RoleTrait(types.RoleCopy).Of(elem), &traits.Cause{Span: e.Value.Span(), Explain: func(d *diag.Diagnostic) {
			d.Hint("the value is copied for each element; `std::array::from_fn` makes each one afresh")
		}})
	}
	return &typed.Repeat{Node: node(e.Span(), c.Types.Of(types.KindArray, elem, length)), Value: value}
}

func (c *checker) rangeExpr(e *syntax.Range, hint *types.Type) typed.Expr {
	role, ends := types.RoleRange, []syntax.Expr{e.Low, e.High}
	switch {
	case e.Low == nil && e.High == nil:
		return construct(e.Span(), c.roleType(types.RoleRangeFull), 0)
	case e.Low == nil && e.Inclusive:
		role, ends = types.RoleRangeToThrough, ends[1:]
	case e.Low == nil:
		role, ends = types.RoleRangeTo, ends[1:]
	case e.High == nil:
		role, ends = types.RoleRangeFrom, ends[:1]
	case e.Inclusive:
		role = types.RoleRangeInclusive
	}
	elem := c.Fresh(e.Span())
	t := c.roleType(role, elem)
	values := c.arguments(slices.Repeat([]*types.Type{elem}, len(ends)), ends, t, hint)
	if role == types.RoleRangeInclusive {
		return c.callRole(e.Span(), types.RoleRangeThrough, t.Args, values...)
	}
	return construct(e.Span(), t, 0, values...)
}

func (c *checker) structLit(e *syntax.StructLit, hint *types.Type) typed.Expr {
	built, t := c.resolveStruct(e.Path)
	if built == nil {
		for _, field := range e.Fields {
			c.bad(e.Span(), field.Value)
		}
		return c.bad(e.Span())
	}
	formals := c.fieldTypes(built, t, e.Span())
	hints := c.hintsFor(formals, t, hint)
	lit := &typed.Construct{Node: node(e.Span(), t), Variant: built.Index}
	given, allKnown := make([]bool, len(formals)), true
	for _, field := range e.Fields {
		at := c.namedField(built, field.Name, given)
		if allKnown = allKnown && at >= 0; at < 0 {
			c.bad(e.Span(), field.Value)
			continue
		}
		lit.Fields = append(lit.Fields, typed.FieldValue{Index: at, Value: c.argument(field.Value, formals[at], hints[at])})
	}
	switch missing := missingFields(built, given); {
	case e.Base != nil:
		lit.Base = c.structBase(e.Base, built, t, given)
	case missing != "" && allKnown:
		c.errorf(e.Path.Span(), codeMissingField, "missing %s in initializer of `%s`", missing, built.Title())
	}
	return lit
}

func (c *checker) structBase(written syntax.Expr, built *items.Case, t *types.Type, given []bool) typed.Expr {
	if built.Adt.IsEnum {
		c.errorf(written.Span(), traits.Mismatch, "`..base` needs a struct, and `%s` is an enum", built.Adt.Name)
	}
	for i, field := range built.Fields {
		if !given[i] && !c.seesField(built, i) {
			c.reportPrivateField(written.Span(), built, field.Name)
		}
	}
	return c.expect(written, t)
}

func (c *checker) fieldTypes(built *items.Case, t *types.Type, span source.Span) []*types.Type {
	all, cause := make([]*types.Type, len(built.Fields)), traits.At(span)
	for i := range all {
		all[i] = c.Normalize(built.FieldType(i, t.Args), cause)
	}
	return all
}

// namedField returns the index of a field that a literal or pattern names and marks it as given, or else returns -1.
func (c *checker) namedField(built *items.Case, name syntax.Ident, given []bool) int {
	at := built.FieldIndex(name.Name)
	switch {
	case at < 0:
		d := c.errorf(name.Span(), codeField, "`%s` has no field named `%s`", built.Title(), name.Name)
		c.suggestField(d, built, name.Name)
	case given[at]:
		c.errorf(name.Span(), names.Duplicate, "field `%s` is given more than once", name.Name)
	case !c.seesField(built, at):
		c.reportPrivateField(name.Span(), built, name.Name)
		fallthrough
	default:
		given[at] = true
		return at
	}
	return -1
}

func missingFields(built *items.Case, given []bool) string {
	var missing []string
	for i, field := range built.Fields {
		if !given[i] {
			missing = append(missing, "`"+field.Name+"`")
		}
	}
	switch len(missing) {
	case 0:
		return ""
	case 1:
		return "field " + missing[0]
	}
	return "fields " + strings.Join(missing, ", ")
}

func (c *checker) seesField(built *items.Case, index int) bool {
	impl := c.site.Generics.Impl
	return c.site.Scope.Sees(built.Within(index)) || impl != nil && impl.Derived == built.Adt
}

func (c *checker) reportPrivateField(span source.Span, built *items.Case, name string) {
	c.errorf(span, names.Private, "field `%s` of struct `%s` is private", name, built.Name).Labelled("private field")
}

func (c *checker) suggestField(d *diag.Diagnostic, built *items.Case, name string) {
	var visible []string
	for i, field := range built.Fields {
		if c.seesField(built, i) {
			visible = append(visible, field.Name)
		}
	}
	if near, ok := diag.Nearest(name, visible); ok {
		d.Hint("did you mean `%s`?", near)
	} else if len(visible) > 0 {
		d.Hint("the fields are `%s`", strings.Join(visible, "`, `"))
	}
}
