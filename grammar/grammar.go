// Package grammar turns the text of a .aw file into a syntax tree.
//
// A scanner cuts the text into tokens and pairs its brackets. The grammar's rules are participle structs. They see each `{ ..
// }`, `#[ .. ]` and list of macro arguments as a single token, called a group. Each rule has a method that builds its part of
// the tree, and the builder parses the inside of a group when it reaches it. Groups confine a syntax error to its statement or
// item, let the library's bodies be parsed on demand, and let each macro have its own syntax.
//
// The rules never backtrack: participle runs with no lookahead, and where there are many alternatives the next tokens
// choose one. Binary operators are parsed as a flat list and grouped by precedence afterwards.
//
// The builder passes each list of attributes to package attribute, and omits the code that `cfg` disables.
//
// The grammar accepts more Rust than .aw has, so that an error can name the unsupported construct.
package grammar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// Parse returns the tree of a file, with Bad nodes where it has added an error to diags. The parts of a library file
// that are parsed on demand report to the same list.
func Parse(file *source.File, config attribute.Config, diags *diag.List) *syntax.File {
	return parseFile(file, config, diags, false)
}

// ParseLazily is like Parse, but leaves the functions and impls of a library file as Deferred items, to be parsed on demand.
func ParseLazily(file *source.File, config attribute.Config, diags *diag.List) *syntax.File {
	return parseFile(file, config, diags, file.Library)
}

func parseFile(file *source.File, config attribute.Config, diags *diag.List, lazy bool) *syntax.File {
	tokens, ok := scan(file, diags)
	if !ok {
		bad := &syntax.BadItem{Header: syntax.Header{At: syntax.At{File: file}}}
		return &syntax.File{Source: file, Items: []syntax.Item{bad}}
	}
	b := &builder{file: file, tokens: tokens, diags: diags, config: config, lazy: lazy}
	tree := &syntax.File{
		Source: file,
		Doc:    syntax.Doc{At: syntax.At{File: file, Start: tokens[wholeFile].end, End: tokens[wholeFile+1].start}, Inner: true},
	}
	if tree.Disabled = !b.attributed(syntax.At(tree.Span()), attribute.Module, b.innerAttributes(wholeFile), func(attrs syntax.Attrs) {
		tree.Attrs, tree.Items = attrs, b.items(wholeFile, inModule)
	}); tree.Disabled {
		tree.Items = nil
	}
	slices.SortFunc(b.implBlocks, func(x, y *syntax.Block) int { return x.Start - y.Start })
	tree.Scopes, tree.ImplBlocks = b.scopes, b.implBlocks
	return tree
}
