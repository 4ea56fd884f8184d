package tracer

import (
	"runtime/debug"
	"slices"
	"unsafe"

	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/runtime/recursion"
)

// Values are read from memory by the plan's tables, so none of the program's code runs and no lock is taken. What is read
// may be nonsense: a slot may not have been assigned yet, and another thread may be writing. So addresses are plain
// numbers, which the collector never sees; every walk is bounded; and a fault ends only the walk. The numbers stay valid
// because a future that the tracer holds is on the heap, as is all that it points to.

const word = 8

// A value is something on the heap, and its type.
type value struct {
	typ     int
	pointer unsafe.Pointer
}

// A place is an address, and the type to read there.
type place struct {
	*trace.Type
	typ     int
	address uintptr
}

// layouts is the plan, and what follows from it.
type layouts struct {
	trace.Plan
	concrete map[Vtable]int
	awaits   []bool // for each type, whether it may own a future
}

func newLayouts(plan trace.Plan, tables []Vtable) *layouts {
	ls := &layouts{Plan: plan, concrete: map[Vtable]int{}, awaits: make([]bool, len(plan.Types))}
	for i, table := range tables {
		ls.concrete[table] = plan.Vtables[i]
	}
	for changed := true; changed; {
		changed = false
		for i := range slices.Backward(plan.Types) {
			if !ls.awaits[i] && ls.mayAwait(&plan.Types[i]) {
				ls.awaits[i], changed = true, true
			}
		}
	}
	return ls
}

func (ls *layouts) mayAwait(t *trace.Type) bool {
	switch t.Kind {
	case trace.Future:
		return true
	case trace.Dyn:
		return t.Owning
	case trace.Pointer, trace.Slice:
		return t.Owning && ls.awaits[t.Elem]
	case trace.Array, trace.Wrapper, trace.Nullable:
		return ls.awaits[t.Elem]
	default:
		return t.Polled || slices.ContainsFunc(t.Variants, func(v trace.Variant) bool {
			return slices.ContainsFunc(v.Fields, func(f trace.Field) bool { return ls.awaits[f.Type] })
		})
	}
}

func (v value) place(ls *layouts) place { return ls.at(v.typ, uintptr(v.pointer), 0) }

func (ls *layouts) at(typ int, base uintptr, offset int64) place {
	return place{&ls.Types[typ], typ, base + uintptr(offset)}
}

//go:norace
//go:nocheckptr
func read[T uint8 | uint16 | uint32 | uint64](address uintptr) T {
	return **(**T)(unsafe.Pointer(&address))
}

func readWord(address uintptr) uintptr { return uintptr(read[uint64](address)) }

func readUnsigned(address uintptr, size int64) uint64 {
	switch size {
	case 1:
		return uint64(read[uint8](address))
	case 2:
		return uint64(read[uint16](address))
	case 4:
		return uint64(read[uint32](address))
	}
	return read[uint64](address)
}

// integer reads a Signed or an Unsigned.
func (p place) integer() int64 {
	bits := int64(readUnsigned(p.address, p.Size))
	if unused := 64 - 8*p.Size; p.Kind == trace.Signed {
		return bits << unused >> unused
	}
	return bits
}

// guarded reports whether a walk got to its end without a fault.
func guarded(walk func()) (ok bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() { ok = recover() == nil }()
	walk()
	return true
}

// stateOf returns the number of a machine's state. During a poll, that is one more than the last.
func (ls *layouts) stateOf(frame place) int {
	m := &ls.Machines[frame.Elem]
	return int(readUnsigned(frame.address+uintptr(m.StateOffset), m.StateSize))
}

// slot finds a field of a state, and reports whether it holds a value.
func (ls *layouts) slot(frame place, s trace.Slot) (place, bool) {
	satisfied := func(g trace.Guard) bool { return (read[uint8](frame.address+uintptr(g.Offset)) != 0) == g.Value }
	p := ls.at(s.Type, frame.address, s.Offset)
	if len(s.Guards) > 0 && !slices.ContainsFunc(s.Guards, satisfied) {
		return p, false
	}
	if s.Boxed {
		if p.address = readWord(p.address); p.address == 0 {
			return p, false
		}
	}
	if s.InRun {
		p.address += uintptr(recursion.FrameOffset(s.OutputSize))
	}
	return p, true
}

// inner returns the one value within a pointer, dyn, wrapper or nullable, and reports whether there is one.
func (ls *layouts) inner(p place) (place, bool) {
	switch p.Kind {
	case trace.Pointer:
		return ls.at(p.Elem, readWord(p.address), 0), readWord(p.address) != 0
	case trace.Dyn:
		concrete, known := ls.concrete[Vtable(readWord(p.address))]
		return ls.at(concrete, readWord(p.address+word), 0), known
	case trace.Nullable:
		return ls.at(p.Elem, p.address, 0), readWord(p.address) != 0
	default:
		return ls.at(p.Elem, p.address, p.Offset), true
	}
}

// variant returns the case that an enum is in, or the body of a struct. It is nil for a tag that is nonsense.
func (ls *layouts) variant(p place) *trace.Variant {
	var tag int64
	if p.Kind == trace.Enum {
		tag = ls.at(p.Elem, p.address, p.Offset).integer()
	}
	for i := range p.Variants {
		if p.Variants[i].Tag == tag {
			return &p.Variants[i]
		}
	}
	return nil
}

// field returns a member of one of the library's structs.
func (ls *layouts) field(p place, name string) place {
	fields := p.Variants[0].Fields
	f := fields[slices.IndexFunc(fields, func(f trace.Field) bool { return f.Name == name })]
	return ls.at(f.Type, p.address, f.Offset)
}

// length returns how many elements a collection has.
func (ls *layouts) length(p place) int64 {
	switch p.Kind {
	case trace.Array:
		return p.Len
	case trace.Deque, trace.Tree:
		return ls.field(p, "len").integer()
	default:
		return int64(readWord(p.address + word))
	}
}

// element returns an element of an array or a slice.
func (ls *layouts) element(p place, i int64) place {
	if p.Kind == trace.Slice {
		p.address = readWord(p.address)
	}
	return ls.at(p.Elem, p.address, i*ls.Types[p.Elem].Size)
}

// elements returns the first few of any collection.
func (ls *layouts) elements(p place, limit int64) (list []place) {
	if p.Kind == trace.Tree {
		return ls.inOrder(nil, ls.field(p, "root"), limit, maxTreeHeight)
	}
	for i := range min(ls.length(p), limit) {
		if p.Kind == trace.Deque {
			slots := ls.field(p, "slots")
			list = append(list, ls.element(slots, (ls.field(p, "start").integer()+i)%ls.length(slots)))
		} else {
			list = append(list, ls.element(p, i))
		}
	}
	return list
}

const maxTreeHeight = 16

func (ls *layouts) inOrder(list []place, pointer place, limit int64, height int) []place {
	node, exists := ls.inner(pointer)
	if !exists || height == 0 {
		return list
	}
	pairs, children := ls.field(node, "pairs"), ls.field(node, "children")
	for i := int64(0); i <= ls.length(pairs) && int64(len(list)) < limit; i++ {
		if i < ls.length(children) {
			list = ls.inOrder(list, ls.element(children, i), limit, height-1)
		}
		if i < ls.length(pairs) && int64(len(list)) < limit {
			list = append(list, ls.element(pairs, i))
		}
	}
	return list
}
