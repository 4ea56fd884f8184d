package lower

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// closure returns a closure or an async block: a value made of its captures.
func (b *builder) closure(e *typed.Closure) *ir.Expr {
	captures := make([]*ir.Expr, len(e.Captures))
	for i, c := range e.Captures {
		if place := b.place(c.Place); c.By == typed.Owned {
			captures[i] = b.consume(place)
		} else {
			captures[i] = b.borrow(pointerKind(c.By), place, c.Place.Info().Span)
		}
	}
	made := ir.Construct(b.typ(e), 0, captures...)
	made.Span = e.Span
	return made
}

func (b *builder) closureBody(e *typed.Closure) {
	b.scoped(variableScope, func() {
		params := b.fn.Params
		if len(e.Captures) > 0 {
			self := ir.Use(params[0])
			params[0].Name, params[0].Span = "captured", e.Span
			if b.own(params[0], b.innermost()); e.Calls != typed.Owned {
				self = ir.Deref(self)
			}
			for i, c := range e.Captures {
				b.capture(c, ir.FieldOf(self, 0, i))
			}
			params = params[1:]
		}
		b.body(e.Body, params)
	})
	b.finish()
}

func (b *builder) asyncBlock(e *typed.Closure) {
	b.scoped(variableScope, func() {
		// Captures are dropped first to last, like the fields of a closure.
		for i, c := range slices.Backward(e.Captures) {
			b.own(b.fn.Params[i], b.innermost())
			b.capture(c, ir.Use(b.fn.Params[i]))
		}
		b.body(e.Body, nil)
	})
	b.finish()
}

// capture makes a captured place resolve to the field of the closure that holds it. If only `kit.used` is captured, `kit`
// resolves to `Kit { used: captured.0, .. }`. Taking the field `used` of that folds to `captured.0`, so no other code needs to
// know about captures.
func (b *builder) capture(c typed.Capture, held *ir.Expr) {
	if c.By != typed.Owned {
		held = ir.Deref(held)
	}
	b.standIn(c.Place, func(*ir.Expr) *ir.Expr { return held })
}

// standIn replaces what a place stands for, which is nil at first.
func (b *builder) standIn(place typed.Expr, replace func(old *ir.Expr) *ir.Expr) {
	switch e := place.(type) {
	case *typed.Var:
		b.variables[e.Local] = replace(b.variables[e.Local])
	case *typed.Field:
		b.standIn(e.Base, func(base *ir.Expr) *ir.Expr {
			t := b.typ(e.Base)
			fields := make([]*ir.Expr, len(t.Fields()))
			for i, f := range t.Fields() {
				if fields[i] = ir.Zero(f.Type); base != nil {
					fields[i] = base.Args[i]
				}
			}
			fields[e.Index] = replace(unlessZero(fields[e.Index]))
			return ir.Construct(t, 0, fields...)
		})
	case *typed.Deref:
		b.standIn(e.Pointer, func(pointer *ir.Expr) *ir.Expr {
			t := b.typ(e.Pointer)
			var pointee *ir.Expr
			if pointer != nil {
				pointee = ir.Deref(unwrap(pointer))
			}
			return wrap(t, ir.Addr(t.Unwrapped(), replace(pointee), e.Span))
		})
	}
}

func unlessZero(e *ir.Expr) *ir.Expr {
	if e.Op == ir.OpZero {
		return nil
	}
	return e
}
