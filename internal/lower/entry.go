package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// main returns what Go's main calls, or nil if there is nothing to run.
func (l *lowerer) main() *ir.Func {
	start := func(b *builder) *ir.Expr { return b.start(l.Entry()) }
	switch {
	case l.Mode() == typed.Tested:
		start = (*builder).startSelectedTest
	case l.Entry() == nil:
		return nil
	case l.Mode() == typed.Ordinary:
		return l.synthesize("main", nil, l.unit(), start)
	}
	run := l.synthesize("run", nil, l.unit(), start)
	return l.synthesize("main", nil, l.unit(), func(b *builder) *ir.Expr {
		simulate := l.role(types.RoleSimulate)
		return b.invoke(simulate, source.Span{}, &ir.Expr{Op: ir.OpFunc, Type: l.function(simulate).Params[0].Type, Func: run})
	})
}

// start hands main or a test to its executor.
func (b *builder) start(entry *typed.Entry) *ir.Expr {
	main := b.table.Intern(types.Type{Kind: types.KindFnItem, Func: entry.Main})
	_, result := b.Signature(entry.Main, nil)
	role, args := types.RoleMainPlain, []*ir.Expr{ir.Zero(b.typeOf(main))}
	switch {
	case entry.Main.Kind == types.FuncAsync && entry.MultiThread:
		role, args = types.RoleMainMultiThread, append(args, b.integer(scalar.Usize, entry.Workers))
	case entry.Main.Kind == types.FuncAsync:
		role, args = types.RoleMainCurrentThread, append(args, b.truth(entry.StartPaused))
	}
	return b.invoke(b.role(role, result, main), entry.Main.Span, args...)
}

func (b *builder) startSelectedTest() *ir.Expr {
	for i, test := range b.Tests() {
		selected := b.invoke(b.role(types.RoleTestSelected), test.Main.Span, b.integer(scalar.Usize, uint64(i)))
		b.when(b.hold(selected, "selected"), func() { b.evaluate(b.start(&test.Entry)) })
	}
	return ir.Zero(b.unit())
}

// countTurns makes each iteration of the user's loops call the simulator. A simulation runs one thread at a time, so it would
// otherwise hang in a loop that waits for another thread or for the clock. Counting `for` loops always end, so they are left
// out.
func (l *lowerer) countTurns() {
	turn := l.function(l.role(types.RoleLoopTurn))
	for _, fn := range l.out.Funcs {
		ir.Walk(fn.Body, func(s *ir.Stmt) {
			if s.Kind == ir.Loop && len(s.Else) == 0 && isUsers(s.Span) && !fn.Constant {
				call := ir.Call(turn, s.Span, &ir.Expr{Op: ir.OpText, Type: turn.Params[0].Type, Text: s.Span.String()})
				s.Body = slices.Insert(s.Body, 0, &ir.Stmt{Kind: ir.Eval, Value: call})
			}
		})
	}
}
