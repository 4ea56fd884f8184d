package lower

import (
	"github.com/asyncc/asyncc/internal/ir"
	"github.com/asyncc/asyncc/internal/scalar"
	"github.com/asyncc/asyncc/internal/source"
	"github.com/asyncc/asyncc/internal/typed"
	"github.com/asyncc/asyncc/internal/types"
)

// format borrows the arguments and then appends each piece in turn, in one chain of calls.
func (b *builder) format(e *typed.Format) *ir.Expr {
	args := b.sequence(len(e.Args), func(i int) *ir.Expr {
		return b.borrow(types.KindRef, b.readOnly(e.Args[i]), e.Args[i].Info().Span)
	})
	text := b.invoke(b.role(types.RoleFormatBegin), e.Span)
	then := func(inst typed.Instance, rest ...*ir.Expr) {
		text = b.invoke(inst, e.Span, append([]*ir.Expr{b.hold(text, "text")}, rest...)...)
	}
	var spec typed.Spec
	for _, piece := range e.Pieces {
		if piece.Append == nil {
			then(b.role(types.RoleFormatText), b.text(piece.Text))
			continue
		}
		if piece.Spec != spec {
			spec = piece.Spec
			text = b.hold(text, "text")
			then(b.role(types.RoleFormatSpec), b.specArguments(spec, args, e.Span)...)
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
