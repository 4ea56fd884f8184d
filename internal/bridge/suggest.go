package bridge

import (
	"cmp"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	aw "github.com/asyncc/asyncc/internal/tree/types"
)

// suggestion writes a declaration that matches Go's, keeping the user's names. It fails if that takes a type which the
// user would have to declare.
func (m *matcher) suggestion() (written string, ok bool) {
	ok = true
	spell := func(t types.Type, way Direction) string {
		text := m.spell(t, way)
		ok = ok && text != ""
		return text
	}
	var params []string
	if m.Receiver != nil {
		params = append(params, m.Syntax.Params[0].Span().Text())
	}
	for _, param := range m.wanted() {
		name := cmp.Or(param.Name(), "_")
		if len(m.Params) == m.passed()+len(m.wanted()) {
			name = ParamName(m.Syntax.Params[len(params)])
		}
		params = append(params, name+": "+spell(param.Type(), ToGo))
	}
	results := m.results()
	fallible := endsWith(results, errorType)
	if fallible {
		results = results[:len(results)-1]
	}
	result := strings.Join(mapped(results, func(t types.Type) string { return spell(t, FromGo) }), ", ")
	if len(results) != 1 {
		result = "(" + result + ")"
	}
	if fallible {
		result = "Result<" + result + ", go::Error>"
	}
	written = fmt.Sprintf("fn %s(%s) -> %s;", m.Syntax.Name.Name, strings.Join(params, ", "), result)
	if m.Syntax.Async {
		written = "async " + written
	}
	return strings.Replace(written, " -> ();", ";", 1), ok
}

// spell returns the usual type for one of Go's, or "".
func (b *binder) spell(t types.Type, way Direction) string {
	for _, adt := range slices.SortedFunc(maps.Keys(b.handles), func(x, y *aw.Adt) int { return cmp.Compare(x.Name, y.Name) }) {
		if types.Identical(t, b.handles[adt]) || types.Identical(t, b.Handles[adt]) {
			return adt.Name
		}
	}
	switch types.TypeString(types.Unalias(t), nil) {
	case "time.Duration":
		return "Duration"
	case "error":
		return "go::Error"
	case "rune":
		return "char"
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		if t.Kind() == types.String {
			return map[Direction]string{ToGo: "&str", FromGo: "String"}[way]
		}
		for k := range scalar.NumKinds {
			if k != scalar.Char && !k.Is128() && goNumbers[k][0] == t.Kind() {
				return k.String()
			}
		}
	case *types.Slice:
		if _, isNested := t.Elem().Underlying().(*types.Slice); !isNested && b.spell(t.Elem(), way) != "" {
			return fmt.Sprintf(map[Direction]string{ToGo: "&[%s]", FromGo: "Vec<%s>"}[way], b.spell(t.Elem(), way))
		}
	case *types.Array:
		if elem := b.spell(t.Elem(), way); elem != "" {
			return fmt.Sprintf("[%s; %d]", elem, t.Len())
		}
	}
	return ""
}
