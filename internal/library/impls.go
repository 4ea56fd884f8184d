package library

import (
	"slices"
	"strings"
)

// A Head is the outermost part of a type as the library writes it: the name of a struct, an enum or a primitive, or one of these.
type Head string

// The heads that are not names.
const (
	AnyHead     Head = "_" // that of a blanket impl
	RefHead     Head = "&"
	PointerHead Head = "*"
	SliceHead   Head = "[]"
	ArrayHead   Head = "[;]"
	TupleHead   Head = "("
	NeverHead   Head = "!"
	FnHead      Head = "fn"
	DynHead     Head = "dyn"
)

// An implSite is a file that has an impl for a head.
type implSite struct {
	head   Head
	module string
}

// Implementing returns the modules that may have an impl of a trait for a head. An empty trait name asks for inherent impls. The
// module that declares the type is omitted, because the checker has already read it.
func (lib *Library) Implementing(trait string, head Head) []string {
	var modules []string
	for _, site := range lib.impls()[trait] {
		if site.head == head {
			modules = append(modules, site.module)
		}
	}
	return modules
}

// scanImpls finds the impls of all files, by the name of their trait. Each impl must start its line, below any `#[each]`.
func (lib *Library) scanImpls() map[string][]implSite {
	sites, aliases := map[string][]implSite{}, map[Head][]Head{}
	for _, module := range lib.modules {
		for _, impl := range scanFile(lib.texts[module], aliases) {
			if site := (implSite{impl.head, module}); !slices.Contains(sites[impl.trait], site) {
				sites[impl.trait] = append(sites[impl.trait], site)
			}
		}
	}
	for trait, list := range sites {
		for i := 0; i < len(list); i++ {
			for _, head := range aliases[list[i].head] {
				if site := (implSite{head, list[i].module}); !slices.Contains(list, site) {
					list = append(list, site)
				}
			}
		}
		sites[trait] = list
	}
	return sites
}

type implHeader struct {
	trait string
	head  Head
}

// scanFile returns a file's impls for types that are declared elsewhere. It also records the file's type aliases and `use .. as
// ..` imports.
func scanFile(text string, aliases map[Head][]Head) (impls []implHeader) {
	var declared []Head
	each, end := map[Head]string{}, 0
	for line := range strings.Lines(text) {
		end += len(line)
		isNested := line[0] == ' '
		line = strings.TrimLeft(line, " ")
		if strings.HasPrefix(line, "pub") {
			_, line, _ = strings.Cut(line, " ")
		}
		switch keyword := line[:max(strings.IndexAny(line, " <("), 0)]; {
		case keyword == "#[each":
			name, types, _ := strings.Cut(line[len("#[each("):], ":")
			each[Head(name)] = types
		case keyword == "impl":
			impls = appendHeaders(impls, text[end-len(line)+len(keyword):], each)
			clear(each)
		case isNested:
		case keyword == "struct" || keyword == "enum":
			declared = append(declared, headOf(line[len(keyword):]))
		case keyword == "type":
			_, value := cutOutside(line, "=")
			name := headOf(line[len(keyword):])
			aliases[name] = append(aliases[name], lastName(headOf(value)))
		case keyword == "use":
			for before, after, found := strings.Cut(line, " as "); found; before, after, found = strings.Cut(after, " as ") {
				aliases[headOf(after)] = append(aliases[headOf(after)], Head(before[strings.LastIndexAny(before, " :{")+1:]))
			}
		}
	}
	impls = slices.DeleteFunc(impls, func(impl implHeader) bool { return slices.Contains(declared, impl.head) })
	for i, impl := range impls {
		impls[i].head = lastName(impl.head)
	}
	return impls
}

// appendHeaders reads an impl from after its keyword. Each has the lists of types from the `#[each]` above it.
func appendHeaders(impls []implHeader, text string, each map[Head]string) []implHeader {
	text, _, _ = strings.Cut(text, "{")
	var params string
	if strings.HasPrefix(text, "<") {
		params, text = cutOutside(text[1:], ">")
	}
	text, _ = cutOutside(text, "where ")
	trait := ""
	if before, after := cutOutside(text, " for "); after != "" {
		trait, text = string(lastName(headOf(strings.TrimLeft(before, " \n!")))), after
	}
	types, isEach := each[headOf(text)]
	if !isEach {
		types = text
	}
	for types != "" {
		text, types = cutOutside(types, ",")
		head := headOf(text)
		for rest := params; rest != ""; _, rest = cutOutside(rest, ",") {
			if first, _, _ := strings.Cut(string(head), "::"); headOf(rest) == Head(first) {
				head = AnyHead
			}
		}
		impls = append(impls, implHeader{trait, head})
	}
	return impls
}

// headOf returns the head of the type that starts a text. A name still has its path.
func headOf(text string) Head {
	switch text = strings.TrimLeft(text, " \n"); {
	case text == "" || text[0] == '<':
		return AnyHead
	case text[0] == '[':
		if _, length := cutOutside(text[1:], ";"); length != "" {
			return ArrayHead
		}
		return SliceHead
	case strings.IndexByte("&*(!", text[0]) >= 0:
		return Head(text[:1])
	}
	if end := strings.IndexAny(text, " \n<>(){},;"); end >= 0 {
		text = text[:end]
	}
	return Head(strings.TrimSuffix(text, ":"))
}

func lastName(path Head) Head { return path[strings.LastIndexByte(string(path), ':')+1:] }

// cutOutside cuts a text around the first separator that is outside all brackets. A bracket that closes nothing ends the text.
func cutOutside(text, separator string) (before, after string) {
	for i, depth := 0, 0; i < len(text) && depth >= 0; i++ {
		switch c := text[i]; {
		case c == '-': // of `->`
			i++
		case depth == 0 && c == separator[0] && strings.HasPrefix(text[i:], separator):
			return text[:i], text[i+len(separator):]
		case c == '<' || c == '(' || c == '[':
			depth++
		case c == '>' || c == ')' || c == ']':
			depth--
		}
	}
	return text, ""
}
