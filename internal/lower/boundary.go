package lower

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const codeExport diag.Code = "invalid-export"

// Package is Program for a program that Go code calls, through its public async functions.
func (o Options) Package(p typed.Program, diags *diag.List) *ir.Program {
	l := newLowerer(o, p, diags)
	for _, declared := range p.Exports() {
		l.jobs = append(l.jobs, func() { l.export(declared) })
	}
	return l.finish()
}

// declareExterns lowers each of the user's extern functions, so that it is checked against Go even if nothing calls it.
func (l *lowerer) declareExterns() {
	for _, declared := range l.Externs() {
		l.userSpan = declared.Func.Span
		params, output := l.Signature(declared.Func, nil)
		if declared.Syntax.Async {
			output = output.Args[0]
		}
		l.out.Externs = append(l.out.Externs, ir.Boundary{
			Func: l.function(typed.Instance{Func: declared.Func}), Syntax: declared.Syntax, Params: l.typesOf(params), Output: l.typeOf(output),
		})
	}
}

func (l *lowerer) export(declared typed.Declared) {
	inst, at := typed.Instance{Func: declared.Func}, declared.Func.Span
	if l.userSpan = at; len(inst.Func.Params) > 0 {
		l.diags.Errorf(at, codeExport, "Go cannot call `%s`, because it is generic", inst.Func.Name).
			Hint("remove `pub`, and export a function that calls it with concrete types")
		return
	}
	params, future := l.Signature(inst.Func, nil)
	output := l.Concrete(l.Body(inst.Func).Result, nil)
	start := l.role(types.RoleExportTask, output, future)
	var more []*ir.Expr
	if output.Is(types.RoleResult) {
		value, failure := output.Args[0], output.Args[1]
		convert, ok := l.Implementation(l.Func(types.RoleExportDisplayed), failure)
		if !ok {
			convert, ok = l.Implementation(l.Func(types.RoleExportDebugged), failure)
		}
		if !ok {
			l.diags.Errorf(declared.Syntax.Result.Span(), codeExport, "`%s` cannot become a Go error, because it has no message", failure).
				Hint("implement `Display` for it, or derive `Debug`")
			return
		}
		converter := l.table.Intern(types.Type{Kind: types.KindFnItem, Func: convert.Func, Args: convert.Args})
		start, more = l.role(types.RoleExportFallibleTask, value, failure, future, converter), []*ir.Expr{ir.Zero(l.typeOf(converter))}
		output = l.table.Adt(output.Adt, value, l.table.Adt(l.Adt(types.RoleGoError)))
	}
	e := ir.Export{Boundary: ir.Boundary{Func: l.function(inst), Syntax: declared.Syntax, Params: l.typesOf(params), Output: l.typeOf(output)}}
	e.Take = l.function(l.role(types.RoleExportOutput, output))
	e.Start = l.synthesize("start::"+inst.Func.Name, e.Params, e.Take.Params[0].Type, func(b *builder) *ir.Expr {
		return b.invoke(start, at, append([]*ir.Expr{b.invoke(inst, at, b.params()...)}, more...)...)
	})
	// The jobs run last in, first out.
	l.out.Exports = append([]ir.Export{e}, l.out.Exports...)
}
