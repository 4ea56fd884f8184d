package driver

import (
	"bytes"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/typed"
)

// Tests returns those of a program that has compiled without errors, in the mode Tested.
func (p *Program) Tests() []*typed.Test { return p.typed.Tests() }

// ReadsInput reports whether a program that has compiled without errors may read standard input.
func (p *Program) ReadsInput() bool { return p.calls("rt.FillStdin") }

// calls reports whether the program's code reaches a function of the runtime.
func (p *Program) calls(name string) bool {
	return slices.ContainsFunc(p.ir.Funcs, func(fn *ir.Func) bool { return fn.Kind == ir.Foreign && fn.Foreign.Go == name })
}

// allowSimulation turns on the hooks of the runtime that the program needs for that, or for cancel_at.
func (p *Program) allowSimulation(m Module) {
	if p.Mode != typed.Ordinary {
		m.configure("Simulated", true)
	}
	if p.Mode != typed.Ordinary || p.calls("rt.NewCountdown") {
		m.configure("Interruptible", true)
	}
}

// isSimulated reports whether the module must be built with the network in memory.
func (m Module) isSimulated() bool {
	return bytes.Contains(m[runtimeConfig], []byte("const Simulated = true"))
}
