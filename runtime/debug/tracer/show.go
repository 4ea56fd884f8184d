package tracer

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/asyncc/asyncc/internal/observe/trace"
	"github.com/asyncc/asyncc/runtime/std"
)

// The limits on the text of one value.
const (
	maxValueBytes = 160
	maxTextBytes  = 64
	maxElements   = 10
	maxNesting    = 32
)

const (
	noValue    = "(no value)"
	unreadable = "(unreadable)"
	ellipsis   = "…"
)

// A printer writes a value much as Rust's {:?} does.
type printer struct {
	*layouts
	strings.Builder
	nesting int
}

func (ls *layouts) show(p place) string {
	pr := &printer{layouts: ls}
	if !guarded(func() { pr.value(p) }) {
		return unreadable
	}
	return pr.String()
}

func (pr *printer) value(p place) {
	if pr.Len() >= maxValueBytes || pr.nesting == maxNesting {
		pr.WriteString(ellipsis)
		return
	}
	pr.nesting++
	defer func() { pr.nesting-- }()
	switch p.Kind {
	case trace.Pointer, trace.Dyn, trace.Wrapper, trace.Nullable:
		pr.indirect(p)
	case trace.Slice, trace.Array, trace.Deque:
		pr.collection("[", p, pr.value, "]")
	case trace.Map:
		pr.collection("{", pr.at(p.Elem, p.address, p.Offset), pr.entry, "}")
	case trace.Struct, trace.Enum:
		pr.fields(p)
	default:
		pr.WriteString(pr.atom(p))
	}
}

func (pr *printer) atom(p place) string {
	switch p.Kind {
	case trace.Bool:
		return strconv.FormatBool(p.integer() != 0)
	case trace.Char:
		return strconv.QuoteRune(rune(p.integer()))
	case trace.Signed, trace.Unsigned:
		return showInteger(p)
	case trace.Float:
		return showFloat(p)
	case trace.Text:
		return pr.text(p)
	case trace.Duration:
		return showDuration(uint64(pr.field(p, "secs").integer()), pr.field(p, "nanos").integer())
	case trace.Future:
		m := &pr.Machines[p.Elem]
		if state := pr.stateOf(p); !m.InLibrary && state < len(m.States) {
			return m.Name + "::" + m.States[state].Name
		}
		return m.Name
	default:
		return p.Name
	}
}

func showInteger(p place) string {
	switch {
	case p.Size == 16 && p.Kind == trace.Signed:
		return std.NewI128(read[uint64](p.address+8), read[uint64](p.address)).String()
	case p.Size == 16:
		return std.NewU128(read[uint64](p.address+8), read[uint64](p.address)).String()
	case p.Kind == trace.Signed:
		return strconv.FormatInt(p.integer(), 10)
	}
	return strconv.FormatUint(uint64(p.integer()), 10)
}

func showFloat(p place) string {
	number := math.Float64frombits(uint64(p.integer()))
	if p.Size == 4 {
		number = float64(math.Float32frombits(uint32(p.integer())))
	}
	format := byte('f')
	if size := math.Abs(number); size >= 1e16 || size != 0 && size < 1e-5 {
		format = 'e'
	}
	text := strconv.FormatFloat(number, format, -1, int(8*p.Size))
	if !strings.ContainsAny(text, ".eIN") {
		text += ".0"
	}
	return text
}

func showDuration(secs uint64, nanos int64) string {
	if secs == 0 {
		return time.Duration(nanos).String()
	}
	fraction := strings.TrimRight("."+strconv.FormatInt(1e9+nanos, 10)[1:], "0")
	return strconv.FormatUint(secs, 10) + strings.TrimSuffix(fraction, ".") + "s"
}

func (pr *printer) text(p place) string {
	var bytes []byte
	for i := range min(pr.length(p), maxTextBytes+utf8.UTFMax) {
		b := read[uint8](readWord(p.address) + uintptr(i))
		if i >= maxTextBytes && utf8.RuneStart(b) {
			return strconv.Quote(string(bytes)) + ellipsis
		}
		bytes = append(bytes, b)
	}
	return strconv.Quote(string(bytes))
}

func (pr *printer) indirect(p place) {
	switch inner, exists := pr.inner(p); {
	case !exists && p.Kind == trace.Nullable:
		pr.WriteString("None")
	case !exists:
		pr.WriteString(noValue)
	case p.Name == "":
		pr.value(inner)
	default:
		pr.WriteString(p.Name + "(")
		pr.value(inner)
		pr.WriteString(")")
	}
}

func (pr *printer) collection(opening string, p place, element func(place), closing string) {
	pr.WriteString(opening)
	left := pr.length(p)
	for i, e := range pr.elements(p, maxElements) {
		if pr.Len() >= maxValueBytes {
			break
		}
		element(e)
		if left--; int64(i+1) < pr.length(p) {
			pr.WriteString(", ")
		}
	}
	if left > 0 {
		pr.WriteString(ellipsis + " " + strconv.FormatInt(left, 10) + " more")
	}
	pr.WriteString(closing)
}

// entry writes a pair of a map. A set is a map whose values are ().
func (pr *printer) entry(pair place) {
	pr.value(pr.field(pair, "0"))
	if v := pr.field(pair, "1"); v.Size > 0 {
		pr.WriteString(": ")
		pr.value(v)
	}
}

func (pr *printer) fields(p place) {
	v := pr.variant(p)
	if v == nil {
		pr.WriteString(unreadable)
		return
	}
	pr.WriteString(v.Name)
	if len(v.Fields) == 0 && v.Name != "" {
		return
	}
	opening, closing, named := "(", ")", len(v.Fields) > 0 && v.Fields[0].Name != "0"
	if named {
		opening, closing = " { ", " }"
	}
	pr.WriteString(opening)
	for i, f := range v.Fields {
		if i > 0 {
			pr.WriteString(", ")
		}
		if pr.Len() >= maxValueBytes {
			pr.WriteString(ellipsis)
			break
		}
		if named {
			pr.WriteString(f.Name + ": ")
		}
		pr.value(pr.at(f.Type, p.address, f.Offset))
	}
	pr.WriteString(closing)
}
