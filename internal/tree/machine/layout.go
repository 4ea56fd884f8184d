package machine

import (
	"cmp"
	"math"
	"slices"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// Word is the size of a pointer. Only 64-bit targets are supported.
const Word = 8

// TooLarge is where sizes stop growing, far above any that is accepted.
const TooLarge = 1 << 50

// A Layout is the memory that a type takes in Go.
type Layout struct {
	Size, Align int64
	HasPointers bool
}

// A Record is the Go struct that a struct or enum is stored as.
type Record struct {
	Layout
	Members []*Member // in memory order
	Tag     *Member   // of an enum
	TagKind scalar.Kind
	of      map[[2]int]*Member
}

// A Member is a field of a Record. Variants share a member where they hold the same type, and never
// otherwise, so a reference into one variant cannot see another's bytes as its own.
type Member struct {
	Layout
	Type           *ir.Type // nil for the tag
	Offset         int64
	Variant, Field int // the first that it holds
	Shared         bool
}

// Member returns where a field that is not empty is stored.
func (r *Record) Member(variant, field int) *Member { return r.of[[2]int{variant, field}] }

// Layouts computes what Go will, so that `check` need not run Go. The emitted code asserts the results.
type Layouts struct {
	Of      map[*ir.Func]*Machine // a future's layout is its machine's
	records map[*ir.Type]*Record
}

// NewLayouts returns Layouts that know no machines yet.
func NewLayouts() Layouts { return Layouts{map[*ir.Func]*Machine{}, map[*ir.Type]*Record{}} }

// AlignUp rounds n up to a multiple of align.
func AlignUp(n, align int64) int64 { return (n + align - 1) / align * align }

// NullablePointer returns the pointer that an Option is stored as, with nil for None, or else nil.
func NullablePointer(t *ir.Type) *ir.Type {
	if t.Kind != ir.Enum || !t.Source.Is(types.RoleOption) {
		return nil
	}
	held := t.Parts()[0]
	if p := held.Unwrapped(); p.Kind == ir.Pointer && (!p.Raw || held.IsBox) && p.Elem.Kind != ir.Slice && p.Elem.Kind != ir.Str {
		return p
	}
	return nil
}

// StoredAs returns the type whose Go type t has.
func StoredAs(t *ir.Type) *ir.Type { return cmp.Or(NullablePointer(t.Unwrapped()), t.Unwrapped()) }

// shape describes the types that are not made of others, as `#[shape]` does.
func shape(t *ir.Type) string {
	switch {
	case t.Kind == ir.Opaque:
		return t.Foreign.Shape
	case t.Kind == ir.Scalar && t.Scalar.Is128():
		return "88"
	case t.Kind == ir.Scalar:
		return string(rune('0' + t.Scalar.Bits()/8))
	case t.Kind == ir.Pointer && t.Elem.Kind == ir.Slice:
		return "p88"
	case t.Kind == ir.Pointer && t.Elem.Kind == ir.Str:
		return "p8"
	case t.Kind == ir.Pointer && t.Elem.Kind == ir.Dyn:
		return "pp"
	}
	return "p"
}

func shapeLayout(shape string, pointer func(offset int64)) Layout {
	l := Layout{Align: 1}
	for _, c := range shape {
		size := int64(c - '0')
		if c == 'p' {
			size, l.HasPointers = Word, true
			pointer(l.Size)
		}
		l.Size, l.Align = l.Size+size, max(l.Align, size)
	}
	return l
}

// Layout returns the size and alignment of a sized type.
func (ls Layouts) Layout(t *ir.Type) Layout {
	switch t = StoredAs(t); {
	case t.IsEmpty():
		return Layout{Align: 1}
	case t.Kind == ir.Future:
		return ls.Of[t.Func].Layout
	case t.Kind == ir.Array:
		l := ls.Layout(t.Elem)
		if l.Size > 0 {
			l.Size *= min(t.Len, TooLarge/l.Size)
		}
		return l
	case t.Kind == ir.Struct || t.Kind == ir.Enum:
		return ls.Record(t).Layout
	}
	return shapeLayout(shape(t), func(int64) {})
}

// Pointers returns the offsets of a type's pointer words, in order.
func (ls Layouts) Pointers(t *ir.Type) []int64 {
	var offsets []int64
	add := func(base int64, inner []int64) {
		for _, offset := range inner {
			offsets = append(offsets, base+offset)
		}
	}
	switch t = StoredAs(t); {
	case !ls.Layout(t).HasPointers:
	case t.Kind == ir.Future:
		return ls.Of[t.Func].Pointers
	case t.Kind == ir.Array:
		size, inner := ls.Layout(t.Elem).Size, ls.Pointers(t.Elem)
		for i := range t.Len {
			add(i*size, inner)
		}
	case t.Kind == ir.Struct || t.Kind == ir.Enum:
		for _, m := range ls.Record(t).Members {
			if m.HasPointers {
				add(m.Offset, ls.Pointers(m.Type))
			}
		}
	default:
		shapeLayout(shape(t), func(offset int64) { offsets = append(offsets, offset) })
	}
	return offsets
}

// Record returns how a struct or enum is stored. Members are sorted by alignment, which leaves no
// gaps, with pointers first, which lets frames that hold them overlap.
func (ls Layouts) Record(t *ir.Type) *Record {
	if known := ls.records[t]; known != nil {
		return known
	}
	r := &Record{Layout: Layout{Align: 1}, of: map[[2]int]*Member{}}
	if t.Kind == ir.Enum {
		r.TagKind = tagKind(t)
		size := int64(r.TagKind.Bits() / 8)
		r.Tag = &Member{Layout: Layout{Size: size, Align: size}}
		r.Members = append(r.Members, r.Tag)
	}
	ls.addMembers(r, t)
	if !t.Ordered {
		slices.SortStableFunc(r.Members, func(x, y *Member) int { return cmp.Compare(y.Rank(), x.Rank()) })
	}
	for _, m := range r.Members {
		m.Offset = AlignUp(r.Size, m.Align)
		r.Layout = Layout{min(m.Offset+m.Size, TooLarge), max(r.Align, m.Align), r.HasPointers || m.HasPointers}
	}
	r.Size = AlignUp(r.Size, r.Align)
	ls.records[t] = r
	return r
}

// Rank orders values for placing: those with pointers, and then by alignment.
func (l Layout) Rank() int64 {
	if l.HasPointers {
		return Word + 1
	}
	return l.Align
}

func (ls Layouts) addMembers(r *Record, t *ir.Type) {
	byType := map[*ir.Type][]*Member{}
	for v, variant := range t.Variants {
		taken := map[*ir.Type]int{}
		for i, f := range variant.Fields {
			if f.Type.IsEmpty() {
				continue
			}
			n := taken[f.Type]
			if taken[f.Type]++; n < len(byType[f.Type]) {
				byType[f.Type][n].Shared = true
			} else {
				m := &Member{Layout: ls.Layout(f.Type), Type: f.Type, Variant: v, Field: i}
				byType[f.Type], r.Members = append(byType[f.Type], m), append(r.Members, m)
			}
			r.of[[2]int{v, i}] = byType[f.Type][n]
		}
	}
}

func tagKind(enum *ir.Type) scalar.Kind {
	var least, most int64
	for _, v := range enum.Variants {
		least, most = min(least, v.Discriminant), max(most, v.Discriminant)
	}
	switch {
	case least == 0 && most <= math.MaxUint8:
		return scalar.U8
	case least == 0 && most <= math.MaxUint16:
		return scalar.U16
	case least >= math.MinInt32 && most <= math.MaxInt32:
		return scalar.I32
	}
	return scalar.I64
}
