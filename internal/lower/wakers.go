package lower

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// allowWakerPanics lets every call into the runtime panic, unless it is quiet, if the program makes wakers of its own.
// Any such call may wake or drop one, and so run the program's code. Other programs need no cleanup around these calls.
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
