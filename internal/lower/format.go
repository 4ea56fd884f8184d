package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// textWriters maps each library function that writes a format string to two functions that do the same without building an
// `Arguments`. begin starts a text that is tied to its destination, and end writes out the rest of a text. Both take the
// original function's other arguments.
var textWriters = map[types.Role]struct{ begin, end types.Role }{
	types.RolePrint:          {types.RolePrintBegin, types.RolePrint},
	types.RoleEprint:         {types.RoleEprintBegin, types.RoleEprint},
	types.RoleFormatterWrite: {types.RoleFormatterBegin, types.RoleFormatterEnd},
	types.RoleFmtWrite:       {types.RoleFmtWriteBegin, types.RoleFmtWriteEnd},
	types.RoleIOWrite:        {types.RoleIOWriteBegin, types.RoleIOWriteEnd},
}

// callOperands evaluates the arguments of a call, and returns them with the function to call. For a function in textWriters,
// the format string is expanded here.
//
// The text is normally built whole and then written. If the format may run one of the program's own fmt methods, it is written
// piece by piece, as in Rust. Such a method could observe the difference: it may print, panic halfway, or stop at a write
// error.
func (b *builder) callOperands(e *typed.Call) (*types.Func, []*ir.Expr) {
	writer, writes := textWriters[e.Func.Role]
	if !writes || b.mayBeOverridden(e.Func) {
		return e.Func, b.operands(e.Args...)
	}
	last := len(e.Args) - 1
	format, ok := e.Args[last].(*typed.Format)
	if !ok {
		return e.Func, b.operands(e.Args...)
	}
	if !b.mayRunProgram(format) {
		text := *format
		_, text.Type = b.Signature(b.Func(types.RoleFormatBegin), nil)
		text.Lazy = false
		return b.Func(writer.end), b.operands(append(slices.Clone(e.Args[:last]), &text)...)
	}
	var args []*ir.Expr
	for _, arg := range e.Args[:last] {
		args = append(args, b.hold(b.value(arg), "destination"))
	}
	return b.Func(writer.end), append(args, b.hold(b.format(format, b.role(writer.begin, b.monos(e.TypeArgs)...), args...), "text"))
}

// mayBeOverridden reports whether fn is a trait's method and some impl in the program defines a method of that name. The
// receiver's type is ignored, because a pointer or a trait object may lead to that impl.
func (l *lowerer) mayBeOverridden(method *types.Func) bool {
	return method.Trait != nil && slices.ContainsFunc(l.Functions(), func(fn *types.Func) bool { return fn.Implements && fn.Name == method.Name })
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
	args := b.borrowArguments(e)
	specs := b.newSpecs(e, args)
	return b.appendPieces(b.invoke(begin, e.Span, destination...), e, args, specs)
}

// lazyFormat returns an `Arguments`: the borrowed arguments, and a function that appends the pieces to a text.
func (b *builder) lazyFormat(e *typed.Format) *ir.Expr {
	args := b.borrowArguments(e)
	b.newSpecs(e, args) // A count that is too large panics here, even if nothing is written.
	fields := make([]*types.Type, len(args))
	for i, arg := range args {
		fields[i] = arg.Type.Source
	}
	tuple := b.table.Of(types.KindTuple, fields...)
	capture := b.role(types.RoleFormatArgs, tuple)
	pointer := b.function(capture).Params[1].Type
	appender := b.synthesize("format_args", pointer.Params, pointer.Elem, func(inner *builder) *ir.Expr {
		inner.typeArgs = b.typeArgs
		params := inner.params()
		values := inner.spread(params[1])
		return inner.appendPieces(params[0], e, values, inner.newSpecs(e, values))
	})
	return b.invoke(capture, e.Span, ir.Construct(b.typeOf(tuple), 0, args...), &ir.Expr{Op: ir.OpFunc, Type: pointer, Func: appender})
}

func (b *builder) borrowArguments(e *typed.Format) []*ir.Expr {
	return b.sequence(len(e.Args), func(i int) *ir.Expr {
		return b.borrow(types.KindRef, b.readOnly(e.Args[i]), e.Args[i].Info().Span)
	})
}

// newSpecs returns the options of each piece that changes them. A count may panic, so this comes before the text begins.
func (b *builder) newSpecs(e *typed.Format, args []*ir.Expr) [][]*ir.Expr {
	var spec typed.Spec
	newSpecs := make([][]*ir.Expr, len(e.Pieces))
	for i, piece := range e.Pieces {
		if piece.Append != nil && piece.Spec != spec {
			spec, newSpecs[i] = piece.Spec, b.specArguments(piece.Spec, args, e.Span)
		}
	}
	return newSpecs
}

func (b *builder) appendPieces(text *ir.Expr, e *typed.Format, args []*ir.Expr, newSpecs [][]*ir.Expr) *ir.Expr {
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
