package infer

import (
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

// A value is what a path in an expression or pattern names. The zero value follows an error.
type value struct {
	local  *typed.Local
	length *types.Type // a const generic parameter
	built  *items.Case // a struct or variant, or else
	fn     *items.Fn
	args   []*types.Type // of built or fn
}

func (c *checker) resolve(path *syntax.Path) value {
	last, count := path.Last(), len(path.Segments)
	if name, lone := path.Ident(); lone {
		if found, ok := c.resolveLone(name); ok {
			return found
		}
	}
	if path.Qualifier != nil && path.Qualifier.Trait != nil && count == 1 {
		trait := c.site.TraitNamed(path.Qualifier.Trait)
		return c.traitMember(trait, c.written(path.Qualifier.Type), path.Qualifier.Trait.Last(), last)
	}
	switch start := c.site.Start(path, names.Values, c.localNames); {
	case start.Type == c.Error:
		return value{}
	case start.Used == count:
		return c.declaredValue(start.Def, last)
	case start.Def != nil && start.Def.Kind == names.Trait && start.Used == count-1:
		return c.traitMember(c.Trait(start.Def), c.Fresh(path.Span()), path.Segments[count-2], last)
	default:
		return c.member(c.admit(c.site.Continue(start, path, count-1, true), path.Span()), last)
	}
}

// resolveLone finds the meanings that only a lone name can have.
func (c *checker) resolveLone(name syntax.Ident) (value, bool) {
	if local := c.locals[name.Name]; local != nil {
		c.refuseInConstBlock(name, local)
		return value{local: local}, true
	}
	if param := c.site.Generics.Lookup(name.Name); param != nil && c.site.Generics.IsConst(param.Param) {
		return value{length: param}, true
	}
	switch {
	case name.Name == "self":
		c.errorf(name.Span(), names.Unresolved, "`self` is only available in a method that has a `self` parameter")
	case name.Name == "Self":
		t := c.site.Self(name)
		if t.Kind == types.KindAdt && !t.Adt.IsEnum && t.Adt.Foreign == nil {
			return value{built: c.AdtOf(t.Adt).Cases[0], args: t.Args}, true
		} else if t != c.Error {
			c.errorf(name.Span(), items.WrongKind, "`Self` is a value only for a tuple struct or a unit struct")
		}
	case c.Names.Lexical(c.site.Scope, name.Name, names.Values) != nil:
		return value{}, false
	default:
		return value{}, c.reportNotValue(name)
	}
	return value{}, true
}

// reportNotValue reports a name that is no value, if it is something else that the program may have meant.
func (c *checker) reportNotValue(name syntax.Ident) bool {
	if def := c.Names.Lexical(c.site.Scope, name.Name, names.Macros); def != nil && def.Kind == names.Macro {
		c.errorf(name.Span(), names.Unresolved, "cannot find value `%s` in this scope", name.Name).
			Hint("`%s` is a macro: call it as `%[1]s!(..)`", name.Name)
		return true
	}
	if def := c.Names.Lexical(c.site.Scope, name.Name, names.Types); def != nil && def.Kind != names.Bad {
		c.errorf(name.Span(), items.WrongKind, "expected a value, found %s `%s`", def.Describe(), name.Name)
		return true
	}
	if impl := c.site.Generics.Impl; impl != nil && c.locals["self"] != nil && impl.Self().Kind == types.KindAdt {
		if adt := c.AdtOf(impl.Self().Adt); !adt.IsEnum && len(adt.Cases) > 0 && adt.Cases[0].FieldIndex(name.Name) >= 0 {
			c.errorf(name.Span(), names.Unresolved, "cannot find value `%s` in this scope", name.Name).
				Hint("did you mean the field, `self.%s`?", name.Name)
			return true
		}
	}
	return false
}

func (c *checker) declaredValue(def *names.Def, segment *syntax.Segment) value {
	switch def.Kind {
	case names.Func:
		fn := c.Fn(def)
		if fn.Kind == types.FuncAsync && (fn.Syntax.Attrs.Find("tokio::main") != nil || fn.Syntax.Attrs.Find("tokio::test") != nil) {
			c.errorf(segment.Span(), diag.Unsupported, "calling `%s` is not supported, since the runtime is started for it", fn.Name).
				Hint("move its body into a function of its own")
			return value{}
		}
		return value{fn: fn, args: c.genericArgs(fn.Generics, nil, segment)}
	case names.Variant:
		enum := c.Adt(def.Enum)
		return value{built: enum.Cases[def.Index], args: c.genericArgs(enum.Generics, nil, segment)}
	}
	adt := c.Adt(def)
	return value{built: adt.Cases[0], args: c.genericArgs(adt.Generics, nil, segment)}
}

// genericArgs returns the arguments that a segment gives a declaration, with variables for those that it leaves out.
func (c *checker) genericArgs(g *items.Generics, inherited []*types.Type, segment *syntax.Segment) []*types.Type {
	c.site.NoBindings(segment)
	args := c.site.Args(g, inherited, segment, true)
	for i := len(inherited); segment.Args != nil && i < len(args); i++ {
		args[i] = c.admit(args[i], segment.Args.Span())
	}
	return args
}

// traitMember resolves `<self as Trait>::name`.
func (c *checker) traitMember(trait *items.Trait, self *types.Type, traitSegment, name *syntax.Segment) value {
	if trait == nil {
		return value{}
	}
	fn := trait.Members().Fn(name.Name)
	if fn == nil {
		if !trait.Members().Faulty {
			d := c.errorf(name.Span(), codeMethod, "cannot find `%s` in trait `%s`", name.Name, trait.Name)
			suggest(d, name.Name, memberNames(trait.Members()))
		}
		return value{}
	}
	return value{fn: fn, args: c.genericArgs(fn.Generics, c.genericArgs(trait.Generics, []*types.Type{self}, traitSegment), name)}
}

// member resolves `Type::name`: a variant, or else a member of an inherent impl, or else that of a trait.
func (c *checker) member(owner *types.Type, name *syntax.Segment) value {
	// A trait's member can be found without the type, as in `<_>::default()`.
	if owner = c.current(owner); owner.IsUnknown() && len(c.traitCandidates(name.Name)) == 0 {
		owner = c.known(owner, name.Span())
	}
	if owner.Kind == types.KindError {
		return value{}
	}
	if built := c.variantOf(owner, name); built != nil {
		return value{built: built, args: owner.Args}
	}
	found := lookup{name: name.Name}
	fit := func(candidate candidate, args []*types.Type) bool {
		if impl := candidate.fn.Generics.Impl; impl != nil {
			return c.Unify(c.Instantiate(impl.Self(), args, traits.At(name.Span())), owner)
		}
		return c.Unify(args[0], owner)
	}
	if !c.choose(&found, c.inherentCandidates(owner, name.Name), fit) && !c.choose(&found, c.traitCandidates(name.Name), fit) {
		c.reportNoMember(&found, owner, name.Ident)
		return value{}
	}
	c.reportAmbiguous(&found, name.Ident)
	fn := found.chosen.fn
	args := c.genericArgs(fn.Generics, c.ownerArgs(*found.chosen, name.Span()), name)
	fit(*found.chosen, args)
	return value{fn: fn, args: args}
}

// variantOf returns the variant of an enum that a segment names, or nil.
func (c *checker) variantOf(enum *types.Type, name *syntax.Segment) *items.Case {
	if enum.Kind != types.KindAdt {
		return nil
	}
	built := c.AdtOf(enum.Adt).Case(name.Name)
	if built != nil && name.Args != nil {
		c.equate(name.Span(), c.Types.Adt(enum.Adt, c.genericArgs(built.Adt.Generics, nil, name)...), enum)
	}
	return built
}

// resolveStruct resolves the path before `{`. It gives nil after an error.
func (c *checker) resolveStruct(path *syntax.Path) (*items.Case, *types.Type) {
	start, count := c.site.Start(path, names.Types, nil), len(path.Segments)
	if start.Def != nil && start.Def.Kind == names.Variant {
		found := c.declaredValue(start.Def, path.Last())
		return found.built, c.admit(c.Types.Adt(found.built.Adt.Adt, found.args...), path.Span())
	}
	if start.Used < count {
		owner := c.known(c.admit(c.site.Continue(start, path, count-1, true), path.Span()), path.Span())
		if built := c.variantOf(owner, path.Last()); built != nil || c.isError(owner) {
			return built, owner
		}
		if owner.Kind == types.KindAdt && owner.Adt.IsEnum {
			c.reportNoMember(&lookup{name: path.Last().Name}, owner, path.Last().Ident)
			return nil, nil
		}
	}
	t := c.known(c.admit(c.site.Continue(start, path, count, true), path.Span()), path.Span())
	if t.Kind == types.KindAdt && !t.Adt.IsEnum && t.Adt.Foreign == nil {
		return c.AdtOf(t.Adt).Cases[0], t
	}
	if !c.isError(t) {
		c.errorf(path.Span(), items.WrongKind, "expected a struct or a variant, found `%s`", t)
	}
	return nil, nil
}

// valueOf returns the expression for a value that is not being called.
func (c *checker) valueOf(v value, span source.Span) typed.Expr {
	switch {
	case v.local != nil:
		return variable(v.local, span)
	case v.length != nil:
		return &typed.Length{Node: node(span, c.scalar(scalar.Usize)), Of: v.length}
	case v.built != nil && v.built.Shape == syntax.UnitShape:
		return construct(span, c.admit(c.Types.Adt(v.built.Adt.Adt, v.args...), span), v.built.Index)
	case v.built != nil:
		v.fn = c.constructor(v.built, span)
	}
	if v.fn == nil {
		return c.bad(span)
	}
	c.requireBounds(v.fn, v.args, span, nil)
	switch v.fn.Kind {
	case types.FuncConst:
		return &typed.Const{Node: node(span, c.Instantiate(v.fn.Signature().Result, v.args, traits.At(span))), Item: v.fn.Func,
			Args: v.args}
	case types.FuncStatic:
		return &typed.Static{Node: node(span, c.Normalize(v.fn.Signature().Result, traits.At(span))), Item: v.fn.Func}
	}
	return &typed.FnItem{Node: node(span, c.Types.Intern(types.Type{Kind: types.KindFnItem, Func: v.fn.Func, Args: v.args}))}
}

// constructor returns a tuple struct or variant as a function, or nil after an error.
func (c *checker) constructor(built *items.Case, span source.Span) *items.Fn {
	if built.Shape != syntax.TupleShape {
		c.errorf(span, items.WrongKind, "`%s` has named fields", built.Title()).Hint("write `%s { .. }`", built.Title())
		return nil
	}
	for i := range built.Fields {
		if !c.seesField(built, i) {
			c.errorf(span, names.Private, "the tuple struct `%s` has private fields", built.Name)
			break
		}
	}
	return built.Constructor()
}

func memberNames(members *items.Members) []string {
	var all []string
	for _, fn := range members.Fns() {
		all = append(all, fn.Name)
	}
	return all
}

func suggest(d *diag.Diagnostic, name string, candidates []string) {
	if near, ok := diag.Nearest(name, candidates); ok {
		d.Hint("did you mean `%s`?", near)
	}
}
