package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/bridge"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// extern returns the name of the wrapper for a function in an `extern "go"` block. The wrapper converts the arguments, calls
// Go, and converts the results. That of an async function converts the arguments, and returns a future that does the rest.
func (g *generator) extern(fn *ir.Func) string {
	if g.funcs[fn] == "" {
		g.funcs[fn] = g.names.fresh(camel("call", fn.Name))
		if g.Bridge != nil {
			g.declare(source.Span{}, nil, func() []jen.Code {
				return []jen.Code{(&shim{body: g.newGlue(), Extern: g.Bridge.Externs[fn]}).definition(g.funcs[fn])}
			})
		}
	}
	return g.funcs[fn]
}

// A shim writes the function for an extern declaration.
type shim struct {
	*body
	*bridge.Extern

	before, after []jen.Code // the statements before and after the call
	receiver      operand
	args          []jen.Code
}

func (s *shim) definition(name string) jen.Code {
	var params []jen.Code
	for i, t := range s.Params {
		value := s.zero(t)
		param := bridge.ParamName(s.Syntax.Params[i])
		if !t.IsEmpty() {
			param = s.claim(param)
			params, value = append(params, jen.Id(param).Add(s.typ(t))), id(param)
		}
		if s.Receiver != nil && i == 0 {
			s.receiver = s.pass(param, bridge.Arg{Conversion: s.Receiver}, value)
		} else {
			s.args = append(s.args, s.pass(param, s.Args[len(s.args)], value).code)
		}
	}
	at := s.claim("at")
	head := comment("%s is `%s` (%s), which stands for %s.", name, s.Func.Name, where(s.Func.Span), s.Title).Line().
		Func().Id(name).Params(append(params, jen.Id(at).Add(rt("Site")))...).Add(s.resultType(s.Func.Result))
	if !s.Syntax.Async {
		guard := jen.Defer().Add(s.gocall("Leave")).Call(s.gocall("Enter").Call(), jen.Id(at))
		call, finish := s.call(rt("HostContext").Call())
		return head.Block(slices.Concat([]jen.Code{guard}, s.before, []jen.Code{call}, s.after, finish)...)
	}
	ctx := "_"
	if s.Context {
		ctx = s.claim("ctx")
	}
	call, finish := s.call(jen.Id(ctx))
	work := jen.Func().Params(jen.Id(ctx).Qual("context", "Context")).Func().Params().Add(s.typ(s.Output)).Block(
		call, jen.Return(jen.Func().Params().Add(s.typ(s.Output)).Block(append(s.after, finish...)...)))
	future := s.Func.Result
	fields := []*ir.Expr{s.wrapGo(future.Fields()[0].Type, primary(s.gocall("New").Call(jen.Lit(s.Title), jen.Id(at), work)))}
	for _, field := range future.Fields()[1:] {
		fields = append(fields, ir.Zero(field.Type))
	}
	return head.Block(append(s.before, jen.Return(s.code(ir.Construct(future, 0, fields...))))...)
}

// pass returns an argument for Go. It gets a variable if it must be copied before a goroutine starts, or copied back.
func (s *shim) pass(param string, arg bridge.Arg, value operand) operand {
	converted := s.convert(arg.Conversion, value)
	if arg.Back == nil && (!s.Syntax.Async || converted == value) {
		return converted
	}
	copied := s.claim(camel(param, "ForGo"))
	s.before = append(s.before, jen.Id(copied).Op(":=").Add(converted.code))
	switch {
	case arg.Back == nil:
	case arg.Back.Kind == bridge.Sequence:
		s.after = append(s.after, jen.Copy(value.code, s.convert(arg.Back, id(copied)).code))
	default:
		s.after = append(s.after, jen.Op("*").Add(value.code).Op("=").Add(s.convert(arg.Back, id(copied)).code))
	}
	return id(copied)
}

// access returns the Go that the declaration stands for.
func (s *shim) access(ctx jen.Code) jen.Code {
	target := s.object(s.Object)
	if s.Receiver != nil {
		target = jen.Add(s.receiver.at(precPrimary)).Dot(s.Object.Name())
	}
	args := slices.Clone(s.args)
	switch s.Access {
	case bridge.Read:
		if s.Constant != nil {
			return s.spell(s.Constant).Call(target)
		}
		return target
	case bridge.Write:
		return target.Op("=").Add(args[0])
	case bridge.Zero:
		return jen.Op("*").New(target)
	case bridge.New:
		return jen.New(target)
	default:
	}
	if s.Spread {
		args[len(args)-1] = jen.Add(args[len(args)-1]).Op("...")
	}
	if s.Context {
		args = append([]jen.Code{ctx}, args...)
	}
	return target.Call(args...)
}

// call returns the statement that calls Go, and those that return its results.
func (s *shim) call(ctx jen.Code) (call jen.Code, finish []jen.Code) {
	var results []jen.Code
	assign := "="
	result := func(want string) string {
		name := s.claim(want)
		results, assign = append(results, jen.Id(name)), ":="
		return name
	}
	values := make([]*ir.Expr, len(s.Values))
	for i, c := range s.Values {
		if values[i] = ir.Zero(c.Own); c.Own.IsEmpty() {
			results = append(results, jen.Id("_"))
		} else {
			values[i] = s.fromGoValue(c, id(result("result")))
		}
	}
	// An output such as Result<Option<T>, E> has an early return for each layer, which the outer layers wrap.
	inner, wrap := s.Output, func(e *ir.Expr) *ir.Expr { return e }
	var exits []jen.Code
	if s.Failure != nil {
		inner, wrap = inner.Variants[okay].Fields[0].Type, func(e *ir.Expr) *ir.Expr { return ir.Construct(s.Output, okay, e) }
	}
	if s.Optional {
		option, outer := inner, wrap
		inner, wrap = option.Parts()[0], func(e *ir.Expr) *ir.Expr { return outer(ir.Construct(option, some, e)) }
		exits = append(exits, jen.If(jen.Op("!").Id(result("ok"))).Block(jen.Return(s.code(outer(ir.Construct(option, none))))))
	}
	if s.Failure != nil {
		err := result("err")
		failure := s.wrapGo(s.Failure.Own, id(err))
		if s.Failure.Kind == bridge.String {
			failure = s.fromGoValue(s.Failure, primary(jen.Id(err).Dot("Error").Call()))
		}
		exits = slices.Insert(exits, 0, jen.Code(jen.If(jen.Id(err).Op("!=").Nil()).Block(jen.Return(s.code(ir.Construct(s.Output, fail, failure))))))
	}
	if call = s.access(ctx); len(results) > 0 {
		call = jen.List(results...).Op(assign).Add(call)
	}
	switch {
	case inner.Source.Kind == types.KindNever:
		return call, append(exits, jen.Panic(jen.Lit(s.Title+" returned, though it is declared with `!`")))
	case s.Output.IsEmpty() && !s.Syntax.Async:
		return call, nil
	case len(values) == 1:
		return call, append(exits, jen.Return(s.code(wrap(values[0]))))
	}
	return call, append(exits, jen.Return(s.code(wrap(ir.Construct(inner, 0, values...)))))
}
