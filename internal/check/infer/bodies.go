package infer

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/consts"
	"github.com/asyncc/asyncc/internal/check/flow"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Bodies checks each body of a program once, when it is first needed: by the caller, by a constant expression, or for
// the type behind an `impl Trait`.
type Bodies struct {
	facts   *traits.Facts
	checked map[*items.Fn]*typed.Body // nil for one that has faults, or is being checked
	open    map[*items.Fn]bool
	hidden  map[*types.Opaque]*types.Type
}

// NewBodies returns the bodies of a program, and lets its declarations and solvers ask about them.
func NewBodies(facts *traits.Facts) *Bodies {
	b := &Bodies{
		facts: facts, checked: map[*items.Fn]*typed.Body{}, open: map[*items.Fn]bool{}, hidden: map[*types.Opaque]*types.Type{},
	}
	facts.Evaluate = b.evaluate
	facts.Hidden = func(opaque *types.Opaque) *types.Type {
		b.Body(facts.FnOf(opaque.Owner))
		return b.hidden[opaque]
	}
	return b
}

// Body returns the typed tree of a function or constant. It is nil if there is none, or it has faults.
func (b *Bodies) Body(fn *items.Fn) *typed.Body {
	if body, ok := b.checked[fn]; ok || !fn.HasBody() {
		return body
	}
	b.checked[fn], b.open[fn] = nil, true
	defer delete(b.open, fn)
	c := b.newChecker(fn.Generics.Scope, fn.Generics)
	fn.Signature()
	errors := len(c.Diags.Items)
	if body := c.function(fn); c.conclude(body, errors) {
		b.checked[fn] = body
		for opaque, v := range c.opaques {
			b.hidden[opaque] = c.Resolve(v)
		}
	}
	return b.checked[fn]
}

// CheckFlow reports the faults of a well-typed body in its moves, initialisation, mutability and exhaustiveness.
func (b *Bodies) CheckFlow(fn *items.Fn) {
	if body := b.Body(fn); body != nil {
		flow.Check(body, flowEnv{b.facts.Solver(fn.Generics)}, b.facts.Diags)
	}
}

func (b *Bodies) evaluate(at *items.Site, expr syntax.Expr, kind scalar.Kind) (scalar.Value, bool) {
	c := b.newChecker(at.Scope, at.Generics)
	errors := len(c.Diags.Items)
	c.frame = &frame{kind: inConstant, result: c.scalar(kind)}
	body := &typed.Body{Result: c.frame.result, Value: c.expect(expr, c.frame.result)}
	if !c.conclude(body, errors) {
		return scalar.Value{}, false
	}
	value, ok := consts.Evaluate(body.Value, constEnv{b}, c.Diags)
	return value.Scalar, ok
}

// constEnv lets constant expressions use other constants and functions.
type constEnv struct{ *Bodies }

func (e constEnv) Code(fn *types.Func, args []*types.Type, at source.Span) (*typed.Body, bool) {
	if e.facts.Types.Of(types.KindTuple, args...).Has(types.KindParam, types.KindVar) {
		return nil, true
	}
	instance, ok := e.facts.Concrete().Instance(fn, args)
	code := e.facts.FnOf(instance.Func)
	switch {
	case !ok || !code.HasBody() || code.Kind == types.FuncAsync:
		return nil, true
	case e.open[code]:
		e.facts.Diags.Errorf(at, items.Cycle, "`%s` is defined in terms of itself", fn.Name)
	}
	body := e.Body(code)
	return body, body != nil
}

func (e constEnv) Discriminant(enum *types.Adt, variant int) int64 {
	return e.facts.AdtOf(enum).Complete().Variants[variant].Discriminant
}

type flowEnv struct{ *traits.Solver }

func (e flowEnv) HasDestructor(t *types.Type) bool {
	return t.Kind == types.KindAdt && len(e.ImplsFor(e.RoleTrait(types.RoleDrop).Trait, t)) > 0
}

func (e flowEnv) FieldType(t *types.Type, field *types.Field) *types.Type {
	e.AdtOf(t.Adt).Complete()
	return e.Simplify(e.Types.Subst(field.Type, t.Args))
}

func (e flowEnv) Describe(t *types.Type) string { return t.String() }
