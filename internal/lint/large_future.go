package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

const (
	largeSize = 16 << 10
	manyTasks = 10_000
)

// largeFuture reports the machine whose own variables are large, and not the machines that are large only because they await it.
func largeFuture(p *pass, b *analysis.Body) {
	m := p.machines.Of[b.Func]
	if m == nil || m.Layout.Size <= largeSize {
		return
	}
	for _, state := range slices.Concat(m.Awaits(), m.States[:1]) {
		size := state.Size
		var blamed *ir.Local
		for _, field := range state.Fields {
			switch l := field.Local; {
			case l.Type.Contains(p.isLarge):
				size -= m.Homes[l].Size
			case blamed == nil || weight(m, l) > weight(m, blamed):
				blamed = l
			}
		}
		if size <= largeSize {
			continue
		}
		d := p.warn(blamed.Span, "%s makes the future of `%s` %s large", subject(blamed), b.Func.Name, bytes(m.Layout.Size)).
			Labelled("this takes %s, and 10,000 tasks would take %s", bytes(m.Homes[blamed].Size), bytes(manyTasks*m.Layout.Size))
		if state.Site != nil {
			d.Note(state.Span, "it is stored across this await")
		}
		d.Hint("end it before the await, or keep it on the heap: in a `Vec` or a `Box`, or for a future with `Box::pin`")
	}
}

func (p *pass) isLarge(t *ir.Type) bool {
	return t.Kind == ir.Future && !t.Func.InLibrary() && p.machines.Of[t.Func].Layout.Size > largeSize
}

// weight ranks a variable above an awaited future of about the same size, because a variable is easier to box.
func weight(m *machine.Machine, l *ir.Local) int64 {
	if l.Role == ir.Variable {
		return 2 * m.Homes[l].Size
	}
	return m.Homes[l].Size
}

func subject(l *ir.Local) string {
	if l.Role == ir.Awaited {
		return "this awaited future"
	}
	return named(l)
}

func bytes(n int64) string {
	size, units := float64(n)/1024, []string{"KiB", "MiB", "GiB", "TiB"}
	for size >= 1024 && len(units) > 1 {
		size, units = size/1024, units[1:]
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", size), ".0") + " " + units[0]
}
