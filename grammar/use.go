package grammar

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type useItem struct {
	Tree useTree `parser:"'use' @@ ';'"`
}

type useTree struct {
	node
	Prefix usePrefix   `parser:"@@"`
	Name   lexer.Token `parser:"( @Ident"`
	Rename lexer.Token `parser:"  ('as' @(Ident | '_'))?"`
	Glob   bool        `parser:"| @'*'"`
	Nested lexer.Token `parser:"| @Braces )"`
}

// usePrefix is the `::a::b::` before the last part of a tree, and may be empty.
type usePrefix struct {
	global bool
	names  []lexer.Token
}

func (p *usePrefix) Parse(lex *lexer.PeekingLexer) error {
	for p.global = accept(lex, "::"); lex.Peek().Type == identToken && peek(lex, 1).Value == "::"; lex.Next() {
		p.names = append(p.names, *lex.Next())
	}
	return nil
}

func (r *useItem) item(b *builder, head syntax.Header, _ container) syntax.Item {
	return &syntax.Use{Header: head, Imports: b.imports(&r.Tree, false, nil)}
}

// imports flattens a tree that follows a prefix.
func (b *builder) imports(r *useTree, global bool, prefix []syntax.Ident) (all []*syntax.Import) {
	path := slices.Concat(prefix, buildAll(r.Prefix.names, b.ident))
	leaf := &syntax.Import{At: b.span(r.node), Global: global || r.Prefix.global, Path: path, Glob: r.Glob}
	if present(r.Nested) {
		trees, ok := parseList[useTree](b, b.open(groupOf(r.Nested)), "a name")
		b.damaged = b.damaged || !ok
		for _, tree := range trees {
			all = append(all, b.imports(tree, leaf.Global, leaf.Path)...)
		}
		return all
	}
	if !r.Glob {
		if r.Name.Value != "self" || len(leaf.Path) == 0 {
			leaf.Path = append(leaf.Path, b.ident(r.Name))
		}
		leaf.Name = leaf.Path[len(leaf.Path)-1]
	}
	if present(r.Rename) {
		leaf.Name = b.declared(r.Rename)
	}
	return []*syntax.Import{leaf}
}
