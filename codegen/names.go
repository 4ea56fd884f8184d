package codegen

import (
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

// globalNames are the names at the top of the package. The user's items get theirs first. All others
// keep clear of the names of variables, so that no variable has to be renamed for their sake.
type globalNames struct {
	*namespace
	prefix    string // of those that fresh hands out
	variables map[string]bool
	funcs     map[*ir.Func]string
	isFunc    map[string]bool
}

// ownVariables are the receivers, parameters and variables that the emitted methods have besides the user's.
var ownVariables = []string{"f", "s", "d", "l", "at", "cx", "none", "ready", "state", "output", "dump"}

func newGlobalNames(p *ir.Program, imports []string) *globalNames {
	n := &globalNames{
		namespace: newNamespace(slices.Concat(gotypes.Universe.Names(), []string{"main", "init", "rt", "unsafe", "math"}, runtimePackages, imports)...),
		variables: map[string]bool{},
		funcs:     map[*ir.Func]string{}, isFunc: map[string]bool{},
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
		if !fn.InLibrary() && !fn.Constant && len(fn.Args) == 0 && fn.Kind <= ir.Async && !strings.Contains(fn.Name, "{") {
			n.funcs[fn] = n.claim(funcName(fn), func(name string) bool { return slices.Contains(ownVariables, name) })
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
		n.funcs[fn] = n.fresh(funcName(fn))
	}
	return n.funcs[fn]
}

func funcName(fn *ir.Func) string {
	switch {
	case fn.Name == "main" && fn.Kind == ir.Async:
		return "asyncMain"
	case fn.Name == "main":
		return "userMain"
	case strings.Contains(fn.Name, "{"):
		return withArguments(camel(strings.Replace(fn.Name, "async block", "block", 1)), fn.Args)
	}
	return withArguments(identifier(fn.Name), fn.Args)
}

func withArguments(name string, args []*ir.Type) string {
	for _, arg := range args {
		if len(name) > maxNameLength {
			break
		}
		if longer := name + "_" + typeName(arg); len(longer) <= maxNameLength {
			name = longer
		}
	}
	return name
}

// typeName spells a type as part of a name.
func typeName(t *ir.Type) string { return identifier(sourceName(t.Source, maxNameLength)) }

func sourceName(t *types.Type, room int) string {
	var name string
	switch t.Kind {
	case types.KindRef, types.KindRefMut, types.KindRaw:
		if t.Elem().Kind == types.KindStr || t.Elem().Kind == types.KindSlice {
			return sourceName(t.Elem(), room)
		}
		name = "ref"
	case types.KindAdt:
		name = t.Adt.Name
	case types.KindTuple:
		if name = "tuple"; len(t.Args) == 0 {
			name = "unit"
		}
	case types.KindArray, types.KindSlice, types.KindFnPtr:
		name = map[types.Kind]string{types.KindArray: "array", types.KindSlice: "slice", types.KindFnPtr: "fn"}[t.Kind]
	case types.KindDyn:
		if name = "dyn"; t.Dyn.Trait != nil {
			name += t.Dyn.Trait.Name
		}
	case types.KindFnItem, types.KindFuture, types.KindClosure:
		if t.Closure == nil {
			return t.Func.Name
		}
		kind := map[types.Kind]string{types.KindFuture: "block", types.KindClosure: "closure"}[t.Kind]
		return camel(t.Closure.Owner.Name, kind, strconv.Itoa(t.Closure.Span.Line()))
	case types.KindNever:
		return "never"
	default:
		return t.String()
	}
	for _, arg := range t.Args {
		if room > len(name) {
			name += "_" + sourceName(arg, room-len(name)-1)
		}
	}
	return name
}
