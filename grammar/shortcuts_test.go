package grammar

import (
	"reflect"
	"testing"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
)

// agrees tries a shortcut at each token of a text. Wherever it succeeds, the rule's tags must give the same.
func agrees[R any](t *testing.T, text string, startsHere func(*lexer.Token) bool) {
	t.Helper()
	b := &builder{file: source.NewFile("test.aw", text)}
	b.tokens, _ = scan(b.file, &diag.List{})
	parser, err := participle.ParserForProduction[R](rules())
	if err != nil {
		t.Fatal(err)
	}
	taken := 0
	for lex := b.open(wholeFile); !lex.Peek().EOF(); lex.Next() {
		byHand, byTags, got := *lex, *lex, new(R)
		if !startsHere(lex.Peek()) || !any(got).(shortcut).readPlain(&byHand) {
			continue
		}
		taken++
		want, err := parser.ParseFromLexer(&byTags, participle.AllowTrailing(true))
		if err != nil || byHand.Checkpoint != byTags.Checkpoint || !reflect.DeepEqual(got, want) {
			t.Errorf("at %q:\n got %+v\nwant %+v, %v", text[lex.Peek().Pos.Offset:], got, want, err)
		}
	}
	if taken == 0 {
		t.Errorf("%T takes no shortcut in %q", new(R), text)
	}
}

func TestShortcutsAgreeWithTheirRules(t *testing.T) {
	always := func(*lexer.Token) bool { return true }
	const uses = "use a; use ::a::b; use a::{b}; use a::*; use a as b; use a::; use a b; a::b, {c}"
	agrees[useItem](t, uses, always)
	agrees[useTree](t, uses, always)
	agrees[genericParam](t, "<A, B: C, const D: u8, 'e, F = G, H>", always)
	agrees[call](t, "f() g(x) (())", always)
	agrees[member](t, "a.b.c().d(e).await.0.f::<T>().g[1].fn.await().", func(t *lexer.Token) bool { return t.Value == "." })
}
