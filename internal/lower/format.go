package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/ir"
	"github.com/asyncc/asyncc/internal/scalar"
	"github.com/asyncc/asyncc/internal/source"
	"github.com/asyncc/asyncc/internal/typed"
	"github.com/asyncc/asyncc/internal/types"
)

// destinationBegins has, for each function that writes a text, the one that begins a text which knows where it is going.
// That takes the same arguments and type arguments, but for the text.
var destinationBegins = map[types.Role]types.Role{
	types.RolePrint: types.RolePrintBegin, types.RoleEprint: types.RoleEprintBegin, types.RoleFormatterWrite: types.RoleFormatterBegin,
	types.RoleFmtWrite: types.RoleFmtWriteBegin, types.RoleDynWrite: types.RoleDynWriteBegin, types.RoleIOWrite: types.RoleIOWriteBegin,
}

// callArguments evaluates those of a call. A text is normally written once it is whole, but not if the program's own fmt
// methods could tell, by printing or panicking halfway, or by missing the error that should stop them.
func (b *builder) callArguments(e *typed.Call) []*ir.Expr {
	if begin, writes := destinationBegins[e.Func.Role]; writes {
		last := len(e.Args) - 1
		if text, ok := e.Args[last].(*typed.Format); ok && b.mayRunProgram(text) {
			var args []*ir.Expr
			for _, arg := range e.Args[:last] {
				args = append(args, b.hold(b.value(arg), "destination"))
			}
			return append(args, b.hold(b.format(text, b.role(begin, b.monos(e.TypeArgs)...), args...), "text"))
		}
	}
	return b.operands(e.Args...)
}

// mayRunProgram reports whether a format's arguments lead to a type of the program, or to a trait object.
func (b *builder) mayRunProgram(e *typed.Format) bool {
	seen := map[*ir.Type]bool{nil: true}
	var leads func(t *ir.Type) bool
	leads = func(t *ir.Type) bool {
		if seen[t] {
			return false
		}
		seen[t] = true
		return t.Kind == ir.Dyn || t.Source.Kind == types.KindAdt && !t.Source.Adt.Span.InLibrary() ||
			leads(t.Elem) || slices.ContainsFunc(t.Parts(), leads)
	}
	return slices.ContainsFunc(e.Args, func(arg typed.Expr) bool { return leads(b.typ(arg)) })
}

// format borrows the arguments and then appends each piece in turn, in one chain of calls that starts with begin.
func (b *builder) format(e *typed.Format, begin typed.Instance, destination ...*ir.Expr) *ir.Expr {
	args := b.sequence(len(e.Args), func(i int) *ir.Expr {
		return b.borrow(types.KindRef, b.readOnly(e.Args[i]), e.Args[i].Info().Span)
	})
	// A count may panic, so all are checked before the text begins.
	var spec typed.Spec
	newSpecs := make([][]*ir.Expr, len(e.Pieces))
	for i, piece := range e.Pieces {
		if piece.Append != nil && piece.Spec != spec {
			spec, newSpecs[i] = piece.Spec, b.specArguments(piece.Spec, args, e.Span)
		}
	}
	text := b.invoke(begin, e.Span, destination...)
	then := func(inst typed.Instance, rest ...*ir.Expr) {
		text = b.invoke(inst, e.Span, append([]*ir.Expr{b.hold(text, "text")}, rest...)...)
	}
	for i, piece := range e.Pieces {
		if piece.Append == nil {
			then(b.role(types.RoleFormatText), b.text(piece.Text))
			continue
		}
		if newSpecs[i] != nil {
			then(b.role(types.RoleFormatSpec), newSpecs[i]...)
		}
		then(b.Resolve(piece.Append, []*types.Type{b.mono(e.Args[piece.Arg].Info().Type)}), args[piece.Arg])
	}
	return text
}

func (b *builder) specArguments(spec typed.Spec, args []*ir.Expr, at source.Span) []*ir.Expr {
	var flags []rune
	for _, flag := range []struct {
		written bool
		char    rune
	}{
		{spec.Align != 0, spec.Align}, {spec.Plus, '+'}, {spec.Alternate, '#'}, {spec.Zero, '0'}, {spec.DebugHex != 0, spec.DebugHex},
	} {
		if flag.written {
			flags = append(flags, flag.char)
		}
	}
	if spec.Fill == 0 {
		spec.Fill = ' '
	}
	count := func(c typed.Count) *ir.Expr {
		switch {
		case !c.Given:
			return b.integer(scalar.Isize, ^uint64(0))
		case c.IsArg:
			return b.hold(b.invoke(b.role(types.RoleFormatCount), at, ir.Deref(args[c.N])), "count")
		}
		return b.integer(scalar.Isize, uint64(c.N))
	}
	return []*ir.Expr{b.text(string(flags)), b.integer(scalar.Char, uint64(spec.Fill)), count(spec.Width), count(spec.Precision)}
}
