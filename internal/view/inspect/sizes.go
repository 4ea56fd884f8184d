package inspect

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/asyncc/asyncc/internal/tree/machine"
)

// Sizes lists the machines with the given name, or all of the user's if it is empty, from the largest down.
func Sizes(w io.Writer, p *machine.Program, name string) error {
	machines, err := Selected(p, name)
	if err != nil {
		return err
	}
	slices.SortStableFunc(machines, func(x, y *machine.Machine) int { return cmp.Compare(y.Layout.Size, x.Layout.Size) })
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "   BYTES\tMACHINE\tWHERE\tSET BY")
	for _, m := range machines {
		where := fmt.Sprintf("%s:%d", filepath.Base(m.Func.Span.File.Name), m.Func.Span.Line())
		fmt.Fprintf(out, "%8d\t%s\t%s\t%s\n", m.Layout.Size, m.Func.FullName(), where, SizeCause(p, m))
	}
	return out.Flush()
}

// SizeCause names the chain of awaits, and the variable at its end, that sets a machine's size.
func SizeCause(p *machine.Program, m *machine.Machine) string {
	return cmp.Or(strings.Join(largest(p, m), ", in which "), "its state number alone")
}

// Reason says why a state keeps a field.
func Reason(m *machine.Machine, state *machine.State, field *machine.Field) string {
	return strings.Join(reasons(m, state, field, reportField(m, field)), ", ")
}
