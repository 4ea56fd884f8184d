package flow

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (b *builder) let(stmt *typed.Stmt) {
	pattern := stmt.Pattern
	switch {
	case stmt.Else != nil:
		otherwise, done := &block{}, &block{}
		b.destructure(pattern, b.place(stmt.Value), stmt.Value.Info().Span, otherwise)
		b.edge(done)
		b.start(otherwise)
		b.value(stmt.Else)
		b.start(done)
	case stmt.Value == nil:
		b.requireIrrefutable(pattern, letBinding, nil)
		b.declare(useDeclare, pattern)
	case pattern.Kind == typed.PatBinding && pattern.By == typed.Owned && len(pattern.Subs) == 0:
		b.value(stmt.Value)
		b.declare(useBind, pattern)
	default:
		p := b.place(stmt.Value)
		b.destructure(pattern, p, stmt.Value.Info().Span, nil)
		b.requireIrrefutable(pattern, letBinding, p)
	}
}

// destructure matches a place against a pattern. A mismatch goes to otherwise, if that is set.
func (b *builder) destructure(pattern *typed.Pattern, p *place, span source.Span, otherwise *block) {
	b.emit(useMatch, p, span)
	b.test(pattern, p, span)
	if otherwise != nil {
		b.fork(otherwise)
	}
	b.extract(pattern, p, span)
	b.declare(useBind, pattern)
}

// receive binds a pattern to a value that no expression names, such as an argument.
func (b *builder) receive(pattern *typed.Pattern, subject source.Span) {
	b.extract(pattern, b.temporary(pattern.Type, nil, subject), subject)
	b.declare(useBind, pattern)
}

func (b *builder) match(e *typed.Match) {
	p, span := b.place(e.Value), e.Value.Info().Span
	if b.emit(useMatch, p, span); len(e.Arms) == 0 {
		b.emit(useCopy, p, span)
	}
	m := match{span: span, typ: p.typ, indirect: isIndirect(p)}
	for _, arm := range e.Arms {
		if arm.Guard == nil {
			m.patterns = append(m.patterns, arm.Pattern)
		} else {
			m.hasGuards = true
		}
	}
	b.matches = append(b.matches, m)

	done := &block{}
	for _, arm := range e.Arms {
		next := &block{}
		b.test(arm.Pattern, p, span)
		b.fork(next)
		variables := b.declare(useBind, arm.Pattern)
		if len(variables) > 0 {
			b.emit(useMention, p, span)
		}
		if arm.Guard != nil {
			b.guard(arm.Guard, variables, next)
		}
		b.extract(arm.Pattern, p, span) // nothing moves until the guard has passed
		b.value(arm.Body)
		b.edge(done)
		b.start(next)
	}
	b.start(done)
}

func (b *builder) guard(e typed.Expr, variables []*place, otherwise *block) {
	for _, v := range variables {
		b.guarded[v] = true
	}
	b.condition(e, otherwise)
	for _, v := range variables {
		delete(b.guarded, v)
	}
}

// requireIrrefutable notes that a pattern must accept every value. The place that it matches may be nil.
func (b *builder) requireIrrefutable(pattern *typed.Pattern, construct string, p *place) {
	b.matches = append(b.matches, match{
		span: pattern.Span, typ: pattern.Type, patterns: []*typed.Pattern{pattern},
		construct: construct, indirect: p != nil && isIndirect(p),
	})
}

func isIndirect(p *place) bool { return p.before((*place).isDeref) != p }

// declare declares the variables of a pattern, and returns them.
func (b *builder) declare(kind useKind, pattern *typed.Pattern) (variables []*place) {
	if pattern.Kind == typed.PatBinding {
		v := b.variable(pattern.Local)
		v.outer = false
		b.emit(kind, v, pattern.Span)
		variables = append(variables, v)
	}
	for _, sub := range pattern.Subs {
		variables = append(variables, b.declare(kind, sub)...)
		if pattern.Kind == typed.PatOr {
			break // the other alternatives bind the same variables
		}
	}
	return variables
}

// test emits the reads that decide whether p matches.
func (b *builder) test(pattern *typed.Pattern, p *place, subject source.Span) {
	if pattern.Constant {
		b.emit(useInspect, p, subject)
	}
	switch pattern.Kind {
	case typed.PatLiteral, typed.PatRange:
		b.emit(useCopy, p, subject)
	case typed.PatFields:
		if hasDiscriminant(p.typ) {
			b.emit(useCopy, p, subject)
		}
	case typed.PatSlice:
		if p.typ.Kind == types.KindSlice && (len(pattern.Subs) != 1 || pattern.Rest != 0) {
			b.emit(useCopy, p, subject)
		}
	default:
	}
	for i, sub := range pattern.Subs {
		if sub.Kind != typed.PatWild {
			b.test(sub, b.matchedBy(pattern, i, p), subject)
		}
	}
}

// extract emits the moves, copies and borrows that fill a pattern's variables from p.
func (b *builder) extract(pattern *typed.Pattern, p *place, subject source.Span) {
	if pattern.Kind == typed.PatOr {
		b.alternatives(len(pattern.Subs), func(i int) { b.extract(pattern.Subs[i], p, subject) })
		return
	}
	for i, sub := range pattern.Subs {
		if sub.Kind != typed.PatWild {
			b.extract(sub, b.matchedBy(pattern, i, p), subject)
		}
	}
	if pattern.Kind == typed.PatBinding { // last, so that `whole @ Some(n)` copies n before it moves the whole
		u := b.access(pattern.By, p, pattern.Span)
		u.subject, pattern.Local.Moved = subject, u.kind == useMove
	}
}

// matchedBy returns the part of p that a pattern's i-th subpattern matches.
func (b *builder) matchedBy(pattern *typed.Pattern, i int, p *place) *place {
	t := pattern.Subs[i].Type
	switch pattern.Kind {
	case typed.PatDeref:
		return b.project(p, step{kind: stepDeref}, t)
	case typed.PatFields:
		return b.project(p, step{kind: stepField, variant: pattern.Variant, index: i}, t)
	case typed.PatSlice:
		return b.project(p, elementStep(pattern, i), t)
	default:
		return p
	}
}

func elementStep(pattern *typed.Pattern, i int) step {
	length, known := arrayLength(pattern.Type)
	s := step{kind: stepElements, index: i, end: i + 1}
	if !known {
		s = step{kind: stepIndex}
	}
	if i == pattern.Rest {
		s.variant = 1 // a run of one element has another type than that element, so it is another place
	}
	if extra := int(length) - len(pattern.Subs); known && pattern.Rest >= 0 && i >= pattern.Rest {
		s.end += extra
		if i > pattern.Rest {
			s.index += extra
		}
	}
	return s
}
