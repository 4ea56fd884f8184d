package machine

import (
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
)

// Verify returns the first ir.Fault in the functions or in the code of the machines, or nil. pass names what has just run.
func (p *Program) Verify(pass string) error {
	if err := p.Program.Verify(ir.Lowered, pass); err != nil {
		return err
	}
	for _, m := range p.Machines {
		code, labels := slices.Clone(m.FirstPoll), []*ir.Label(nil)
		for _, block := range m.Blocks {
			code, labels = append(code, block.Body...), append(labels, block.Label)
		}
		for _, state := range m.Awaits() {
			if state.Resume != nil {
				code = append(code, state.Resume)
			}
		}
		for _, owned := range m.Start().Drops {
			code = append(code, owned.Drop)
		}
		if err := ir.VerifyMachine(m.Func, code, labels, pass); err != nil {
			return err
		}
	}
	return nil
}
