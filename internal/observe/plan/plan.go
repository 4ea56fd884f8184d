// Package plan makes the tables from which an instrumented program reads its own memory: the layout of each machine's states,
// and how to display a value of each type. codegen embeds them in the program, and the runtime's tracer reads them.
package plan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A Planner builds a trace.Plan. It adds types and lines as they are asked for.
type Planner struct {
	trace.Plan
	program  *machine.Program
	types    map[*ir.Type]int
	machines map[*ir.Func]int
	lines    map[string]int
}

// New starts the plan for a program.
func New(p *machine.Program, request trace.Request) *Planner {
	pl := &Planner{
		Plan: trace.Plan{Request: request, Lines: []string{""}}, program: p,
		types: map[*ir.Type]int{}, machines: map[*ir.Func]int{}, lines: map[string]int{},
	}
	for i, m := range p.Machines {
		pl.machines[m.Func] = i
	}
	return pl
}

// Finish returns the plan. The program must register the vtables in the order given here.
func (pl *Planner) Finish(tables []*ir.Vtable) trace.Plan {
	for _, m := range pl.program.Machines {
		pl.Machines = append(pl.Machines, pl.machine(m))
	}
	for _, table := range tables {
		pl.Vtables = append(pl.Vtables, pl.TypeOf(table.Concrete))
	}
	return pl.Plan
}

func lineOf(at source.Span) string { return at.File.Name + ":" + strconv.Itoa(at.Line()) }

// Line returns the number by which a statement announces its line.
func (pl *Planner) Line(at source.Span) int {
	line := lineOf(at)
	if pl.lines[line] == 0 {
		pl.lines[line], pl.Lines = len(pl.Lines), append(pl.Lines, line)
	}
	return pl.lines[line]
}

func (pl *Planner) machine(m *machine.Machine) trace.Machine {
	planned := trace.Machine{Name: m.Func.Name, InLibrary: m.Func.InLibrary(), StateOffset: m.StateOffset, StateSize: m.StateSize}
	for _, state := range m.States {
		s := trace.State{Name: state.Name, Line: lineOf(state.Span)}
		for _, field := range state.Fields {
			s.Slots = append(s.Slots, pl.slot(m, state, field.Local))
		}
		var awaited []*ir.Local
		if state.Site != nil {
			awaited = state.Site.Futures
		} else if planned.InLibrary {
			awaited = m.Func.Params // A library function, such as `timeout`, will await the futures that it is given.
		}
		for _, l := range awaited {
			if i := slices.IndexFunc(state.Fields, func(f *machine.Field) bool { return f.Local == l }); i >= 0 {
				s.Awaits = append(s.Awaits, i)
			}
		}
		planned.States = append(planned.States, s)
	}
	return planned
}

func (pl *Planner) slot(m *machine.Machine, state *machine.State, l *ir.Local) trace.Slot {
	home := m.Homes[l]
	s := trace.Slot{
		Type: pl.TypeOf(l.Type), Offset: home.Offset,
		Boxed: home.Boxing != machine.Unboxed && home.Storage != machine.Unstored, InRun: home.Boxing == machine.InRun,
		Guards: guards(m, state, l),
	}
	if s.InRun {
		s.OutputSize = pl.program.Layout(l.Type.Func.Result).Size
	}
	return s
}

// guards returns the flags that tell whether a local holds a value in a state. These are its drop flags. The output of a branch
// of `join!` may have no destructor, and then the guard is that the branch has stopped waiting.
func guards(m *machine.Machine, state *machine.State, l *ir.Local) (list []trace.Guard) {
	for _, owned := range state.Drops {
		if owned.Local != l {
			continue
		}
		if !owned.Maybe {
			return nil
		}
		list = append(list, trace.Guard{Offset: m.Homes[owned.Flag].Offset, Value: true})
	}
	if list == nil && slices.ContainsFunc(state.Fields, func(f *machine.Field) bool { return f.Local == l.Waiting }) {
		return []trace.Guard{{Offset: m.Homes[l.Waiting].Offset, Value: false}}
	}
	return list
}

// TypeOf returns the number of a sized type.
func (pl *Planner) TypeOf(t *ir.Type) int {
	number, known := pl.types[t]
	if !known {
		number = pl.add(trace.Type{})
		pl.types[t] = number // A recursive type finds itself here, not yet filled in.
		described := pl.describe(t)
		described.Size = pl.program.Layout(t).Size
		pl.Types[number] = described
	}
	return number
}

func (pl *Planner) add(t trace.Type) int {
	pl.Types = append(pl.Types, t)
	return len(pl.Types) - 1
}

// HandWritten is TypeOf for a future whose `poll` the user wrote.
func (pl *Planner) HandWritten(t *ir.Type) int {
	number := pl.TypeOf(t)
	pl.Types[number].Polled = true
	return number
}

// PolledType returns the type `Self` if a function has the name and the signature of `Future::poll`, and otherwise nil.
func PolledType(fn *ir.Func) *ir.Type {
	if !strings.HasSuffix(fn.Name, "::poll") || len(fn.Params) != 2 || !fn.Result.Source.Is(types.RolePoll) {
		return nil
	}
	self, cx := fn.Params[0].Type, fn.Params[1].Type
	if !self.Source.Is(types.RolePin) || self.Unwrapped().Kind != ir.Pointer || self.Unwrapped().Elem.IsUnsized() ||
		cx.Kind != ir.Pointer || !cx.Elem.Source.Is(types.RoleContext) {
		return nil
	}
	return self.Unwrapped().Elem
}

func (pl *Planner) describe(t *ir.Type) trace.Type {
	switch {
	case t.Kind == ir.Scalar:
		return describeScalar(t.Scalar)
	case t.Kind == ir.Array:
		return trace.Type{Kind: trace.Array, Elem: pl.TypeOf(t.Elem), Len: t.Len}
	case t.Kind == ir.Pointer:
		return pl.describePointer(t, t.Source.Kind == types.KindRefMut)
	case t.Kind == ir.Future:
		return trace.Type{Kind: trace.Future, Elem: pl.machines[t.Func]}
	case machine.NullablePointer(t) != nil:
		return trace.Type{Kind: trace.Nullable, Name: "Some", Elem: pl.TypeOf(t.Parts()[0])}
	case t.Kind == ir.Enum && !t.IsEmpty():
		record := pl.program.Record(t)
		return trace.Type{
			Kind: trace.Enum, Name: shortName(t), Elem: pl.add(describeScalar(record.TagKind)), Offset: record.Tag.Offset, Variants: pl.variants(t),
		}
	case t.Kind != ir.Struct:
		return trace.Type{Kind: trace.Hidden, Name: shortName(t)}
	case t.IsFat && t.Elem.Source.Adt.Span.InLibrary():
		return pl.wrapper(t, len(t.Fields())-1, "")
	case t.Source.Kind == types.KindAdt && t.Source.Adt.Span.InLibrary():
		return pl.describeLibrary(t)
	case t.Source.Kind == types.KindAdt || t.Source.Kind == types.KindTuple:
		return pl.record(t, trace.Struct)
	}
	return pl.record(t, trace.Hidden)
}

func describeScalar(k scalar.Kind) trace.Type {
	described := trace.Type{Kind: trace.Unsigned, Size: int64(k.Bits() / 8)}
	switch {
	case k == scalar.Bool:
		described.Kind = trace.Bool
	case k == scalar.Char:
		described.Kind = trace.Char
	case k.IsFloat():
		described.Kind = trace.Float
	case k.IsSigned():
		described.Kind = trace.Signed
	}
	return described
}

func (pl *Planner) describePointer(t *ir.Type, owning bool) trace.Type {
	switch t.Elem.Kind {
	case ir.Str:
		return trace.Type{Kind: trace.Text}
	case ir.Slice:
		return trace.Type{Kind: trace.Slice, Elem: pl.TypeOf(t.Elem.Elem), Owning: owning}
	case ir.Dyn:
		return trace.Type{Kind: trace.Dyn, Owning: owning}
	default:
		return trace.Type{Kind: trace.Pointer, Elem: pl.TypeOf(t.Elem), Owning: owning}
	}
}

// describeLibrary displays a struct of the library as its role or its `#[show]` attribute says.
func (pl *Planner) describeLibrary(t *ir.Type) trace.Type {
	switch t.Source.Adt.Role {
	case types.RoleString:
		return trace.Type{Kind: trace.Text}
	case types.RoleBox, types.RoleVec:
		if pointer := t.Fields()[0].Type; pointer.Kind == ir.Pointer {
			return pl.describePointer(pointer, true)
		}
		return pl.wrapper(t, 0, "")
	case types.RolePin, types.RoleManuallyDrop:
		return pl.wrapper(t, 0, "")
	case types.RoleDuration:
		return pl.record(t, trace.Duration)
	case types.RoleRange, types.RoleRangeInclusive:
		return pl.record(t, trace.Struct)
	case types.RoleSliceIter, types.RoleSliceIterMut:
		return pl.wrapper(t, t.Sole(), shortName(t))
	default:
		return pl.describeShown(t, t.Source.Adt.Show)
	}
}

func (pl *Planner) describeShown(t *ir.Type, show types.Show) trace.Type {
	field := slices.IndexFunc(t.Fields(), func(f ir.Field) bool { return f.Name == show.Field })
	switch show.Style {
	case types.ShowFields:
		return pl.record(t, trace.Struct)
	case types.ShowContents:
		return pl.wrapper(t, field, "")
	case types.ShowWrapper:
		return pl.wrapper(t, field, shortName(t))
	case types.ShowMap:
		pairs := pl.wrapper(t, field, "")
		pairs.Kind = trace.Map
		return pairs
	case types.ShowAtomic:
		return trace.Type{Kind: trace.Wrapper, Elem: pl.add(describeScalar(t.Source.Args[0].Scalar))}
	case types.ShowTree:
		return pl.record(t, trace.Tree)
	case types.ShowDeque:
		return pl.record(t, trace.Deque)
	default:
		return pl.record(t, trace.Hidden)
	}
}

// wrapper shows a struct as one of its fields.
func (pl *Planner) wrapper(t *ir.Type, field int, name string) trace.Type {
	return trace.Type{Kind: trace.Wrapper, Name: name, Elem: pl.TypeOf(t.Fields()[field].Type), Offset: pl.Offset(t, 0, field)}
}

func (pl *Planner) record(t *ir.Type, kind trace.Kind) trace.Type {
	described := trace.Type{Kind: kind, Name: shortName(t), Variants: pl.variants(t)}
	if t.Source.Kind == types.KindAdt {
		described.Variants[0].Name = described.Name
	}
	return described
}

func (pl *Planner) variants(t *ir.Type) (list []trace.Variant) {
	for v, variant := range t.Variants {
		described := trace.Variant{Name: variant.Name, Tag: variant.Discriminant}
		for i, f := range variant.Fields {
			described.Fields = append(described.Fields, trace.Field{Name: f.Name, Type: pl.TypeOf(f.Type), Offset: pl.Offset(t, v, i)})
		}
		list = append(list, described)
	}
	return list
}

// Offset returns the position of a field in its struct or enum, in bytes. It is 0 for a field that takes no memory.
func (pl *Planner) Offset(t *ir.Type, variant, field int) int64 {
	if t.Variants[variant].Fields[field].Type.IsEmpty() {
		return 0
	}
	return pl.program.Record(t).Member(variant, field).Offset
}

// shortName leaves out the generic arguments.
func shortName(t *ir.Type) string {
	if t.Source.Kind == types.KindAdt {
		return t.Source.Adt.Name
	}
	return t.String()
}
