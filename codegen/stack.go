package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// descend returns the code that counts a level of async recursion.
func (b *body) descend(cx *ir.Expr, callee *frame, at source.Span) (code []jen.Code) {
	if callee.Weight > 0 {
		code = append(code, b.receiver(cx).Dot("Weigh").Call(number(callee.Weight), site(at)))
	}
	return append(code, b.receiver(cx).Dot("Enter").Call(site(at)))
}

// occupy returns the code that counts the large variables of a recursive function, which Go may put on the heap.
func (b *body) occupy() []jen.Code {
	size := b.Stack.Occupied[b.fn]
	if size == 0 {
		return nil
	}
	return []jen.Code{jen.Defer().Add(rt("Occupy")).Call(number(size), jen.Lit(b.fn.Name), site(b.fn.Span)).Dot("Vacate").Call(number(size))}
}

// guardStack sets the program's stack limit, and tells the runtime which functions may be the cause of an overflow.
// It is written last, when all of them have Go names.
func (g *generator) guardStack() {
	limit := "PlainStack"
	if g.Stack.Limit == machine.AsyncStack {
		limit = "AsyncStack"
	}
	var functions []jen.Code
	for _, fn := range g.Stack.Recursive {
		name := g.funcs[fn]
		if f := g.frames[g.Of[fn]]; f != nil {
			name = f.name
		}
		if name != "" {
			functions = append(functions, jen.Line().Add(rt("RecursiveFunction")).Values(
				keyed("InGo", jen.Lit(name)), keyed("Name", jen.Lit(fn.Name)), keyed("Site", site(fn.Span))))
		}
	}
	guard := rt("GuardStack").Call(append([]jen.Code{rt(limit)}, functions...)...)
	g.declare(source.Span{}, nil, func() []jen.Code { return []jen.Code{jen.Func().Id("init").Params().Block(guard)} })
}
