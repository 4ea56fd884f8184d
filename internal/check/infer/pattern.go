package infer

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A matcher checks one pattern, or all the parameters of a function.
type matcher struct {
	*checker
	bound   []string                // the names bound so far, in the current alternative
	named   map[string]*typed.Local // the variable of each name, which alternatives share
	mutates bool                    // some binding is a mutable reference into the value

	irrefutable bool // the pattern is that of a plain `let`, so `[a, b]` can only match an array
}

// bindPattern checks a pattern against a type, and brings its variables into scope. The value may be nil.
func (c *checker) bindPattern(written syntax.Pattern, t *types.Type, value typed.Expr) *typed.Pattern {
	return (&matcher{checker: c}).whole(written, t, value)
}

func (m *matcher) whole(written syntax.Pattern, t *types.Type, value typed.Expr) *typed.Pattern {
	pattern := m.pattern(written, t, typed.Owned)
	if m.declare(); m.mutates && value != nil {
		m.makeMutable(value)
	}
	return pattern
}

func (c *checker) parameters(written []syntax.Pattern, paramTypes []*types.Type) []*typed.Pattern {
	m := &matcher{checker: c}
	patterns := m.each(written, paramTypes, typed.Owned)
	m.declare()
	return patterns
}

func (m *matcher) declare() {
	for _, name := range m.bound {
		m.bind(name, m.named[name])
	}
}

// each checks patterns against types. A nil pattern stands for `_`.
func (m *matcher) each(written []syntax.Pattern, subTypes []*types.Type, by typed.Access) []*typed.Pattern {
	subs := make([]*typed.Pattern, len(written))
	for i, sub := range written {
		subs[i] = m.pattern(sub, subTypes[i], by)
	}
	return subs
}

// pattern checks a pattern for a place of type t. The argument by is Rust's default binding mode: a plain name binds by value
// until the pattern has looked through a reference.
func (m *matcher) pattern(written syntax.Pattern, t *types.Type, by typed.Access) *typed.Pattern {
	switch p := written.(type) {
	case *syntax.WildPattern, *syntax.RestPattern:
		return wildcard(p.Span(), t)
	case *syntax.BadPattern:
		return m.failed(p.Span())
	case *syntax.OrPattern:
		return m.alternatives(p, t, by)
	case *syntax.RefPattern:
		m.refuseInReference(p, by, "a `&` pattern")
		return m.reference(p, t)
	case *syntax.NamePattern:
		if !m.namesItem(p) {
			return m.name(p, t, by)
		}
		return m.valuePattern(pathOf(p.Name).Path, t, by)
	case *syntax.PathPattern:
		return m.valuePattern(p.Path, t, by)
	case *syntax.LitPattern:
		return m.literalPattern(p, t, by)
	}
	return m.throughReferences(written.Span(), t, by, 0, func(t *types.Type, by typed.Access) *typed.Pattern {
		switch p := written.(type) {
		case *syntax.RangePattern:
			return m.rangePattern(p, t)
		case *syntax.TuplePattern:
			return m.tuplePattern(p, t, by)
		case *syntax.StructPattern:
			return m.structPattern(p, t, by)
		case *syntax.SlicePattern:
			return m.slicePattern(p, t, by)
		}
		panic(fmt.Sprintf("unknown pattern %T at %s", written, written.Span()))
	})
}

// throughReferences dereferences t until only keep references remain, and checks the pattern against the result.
func (m *matcher) throughReferences(
	span source.Span, t *types.Type, by typed.Access, keep int, inner func(*types.Type, typed.Access) *typed.Pattern,
) *typed.Pattern {
	t = m.current(t)
	if !t.IsRef() || keep > 0 && !m.Shallow(t.Elem()).IsRef() {
		return inner(t, by)
	}
	if t.Kind == types.KindRef || by == typed.Shared {
		by = typed.Shared
	} else {
		by = typed.Mutable
	}
	sub := m.throughReferences(span, t.Elem(), by, keep, inner)
	return &typed.Pattern{Kind: typed.PatDeref, Span: span, Type: t, Subs: []*typed.Pattern{sub}}
}

// failed stands for a pattern with an error. Its parts still bind their names.
func (m *matcher) failed(span source.Span, parts ...syntax.Pattern) *typed.Pattern {
	m.faulty = true
	for _, part := range parts {
		m.pattern(part, m.Error, typed.Owned)
	}
	return wildcard(span, m.Error)
}

// has unifies the place's type with the one that its pattern needs, and reports whether it could.
func (m *matcher) has(span source.Span, place, needed *types.Type) bool {
	if m.Unify(place, needed) {
		return true
	}
	output := m.awaited(place)
	helps := output != nil && m.fits(output, needed)
	if d := m.mismatchAt(span, needed, place); d != nil && helps {
		d.Hint("add `.await` to match the future's output")
	}
	return false
}

// namesItem reports whether a bare name is a constant or a variant, and not a new variable.
func (m *matcher) namesItem(p *syntax.NamePattern) bool {
	if p.Ref || p.Mutable || p.Sub != nil {
		return false
	}
	def := m.Names.Lexical(m.site.Scope, p.Name.Name, names.Values)
	if def == nil || def.Kind == names.Bad {
		return false
	}
	_, isFn := syntax.Parsed(def.Item).(*syntax.Fn)
	return !isFn
}

func (m *matcher) name(p *syntax.NamePattern, t *types.Type, by typed.Access) *typed.Pattern {
	pattern := &typed.Pattern{Kind: typed.PatBinding, Span: p.Span(), Type: t, By: by}
	if p.Ref || p.Mutable {
		m.refuseInReference(p, by, "`ref` or `mut`")
	}
	switch {
	case p.Ref && p.Mutable:
		pattern.By = typed.Mutable
	case p.Ref:
		pattern.By = typed.Shared
	case p.Mutable:
		pattern.By = typed.Owned
	}
	localType := t
	if pattern.By != typed.Owned {
		localType = m.Types.Ref(t, pattern.By == typed.Mutable)
	}
	m.mutates = m.mutates || pattern.By == typed.Mutable
	pattern.Local = m.local(p.Name, localType)
	pattern.Local.Mutable = p.Mutable && !p.Ref
	if p.Sub != nil {
		pattern.Subs = []*typed.Pattern{m.pattern(p.Sub, t, by)}
	}
	return pattern
}

// refuseInReference reports what Rust 2024 does not allow once a pattern has looked through a reference.
func (m *matcher) refuseInReference(p syntax.Pattern, by typed.Access, what string) {
	if by != typed.Owned && !p.Span().InLibrary() {
		m.errorf(p.Span(), codePattern, "%s cannot be used inside a pattern that borrows implicitly", what).
			Hint("match the outer reference with `&` or `&mut`")
	}
}

func (m *matcher) local(name syntax.Ident, t *types.Type) *typed.Local {
	local := m.named[name.Name]
	switch {
	case slices.Contains(m.bound, name.Name):
		m.errorf(name.Span(), names.Duplicate, "`%s` is bound more than once", name.Name).Note(local.Span, "first bound here")
		return local
	case local != nil:
		m.equate(name.Span(), t, local.Type)
	case m.named == nil:
		m.named = map[string]*typed.Local{}
		fallthrough
	default:
		local = newLocal(name.Name, name.Span(), t)
	}
	m.named[name.Name], m.bound = local, append(m.bound, name.Name)
	return local
}

func (m *matcher) alternatives(p *syntax.OrPattern, t *types.Type, by typed.Access) *typed.Pattern {
	or, outer := &typed.Pattern{Kind: typed.PatOr, Span: p.Span(), Type: t}, len(m.bound)
	var all []string
	binds := make([][]string, len(p.Alternatives))
	for i, alternative := range p.Alternatives {
		m.bound = m.bound[:outer]
		or.Subs = append(or.Subs, m.pattern(alternative, t, by))
		binds[i] = slices.Clone(m.bound[outer:])
		for _, name := range binds[i] {
			if !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
	}
	for _, name := range all {
		if at := slices.IndexFunc(binds, func(bound []string) bool { return !slices.Contains(bound, name) }); at >= 0 {
			m.errorf(p.Alternatives[at].Span(), codePattern, "variable `%s` is not bound in all patterns", name).
				Labelled("this one does not bind `%s`", name)
		}
	}
	m.bound = append(m.bound[:outer], all...)
	return or
}

func (m *matcher) reference(p *syntax.RefPattern, t *types.Type) *typed.Pattern {
	pointee := m.Fresh(p.Span())
	if !m.has(p.Span(), m.current(t), m.Types.Ref(pointee, p.Mutable)) {
		return m.failed(p.Span(), p.Elem)
	}
	return &typed.Pattern{Kind: typed.PatDeref, Span: p.Span(), Type: t,
		Subs: []*typed.Pattern{m.pattern(p.Elem, pointee, typed.Owned)}}
}

func isRest(p syntax.Pattern) bool {
	if name, ok := p.(*syntax.NamePattern); ok {
		p = name.Sub
	}
	_, ok := p.(*syntax.RestPattern)
	return ok
}

// spread expands the `..` in a list of patterns to wildcards, so that the list has n elements. It reports false if that is
// impossible.
func spread(written []syntax.Pattern, n int) ([]syntax.Pattern, bool) {
	rest := slices.IndexFunc(written, isRest)
	if rest < 0 || len(written)-1 > n {
		return written, len(written) == n && rest < 0
	}
	return slices.Concat(written[:rest], slices.Repeat(written[rest:rest+1], n-len(written)+1), written[rest+1:]), true
}

func (m *matcher) tuplePattern(p *syntax.TuplePattern, t *types.Type, by typed.Access) *typed.Pattern {
	if p.Path != nil {
		return m.tupleStructPattern(p, t, by)
	}
	count := len(p.Elems)
	if slices.ContainsFunc(p.Elems, isRest) {
		t = m.known(t, p.Span())
		if count--; t.Kind == types.KindTuple {
			count = max(count, len(t.Args))
		}
	}
	elems, _ := spread(p.Elems, count)
	subTypes := m.FreshArgs(p.Span(), count)
	if !m.has(p.Span(), t, m.tuple(subTypes...)) {
		return m.failed(p.Span(), p.Elems...)
	}
	return fields(p.Span(), t, 0, m.each(elems, subTypes, by)...)
}

func (m *matcher) tupleStructPattern(p *syntax.TuplePattern, t *types.Type, by typed.Access) *typed.Pattern {
	found := m.resolve(p.Path)
	built := found.built
	if built == nil || built.Shape == syntax.UnitShape {
		if built != nil || found.fn != nil || found.local != nil {
			m.errorf(p.Path.Span(), items.WrongKind, "expected a tuple struct or tuple variant, found `%s`", p.Path)
		}
		return m.failed(p.Span(), p.Elems...)
	}
	needed := m.Types.Adt(built.Adt.Adt, found.args...)
	if m.constructor(built, p.Path.Span()) == nil || !m.has(p.Span(), t, needed) {
		return m.failed(p.Span(), p.Elems...)
	}
	elems, ok := spread(p.Elems, len(built.Fields))
	if !ok {
		m.errorf(p.Span(), codePattern, "this pattern has %s, but `%s` has %d",
			items.Count(len(p.Elems), "field"), built.Title(), len(built.Fields))
		return m.failed(p.Span(), p.Elems...)
	}
	return fields(p.Span(), t, built.Index, m.each(elems, m.fieldTypes(built, needed, p.Span()), by)...)
}

func (m *matcher) structPattern(p *syntax.StructPattern, t *types.Type, by typed.Access) *typed.Pattern {
	built, needed := m.resolveStruct(p.Path)
	if built == nil || !m.has(p.Span(), t, needed) {
		for _, field := range p.Fields {
			m.failed(p.Span(), field.Pattern)
		}
		return m.failed(p.Span())
	}
	subTypes := m.fieldTypes(built, needed, p.Span())
	pattern, given, allKnown := fields(p.Span(), t, built.Index), make([]bool, len(subTypes)), true
	for _, subType := range subTypes {
		pattern.Subs = append(pattern.Subs, wildcard(p.Span(), subType))
	}
	for _, field := range p.Fields {
		if at := m.namedField(built, field.Name, given); at >= 0 {
			pattern.Subs[at] = m.pattern(field.Pattern, subTypes[at], by)
		} else {
			allKnown = false
			m.failed(p.Span(), field.Pattern)
		}
	}
	if missing := missingFields(built, given); missing != "" && allKnown && !p.Rest {
		m.errorf(p.Span(), codeMissingField, "the pattern does not mention %s", missing).Hint("end it with `..` to ignore the rest")
	}
	return pattern
}

func (m *matcher) slicePattern(p *syntax.SlicePattern, t *types.Type, by typed.Access) *typed.Pattern {
	rest, fixed := slices.IndexFunc(p.Elems, isRest), uint64(len(p.Elems))
	if m.irrefutable && rest < 0 && t.IsUnknown() {
		m.Unify(t, m.Types.Of(types.KindArray, m.Fresh(p.Span()), m.Types.Length(fixed)))
	}
	if t = m.known(t, p.Span()); t.Kind != types.KindArray && t.Kind != types.KindSlice {
		if !m.isError(t) {
			d := m.errorf(p.Span(), traits.Mismatch, "expected an array or a slice, found `%s`", t)
			if t.Is(types.RoleVec) {
				d.Hint("match on `.as_slice()` instead")
			}
		}
		return m.failed(p.Span(), p.Elems...)
	}
	subTypes := slices.Repeat([]*types.Type{t.Elem()}, len(p.Elems))
	if rest >= 0 {
		subTypes[rest], fixed = t, fixed-1
	}
	if t.Kind == types.KindArray {
		length := m.Shallow(t.Args[1])
		if rest >= 0 && length.Kind == types.KindLength && length.Len >= fixed {
			subTypes[rest] = m.Types.Of(types.KindArray, t.Elem(), m.Types.Length(length.Len-fixed))
		} else if rest >= 0 || !m.Unify(length, m.Types.Length(fixed)) {
			m.errorf(p.Span(), codePattern, "the pattern needs %s, but the array has %s", items.Count(int(fixed), "element"), length)
		}
	}
	return &typed.Pattern{Kind: typed.PatSlice, Span: p.Span(), Type: t, Rest: rest, Subs: m.each(p.Elems, subTypes, by)}
}
