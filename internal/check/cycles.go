package check

import (
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// An unnamed is a type that only a body defines: an `impl Trait`, or else a closure or async block.
type unnamed struct {
	opaque  *types.Opaque
	closure *types.Closure
}

// reportCycles reports the cycles that show only after all bodies are checked: a constant whose value depends on itself, and an
// `impl Trait`, closure or async block that contains itself.
func (p *program) reportCycles(fns []*items.Fn) {
	var constants []*types.Func
	var roots []unnamed
	for _, fn := range fns {
		if fn.Kind == types.FuncConst {
			constants = append(constants, fn.Func)
		}
		if body := p.bodies.Body(fn); body != nil {
			roots = append(roots, p.unnamedIn(fn.Signature().Output, fn.Func, true)...)
			typed.Inspect(body.Value, func(e typed.Expr) {
				if closure, ok := e.(*typed.Closure); ok {
					roots = append(roots, unnamed{closure: closure.Type.Closure})
				}
			})
		}
	}
	findCycles(constants, p.constantsUsed, func(fn *types.Func) {
		p.Diags.Errorf(fn.Span, items.Cycle, "the constant `%s` is defined in terms of itself", fn.Name)
	})
	findCycles(roots, p.inside, func(t unnamed) {
		if t.opaque != nil {
			p.Diags.Errorf(t.opaque.Span, items.Cycle, "this `impl Trait` stands for a type that contains itself").
				Hint("return a `Box<dyn Trait>` instead")
		} else {
			p.Diags.Errorf(t.closure.Span, items.Cycle, "this captures a value of its own type").Hint("box it as a `dyn`")
		}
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

// inside returns the unnamed types that one stands for or captures.
func (p *program) inside(t unnamed) []unnamed {
	if t.opaque != nil {
		return p.unnamedIn(p.Hidden(t.opaque), t.opaque.Owner, true)
	}
	var found []unnamed
	for _, capture := range p.Closure(t.closure).Captures {
		if capture.By == typed.Owned {
			found = append(found, p.unnamedIn(capture.Place.Info().Type, t.closure.Owner, false)...)
		}
	}
	return found
}

// unnamedIn returns the unnamed types in a type of a function. The type may be nil.
func (p *program) unnamedIn(t *types.Type, owner *types.Func, throughPointers bool) []unnamed {
	if t == nil {
		return nil
	}
	var found []unnamed
	t.Walk(func(part *types.Type) bool {
		// The `impl Trait` of a trait's method means that of the impl, where the impl is known.
		if part.Kind == types.KindOpaque && part.Opaque.Owner.Trait != nil && part.Opaque.Owner != owner {
			if part = p.Solver(p.FnOf(owner).Generics).Reveal(part); part == nil {
				return false
			}
		}
		if part.Opaque != nil || part.Closure != nil {
			found = append(found, unnamed{part.Opaque, part.Closure})
			return false
		}
		isPointer := part.IsRef() || part.Is(types.RoleVec) || part.Kind == types.KindAdt && p.AdtOf(part.Adt).CoercesUnsized()
		return throughPointers || !isPointer
	})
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
