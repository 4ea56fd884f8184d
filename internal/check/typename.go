package check

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/library"
	"github.com/asyncc/asyncc/internal/tree/types"
)

func (p *program) TypeName(t *types.Type) string { return t.Qualified(namer{p}) }

// A namer writes the paths of declarations as rustc's `type_name` does.
type namer struct{ *program }

// closureSegment is what a closure, an async block or the body of an async fn adds to a path.
const closureSegment = "::{{closure}}"

func (n namer) Type(t *types.Type) string {
	switch {
	case t.Kind == types.KindParam: // of the impl around an item that is declared in a method
		return "_"
	case t.Kind == types.KindAdt:
		return n.declared(n.AdtOf(t.Adt).Def.Scope.Path(), t.Adt.Name, t.Adt.Span, t.Args)
	case t.Kind == types.KindFnItem:
		return n.function(t.Func, t.Args)
	case t.Func != nil:
		return n.function(t.Func, t.Args) + closureSegment
	}
	return n.function(t.Closure.Owner, t.Args) + n.closuresAround(t.Closure.Span, t.Closure.Owner)
}

func (n namer) Trait(t *types.Trait) string {
	path, _ := n.path(n.TraitOf(t).Def.Scope.Path(), t.Name, t.Span)
	return path
}

// leadingLifetimes matches the text after a declaration's name, because the syntax tree omits lifetimes.
var leadingLifetimes = regexp.MustCompile(`^\s*<(\s*'\w+[^,>]*,?)+`)

// path returns the path of the item whose name is at a span, and the number of its lifetime parameters.
func (n namer) path(module []string, name string, at source.Span) (path string, lifetimes int) {
	if origin, ok := library.OriginOf(module, name); ok && at.InLibrary() {
		return origin.Module + "::" + name, origin.Lifetimes
	}
	for param := range strings.SplitSeq(leadingLifetimes.FindString(at.File.Text[at.End:]), ",") {
		if param != "" {
			lifetimes++
		}
	}
	return n.parent(module, at) + "::" + name, lifetimes
}

// declared writes a struct or an enum with its arguments.
func (n namer) declared(module []string, name string, at source.Span, args []*types.Type) string {
	path, lifetimes := n.path(module, name, at)
	return path + angled(append(slices.Repeat([]string{"'_"}, lifetimes), n.names(args)...))
}

// parent returns the path of the module or the body that holds the item whose name is at a span.
func (n namer) parent(module []string, at source.Span) string {
	if at.InLibrary() {
		return strings.Join(module, "::")
	}
	// The functions are in source order, so the last one around the item is the innermost.
	for _, fn := range slices.Backward(n.functions) {
		if fn.Span != at && n.FnOf(fn).Syntax.Span().Contains(at) {
			body := n.function(fn, nil) + n.closuresAround(at, fn)
			return strings.Join(append([]string{body}, module[len(fn.Module):]...), "::")
		}
	}
	root := filepath.Base(n.Files()[0].Span().File.Name)
	crate := strings.ReplaceAll(strings.TrimSuffix(root, filepath.Ext(root)), "-", "_")
	return strings.Join(append([]string{crate}, module...), "::")
}

// closuresAround returns the segments that lead from a function to a span in its body.
func (n namer) closuresAround(at source.Span, owner *types.Func) string {
	around := map[source.Span]bool{}
	if owner.Kind == types.FuncAsync {
		around[owner.Span] = true
	}
	for closure := range n.Closures {
		if closure.Owner == owner && closure.Span.Contains(at) {
			around[closure.Span] = true
		}
	}
	return strings.Repeat(closureSegment, len(around))
}

// function writes a function with its arguments, which are nil where it is named as the parent of an item.
func (n namer) function(fn *types.Func, args []*types.Type) string {
	generics := n.FnOf(fn).Generics
	if fn.Kind == types.FuncConstructor {
		path, _ := n.path(fn.Module, fn.Self.Adt.Name, fn.Span)
		if path += angled(n.names(args)); fn.Self.Adt.IsEnum {
			path += "::" + fn.Name
		}
		return path + "::{{constructor}}"
	}
	own := "::" + fn.Name
	switch {
	case args != nil:
		own += angled(n.names(args[generics.Inherited:]))
	case fn.Trait != nil:
		return n.Trait(fn.Trait) + own
	default:
		args = generics.Args
	}
	switch {
	case fn.Trait != nil:
		return n.asTrait(fn.Trait, args[:generics.Inherited]) + own
	case fn.Implements:
		header := generics.Parent.Impl.Header()
		return n.asTrait(header.Trait, types.Map(header.Args, func(t *types.Type) *types.Type { return n.Types().Subst(t, args) })) + own
	case fn.Self != nil:
		return n.TypeName(n.Types().Subst(fn.Self, args)) + own
	}
	return n.parent(fn.Module, fn.Span) + own
}

// asTrait writes `<Self as Trait<..>>`.
func (n namer) asTrait(trait *types.Trait, args []*types.Type) string {
	return "<" + n.TypeName(args[0]) + " as " + n.Trait(trait) + angled(n.names(args[1:])) + ">"
}

func (n namer) names(list []*types.Type) []string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = n.TypeName(t)
	}
	return names
}

func angled(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return "<" + strings.Join(args, ", ") + ">"
}
