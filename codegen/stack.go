package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// Recursion is limited by Go's check of the stack, and by a count of async levels. Neither sees how much of the heap a
// level holds, so values of more than these sizes, in bytes, are counted as well.
const (
	maxUncountedVariable = 2048
	maxUncountedFrame    = 768
)

// descend returns the code that counts a level of async recursion.
func (b *body) descend(cx *ir.Expr, callee *frame, at source.Span) (code []jen.Code) {
	if size := callee.Layout.Size; size > maxUncountedFrame {
		code = append(code, b.receiver(cx).Dot("Weigh").Call(number(size), site(at)))
	}
	return append(code, b.receiver(cx).Dot("Enter").Call(site(at)))
}

// occupy returns the code that counts the large variables of a recursive function, which Go may put on the heap.
func (b *body) occupy() []jen.Code {
	if !b.reentrant[b.fn] || b.fn.InLibrary() {
		return nil
	}
	var size int64
	counted := map[*ir.Local]bool{}
	ir.WalkExprs(b.fn.Body, func(e *ir.Expr) {
		if e.Op == ir.OpLocal && !counted[e.Local] && b.Layout(e.Type).Size > maxUncountedVariable {
			counted[e.Local], size = true, size+b.Layout(e.Type).Size
		}
	})
	if size == 0 {
		return nil
	}
	return []jen.Code{jen.Defer().Add(rt("Occupy")).Call(number(size), jen.Lit(b.fn.Name), site(b.fn.Span)).Dot("Vacate").Call(number(size))}
}

// guardStack sets the program's stack limit, and tells the runtime which functions may be the cause of an overflow.
// It comes last, when all of them have names.
func (g *generator) guardStack() {
	limit := "PlainStack"
	var functions []jen.Code
	for _, fn := range g.Funcs {
		if !g.reentrant[fn] {
			continue
		}
		name := g.funcs[fn]
		if f := g.frames[g.Of[fn]]; fn.Kind == ir.Async && f != nil {
			if name = f.name; f.Recursive {
				limit = "AsyncStack"
			}
		}
		if name != "" && !fn.InLibrary() {
			functions = append(functions, jen.Line().Add(rt("RecursiveFunction")).Values(
				keyed("InGo", jen.Lit(name)), keyed("Name", jen.Lit(fn.Name)), keyed("Site", site(fn.Span))))
		}
	}
	guard := rt("GuardStack").Call(append([]jen.Code{rt(limit)}, functions...)...)
	g.declare(source.Span{}, nil, func() []jen.Code { return []jen.Code{jen.Func().Id("init").Params().Block(guard)} })
}
