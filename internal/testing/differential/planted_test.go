package differential

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// plantedFaults spoil one state of a machine, as a slip in the compiler would. Each leaves Go that still builds.
var plantedFaults = map[string]func(*machine.Machine, *machine.State){
	"liveness/an operand is not stored": func(m *machine.Machine, state *machine.State) {
		state.Fields = slices.DeleteFunc(state.Fields, func(f *machine.Field) bool { return isCopiedScalar(m, f.Local, ir.Temporary) })
	},
	"liveness/a borrowed variable is copied": func(m *machine.Machine, state *machine.State) {
		for _, f := range state.Fields {
			if home := m.Homes[f.Local]; f.BorrowedBy != nil && f.Local.Role == ir.Variable && home.Storage == machine.InPlace {
				home.Storage = machine.Copied
				m.Homes[f.Local] = home
			}
		}
	},
	"drop order/cancelling swaps the last two": func(_ *machine.Machine, state *machine.State) {
		swapLastTwo(state.Drops)
	},
	"drop order/unwinding swaps the last two": func(m *machine.Machine, state *machine.State) {
		if state == m.Start() {
			swapLastTwo(m.Func.Unwind)
		}
	},
	"layout/the state number overlaps a variable": func(m *machine.Machine, state *machine.State) {
		for _, f := range state.Fields {
			if isCopiedScalar(m, f.Local, ir.Variable) {
				m.StateOffset = m.Homes[f.Local].Offset
			}
		}
	},
}

func isCopiedScalar(m *machine.Machine, l *ir.Local, role ir.LocalRole) bool {
	return l.Role == role && l.Type.Kind == ir.Scalar && m.Homes[l].Storage == machine.Copied && m.Homes[l].Boxing == machine.Unboxed
}

func swapLastTwo(drops []ir.Owned) { slices.Reverse(drops[max(len(drops)-2, 0):]) }

// TestPlantedFaultsAreCaught shows that a few generated programs are enough to notice a wrong compiler.
// It tries them a batch at a time, since most faults show in the first.
func TestPlantedFaultsAreCaught(t *testing.T) {
	const size, most = 12, 120
	uncaught := maps.Clone(plantedFaults)
	for seed := uint64(0); seed < most && len(uncaught) > 0; seed += size {
		batch := Generate(seed, size)
		want, err := batch.Run(t.Context(), Asyncc(), t.TempDir())
		must(t, err)
		for fault, plant := range uncaught {
			got, err := batch.Run(t.Context(), spoilt(batch, plant), t.TempDir())
			must(t, err)
			for _, name := range batch.Names() {
				if refusal := want[name].Refusal + got[name].Refusal; refusal != "" {
					t.Fatalf("%s: %s was not built: %s", fault, name, refusal)
				}
				if Difference(want[name], got[name]) != "" {
					t.Logf("%s: caught by %s", fault, name)
					delete(uncaught, fault)
					break
				}
			}
		}
	}
	for fault := range uncaught {
		t.Errorf("%s: not caught by %d programs", fault, most)
	}
}

// spoilt is asyncc with a fault in the machines of the generated programs, but not in the prelude's or the library's.
func spoilt(batch Batch, plant func(*machine.Machine, *machine.State)) Compiler {
	return AsynccWith(func(p *ir.Program, diags *diag.List) *machine.Program {
		made := desugar.Machines(p, diags)
		for _, m := range made.Machines {
			if _, generated := batch[moduleOf(m)]; generated {
				for _, state := range m.States {
					plant(m, state)
				}
			}
		}
		return made
	})
}

// moduleOf returns the name of the file that a machine is written in.
func moduleOf(m *machine.Machine) string {
	return strings.TrimSuffix(filepath.Base(m.Func.Span.File.Name), ".aw")
}
