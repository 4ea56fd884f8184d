package validate

import (
	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Entry checks the program's main function and returns it, or nil if there is none.
func (v *Validator) Entry() *typed.Entry {
	def := v.Names.Lexical(v.Names.Root, "main", names.Values)
	if def == nil || def.Kind != names.Func || v.Fn(def).Syntax == nil {
		return nil
	}
	main := v.Fn(def)
	entry := &typed.Entry{Main: main.Func}
	if len(main.Params)+len(main.Signature().Params) > 0 {
		v.Diags.Errorf(main.Span, codeMain, "`main` cannot have parameters").Hint("`std::env::args()` gives the command line")
	} else if main.Syntax.Result != nil {
		v.requireTermination(main, "`main`")
	}
	if attr := main.Syntax.Attrs.Find("track_caller"); attr != nil {
		v.Diags.Errorf(attr.Span(), attribute.Invalid, "`#[track_caller]` cannot be used on `main`")
	}
	if attr := main.Syntax.Attrs.Find("tokio::main"); attr != nil {
		v.executor(entry, attr)
	}
	return entry
}

// requireTermination checks the result type that is written on main or a test.
func (v *Validator) requireTermination(fn *items.Fn, what string) {
	v.with(fn.Generics, func(s *traits.Solver) {
		explain := func(d *diag.Diagnostic) {
			d.Hint("%s can return `()`, an `ExitCode`, or a `Result` whose error is `Debug`", what)
		}
		cause := &traits.Cause{Span: fn.Syntax.Result.Span(), Explain: explain}
		s.Require(v.RoleTrait(types.RoleTermination).Of(fn.Signature().Output), cause)
	})
}

// executor reads the options of `#[tokio::main]` or `#[tokio::test]`.
func (v *Validator) executor(entry *typed.Entry, attr *syntax.Attr) {
	runtime := attribute.RuntimeOf(attr, v.Diags)
	if entry.MultiThread, entry.StartPaused = runtime.MultiThread, runtime.StartPaused; runtime.Workers != nil {
		entry.Workers = runtime.Workers.Value
	}
}
