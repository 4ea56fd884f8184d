// Package items gives declarations their meaning: it turns the generics, bounds, fields and signatures that were
// written into types and predicates, and indexes the impls.
//
// Each part of a declaration is computed when it is first asked for. The unused parts of the library then cost nothing, and
// declarations can refer to each other in any order: a struct exists before its fields do, and a trait before its bounds.
package items

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The codes of faults in declarations, which later stages also report.
const (
	WrongKind    diag.Code = "wrong-kind-of-name"
	GenericCount diag.Code = "generic-argument-count"
	Cycle        diag.Code = "cyclic-definition"
	TooLarge     diag.Code = "type-too-large"

	codeMisplacedType diag.Code = "misplaced-type"
	codeAssocType     diag.Code = "associated-type"
	codeDyn           diag.Code = "invalid-dyn"
)

// A World is the declarations of one program and of as much of the library as it has reached.
type World struct {
	Types *types.Table
	Names *names.Resolver
	Diags *diag.List
	// Evaluate computes a constant expression, such as an array's length. It reports false after an error.
	Evaluate func(at *Site, expr syntax.Expr, kind scalar.Kind) (scalar.Value, bool)

	Error, Unit, Never *types.Type

	adts       map[*names.Def]*Adt
	traits     map[*names.Def]*Trait
	aliases    map[*names.Def]*Alias
	fns        map[*names.Def]*Fn
	adtOf      map[*types.Adt]*Adt
	traitOf    map[*types.Trait]*Trait
	fnOf       map[*types.Func]*Fn
	incomplete []*Adt
	roles      map[types.Role]role
	index      index
}

// NewWorld returns the declarations that a resolver finds.
func NewWorld(resolver *names.Resolver, diags *diag.List) *World {
	table := types.NewTable()
	return &World{
		Types: table, Names: resolver, Diags: diags,
		Error: table.Of(types.KindError), Unit: table.Of(types.KindTuple), Never: table.Of(types.KindNever),
		adts: map[*names.Def]*Adt{}, traits: map[*names.Def]*Trait{}, aliases: map[*names.Def]*Alias{},
		fns: map[*names.Def]*Fn{}, adtOf: map[*types.Adt]*Adt{}, traitOf: map[*types.Trait]*Trait{},
		fnOf: map[*types.Func]*Fn{}, roles: map[types.Role]role{}, index: newIndex(),
	}
}

// AdtOf returns the declaration of a struct or enum.
func (w *World) AdtOf(adt *types.Adt) *Adt { return w.adtOf[adt] }

// TraitOf returns the declaration of a trait.
func (w *World) TraitOf(trait *types.Trait) *Trait { return w.traitOf[trait] }

// FnOf returns the declaration of a function.
func (w *World) FnOf(fn *types.Func) *Fn { return w.fnOf[fn] }

// A role is the library item that has some `#[lang]` attribute.
type role struct {
	adt   *Adt
	trait *Trait
	fn    *Fn
}

// RoleAdt returns the type with a role.
func (w *World) RoleAdt(name types.Role) *Adt { return w.role(name).adt }

// RoleTrait returns the trait with a role.
func (w *World) RoleTrait(name types.Role) *Trait { return w.role(name).trait }

// RoleFn returns the function or method with a role.
func (w *World) RoleFn(name types.Role) *Fn { return w.role(name).fn }

func (w *World) role(name types.Role) role {
	found, ok := w.roles[name]
	if !ok {
		if place, claimed := w.Names.Library.Role(string(name)); claimed {
			found = w.findRole(w.Names.LibraryModule(place.Module), name, place.Offset)
		}
		if found == (role{}) {
			panic(fmt.Sprintf("no item of the library has the role %q", name))
		}
		w.roles[name] = found
	}
	return found
}

func roleOf(item syntax.Item) types.Role {
	if !item.Span().InLibrary() {
		return ""
	}
	return types.Role(item.Head().Attrs.Text("lang"))
}

func factsOf(item syntax.Item) (facts types.Facts) {
	if attr := item.Head().Attrs.Find("fact"); attr != nil && item.Span().InLibrary() {
		for _, arg := range attr.Args {
			fact := types.FactNamed(arg.Name)
			if fact == 0 {
				panic("the library declares an unknown fact at " + arg.Span().String())
			}
			facts |= fact
		}
	}
	return facts
}

// findRole looks among members only in the trait or impl that the attribute's offset lies in.
func (w *World) findRole(scope *names.Scope, name types.Role, offset int) role {
	around := func(item syntax.Item) bool { return item.Span().Start <= offset && offset < item.Span().End }
	member := func(members *Members) role {
		at := slices.IndexFunc(members.written, func(item syntax.Item) bool { return roleOf(item) == name })
		return role{fn: members.Fn(members.written[at].Head().Name.Name)}
	}
	for _, def := range scope.Defs {
		claims := roleOf(def.Item) == name
		switch {
		case claims && def.Kind == names.Adt:
			return role{adt: w.Adt(def)}
		case claims && def.Kind == names.Trait:
			return role{trait: w.Trait(def)}
		case claims:
			return role{fn: w.Fn(def)}
		case around(def.Item) && def.Kind == names.Trait:
			return member(w.Trait(def).Members())
		case around(def.Item) && def.Kind == names.Module:
			return w.findRole(def.Inner, name, offset)
		}
	}
	for _, impl := range scope.Impls {
		if around(impl.Item) {
			return member(w.Impls(impl)[0].Members())
		}
	}
	return role{}
}

// Count writes a number of things, such as "1 argument" or "2 arguments".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
