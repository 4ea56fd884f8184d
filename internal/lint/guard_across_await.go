package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func guardAcrossAwait(p *pass, b *analysis.Body) {
	for _, await := range stepsOf(b, isAwait) {
		for _, owned := range await.Site.Owns {
			guard, l := guardIn(owned.Place.Type, types.Guard), owned.Local
			if guard == nil || p.reported[l.Span] || isInError(owned.Place) || !isStillInside(l, await) {
				continue
			}
			d := p.warn(l.Span, "%s holds a `%s` across an await", named(l), guard.Source.Adt.Name).
				Labelled("another task that needs it meanwhile blocks its thread, or panics").
				Note(await.Span, "the task is suspended here, still holding it")
			if l.Role == ir.Temporary {
				d.Hint("a temporary lives to the end of its statement: take what you need out of it with a `let` of its own")
			} else {
				d.Hint("end it before the await, with a block or `drop`; if it must stay locked, use `tokio::sync::Mutex`")
			}
		}
	}
}

// guardIn returns a type with one of the facts that a value of t owns. It does not look inside a future, whose own machine is
// checked. Nor does it look inside an error, because programs hardly ever keep a PoisonError.
func guardIn(t *ir.Type, facts types.Facts) *ir.Type {
	seen := map[*ir.Type]bool{}
	for work := []*ir.Type{t}; len(work) > 0; work = work[1:] {
		switch t := work[0]; {
		case t.Drop == nil || seen[t]:
		case analysis.FactsOfType(t).Any(facts):
			return t
		case t.Source.Is(types.RoleResult):
			work = append(work, t.Variants[okay].Fields[0].Type)
		case t.Kind != ir.Future:
			seen[t], work = true, append(work, t.Owns...)
		}
	}
	return nil
}

func isInError(place *ir.Expr) bool {
	return place.Has(func(e *ir.Expr) bool {
		return e.Op == ir.OpField && e.Variant == failed && e.Args[0].Type.Source.Is(types.RoleResult)
	})
}

// isStillInside reports whether a local can still contain a guard at an await. Its type is not enough to tell: an `Option` may
// have been emptied, or matched as `None`.
func isStillInside(l *ir.Local, await *analysis.Step) (reached bool) {
	b := await.In
	if analysis.FactsOfType(l.Type).Any(types.Guard) || len(b.Defs(l)) == 0 {
		return true
	}
	full := slices.IndexFunc(l.Type.Variants, func(v *ir.Variant) bool {
		return slices.ContainsFunc(v.Fields, func(f ir.Field) bool { return guardIn(f.Type, types.Guard) != nil })
	})
	search := analysis.Search{Visit: func(s *analysis.Step, _ *analysis.Path) bool {
		reached = reached || s == await
		if slices.Contains(s.Changed(), l) && s.Does(types.Takes) {
			return false
		}
		if s.Kind == ir.Assign && s.Place.Op == ir.OpField && s.Place.Root() == l && guardIn(s.Place.Type, types.Guard) != nil {
			return !isEmptyVariant(b, s.Value)
		}
		return !reached && s.Target() != l
	}}
	for _, def := range b.Defs(l) {
		if def.Kind != ir.Assign || !isEmptyVariant(b, def.Value) {
			search.After(def, analysis.Variant(max(full, 0)))
		}
	}
	for _, use := range b.Uses(l) {
		if slices.Contains(use.Lent(), l) && use.Reads(func(arg *ir.Local) bool { return arg != l && guardIn(arg.Type, types.Guard) != nil }) {
			search.After(use, nil)
		}
	}
	return reached
}

func isEmptyVariant(b *analysis.Body, e *ir.Expr) bool {
	if e.Op == ir.OpLocal && b.Origin(e.Local) != nil {
		e = b.Origin(e.Local).Value
	}
	return e.Op == ir.OpConstruct && len(e.Args) == 0
}
