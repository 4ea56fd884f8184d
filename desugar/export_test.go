package desugar

import (
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// MachinesWithoutOverlay is Machines with bytes of its own for every stored local.
func MachinesWithoutOverlay(p *ir.Program, diags *diag.List) *machine.Program {
	return machines(p, diags, func(s slots, _ *build) {
		for i, own := range s.all {
			for _, other := range s.all[:i] {
				s.clash(own, other)
			}
		}
	})
}
