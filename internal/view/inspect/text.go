package inspect

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// Text writes the machines with the given name as enums, or all of the user's if it is empty.
func Text(w io.Writer, p *machine.Program, name string) error {
	machines, err := Selected(p, name)
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	var text strings.Builder
	facts := analysis.New(p.Program)
	for i, m := range machines {
		if i > 0 {
			text.WriteString("\n")
		}
		writeMachine(&text, p, m, facts.Body(m.Func))
	}
	if len(machines) == 0 {
		text.WriteString("// The program has no async functions or blocks.\n")
	}
	if _, err := io.WriteString(out, text.String()); err != nil {
		return err
	}
	return out.Flush()
}

func bytes(n int64) string {
	if n == 1 {
		return "1 byte"
	}
	return fmt.Sprintf("%d bytes", n)
}

func writeMachine(w *strings.Builder, p *machine.Program, m *machine.Machine, body *analysis.Body) {
	fn := m.Func
	fmt.Fprintf(w, "// %s:%d: %s, %d states, output %s\n",
		filepath.Base(fn.Span.File.Name), fn.Span.Line(), bytes(m.Layout.Size), len(m.States), fn.Result)
	if chain := largest(p, m); len(chain) > 0 {
		fmt.Fprintf(w, "// largest: %s\n", strings.Join(chain, ", in which "))
	}
	if m.SelfReferential {
		w.WriteString("// self-referential: a state points into itself, so the future must not move once polled\n")
	}
	fmt.Fprintf(w, "// %s\n", verdictWords[cancelSafety(m, body)])
	fmt.Fprintf(w, "enum %s {\n", fn.FullName())
	for _, state := range m.States {
		writeState(w, m, state, losses(body, state))
	}
	w.WriteString("}\n")
}

func writeState(w *strings.Builder, m *machine.Machine, state *machine.State, losses []string) {
	if state.Site != nil {
		fmt.Fprintf(w, "    // line %d: %s\n", state.Span.Line(), strings.Join(strings.Fields(state.Span.File.Line(state.Span.Line())), " "))
		if dropped := drops(state); len(dropped) > 0 {
			fmt.Fprintf(w, "    // cancelling drops %s\n", strings.Join(dropped, ", then "))
		}
		for _, loss := range losses {
			fmt.Fprintf(w, "    // cancelling loses %s\n", loss)
		}
	}
	next := transitions(state)
	if len(state.Fields) == 0 {
		fmt.Fprintf(w, "    %s,%s\n", state.Name, next)
		return
	}
	fmt.Fprintf(w, "    %s {\n", state.Name)
	for _, field := range state.Fields {
		r := reportField(m, field)
		fmt.Fprintf(w, "        %s: %s,\t// %s: %s\n", r.Name, r.Type, bytes(r.Size), strings.Join(reasons(m, state, field, r), ", "))
	}
	fmt.Fprintf(w, "    },%s\n", next)
}

func transitions(state *machine.State) string {
	var names []string
	for _, next := range state.Next {
		if names = append(names, next.To.Name); next.Loop {
			names[len(names)-1] += " (loop)"
		}
	}
	if len(names) == 0 {
		return ""
	}
	return " // -> " + strings.Join(names, " | ")
}

var boxings = map[machine.Boxing]string{
	machine.Escaping:  "boxed, as a reference may outlive it",
	machine.Recursive: "boxed, as it contains this future",
	machine.InRun:     "boxed",
}

// reasons says why a state keeps a field.
func reasons(m *machine.Machine, state *machine.State, field *machine.Field, r fieldReport) []string {
	var list []string
	switch l := field.Local; {
	case l.Role == ir.Awaited:
		list = append(list, "awaited")
	case l.Role == ir.Flag:
		list = append(list, "drop flag")
	case r.UsedOnLine > 0:
		list = append(list, fmt.Sprintf("used on line %d", r.UsedOnLine))
	}
	if r.Destructor && field.Local.Role != ir.Awaited {
		list = append(list, "destructor")
	}
	if r.BorrowedBy != "" {
		list = append(list, fmt.Sprintf("borrowed by `%s`", r.BorrowedBy))
	}
	switch boxing := m.Homes[field.Local].Boxing; {
	case m.Homes[field.Local].Deep:
		list = append(list, "boxed, as futures nest very deeply in it")
	case boxing == machine.InRun && !state.Site.Boxed:
		list = append(list, "boxed, as it is recursive")
	case boxing != machine.Unboxed:
		list = append(list, boxings[boxing])
	case r.Boxed:
		list = append(list, "boxed")
	case len(list) == 0:
		list = append(list, "used later")
	}
	return list
}

// largest follows the largest field of the largest state down through the futures that are awaited in place.
func largest(p *machine.Program, m *machine.Machine) []string {
	state := slices.MaxFunc(m.States, func(x, y *machine.State) int { return int(x.Size - y.Size) })
	if len(state.Fields) == 0 {
		return nil
	}
	size := func(f *machine.Field) int64 { return m.Homes[f.Local].Size }
	field := slices.MaxFunc(state.Fields, func(x, y *machine.Field) int { return int(size(x) - size(y)) })
	chain := []string{fmt.Sprintf("%s holds `%s` (%s)", state.Name, field.Local.Name, bytes(size(field)))}
	if t := field.Local.Type; t.Kind == ir.Future && !t.Func.InLibrary() && m.Homes[field.Local].Boxing == machine.Unboxed {
		chain = append(chain, largest(p, p.Of[t.Func])...)
	}
	return chain
}
