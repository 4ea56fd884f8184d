package grammar

import (
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2/lexer"
	"golang.org/x/text/unicode/norm"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// A builder makes the syntax tree from rules that have matched, and parses the groups in them.
type builder struct {
	file     *source.File
	tokens   []token
	diags    *diag.List
	config   attribute.Config
	lazy     bool // leave functions and impls as Deferred
	disabled bool // `cfg` leaves this code out, so only its syntax errors count
	depth    int  // of the tree, at the node being built
	damaged  bool // an error has lost a declaration, so the enclosing statement or item must become a Bad one

	scopes     []syntax.AttrScope
	implBlocks []*syntax.Block
	impls      int // how many have been built
}

// fork returns a builder for another part of the same file.
func (b *builder) fork() *builder {
	return &builder{file: b.file, tokens: b.tokens, diags: b.diags, config: b.config, lazy: b.lazy, disabled: b.disabled}
}

// maxDepth bounds the depth of the tree, because every later stage walks it recursively. In `a + b + c`, each operator adds a
// level.
const maxDepth = 4 * maxNesting

// descend adds levels to b.depth, or reports an error and returns false if that would pass maxDepth. The caller subtracts them
// again.
func (b *builder) descend(levels int, at syntax.At) bool {
	if b.depth+levels > maxDepth {
		if !b.damaged {
			b.errorf(at, "%s", tooLong).Hint("split it up with `let`")
		}
		b.damaged = true
		return false
	}
	b.depth += levels
	return true
}

// intact calls build, and reports whether it finished without setting b.damaged.
func (b *builder) intact(build func()) bool {
	outer := b.damaged
	b.damaged = false
	build()
	damaged := b.damaged
	b.damaged = outer
	return !damaged
}

// onDemand returns a function that gives the result of build. In a library file, build runs on the first call. In a user's file
// it runs at once, so that all syntax errors are reported.
func onDemand[N any](b *builder, build func(*builder) N) func() N {
	if b.file.Library {
		return sync.OnceValue(func() N { return build(b.fork()) })
	}
	built := build(b)
	return func() N { return built }
}

// finish reports the error of a rule, or else any tokens left in the group. It returns whether all was well.
func (b *builder) finish(lex *lexer.PeekingLexer, err error, next string) bool {
	if err == nil && !lex.Peek().EOF() {
		err = expected(lex, next)
	}
	if err != nil {
		b.report(asFailure(err, lex))
	}
	return err == nil
}

// parseList parses the rest of a group as rules between commas. It reports any error, and returns false.
func parseList[R any](b *builder, lex *lexer.PeekingLexer, what string) ([]*R, bool) {
	rules, err := parse[commas[R]](lex)
	if len(rules.list) > 0 && !rules.trailing {
		what = "`,`"
	}
	return rules.list, b.finish(lex, err, what)
}

// synchronize recovers from a syntax error in the statement or item that began at start. It reports the error, and skips to the
// likely start of the next one: after a semicolon, or on a line that is indented no further.
func (b *builder) synchronize(lex *lexer.PeekingLexer, start lexer.Checkpoint, err error) {
	f := asFailure(err, lex)
	b.report(f)
	lex.LoadCheckpoint(start)
	margin, _ := indentation(b.file, lex.Peek().Pos.Offset)
	for bracketed := 0; !lex.Peek().EOF(); {
		skipped, next := lex.Next(), lex.Peek()
		if skipped.Type == punctuationToken {
			bracketed = max(bracketed, b.tokens[indexOf(*skipped)].partner)
		}
		if indexOf(*next) <= bracketed || indexOf(*next) < indexOf(f.at) {
			continue
		}
		width, startsLine := indentation(b.file, next.Pos.Offset)
		continues := next.Type == punctuationToken || next.Type == bracesToken || next.Value == "else" || next.Value == "where"
		if skipped.Value == ";" || skipped.Type == bracesToken && startsItem(lex) || startsLine && width <= margin && !continues {
			return
		}
	}
}

// tokenAt returns the span of one of the scanner's tokens.
func (b *builder) tokenAt(index int) syntax.At {
	return syntax.At{File: b.file, Start: b.tokens[index].start, End: b.tokens[index].end}
}

// at returns the span of a token, which for a group is all of it.
func (b *builder) at(t lexer.Token) syntax.At {
	at := b.tokenAt(indexOf(t))
	if opensGroup(t.Type) {
		at.End = b.tokens[b.tokens[indexOf(t)].partner].end
	}
	return at
}

func (b *builder) span(n node) syntax.At {
	return syntax.At{File: b.file, Start: n.Tokens[0].Pos.Offset, End: b.at(n.Tokens[len(n.Tokens)-1]).End}
}

// since returns the tokens consumed after a checkpoint.
func since(lex *lexer.PeekingLexer, start lexer.Checkpoint) node {
	return node{lex.Range(start.RawCursor(), lex.RawCursor())}
}

func join(first, last syntax.Node) syntax.At { return syntax.At(first.Span().To(last.Span())) }

// ident returns the name in a token, or the empty name for one that was not captured.
func (b *builder) ident(t lexer.Token) syntax.Ident {
	if !present(t) {
		return syntax.Ident{}
	}
	return b.identAt(indexOf(t))
}

func (b *builder) identAt(index int) syntax.Ident {
	at := b.tokenAt(index)
	return syntax.Ident{At: at, Name: norm.NFC.String(strings.TrimPrefix(at.Span().Text(), "r#"))}
}

// declared returns a name that is being declared.
func (b *builder) declared(t lexer.Token) syntax.Ident {
	name := b.ident(t)
	if isPathKeyword(name.Name) {
		b.errorf(name.At, "expected a name, found the keyword `%s`", name.Name)
		b.damaged = true
	}
	return name
}
