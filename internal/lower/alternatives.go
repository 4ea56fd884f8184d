package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// alternatives expands the `|` patterns that cannot be compiled to one test, so `(A(x) | B(x), y)` becomes two patterns. That
// is needed where the alternatives bind variables, since each binds from a different place. It is also needed before a guard if
// alternatives overlap, since the guard runs once for each one that matches.
func (l *lowerer) alternatives(p *typed.Pattern, guarded bool) []*typed.Pattern {
	if len(p.Subs) == 0 || !binds(p) && (!guarded || !matchesTwice(p)) {
		return []*typed.Pattern{p}
	}
	var all []*typed.Pattern
	if p.Kind == typed.PatOr {
		for _, sub := range p.Subs {
			all = append(all, l.alternatives(sub, guarded)...)
		}
		return all
	}
	all = []*typed.Pattern{p}
	for i, sub := range p.Subs {
		choices := l.alternatives(sub, guarded)
		l.limitAlternatives(len(all), len(choices), p.Span)
		var next []*typed.Pattern
		for _, whole := range all {
			for _, choice := range choices {
				chosen := *whole
				chosen.Subs = slices.Clone(whole.Subs)
				chosen.Subs[i] = choice
				next = append(next, &chosen)
			}
		}
		all = next
	}
	return all
}

// matchesTwice reports whether some value may match two alternatives within a pattern.
func matchesTwice(p *typed.Pattern) bool {
	for i, sub := range p.Subs {
		if matchesTwice(sub) || p.Kind == typed.PatOr && overlapsAny(sub, p.Subs[:i]) {
			return true
		}
	}
	return false
}

func overlapsAny(p *typed.Pattern, others []*typed.Pattern) bool {
	return slices.ContainsFunc(others, func(other *typed.Pattern) bool { return overlap(p, other) })
}

// overlap reports whether some value may match both patterns.
func overlap(p, q *typed.Pattern) bool {
	switch {
	case isCatchAll(p) || isCatchAll(q):
		return true
	case p.Kind == typed.PatOr || p.Kind == typed.PatBinding:
		return overlapsAny(q, p.Subs)
	case q.Kind == typed.PatOr || q.Kind == typed.PatBinding:
		return overlapsAny(p, q.Subs)
	case p.Kind == typed.PatLiteral && q.Kind == typed.PatLiteral:
		return *p.Low == *q.Low
	case p.Kind == typed.PatRange || q.Kind == typed.PatRange:
		return !isBelow(p, q) && !isBelow(q, p)
	case p.Kind != q.Kind || p.Kind == typed.PatSlice && (p.Rest >= 0 || q.Rest >= 0):
		return true
	}
	return p.Variant == q.Variant && slices.EqualFunc(p.Subs, q.Subs, overlap)
}

// isBelow reports whether one literal or range ends before another begins.
func isBelow(p, q *typed.Pattern) bool {
	last, op := p.High, scalar.Lt
	if p.Kind == typed.PatLiteral {
		last = p.Low
	} else if p.Exclusive {
		op = scalar.Le
	}
	if last == nil || q.Low == nil {
		return false
	}
	below, _ := scalar.Binary(op, last.Scalar, q.Low.Scalar)
	return below == scalar.Truth(true)
}
