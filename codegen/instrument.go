package codegen

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/observe/plan"
	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// An instrumented program tells the runtime's tracer what it does. Its types and frames are those of any other build.
// The methods in this file are called while any program is written, and change nothing unless there is a plan.

const tracerPackage = "tracer"

// Instrument is Generate for a program that reports on its own run.
func Instrument(p *machine.Program, request trace.Request) Output {
	g := newGenerator(p, tracerPackage)
	g.planner = plan.New(p, request)
	output := g.generate()
	output.Files = append(output.Files, File{"plan.go", g.render([]declaration{{code: []jen.Code{g.startTracer()}}})})
	return output
}

func tracer(name string) *jen.Statement { return jen.Qual(runtimePath+"/debug/"+tracerPackage, name) }

// startTracer hands over the plan. It is written last, when all that the program uses is known.
func (g *generator) startTracer() jen.Code {
	tables := slices.SortedFunc(maps.Keys(g.vtables), func(x, y *ir.Vtable) int { return strings.Compare(g.vtables[x], g.vtables[y]) })
	encoded, err := json.Marshal(g.planner.Finish(tables))
	if err != nil {
		panic(err)
	}
	args := []jen.Code{jen.Lit(string(encoded))}
	for _, table := range tables {
		args = append(args, tracer("VtableOf").Types(jen.Id(g.dynType(table.Dyn).name)).Call(jen.Id(g.vtables[table]).Values()))
	}
	return jen.Func().Id("init").Params().Block(tracer("Start").Call(args...))
}

func (g *generator) follows(fn *ir.Func) bool {
	return g.planner != nil && g.planner.FollowsFutures() && !fn.InLibrary()
}

// reportedPoll returns the body of a machine's Poll.
func (f *frame) reportedPoll(body []jen.Code) []jen.Code {
	if !f.follows(f.Func) {
		return body
	}
	closure := jen.Func().Params().Add(f.pollResults()).Block(body...)
	return []jen.Code{jen.Return(tracer("Machine").Call(jen.Id("f"), jen.Lit(f.planner.TypeOf(f.Func.Future)), jen.Id("cx"), closure))}
}

// reportedFirstPoll writes firstPoll as a plain construction and Poll, so that the tracer sees the Start state and the poll.
func (f *frame) reportedFirstPoll(name string) []jen.Code {
	b := f.newBody("none", "ready")
	constructor := f.function(f.Func)
	b.called[constructor] = true
	params, args := []jen.Code{contextParam()}, []jen.Code{}
	for i, param := range f.Func.Params {
		if arg := b.claim("arg" + strconv.Itoa(i)); !param.Type.IsEmpty() {
			params, args = append(params, jen.Id(arg).Add(f.typ(param.Type))), append(args, jen.Id(arg))
		}
	}
	return []jen.Code{f.method(name).Params(params...).Add(f.pollResults()).Block(
		jen.Op("*").Id("f").Op("=").Id(constructor).Call(args...),
		jen.Return(jen.Id("f").Dot("Poll").Call(jen.Id("cx"))),
	)}
}

// reportedBody returns the body of a plain function, which reports if it is the poll of a hand-written future.
func (b *body) reportedBody(body []jen.Code) []jen.Code {
	if !b.follows(b.fn) || plan.PolledType(b.fn) == nil {
		return body
	}
	self, cx, result := b.fn.Params[0], b.fn.Params[1], b.fn.Result
	return []jen.Code{jen.Return(tracer("Future").Call(
		b.use(self), jen.Lit(b.planner.HandWritten(plan.PolledType(b.fn))), b.use(cx), number(b.Record(result).Tag.Offset),
		jen.Func().Params().Add(b.typ(result)).Block(body...),
	))}
}

// reportedNew returns the allocation of a zero value. For a task, it also tells the tracer the offset of the task's future.
func (g *generator) reportedNew(t *ir.Type) *jen.Statement {
	allocation := jen.New(g.typ(t))
	if g.planner == nil || !t.Source.Is(types.RoleTask) {
		return allocation
	}
	last := len(t.Fields()) - 1
	return tracer("Allocated").Call(allocation, jen.Lit(g.planner.TypeOf(t.Fields()[last].Type)), number(g.planner.Offset(t, 0, last)))
}

// announceLine returns the code that names the source line of rest[0]. A profiler needs it for every statement. The tracer needs it
// only for the user's calls and loops, which may take long. Nothing may come between a loop and the statement that sets its
// counter, so such a loop is announced before that statement.
func (b *body) announceLine(rest []*ir.Stmt) []jen.Code {
	if !b.marksLines && (b.planner == nil || !b.planner.Stats) {
		return nil
	}
	s := rest[0]
	if len(rest) > 1 && b.startsLoop(s, rest[1]) {
		s = rest[1]
	}
	at, calls := lineOfWork(s)
	if b.marksLines {
		return b.markLine(at)
	}
	if !isUserCode(at) || !calls && s.Kind != ir.Loop {
		return nil
	}
	return []jen.Code{tracer("At").Call(jen.Lit(b.planner.Line(at)))}
}

func isUserCode(at source.Span) bool { return at.File != nil && !at.InLibrary() }
