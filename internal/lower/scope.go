package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A scope drops the locals that it owns, last first, on every way out of it.
type scope struct {
	kind  scopeKind
	depth int
	owned []*ir.Local
	// whole is set if a statementScope was made for one expression, such as a branch of an `if`, and not for a statement or an
	// arm.
	whole typed.Expr
	// operandOwner, if set, is the scope that owns the evaluated operands of the next call or aggregate.
	operandOwner *scope
}

type scopeKind uint8

const (
	// A variableScope owns variables, or the operands of an expression that is not yet complete.
	variableScope scopeKind = iota
	// A statementScope also owns the temporaries that are borrowed or matched within it. In Rust 2024 each statement,
	// condition, guard, match arm, operand of `&&` or `||`, and block tail is such a scope.
	statementScope
)

// A target is a loop or block that can be jumped to.
type target struct {
	label *ir.Label
	depth int // of the scopes that a jump stays within
	dest  dest
}

func (b *builder) scoped(kind scopeKind, build func()) {
	depth := len(b.scopes)
	b.scopes = append(b.scopes, &scope{kind: kind, depth: depth})
	build()
	b.leave(b.scopes[depth:], ir.Exit{})
	b.scopes = b.scopes[:depth]
}

// withTemporaries is scoped for code that evaluates operands itself. On an early exit, the operands are dropped before the
// temporaries.
func (b *builder) withTemporaries(build func()) {
	b.scoped(statementScope, func() { b.scoped(variableScope, build) })
}

func (b *builder) innermost() *scope { return b.scopes[len(b.scopes)-1] }

// temporaryScope returns the scope that owns e when it is used as a place.
func (b *builder) temporaryScope(e typed.Expr) *scope {
	if extended := b.extended[e]; extended != nil {
		return extended
	}
	i := len(b.scopes) - 1
	for b.scopes[i].kind != statementScope {
		i--
	}
	return b.scopes[i]
}

func (b *builder) own(l *ir.Local, s *scope) {
	if !b.mayDrop(l.Type) {
		if b.ownsArray && b.ownsMemory(l.Type) {
			s.owned = append(s.owned, l) // its Drop does nothing, but counts as a place where rustc may unwind
		}
		return
	}
	b.ownsArray = b.ownsArray || l.Type.Contains(isArray)
	if b.unowned[l] {
		b.emit(&ir.Stmt{Kind: ir.Own, Place: ir.Use(l)})
	}
	s.owned = append(s.owned, l)
	if _, known := b.depths[l]; !known {
		b.depths[l], b.fn.Owners = s.depth, append(b.fn.Owners, l)
	}
}

// ownsMemory reports whether Rust has a destructor for a type, if only to free it.
func (l *lowerer) ownsMemory(t *ir.Type) bool {
	switch {
	case t.Kind == ir.Slice, t.Kind == ir.Array:
		return (t.Kind == ir.Slice || t.Len > 0) && l.ownsMemory(t.Elem)
	case t.Source.Kind == types.KindAdt:
		if t.Source.Adt.Role == types.RoleManuallyDrop {
			return false
		}
		if _, written := l.Destructor(t.Source); written || t.IsBox {
			return true
		}
	}
	return slices.ContainsFunc(t.Parts(), l.ownsMemory)
}

// transferOwnership moves l from the innermost scope to another, if l is the last local that the innermost scope took.
func (b *builder) transferOwnership(l *ir.Local, to *scope) {
	from := b.innermost()
	if last := len(from.owned) - 1; last >= 0 && from.owned[last] == l {
		from.owned, to.owned, b.depths[l] = from.owned[:last], append(to.owned, l), to.depth
	}
}

// operandOwnerOf returns the scope that was made for e alone, if any. Rust puts the operands of such an expression in the same
// scope as its temporaries, which decides the drop order if a later operand panics or returns. `vec!` is an exception, because
// its elements are the operands of an inner call.
func (b *builder) operandOwnerOf(e typed.Expr) *scope {
	if _, isList := e.(*typed.List); b.innermost().whole != e || isList && b.typ(e).Kind != ir.Array {
		return nil
	}
	return b.innermost()
}

// leave emits the drops for leaving some scopes.
func (b *builder) leave(scopes []*scope, exit ir.Exit) {
	for _, s := range slices.Backward(scopes) {
		for _, l := range slices.Backward(s.owned) {
			if !b.moved[l] {
				b.emit(&ir.Stmt{Kind: ir.Drop, Span: l.Span, Place: ir.Use(l), Exit: exit})
			}
		}
	}
}

// leaveAll emits the drops for returning.
func (b *builder) leaveAll(by *route) {
	scopes := b.scopes
	for ; by != nil; by = by.then {
		b.leave(scopes[by.depth:], by.exit)
		scopes = scopes[:by.depth]
	}
	b.leave(scopes, ir.Exit{})
}

func (b *builder) drop(place *ir.Expr, at source.Span) {
	if b.mayDrop(place.Type) {
		b.emit(&ir.Stmt{Kind: ir.Drop, Span: at, Place: place})
	}
}

func (b *builder) jump(kind ir.StmtKind, to target) {
	b.leave(b.scopes[to.depth:], ir.Exit{Kind: kind, Label: to.label})
	b.emit(&ir.Stmt{Kind: kind, Label: to.label})
}

// extend finds the temporaries that live as long as the variables of a `let`, as in
// `let r = &make();`, and gives them to its scope. e is part of the initialiser's value.
func (b *builder) extend(e typed.Expr, s *scope) {
	switch e := e.(type) {
	case *typed.Borrow:
		b.extendPlace(e.Place, s)
	case *typed.Format:
		for _, arg := range e.Args {
			b.extendPlace(arg, s)
		}
	case *typed.Convert:
		b.extend(e.Operand, s)
	case *typed.Block:
		b.extend(e.Tail, s)
	case *typed.If:
		b.extend(e.Then, s)
		b.extend(e.Else, s)
	case *typed.Match:
		for _, arm := range e.Arms {
			b.extend(arm.Body, s)
		}
	case *typed.Construct:
		for _, field := range e.Fields {
			b.extend(field.Value, s)
		}
	case *typed.List:
		if b.typ(e).Kind == ir.Array {
			for _, elem := range e.Elems {
				b.extend(elem, s)
			}
		}
	}
}

// extendPlace extends the temporary that a borrowed place lies in.
func (b *builder) extendPlace(e typed.Expr, s *scope) {
	switch e := e.(type) {
	case *typed.Field:
		b.extendPlace(e.Base, s)
	case *typed.Index:
		b.extendPlace(e.Base, s)
	case *typed.Deref:
		if call, ok := e.Pointer.(*typed.Call); ok && call.Projects {
			b.extend(call.Args[0], s)
		} else {
			b.extendPlace(e.Pointer, s)
		}
	default:
		b.extended[e] = s
		b.extend(e, s)
	}
}

// borrowsInPlace reports whether a pattern has a `ref` binding to the value itself, not behind a reference.
func borrowsInPlace(p *typed.Pattern) bool {
	return p.Kind == typed.PatBinding && p.By != typed.Owned ||
		p.Kind != typed.PatDeref && slices.ContainsFunc(p.Subs, borrowsInPlace)
}
