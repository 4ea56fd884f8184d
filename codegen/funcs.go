package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// function returns the name of a plain function, or of the constructor of an async function's future.
func (g *generator) function(fn *ir.Func) string {
	if g.funcs[fn] != "" {
		return g.funcs[fn]
	}
	name := g.names.ofFunc(fn)
	g.funcs[fn] = name
	if fn.Kind == ir.Async {
		f := g.frame(g.Of[fn])
		f.support(func() []jen.Code { return []jen.Code{f.constructor(name)} })
		return name
	}
	g.declare(fn.Span, fn, func() []jen.Code {
		head := jen.Func().Id(name)
		if !fn.Decl.MayInline() {
			head = jen.Comment("//").Line().Comment("//go:noinline").Line().Add(head)
		}
		if fn.Span.File != nil {
			head = comment("%s is `%s` (%s).", name, fn.FullName(), where(fn.Span)).Line().Add(head)
		}
		return []jen.Code{g.newBody(fn).definition(head, fn.Params)}
	})
	return name
}

// definition completes a plain function or method.
func (b *body) definition(head *jen.Statement, params []*ir.Local) jen.Code {
	return head.Params(b.parameters(params)...).Add(b.resultType(b.fn.Result)).Block(b.reportedBody(append(b.occupy(), b.plain(b.fn.Body)...))...)
}

func (b *body) parameters(params []*ir.Local) []jen.Code {
	var list []jen.Code
	for _, param := range params {
		if !param.Type.IsEmpty() {
			list = append(list, jen.Id(b.declare(param).name).Add(b.typ(param.Type)))
		}
	}
	return list
}

// plain returns the statements of a body that runs from top to bottom.
func (b *body) plain(list []*ir.Stmt) []jen.Code {
	b.plan(list)
	code := b.hoist(b.cleanupLocals())
	if len(b.fn.Unwind) > 0 {
		code = append(code, b.deferred(b.drops(b.fn.Unwind)))
	}
	code = append(code, b.statements(list)...)
	if (b.frame != nil || !b.fn.Result.IsEmpty()) && !terminates(list) {
		code = append(code, unreachable())
	}
	b.markUnusedVariables()
	return code
}

func unreachable() jen.Code { return jen.Panic(jen.Lit("unreachable")) }

// cleanupLocals returns the locals that the cleanup after a panic mentions, and all flags.
func (b *body) cleanupLocals() []*ir.Local {
	var locals []*ir.Local
	for _, owned := range slices.Backward(b.fn.Unwind) {
		locals = append(locals, owned.Local, owned.Flag)
	}
	ir.Walk(b.fn.Body, func(s *ir.Stmt) {
		s.Defines(func(l *ir.Local) {
			if l.Role == ir.Flag {
				locals = append(locals, l)
			}
		})
	})
	return locals
}

func (b *body) drops(list []ir.Owned) (code []jen.Code) {
	for _, owned := range list {
		code = append(code, b.statement(owned.Guarded())...)
	}
	return code
}

func (b *body) deferred(code []jen.Code) jen.Code {
	return jen.Defer().Func().Params().Block(append([]jen.Code{comment("Only a panic leaves anything to drop.")}, code...)...).Call()
}

// terminates reports whether Go can see that control does not run off the end of a list.
// It cannot see that a call never returns.
func terminates(list []*ir.Stmt) bool {
	if len(list) == 0 || ir.Falls(list) {
		return false
	}
	switch last := list[len(list)-1]; last.Kind {
	case ir.If, ir.Switch, ir.Block:
		return !slices.ContainsFunc(last.Lists(), func(inner *[]*ir.Stmt) bool { return len(*inner) > 0 && !terminates(*inner) })
	default:
		return last.Kind != ir.Unreachable
	}
}

// A constant is a const item whose value is a scalar.
type constant struct {
	name  string
	value scalar.Value
}

func (g *generator) constant(e *ir.Expr) string {
	key := constant{e.Text, e.Value}
	if g.constants[key] == "" {
		g.constants[key] = g.names.fresh(e.Text)
		g.declare(e.Span, nil, func() []jen.Code {
			if is128(e.Type) { // Go has no constant structs.
				return []jen.Code{jen.Var().Id(g.constants[key]).Op("=").Add(literal(e.Value).code)}
			}
			return []jen.Code{jen.Const().Id(g.constants[key]).Add(g.typ(e.Type)).Op("=").Add(literal(e.Value).code)}
		})
	}
	return g.constants[key]
}

func (g *generator) global(v *ir.Global) string {
	if g.globals[v] == "" {
		g.globals[v] = g.names.fresh(v.Name)
		g.declare(v.Init.Span, nil, func() []jen.Code { return []jen.Code{jen.Var().Id(g.globals[v]).Add(g.typ(v.Type))} })
		if !v.Type.IsEmpty() {
			g.function(v.Init)
		}
	}
	return g.globals[v]
}

// initialiseGlobals writes an init function that sets the globals that the code mentions, in the IR's order. Go could order
// variable initialisers by itself, but it refuses a static that holds a function that mentions that static.
func (g *generator) initialiseGlobals() {
	var code []jen.Code
	for _, v := range g.Globals {
		if g.globals[v] != "" && !v.Type.IsEmpty() {
			code = append(code, jen.Id(g.globals[v]).Op("=").Id(g.function(v.Init)).Call())
		}
	}
	if len(code) > 0 && g.HasRole(types.RoleSimulate) { // A simulation runs the program many times.
		code = []jen.Code{g.foreign("rt/debug/sim.AtStart").Call(jen.Func().Params().Block(code...))}
	}
	if len(code) > 0 {
		g.declare(source.Span{}, nil, func() []jen.Code { return []jen.Code{jen.Func().Id("init").Params().Block(code...)} })
	}
}
