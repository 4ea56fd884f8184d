package check

import (
	"fmt"
	"strings"

	"github.com/asyncc/asyncc/internal/check/infer"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A program implements typed.Program. Later stages read the fields of structs directly, and field types are resolved lazily. So
// each method that can return a new struct resolves its fields first.
type program struct {
	*traits.Facts
	mode      typed.Mode
	bodies    *infer.Bodies
	solver    *traits.Solver
	entry     *typed.Entry
	tests     []*typed.Test
	functions []*types.Func
	externs   []typed.Declared
	exports   []typed.Declared
	instances map[*types.Type]typed.Instance // by the type of the function as a value

	threadBounds map[*types.Func][]types.Predicate
}

func (p *program) Types() *types.Table { return p.Facts.Types }

func (p *program) Files() []*syntax.File { return p.Names.Files }

func (p *program) Entry() *typed.Entry { return p.entry }

func (p *program) Mode() typed.Mode { return p.mode }

func (p *program) Tests() []*typed.Test { return p.tests }

func (p *program) Functions() []*types.Func { return p.functions }

func (p *program) Body(fn *types.Func) *typed.Body {
	defer p.CompleteAll()
	body := p.bodies.Body(p.FnOf(fn))
	if body == nil && p.FnOf(fn).HasBody() {
		p.failed("the library's `%s` at %s does not check", fn.Name, fn.Span)
	}
	return body
}

// failed panics. The program has passed the checker, so the failure is a bug in the compiler or the library.
func (p *program) failed(format string, args ...any) {
	lines := []string{fmt.Sprintf(format, args...)}
	for _, d := range p.Diags.Items {
		if d.Span.InLibrary() {
			lines = append(lines, fmt.Sprintf("%s: %s; %s", d.Span, d.Message, d.Label))
		}
	}
	panic(strings.Join(lines, "\n"))
}

func (p *program) Closure(c *types.Closure) *typed.Closure { return p.Closures[c].Expr }

func (p *program) Func(role types.Role) *types.Func {
	defer p.CompleteAll()
	return p.RoleFn(role).Func
}

func (p *program) Adt(role types.Role) *types.Adt {
	defer p.CompleteAll()
	return p.RoleAdt(role).Adt
}

func (p *program) Concrete(t *types.Type, args []*types.Type) *types.Type {
	defer p.CompleteAll()
	concrete := p.solver.Simplify(p.Types().Subst(t, args))
	if concrete.Has(types.KindParam, types.KindProjection, types.KindOpaque, types.KindVar, types.KindError) {
		p.failed("`%s` with the arguments %v is `%s`, which is not concrete", t, args, concrete)
	}
	return concrete
}

func (p *program) Signature(fn *types.Func, args []*types.Type) (params []*types.Type, result *types.Type) {
	signature := p.FnOf(fn).Signature()
	return types.Map(signature.Params, func(t *types.Type) *types.Type { return p.Concrete(t, args) }),
		p.Concrete(signature.Result, args)
}

func (p *program) Resolve(fn *types.Func, args []*types.Type) typed.Instance {
	if fn.Trait == nil {
		return typed.Instance{Func: fn, Args: args}
	}
	key := p.Types().Intern(types.Type{Kind: types.KindFnItem, Func: fn, Args: args})
	instance, ok := p.instances[key]
	if !ok {
		if instance, ok = p.solver.Instance(fn, args); !ok {
			p.failed("no impl provides `%s::%s` for %v", fn.Trait.Name, fn.Name, args)
		}
		p.instances[key] = instance
		p.CompleteAll()
	}
	return instance
}

func (p *program) Implements(method *types.Func, self *types.Type) bool {
	return p.solver.MayImplement(p.TraitOf(method.Trait).Of(self))
}

func (p *program) Implementation(method *types.Func, self *types.Type) (typed.Instance, bool) {
	if !p.Implements(method, self) {
		return typed.Instance{}, false
	}
	return p.Resolve(method, []*types.Type{self}), true
}

func (p *program) Destructor(t *types.Type) (typed.Instance, bool) {
	if t.Kind != types.KindAdt {
		return typed.Instance{}, false
	}
	return p.Implementation(p.RoleTrait(types.RoleDrop).Members().Fn("drop").Func, t)
}

func (p *program) ThreadBounds(fn *types.Func, args []*types.Type) []typed.Bound {
	declared, known := p.threadBounds[fn]
	if !known {
		for _, bound := range p.Elaborate(p.FnOf(fn).Generics.Predicates()) {
			if bound.Trait.Role == types.RoleSend || bound.Trait.Role == types.RoleSync {
				declared = append(declared, bound)
			}
		}
		p.threadBounds[fn] = declared
	}
	var bounds []typed.Bound
	for _, bound := range declared {
		bounds = append(bounds, typed.Bound{Type: p.Concrete(bound.Args[0], args), Trait: bound.Trait})
	}
	return bounds
}
