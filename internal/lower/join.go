package lower

import (
	"slices"
	"strconv"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// The variants of Result.
const (
	resultOk = iota
	resultErr
)

// A branch is one future of a join! or select!.
type branch struct {
	future, output *ir.Local
	waiting        *ir.Expr // whether it is still to be polled
	// lowerPriority marks each branch after the first of a biased select! in a simulation. It must not win just because the
	// simulator forced an earlier branch to yield.
	lowerPriority bool
}

// branches evaluates the futures. They and their outputs are dropped in branch order.
func (b *builder) branches(site *ir.AwaitSite, futures []typed.Expr, waiting []*ir.Expr) []branch {
	values := make([]*ir.Expr, len(futures))
	outer := b.innermost()
	// Tokio builds a tuple of the futures in a `let`, so their temporaries are dropped before the first poll. If building the
	// tuple is cut short, the futures made so far are dropped before the temporaries.
	b.withTemporaries(func() {
		for i, e := range futures {
			b.extend(e, outer)
			future := b.intoFuture(e)
			values[i] = b.hold(future, word(future.Type))
		}
		for i, e := range slices.Backward(futures) {
			held := b.temp(word(values[i].Type), values[i].Type, e.Info().Span)
			b.define(held, values[i])
			b.own(held, outer)
			values[i] = b.consume(ir.Use(held))
		}
	})
	all := make([]branch, len(futures))
	names, repeats := make([]string, len(futures)), map[string]int{}
	for i, e := range futures {
		name := awaitedName(e, values[i].Type)
		if repeats[name]++; repeats[name] > 1 {
			name += strconv.Itoa(repeats[name])
		}
		names[i] = name
	}
	for i, e := range slices.Backward(futures) {
		future := b.awaited(values[i], e)
		future.Name = names[i]
		output := b.temp(future.Name+"Output", b.outputOf(future.Type), future.Span)
		b.own(output, b.innermost())
		b.emit(&ir.Stmt{Kind: ir.Dead, Place: ir.Use(output)})
		all[i] = branch{future: future, output: output, waiting: b.hold(waiting[i], future.Name+"Waiting")}
		output.Waiting = all[i].waiting.Local
	}
	for _, each := range all {
		site.Futures = append(site.Futures, each.future)
	}
	return all
}

// pollEach polls the waiting branches once each, going round from first, or from the top if that is nil.
// It returns whether any is still waiting.
func (b *builder) pollEach(all []branch, first *ir.Expr, ready func(i int)) *ir.Expr {
	poll := func(i int) {
		due := all[i].waiting
		if all[i].lowerPriority {
			due = b.compare(scalar.And, due, b.hold(b.invoke(b.role(types.RoleSelectGoesOn), all[i].future.Span, ir.Use(b.fn.Context)), "goesOn"))
		}
		b.when(due, func() {
			done, output := b.poll(all[i].future, b.temp("output", all[i].output.Type, all[i].output.Span), false)
			b.when(done, func() {
				b.assign(all[i].waiting, b.truth(false))
				b.define(all[i].output, output)
				ready(i)
			})
		})
	}
	if first == nil {
		for i := range all {
			poll(i)
		}
	} else {
		kind := first.Type.Scalar
		count := b.integer(kind, uint64(len(all)))
		b.count("turn", b.integer(kind, 0), count, &ir.Label{Name: "turns"}, func(turn *ir.Expr) {
			choice := &ir.Stmt{Kind: ir.Switch}
			choice.Value = ir.Binary(scalar.Rem, first.Type, ir.Binary(scalar.Add, first.Type, first, turn), count)
			for i := range all {
				choice.Cases = append(choice.Cases, &ir.Case{
					Values: []*ir.Expr{b.integer(kind, uint64(i))}, Body: b.nested(func() { poll(i) }),
				})
			}
			b.emit(choice)
		})
	}
	pending := b.truth(false)
	for _, each := range all {
		pending = b.compare(scalar.Or, pending, each.waiting)
	}
	return pending
}

// join polls every branch until all are ready. Like Tokio's, each poll starts one branch further on.
func (b *builder) join(d dest, e *typed.Join) {
	t, site := b.typ(e), &ir.AwaitSite{Name: "join", Span: e.Span}
	b.labelled("joined", func(end target) {
		b.scoped(variableScope, func() {
			all := b.branches(site, e.Futures, slices.Repeat([]*ir.Expr{b.truth(true)}, len(e.Futures)))
			var first *ir.Expr
			if !e.Biased && len(all) > 1 {
				first = b.hold(b.integer(scalar.U16, 0), "firstBranch")
			}
			b.suspending(site, func(suspend func()) {
				pending := b.pollEach(all, first, func(i int) {
					b.finished(all[i].future)
					if output := ir.Use(all[i].output); e.Try {
						b.when(b.is(output, resultErr), func() {
							b.deliver(d, ir.Construct(t, resultErr, b.consume(ir.FieldOf(output, resultErr, 0))))
							b.jump(ir.Break, end)
						})
					}
				})
				b.when(pending, func() {
					b.rotate(first, len(all))
					suspend()
				})
			})
			b.deliver(d, b.joined(t, all, e.Try))
		})
	})
}

func (b *builder) rotate(first *ir.Expr, count int) {
	if first != nil {
		next := ir.Binary(scalar.Add, first.Type, first, b.integer(scalar.U16, 1))
		b.assign(first, ir.Binary(scalar.Rem, first.Type, next, b.integer(scalar.U16, uint64(count))))
	}
}

// joined returns the outputs of a finished join.
func (b *builder) joined(t *ir.Type, all []branch, try bool) *ir.Expr {
	outputs := make([]*ir.Expr, len(all))
	for i, each := range all {
		b.evaluate(b.consume(ir.Use(each.future))) // each was dropped when it finished
		if outputs[i] = b.consume(ir.Use(each.output)); try {
			outputs[i] = ir.FieldOf(outputs[i], resultOk, 0)
		}
	}
	if try {
		return ir.Construct(t, resultOk, ir.Construct(t.Variants[resultOk].Fields[0].Type, 0, outputs...))
	}
	return ir.Construct(t, 0, outputs...)
}

// selection waits for the first branch whose output matches its pattern, drops all the futures and
// runs that handler. Each handler follows a block of its own, nested around the wait.
func (b *builder) selection(d dest, e *typed.Select) {
	b.labelled("selected", func(end target) {
		chosen, outputs := make([]target, len(e.Branches)), make([]*ir.Local, len(e.Branches))
		var nest func(i int)
		nest = func(i int) {
			if i < 0 {
				b.race(e, chosen, outputs)
				b.noneSelected(d, e)
			} else {
				b.labelled("handler", func(exit target) {
					chosen[i] = exit
					nest(i - 1)
				})
				b.scoped(statementScope, func() {
					b.own(outputs[i], b.innermost())
					b.destructure(e.Branches[i].Pattern, ir.Use(outputs[i]), b.innermost())
					b.enclosed(d, e.Branches[i].Body)
				})
			}
			b.jump(ir.Break, end)
		}
		nest(len(e.Branches) - 1)
	})
}

// race emits the wait of a select!. When a branch wins, it stores the output and breaks out of that branch's block. When every
// branch is disabled, it falls through.
func (b *builder) race(e *typed.Select, chosen []target, outputs []*ir.Local) {
	site := &ir.AwaitSite{Name: "select", Span: e.Span}
	var futures []typed.Expr
	var enabled []*ir.Expr
	for i, each := range e.Branches {
		site.Handlers = append(site.Handlers, chosen[i].label)
		futures, enabled = append(futures, each.Future), append(enabled, b.truth(true))
		if each.Guard != nil {
			// Tokio puts the condition under a `!`, so it is not the whole of its scope.
			holds := b.temp("condition", b.scalar(scalar.Bool), each.Guard.Info().Span)
			b.enclosed(dest{local: holds}, each.Guard)
			enabled[i] = ir.Use(holds)
		}
	}
	b.scoped(statementScope, func() {
		all := b.branches(site, futures, enabled)
		for i := range all {
			all[i].lowerPriority = b.Mode() != typed.Ordinary && e.Biased && i > 0
		}
		b.suspending(site, func(suspend func()) {
			// No branch is polled once the task has used up its budget. Otherwise a branch that ignores the budget could win
			// for ever.
			pending := b.hold(b.truth(true), "pending")
			b.when(b.hold(b.invoke(b.role(types.RoleSelectProceeds), e.Span, ir.Use(b.fn.Context)), "hasBudget"), func() {
				var first *ir.Expr
				if !e.Biased && len(all) > 1 {
					count := b.integer(scalar.U32, uint64(len(all)))
					first = b.hold(b.invoke(b.role(types.RoleSelectStart), e.Span, ir.Use(b.fn.Context), count), "firstBranch")
				}
				b.assign(pending, b.pollEach(all, first, func(i int) {
					output := ir.Use(all[i].output)
					outputs[i] = b.temp(output.Local.Name, output.Type, output.Local.Span)
					b.when(b.patternTest(e.Branches[i].Pattern, output), func() {
						b.deliver(dest{local: outputs[i]}, b.consume(output))
						b.jump(ir.Break, chosen[i])
					})
					b.drop(output, e.Span)
				}))
			})
			b.when(pending, suspend)
		})
	})
}

func (b *builder) noneSelected(d dest, e *typed.Select) {
	if e.Else != nil {
		b.enclosed(d, e.Else)
		return
	}
	b.evaluate(b.invoke(b.role(types.RolePanicStr), e.Span, b.text("all branches are disabled and there is no else branch")))
}
