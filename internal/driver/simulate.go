package driver

import (
	"bytes"

	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Tests returns the test functions of a program that has compiled without errors in the mode Tested.
func (p *Program) Tests() []*typed.Test { return p.typed.Tests() }

// ReadsInput reports whether a program that has compiled without errors may read standard input.
func (p *Program) ReadsInput() bool { return p.ir.HasRole(types.RoleReadStdin) }

// allowSimulation turns on the runtime's hooks for a program that is simulated or that calls cancel_at.
func (p *Program) allowSimulation(m Module) {
	if p.Mode != typed.Ordinary {
		m.configure("Simulated", true)
	}
	if p.Mode != typed.Ordinary || p.ir.HasRole(types.RoleCancelCountdown) {
		m.configure("Interruptible", true)
	}
}

// isSimulated reports whether the module must be built with the network in memory.
func (m Module) isSimulated() bool {
	return bytes.Contains(m[runtimeConfig], []byte("const Simulated = true"))
}
