package codegen

import (
	_ "embed"
	"fmt"
	gotypes "go/types"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/bridge"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// privatePrefix starts the unexported names of a generated package, which shares its scope with Go files of the user's.
const privatePrefix = "aw_"

// executorSource is the part of a generated package's API that is always the same.
//
//go:embed executor.go.txt
var executorSource string

// Package writes a program as three files of a Go package: its exported functions and types, the executor, and the rest.
// The files start at the package clause, or at its comment if doc is not empty.
func Package(p *machine.Program, name, doc string) Output {
	g := newGenerator(p)
	g.names.prefix = privatePrefix
	for _, own := range []string{"rt", "host", "call", "start", "panicError"} {
		g.names.taken[privatePrefix+own] = true
	}
	for _, inner := range runtimePackages { // Their own names may be declared in Go files that we do not read, such as tests.
		g.imports[runtimePath+"/"+inner] = g.names.fresh(inner)
	}
	for _, fn := range p.Funcs {
		if plain, named := g.names.funcs[fn]; named {
			g.names.funcs[fn] = g.names.fresh(privatePrefix + plain)
		}
	}
	for _, e := range p.Bridge.Exports {
		g.export(e)
	}
	users, frames, library := g.finish()
	api := jen.NewFile(name)
	if doc != "" {
		api.PackageComment(strings.TrimSpace(fmt.Sprintf("%#v", prose(doc))))
	}
	return Output{
		Files: []File{
			{"", g.renderIn(api, inSourceOrder(g.api))},
			{"_executor", []byte("package " + name + "\n\n" + g.executor())},
			{"_machines", g.renderIn(jen.NewFile(name), slices.Concat(users, frames, library))},
		},
	}
}

// executor returns executorSource, with other names for the imports whose own the package declares.
func (g *generator) executor() string {
	text := executorSource
	for _, imported := range []string{"context", "time"} {
		if name := g.imports[imported]; name != imported {
			text = strings.NewReplacer(`"`+imported+`"`, name+` "`+imported+`"`, " "+imported+".", " "+name+".").Replace(text)
		}
	}
	return text
}

// export declares the function and the executor's method for a public async function.
func (g *generator) export(e *bridge.Export) {
	names := newNamespace("ctx", "e", "v", "err", "_")
	var params, args []jen.Code
	for i, arg := range e.Args {
		name := names.claim(e.ParamNames[i], nil)
		params, args = append(params, jen.Id(name).Add(g.spell(arg.Go))), append(args, jen.Id(name))
	}
	task, output := jen.Id(g.taskConstructor(e)).Call(args...), jen.Id(g.outputGetter(e))
	call := jen.Id(privatePrefix+"call").Call(jen.Id("ctx"), task, output)

	results, body := []jen.Code{g.spell(e.Value.Go)}, []jen.Code{jen.Return(call)}
	if kind := e.Value.Own.Source.Kind; kind == types.KindTuple || kind == types.KindNever {
		tuple, values := "_", []jen.Code(nil)
		results = nil
		for field := range e.Value.Go.(*gotypes.Struct).Fields() {
			tuple, results, values = "v", append(results, g.spell(field.Type())), append(values, jen.Id("v").Dot(field.Name()))
		}
		body = []jen.Code{jen.List(jen.Id(tuple), jen.Err()).Op(":=").Add(call), jen.Return(append(values, jen.Err())...)}
	}
	function := documented(e.Name, e.Syntax.Doc.Text(), fmt.Sprintf("runs `%s` (%s)", e.Func.Name, where(e.Func.Span))).
		Add(prose("\nMany goroutines may call it at once. If ctx ends first, it is cancelled, runs its destructors and returns ctx.Err().")).
		Func().Id(e.Name).Params(append([]jen.Code{jen.Id("ctx").Qual("context", "Context")}, params...)...).
		Params(append(results, jen.Error())...).Block(body...)
	method := comment("%s starts [%s] as a task, which first runs in the next [Executor.Advance].", e.Method, e.Name).Line().
		Func().Params(jen.Id("e").Op("*").Id("Executor")).Id(e.Method).Params(params...).Id("JoinHandle").Types(g.spell(e.Value.Go)).
		Block(jen.Return(jen.Id(privatePrefix+"start").Call(jen.Id("e"), task, output)))
	g.api = append(g.api, declaration{span: e.Func.Span, code: []jen.Code{function, method}})
}

// taskConstructor returns the function that makes an export's task from Go's arguments.
func (g *generator) taskConstructor(e *bridge.Export) string {
	name := g.names.fresh(camel(e.Func.Name, "Task"))
	g.declare(source.Span{}, nil, func() []jen.Code {
		b := g.newGlue()
		var params []jen.Code
		args := make([]*ir.Expr, len(e.Args))
		for i, arg := range e.Args {
			param := b.claim(e.ParamNames[i])
			params, args[i] = append(params, jen.Id(param).Add(g.spell(arg.Go))), b.fromGoValue(arg, id(param))
		}
		return []jen.Code{jen.Func().Id(name).Params(params...).Add(g.typ(e.Start.Result)).Block(
			jen.Return(b.code(ir.Call(e.Start, source.Span{}, args...))))}
	})
	return name
}

// outputGetter returns the function that gives Go the output of an export's task.
func (g *generator) outputGetter(e *bridge.Export) string {
	name := g.names.fresh(camel(e.Func.Name, "Output"))
	g.declare(source.Span{}, nil, func() []jen.Code {
		b := g.newGlue()
		task, output, zero := b.claim("task"), b.claim("output"), b.claim("zero")
		var code []jen.Code
		if !e.Output.IsEmpty() {
			code = append(code, jen.Id(output).Op(":=").Id(g.function(e.Take)).Call(jen.Id(task)))
		}
		value := b.wrapGo(e.Output, id(output))
		if e.Output.Source.Is(types.RoleResult) {
			code = append(code, jen.If(b.isVariant(value, fail)).Block(jen.Return(jen.Id(zero), b.code(ir.FieldOf(value, fail, 0)))))
			value = ir.FieldOf(value, okay, 0)
		}
		code = append(code, jen.Return(b.convert(e.Value, b.expr(value)).code, jen.Nil()))
		return []jen.Code{jen.Func().Id(name).Params(jen.Id(task).Add(g.typ(e.Start.Result))).
			Params(jen.Id(zero).Add(g.spell(e.Value.Go)), jen.Id("_").Error()).Block(code...)}
	})
	return name
}
