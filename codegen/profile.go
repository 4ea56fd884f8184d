package codegen

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

const (
	profilerPackage = "profiler"
	lineMark        = "//asyncc:line " // becomes `//line` after formatting, since Go's formatter would obey that
)

// Profile is Generate for a program that writes its CPU and memory profiles to the paths that are not empty. The code is
// the same, with `//line` directives that make the profiles show positions in the .aw source.
func Profile(p *machine.Program, cpu, memory string) Output {
	g := newGenerator(p)
	g.marksLines = true
	output := g.generate()
	for i, file := range output.Files {
		output.Files[i].Source = repeatDirectives(file.Source)
	}
	start := jen.Qual(runtimePath+"/debug/"+profilerPackage, "Start").Call(jen.Lit(cpu), jen.Lit(memory))
	output.Files = append(output.Files, File{"profile.go", g.render([]declaration{{code: []jen.Code{jen.Func().Id("init").Params().Block(start)}}})})
	return output
}

// glue stands for the source of what the compiler writes by itself.
var glue = source.Span{File: source.NewFile("glue", "")}

// markLine returns a directive for the declaration or statement that follows it. The user's files get absolute paths, for pprof to list.
func (g *generator) markLine(at source.Span) []jen.Code {
	if !g.marksLines || at.File == nil {
		return nil
	}
	name := at.File.Name
	if absolute, err := filepath.Abs(name); err == nil && !at.InLibrary() && at != glue {
		name = absolute
	}
	return []jen.Code{jen.Comment(fmt.Sprintf("%s%s:%d:1", lineMark, strings.Map(printable, name), at.Line()))}
}

// lineOfWork returns where a statement spends its time: at the user's last call in it, if it has one.
func lineOfWork(s *ir.Stmt) (at source.Span, calls bool) {
	at = s.Span
	s.Exprs(func(e *ir.Expr) {
		e.Walk(func(e *ir.Expr) {
			if e.Op == ir.OpCall || e.Op == ir.OpCallPtr {
				if calls = true; isUserCode(e.Span) {
					at = e.Span
				}
			}
		})
	})
	return at, calls
}

// repeatDirectives puts a directive before every line, since Go would otherwise number the lines after a directive upwards
// from it. A mark applies until the next one, or until the indentation shows that its block has ended.
func repeatDirectives(code []byte) []byte {
	type mark struct {
		directive string
		depth     int
	}
	var out bytes.Buffer
	var marks []mark
	pending := ""
	for line := range strings.Lines(string(code)) {
		text := strings.TrimLeft(line, "\t")
		if place, ok := strings.CutPrefix(text, lineMark); ok {
			pending = "//line " + place
			continue
		}
		if depth := len(line) - len(text); text != "\n" {
			for len(marks) > 0 && marks[len(marks)-1].depth > depth {
				marks = marks[:len(marks)-1]
			}
			if pending != "" {
				marks, pending = append(marks, mark{pending, depth}), ""
			}
		}
		if len(marks) > 0 {
			out.WriteString(marks[len(marks)-1].directive)
		}
		out.WriteString(line)
	}
	return out.Bytes()
}
