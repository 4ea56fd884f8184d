package drops

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// GuardGlue makes the drop glue of each type go on with the later fields and elements when a destructor panics.
// It follows Elaborate, and leaves alone the glue in which only the last destructor may panic.
func GuardGlue(p *ir.Program) {
	for _, t := range p.Types {
		if glue := t.Drop; glue != nil && glue.Kind == ir.Plain && glue.Effects&ir.Panics != 0 {
			glue.Body = guarded(glue.Body)
		}
	}
}

func guarded(drops []*ir.Stmt) []*ir.Stmt {
	for i, s := range drops {
		for _, c := range s.Cases {
			c.Body = guarded(c.Body)
		}
		if s.Kind == ir.Loop {
			drops[i] = resuming(s)
		}
	}
	return ir.DropAll(drops, true)
}

// resuming returns a loop over elements that starts again after the one whose destructor panicked.
// Once is enough, since a second panic aborts. If none did, the counter is past the end already.
func resuming(loop *ir.Stmt) *ir.Stmt {
	rest := ir.Clone([]*ir.Stmt{loop})
	rest[0].Label = &ir.Label{Name: "rest"}
	return &ir.Stmt{Kind: ir.Finally, Body: []*ir.Stmt{loop}, Else: slices.Concat(ir.Clone(loop.Else), rest), Last: true}
}
