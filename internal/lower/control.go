package lower

import (
	"cmp"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

func (b *builder) block(d dest, e *typed.Block) {
	if e.Pinned {
		b.into(d, e.Tail)
		return
	}
	defer func(outer source.Span) { b.within = outer }(b.within)
	b.within = e.Span
	contents := func() {
		b.scoped(variableScope, func() {
			for _, s := range e.Stmts {
				b.statement(s)
			}
			b.branch(d, e.Tail)
		})
	}
	if e.Label == nil {
		contents()
		return
	}
	b.labelled(e.Label.Name, func(exit target) {
		exit.dest = d.through(exit.label, exit.depth)
		b.targets[e.Label] = exit
		contents()
	})
}

// branch evaluates an expression that drops its own temporaries. It may be nil.
func (b *builder) branch(d dest, e typed.Expr) {
	b.scoped(statementScope, func() {
		b.innermost().whole = e
		b.intoOrUnit(d, e)
	})
}

// enclosed is like branch, for the expression of a statement or a match arm. There the operands are dropped before the
// temporaries.
func (b *builder) enclosed(d dest, e typed.Expr) {
	b.scoped(statementScope, func() { b.intoOrUnit(d, e) })
}

func (b *builder) statement(s *typed.Stmt) {
	variables := b.innermost()
	b.at = s.Span
	switch {
	case s.Pattern == nil && b.mayDrop(b.typ(s.Value)):
		b.withTemporaries(func() { b.hold(b.value(s.Value), "unused") })
	case s.Pattern == nil:
		b.enclosed(discard, s.Value)
	case s.Value == nil:
		eachBinding(s.Pattern, func(p *typed.Pattern) {
			l := b.variable(p.Local)
			b.deferred[l] = true
			b.own(l, variables)
			if b.mayDrop(l.Type) && l.Type.Contains(isArray) {
				b.emit(&ir.Stmt{Kind: ir.Dead, Place: ir.Use(l)}) // an array's drop order depends on where it may be empty
			}
		})
	case isPlainBinding(s.Pattern) && s.Else == nil:
		b.initialise(b.variable(s.Pattern.Local), s.Value, variables)
	default:
		b.let(s, variables)
	}
}

// initialise is `let l = value`. The scope owns the variable by the time the temporaries of the value are dropped.
func (b *builder) initialise(l *ir.Local, value typed.Expr, variables *scope) {
	b.extend(value, variables)
	b.scoped(statementScope, func() {
		b.into(dest{local: l}, value)
		b.own(l, variables)
	})
}

func (b *builder) let(s *typed.Stmt, variables *scope) {
	if b.extend(s.Value, variables); borrowsInPlace(s.Pattern) {
		b.extendPlace(s.Value, variables)
	}
	depth, earlier := len(b.scopes), len(variables.owned)
	b.scoped(statementScope, func() {
		place := b.place(s.Value)
		if s.Else == nil {
			b.destructure(s.Pattern, place, variables)
			return
		}
		b.matches(s.Pattern, place, nil, variables, func() {
			// The statement's temporaries are gone before the `else` block runs, even the extended ones.
			otherwise := ir.Exit{Kind: ir.Break, Label: &ir.Label{Name: "otherwise"}}
			b.leave(b.scopes[depth:], otherwise)
			b.leave([]*scope{{owned: variables.owned[earlier:]}}, otherwise)
			inner := b.scopes
			b.scopes = b.scopes[:depth:depth]
			b.branch(discard, s.Else)
			b.emit(&ir.Stmt{Kind: ir.Unreachable})
			b.scopes = inner
		})
	})
}

func isArray(t *ir.Type) bool { return t.Kind == ir.Array }

func hasLet(cond typed.Expr) bool {
	if and, ok := cond.(*typed.Binary); ok && and.Op == scalar.And {
		return hasLet(and.Left) || hasLet(and.Right)
	}
	_, ok := cond.(*typed.Let)
	return ok
}

// test evaluates a condition without a `let`, dropping its temporaries.
func (b *builder) test(cond typed.Expr) *ir.Expr {
	holds := b.temp("condition", b.scalar(scalar.Bool), cond.Info().Span)
	b.branch(dest{local: holds}, cond)
	return ir.Use(holds)
}

// require emits a test that falls through if a condition holds, and otherwise runs fail, which must jump. The innermost scope
// owns what a `let` in the condition binds or borrows.
func (b *builder) require(cond typed.Expr, fail func()) {
	if let, ok := cond.(*typed.Let); ok {
		b.matches(let.Pattern, b.place(let.Value), nil, b.innermost(), fail)
	} else if and, ok := cond.(*typed.Binary); ok && hasLet(cond) {
		b.require(and.Left, fail)
		b.require(and.Right, fail)
	} else {
		b.when(ir.Not(b.test(cond)), fail)
	}
}

func (b *builder) conditional(d dest, e *typed.If) {
	if !hasLet(e.Cond) {
		cond := b.test(e.Cond)
		then, otherwise := b.nested(func() { b.branch(d, e.Then) }), b.nested(func() { b.branch(d, e.Else) })
		b.emit(&ir.Stmt{Kind: ir.If, Span: e.Span, Value: cond, Body: then, Else: otherwise})
		return
	}
	b.labelled("endIf", func(end target) {
		b.labelled("otherwise", func(otherwise target) {
			b.scoped(statementScope, func() {
				b.require(e.Cond, func() { b.jump(ir.Break, otherwise) })
				b.branch(d, e.Then)
			})
			b.jump(ir.Break, end)
		})
		b.branch(d, e.Else)
	})
}

func (b *builder) loopTarget(label *typed.Label, d dest) target {
	loop, depth := &ir.Label{Name: cmp.Or(label.Name, "loop")}, len(b.scopes)
	b.targets[label] = target{label: loop, depth: depth, dest: d.through(loop, depth)}
	return b.targets[label]
}

func (b *builder) loop(d dest, e *typed.Loop) {
	if e.Cond != nil {
		defer b.deliver(d, ir.Zero(b.unit()))
		d = discard
	}
	self := b.loopTarget(e.Label, d)
	b.emit(&ir.Stmt{Kind: ir.Loop, Span: e.Span, Label: self.label, Body: b.nested(func() {
		b.scoped(statementScope, func() {
			if e.Cond != nil {
				b.require(e.Cond, func() {
					b.leave(b.scopes[self.depth:], ir.Exit{Kind: ir.Loop, Label: self.label}) // not the exit of a `break` in the body
					b.emit(&ir.Stmt{Kind: ir.Break, Label: self.label})
				})
			}
			b.branch(discard, e.Body)
		})
	})})
}
