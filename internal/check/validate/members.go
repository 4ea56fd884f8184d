package validate

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// members compares what an impl defines with what its trait declares.
func (v *Validator) members(impl *items.Impl) {
	trait, defined := impl.Trait(), impl.Members()
	declared := trait.Members()
	var all, missing []string
	for _, alias := range declared.Types {
		if all = append(all, alias.Syntax.Name.Name); defined.Type(alias.Syntax.Name.Name) == nil {
			missing = append(missing, alias.Syntax.Name.Name)
		}
	}
	for _, fn := range declared.Fns() {
		if all = append(all, fn.Name); !fn.HasBody() && defined.Fn(fn.Name) == nil {
			missing = append(missing, fn.Name)
		}
	}
	if len(missing) > 0 && !defined.Faulty {
		v.Diags.Errorf(impl.Span, codeMissingMember, "not all items of `%s` are implemented", trait.Name).
			Labelled("missing `%s`", strings.Join(missing, "`, `"))
	}
	extra := func(name string, span source.Span) {
		if declared.Faulty {
			return
		}
		d := v.Diags.Errorf(span, codeExtraMember, "`%s` is not a member of the trait `%s`", name, trait.Name)
		if near, ok := diag.Nearest(name, all); ok {
			d.Hint("did you mean `%s`?", near)
		}
	}
	for _, alias := range defined.Types {
		if assoc := trait.Assoc(alias.Syntax.Name.Name); assoc == nil {
			extra(alias.Syntax.Name.Name, alias.Syntax.Span())
		} else {
			v.assocType(impl, assoc, alias)
		}
	}
	for _, fn := range defined.Fns() {
		if original := declared.Fn(fn.Name); original == nil || (original.Const == nil) != (fn.Const == nil) {
			extra(fn.Name, fn.Span)
		} else if v.sameShape(fn, original) {
			fn.TracksCaller = fn.TracksCaller || original.TracksCaller
			v.sameTypes(impl, fn, original)
		}
	}
}

func (v *Validator) assocType(impl *items.Impl, assoc *types.Assoc, alias *items.Alias) {
	if alias.Syntax.Type == nil {
		v.Diags.Errorf(alias.Syntax.Span(), codeMissingBody, "the associated type `%s` has no value", assoc.Name)
		return
	}
	v.with(impl.Generics, func(s *traits.Solver) {
		cause := traits.At(alias.Syntax.Type.Span())
		s.WellFormed(alias.Type(), cause)
		s.Normalize(alias.Type(), cause)
		s.RequireAll(impl.Trait().AssocBounds(assoc), impl.Header().Args, cause)
	})
}

// sameShape reports a method that differs from its declaration in more than its types.
func (v *Validator) sameShape(fn, original *items.Fn) bool {
	if fn.Syntax == nil {
		return true
	}
	own := func(f *items.Fn) int { return len(f.Params) - f.Generics.Inherited }
	var d *diag.Diagnostic
	switch {
	case fn.Syntax.Visibility != syntax.Private:
		d = v.Diags.Errorf(fn.Syntax.Signature.Span(), codeSignature,
			"a method of a trait is as visible as the trait, and takes no `pub`")
	case fn.HasReceiver != original.HasReceiver:
		d = v.Diags.Errorf(fn.Span, codeSignature, "`%s` must have a `self` parameter exactly if it has one in the trait", fn.Name)
	case own(fn) != own(original):
		d = v.Diags.Errorf(fn.Span, codeSignature, "`%s` has %s, but has %d in the trait",
			fn.Name, items.Count(own(fn), "type parameter"), own(original))
	case len(fn.Syntax.Params) != len(original.Syntax.Params):
		d = v.Diags.Errorf(fn.Span, codeSignature, "`%s` has %s, but has %d in the trait",
			fn.Name, items.Count(len(fn.Signature().Params), "parameter"), len(original.Signature().Params))
	case fn.Kind == types.FuncAsync && original.Signature().Result.Kind != types.KindOpaque:
		d = v.Diags.Errorf(fn.Span, codeSignature, "`%s` is `async`, but is not in the trait", fn.Name)
	case original.Kind == types.FuncAsync && fn.Kind != types.FuncAsync &&
		!v.Solver(fn.Generics).MayImplement(v.RoleTrait(types.RoleFuture).Of(fn.Signature().Result)):
		d = v.Diags.Errorf(fn.Span, codeSignature, "`%s` should be `async` or return a future, as in the trait", fn.Name)
	default:
		return true
	}
	noteDeclaration(d, original)
	return false
}

func noteDeclaration(d *diag.Diagnostic, original *items.Fn) {
	if !original.Span.InLibrary() {
		d.Note(original.Span, "it is declared here")
	} else if original.Syntax != nil {
		d.Hint("the trait declares `%s`", strings.Join(strings.Fields(original.Syntax.Signature.Span().Text()), " "))
	}
}

// sameTypes checks that a member has the types of its declaration, and needs no bounds that the declaration lacks.
func (v *Validator) sameTypes(impl *items.Impl, fn, original *items.Fn) {
	args := slices.Concat(impl.Header().Args, fn.Generics.Args[fn.Generics.Inherited:])
	assumed := slices.Clone(impl.Generics.Predicates())
	for _, p := range original.Generics.Own() {
		assumed = append(assumed, v.Types.SubstPredicate(p, args))
	}
	s, cause := v.Assuming(assumed), traits.At(fn.Span)
	same := func(actual, wanted *types.Type, span source.Span) bool {
		actual = s.Normalize(actual, cause)
		if s.Solve(); s.Unify(actual, wanted) {
			return true
		}
		noteDeclaration(v.Diags.Errorf(span, codeSignature, "`%s` has a type that differs from the trait's", fn.Name).
			Labelled("expected `%s`, found `%s`", s.Resolve(wanted), s.Resolve(actual)), original)
		return false
	}
	paramSpans, resultSpan := fn.TypeSpans()
	for i, param := range fn.Signature().Params {
		if !same(param, s.Instantiate(original.Signature().Params[i], args, cause), paramSpans[i]) {
			return
		}
	}
	result, _ := s.Open(original, original.Signature().Result, args, traits.At(resultSpan))
	same(fn.Signature().Result, result, resultSpan)
	for _, p := range fn.Generics.Own() {
		if p.Span.File != nil {
			cause = traits.At(p.Span)
		}
		s.Require(p, &traits.Cause{Span: cause.Span, Explain: func(d *diag.Diagnostic) {
			d.Code, d.Message, d.Hints = codeSignature, "the impl has stricter requirements than the trait", nil
		}})
	}
	s.Solve()
}
