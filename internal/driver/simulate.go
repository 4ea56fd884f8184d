package driver

import (
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Tests returns the test functions of a program that has compiled without errors in the mode Tested.
func (p *Program) Tests() []*typed.Test { return p.typed.Tests() }

// ReadsInput reports whether a program that has compiled without errors may read standard input.
func (p *Program) ReadsInput() bool { return p.ir.HasRole(types.RoleReadStdin) }
