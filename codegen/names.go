package codegen

import (
	"cmp"
	"go/token"
	gotypes "go/types"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// maxNameLength is where a name stops spelling out generic arguments.
const maxNameLength = 48

const digits = "0123456789"

// A namespace hands out distinct names.
type namespace struct {
	taken   map[string]bool
	repeats map[string]int
}

func newNamespace(taken ...string) *namespace {
	n := &namespace{map[string]bool{}, map[string]int{}}
	for _, name := range taken {
		n.taken[name] = true
	}
	return n
}

// claim returns want, or want with a number if it is taken or refused.
func (n *namespace) claim(want string, refused func(string) bool) string {
	want = identifier(want)
	name := want
	if token.IsKeyword(name) {
		name += "_"
	}
	for ; n.taken[name] || refused != nil && refused(name); n.repeats[want]++ {
		if name = want; strings.TrimRight(want, digits) != want {
			name += "_"
		}
		name += strconv.Itoa(n.repeats[want] + 2)
	}
	n.taken[name] = true
	return name
}

// release lets a name be used again, by a variable in another block.
func (n *namespace) release(name string) {
	delete(n.taken, name)
	if base := strings.TrimRight(name, digits); n.repeats[base] > 0 {
		n.repeats[base]--
	}
}

// identifier turns a path or a description into a Go identifier.
func identifier(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := strings.Join(words, "_")
	if first, _ := utf8.DecodeRuneInString(name); name == "" || name == "_" || unicode.IsDigit(first) {
		return "f" + name
	}
	return name
}

// camel joins the words of names, as in `takeTurnsFuture`.
func camel(names ...string) string {
	var out []rune
	for word := range strings.SplitSeq(identifier(strings.Join(names, "_")), "_") {
		for i, r := range word {
			if len(out) == 0 {
				r = unicode.ToLower(r)
			} else if i == 0 {
				r = unicode.ToUpper(r)
			}
			out = append(out, r)
		}
	}
	return string(out)
}

func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return unicode.ReplacementChar
}

// where returns "file:line" for a comment.
func where(at source.Span) string { return filepath.Base(at.File.Name) + ":" + strconv.Itoa(at.Line()) }

// globalNames hands out the package-level names. The user's functions are named first, so they keep the source's names.
// Generated names avoid those of all variables, so that the user's variables keep their names too.
type globalNames struct {
	*namespace
	prefix    string // starts each name that fresh returns
	variables map[string]bool
	funcs     map[*ir.Func]string
	isFunc    map[string]bool
	closures  map[source.Span]string // what tells each closure and async block from the others in its function
}

// ownVariables are the receivers, parameters and variables that the emitted methods have besides the user's.
var ownVariables = []string{"f", "s", "d", "l", "at", "cx", "none", "ready", "state", "output", "dump"}

func newGlobalNames(p *ir.Program, imports []string) *globalNames {
	reserved := []string{"main", "init", "rt", "unsafe", "math"}
	n := &globalNames{
		namespace: newNamespace(slices.Concat(gotypes.Universe.Names(), reserved, runtimePackages, imports)...),
		variables: map[string]bool{},
		funcs:     map[*ir.Func]string{}, isFunc: map[string]bool{}, closures: describeClosures(p),
	}
	for _, name := range ownVariables {
		n.variables[name] = true
	}
	for _, fn := range p.Funcs {
		if fn.Kind == ir.Foreign && !fn.Foreign.Bridged {
			imported, _ := splitForeign(fn.Foreign.Go)
			n.taken[path.Base(imported)] = true
		}
		for _, param := range fn.Params {
			n.variables[param.Name] = true
		}
		ir.Walk(fn.Body, func(s *ir.Stmt) { s.Defines(func(l *ir.Local) { n.variables[l.Name] = true }) })
	}
	for _, fn := range p.Funcs {
		if !fn.InLibrary() && !fn.Constant && len(fn.Args) == 0 && fn.HasBody() && !strings.Contains(fn.Name, "{") {
			n.funcs[fn] = n.claim(n.funcName(fn), func(name string) bool { return slices.Contains(ownVariables, name) })
			n.isFunc[n.funcs[fn]] = true
		}
	}
	return n
}

func (n *globalNames) fresh(want string) string {
	return n.claim(n.prefix+strings.TrimPrefix(want, n.prefix), func(name string) bool { return n.variables[name] })
}

func (n *globalNames) ofFunc(fn *ir.Func) string {
	if n.funcs[fn] == "" {
		n.funcs[fn] = n.fresh(n.funcName(fn))
	}
	return n.funcs[fn]
}

func (n *globalNames) funcName(fn *ir.Func) string {
	name := identifier(fn.Name)
	switch owner, _, isClosure := strings.Cut(fn.Name, "::{"); {
	case fn.Name == "main" && fn.Kind == ir.Async:
		return "asyncMain"
	case fn.Name == "main":
		return "userMain"
	case isClosure && n.closures[fn.Span] != "":
		name = camel(owner, n.closures[fn.Span])
	case strings.Contains(fn.Name, "{"):
		name = camel(fn.Name)
	}
	for _, arg := range fn.Args {
		if longer := name + "_" + n.typeName(arg); len(longer) <= maxNameLength {
			name = longer
		}
	}
	return name
}

// describeClosures returns words for each closure and async block, by its position: "closure" if its function has only
// one, and otherwise "closure at line 7".
func describeClosures(p *ir.Program) map[source.Span]string {
	type group struct {
		owner *types.Func
		words string
	}
	groups := map[group]map[source.Span]bool{}
	for _, t := range p.Types {
		if c := t.Source.Closure; c != nil {
			key := group{c.Owner, typeHead(t.Source)}
			if groups[key] == nil {
				groups[key] = map[source.Span]bool{}
			}
			groups[key][c.Span] = true
		}
	}
	described := map[source.Span]string{}
	for key, spans := range groups {
		for at := range spans {
			if described[at] = key.words; len(spans) > 1 {
				described[at] += " at line " + strconv.Itoa(at.Line())
			}
		}
	}
	return described
}

// typeName spells a type as part of a name, such as `Option_u32`.
func (n *globalNames) typeName(t *ir.Type) string {
	return identifier(n.spellType(t.Source, maxNameLength))
}

// spellType adds generic arguments to the name of a type while it is shorter than room.
func (n *globalNames) spellType(t *types.Type, room int) string {
	name := typeHead(t)
	switch {
	case t.Closure != nil:
		return camel(t.Closure.Owner.Name, cmp.Or(n.closures[t.Closure.Span], name))
	case t.Kind == types.KindFnItem || t.Kind == types.KindFuture:
		return name
	case pointee(t) != t && (t.Elem().Kind == types.KindStr || t.Elem().Kind == types.KindSlice):
		return n.spellType(t.Elem(), room)
	}
	for _, arg := range t.Args {
		if room > len(name) {
			name += "_" + n.spellType(arg, room-len(name)-1)
		}
	}
	return name
}

// typeHead names a type without its generic arguments.
func typeHead(t *types.Type) string {
	switch t.Kind {
	case types.KindRef, types.KindRefMut, types.KindRaw:
		return "ref"
	case types.KindAdt:
		return t.Adt.Name
	case types.KindTuple:
		if len(t.Args) == 0 {
			return "unit"
		}
		return "tuple"
	case types.KindArray:
		return "array"
	case types.KindSlice:
		return "slice"
	case types.KindFnPtr:
		return "fn"
	case types.KindDyn:
		if t.Dyn.Trait == nil {
			return "dyn"
		}
		return "dyn" + t.Dyn.Trait.Name
	case types.KindClosure:
		return "closure"
	case types.KindFnItem, types.KindFuture:
		if t.Closure != nil {
			return "async block"
		}
		return t.Func.Name
	case types.KindNever:
		return "never"
	default:
		return t.String()
	}
}
