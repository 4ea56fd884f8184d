package driver

import (
	"github.com/asyncc/asyncc/codegen"
	"github.com/asyncc/asyncc/internal/explorer"
	"github.com/asyncc/asyncc/internal/inspect"
	"github.com/asyncc/asyncc/internal/trace"
)

// Page returns the explorer's page for a program that has compiled without errors. It opens at the named function,
// unless that is "". The recording may be nil.
func (p *Program) Page(function string, recording *trace.Recording) (page []byte, err error) {
	defer recoverBug(&err)
	machines, err := inspect.Selected(p.machines, function)
	if err != nil {
		return nil, err
	}
	in := explorer.Input{
		Sources: p.sources, Program: p.machines, Textbook: p.textbook(), Go: codegen.MachineExcerpts(p.machines),
		Warnings: p.Diags.Sorted(), Recording: recording,
	}
	if function != "" {
		in.First = machines[0]
	}
	return explorer.Page(in)
}
