package driver

import (
	"github.com/asyncc/asyncc/codegen"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/lint"
	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/internal/view/explorer"
	"github.com/asyncc/asyncc/internal/view/inspect"
)

// Page returns the explorer's page for a program that has compiled without errors. It opens at the named function,
// unless that is "". The recording may be nil.
func (p *Program) Page(function string, recording *trace.Recording) (page []byte, err error) {
	defer recoverBug(&err)
	machines, err := inspect.Selected(p.machines, function)
	if err != nil {
		return nil, err
	}
	// The page only displays the warnings, so it is made even if the program denies one of them.
	var warnings diag.List
	lint.Program(p.machines, p.typed.Files(), lint.Levels{}, &warnings)
	in := explorer.Input{
		Sources: p.sources, Program: p.machines, Textbook: p.textbook(), Go: codegen.MachineExcerpts(p.machines),
		Warnings: warnings.Sorted(), Recording: recording,
	}
	if function != "" {
		in.First = machines[0]
	}
	return explorer.Page(in)
}
