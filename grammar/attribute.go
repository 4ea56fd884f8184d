package grammar

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/syntax"
)

// meta is the inside of an attribute, or one of its arguments.
type meta struct {
	node
	Path  []lexer.Token `parser:"( @((Ident | 'unsafe') ('::' Ident)*)"`
	Args  commas[meta]  `parser:"  ( '(' @@ ')'"`
	Value literal       `parser:"  | '=' @@ )?"`
	Bare  literal       `parser:"| @@ )"`
}

// each is the library's `each(N: i8, i16)`.
type each struct {
	node
	Name  lexer.Token     `parser:"'each' '(' @Ident ':'"`
	Types commas[anyType] `parser:"@@ ')'"`
}

// skipAttributes consumes the attributes before a statement or item, and returns them.
func skipAttributes(lex *lexer.PeekingLexer) []lexer.Token {
	start := lex.MakeCheckpoint()
	for lex.Peek().Type == attributeToken {
		lex.Next()
	}
	return since(lex, start).Tokens
}

func (b *builder) attributes(groups []lexer.Token) (attrs syntax.Attrs) {
	for _, t := range groups {
		if !b.isEach(t) {
			attrs = b.appendAttribute(attrs, groupOf(t))
		}
	}
	return attrs
}

// innerAttributes returns the `#![..]` attributes at the start of a group.
func (b *builder) innerAttributes(g group) (attrs syntax.Attrs) {
	for i := int(g) + 1; b.tokens[i].kind == innerAttributeToken; i = b.tokens[i].partner + 1 {
		attrs = b.appendAttribute(attrs, group(i))
	}
	return b.scoped(syntax.At{File: b.file, Start: b.tokens[g].start, End: b.tokens[b.tokens[g].partner].end}, attrs)
}

// scoped records what some attributes are on, and returns them.
func (b *builder) scoped(at syntax.At, attrs syntax.Attrs) syntax.Attrs {
	if len(attrs) > 0 && !b.file.Library {
		b.scopes = append(b.scopes, syntax.AttrScope{At: at, Attrs: attrs})
	}
	return attrs
}

// appendAttribute keeps what it can of an attribute. Rust allows any tokens after the name, so only the name can be wrong.
func (b *builder) appendAttribute(attrs syntax.Attrs, g group) syntax.Attrs {
	lex := b.open(g)
	rule, err := require[meta](lex, "a name")
	if rule == nil || len(rule.Path) == 0 {
		b.report(&failure{at: *b.open(g).Peek(), expected: []string{"the name of an attribute"}})
		return attrs
	}
	if err != nil {
		rule = &meta{node: node{rule.Path}, Path: rule.Path}
	}
	return append(attrs, b.meta(rule))
}

func (b *builder) meta(r *meta) *syntax.Attr {
	var name strings.Builder
	for _, t := range r.Path {
		name.WriteString(t.Value)
	}
	attr := &syntax.Attr{At: b.span(r.node), Name: name.String(), Args: buildAll(r.Args.list, b.meta)}
	for _, value := range []literal{r.Value, r.Bare} {
		if present(value.token) {
			attr.Value = value.expr(b)
		}
	}
	return attr
}

func (b *builder) isEach(attribute lexer.Token) bool {
	return b.file.Library && b.tokenAt(indexOf(attribute)+1).Span().Text() == "each"
}

func (b *builder) eachAttributes(groups []lexer.Token) (all []*syntax.Each) {
	for _, t := range groups {
		if !b.isEach(t) {
			continue
		}
		lex := b.open(groupOf(t))
		if r, err := parse[each](lex); b.finish(lex, err, "`]`") {
			all = append(all, &syntax.Each{At: b.span(r.node), Name: b.ident(r.Name), Types: b.types(r.Types)})
		}
	}
	return all
}
