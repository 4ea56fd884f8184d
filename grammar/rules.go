package grammar

import (
	"errors"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// A production is a rule that Go code starts with parse, as opposed to one that participle reaches through a struct tag.
type production any

type productions struct {
	Any production `parser:"@@"`
}

// rules is the compiled grammar.
var rules = sync.OnceValue(func() *participle.Parser[productions] {
	return participle.MustBuild[productions](participle.Lexer(vocabulary{}), participle.UseLookahead(0), participle.Union[production](
		fnItem{}, structItem{}, enumItem{}, traitItem{}, implItem{}, constItem{}, aliasItem{}, useItem{}, modItem{},
		externItem{}, macroItem{}, namedField{}, tupleField{}, variant{}, receiver{}, typedParam{}, restriction{},
		useTree{}, each{},
		genericParam{}, genericArgs{}, constArg{}, binding{}, qualifier{}, predicate{}, bound{},
		macroType{}, refType{}, pointerType{}, tupleType{}, arrayType{}, fnType{}, fnTypeParam{}, boundsType{},
		pattern{}, namePattern{}, literalPattern{}, openRangePattern{}, pathPattern{}, refPattern{}, tuplePattern{},
		slicePattern{}, fieldPattern{},
		letStatement{}, blockContinuation{}, arm{}, fieldValue{}, closureParam{}, macroArg{}, matchesArgs{}, elements{}, selectBranch{},
		tuple{}, array{}, ifExpr{}, matchExpr{}, loopExpr{}, whileExpr{}, forExpr{}, labelled{}, markedBlock{},
		cast{}, call{}, index{}, member{},
		contextRules[anywhere]{}, contextRules[beforeBlock]{},
	))
})

// contextRules lists the productions that exist once for each exprContext.
type contextRules[S exprContext] struct {
	Path    *pathExpr[S]    `parser:"  @@"`
	Unary   *unary[S]       `parser:"| @@"`
	Let     *letCond[S]     `parser:"| @@"`
	Range   *openRange[S]   `parser:"| @@"`
	Closure *closure[S]     `parser:"| @@"`
	Jump    *jump[S]        `parser:"| @@"`
	Await   *prefixAwait[S] `parser:"| @@"`
}

// parse applies one rule. The error is participle.NextMatch if the rule does not start here.
func parse[R any](lex *lexer.PeekingLexer) (*R, error) {
	if _, ok := any((*R)(nil)).(participle.Parseable); ok {
		rule := new(R)
		return rule, any(rule).(participle.Parseable).Parse(lex)
	}
	parser, err := participle.ParserForProduction[R](rules())
	if err != nil {
		panic(err)
	}
	start := lex.Cursor()
	rule, err := parser.ParseFromLexer(lex, participle.AllowTrailing(true))
	if err != nil && lex.Cursor() == start {
		return nil, participle.NextMatch
	}
	return rule, err
}

// require applies a rule that must match.
func require[R any](lex *lexer.PeekingLexer, what string) (*R, error) {
	rule, err := parse[R](lex)
	if errors.Is(err, participle.NextMatch) {
		return nil, expected(lex, what)
	}
	return rule, err
}

// optionally applies a rule, and gives nil if it does not start here.
func optionally[R any](lex *lexer.PeekingLexer) (rule *R, err error) {
	if rule, err = parse[R](lex); errors.Is(err, participle.NextMatch) {
		rule, err = nil, nil
	}
	return rule, err
}

// maxNesting bounds brackets and the recursion of rules, because Go cannot recover from a stack overflow.
const maxNesting = 1000

// nested calls choose one nesting level deeper, and fails beyond maxNesting. Every cycle of rules passes through it. The depth
// is kept in the unused Column of the first token, because participle copies the lexer and the copies share only the tokens.
func nested[R any](lex *lexer.PeekingLexer, choose func(*lexer.PeekingLexer) (R, error)) (rule R, err error) {
	depth := &lex.Range(0, 1)[0].Pos.Column
	if *depth >= maxNesting {
		return rule, &failure{at: *lex.Next(), message: tooDeep}
	}
	*depth++
	rule, err = choose(lex)
	*depth--
	return rule, err
}

// node is embedded in a rule that needs its span. participle fills it in.
type node struct {
	Tokens []lexer.Token
}

// commas is `R, R, R,`: any number of them, and the last comma is optional.
type commas[R any] struct {
	list     []*R
	trailing bool
}

func (c *commas[R]) Parse(lex *lexer.PeekingLexer) error {
	for lex.Peek().Value != ")" && lex.Peek().Value != ">" && !lex.Peek().EOF() {
		rule, err := optionally[R](lex)
		if rule == nil || err != nil {
			return err
		}
		c.list = append(c.list, rule)
		if c.trailing = accept(lex, ","); !c.trailing {
			break
		}
	}
	return nil
}

// isParenthesized is true for `(x)`, and false for the tuples `()`, `(x,)` and `(x, y)`.
func (c *commas[R]) isParenthesized() bool { return len(c.list) == 1 && !c.trailing }

// buildAll builds each rule of a list.
func buildAll[R, N any](rules []R, build func(R) N) []N {
	if len(rules) == 0 {
		return nil
	}
	nodes := make([]N, len(rules))
	for i, rule := range rules {
		nodes[i] = build(rule)
	}
	return nodes
}
