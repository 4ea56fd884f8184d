package codegen

import (
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// MachineExcerpts returns the Go of each of the user's machines, called or not, by its function.
func MachineExcerpts(p *machine.Program) map[*ir.Func][]byte {
	g := newGenerator(p)
	if p.Main != nil {
		g.entry()
		g.drain()
	}
	for _, m := range p.Machines {
		if !m.Func.InLibrary() {
			g.function(m.Func)
		}
	}
	users, _, _ := g.finish()
	grouped := map[*ir.Func][]declaration{}
	for _, d := range users {
		if d.of != nil && d.of.Kind == ir.Async {
			grouped[d.of] = append(grouped[d.of], d)
		}
	}
	excerpts := map[*ir.Func][]byte{}
	for fn, declarations := range grouped {
		excerpts[fn] = g.render(declarations)
	}
	return excerpts
}
