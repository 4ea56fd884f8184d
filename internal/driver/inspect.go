package driver

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/codegen"
	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/base/sexpr"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
	"github.com/asyncc/asyncc/internal/view/inspect"
)

// A Format is a way to show a program.
type Format string

// The formats. The last three show the whole program after one stage.
const (
	Text    Format = "text"
	JSON    Format = "json"
	Go      Format = "go"
	Rust    Format = "rust"
	DOT     Format = "dot"
	Mermaid Format = "mermaid"
	HTML    Format = "html"
	Sizes   Format = "sizes"
	Syntax  Format = "syntax"
	Typed   Format = "typed"
	IR      Format = "ir"
)

// Inspect runs the stages that a format needs, and shows the named function, or with "" all of them. It shows nothing if
// it has added an error to Diags.
func (p *Program) Inspect(format Format, function string) (report []byte, err error) {
	defer recoverBug(&err)
	var out bytes.Buffer
	switch {
	case format == Syntax:
		fmt.Fprintln(&out, syntax.Print(grammar.Parse(p.sources[0], p.Config(), &p.Diags)))
	case !p.check():
	case format == Typed:
		out.WriteString(printTyped(p.typed))
	case !p.lower():
	case format == IR:
		fmt.Fprintln(&out, p.ir)
	case !p.desugar():
	case format == Go:
		return codegen.Excerpt(p.machines, function)
	case format == Rust || format == DOT || format == Mermaid:
		return p.view(format, function)
	case format == HTML:
		return p.Page(function, nil)
	case format == Sizes:
		err = inspect.Sizes(&out, p.machines, function)
	case format == JSON:
		err = inspect.JSON(&out, p.machines, function)
	default:
		err = inspect.Text(&out, p.machines, function)
	}
	return out.Bytes(), err
}

func printTyped(program typed.Program) string {
	var out strings.Builder
	for _, fn := range program.Functions() {
		fmt.Fprintf(&out, "fn %s %s\n", fn.Name, sexpr.Print(program.Body(fn), typedAtom))
	}
	return out.String()
}

func typedAtom(value any) (string, bool) {
	switch v := value.(type) {
	case *types.Type:
		return "<" + v.String() + ">", true
	case *types.Func:
		return v.Name, true
	case *typed.Local:
		return v.Name, true
	case types.Constant:
		if v.Text != "" {
			return strconv.Quote(v.Text), true
		}
		return v.Scalar.String(), true
	}
	return "", false
}
