package simplify

import "github.com/asyncc/asyncc/internal/tree/ir"

// removeCopies merges the two locals of `copy = original` wherever that is safe, and reports whether it merged any.
func (v *lives) removeCopies(fn *ir.Func) bool {
	replacements := map[*ir.Local]*ir.Expr{}
	extended := map[*ir.Local]bool{} // these now stand for others too, so their lives are out of date
	for _, l := range v.order {
		life := v.of[l]
		if len(life.defs) == 0 || life.borrowed {
			continue
		}
		def := life.defs[0]
		if !isPath(def.Value) || v.extents[def].from != life.first {
			continue
		}
		switch original := def.Value.Root(); {
		case v.of[original].borrowed || replacements[original] != nil:
		case v.staysUnchanged(original, l) && (life.loop == nil || def.Value.Type.Unwrapped() == original.Type.Unwrapped()):
			// A field is better read once before a loop than in each round.
			replacements[l], extended[original] = def.Value, true
			transferName(l, def.Value)
		case def.Value.Op == ir.OpLocal && def.Init && !extended[original] && v.endsAtCopy(original, l):
			replacements[original], replacements[l] = def.Place, def.Place
		}
	}
	ir.Walk(fn.Body, func(st *ir.Stmt) {
		if value := replacements[assigned(st)]; value != nil && value == st.Value {
			replaceWith(st)
		}
		st.Rewrite(replacing(replacements))
	})
	return len(replacements) > 0
}

// assigned returns the local that a statement overwrites whole, or nil.
func assigned(st *ir.Stmt) *ir.Local {
	if st.Kind != ir.Assign {
		return nil
	}
	return st.Place.Local
}

// staysUnchanged reports whether the original stays the same for as long as its copy is needed.
func (v *lives) staysUnchanged(original, copied *ir.Local) bool {
	life := v.of[copied]
	end := life.end()
	if life.loop == nil || life.loop.to < end {
		end-- // an assignment reads before it writes
	}
	return len(life.writes) == 1 && v.isReplaceable(copied) && original.Type.Drop == nil && original.Role != ir.Flag &&
		!anyWithin(v.of[original].writes, life.first, end)
}

// endsAtCopy reports whether the original is last needed where its copy begins.
func (v *lives) endsAtCopy(original, copied *ir.Local) bool {
	return v.isReplaceable(original) && !v.of[copied].fixed && v.of[original].end() == v.of[copied].first
}

// transferName gives the user's name for l to the temporary that replaces l.
func transferName(l *ir.Local, original *ir.Expr) {
	if target := original.Local; l.Named && target != nil && isAnonymous(target) && !target.Named {
		target.Name, target.Named = l.Name, true
	}
}
