package validate

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const codeTest diag.Code = "invalid-test"

// Tests checks those of the program's functions that are tests, and returns them in the order of their names.
func (v *Validator) Tests(fns []*items.Fn) (tests []*typed.Test) {
	for _, fn := range fns {
		if fn.Syntax == nil {
			continue
		}
		if i := slices.IndexFunc(fn.Syntax.Attrs, attribute.IsTest); i >= 0 {
			tests = append(tests, v.test(fn, fn.Syntax.Attrs[i]))
		}
	}
	slices.SortStableFunc(tests, func(a, b *typed.Test) int { return strings.Compare(a.Name, b.Name) })
	return tests
}

func (v *Validator) test(fn *items.Fn, attr *syntax.Attr) *typed.Test {
	scope, attrs := fn.Generics.Scope, fn.Syntax.Attrs
	test := &typed.Test{
		Entry: typed.Entry{Main: fn.Func}, Name: strings.Join(append(scope.Path(), fn.Name), "::"),
		Ignored: attrs.Find("ignore") != nil, Reason: attrs.Text("ignore"),
	}
	isFn := func(def *names.Def) bool { return def.Item.Head().Name == fn.Syntax.Name }
	switch isAsync := fn.Kind == types.FuncAsync; {
	case !slices.ContainsFunc(scope.Module().Defs, isFn):
		v.Diags.Errorf(attr.Span(), codeTest, "a test must be a function directly in a module")
	case len(fn.Params)+len(fn.Signature().Params) > 0:
		v.Diags.Errorf(fn.Span, codeTest, "a test cannot have parameters")
	case isAsync && attr.Name == "test":
		v.Diags.Errorf(attr.Span(), codeTest, "`#[test]` cannot run an `async fn`").Hint("use `#[tokio::test]`")
	case !isAsync && attr.Name != "test":
		v.Diags.Errorf(fn.Syntax.Signature.Span(), codeTest, "`#[tokio::test]` needs an `async fn`")
	case fn.Syntax.Result != nil:
		v.requireTermination(fn, "a test")
	}
	if attr.Name != "test" {
		v.executor(&test.Entry, attr)
	}
	if attr := attrs.Find("should_panic"); attr != nil {
		test.ShouldPanic, test.Expected = true, attrs.Text("should_panic")+attr.Args.Text("expected")
		v.shouldPanic(fn, attr)
	}
	return test
}

func (v *Validator) shouldPanic(fn *items.Fn, attr *syntax.Attr) {
	for _, option := range attr.Args {
		if _, isText := option.Value.(*syntax.StringLit); option.Name != "expected" || !isText {
			v.Diags.Errorf(option.Span(), attribute.Invalid, "invalid option for `#[should_panic]`").Hint("it takes `expected = \"text\"`")
		}
	}
	if fn.Signature().Output.Is(types.RoleResult) {
		v.Diags.Errorf(fn.Syntax.Result.Span(), codeTest, "a test with `#[should_panic]` must return `()`")
	}
}
