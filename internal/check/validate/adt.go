package validate

import (
	"slices"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/check/traits"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (v *Validator) adt(adt *items.Adt) {
	v.with(adt.Complete().Generics, func(s *traits.Solver) {
		v.bounds(s, adt.Generics.Own())
		for _, c := range adt.Cases {
			v.fields(s, c)
		}
	})
	if !adt.Span.InLibrary() {
		v.usedParams(adt)
	}
	if enum, ok := adt.Def.Item.(*syntax.Enum); ok {
		v.discriminants(adt, enum)
		v.enumAttributes(adt, enum)
	}
	v.contained(adt)
	for _, impl := range v.Derives(adt.Def) {
		if impl.Trait() != nil {
			v.derived(impl)
		}
	}
}

func (v *Validator) fields(s *traits.Solver, c *items.Case) {
	seen := map[string]bool{}
	for i, field := range c.Fields {
		written := c.Written[i]
		if seen[field.Name] {
			v.Diags.Errorf(written.Name.Span(), names.Duplicate, "field `%s` is already declared", field.Name)
		}
		seen[field.Name] = true
		cause := traits.At(written.Type.Span())
		if s.WellFormed(field.Type, cause); c.Adt.IsEnum || i < len(c.Fields)-1 {
			s.RequireSized(field.Type, cause)
		}
	}
}

// usedParams gives an error for a generic parameter that no field uses and no associated type binding constrains.
func (v *Validator) usedParams(adt *items.Adt) {
	var fields []*types.Type
	for _, variant := range adt.Variants {
		for _, field := range variant.Fields {
			fields = append(fields, field.Type)
		}
	}
	for _, param := range v.unconstrained(adt.Generics, fields, true) {
		v.Diags.Errorf(param.Name.Span(), codeUnusedParam, "type parameter `%s` is never used", param.Name.Name).
			Hint("remove it, or add a field of type `PhantomData<%s>`", param.Name.Name)
	}
}

// unconstrained returns the parameters that do not appear in the given types, and are not an associated type of one that does.
func (v *Validator) unconstrained(g *items.Generics, given []*types.Type, inProjections bool) []*syntax.GenericParam {
	decided, faulty := make([]bool, len(g.Params)), false
	mark := func(t *types.Type) {
		faulty = faulty || t.Has(types.KindError)
		t.Walk(func(part *types.Type) bool {
			if part.Kind == types.KindParam {
				decided[part.Param.Index] = true
			}
			return inProjections || part.Kind != types.KindProjection
		})
	}
	for _, t := range given {
		mark(t)
	}
	for range g.Params {
		for _, p := range g.Own() {
			inputs := v.Types.Of(types.KindTuple, p.Args...)
			faulty = faulty || inputs.Has(types.KindError)
			if p.Assoc != nil && !slices.ContainsFunc(g.Args, func(param *types.Type) bool {
				return !decided[param.Param.Index] && inputs.Contains(param)
			}) {
				mark(p.Value)
			}
		}
	}
	var left []*syntax.GenericParam
	for i, param := range g.Written {
		if !decided[i] && !faulty {
			left = append(left, param)
		}
	}
	return left
}

// enumAttributes checks the attributes whose place depends on the rest of the enum.
func (v *Validator) enumAttributes(adt *items.Adt, enum *syntax.Enum) {
	if repr := enum.Attrs.Find("repr"); repr != nil && len(repr.Args) > 0 && repr.Args.Find("Rust") == nil && len(enum.Variants) == 0 {
		v.Diags.Errorf(repr.Span(), attribute.Invalid, "an enum without variants cannot have `#[repr]`")
	}
	isDefault := func(impl *items.Impl) bool { return impl.Trait() == nil || impl.Trait().Role == types.RoleDefault }
	for _, variant := range enum.Variants {
		if attr := variant.Attrs.Find("default"); attr != nil && !slices.ContainsFunc(v.Derives(adt.Def), isDefault) {
			v.Diags.Errorf(attr.Span(), attribute.Invalid, "`#[default]` needs `#[derive(Default)]` on the enum")
		}
	}
}

func (v *Validator) discriminants(adt *items.Adt, enum *syntax.Enum) {
	taken, kind := map[int64]string{}, adt.DiscriminantKind()
	hasFields := slices.ContainsFunc(enum.Variants, func(variant *syntax.Variant) bool { return variant.Shape != syntax.UnitShape })
	repr := enum.Attrs.Find("repr")
	for i, variant := range adt.Variants {
		switch written := enum.Variants[i]; {
		case written.Discriminant != nil && hasFields && (repr == nil || repr.Args.Find(kind.String()) == nil):
			v.Diags.Errorf(written.Span(), codeDiscriminant, "an enum with fields and discriminants needs a `#[repr]` with an integer type")
			return
		case written.Discriminant == nil && i > 0 && adt.DiscriminantValue(adt.Variants[i-1].Discriminant) == kind.Max():
			v.Diags.Errorf(written.Span(), codeDiscriminant, "the discriminant of `%s` does not fit in `%s`", variant.Name, kind)
			return
		}
		if other, ok := taken[variant.Discriminant]; ok {
			v.Diags.Errorf(adt.Span, codeDiscriminant, "the discriminant `%d` is given to both `%s` and `%s`",
				variant.Discriminant, other, variant.Name).Note(enum.Variants[i].Span(), "it is repeated here")
			return
		}
		taken[variant.Discriminant] = variant.Name
	}
}

// A containment says which of a type's parameters it stores inline, as opposed to behind a pointer.
type containment struct {
	inline   []bool
	finished bool
	reported bool
}

// contained finds what a type holds inline, and reports the type if that includes itself.
func (v *Validator) contained(adt *items.Adt) *containment {
	known := v.containment[adt.Adt]
	switch {
	case known == nil:
		known = &containment{inline: make([]bool, len(adt.Params))}
		v.containment[adt.Adt] = known
	case !known.finished && !known.reported:
		known.reported = true
		v.Diags.Errorf(adt.Span, codeRecursive, "the recursive type `%s` has infinite size", adt.Name).
			Hint("put the field that leads back to it behind a `Box`, an `Rc` or a reference")
		return known
	default:
		return known
	}
	var visit func(t *types.Type)
	visit = func(t *types.Type) {
		for i, arg := range t.Args {
			if t.Kind == types.KindTuple || t.Kind == types.KindArray || t.Kind == types.KindSlice ||
				t.Kind == types.KindAdt && v.contained(v.AdtOf(t.Adt)).inline[i] {
				visit(arg)
			}
		}
		if t.Kind == types.KindParam {
			known.inline[t.Param.Index] = true
		} else if t.Kind == types.KindAdt && !t.Adt.Span.InLibrary() {
			v.contained(v.AdtOf(t.Adt))
		}
	}
	for _, variant := range adt.Complete().Variants {
		for _, field := range variant.Fields {
			visit(v.Solver(adt.Generics).Simplify(field.Type))
		}
	}
	known.finished = true
	return known
}

// derived checks the bounds that a derived impl needs, so that an error points at the field and not into the generated code.
func (v *Validator) derived(impl *items.Impl) {
	adt := impl.Derived
	if enum, ok := adt.Def.Item.(*syntax.Enum); ok && impl.Trait().Role == types.RoleDefault {
		v.defaultVariant(impl, enum)
	} else if impl.Trait().Role != types.RoleCopy {
		v.with(impl.Generics, func(s *traits.Solver) {
			for _, c := range adt.Cases {
				for i, field := range c.Fields {
					s.Require(impl.DerivedFor(field.Type), traits.At(c.Written[i].Span()))
				}
			}
		})
	}
	v.traitImpl(impl)
}

func (v *Validator) defaultVariant(impl *items.Impl, enum *syntax.Enum) {
	marked := slices.DeleteFunc(slices.Clone(enum.Variants), func(variant *syntax.Variant) bool {
		return variant.Attrs.Find("default") == nil
	})
	if len(marked) != 1 {
		v.Diags.Errorf(impl.Span, codeDerive, "deriving `Default` for an enum needs exactly one variant with `#[default]`")
	} else if marked[0].Shape != syntax.UnitShape {
		v.Diags.Errorf(marked[0].Name.Span(), codeDerive, "`#[default]` may only be used on a variant without fields")
	}
}
