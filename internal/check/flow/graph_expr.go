package flow

import (
	"fmt"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func isPlace(e typed.Expr) bool {
	switch e.(type) {
	case *typed.Var, *typed.Static, *typed.Field, *typed.Index, *typed.Deref:
		return true
	}
	return false
}

// place evaluates e as a place, without using what it holds.
func (b *builder) place(e typed.Expr) *place {
	switch e := e.(type) {
	case *typed.Var:
		return b.variable(e.Local)
	case *typed.Static:
		return b.newRoot(&place{typ: e.Type, expr: e})
	case *typed.Field:
		return b.project(b.place(e.Base), step{kind: stepField, index: e.Index}, e.Type)
	case *typed.Deref:
		return b.project(b.place(e.Pointer), step{kind: stepDeref}, e.Type)
	case *typed.Index:
		base := b.place(e.Base)
		b.emit(useInspect, base, e.Span)
		b.value(e.Index)
		return b.project(base, step{kind: stepIndex}, e.Type)
	}
	b.value(e)
	return b.temporary(e.Info().Type, e, e.Info().Span)
}

// value evaluates e, which may be nil. If e is a place, it returns the use that copies or moves it.
func (b *builder) value(e typed.Expr) (read *use) {
	if e == nil {
		return nil
	}
	if isPlace(e) {
		read = b.access(typed.Owned, b.place(e), e.Info().Span)
	} else {
		b.operation(e)
	}
	if e.Info().Type.Kind == types.KindNever {
		b.diverge()
	}
	return read
}

func (b *builder) values(exprs ...typed.Expr) {
	for _, e := range exprs {
		b.value(e)
	}
}

func (b *builder) operation(e typed.Expr) {
	switch e := e.(type) {
	case *typed.Literal, *typed.Const, *typed.Length, *typed.FnItem:
	case *typed.Borrow:
		b.access(borrowing(e.Type), b.place(e.Place), e.Span)
	case *typed.Unary:
		b.value(e.Operand)
	case *typed.Binary:
		b.binary(e)
	case *typed.Convert:
		b.convert(e)
	case *typed.Assign:
		b.store(useAssign, e, e.Place, e.Value)
	case *typed.Update:
		b.store(useUpdate, e, e.Place, e.Value)
	case *typed.Call:
		b.call(e)
	case *typed.Construct:
		b.construct(e)
	case *typed.List:
		b.values(e.Elems...)
	case *typed.Repeat:
		b.value(e.Value)
	case *typed.Closure:
		b.closure(e)
	case *typed.Format:
		for _, arg := range e.Args {
			b.emit(useBorrow, b.place(arg), arg.Info().Span)
		}
	case *typed.Await:
		b.value(e.Future)
	case *typed.Join:
		b.values(e.Futures...)
	default:
		b.control(e)
	}
}

func (b *builder) closure(e *typed.Closure) {
	b.closures = append(b.closures, e)
	captured := make([]*place, len(e.Captures))
	for i, capture := range e.Captures {
		captured[i] = b.place(capture.Place)
	}
	for _, matched := range e.Body.Matched {
		if p := b.place(matched); !slices.ContainsFunc(captured, func(c *place) bool { return c.contains(p) }) {
			b.emit(useMatch, p, matched.Info().Span).closure = e
		}
	}
	for i, capture := range e.Captures {
		b.access(capture.By, captured[i], e.Span).closure = e
	}
}

// borrowing returns the access that making a pointer of type t needs.
func borrowing(t *types.Type) typed.Access {
	if t.Kind == types.KindRefMut {
		return typed.Mutable
	}
	return typed.Shared
}

func (b *builder) binary(e *typed.Binary) {
	if e.Op != scalar.And && e.Op != scalar.Or {
		b.values(e.Left, e.Right)
		return
	}
	done := &block{}
	b.condition(e, done)
	b.enter(done)
}

func (b *builder) convert(e *typed.Convert) {
	from := e.Operand.Info()
	if e.How == typed.Pointer && from.Type.Kind == types.KindRefMut {
		// The cast reborrows, which leaves the reference usable.
		b.access(borrowing(e.Type), b.project(b.place(e.Operand), step{kind: stepDeref}, from.Type.Elem()), from.Span)
		return
	}
	b.value(e.Operand)
}

// store evaluates an assignment, whose value comes before its target.
func (b *builder) store(kind useKind, e, target, value typed.Expr) {
	if local := rootVariable(target); local != nil {
		b.emit(useMention, b.variable(local), e.Info().Span)
	}
	b.value(value)
	b.emit(kind, b.place(target), e.Info().Span)
}

// rootVariable returns the variable that a place expression starts from, if there is one.
func rootVariable(e typed.Expr) *typed.Local {
	switch e := e.(type) {
	case *typed.Var:
		return e.Local
	case *typed.Field:
		return rootVariable(e.Base)
	case *typed.Index:
		return rootVariable(e.Base)
	case *typed.Deref:
		return rootVariable(e.Pointer)
	}
	return nil
}

func (b *builder) call(e *typed.Call) {
	for i, arg := range e.Args {
		if read := b.value(arg); read != nil && i == 0 && e.Func.HasReceiver {
			read.call = e
		}
	}
}

func (b *builder) construct(e *typed.Construct) {
	for _, field := range e.Fields {
		b.value(field.Value)
	}
	if e.Base == nil {
		return
	}
	written := map[int]bool{}
	for _, field := range e.Fields {
		written[field.Index] = true
	}
	base := b.place(e.Base)
	for i, field := range e.Type.Adt.Variants[e.Variant].Fields {
		if !written[i] {
			b.access(typed.Owned, b.project(base, step{kind: stepField, index: i}, b.env.FieldType(e.Type, field)), e.Span)
		}
	}
}

func (b *builder) control(e typed.Expr) {
	switch e := e.(type) {
	case *typed.Block:
		b.block(e)
	case *typed.If:
		otherwise, done := &block{}, &block{}
		b.condition(e.Cond, otherwise)
		b.value(e.Then)
		b.edge(done)
		b.start(otherwise)
		b.value(e.Else)
		b.enter(done)
	case *typed.Match:
		b.match(e)
	case *typed.Loop:
		b.loop(e.Label, e.Body, func(exit *block) {
			if e.Cond != nil {
				b.condition(e.Cond, exit)
			}
		})
	case *typed.For:
		b.value(e.Source)
		b.requireIrrefutable(e.Pattern, "`for` loop binding", nil)
		b.loop(e.Label, e.Body, func(exit *block) {
			b.fork(exit)
			b.receive(e.Pattern, e.Source.Info().Span)
		})
	case *typed.Break:
		b.value(e.Value)
		b.edge(b.targets[e.Label].exit)
		b.diverge()
	case *typed.Continue:
		b.edge(b.targets[e.Label].repeat)
		b.diverge()
	case *typed.Return:
		b.value(e.Value)
		b.diverge()
	case *typed.Select:
		b.selectBranch(e)
	default:
		panic(fmt.Sprintf("flow: unexpected %T at %v", e, e.Info().Span))
	}
}

// condition evaluates e, and carries on if it is true.
func (b *builder) condition(e typed.Expr, otherwise *block) {
	switch e := e.(type) {
	case *typed.Let:
		p, span := b.place(e.Value), e.Value.Info().Span
		b.emit(useInspect, p, span)
		b.destructure(e.Pattern, p, span, otherwise)
		return
	case *typed.Unary:
		negated := &block{}
		b.condition(e.Operand, negated)
		b.edge(otherwise)
		b.start(negated)
		return
	case *typed.Binary:
		if e.Op == scalar.And {
			b.condition(e.Left, otherwise)
			b.condition(e.Right, otherwise)
			return
		}
		if e.Op == scalar.Or {
			right, holds := &block{}, &block{}
			b.condition(e.Left, right)
			b.edge(holds)
			b.start(right)
			b.condition(e.Right, otherwise)
			b.enter(holds)
			return
		}
	}
	b.value(e)
	b.fork(otherwise)
}

func (b *builder) block(e *typed.Block) {
	if e.Label != nil {
		b.targets[e.Label] = target{exit: &block{}}
	}
	for _, stmt := range e.Stmts {
		if stmt.Pattern == nil {
			b.value(stmt.Value)
		} else {
			b.let(stmt)
		}
	}
	b.value(e.Tail)
	if e.Label != nil {
		b.enter(b.targets[e.Label].exit)
	}
}

// loop runs head and then body until one of them leaves.
func (b *builder) loop(label *typed.Label, body typed.Expr, head func(exit *block)) {
	t := target{repeat: &block{}, exit: &block{}}
	b.targets[label] = t
	b.enter(t.repeat)
	head(t.exit)
	b.value(body)
	b.edge(t.repeat)
	b.start(t.exit)
}

func (b *builder) selectBranch(e *typed.Select) {
	for _, branch := range e.Branches {
		b.value(branch.Guard)
	}
	for _, branch := range e.Branches {
		b.value(branch.Future)
	}
	b.alternatives(len(e.Branches)+1, func(i int) {
		switch {
		case i < len(e.Branches):
			b.receive(e.Branches[i].Pattern, e.Branches[i].Pattern.Span)
			b.value(e.Branches[i].Body)
		case e.Else != nil:
			b.value(e.Else)
		default:
			b.diverge() // a select! with no branch left panics
		}
	})
}
