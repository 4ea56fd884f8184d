package codegen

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

// A planner writes the tables from which an instrumented program reads its own memory.
type planner struct {
	trace.Plan
	program  *machine.Program
	types    map[*ir.Type]int
	machines map[*ir.Func]int
	lines    map[string]int
}

func newPlanner(p *machine.Program, request trace.Request) *planner {
	pl := &planner{
		Plan: trace.Plan{Request: request, Lines: []string{""}}, program: p,
		types: map[*ir.Type]int{}, machines: map[*ir.Func]int{}, lines: map[string]int{},
	}
	for i, m := range p.Machines {
		pl.machines[m.Func] = i
	}
	return pl
}

func (pl *planner) finish(tables []*ir.Vtable) trace.Plan {
	for _, m := range pl.program.Machines {
		pl.Machines = append(pl.Machines, pl.machine(m))
	}
	for _, table := range tables {
		pl.Vtables = append(pl.Vtables, pl.typeOf(table.Concrete))
	}
	return pl.Plan
}

func lineOf(at source.Span) string { return at.File.Name + ":" + strconv.Itoa(at.Line()) }

func (pl *planner) line(at source.Span) int {
	line := lineOf(at)
	if pl.lines[line] == 0 {
		pl.lines[line], pl.Lines = len(pl.Lines), append(pl.Lines, line)
	}
	return pl.lines[line]
}

func (pl *planner) machine(m *machine.Machine) trace.Machine {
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
			awaited = m.Func.Params // What the library is given, it will await.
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

func (pl *planner) slot(m *machine.Machine, state *machine.State, l *ir.Local) trace.Slot {
	home := m.Homes[l]
	s := trace.Slot{
		Type: pl.typeOf(l.Type), Offset: home.Offset,
		Boxed: home.Boxing != machine.Unboxed && home.Storage != machine.Unstored, InRun: home.Boxing == machine.InRun,
		Guards: guards(m, state, l),
	}
	if s.InRun {
		s.OutputSize = pl.program.Layout(l.Type.Func.Result).Size
	}
	return s
}

// guards returns the flags that tell whether a local holds a value in a state: those of its destructors, or for the
// output of a branch of join!, whether that branch is still waiting.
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
	if branch, isOutput := strings.CutSuffix(l.Name, "Output"); list == nil && isOutput && l.Role == ir.Temporary {
		for _, field := range state.Fields {
			if field.Local.Role == ir.Temporary && field.Local.Name == branch+"Waiting" {
				return []trace.Guard{{Offset: m.Homes[field.Local].Offset, Value: false}}
			}
		}
	}
	return list
}

// typeOf returns the number of a sized type.
func (pl *planner) typeOf(t *ir.Type) int {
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

func (pl *planner) add(t trace.Type) int {
	pl.Types = append(pl.Types, t)
	return len(pl.Types) - 1
}

// handWritten is typeOf for a type whose poll is the user's.
func (pl *planner) handWritten(t *ir.Type) int {
	number := pl.typeOf(t)
	pl.Types[number].Polled = true
	return number
}

func (pl *planner) describe(t *ir.Type) trace.Type {
	switch {
	case t.Kind == ir.Scalar:
		return describeScalar(t.Scalar)
	case t.Kind == ir.Array:
		return trace.Type{Kind: trace.Array, Elem: pl.typeOf(t.Elem), Len: t.Len}
	case t.Kind == ir.Pointer:
		return pl.describePointer(t, t.Source.Kind == types.KindRefMut)
	case t.Kind == ir.Future:
		return trace.Type{Kind: trace.Future, Elem: pl.machines[t.Func]}
	case machine.NullablePointer(t) != nil:
		return trace.Type{Kind: trace.Nullable, Name: "Some", Elem: pl.typeOf(t.Parts()[0])}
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

func (pl *planner) describePointer(t *ir.Type, owning bool) trace.Type {
	switch t.Elem.Kind {
	case ir.Str:
		return trace.Type{Kind: trace.Text}
	case ir.Slice:
		return trace.Type{Kind: trace.Slice, Elem: pl.typeOf(t.Elem.Elem), Owning: owning}
	case ir.Dyn:
		return trace.Type{Kind: trace.Dyn, Owning: owning}
	default:
		return trace.Type{Kind: trace.Pointer, Elem: pl.typeOf(t.Elem), Owning: owning}
	}
}

// describeLibrary shows the library's containers by their contents, and its other structs by name. Some names are those of
// several structs, which their fields tell apart.
func (pl *planner) describeLibrary(t *ir.Type) trace.Type {
	field := func(names ...string) int {
		return slices.IndexFunc(t.Fields(), func(f ir.Field) bool { return slices.Contains(names, f.Name) })
	}
	switch name := t.Source.Adt.Name; name {
	case "String":
		return trace.Type{Kind: trace.Text}
	case "Box", "Vec":
		if pointer := t.Fields()[0].Type; pointer.Kind == ir.Pointer {
			return pl.describePointer(pointer, true)
		}
		return pl.wrapper(t, 0, "")
	case "Pin", "ManuallyDrop", "Rc", "Arc", "BinaryHeap", "HashSet", "BTreeSet":
		return pl.wrapper(t, 0, "")
	case "RcInner", "ArcInner", "Ref", "RefMut":
		if inner := field("value"); inner >= 0 {
			return pl.wrapper(t, inner, "")
		}
	case "MutexGuard", "OwnedMutexGuard", "RwLockReadGuard", "OwnedRwLockReadGuard", "RwLockWriteGuard", "OwnedRwLockWriteGuard":
		return pl.wrapper(t, field("mutex", "lock"), name)
	case "Cell", "RefCell", "Mutex", "RwLock":
		return pl.wrapper(t, field("value"), name)
	case "Atomic":
		return trace.Type{Kind: trace.Wrapper, Elem: pl.add(describeScalar(t.Source.Args[0].Scalar))}
	case "HashMap", "BTreeMap":
		pairs := pl.wrapper(t, field("entries", "tree"), "")
		pairs.Kind = trace.Map
		return pairs
	case "Tree":
		return pl.record(t, trace.Tree)
	case "VecDeque":
		return pl.record(t, trace.Deque)
	case "Duration":
		return pl.record(t, trace.Duration)
	case "Reverse", "Wrapping":
		return pl.record(t, trace.Struct)
	}
	if t.Source.Is(types.RoleRange) || t.Source.Is(types.RoleRangeInclusive) {
		return pl.record(t, trace.Struct)
	}
	if t.Source.Is(types.RoleSliceIter) || t.Source.Is(types.RoleSliceIterMut) {
		return pl.wrapper(t, t.Sole(), shortName(t))
	}
	return pl.record(t, trace.Hidden)
}

// wrapper shows a struct as one of its fields.
func (pl *planner) wrapper(t *ir.Type, field int, name string) trace.Type {
	return trace.Type{Kind: trace.Wrapper, Name: name, Elem: pl.typeOf(t.Fields()[field].Type), Offset: pl.offset(t, 0, field)}
}

func (pl *planner) record(t *ir.Type, kind trace.Kind) trace.Type {
	described := trace.Type{Kind: kind, Name: shortName(t), Variants: pl.variants(t)}
	if t.Source.Kind == types.KindAdt {
		described.Variants[0].Name = described.Name
	}
	return described
}

func (pl *planner) variants(t *ir.Type) (list []trace.Variant) {
	for v, variant := range t.Variants {
		described := trace.Variant{Name: variant.Name, Tag: variant.Discriminant}
		for i, f := range variant.Fields {
			described.Fields = append(described.Fields, trace.Field{Name: f.Name, Type: pl.typeOf(f.Type), Offset: pl.offset(t, v, i)})
		}
		list = append(list, described)
	}
	return list
}

// offset returns where a field lies. An empty one lies anywhere.
func (pl *planner) offset(t *ir.Type, variant, field int) int64 {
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
