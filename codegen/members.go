package codegen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// This file names the fields of Go structs. A field that has a name in the source keeps it. The others are named so:
//
//	struct Receiver(Rx)                 rx
//	struct Meters(u32)                  value
//	(u32, String)                       first, second
//	enum Request { Get(&str, Sender) }  getStr, getSender
//	Result<u32, u32>                    okOrErr, since variants share a field where they hold the same type

// A memberUse is a field of the source that a Go field holds.
type memberUse struct {
	variant *ir.Variant
	index   int
}

func (u memberUse) name() string { return u.variant.Fields[u.index].Name }

func (u memberUse) isNumbered() bool { return u.name() == strconv.Itoa(u.index) }

func (g *generator) memberUses(t *ir.Type) map[*machine.Member][]memberUse {
	record, uses := g.Record(t), map[*machine.Member][]memberUse{}
	for v, variant := range t.Variants {
		for i := range variant.Fields {
			m := record.Member(v, i)
			uses[m] = append(uses[m], memberUse{variant, i})
		}
	}
	return uses
}

// maxListedVariants is the most variants that the name of a shared field lists.
const maxListedVariants = 3

func memberName(t *ir.Type, m *machine.Member, uses []memberUse) string {
	if m.Type == nil {
		return "tag"
	}
	first := uses[0]
	if t.Kind == ir.Struct {
		return structFieldName(t, first)
	}
	if m.Shared && !first.isNumbered() && !slices.ContainsFunc(uses, func(u memberUse) bool { return u.name() != first.name() }) {
		return first.name()
	}
	if len(uses) > maxListedVariants {
		return camel("shared", typeWord(m.Type))
	}
	var variants []string
	for _, u := range uses {
		variants = append(variants, u.variant.Name)
	}
	name := strings.Join(variants, "_or_")
	switch {
	case !slices.ContainsFunc(uses, func(u memberUse) bool { return len(u.variant.Fields) > 1 || !u.isNumbered() }):
		return camel(name)
	case !m.Shared && !first.isNumbered():
		return camel(name, first.name())
	}
	return camel(name, first.distinction())
}

func structFieldName(t *ir.Type, u memberUse) string {
	switch {
	case !u.isNumbered():
		return u.name()
	case t.Source.Kind == types.KindTuple:
		return ordinal(u.index)
	case len(t.Fields()) == 1 && pointee(t.Fields()[0].Type.Source).Kind != types.KindAdt:
		return "value"
	}
	return camel(u.distinction())
}

// distinction tells a field from the others of its variant: by its type if that is enough, and otherwise by its position.
func (u memberUse) distinction() string {
	word := typeWord(u.variant.Fields[u.index].Type)
	for i, other := range u.variant.Fields {
		if i != u.index && typeWord(other.Type) == word {
			return ordinal(u.index)
		}
	}
	return word
}

// typeWord returns one word for a type, such as "Channel" for `&Channel<T>`.
func typeWord(t *ir.Type) string { return typeHead(pointee(t.Source)) }

func pointee(t *types.Type) *types.Type {
	for t.Kind == types.KindRef || t.Kind == types.KindRefMut || t.Kind == types.KindRaw {
		t = t.Elem()
	}
	return t
}

func ordinal(index int) string {
	if words := []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}; index < len(words) {
		return words[index]
	}
	return "field" + strconv.Itoa(index)
}
