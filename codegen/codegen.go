// Package codegen writes a program's machines and plain functions as Go. It decides nothing about meaning.
//
// It starts from main and writes only the functions and types that main reaches, in three files:
//
//   - main.go has the user's code, in the order of the source and under the source's names. For each
//     machine that is its states, a struct for each state, Poll and Drop (frame.go, poll.go, suspended.go).
//   - frames.go has the rest of those machines: their memory, its accessors, and helper methods (storage.go).
//   - library.go has what the program uses of the library.
package codegen

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/observe/plan"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// runtimePath is where the emitted module keeps its copy of the runtime.
const runtimePath = "program/runtime"

// Output is the Go of a program: package main of the module `program`.
type Output struct {
	Files []File // main.go first
}

// A File is one Go source file.
type File struct {
	Name   string
	Source []byte
}

// Generate writes a program that has a main function.
func Generate(p *machine.Program) Output { return newGenerator(p).generate() }

func (g *generator) generate() Output {
	g.entry()
	g.drain()
	g.guardStack()
	users, frames, library := g.finish()
	return Output{
		Files: []File{
			{"main.go", g.render(users, guideTo(frames)...)},
			{"frames.go", g.render(frames, framesGuide...)},
			{"library.go", g.render(library)},
		},
	}
}

// Excerpt returns the Go of the user's functions with the given name, called or not, or of all the
// user's code if the name is empty.
func Excerpt(p *machine.Program, name string) ([]byte, error) {
	g := newGenerator(p)
	if p.Main != nil {
		g.entry()
		g.drain()
	}
	for _, fn := range p.Funcs {
		if !fn.InLibrary() && !fn.Constant && fn.HasBody() && (name == "" || fn.IsCalled(name)) {
			g.function(fn)
		}
	}
	users, frames, _ := g.finish()
	if name != "" {
		users = slices.DeleteFunc(users, func(d declaration) bool { return d.of == nil || !d.of.IsCalled(name) })
		if len(users) == 0 {
			return nil, fmt.Errorf("the program has no function `%s`", name)
		}
	}
	return g.render(users, guideTo(frames)...), nil
}

// guideTo returns the comment that opens main.go, if the program has machines.
func guideTo(frames []declaration) []string {
	if len(frames) == 0 {
		return nil
	}
	return []string{
		"Each async fn is a state machine: its states, a struct of what each state holds, and Poll, which runs",
		"until an await is pending. Drop cancels a machine, if it holds anything to drop. The future types, their",
		"accessors such as f.start(), finish and firstPoll are in frames.go, which `asyncc build --emit-go DIR` writes.",
	}
}

var framesGuide = []string{
	"This file has the memory of the machines in main.go. Go has no unions, so a future is a struct of pointer words",
	"and bytes, and an accessor such as f.start() views that memory as the struct of one state.",
}

// A declaration is a group of top-level Go declarations.
type declaration struct {
	span source.Span // zero or in the library, unless it is the user's
	of   *ir.Func
	code []jen.Code
	// supporting marks the parts of a user's machine that go to frames.go.
	supporting bool
}

type generator struct {
	*machine.Program
	interop
	names *globalNames

	funcs     map[*ir.Func]string
	types     map[*ir.Type]*goType
	frames    map[*machine.Machine]*frame
	vtables   map[*ir.Vtable]string
	globals   map[*ir.Global]string
	constants map[constant]string
	tuples    map[*ir.Type]string
	named     map[*ir.Func]map[string]bool

	jobs         []func()
	declarations []declaration
	planner      *plan.Planner // nil unless the program is instrumented
	marksLines   bool
}

// newGenerator starts a program. No declaration will take the name of one of the given imports.
func newGenerator(p *machine.Program, imports ...string) *generator {
	interop, taken := newInterop(p)
	g := &generator{
		Program: p, interop: interop, funcs: map[*ir.Func]string{}, types: map[*ir.Type]*goType{}, frames: map[*machine.Machine]*frame{},
		vtables: map[*ir.Vtable]string{}, globals: map[*ir.Global]string{}, constants: map[constant]string{},
		tuples: map[*ir.Type]string{}, named: map[*ir.Func]map[string]bool{},
	}
	g.names = newGlobalNames(p.Program, append(taken, imports...))
	return g
}

// declare queues declarations. They are written later, so that a recursive function or type has its name by then.
func (g *generator) declare(span source.Span, of *ir.Func, write func() []jen.Code) {
	g.queue(declaration{span: span, of: of}, write)
}

func (g *generator) queue(d declaration, write func() []jen.Code) {
	g.jobs = append(g.jobs, func() {
		d.code = append(g.markLine(cmp.Or(d.span, glue)), write()...)
		g.declarations = append(g.declarations, d)
	})
}

func (g *generator) drain() {
	for ; len(g.jobs) > 0; g.jobs = g.jobs[1:] {
		g.jobs[0]()
	}
}

func (g *generator) entry() {
	g.declare(source.Span{}, nil, func() []jen.Code {
		body := g.newBody(g.Main)
		return []jen.Code{jen.Func().Id("main").Params().Block(body.plain(g.Main.Body)...)}
	})
}

// finish writes the declarations that are still queued, and returns those of main.go, frames.go and library.go.
func (g *generator) finish() (users, frames, library []declaration) {
	g.drain()
	g.initialiseGlobals()
	g.drain()
	for _, d := range g.declarations {
		switch {
		case d.span.File == nil || d.span.InLibrary():
			library = append(library, d)
		case d.supporting:
			frames = append(frames, d)
		default:
			users = append(users, d)
		}
	}
	return inSourceOrder(users), inSourceOrder(frames), library
}

func inSourceOrder(declarations []declaration) []declaration {
	return slices.SortedStableFunc(slices.Values(declarations), func(x, y declaration) int {
		return cmp.Or(cmp.Compare(x.span.File.Name, y.span.File.Name), cmp.Compare(x.span.Start, y.span.Start))
	})
}

// render returns a file of package main, with the lines of a guide above the package clause.
func (g *generator) render(declarations []declaration, guide ...string) []byte {
	file := jen.NewFile("main")
	file.HeaderComment("Code generated by asyncc. DO NOT EDIT.")
	for _, line := range guide {
		file.HeaderComment(line)
	}
	return g.renderIn(file, declarations)
}

func (g *generator) renderIn(file *jen.File, declarations []declaration) []byte {
	file.ImportAlias(runtimePath, "rt")
	g.nameImports(file)
	for _, d := range declarations {
		for _, code := range d.code {
			file.Add(code).Line()
		}
	}
	var out bytes.Buffer
	if err := file.Render(&out); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// splitForeign returns the import path and the name in a `#[go]` attribute.
func splitForeign(attribute string) (path, name string) {
	dot := strings.LastIndexByte(attribute, '.')
	if dot < 0 {
		return "", attribute
	}
	path, name = attribute[:dot], attribute[dot+1:]
	if path == "rt" || strings.HasPrefix(path, "rt/") {
		path = runtimePath + path[len("rt"):]
	}
	return path, name
}

// foreign returns what a `#[go]` attribute names.
func (g *generator) foreign(attribute string) *jen.Statement {
	if pointee, ok := strings.CutPrefix(attribute, "*"); ok {
		return jen.Op("*").Add(g.foreign(pointee))
	}
	path, name := splitForeign(attribute)
	if path == "" {
		return jen.Id(name)
	}
	return jen.Qual(path, name)
}

// comment returns a line comment. The text may come from the user's source, so it is kept to one printable line.
func comment(format string, args ...any) *jen.Statement {
	text := strings.Join(strings.Fields(fmt.Sprintf(format, args...)), " ")
	return jen.Comment("// " + strings.Map(printable, text))
}
