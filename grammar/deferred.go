package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// deferItem skips a function or impl of the library, and returns a stand-in that can parse it. Those are most of the library,
// and a program needs few of them. The stand-in is nil if `cfg` leaves the item out. For any other item it reports false
// and consumes nothing.
func (b *builder) deferItem(lex *lexer.PeekingLexer, attrs []lexer.Token, in container) (syntax.Item, bool) {
	if !b.skimming {
		return nil, false
	}
	start, ahead := *lex, *lex
	var v visibility
	err := v.Parse(&ahead)
	keyword := itemKeyword(&ahead)
	if err != nil || keyword != "fn" && keyword != "impl" {
		return nil, false
	}
	outline := b.skipItem(&ahead)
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
	if len(outline.names) > 0 && !deferred.Impl {
		deferred.Name = b.identAt(outline.names[0])
	}
	if len(outline.names) > 0 && outline.hasFor {
		deferred.Trait = &syntax.Path{At: b.tokenAt(outline.names[0]), Segments: buildAll(outline.names, func(index int) *syntax.Segment {
			return &syntax.Segment{Ident: b.identAt(index)}
		})}
	}
	return deferred, true
}

// An outline is the names in an item's head that are outside all brackets, up to any `for` or `where`.
type outline struct {
	names  []int
	hasFor bool
}

// skipItem moves past the braces or the semicolon that end an item.
func (b *builder) skipItem(lex *lexer.PeekingLexer) (o outline) {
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
