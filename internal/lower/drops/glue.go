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

// resuming wraps a loop that drops elements so that, after a panic, it goes on with the next element. One retry is enough,
// since a second panic aborts. Without a panic the retry does nothing, because the counter is past the end.
func resuming(loop *ir.Stmt) *ir.Stmt {
	rest := ir.Clone([]*ir.Stmt{loop})
	rest[0].Label = &ir.Label{Name: "rest"}
	return &ir.Stmt{Kind: ir.Finally, Body: []*ir.Stmt{loop}, Else: slices.Concat(ir.Clone(loop.Else), rest), Last: true}
}
