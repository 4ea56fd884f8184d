package validate

import (
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/diag"
	"github.com/asyncc/asyncc/internal/syntax"
	"github.com/asyncc/asyncc/internal/typed"
	"github.com/asyncc/asyncc/internal/types"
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
	if attr := main.Syntax.Attrs.Find("tokio::main"); attr != nil {
		if main.Kind != types.FuncAsync {
			v.Diags.Errorf(main.Syntax.Signature.Span(), codeMain, "`#[tokio::main]` needs an `async fn`")
		}
		entry.MultiThread = true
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
	for _, option := range attr.Args {
		text, isText := option.Value.(*syntax.StringLit)
		number, isNumber := option.Value.(*syntax.IntLit)
		truth, isTruth := option.Value.(*syntax.BoolLit)
		switch {
		case option.Name == "flavor" && isText && (text.Value == "current_thread" || text.Value == "multi_thread"):
			entry.MultiThread = text.Value == "multi_thread"
		case option.Name == "worker_threads" && isNumber && number.Value > 0:
			entry.Workers = number.Value
		case option.Name == "start_paused" && isTruth:
			entry.StartPaused = truth.Value
		default:
			v.Diags.Errorf(option.Span(), codeAttribute, "invalid option for `#[%s]`", attr.Name).
				Hint("it takes `flavor = \"current_thread\"` or `\"multi_thread\"`, `worker_threads = N` and `start_paused = true`")
			return
		}
	}
	if entry.StartPaused && entry.MultiThread {
		v.Diags.Errorf(attr.Span(), codeAttribute, "`start_paused` needs `flavor = \"current_thread\"`")
	} else if entry.Workers > 0 && !entry.MultiThread {
		v.Diags.Errorf(attr.Span(), codeAttribute, "`worker_threads` needs `flavor = \"multi_thread\"`")
	}
}
