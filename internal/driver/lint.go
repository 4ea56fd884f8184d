package driver

import "github.com/asyncc/asyncc/internal/lint"

// Lint adds to Diags the warnings for a program that has compiled without errors. Those that are denied are errors.
func (p *Program) Lint(levels lint.Levels) (err error) {
	defer recoverBug(&err)
	lint.Program(p.machines, p.typed.Files(), levels, &p.Diags)
	return nil
}
