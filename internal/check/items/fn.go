package items

import (
	"slices"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// An Fn is a function, method, constant, static or constructor.
type Fn struct {
	*types.Func
	Generics *Generics
	Syntax   *syntax.Fn    // of a function or method
	Const    *syntax.Const // of a constant or static
	Within   *names.Scope  // for a member of an inherent impl, the module that may name it; nil for all

	signature lazy.Value[*Signature]
}

// A Signature is what a function takes and gives, in terms of its generic parameters.
type Signature struct {
	Params []*types.Type // with the receiver first
	Result *types.Type   // what a call gives
	Output *types.Type   // what the body gives, which differs for an async fn
}

// Fn returns the function, constant or static that def declares.
func (w *World) Fn(def *names.Def) *Fn {
	if known := w.fns[def]; known != nil {
		return known
	}
	fn := w.newFn(def.Item, def.Scope, nil)
	switch def.ABI {
	case "go":
		fn.Kind, fn.Foreign = types.FuncForeign, foreignOf(def.Item.Head())
		if fn.Foreign.Bridged {
			fn.Facts = types.External
		}
	case "intrinsic":
		fn.Kind = types.FuncIntrinsic
	}
	w.fns[def] = fn
	return fn
}

func (w *World) newFn(item syntax.Item, scope *names.Scope, parent *Generics) *Fn {
	name := item.Head().Name
	fn := &Fn{
		Func:     &types.Func{Name: name.Name, Span: name.Span(), Role: roleOf(item), Facts: factsOf(item), Module: scope.Path()},
		Generics: w.newGenerics(scope, parent),
	}
	switch item := syntax.Parsed(item).(type) {
	case *syntax.Fn:
		isEntry := scope == w.Names.Root && parent == nil && name.Name == "main"
		if attr := item.Attrs.Find("tokio::main"); attr != nil && item.Async && item.HasBody && !isEntry {
			item = attribute.Blocking(item, attr, w.Diags)
		}
		inline := item.Attrs.Find("inline")
		fn.Cold = item.Attrs.Find("cold") != nil || inline != nil && inline.Args.Find("never") != nil
		fn.TracksCaller = item.Attrs.Find("track_caller") != nil && !item.Async
		fn.Syntax, fn.HasReceiver = item, item.Self != nil
		if item.Async {
			fn.Kind = types.FuncAsync
		}
		fn.Generics.declare(item.Generics)
		for _, param := range item.Params {
			fn.Generics.declareAnonymous(param.Type)
		}
	case *syntax.Const:
		fn.Const, fn.Kind = item, types.FuncConst
		if item.Static {
			fn.Kind = types.FuncStatic
		}
	}
	fn.Params = fn.Generics.Params
	w.fnOf[fn.Func] = fn
	return fn
}

// HasBody reports whether the function has code, or the constant a value.
func (fn *Fn) HasBody() bool {
	return fn.Syntax != nil && fn.Syntax.HasBody || fn.Const != nil && fn.Const.Value != nil
}

// Signature returns the function's types. A constant has no parameters.
func (fn *Fn) Signature() *Signature {
	if signature := fn.signature.Get(fn.lowerSignature); signature != nil {
		return signature
	}
	w := fn.Generics.world
	w.Diags.Errorf(fn.Span, Cycle, "the type of `%s` is defined in terms of itself", fn.Name)
	return &Signature{Result: w.Error, Output: w.Error}
}

func (fn *Fn) lowerSignature() *Signature {
	site := fn.Generics.Site()
	if fn.Const != nil {
		t := site.Type(fn.Const.Type)
		return &Signature{Result: t, Output: t}
	}
	signature := &Signature{Output: site.Unit}
	if fn.HasReceiver {
		signature.Params = append(signature.Params, site.Type(fn.Syntax.Self.Type))
	}
	for _, param := range fn.Syntax.Params {
		signature.Params = append(signature.Params, site.Type(param.Type))
	}
	if fn.Syntax.Result != nil {
		site.resultOf = fn
		signature.Output = site.Type(fn.Syntax.Result)
	}
	switch {
	case fn.Kind == types.FuncForeign && fn.Syntax.Async:
		lent := site.Unit
		if slices.ContainsFunc(signature.Params, func(t *types.Type) bool { return t.Kind == types.KindRefMut }) {
			lent = site.Types.Of(types.KindRefMut, lent)
		}
		signature.Result = site.Types.Adt(site.RoleAdt(types.RoleGoCall).Adt, signature.Output, lent)
	case fn.Kind != types.FuncAsync:
		signature.Result = signature.Output
	case fn.Trait == nil:
		signature.Result = fn.Future()
	default:
		// Each impl returns a different future, so the trait's method returns an `impl Future`.
		opaque := &types.Opaque{Owner: fn.Func, Span: fn.Span}
		signature.Result = site.Types.Intern(types.Type{Kind: types.KindOpaque, Opaque: opaque, Args: fn.Generics.Args})
		future := site.RoleTrait(types.RoleFuture)
		opaque.Bounds = []types.Predicate{future.Of(signature.Result), future.Binding("Output", signature.Output, signature.Result)}
	}
	return signature
}

// TypeSpans returns where the types of the signature are written. The name stands for a result that is not.
func (fn *Fn) TypeSpans() (params []source.Span, result source.Span) {
	if fn.Const != nil {
		return nil, fn.Const.Type.Span()
	}
	if fn.HasReceiver {
		params = append(params, fn.Syntax.Self.Span())
	}
	for _, param := range fn.Syntax.Params {
		params = append(params, param.Type.Span())
	}
	if fn.Syntax.Result == nil {
		return params, fn.Span
	}
	return params, fn.Syntax.Result.Span()
}

// Future returns the type of the future that the body of an async fn is.
func (fn *Fn) Future() *types.Type {
	return fn.Generics.world.Types.Intern(types.Type{Kind: types.KindFuture, Func: fn.Func, Args: fn.Generics.Args})
}

// Members is the functions, constants and types inside an impl or trait.
type Members struct {
	Types  []*Alias
	Faulty bool // a member could not be read

	written []syntax.Item // the functions and constants
	fns     map[string]func() *Fn
}

// Fn returns the function or constant with a name, or nil.
// Each is made when it is first asked for, so that the library's others are never parsed.
func (m *Members) Fn(name string) *Fn {
	if get := m.fns[name]; get != nil {
		return get()
	}
	return nil
}

// Fns returns all the functions and constants.
func (m *Members) Fns() []*Fn {
	fns := make([]*Fn, len(m.written))
	for i, item := range m.written {
		fns[i] = m.Fn(item.Head().Name.Name)
	}
	return fns
}

// Type returns the associated type with a name, or nil.
func (m *Members) Type(name string) *Alias {
	for _, alias := range m.Types {
		if alias.Syntax.Name.Name == name {
			return alias
		}
	}
	return nil
}

func (w *World) newMembers(written []syntax.Item, scope *names.Scope, parent *Generics, adopt func(*Fn)) *Members {
	m := &Members{fns: map[string]func() *Fn{}}
	for _, item := range written {
		name := item.Head().Name
		alias, isType := item.(*syntax.TypeAlias)
		switch _, isBad := item.(*syntax.BadItem); {
		case isBad:
			m.Faulty = true
		case isType && m.Type(name.Name) != nil || !isType && m.fns[name.Name] != nil:
			w.Diags.Errorf(name.Span(), names.Duplicate, "the name `%s` is defined multiple times", name.Name).
				Labelled("`%s` redefined here", name.Name)
		case isType:
			m.Types = append(m.Types, &Alias{Generics: parent, Syntax: alias})
		default:
			var fn *Fn
			m.written = append(m.written, item)
			m.fns[name.Name] = func() *Fn {
				if fn == nil {
					fn = w.newFn(item, scope, parent)
					adopt(fn) // may ask for it again: Self can be an array whose length it is
				}
				return fn
			}
		}
	}
	return m
}
