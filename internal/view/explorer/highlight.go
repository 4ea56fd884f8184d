package explorer

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// A listing is highlighted code: lines of tokens, each of which is a letter for its class and then its text.
type listing [][]string

var tokenClasses = map[chroma.TokenType]string{
	chroma.Comment: "c", chroma.LiteralString: "s", chroma.LiteralNumber: "d", chroma.Keyword: "k",
	chroma.NameClass: "t", chroma.NameFunctionMagic: "m", chroma.Name: "n", chroma.Text: "p",
}

// The rules are our own because importing chroma's lexers reads some three hundred of them whenever asyncc starts.
func newLexer(keywords, builtinTypes string, special ...chroma.Rule) chroma.Lexer {
	words := func(list string) string { return chroma.Words("", `\b`, strings.Fields(list)...) }
	rules := append([]chroma.Rule{
		{Pattern: `[ \t\r\n(){}\[\],;:.=<>&*+|-]+`, Type: chroma.Text},
		{Pattern: `//[^\n]*|/\*[\s\S]*?\*/`, Type: chroma.Comment},
	}, special...)
	rules = append(rules,
		chroma.Rule{Pattern: words(keywords), Type: chroma.Keyword},
		chroma.Rule{Pattern: words(builtinTypes), Type: chroma.NameClass},
		chroma.Rule{Pattern: `[\p{L}_]\w*`, Type: chroma.Name},
		chroma.Rule{Pattern: `\d\w*(\.\d\w*)?`, Type: chroma.LiteralNumber},
		chroma.Rule{Pattern: `b?"(\\[\s\S]|[^"\\])*"|b?'(\\[^'\n]+|\\'|[^'\\])'`, Type: chroma.LiteralString},
		chroma.Rule{Pattern: `[\s\S]`, Type: chroma.Text},
	)
	return chroma.MustNewLexer(nil, func() chroma.Rules { return chroma.Rules{"root": rules} })
}

func rustLexer() chroma.Lexer {
	return newLexer(
		`as async await break const continue crate dyn else enum false fn for if impl in let loop match mod move mut pub ref
		return static struct super trait true type use where while`,
		`bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize`,
		chroma.Rule{Pattern: `b?r(#*)"[\s\S]*?"\1`, Type: chroma.LiteralString},
		chroma.Rule{Pattern: `[a-z_]\w*!(?!=)|#!?\[[^\]\n]*\]`, Type: chroma.NameFunctionMagic},
		chroma.Rule{Pattern: `\p{Lu}\w*`, Type: chroma.NameClass},
	)
}

func goLexer() chroma.Lexer {
	return newLexer(
		`break case const continue default defer else false for func goto if interface iota nil range return struct switch true type var`,
		`bool byte float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32 uint64 uintptr`,
	)
}

func highlight(lexer chroma.Lexer, text string) (listing, error) {
	tokens, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\r", " "))
	if err != nil {
		return nil, err
	}
	lines := listing{{}}
	for token := range tokens.Stdlib() {
		for i, part := range strings.Split(token.Value, "\n") {
			if i > 0 {
				lines = append(lines, []string{})
			}
			if part != "" {
				lines[len(lines)-1] = append(lines[len(lines)-1], tokenClasses[token.Type]+part)
			}
		}
	}
	return lines, nil
}
