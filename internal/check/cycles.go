package check

import (
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/typed"
	"github.com/asyncc/asyncc/internal/types"
)

// reportCycles reports what only finished bodies can show: a constant whose value needs itself, and an `impl Trait`
// that stands for a type with itself inside.
func (p *program) reportCycles(fns []*items.Fn) {
	var constants []*types.Func
	var opaques []*types.Opaque
	for _, fn := range fns {
		if fn.Kind == types.FuncConst {
			constants = append(constants, fn.Func)
		} else if p.bodies.Body(fn) != nil {
			opaques = append(opaques, opaquesIn(fn.Signature().Output)...)
		}
	}
	findCycles(constants, p.constantsUsed, func(fn *types.Func) {
		p.Diags.Errorf(fn.Span, items.Cycle, "the constant `%s` is defined in terms of itself", fn.Name)
	})
	findCycles(opaques, func(opaque *types.Opaque) []*types.Opaque { return opaquesIn(p.Hidden(opaque)) },
		func(opaque *types.Opaque) {
			p.Diags.Errorf(opaque.Span, items.Cycle, "this `impl Trait` stands for a type that contains itself").
				Hint("return a `Box<dyn Trait>` instead")
		})
}

func (p *program) constantsUsed(fn *types.Func) []*types.Func {
	var used []*types.Func
	if body := p.bodies.Body(p.FnOf(fn)); body != nil {
		typed.Inspect(body.Value, func(e typed.Expr) {
			if constant, ok := e.(*typed.Const); ok && constant.Item.Trait == nil && !constant.Item.Span.InLibrary() {
				used = append(used, constant.Item)
			}
		})
	}
	return used
}

// opaquesIn returns the `impl Trait` types in t, which may be nil, except those whose meaning an impl decides.
func opaquesIn(t *types.Type) []*types.Opaque {
	var found []*types.Opaque
	if t != nil {
		t.Walk(func(part *types.Type) bool {
			if part.Kind == types.KindOpaque && part.Opaque.Owner.Trait == nil {
				found = append(found, part.Opaque)
			}
			return part.Has(types.KindOpaque)
		})
	}
	return found
}

// findCycles searches a graph depth first, and reports each node that a path comes back to.
func findCycles[Node comparable](roots []Node, next func(Node) []Node, report func(Node)) {
	onPath := map[Node]bool{}
	var visit func(Node)
	visit = func(n Node) {
		if open, seen := onPath[n]; open {
			report(n)
		} else if !seen {
			onPath[n] = true
			for _, successor := range next(n) {
				visit(successor)
			}
			onPath[n] = false
		}
	}
	for _, root := range roots {
		visit(root)
	}
}
