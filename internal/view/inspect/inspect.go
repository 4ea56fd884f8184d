// Package inspect shows a program's state machines, to people and to tools.
package inspect

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/asyncc/asyncc/internal/analysis"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
)

// The JSON fields are a promise to users: add to them, and change none.
type (
	report struct {
		Machines []machineReport `json:"machines"`
	}

	machineReport struct {
		Name            string        `json:"name"`
		TypeArguments   []string      `json:"type_arguments,omitempty"`
		File            string        `json:"file"`
		Line            int           `json:"line"`
		Output          string        `json:"output"`
		Size            int64         `json:"size"`
		SelfReferential bool          `json:"self_referential"`
		CancelSafety    verdict       `json:"cancel_safety"`
		States          []stateReport `json:"states"`
	}

	stateReport struct {
		Name   string             `json:"name"`
		Line   int                `json:"line"`
		Size   int64              `json:"size"`
		Fields []fieldReport      `json:"fields"`
		Next   []transitionReport `json:"next"`
		Drops  []string           `json:"cancel_drops"`
		Loses  []string           `json:"cancel_loses,omitempty"`
	}

	fieldReport struct {
		Name       string    `json:"name"`
		Type       string    `json:"type"`
		Offset     int64     `json:"offset"`
		Size       int64     `json:"size"`
		Kind       fieldKind `json:"kind"`
		Boxed      bool      `json:"boxed"`
		UsedOnLine int       `json:"used_on_line,omitempty"`
		Destructor bool      `json:"destructor,omitempty"`
		BorrowedBy string    `json:"borrowed_by,omitempty"`
	}

	transitionReport struct {
		State string `json:"state"`
		Loop  bool   `json:"loop"`
	}
)

type fieldKind string

var fieldKinds = map[ir.LocalRole]fieldKind{
	ir.Variable: "variable", ir.Awaited: "awaited", ir.Temporary: "temporary", ir.Flag: "temporary",
}

// Selected returns the user's machines with the given name, or all of them if it is empty.
func Selected(p *machine.Program, name string) ([]*machine.Machine, error) {
	var machines []*machine.Machine
	for _, m := range p.Machines {
		if !m.Func.InLibrary() && (name == "" || m.Func.IsCalled(name)) {
			machines = append(machines, m)
		}
	}
	if name != "" && len(machines) == 0 {
		return nil, fmt.Errorf("the program has no async function `%s`; a generic one appears only where it is used", name)
	}
	return machines, nil
}

// JSON writes the machines with the given name, or all of the user's if it is empty.
func JSON(w io.Writer, p *machine.Program, name string) error {
	machines, err := Selected(p, name)
	if err != nil {
		return err
	}
	all := report{Machines: []machineReport{}}
	facts := analysis.New(p.Program)
	for _, m := range machines {
		all.Machines = append(all.Machines, reportMachine(m, facts.Body(m.Func)))
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(all)
}

func reportMachine(m *machine.Machine, body *analysis.Body) machineReport {
	fn := m.Func
	r := machineReport{
		Name: fn.Name, File: fn.Span.File.Name, Line: fn.Span.Line(), Output: fn.Result.String(),
		Size: m.Layout.Size, SelfReferential: m.SelfReferential, CancelSafety: cancelSafety(m, body),
	}
	for _, arg := range fn.Args {
		r.TypeArguments = append(r.TypeArguments, arg.String())
	}
	for _, state := range m.States {
		s := stateReport{Name: state.Name, Line: state.Span.Line(), Size: state.Size, Fields: []fieldReport{}, Next: []transitionReport{}}
		s.Drops, s.Loses = drops(state), losses(body, state)
		for _, field := range state.Fields {
			s.Fields = append(s.Fields, reportField(m, field))
		}
		for _, next := range state.Next {
			s.Next = append(s.Next, transitionReport{next.To.Name, next.Loop})
		}
		r.States = append(r.States, s)
	}
	return r
}

func reportField(m *machine.Machine, field *machine.Field) fieldReport {
	l, home := field.Local, m.Homes[field.Local]
	r := fieldReport{
		Name: l.Name, Type: l.Type.String(), Offset: home.Offset, Size: home.Size, Kind: fieldKinds[l.Role],
		Boxed: home.Boxing != machine.Unboxed || l.Role == ir.Awaited && l.Type.Contains(isBox), Destructor: field.Destructor,
	}
	if field.UsedAt.File != nil && l.Role != ir.Awaited {
		r.UsedOnLine = field.UsedAt.Line()
	}
	if field.BorrowedBy != nil {
		r.BorrowedBy = field.BorrowedBy.Name
	}
	return r
}

// isBox reports whether a type keeps a future on the heap.
func isBox(t *ir.Type) bool {
	return t.IsBox && (t.Unwrapped().Elem.Kind == ir.Dyn || t.Unwrapped().Elem.Kind == ir.Future)
}
