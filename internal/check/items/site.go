package items

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Site is the context in which a written type is resolved: a scope, and the generic parameters that are visible there.
type Site struct {
	*World
	Scope    *names.Scope
	Generics *Generics
	Fresh    func(source.Span) *types.Type // makes an inference variable; nil outside a body

	resultOf  *Fn             // the function whose result this is, where `impl Trait` is opaque
	resolving []*syntax.Bound // the bounds that `T::Name` is being looked for in
}

// Type returns the type that was written. Associated types in it are not normalised.
func (s *Site) Type(written syntax.Type) *types.Type {
	switch t := written.(type) {
	case *syntax.PathType:
		return s.PathType(t.Path, len(t.Path.Segments), false)
	case *syntax.RefType:
		return s.Types.Ref(s.Type(t.Elem), t.Mutable)
	case *syntax.PointerType:
		return s.Types.Of(types.KindRaw, s.Type(t.Elem))
	case *syntax.TupleType:
		return s.Types.Of(types.KindTuple, s.types(t.Elems)...)
	case *syntax.ArrayType:
		return s.Types.Of(types.KindArray, s.Type(t.Elem), s.Length(t.Len))
	case *syntax.SliceType:
		return s.Types.Of(types.KindSlice, s.Type(t.Elem))
	case *syntax.FnType:
		result := s.Unit
		if t.Result != nil {
			result = s.Type(t.Result)
		}
		return s.Types.Of(types.KindFnPtr, append(s.types(t.Params), result)...)
	case *syntax.ImplType:
		return s.implType(t)
	case *syntax.DynType:
		return s.dynType(t)
	case *syntax.NeverType:
		return s.Never
	case *syntax.InferType:
		if s.Fresh != nil {
			return s.Fresh(t.Span())
		}
		s.Diags.Errorf(t.Span(), codeMisplacedType, "the placeholder `_` is not allowed in the types of an item")
	case *syntax.ConstType:
		s.Diags.Errorf(t.Span(), WrongKind, "expected a type, found a constant")
	}
	return s.Error
}

func (s *Site) types(written []syntax.Type) []*types.Type {
	lowered := make([]*types.Type, len(written))
	for i, t := range written {
		lowered[i] = s.Type(t)
	}
	return lowered
}

// Length returns the array length that an expression stands for.
func (s *Site) Length(written syntax.Expr) *types.Type {
	switch e := written.(type) {
	case *syntax.IntLit:
		if !e.Suffixed && e.High == 0 {
			return s.Types.Length(e.Value)
		}
	case *syntax.Underscore:
		return s.Type(&syntax.InferType{At: e.At})
	case *syntax.PathExpr:
		if name, lone := e.Path.Ident(); lone {
			if param := s.Generics.Lookup(name.Name); param != nil && s.Generics.IsConst(param.Param) {
				return param
			}
		}
	}
	if value, ok := s.Evaluate(s, written, scalar.Usize); ok {
		return s.Types.Length(value.Uint())
	}
	return s.Error
}

func (s *Site) implType(t *syntax.ImplType) *types.Type {
	g := s.Generics
	if at := slices.Index(g.anonymous, t); at >= 0 {
		return g.Args[len(g.Args)-len(g.anonymous)+at]
	}
	if s.resultOf == nil {
		s.Diags.Errorf(t.Span(), codeMisplacedType, "`impl Trait` is allowed only in the parameters and result of a function")
		return s.Error
	}
	opaque := &types.Opaque{Owner: s.resultOf.Func, Span: t.Span()}
	result := s.Types.Intern(types.Type{Kind: types.KindOpaque, Opaque: opaque, Args: g.Args})
	opaque.Bounds = s.Bounds(result, t.Bounds)
	if !relaxesSized(t.Bounds) {
		opaque.Bounds = append(opaque.Bounds, s.RoleTrait(types.RoleSized).Of(result))
	}
	return result
}

// Args returns the arguments for a declaration's parameters: those inherited, those that a segment writes, and defaults.
// With infer, a segment that writes none has them all inferred, as in an expression.
func (s *Site) Args(g *Generics, inherited []*types.Type, segment *syntax.Segment, infer bool) []*types.Type {
	var written []syntax.Type
	if segment.Args != nil {
		written = segment.Args.Types
	}
	infer = infer && len(written) == 0
	required := len(g.Written)
	for required > 0 && g.Written[required-1].Default != nil {
		required--
	}
	if !infer && len(written) < required || len(written) > len(g.Written) {
		takes := Count(len(g.Written), "generic argument")
		if required < len(g.Written) {
			takes = fmt.Sprintf("%d to %s", required, takes)
		}
		s.Diags.Errorf(segment.Span(), GenericCount, "`%s` takes %s, but is given %d", segment.Name, takes, len(written))
		return append(slices.Clone(inherited), slices.Repeat([]*types.Type{s.Error}, len(g.Params)-len(inherited))...)
	}
	args := slices.Clone(inherited)
	for own := range len(g.Params) - len(inherited) {
		switch {
		case own < len(written) && g.Written[own].Const:
			args = append(args, s.lengthArg(written[own]))
		case own < len(written):
			args = append(args, s.Type(written[own]))
		case infer || own >= len(g.Written):
			args = append(args, s.Fresh(segment.Span()))
		default:
			unknown := slices.Repeat([]*types.Type{s.Error}, len(g.Params)-len(args))
			args = append(args, s.Types.Subst(g.defaultOf(own), slices.Concat(args, unknown)))
		}
	}
	return args
}

func (g *Generics) defaultOf(own int) *types.Type {
	if g.defaults == nil {
		g.defaults = make([]lazy.Value[*types.Type], len(g.Written))
	}
	if t := g.defaults[own].Get(func() *types.Type { return g.Site().Type(g.Written[own].Default) }); t != nil {
		return t
	}
	g.world.Diags.Errorf(g.Written[own].Span(), Cycle, "this default is defined in terms of itself")
	return g.world.Error
}

func (s *Site) lengthArg(written syntax.Type) *types.Type {
	switch t := written.(type) {
	case *syntax.ConstType:
		return s.Length(t.Value)
	case *syntax.PathType:
		return s.Length(&syntax.PathExpr{At: t.At, Path: t.Path})
	case *syntax.InferType:
		return s.Type(t)
	}
	s.Diags.Errorf(written.Span(), WrongKind, "expected an array length, found a type")
	return s.Error
}

// NoBindings reports `Name = Type` in a segment that is not a bound.
func (s *Site) NoBindings(segment *syntax.Segment) {
	if segment.Args != nil && len(segment.Args.Bindings) > 0 {
		s.Diags.Errorf(segment.Args.Bindings[0].Span(), codeAssocType, "associated types cannot be constrained here")
	}
}

// NoArgs reports generic arguments in a segment that can have none.
func (s *Site) NoArgs(segment *syntax.Segment) {
	if segment.Args != nil && len(segment.Args.Types)+len(segment.Args.Bindings) > 0 {
		s.Diags.Errorf(segment.Args.Span(), GenericCount, "`%s` takes no generic arguments", segment.Name)
	}
}
