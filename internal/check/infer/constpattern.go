package infer

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/consts"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// valuePattern checks a path that names a unit struct, a unit variant or a constant.
func (m *matcher) valuePattern(path *syntax.Path, t *types.Type, by typed.Access) *typed.Pattern {
	span, found := path.Span(), m.resolve(path)
	switch {
	case found.built != nil && found.built.Shape != syntax.UnitShape:
		example := map[syntax.Shape]string{syntax.TupleShape: "(..)", syntax.NamedShape: " { .. }"}[found.built.Shape]
		m.errorf(span, items.WrongKind, "`%s` has fields, which the pattern must mention", found.built.Title()).
			Hint("write `%s%s`", path, example)
	case found.built != nil:
		return m.throughReferences(span, t, by, 0, func(t *types.Type, _ typed.Access) *typed.Pattern {
			m.has(span, t, m.Types.Adt(found.built.Adt.Adt, found.args...))
			return fields(span, t, found.built.Index)
		})
	case found.fn != nil && found.fn.Kind == types.FuncConst:
		constant := m.valueOf(found, span)
		return m.throughReferences(span, t, by, m.references(typeOf(constant)), func(t *types.Type, _ typed.Access) *typed.Pattern {
			if m.has(span, t, typeOf(constant)) {
				if value, ok := m.evaluate(constant); ok {
					pattern := m.patternOf(span, value, m.Resolve(t))
					pattern.Constant = true
					return pattern
				}
			}
			return m.failed(span)
		})
	case found.fn != nil || found.local != nil:
		m.errorf(span, items.WrongKind, "`%s` is not a constant, a unit struct or a unit variant", path).
			Hint("to compare with it, use a guard: `x if x == ..`")
	}
	return m.failed(span)
}

// references returns how many references a constant pattern matches itself: 1 if its type is a reference, and otherwise 0.
func (m *matcher) references(t *types.Type) int {
	if m.Shallow(t).IsRef() {
		return 1
	}
	return 0
}

func (m *matcher) evaluate(constant typed.Expr) (consts.Value, bool) {
	m.Solve()
	if item, ok := constant.(*typed.Const); ok {
		item.Args = types.Map(item.Args, m.Resolve)
	}
	return consts.Evaluate(constant, constEnv{m.bodies}, m.Diags)
}

// patternOf returns the pattern that matches only a given value.
func (m *matcher) patternOf(span source.Span, value consts.Value, t *types.Type) *typed.Pattern {
	pattern := &typed.Pattern{Span: span, Type: t, Variant: value.Variant, Rest: -1}
	var subTypes []*types.Type
	switch {
	case t.Kind == types.KindScalar || t.Kind == types.KindRef && t.Elem().Kind == types.KindStr:
		pattern.Kind, pattern.Low = typed.PatLiteral, &value.Constant
	case t.Kind == types.KindRef:
		pattern.Kind, pattern.Subs = typed.PatDeref, []*typed.Pattern{m.patternOf(span, value, t.Elem())}
	case t.Kind == types.KindArray || t.Kind == types.KindSlice:
		pattern.Kind = typed.PatSlice
		for range value.Parts {
			subTypes = append(subTypes, t.Elem())
		}
	case t.Kind == types.KindTuple:
		pattern.Kind, subTypes = typed.PatFields, t.Args
	case t.Kind == types.KindAdt && t.Adt.Foreign == nil && m.MayImplement(m.RoleTrait(types.RolePartialEq).Of(t, t)):
		pattern.Kind, subTypes = typed.PatFields, m.fieldTypes(m.AdtOf(t.Adt).Cases[value.Variant], t, span)
	default:
		m.errorf(span, codePattern, "a constant of type `%s` cannot be used as a pattern", t).
			Hint("its type must derive `PartialEq`")
	}
	for i, subType := range subTypes {
		pattern.Subs = append(pattern.Subs, m.patternOf(span, value.Parts[i], m.Resolve(subType)))
	}
	return pattern
}

func (m *matcher) literalPattern(p *syntax.LitPattern, t *types.Type, by typed.Access) *typed.Pattern {
	lit, ok := m.expr(p.Value, nil).(*typed.Literal)
	if !ok {
		return m.failed(p.Span())
	}
	return m.throughReferences(p.Span(), t, by, m.references(lit.Type), func(t *types.Type, _ typed.Access) *typed.Pattern {
		needed := lit.Type
		isBytes := needed.IsRef() && needed.Elem().Kind == types.KindArray
		if isBytes && t.IsRef() && m.Shallow(t.Elem()).Kind == types.KindSlice {
			needed = m.Types.Ref(m.Types.Of(types.KindSlice, needed.Elem().Elem()), false)
		}
		if m.has(p.Span(), t, needed) && isBytes {
			return m.patternOf(p.Span(), consts.Bytes(lit.Value.Text), needed)
		}
		return &typed.Pattern{Kind: typed.PatLiteral, Span: p.Span(), Type: t, Low: &lit.Value}
	})
}

func (m *matcher) rangePattern(p *syntax.RangePattern, t *types.Type) *typed.Pattern {
	pattern := &typed.Pattern{Kind: typed.PatRange, Span: p.Span(), Type: t, Exclusive: !p.Inclusive && p.High != nil}
	pattern.Low, pattern.High = m.rangeEnd(p.Low, t), m.rangeEnd(p.High, t)
	if t = m.Shallow(t); !m.isError(t) && !m.faulty && (!t.IsScalar() || t.Scalar == scalar.Bool) {
		m.errorf(p.Span(), codePattern, "only numbers and `char` can be matched by a range, not `%s`", t)
	}
	m.deferred = append(m.deferred, func() {
		if pattern.Low == nil || pattern.High == nil || m.faulty {
			return
		}
		op := scalar.Le
		if pattern.Exclusive {
			op = scalar.Lt
		}
		if ordered, _ := scalar.Binary(op, pattern.Low.Scalar, pattern.High.Scalar); ordered.Uint() == 0 {
			m.errorf(p.Span(), codePattern, "this range is empty").Labelled("the lower bound must come before the upper")
		}
	})
	return pattern
}

func (m *matcher) rangeEnd(written syntax.Expr, t *types.Type) *types.Constant {
	if written == nil {
		return nil
	}
	end := m.expr(written, nil)
	if !m.has(written.Span(), t, typeOf(end)) {
		return nil
	}
	if lit, ok := end.(*typed.Literal); ok {
		return &lit.Value
	}
	value, ok := m.evaluate(end)
	m.faulty = m.faulty || !ok
	return &value.Constant
}
