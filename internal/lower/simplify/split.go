package simplify

import (
	"slices"
	"unicode"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// splitStructs gives each field of a temporary a temporary of its own, and reports whether it found any such.
func (v *lives) splitStructs(fn *ir.Func) bool {
	wholes := map[*ir.Local]*ir.Expr{} // each as it is constructed from its parts
	for _, l := range v.order {
		if variant, ok := v.splits(l); ok {
			wholes[l] = ir.Construct(l.Type, variant, partsOf(l, variant)...)
		}
	}
	if len(wholes) == 0 {
		return false
	}
	replace := replacing(wholes)
	fn.Body = rewriteLists(fn.Body, func(out []*ir.Stmt, st *ir.Stmt) []*ir.Stmt {
		if wholes[assigned(st)] == nil {
			st.Rewrite(replace)
			return append(out, st)
		}
		whole, value := wholes[st.Place.Local], st.Value.Rewrite(replace)
		if l := st.Place.Local; !hasFields(st.Value, l) || !st.Init && v.of[l].borrowed {
			held := &ir.Local{Name: l.Name, Span: l.Span, Type: whole.Type, Role: ir.Temporary}
			out, value = append(out, define(held, value, st.Span)), ir.Use(held)
		}
		for i, part := range whole.Args {
			assign := *st
			if assign.Place = part; value.Op == ir.OpConstruct {
				assign.Value = value.Args[i]
			} else {
				assign.Value = ir.FieldOf(value, 0, i)
			}
			out = append(out, &assign)
		}
		return out
	})
	return true
}

// splits reports whether a local is better off in parts. An enum can be split if it is always the same variant.
func (v *lives) splits(l *ir.Local) (variant int, ok bool) {
	life, t := v.of[l], l.Type
	if life.fieldUses == 0 || life.borrowedWhole || len(life.defs) == 0 || !v.isReplaceable(l) || !canSplit(t) {
		return 0, false
	}
	if t.Kind == ir.Enum {
		variant = life.defs[0].Value.Variant
		differs := func(def *ir.Stmt) bool {
			return def.Value.Op != ir.OpConstruct || def.Value.Variant != variant || mentions(def.Value, l)
		}
		return variant, life.fieldUses == life.uses && !slices.ContainsFunc(life.defs, differs)
	}
	// A copy that nothing changes gains nothing from being split. Splitting makes only such copies, so it terminates.
	changes := life.borrowed || len(life.writes) > len(life.defs)
	return 0, changes || slices.ContainsFunc(life.defs, func(def *ir.Stmt) bool { return hasFields(def.Value, l) })
}

func canSplit(t *ir.Type) bool { return !t.Transparent && !t.Ordered && !t.IsFat && !t.IsEmpty() }

// hasFields reports whether the fields of a value can be stored in those of l one at a time.
func hasFields(value *ir.Expr, l *ir.Local) bool {
	return (value.Op == ir.OpConstruct || isPath(value)) && !mentions(value, l)
}

// isPath reports whether e is a local, or a field of one at any depth.
func isPath(e *ir.Expr) bool { return e.Op == ir.OpLocal || e.Op == ir.OpField && isPath(e.Args[0]) }

func partsOf(whole *ir.Local, variant int) []*ir.Expr {
	var parts []*ir.Expr
	for _, field := range whole.Type.Variants[variant].Fields {
		part := &ir.Local{Name: field.Name, Span: whole.Span, Type: field.Type, Role: ir.Temporary}
		if unicode.IsDigit(rune(field.Name[0])) {
			part.Name = whole.Name
		}
		parts = append(parts, ir.Use(part))
	}
	return parts
}
