package desugar_test

import (
	"flag"
	"testing"

	"github.com/asyncc/asyncc/desugar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/driver"
	"github.com/asyncc/asyncc/internal/testing/differential"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

var programs = flag.Uint64("programs", 20, "how many generated programs TestOverlayChangesOnlySize runs")

func TestOverlayChangesOnlySize(t *testing.T) {
	batch := differential.Generate(0, *programs)
	run := func(stage driver.Desugarer) (outcomes map[string]differential.Outcome, bytes int64) {
		measured := func(p *ir.Program, diags *diag.List) *machine.Program {
			made := stage(p, diags)
			for _, m := range made.Machines {
				bytes += m.Layout.Size
			}
			return made
		}
		outcomes, err := batch.Run(t.Context(), differential.AsynccWith(measured), t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		return outcomes, bytes
	}
	apart, bytesApart := run(desugar.MachinesWithoutOverlay)
	overlaid, bytesOverlaid := run(desugar.Machines)
	for _, name := range batch.Names() {
		if difference := differential.Difference(apart[name], overlaid[name]); difference != "" {
			t.Errorf("%s: %s", name, difference)
		}
	}
	if bytesOverlaid >= bytesApart {
		t.Errorf("the frames take %d bytes with overlay and %d without", bytesOverlaid, bytesApart)
	}
}
