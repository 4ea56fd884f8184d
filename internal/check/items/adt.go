package items

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// An Adt is a struct, an enum or an extern type. Its fields have no types until Complete is called.
type Adt struct {
	*types.Adt
	Def      *names.Def
	Generics *Generics
	Type     *types.Type // with its own parameters as arguments
	Cases    []*Case     // one for each of Variants

	completed bool
}

// A Case is a variant of an enum, or the body of a struct.
type Case struct {
	*types.Variant
	Adt     *Adt
	Shape   syntax.Shape
	Written []*syntax.Field

	discriminant syntax.Expr
	constructor  lazy.Value[*Fn]
	positions    map[string]int // of Fields, by name
}

// Adt returns the type that def declares.
func (w *World) Adt(def *names.Def) *Adt {
	if known := w.adts[def]; known != nil {
		return known
	}
	head := def.Item.Head()
	adt := &Adt{Def: def, Adt: &types.Adt{Name: def.Name, Span: head.Name.Span(), Role: roleOf(def.Item), Repr: reprOf(head)}}
	adt.Facts, adt.Show, adt.Generics = factsOf(def.Item), showOf(head), w.newGenerics(def.Scope, nil)
	adt.Generics.Adt, adt.NonExhaustive = adt, head.Attrs.Find("non_exhaustive") != nil
	switch item := def.Item.(type) {
	case *syntax.Struct:
		adt.Generics.declare(item.Generics)
		adt.addCase(def.Name, item.Shape, item.Fields)
	case *syntax.Enum:
		adt.IsEnum = true
		adt.Generics.declare(item.Generics)
		for _, variant := range item.Variants {
			adt.addCase(variant.Name.Name, variant.Shape, variant.Fields).discriminant = variant.Discriminant
		}
	case *syntax.TypeAlias:
		adt.Generics.declare(item.Generics)
		adt.Foreign = foreignOf(head)
	}
	adt.Params = adt.Generics.Params
	adt.Type = w.Types.Adt(adt.Adt, adt.Generics.Args...)
	w.adts[def], w.adtOf[adt.Adt], w.incomplete = adt, adt, append(w.incomplete, adt)
	return adt
}

func reprOf(head *syntax.Header) types.Repr {
	switch repr := head.Attrs.Find("repr"); {
	case repr == nil:
		return types.ReprDefault
	case repr.Args.Find("transparent") != nil && head.Span().InLibrary():
		return types.ReprTransparent
	case repr.Args.Find("C") != nil:
		return types.ReprC
	}
	return types.ReprDefault
}

func showOf(head *syntax.Header) types.Show {
	attr := head.Attrs.Find("show")
	if attr == nil || !head.Span().InLibrary() {
		return types.Show{}
	}
	name := attr.Args[0].Name
	style, known := types.ShowStyles[name]
	if !known {
		panic("the library declares an unknown style at " + attr.Span().String())
	}
	return types.Show{Style: style, Field: attr.Args.Text(name)}
}

func foreignOf(head *syntax.Header) *types.Foreign {
	if !head.Span().InLibrary() {
		return &types.Foreign{Go: cmp.Or(head.Attrs.Text("go"), head.Name.Name), Shape: "p", Bridged: true}
	}
	return &types.Foreign{
		Go: head.Attrs.Text("go"), Shape: head.Attrs.Text("shape"),
		Quiet: head.Attrs.Find("quiet") != nil, StartsThreads: head.Attrs.Find("starts_threads") != nil,
	}
}

func (a *Adt) addCase(name string, shape syntax.Shape, fields []*syntax.Field) *Case {
	c := &Case{Variant: &types.Variant{Name: name, Index: len(a.Cases)}, Adt: a, Shape: shape, Written: fields}
	for i, field := range fields {
		if shape == syntax.NamedShape {
			c.Fields = append(c.Fields, &types.Field{Name: field.Name.Name})
		} else {
			c.Fields = append(c.Fields, &types.Field{Name: strconv.Itoa(i)})
		}
	}
	a.Cases, a.Variants = append(a.Cases, c), append(a.Variants, c.Variant)
	return c
}

// Complete gives the fields their types and the variants their discriminants.
func (a *Adt) Complete() *Adt {
	if a.completed {
		return a
	}
	a.completed = true
	site := a.Generics.Site()
	for _, c := range a.Cases {
		for _, field := range c.Fields {
			field.Type = site.Error // until it is known, for an array length that mentions the type
		}
	}
	a.DiscriminantType = a.DiscriminantKind()
	next := int64(0)
	for _, c := range a.Cases {
		for i, field := range c.Fields {
			field.Type = site.Type(c.Written[i].Type)
		}
		if c.discriminant != nil {
			if value, ok := site.Evaluate(site, c.discriminant, a.DiscriminantType); ok {
				next = value.Int()
				if a.DiscriminantValue(next) != value {
					a.refuseDiscriminant(c)
				}
			}
		} else if c.Index > 0 && a.DiscriminantType.Is128() && next == a.StoredDiscriminant().Min().Int() {
			a.refuseDiscriminant(c)
		}
		c.Discriminant, next = next, next+1
	}
	return a
}

func (a *Adt) refuseDiscriminant(c *Case) {
	a.Generics.world.Diags.Errorf(a.Span, diag.Unsupported, "the discriminant of `%s` has more than 64 bits, which is not supported", c.Name)
}

// CompleteAll completes every type that has been named so far, and those that their fields name.
func (w *World) CompleteAll() {
	for len(w.incomplete) > 0 {
		adt := w.incomplete[0]
		w.incomplete = w.incomplete[1:]
		adt.Complete()
	}
}

// DiscriminantKind returns the integer type that `#[repr]` gives an enum's discriminants.
func (a *Adt) DiscriminantKind() scalar.Kind {
	if repr := a.Def.Item.Head().Attrs.Find("repr"); repr != nil {
		for k := range scalar.NumKinds {
			if k.IsInt() && repr.Args.Find(k.String()) != nil {
				return k
			}
		}
	}
	return scalar.Isize
}

// Case returns the variant of an enum with a name, or nil.
func (a *Adt) Case(name string) *Case {
	if !a.IsEnum {
		return nil
	}
	if def := a.Generics.world.Names.Member(a.Def, name, names.Types); def != nil {
		return a.Cases[def.Index]
	}
	return nil
}

// CoercesUnsized reports whether the type is a pointer that coerces as its first argument does.
func (a *Adt) CoercesUnsized() bool {
	return a.Def.Scope.Library && a.Def.Item.Head().Attrs.Find("coerce_unsized") != nil
}

// Tail returns the type of a struct's last field if that may be unsized, and otherwise nil.
func (a *Adt) Tail() *types.Type {
	if a.IsEnum || len(a.Cases) == 0 || len(a.Cases[0].Fields) == 0 ||
		a.Def.Scope.Library && !slices.ContainsFunc(a.Params, a.Generics.MayBeUnsized) {
		return nil
	}
	fields := a.Complete().Cases[0].Fields
	return fields[len(fields)-1].Type
}

// FieldIndex returns the position of the field with a name, or -1.
func (c *Case) FieldIndex(name string) int {
	if c.positions == nil {
		c.positions = map[string]int{}
		for i, field := range slices.Backward(c.Fields) {
			c.positions[field.Name] = i
		}
	}
	if at, ok := c.positions[name]; ok {
		return at
	}
	return -1
}

// FieldType returns the type of a field, for arguments of its struct or enum.
func (c *Case) FieldType(index int, args []*types.Type) *types.Type {
	return c.Adt.Complete().Generics.world.Types.Subst(c.Fields[index].Type, args)
}

// Within returns the module inside which a field may be named, or nil for anywhere.
func (c *Case) Within(index int) *names.Scope {
	if c.Adt.IsEnum {
		return nil
	}
	return c.Adt.Def.Scope.Within(c.Written[index].Head())
}

// Title returns the name of a struct, or that of a variant after its enum's.
func (c *Case) Title() string {
	if c.Adt.IsEnum {
		return c.Adt.Name + "::" + c.Name
	}
	return c.Name
}

// Constructor returns a tuple struct or variant as a function.
func (c *Case) Constructor() *Fn {
	return c.constructor.Get(func() *Fn {
		adt := c.Adt.Complete()
		fn := &Fn{Generics: adt.Generics, Func: &types.Func{
			Name: c.Name, Span: adt.Span, Kind: types.FuncConstructor, Module: adt.Def.Scope.Path(),
			Params: adt.Params, Self: adt.Type, Variant: c.Variant,
		}}
		signature := &Signature{Result: adt.Type, Output: adt.Type}
		for _, field := range c.Fields {
			signature.Params = append(signature.Params, field.Type)
		}
		fn.signature = lazy.Of(signature)
		adt.Generics.world.fnOf[fn.Func] = fn
		return fn
	})
}

// An Alias is `type Name = Type;`.
type Alias struct {
	Generics *Generics
	Syntax   *syntax.TypeAlias

	lowered lazy.Value[*types.Type]
}

// Alias returns the alias that def declares.
func (w *World) Alias(def *names.Def) *Alias {
	if w.aliases[def] == nil {
		item := def.Item.(*syntax.TypeAlias)
		w.aliases[def] = &Alias{Generics: w.newGenerics(def.Scope, nil).declare(item.Generics), Syntax: item}
	}
	return w.aliases[def]
}

// Type returns what the alias stands for.
func (a *Alias) Type() *types.Type {
	site := a.Generics.Site()
	if t := a.lowered.Get(func() *types.Type { return site.Type(a.Syntax.Type) }); t != nil {
		return t
	}
	site.Diags.Errorf(a.Syntax.Name.Span(), Cycle, "the type `%s` is defined in terms of itself", a.Syntax.Name.Name)
	a.lowered = lazy.Of(site.Error)
	return site.Error
}
