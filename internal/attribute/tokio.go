package attribute

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A Runtime is the options of `#[tokio::main]` or `#[tokio::test]`.
type Runtime struct {
	MultiThread bool
	Workers     *syntax.IntLit // nil for one per core
	StartPaused bool
}

// RuntimeOf reads the options of one of those attributes.
func RuntimeOf(attr *syntax.Attr, diags *diag.List) Runtime {
	runtime := Runtime{MultiThread: attr.Name == "tokio::main"}
	for _, option := range attr.Args {
		text, isText := option.Value.(*syntax.StringLit)
		number, isNumber := option.Value.(*syntax.IntLit)
		truth, isTruth := option.Value.(*syntax.BoolLit)
		switch {
		case option.Name != "" && attr.Args.Find(option.Name) != option:
			diags.Errorf(option.Span(), Invalid, "`%s` is set more than once", option.Name)
		case option.Name == "flavor" && isText && (text.Value == "current_thread" || text.Value == "multi_thread"):
			runtime.MultiThread = text.Value == "multi_thread"
		case option.Name == "worker_threads" && isNumber && number.Value > 0 && number.High == 0:
			runtime.Workers = number
		case option.Name == "start_paused" && isTruth:
			runtime.StartPaused = truth.Value
		case option.Name == "crate" && isText && (text.Value == "tokio" || text.Value == "::tokio"):
		case isText && option.Name == "flavor" && text.Value == "local",
			isText && slices.Contains([]string{"crate", "name", "unhandled_panic"}, option.Name):
			diags.Errorf(option.Span(), diag.Unsupported, "the option `%s` of `#[%s]` is not supported", option.Span().Text(), attr.Name)
			return runtime
		default:
			diags.Errorf(option.Span(), Invalid, "invalid option for `#[%s]`", attr.Name).
				Hint("it takes `flavor = \"current_thread\"` or `\"multi_thread\"`, `worker_threads = N` and `start_paused = true`")
			return runtime
		}
	}
	if runtime.MultiThread && attr.Args.Find("start_paused") != nil {
		diags.Errorf(attr.Span(), Invalid, "`start_paused` needs `flavor = \"current_thread\"`")
	} else if !runtime.MultiThread && runtime.Workers != nil {
		diags.Errorf(attr.Span(), Invalid, "`worker_threads` needs `flavor = \"multi_thread\"`")
	}
	return runtime
}

// Blocking expands `#[tokio::main]` on an async fn as Tokio does: into a plain function that builds a runtime and blocks on its body.
func Blocking(fn *syntax.Fn, attr *syntax.Attr, diags *diag.List) *syntax.Fn {
	at, runtime := attr.At, RuntimeOf(attr, diags)
	segment := func(name string) *syntax.Segment { return &syntax.Segment{Ident: syntax.Ident{At: at, Name: name}} }
	flavor := "new_current_thread"
	if runtime.MultiThread {
		flavor = "new_multi_thread"
	}
	builder := &syntax.Path{At: at, Global: true, Segments: []*syntax.Segment{
		segment("tokio"), segment("runtime"), segment("Builder"), segment(flavor),
	}}
	var chain syntax.Expr = &syntax.Call{At: at, Callee: &syntax.PathExpr{At: at, Path: builder}}
	call := func(method string, args ...syntax.Expr) {
		chain = &syntax.MethodCall{At: at, Receiver: chain, Method: segment(method), Args: args}
	}
	if runtime.Workers != nil {
		call("worker_threads", runtime.Workers)
	}
	if runtime.StartPaused {
		call("start_paused", &syntax.BoolLit{At: at, Value: true})
	}
	call("enable_all")
	call("build")
	call("expect", &syntax.StringLit{At: at, Value: "Failed building the Runtime", Anchors: []syntax.Anchor{{Source: at.Start}}})
	body := fn.Body()
	call("block_on", &syntax.AsyncBlock{At: body.At, Body: body})

	plain, block := *fn, &syntax.Block{At: body.At, Tail: chain}
	plain.Attrs = slices.DeleteFunc(slices.Clone(fn.Attrs), func(other *syntax.Attr) bool { return other == attr })
	plain.Async, plain.Body = false, func() *syntax.Block { return block }
	return &plain
}
