package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// deferItem skips a function or impl of the library, and returns a syntax.Deferred that parses it on demand. Such items are most
// of the library, and a program needs few of them. The result is nil if `cfg` disables the item. For any other kind of item,
// deferItem reports false and consumes nothing.
func (b *builder) deferItem(lex *lexer.PeekingLexer, attrs []lexer.Token, in container) (syntax.Item, bool) {
	if !b.lazy {
		return nil, false
	}
	start, ahead := *lex, *lex
	var v visibility
	err := v.Parse(&ahead)
	keyword := itemKeyword(&ahead)
	if err != nil || keyword != "fn" && keyword != "impl" {
		return nil, false
	}
	itemHead := b.skipItem(&ahead)
	*lex = ahead
	item := tokenRange{indexOf(*start.Peek()), indexOf(*lex.Peek())}
	if len(attrs) > 0 {
		item.from = indexOf(attrs[0])
	}
	configured, enabled := b.config.Configure(b.outerAttributes(attrs), b.refuse)
	if !enabled {
		return nil, true
	}
	deferred := &syntax.Deferred{
		Header: b.header(since(lex, start.Checkpoint), attrs, configured, v),
		Impl:   keyword == "impl",
		Parse: onDemand(b, func(b *builder) syntax.Item {
			lex := b.read(item)
			return b.item(lex, skipAttributes(lex), in)
		}),
	}
	if len(itemHead.names) > 0 && !deferred.Impl {
		deferred.Name = b.identAt(itemHead.names[0])
	}
	if len(itemHead.names) > 0 && itemHead.hasFor {
		deferred.Trait = &syntax.Path{At: b.tokenAt(itemHead.names[0]), Segments: buildAll(itemHead.names, func(index int) *syntax.Segment {
			return &syntax.Segment{Ident: b.identAt(index)}
		})}
	}
	return deferred, true
}

// An itemHead has the names at the start of an item, up to any `for` or `where`, leaving out those in brackets. For `impl<T>
// fmt::Debug for Vec<T>` they are `fmt` and `Debug`.
type itemHead struct {
	names  []int
	hasFor bool
}

// skipItem moves past the braces or the semicolon that end an item.
func (b *builder) skipItem(lex *lexer.PeekingLexer) (o itemHead) {
	for angles, bracketed, named := 0, 0, false; !lex.Peek().EOF(); {
		switch t := lex.Next(); {
		case indexOf(*t) < bracketed:
		case t.Value == "(" || t.Value == "[":
			bracketed = b.tokens[indexOf(*t)].partner
		case t.Value == "<":
			angles++
		case t.Value == ">":
			angles--
		case angles > 0:
		case t.Type == bracesToken || t.Value == ";":
			return o
		case named:
		case t.Type == identToken:
			o.names = append(o.names, indexOf(*t))
		case t.Value == "for" || t.Value == "where":
			o.hasFor, named = t.Value == "for", true
		}
	}
	return o
}
