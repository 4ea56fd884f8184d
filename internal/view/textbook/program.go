package textbook

import (
	"cmp"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A declaration is a function as it was written.
type declaration struct {
	*syntax.Fn
	ofTrait bool // its signature is a trait's, and so must stay async
}

func (b *Book) findDeclarations() {
	var find func(items []syntax.Item, member, ofTrait bool)
	find = func(items []syntax.Item, member, ofTrait bool) {
		for _, item := range items {
			if _, isModule := item.(*syntax.Mod); !member && !isModule {
				b.items = append(b.items, item.Span())
			}
			switch item := item.(type) {
			case *syntax.Fn:
				b.functions[item.Name.Span()] = declaration{item, ofTrait}
			case *syntax.Impl:
				find(item.Members(), true, item.Trait != nil)
			case *syntax.Trait:
				find(item.Members(), true, true)
			case *syntax.Mod:
				find(item.Items, false, false)
			}
		}
	}
	find(b.typed.Files()[0].Items, false, false)
}

// A splice puts a machine's text in place of some of the root file.
type splice struct {
	source.Span
	of   *entry
	text string
}

// rewrite returns the root file with each machine in place of its function or block, and its definition after that item.
func (b *Book) rewrite() *source.File {
	var splices []splice
	for _, e := range b.entries {
		e.written = nil
		after, text := source.Span{Start: len(b.root.Text), End: len(b.root.Text)}, e.text()
		if i := slices.IndexFunc(b.items, func(item source.Span) bool { return item.Contains(e.Func.Span) }); i >= 0 {
			after = source.Span{Start: b.items[i].End, End: b.items[i].End}
		}
		switch {
		case e.sketch != "":
			text = commentedOut(text)
		case e.block() != nil:
			splices = append(splices, splice{e.block().Span, e, e.constructor})
		default:
			at := b.functions[e.owner.Span].Span()
			splices = append(splices, splice{at, e, strings.ReplaceAll(e.constructor, "\n", "\n"+indentation(at))})
		}
		splices = append(splices, splice{after, e, "\n\n" + strings.TrimSuffix(text, "\n")})
	}
	slices.SortStableFunc(splices, func(x, y splice) int { return cmp.Compare(x.Start, y.Start) })
	var out strings.Builder
	done := 0
	for _, s := range splices {
		if s.Start >= done { // or else it is a block within a machine, which has its own copy
			out.WriteString(b.root.Text[done:s.Start])
			s.of.written = append(s.of.written, source.Span{Start: out.Len(), End: out.Len() + len(s.text)})
			out.WriteString(s.text)
			done = s.End
		}
	}
	return source.NewFile(b.root.Name, out.String()+b.root.Text[done:])
}

func commentedOut(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		switch {
		case line == "\n":
			out.WriteString("//")
		case !strings.HasPrefix(line, "//"):
			out.WriteString("// ")
		}
		out.WriteString(line)
	}
	return out.String()
}
