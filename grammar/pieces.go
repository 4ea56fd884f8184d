package grammar

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/parallel"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A long list of items is cut into pieces, which are parsed side by side. Recovery from an error may cross a cut, so a builder
// that cuts is hasty: it gives up at the first error, and the file is parsed again in order.

// pieceTokens is how long a piece must be to be worth handing over.
const pieceTokens = 1000

var itemStarts = []string{"#[", "pub", "async", "fn", "impl", "struct", "enum", "trait", "mod"}

// hastily returns the tree of the builder's file, or nil if there is an error in it.
func (b *builder) hastily() *syntax.File {
	defer func() {
		cause := recover()
		if raised, ok := cause.(*parallel.Panic); cause != nil && cause != (diag.Abandon{}) && (!ok || raised.Cause != diag.Abandon{}) {
			panic(cause)
		}
	}()
	hasty := b.fork()
	hasty.hasty = true
	return hasty.tree()
}

func (b *builder) items(g group, in container) (items []syntax.Item) {
	pieces := b.pieces(g)
	if len(pieces) == 1 {
		return b.itemsIn(pieces[0], in)
	}
	type parsed struct {
		items []syntax.Item
		findings
	}
	for _, piece := range parallel.Map(pieces, func(s stretch) parsed {
		own := b.fork()
		own.hasty, own.depth = true, b.depth
		items := own.itemsIn(s, in)
		return parsed{items, own.findings}
	}) {
		items, b.scopes = append(items, piece.items...), append(b.scopes, piece.scopes...)
		b.implBlocks, b.impls = append(b.implBlocks, piece.implBlocks...), b.impls+piece.impls
	}
	return items
}

// pieces cuts a list of items after closing braces, if the builder is hasty.
func (b *builder) pieces(g group) (pieces []stretch) {
	rest := b.contents(g)
	for i := rest.from; b.hasty && i < rest.to; {
		t := b.tokens[i]
		i = max(i, t.partner) + 1
		if t.kind == bracesToken && i-rest.from >= pieceTokens && slices.Contains(itemStarts, b.tokenAt(i).Span().Text()) {
			pieces, rest.from = append(pieces, stretch{rest.from, i}), i
		}
	}
	return append(pieces, rest)
}
