package lower

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// allowWakerPanics marks the runtime's functions as able to panic, if the program defines its own wakers. Any function that is
// not declared quiet may wake or drop a waker, and so run the program's code. Other programs need no cleanup around these
// calls.
func allowWakerPanics(p *ir.Program) {
	if !p.HasRole(types.RoleCustomWaker) {
		return
	}
	for _, fn := range p.Funcs {
		if fn.Kind == ir.Foreign && !fn.Foreign.Quiet {
			fn.Effects |= ir.Panics
		}
	}
}
