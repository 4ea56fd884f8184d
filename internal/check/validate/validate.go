// Package validate checks declarations, as package infer checks bodies. It checks that their types are well formed, that impls
// match their traits and do not overlap, and that no type contains itself. Code that uses a declaration assumes all this.
package validate

import (
	"slices"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/types"
)

const (
	codeDerive        diag.Code = "invalid-derive"
	codeDiscriminant  diag.Code = "invalid-discriminant"
	codeExtraMember   diag.Code = "not-a-trait-member"
	codeImpl          diag.Code = "invalid-impl"
	codeMain          diag.Code = "invalid-main"
	codeMissingBody   diag.Code = "missing-body"
	codeMissingMember diag.Code = "missing-trait-member"
	codeOverlap       diag.Code = "conflicting-impls"
	codeReceiver      diag.Code = "invalid-receiver"
	codeRecursive     diag.Code = "recursive-type"
	codeSignature     diag.Code = "trait-signature-mismatch"
	codeUnusedParam   diag.Code = "unused-type-parameter"
)

// A Validator checks the declarations of one program.
type Validator struct {
	*traits.Facts
	containment map[*types.Adt]*containment
}

// New returns a validator.
func New(facts *traits.Facts) *Validator {
	return &Validator{Facts: facts, containment: map[*types.Adt]*containment{}}
}

// Scope checks the declarations that are directly in a scope, and returns its functions and constants, members included.
func (v *Validator) Scope(scope *names.Scope) []*items.Fn {
	var fns []*items.Fn
	for _, def := range scope.Defs {
		switch def.Kind {
		case names.Adt:
			v.adt(v.Adt(def))
		case names.Alias:
			v.Alias(def).Type()
		case names.Trait:
			v.trait(v.Trait(def))
			fns = append(fns, v.Trait(def).Members().Fns()...)
		case names.Func:
			fns = append(fns, v.Fn(def))
		}
		if def.ABI != "" && !scope.Library {
			v.extern(def)
		}
	}
	for _, block := range scope.Impls {
		for _, impl := range v.Impls(block) {
			v.impl(impl)
			fns = append(fns, impl.Members().Fns()...)
		}
	}
	for _, fn := range fns {
		v.fn(fn)
	}
	return fns
}

// with runs a check that adds goals under the bounds of a declaration, and reports those that fail.
func (v *Validator) with(g *items.Generics, check func(s *traits.Solver)) {
	s := v.Solver(g)
	check(s)
	s.Solve()
}

// bounds checks the bounds that a declaration makes.
func (v *Validator) bounds(s *traits.Solver, predicates []types.Predicate) {
	for _, p := range predicates {
		if p.Span.File == nil {
			continue
		}
		cause := traits.At(p.Span)
		p.Map(func(t *types.Type) *types.Type {
			s.WellFormed(t, cause)
			return t
		})
		if !v.Types.Of(types.KindTuple, p.Args...).Has(types.KindParam, types.KindOpaque) {
			s.Require(p, cause)
		}
	}
}

func (v *Validator) fn(fn *items.Fn) {
	signature := fn.Signature()
	if !fn.HasBody() && fn.Trait == nil && fn.Kind != types.FuncForeign && fn.Kind != types.FuncIntrinsic {
		v.Diags.Errorf(fn.Span, codeMissingBody, "`%s` has no body", fn.Name)
	}
	if fn.Syntax != nil && fn.Syntax.Attrs.Find("tokio::main") != nil && (!fn.Syntax.Async || !fn.HasBody()) {
		v.Diags.Errorf(fn.Syntax.Signature.Span(), attribute.Invalid, "`#[tokio::main]` needs an `async fn` with a body")
	}
	v.with(fn.Generics, func(s *traits.Solver) {
		v.bounds(s, fn.Generics.Own())
		spans, resultSpan := fn.TypeSpans()
		spans = append(spans, resultSpan)
		for i, t := range append(slices.Clip(signature.Params), signature.Output) {
			// A method that is only declared may take or give a Self that is unsized.
			if s.WellFormed(t, traits.At(spans[i])); fn.HasBody() || fn.Foreign != nil && fn.Foreign.Bridged {
				s.RequireSized(t, traits.At(spans[i]))
			}
		}
		if v.opaques(s, signature.Output); fn.HasReceiver {
			v.receiver(s, fn, signature.Params[0])
		}
		if fn.Kind == types.FuncStatic && !fn.Span.InLibrary() {
			s.Require(v.RoleTrait(types.RoleSync).Of(signature.Output), traits.At(resultSpan))
		}
	})
}

func (v *Validator) opaques(s *traits.Solver, result *types.Type) {
	result.Walk(func(t *types.Type) bool {
		if t.Kind == types.KindOpaque {
			v.bounds(s, t.Opaque.Bounds)
		}
		return true
	})
}

// receiver checks that the type of `self` leads to Self through pointers.
func (v *Validator) receiver(s *traits.Solver, fn *items.Fn, t *types.Type) {
	span := fn.Syntax.Self.Span()
	if fn.Generics.Parent == nil {
		v.Diags.Errorf(span, codeReceiver, "a `self` parameter is only allowed in an impl or a trait")
		return
	}
	self := s.Simplify(fn.Generics.Site().Self(fn.Syntax.Name))
	for t = s.Simplify(t); t != self && !t.Has(types.KindError) && !self.Has(types.KindError); t = t.Args[0] {
		if !t.IsRef() && (t.Kind != types.KindAdt || !v.AdtOf(t.Adt).CoercesUnsized()) {
			v.Diags.Errorf(span, codeReceiver, "invalid type for `self`").
				Hint("it must be `Self`, or `Self` behind `&`, `&mut`, `Box`, `Rc`, `Arc` or `Pin`")
			return
		}
	}
}

func (v *Validator) trait(trait *items.Trait) {
	if trait.IsCyclic() {
		v.Diags.Errorf(trait.Span, items.Cycle, "the trait `%s` is its own supertrait", trait.Name)
		return
	}
	v.with(trait.Generics, func(s *traits.Solver) {
		v.bounds(s, trait.Generics.Own())
		for _, assoc := range trait.Assocs() {
			v.bounds(s, trait.AssocBounds(assoc))
			if written := trait.Members().Type(assoc.Name).Syntax.Type; written != nil {
				v.Diags.Errorf(written.Span(), diag.Unsupported, "defaults for associated types are not supported")
			}
		}
	})
}
