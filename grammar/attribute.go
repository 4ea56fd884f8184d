package grammar

import (
	"errors"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// each is the library's `each(N: i8, i16)`.
type each struct {
	node
	Name  lexer.Token     `parser:"'each' '(' @Ident ':'"`
	Types commas[anyType] `parser:"@@ ')'"`
}

// skipAttributes consumes the attributes that come next, and returns them.
func skipAttributes(lex *lexer.PeekingLexer) []lexer.Token {
	start := lex.MakeCheckpoint()
	for lex.Peek().Type == attributeToken {
		lex.Next()
	}
	return since(lex, start).Tokens
}

// attributed calls build with the attributes of some code, and reports whether `cfg` keeps that code. It calls build even for
// disabled code, because Rust reports syntax errors there too. The caller then discards the result.
func (b *builder) attributed(at syntax.At, place attribute.Place, written syntax.Attrs, build func(syntax.Attrs)) bool {
	attrs, enabled := b.configure(at, place, written)
	if enabled {
		build(attrs)
		return true
	}
	disabled, damaged := b.disabled, b.damaged
	b.disabled = true
	build(nil)
	b.disabled, b.damaged = disabled, damaged
	return false
}

// configure returns the attributes that hold for some code, and whether that code is part of the program.
func (b *builder) configure(at syntax.At, place attribute.Place, written syntax.Attrs) (attrs syntax.Attrs, enabled bool) {
	if len(written) == 0 || b.disabled {
		return nil, true
	}
	if attrs, enabled = b.config.Configure(written, b.refuse); !enabled || b.file.Library {
		return attrs, enabled
	}
	attrs = attribute.Check(attrs, place, b.refuse)
	b.scopes = append(b.scopes, syntax.AttrScope{At: at, Attrs: attrs})
	return attrs, b.config.Test || !slices.ContainsFunc(attrs, attribute.IsTest)
}

func (b *builder) refuse(at syntax.Node, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return b.fault(syntax.At(at.Span()), code, format, args...)
}

// An attributedRule is an element of a list in which each may have attributes.
type attributedRule interface {
	attributes() (whole node, attrs []lexer.Token)
}

// buildEnabled builds those rules of a list that are part of the program.
func buildEnabled[R attributedRule, N any](b *builder, rules []R, place attribute.Place, build func(R, syntax.Attrs) N) (nodes []N) {
	for _, rule := range rules {
		var built N
		whole, attrs := rule.attributes()
		if b.attributed(b.span(whole), place, b.outerAttributes(attrs), func(attrs syntax.Attrs) { built = build(rule, attrs) }) {
			nodes = append(nodes, built)
		}
	}
	return nodes
}

// asWritten is the identity function. Pass it to buildEnabled to get the enabled rules without building them.
func asWritten[R any](rule R, _ syntax.Attrs) R { return rule }

// outerAttributes returns some `#[..]` as they were written.
func (b *builder) outerAttributes(groups []lexer.Token) (attrs syntax.Attrs) {
	for _, t := range groups {
		if !b.isEach(t) {
			attrs = b.appendAttribute(attrs, groupOf(t))
		}
	}
	return attrs
}

// innerAttributes returns the `#![..]` at the start of a group as they were written.
func (b *builder) innerAttributes(g group) (attrs syntax.Attrs) {
	for i := int(g) + 1; b.tokens[i].kind == innerAttributeToken; i = b.after(i) {
		attrs = b.appendAttribute(attrs, group(i))
	}
	return attrs
}

// configureInside applies the inner attributes of an expression that `cfg` is not allowed to remove.
func (b *builder) configureInside(braces lexer.Token) {
	written := b.innerAttributes(groupOf(braces))
	if _, enabled := b.configure(b.at(braces), attribute.Expression, written); !enabled {
		b.refuse(written[0], attribute.Invalid, "`cfg` cannot remove an expression here")
	}
}

// appendAttribute adds an attribute that has a name. Rust's grammar allows any tokens after that.
func (b *builder) appendAttribute(attrs syntax.Attrs, g group) syntax.Attrs {
	if attr := b.meta(b.inside(g)); attr.Name != "" {
		return append(attrs, attr)
	}
	b.report(&failure{at: *b.open(g).Peek(), expected: []string{"the name of an attribute"}})
	return attrs
}

// meta reads the inside of an attribute, or one of its arguments.
func (b *builder) meta(s tokenRange) *syntax.Attr {
	attr := &syntax.Attr{At: b.tokenAt(s.from)}
	attr.End = max(attr.End, b.tokens[s.to-1].end)
	text := func(i int) string { return b.tokenAt(i).Span().Text() }
	isName := func(i int) bool { return i < s.to && (b.tokens[i].kind == identToken || text(i) == "unsafe") }
	i := s.from
	if text(i) == "::" {
		i++
	}
	var names []string
	for ; isName(i); i++ {
		names = append(names, b.identAt(i).Name)
		if i++; text(i) != "::" || !isName(i+1) {
			break
		}
	}
	if attr.Name = strings.Join(names, "::"); attr.Name != "" && text(i) == "=" && i+1 < s.to {
		i++
	} else if attr.Name != "" {
		if attr.List = text(i) == "(" && b.tokens[i].partner == s.to-1; attr.List {
			attr.Args = b.metas(b.inside(group(i)))
		}
		attr.Opaque = !attr.List && i < s.to
		return attr
	}
	if value := b.lexed(i); i == s.to-1 && isLiteral(&value) {
		attr.Value = (&literal{value}).expr(b)
	}
	attr.Opaque = attr.Value == nil
	return attr
}

// metas reads arguments between commas.
func (b *builder) metas(s tokenRange) (args syntax.Attrs) {
	for from, i := s.from, s.from; from < s.to; i = max(i, b.tokens[i].partner) + 1 {
		if i == s.to || b.tokenAt(i).Span().Text() == "," {
			args, from = append(args, b.meta(tokenRange{from, i})), i+1
		}
	}
	return args
}

// cfgMacro evaluates `cfg!(..)`.
func (b *builder) cfgMacro(at syntax.At, args group) syntax.Expr {
	if b.disabled {
		return nil
	}
	holds, wellFormed := b.config.Holds(&syntax.Attr{At: at, Name: "cfg!", List: true, Args: b.metas(b.inside(args))}, b.refuse)
	if !wellFormed {
		return nil
	}
	return &syntax.BoolLit{At: at, Value: holds}
}

// element is an expression in a tuple, an array or the arguments of a call. Only those and statements may have attributes.
type element struct {
	node
	attrs []lexer.Token
	value expr
}

func (r *element) Parse(lex *lexer.PeekingLexer) error {
	start := lex.MakeCheckpoint()
	r.attrs = skipAttributes(lex)
	err := r.value.Parse(lex)
	if len(r.attrs) > 0 && errors.Is(err, participle.NextMatch) {
		return expected(lex, "an expression")
	}
	r.node = since(lex, start)
	return err
}

// operands builds those elements of a list that are part of the program.
func (b *builder) operands(rules []*element) (list []syntax.Expr) {
	for _, r := range rules {
		var x syntax.Expr
		place := b.placeOf(&r.value, r.attrs)
		if b.attributed(b.span(r.node), place, b.outerAttributes(r.attrs), func(syntax.Attrs) { x = r.value.expr(b) }) {
			list = append(list, x)
		}
	}
	return list
}

// lone builds an element that was parsed as part of a list but stands alone, as x does in `(x)` and `[x; n]`.
func (b *builder) lone(r *element) syntax.Expr {
	if len(r.attrs) > 0 {
		b.refuse(b.at(r.attrs[0]), attribute.Invalid, "an expression cannot have attributes here")
	}
	return r.value.expr(b)
}

// placeOf returns the kind of code that the attributes before an expression apply to. In `#[a] x + y` they would apply to x
// alone, which Rust refuses.
func (b *builder) placeOf(r *expr, attrs []lexer.Token) attribute.Place {
	if len(attrs) > 0 && len(r.Rest) > 0 && !b.disabled && !b.file.Library {
		b.refuse(b.at(attrs[0]), attribute.Invalid, "an operand of `%s` cannot have attributes", r.Rest[0].text).
			Hint("put the whole expression in braces")
	}
	if _, isClosure := r.First.Primary.rule.(*closure[anywhere]); isClosure {
		return attribute.Closure
	}
	return attribute.Expression
}

func (b *builder) isEach(attr lexer.Token) bool {
	return b.file.Library && b.tokenAt(indexOf(attr)+1).Span().Text() == "each"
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
