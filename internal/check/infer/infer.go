// Package infer checks the bodies of functions, and builds their typed trees.
//
// One pass walks a body in source order. Each expression is checked with a hint, which is its expected type. The hint gives
// closures their parameter types and lets branches coerce. A type that is not known yet is an inference variable of the body's
// solver. The typed tree is built on the way, with explicit coercions and dereferences. When the walk ends, unresolved number
// types fall back to i32 and f64. A second pass then replaces the variables by their types. It also decides what depends on
// them: whether an operator is built in, what closures capture, and how they are called.
//
// A faulty expression gets the error type, which fits anywhere, so one fault is reported once.
package infer

import (
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const (
	codeArgumentCount diag.Code = "argument-count"
	codeAssignment    diag.Code = "invalid-assignment"
	codeAwait         diag.Code = "await-outside-async"
	codeCast          diag.Code = "invalid-cast"
	codeDestructor    diag.Code = "explicit-destructor-call"
	codeField         diag.Code = "unknown-field"
	codeFormat        diag.Code = "format-string"
	codeJump          diag.Code = "misplaced-jump"
	codeLiteral       diag.Code = "literal-out-of-range"
	codeMacro         diag.Code = "macro-arguments"
	codeMethod        diag.Code = "unknown-method"
	codeAmbiguous     diag.Code = "ambiguous-method"
	codeMissingField  diag.Code = "missing-field"
	codeNotCallable   diag.Code = "not-callable"
	codeOperator      diag.Code = "invalid-operand"
	codePattern       diag.Code = "invalid-pattern"
	codeTry           diag.Code = "invalid-question-mark"
)

// A checker checks one body.
type checker struct {
	*traits.Solver
	bodies *Bodies
	owner  *types.Func // nil for an array length or a discriminant
	site   items.Site

	locals   map[string]*typed.Local
	shadowed []shadowed
	frame    *frame
	diverges bool // control cannot reach this point from the start of the branch
	faulty   bool
	opaques  map[*types.Opaque]*types.Type // the variable for each `impl Trait` in the result

	deferred []func()              // checks that need every type
	patched  map[*typed.Call]patch // calls that may turn out to be something simpler
}

// A shadowed is what a name meant before a binding took it.
type shadowed struct {
	name  string
	local *typed.Local
}

// A frame is the function, closure or async block that code is directly in.
type frame struct {
	outer   *frame
	kind    frameKind
	result  *types.Type
	targets []*target
	block   *syntax.Block // the `const { .. }` that this is, if any
}

type frameKind uint8

const (
	inFn frameKind = iota
	inAsyncFn
	inClosure
	inAsyncBlock
	inConstant
)

func (b *Bodies) newChecker(scope *names.Scope, generics *items.Generics) *checker {
	c := &checker{Solver: b.facts.Solver(generics), bodies: b, locals: map[string]*typed.Local{}, patched: map[*typed.Call]patch{}}
	c.site = items.Site{World: c.World, Scope: scope, Generics: generics, Fresh: c.Fresh}
	return c
}

func (c *checker) function(fn *items.Fn) *typed.Body {
	signature := fn.Signature()
	paramSpans, resultSpan := fn.TypeSpans()
	c.owner, c.frame = fn.Func, &frame{kind: inConstant}
	c.frame.result, c.opaques = c.Open(fn, signature.Output, fn.Generics.Args, traits.At(resultSpan))
	if fn.Const != nil {
		return &typed.Body{Result: c.frame.result, Value: c.expect(fn.Const.Value, c.frame.result)}
	}
	if c.frame.kind = inFn; fn.Kind == types.FuncAsync {
		c.frame.kind = inAsyncFn
	}
	var patterns []syntax.Pattern
	if self := fn.Syntax.Self; self != nil {
		patterns = append(patterns, &syntax.NamePattern{At: self.At, Mutable: self.Mutable,
			Name: syntax.Ident{At: self.At, Name: "self"}})
	}
	for _, param := range fn.Syntax.Params {
		patterns = append(patterns, param.Pattern)
	}
	params := make([]*types.Type, len(patterns))
	for i, param := range signature.Params {
		params[i] = c.Normalize(param, traits.At(paramSpans[i]))
	}
	body := &typed.Body{Result: c.frame.result, Params: c.parameters(patterns, params)}
	body.Value = c.coerce(c.block(fn.Syntax.Body(), c.frame.result, resultSpan), c.frame.result)
	return body
}

// conclude resolves the remaining types of a body that has been walked, and reports whether it is free of errors.
func (c *checker) conclude(body *typed.Body, errorsBefore int) bool {
	sound := func() bool { return !c.faulty && !c.Failed && len(c.Diags.Items) == errorsBefore }
	c.Fallback()
	for _, check := range c.deferred {
		check()
	}
	if c.Solve(); sound() {
		c.finishBody(body)
	}
	if sound() {
		c.Finish()
	}
	return sound()
}

// scoped runs code whose bindings end with it.
func (c *checker) scoped(code func()) {
	mark, scope := len(c.shadowed), c.site.Scope
	code()
	for i := len(c.shadowed) - 1; i >= mark; i-- {
		c.locals[c.shadowed[i].name] = c.shadowed[i].local
	}
	c.shadowed, c.site.Scope = c.shadowed[:mark], scope
}

func (c *checker) bind(name string, local *typed.Local) {
	c.shadowed = append(c.shadowed, shadowed{name, c.locals[name]})
	c.locals[name] = local
}

// hiddenMark is the suffix of the variables that macro expansions bind. User code cannot spell it, which keeps the macros
// hygienic.
const hiddenMark = "#"

func newLocal(name string, span source.Span, t *types.Type) *typed.Local {
	name, _, hidden := strings.Cut(name, hiddenMark)
	return &typed.Local{Name: name, Span: span, Type: t, Hidden: hidden}
}

func (c *checker) localNames() []string {
	var all []string
	for name, local := range c.locals {
		if local != nil && !strings.Contains(name, hiddenMark) {
			all = append(all, name)
		}
	}
	return all
}

// written returns a type that the body spells out.
func (c *checker) written(t syntax.Type) *types.Type { return c.admit(c.site.Type(t), t.Span()) }

// admit requires a written type to be well formed, and normalises it.
func (c *checker) admit(t *types.Type, span source.Span) *types.Type {
	cause := traits.At(span)
	c.WellFormed(t, cause)
	return c.Normalize(t, cause)
}

// current resolves the outermost part of a type, as far as the goals so far allow.
func (c *checker) current(t *types.Type) *types.Type {
	c.Solve()
	return c.Shallow(t)
}

// known is like current, but gives an error if the type is still unknown.
func (c *checker) known(t *types.Type, span source.Span) *types.Type {
	if t = c.current(t); !t.IsUnknown() {
		return t
	}
	if !c.faulty && !c.Failed {
		c.reportUnknown(t, span)
	}
	c.Poison(t)
	return c.Error
}

// reportUnknown reports a type that cannot be inferred. It points at a variable of that type if there is one, because the
// annotation belongs there.
func (c *checker) reportUnknown(unknown *types.Type, span source.Span) {
	var blamed *typed.Local
	for _, local := range c.locals {
		if local != nil && c.Resolve(local.Type).Contains(unknown) && (blamed == nil || local.Span.Start < blamed.Span.Start) {
			blamed = local
		}
	}
	if blamed == nil {
		c.errorf(span, traits.Unknown, "type annotations needed").Labelled("the type must be known at this point")
		return
	}
	c.errorf(blamed.Span, traits.Unknown, "type annotations needed").Note(span, "the type must be known at this point").
		Hint("give `%s` an explicit type", blamed.Name)
}

func (c *checker) errorf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	c.faulty = true
	for i, arg := range args {
		if t, ok := arg.(*types.Type); ok {
			args[i] = c.Resolve(t)
		}
	}
	return c.Diags.Errorf(span, code, format, args...)
}

// isError reports whether any of the types has a part that was already reported.
func (c *checker) isError(list ...*types.Type) bool {
	for _, t := range list {
		if c.Resolve(t).Has(types.KindError) {
			c.faulty = true
			return true
		}
	}
	return false
}

// bad returns an expression that stands for one with an error, after checking its operands for errors of their own.
func (c *checker) bad(span source.Span, operands ...syntax.Expr) typed.Expr {
	c.faulty = true
	for _, operand := range operands {
		c.Poison(typeOf(c.expr(operand, c.Error)))
	}
	return &typed.Literal{Node: node(span, c.Error)}
}

func (c *checker) scalar(k scalar.Kind) *types.Type { return c.Types.Scalar(k) }

func (c *checker) tuple(elems ...*types.Type) *types.Type {
	return c.Types.Of(types.KindTuple, elems...)
}

func (c *checker) roleType(role types.Role, args ...*types.Type) *types.Type {
	return c.Types.Adt(c.RoleAdt(role).Adt, args...)
}

// associated requires a trait of args[0], and returns one of the trait's associated types.
func (c *checker) associated(trait *items.Trait, name string, cause *traits.Cause, args ...*types.Type) *types.Type {
	c.Require(trait.Of(args...), cause)
	return c.Normalize(c.Types.Projection(trait.Assoc(name), args...), cause)
}
