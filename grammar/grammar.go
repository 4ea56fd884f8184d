// Package grammar turns the text of a .aw file into a syntax tree.
//
// A scanner cuts the text into tokens and pairs its brackets. The rules, which are participle's structs, then see
// `{ .. }`, `#[ .. ]` and a macro's arguments as one token each, called a group. Each rule has a method that builds its
// part of the tree, and the builder parses a group's contents when it gets there. That one device confines an error
// to its statement or item, lets the library's bodies wait until they are needed, and lets each macro choose its syntax.
//
// The rules never backtrack: participle runs with no lookahead, and where there are many alternatives the next tokens
// choose one. Binary operators are parsed as a flat list and grouped by precedence afterwards.
//
// The builder has package attribute decide on each list of attributes, and leaves out the code that `cfg` does.
//
// The grammar accepts more Rust than .aw has, so that the builder can name what is left out.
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

// Skim is like Parse, but leaves the functions and impls of a library file as Deferred items.
func Skim(file *source.File, config attribute.Config, diags *diag.List) *syntax.File {
	return parseFile(file, config, diags, file.Library)
}

func parseFile(file *source.File, config attribute.Config, diags *diag.List, skimming bool) *syntax.File {
	tokens, ok := scan(file, diags)
	if !ok {
		bad := &syntax.BadItem{Header: syntax.Header{At: syntax.At{File: file}}}
		return &syntax.File{Source: file, Items: []syntax.Item{bad}}
	}
	b := &builder{file: file, tokens: tokens, diags: diags, config: config, skimming: skimming}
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
