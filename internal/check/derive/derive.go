// Package derive writes the source of derived impls, which is then parsed and checked like the library's.
//
// The text names its type only as `Self`, so it means the same in any scope.
package derive

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// Module returns the library module of a derivable trait.
func Module(trait string) (string, bool) {
	switch trait {
	case "Debug":
		return "std/fmt", true
	case "Clone":
		return "std/clone", true
	case "Copy":
		return "std/marker", true
	case "Default":
		return "std/default", true
	case "Hash":
		return "std/hash", true
	case "PartialEq", "Eq", "PartialOrd", "Ord":
		return "std/cmp", true
	}
	return "", false
}

// Source returns an impl block with the members that deriving a trait gives a struct or enum.
func Source(trait string, item syntax.Item) string {
	if _, isHandle := item.(*syntax.TypeAlias); isHandle {
		return "impl Derived {\n" + map[string]string{
			"Clone": "fn clone(&self) -> Self { *self }",
			"Debug": "fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str(\"" + item.Head().Name.Name + "\") }",
		}[trait] + "\n}\n"
	}
	t, member := describe(item), ""
	switch trait {
	case "Debug":
		member = "fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { " + t.each(variant.debug) + " }"
	case "Clone":
		member = "fn clone(&self) -> Self { " + t.clone() + " }"
	case "Default":
		member = "fn default() -> Self { " + t.fallback() + " }"
	case "Hash":
		member = "fn hash<Hasher_: std::hash::Hasher>(&self, state: &mut Hasher_) { " + t.hash() + " }"
	case "PartialEq":
		member = "fn eq(&self, other: &Self) -> bool { " + t.eq() + " }"
	case "PartialOrd":
		member = "fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> { " +
			t.order("PartialOrd::partial_cmp", "Some(std::cmp::Ordering::Equal)") + " }"
	case "Ord":
		member = "fn cmp(&self, other: &Self) -> std::cmp::Ordering { " + t.order("Ord::cmp", "std::cmp::Ordering::Equal") + " }"
	}
	return "impl Derived {\n" + member + "\n}\n"
}

const (
	ownTag   = "std::intrinsics::discriminant(self)"
	otherTag = "std::intrinsics::discriminant(other)"
)

type subject struct {
	variants []variant
	isEnum   bool
	isCopy   bool // whatever its arguments are
}

// A variant is a case of an enum or the body of a struct.
type variant struct {
	name, path string
	shape      syntax.Shape
	fields     []string
	inEnum     bool
	isDefault  bool
}

func describe(item syntax.Item) subject {
	var t subject
	var generics syntax.Generics
	switch item := item.(type) {
	case *syntax.Struct:
		generics = item.Generics
		t.variants = []variant{{name: item.Name.Name, path: "Self", shape: item.Shape, fields: fieldNames(item.Fields),
			isDefault: true}}
	case *syntax.Enum:
		generics, t.isEnum = item.Generics, true
		for _, v := range item.Variants {
			t.variants = append(t.variants, variant{
				name: v.Name.Name, path: "Self::" + raw(v.Name.Name), shape: v.Shape, fields: fieldNames(v.Fields),
				inEnum: true, isDefault: v.Attrs.Find("default") != nil,
			})
		}
	}
	t.isCopy = len(generics.Params) == 0 && slices.ContainsFunc(item.Head().Attrs, func(attr *syntax.Attr) bool {
		return attr.Name == "derive" && attr.Args.Find("Copy") != nil
	})
	return t
}

func fieldNames(fields []*syntax.Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		if names[i] = field.Name.Name; names[i] == "" {
			names[i] = strconv.Itoa(i)
		}
	}
	return names
}

// raw writes a name so that it cannot be taken for a keyword.
func raw(name string) string {
	if '0' <= name[0] && name[0] <= '9' {
		return name
	}
	return "r#" + name
}

// build writes the variant with a value or pattern for each field.
func (v variant) build(field func(name string) string) string {
	return v.path + " { " + v.join(", ", func(name string) string { return raw(name) + ": " + field(name) }) + " }"
}

func (v variant) join(separator string, part func(field string) string) string {
	parts := make([]string, len(v.fields))
	for i, field := range v.fields {
		parts[i] = part(field)
	}
	return strings.Join(parts, separator)
}

// runs is like join, for a chain of operators or calls. It splits a long chain into parts that stay within the parser's nesting
// limit.
func (v variant) runs(separator string, part func(field string) string) (runs []string) {
	const fieldsPerRun = 32
	for fields := range slices.Chunk(v.fields, fieldsPerRun) {
		runs = append(runs, variant{fields: fields}.join(separator, part))
	}
	return runs
}

// pattern binds the fields of an enum's variant in the value called self or other.
func (v variant) pattern(of string) string {
	return v.build(func(field string) string { return of + "_" + field })
}

// place returns a field of the value called self or other.
func (v variant) place(of, field string) string {
	if v.inEnum {
		return "*" + of + "_" + field
	}
	return of + "." + raw(field)
}

// each writes code that depends on the variant of self.
func (t subject) each(code func(variant) string) string {
	switch {
	case !t.isEnum:
		return code(t.variants[0])
	case len(t.variants) == 0:
		return "match *self {}"
	}
	var text strings.Builder
	for _, v := range t.variants {
		fmt.Fprintf(&text, "%s => { %s }\n", v.pattern("self"), code(v))
	}
	return "match self {\n" + text.String() + "}"
}

// pairs writes code that compares self and other field by field when they are the same variant. In any other case it uses byTag.
func (t subject) pairs(code func(variant) string, byTag string) string {
	if !t.isEnum {
		return code(t.variants[0])
	}
	var text strings.Builder
	for _, v := range t.variants {
		if len(v.fields) > 0 {
			fmt.Fprintf(&text, "(%s, %s) => { %s }\n", v.pattern("self"), v.pattern("other"), code(v))
		}
	}
	if text.Len() == 0 {
		return byTag
	}
	return "match (self, other) {\n" + text.String() + "_ => " + byTag + ",\n}"
}

func (v variant) debug() string {
	if len(v.fields) == 0 {
		return `f.write_str("` + v.name + `")`
	}
	builder := "debug_tuple"
	if v.shape == syntax.NamedShape {
		builder = "debug_struct"
	}
	code := fmt.Sprintf(`f.%s("%s")`, builder, v.name)
	runs := v.runs("", func(field string) string {
		if v.shape == syntax.NamedShape {
			return fmt.Sprintf(`.field("%s", &%s)`, field, v.place("self", field))
		}
		return ".field(&" + v.place("self", field) + ")"
	})
	if len(runs) > 1 {
		code = "let mut builder = " + code + "; builder"
	}
	return code + strings.Join(runs, "; builder") + ".finish()"
}

func (t subject) clone() string {
	if t.isCopy {
		return "*self"
	}
	return t.each(func(v variant) string {
		return v.build(func(field string) string { return "Clone::clone(&" + v.place("self", field) + ")" })
	})
}

func (t subject) fallback() string {
	at := slices.IndexFunc(t.variants, func(v variant) bool { return v.isDefault })
	return t.variants[at].build(func(string) string { return "Default::default()" })
}

func (t subject) hash() string {
	fields := t.each(func(v variant) string {
		return v.join("", func(field string) string { return "std::hash::Hash::hash(&" + v.place("self", field) + ", state); " })
	})
	switch tag := "std::hash::Hash::hash(&" + ownTag + ", state); "; {
	case !slices.ContainsFunc(t.variants, func(v variant) bool { return len(v.fields) > 0 }) && len(t.variants) > 1:
		return tag
	case len(t.variants) > 1:
		return tag + fields
	}
	return fields
}

func (t subject) eq() string {
	return t.pairs(func(v variant) string {
		if len(v.fields) == 0 {
			return "true"
		}
		runs := v.runs(" && ", func(field string) string { return v.place("self", field) + " == " + v.place("other", field) })
		var text strings.Builder
		for _, run := range runs[:len(runs)-1] {
			fmt.Fprintf(&text, "if !(%s) { return false }\n", run)
		}
		return text.String() + runs[len(runs)-1]
	}, ownTag+" == "+otherTag)
}

func (t subject) order(compare, equal string) string {
	return t.pairs(func(v variant) string {
		if len(v.fields) == 0 {
			return equal
		}
		var text strings.Builder
		for i, field := range v.fields {
			call := fmt.Sprintf("%s(&%s, &%s)", compare, v.place("self", field), v.place("other", field))
			if i == len(v.fields)-1 {
				text.WriteString(call)
			} else {
				fmt.Fprintf(&text, "match %s { %s => {} order => return order }\n", call, equal)
			}
		}
		return text.String()
	}, fmt.Sprintf("%s(&%s, &%s)", compare, ownTag, otherTag))
}
