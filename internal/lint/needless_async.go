package lint

import (
	"slices"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// needlessAsync ignores a function that must be async for a trait, an executor, Go or a caller's bound. It also ignores a stub
// that only panics.
func needlessAsync(p *pass, b *analysis.Body) {
	decl := b.Func.Decl
	if b.Func.Kind != ir.Async || decl == nil || decl.Trait != nil || decl.Implements || p.asValue[decl] {
		return
	}
	if slices.ContainsFunc(p.machines.Exports, func(e ir.Export) bool { return e.Func == b.Func }) {
		return
	}
	if slices.ContainsFunc(b.Steps, isAwait) || !leadsTo(b.Steps[0], b.Steps[len(b.Steps)-1]) && !slices.ContainsFunc(b.Steps, endsRound) {
		return
	}
	p.warn(decl.Span, "`%s` is async but never awaits", b.Func.Name).
		Labelled("it runs to its end in one poll").
		Hint("remove `async` here, and `.await` where it is called")
}

func endsRound(s *analysis.Step) bool {
	return s.Kind == ir.Return && s.Value != nil || s.Kind == ir.Loop
}
