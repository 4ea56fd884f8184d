package flow

import (
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// A constructor is a set of values that the patterns in a matrix's first column treat alike, apart from their fields. Examples
// are `Some(_)`, a range of integers, and the slices of one length.
type constructor struct {
	fields []column
	rows   []row // those whose first pattern names it
	show   func(fields []string) string
}

// split returns the constructors of a column that some row mentions, and the text of a pattern for each one that no row
// mentions.
func (s *search) split(c column, rows []row) (present []constructor, absent []string) {
	var all []constructor
	switch t := c.typ; {
	case t.Kind == types.KindScalar && !t.Scalar.IsFloat():
		return s.splitRanges(t.Scalar, rows)
	case t.Kind == types.KindRef || t.Kind == types.KindRefMut:
		all = []constructor{reference(t, rows)}
	case t.Kind == types.KindTuple:
		all = []constructor{{fields: c.parts(t.Args), rows: rows, show: showTuple}}
	case t.Kind == types.KindAdt:
		all = s.variants(c, rows)
	case t.Kind == types.KindArray:
		all = []constructor{array(c, rows)}
	case t.Kind == types.KindSlice:
		all = s.lengths(c, rows)
	default:
		return nil, []string{"_"} // no list of floats or strings is complete
	}
	for _, candidate := range all {
		switch {
		case len(candidate.rows) > 0:
			present = append(present, candidate)
		case c.indirect || !slices.ContainsFunc(candidate.fields, func(f column) bool { return s.isUninhabited(f.typ, 0) }):
			absent = append(absent, candidate.show(slices.Repeat([]string{"_"}, len(candidate.fields))))
		}
	}
	return present, absent
}

func (c column) parts(fields []*types.Type) []column {
	columns := make([]column, len(fields))
	for i, t := range fields {
		columns[i] = column{t, c.indirect}
	}
	return columns
}

func (c column) elements(count int) []column {
	return slices.Repeat([]column{{c.typ.Elem(), c.indirect}}, count)
}

func reference(t *types.Type, rows []row) constructor {
	prefix := "&"
	if t.Kind == types.KindRefMut {
		prefix = "&mut "
	}
	return constructor{
		fields: []column{{t.Elem(), true}},
		rows:   slices.DeleteFunc(rows, func(r row) bool { return r.head().Kind == typed.PatLiteral }), // strings complete nothing
		show:   func(fields []string) string { return prefix + fields[0] },
	}
}

func (s *search) variants(c column, rows []row) []constructor {
	adt := c.typ.Adt
	s.spend(len(adt.Variants))
	all := make([]constructor, len(adt.Variants))
	for i, variant := range adt.Variants {
		all[i].fields = c.parts(s.fieldTypes(c.typ, variant))
		all[i].show = func(fields []string) string { return showVariant(adt, variant, fields) }
	}
	for _, r := range rows {
		all[r.head().Variant].rows = append(all[r.head().Variant].rows, r)
	}
	return all
}

func (s *search) fieldTypes(t *types.Type, variant *types.Variant) []*types.Type {
	fields := make([]*types.Type, len(variant.Fields))
	for i, field := range variant.Fields {
		fields[i] = s.env.FieldType(t, field)
	}
	return fields
}

// extent returns the longest prefix and suffix among the slice patterns with a `..`, and the greatest length of those without
// one, or -1.
func extent(rows []row) (prefix, suffix, fixed int) {
	fixed = -1
	for _, r := range rows {
		if p := r.head(); p.Rest < 0 {
			fixed = max(fixed, len(p.Subs))
		} else {
			prefix, suffix = max(prefix, p.Rest), max(suffix, len(p.Subs)-p.Rest-1)
		}
	}
	return prefix, suffix, fixed
}

// array leaves out the elements in the middle that no pattern names.
func array(c column, rows []row) constructor {
	prefix, suffix, fixed := extent(rows)
	if length, known := arrayLength(c.typ); known && (fixed >= 0 || uint64(prefix+suffix) >= length) {
		return constructor{fields: c.elements(int(length)), rows: rows, show: showSlice}
	}
	return constructor{fields: c.elements(prefix + suffix), rows: rows, show: showOpenSlice(prefix)}
}

// lengths has a constructor for each length that the patterns tell apart, and a last one for all longer slices.
func (s *search) lengths(c column, rows []row) []constructor {
	prefix, suffix, fixed := extent(rows)
	longest := max(fixed+1, prefix+suffix)
	if !s.spend(longest * longest / 2) {
		return nil
	}
	elements := c.elements(longest)
	all := make([]constructor, longest+1)
	for length := range all {
		all[length] = constructor{fields: elements[:length], show: showSlice}
	}
	all[longest].show = showOpenSlice(longest - suffix)
	for _, r := range rows {
		from, to := len(r.head().Subs), len(r.head().Subs)
		if r.head().Rest >= 0 {
			from, to = from-1, longest
		}
		if !s.spend(to - from) {
			return nil
		}
		for length := from; length <= to; length++ {
			all[length].rows = append(all[length].rows, r)
		}
	}
	return all
}

// maxTypeDepth stops the descent into a type that contains itself, which is reported elsewhere.
const maxTypeDepth = 64

func (s *search) isUninhabited(t *types.Type, depth int) bool {
	if answer, known := s.uninhabited[t]; known || depth > maxTypeDepth || !s.spend(1) {
		return answer
	}
	anyOf := func(parts []*types.Type) bool {
		return slices.ContainsFunc(parts, func(part *types.Type) bool { return s.isUninhabited(part, depth+1) })
	}
	answer := false
	switch t.Kind {
	case types.KindNever:
		answer = true
	case types.KindTuple:
		answer = anyOf(t.Args)
	case types.KindArray:
		length, _ := arrayLength(t)
		answer = length > 0 && anyOf(t.Args[:1])
	case types.KindAdt:
		answer = t.Adt.Foreign == nil &&
			!slices.ContainsFunc(t.Adt.Variants, func(v *types.Variant) bool { return !anyOf(s.fieldTypes(t, v)) })
	default:
	}
	s.uninhabited[t] = answer
	return answer
}

func showTuple(fields []string) string {
	if len(fields) == 1 {
		return "(" + fields[0] + ",)"
	}
	return "(" + strings.Join(fields, ", ") + ")"
}

func showSlice(elements []string) string { return "[" + strings.Join(elements, ", ") + "]" }

func showOpenSlice(prefix int) func([]string) string {
	return func(elements []string) string { return showSlice(slices.Insert(elements, prefix, "..")) }
}

func showVariant(adt *types.Adt, variant *types.Variant, fields []string) string {
	name := adt.Name
	if adt.Role == types.RoleOption || adt.Role == types.RoleResult {
		name = variant.Name
	} else if adt.IsEnum {
		name += "::" + variant.Name
	}
	switch {
	case len(fields) == 0:
		return name
	case variant.Fields[0].Name == "0":
		return name + "(" + strings.Join(fields, ", ") + ")"
	}
	var named []string
	for i, field := range fields {
		if field != "_" {
			named = append(named, variant.Fields[i].Name+": "+field)
		}
	}
	if len(named) < len(fields) {
		named = append(named, "..")
	}
	return name + " { " + strings.Join(named, ", ") + " }"
}
