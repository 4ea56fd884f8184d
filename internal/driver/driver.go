// Package driver takes a program through the compiler's stages, and links the result.
//
// Compile runs each stage only if those before it found no error. The emitted Go and a copy of the runtime then form a Go
// module that needs nothing else, which is written to a temporary folder and given to `go build`.
//
// Three things can go wrong, and callers tell them apart. A fault in the program is a diagnostic. A fault in asyncc is a
// Bug. Any other error is about the request or the environment, such as a missing file.
package driver

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"strings"

	"github.com/asyncc/asyncc/codegen"
	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/bridge/gopkg"
	"github.com/asyncc/asyncc/internal/check"
	"github.com/asyncc/asyncc/internal/lower"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const (
	missingMain   diag.Code = "missing-main"
	missingExport diag.Code = "missing-export"
)

// maxErrors is where the compiler stops looking for more.
const maxErrors = 1000

// A Bug is a failure of asyncc itself.
type Bug struct {
	Summary string
	Detail  string // a stack trace, or what the Go compiler said
}

func (b *Bug) Error() string { return b.Summary }

// recoverBug turns a panic into a Bug, unless a stage has abandoned a faulty program. It is deferred by each function that enters a stage.
func recoverBug(err *error) {
	if cause := recover(); cause != nil && cause != (diag.Abandon{}) {
		*err = &Bug{Summary: fmt.Sprint(cause), Detail: string(debug.Stack())}
	}
}

// A Goal is what a program is compiled into.
type Goal uint8

// The goals.
const (
	Executable Goal = iota
	Package         // for Go to call
	Either          // without a main: its tests if it has any, and otherwise a package
)

// A Program is a source file and what the stages have made of it.
type Program struct {
	Diags         diag.List
	check.Options      // may be set before the first stage
	Goal          Goal // and so may this
	// PackageDir is where a package will be written, if that is not beside its source.
	PackageDir string
	// Verify checks the IR after every pass, and makes a broken rule a Bug. Tests set it.
	Verify bool

	folder   *gopkg.Folder  // of the Go code that it is joined to, if any
	sources  []*source.File // the root, then its modules
	typed    typed.Program
	ir       *ir.Program
	machines *machine.Program
}

// Load reads a program's root file.
func Load(path string) (*Program, error) {
	p := &Program{Diags: diag.List{MaxErrors: maxErrors}}
	if _, err := p.load(path); err != nil {
		return nil, fileError("read", path, err)
	}
	return p, nil
}

func (p *Program) load(path string) (*source.File, error) {
	file, err := source.Read(path)
	if errors.Is(err, source.ErrTooLarge) {
		file = source.NewFile(path, "")
		p.Diags.Errorf(source.Span{File: file}, diag.Limit, "%v", err).Hint("split it into modules")
	} else if err != nil {
		return nil, err
	}
	p.sources = append(p.sources, file)
	return file, nil
}

// fileError says what could not be done to the path that the user gave, in place of the system call and its arguments.
func fileError(verb, path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}

// Compile runs every stage that can find a fault in the program, and leaves the faults in Diags.
func (p *Program) Compile() error { return p.CompileWith(desugar.Machines) }

// A Desugarer is the stage that makes machines.
type Desugarer func(*ir.Program, *diag.List) *machine.Program

// CompileWith is Compile for tests that alter that stage.
func (p *Program) CompileWith(machines Desugarer) (err error) {
	defer recoverBug(&err)
	switch {
	case !p.check() || !p.findTests() || !p.lower() || !p.desugarWith(machines):
	case p.Goal == Package && len(p.ir.Exports) == 0:
		p.Diags.Errorf(source.Span{File: p.sources[0]}, missingExport, "the program has nothing for Go to call").
			Hint("declare a function with `pub async fn`")
	case p.ir.Main != nil || len(p.ir.Exports) > 0:
		return p.bind()
	default:
		problem := "the program has no `main` function"
		if strings.TrimSpace(p.sources[0].Text) == "" {
			problem = "the file is empty, so " + problem
		}
		p.Diags.Errorf(source.Span{File: p.sources[0]}, missingMain, "%s", problem).Hint("add `async fn main() { .. }`")
	}
	return nil
}

// Each stage reports whether the next may run.

func (p *Program) check() bool {
	p.typed = p.Program(p.sources[0], p.load, &p.Diags)
	return !p.Diags.HasErrors()
}

// findTests settles the goal of a program without a main, if it has tests: it is then checked as `asyncc test` would build it.
func (p *Program) findTests() bool {
	if p.Goal != Either || p.typed.Entry() != nil {
		return true
	}
	untested := *p
	p.Mode, p.Goal, p.sources = typed.Tested, Executable, p.sources[:1:1]
	if p.check(); len(p.typed.Tests()) == 0 {
		*p = untested
	}
	return !p.Diags.HasErrors()
}

func (p *Program) lower() bool {
	options := lower.Options{Verify: p.Verify}
	if p.Goal == Package || p.Goal == Either && p.typed.Entry() == nil {
		p.withShortNames(func() { p.ir = options.Package(p.typed, &p.Diags) })
	} else {
		p.ir = options.Program(p.typed, &p.Diags)
	}
	return !p.Diags.HasErrors()
}

func (p *Program) desugar() bool { return p.desugarWith(desugar.Machines) }

func (p *Program) desugarWith(machines Desugarer) bool {
	if p.machines = machines(p.ir, &p.Diags); p.Diags.HasErrors() {
		return false
	}
	if p.Verify {
		if err := p.machines.Verify("desugar"); err != nil {
			panic(err)
		}
	}
	return true
}

// Module returns the Go for a program that has compiled without errors.
func (p *Program) Module() (m Module, err error) {
	defer recoverBug(&err)
	return p.moduleOf(codegen.Generate(p.machines), false), nil
}

func (p *Program) moduleOf(output codegen.Output, traced bool) Module {
	simulated := p.Mode != typed.Ordinary
	m := newModule(output.Files, variant{
		threaded: p.machines.Threaded, traced: traced, simulated: simulated,
		interruptible: simulated || p.ir.HasRole(types.RoleCancelCountdown),
	})
	p.addNeighbours(m)
	return m
}
