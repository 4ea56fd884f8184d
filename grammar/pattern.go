package grammar

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type pattern struct {
	node
	Alternatives []*simplePattern `parser:"'|'? @@ ('|' @@)*"`
}

type patternRule interface {
	pattern(b *builder) syntax.Pattern
}

// simplePattern chooses a pattern without `|` by its first tokens.
type simplePattern struct{ rule patternRule }

func (p *simplePattern) Parse(lex *lexer.PeekingLexer) (err error) {
	p.rule, err = nested(lex, choosePattern)
	return err
}

func choosePattern(lex *lexer.PeekingLexer) (patternRule, error) {
	next := lex.Peek()
	switch next.Value {
	case "_":
		return (*wildPattern)(lex.Next()), nil
	case "&":
		return parse[refPattern](lex)
	case "(":
		return parse[tuplePattern](lex)
	case "[":
		return parse[slicePattern](lex)
	case "..", "..=":
		return parse[openRangePattern](lex)
	case "ref", "mut":
		return parse[namePattern](lex)
	}
	switch after := peek(lex, 1); {
	case next.Value == "-" || isLiteral(next):
		return parse[literalPattern](lex)
	case !startsPath(next):
		return nil, participle.NextMatch
	case next.Type != identToken || next.Value == "Self" || after.Type == bracesToken || after.Type == macroArgsToken,
		after.Value == "::" || after.Value == "(" || after.Value == ".." || after.Value == "..=":
		return parse[pathPattern](lex)
	case after.Value == "@":
		return parse[namePattern](lex)
	}
	start := lex.MakeCheckpoint() // most patterns are one name, and need no rule
	name := *lex.Next()
	return &namePattern{node: since(lex, start), Name: name}, nil
}

// pattern builds a pattern where `..` is not allowed.
func (b *builder) pattern(r *pattern) syntax.Pattern {
	if len(r.Alternatives) == 1 {
		return b.simplePattern(r.Alternatives[0])
	}
	return &syntax.OrPattern{At: b.span(r.node), Alternatives: buildAll(r.Alternatives, b.simplePattern)}
}

func (b *builder) simplePattern(r *simplePattern) syntax.Pattern {
	p := r.rule.pattern(b)
	if isRest(p, true) {
		return b.badPattern(p, "`..` belongs in a tuple, slice or struct pattern")
	}
	return p
}

// elements builds the patterns in a tuple or slice, of which one may be `..`.
func (b *builder) elements(rules []*pattern, slice bool) []syntax.Pattern {
	seenRest := false
	return buildAll(rules, func(r *pattern) syntax.Pattern {
		if len(r.Alternatives) > 1 {
			return b.pattern(r)
		}
		p := r.Alternatives[0].rule.pattern(b)
		switch {
		case !isRest(p, true):
			return p
		case !isRest(p, slice):
			return b.badPattern(p, "only a slice pattern can give `..` a name")
		case seenRest:
			return b.badPattern(p, "a pattern can have only one `..`")
		}
		seenRest = true
		return p
	})
}

// isRest reports whether p is `..`, or if named is set, `name @ ..`.
func isRest(p syntax.Pattern, named bool) bool {
	if name, ok := p.(*syntax.NamePattern); ok && named {
		return isRest(name.Sub, true)
	}
	_, ok := p.(*syntax.RestPattern)
	return ok
}

func (b *builder) badPattern(n syntax.Node, message string) syntax.Pattern {
	at := syntax.At(n.Span())
	b.errorf(at, "%s", message)
	b.damaged = true
	return &syntax.BadPattern{At: at}
}

type wildPattern lexer.Token

func (r *wildPattern) pattern(b *builder) syntax.Pattern {
	return &syntax.WildPattern{At: b.at(lexer.Token(*r))}
}

type namePattern struct {
	node
	Ref     bool           `parser:"@'ref'?"`
	Mutable bool           `parser:"@'mut'?"`
	Name    lexer.Token    `parser:"@Ident"`
	Sub     *simplePattern `parser:"('@' @@)?"`
}

func (r *namePattern) pattern(b *builder) syntax.Pattern {
	p := &syntax.NamePattern{At: b.span(r.node), Ref: r.Ref, Mutable: r.Mutable, Name: b.declared(r.Name)}
	if r.Sub != nil {
		p.Sub = r.Sub.rule.pattern(b)
	}
	return p
}

type literalPattern struct {
	Value signedLiteral     `parser:"@@"`
	Range *openRangePattern `parser:"@@?"`
}

func (r *literalPattern) pattern(b *builder) syntax.Pattern {
	value := r.Value.expr(b)
	if r.Range != nil {
		return r.Range.from(b, value)
	}
	return &syntax.LitPattern{At: syntax.At(value.Span()), Value: value}
}

// openRangePattern is a range from its dots on. With neither end, it is the `..` that stands for the rest.
type openRangePattern struct {
	node
	Inclusive bool           `parser:"('..' | @'..=')"`
	Literal   *signedLiteral `parser:"( @@"`
	Path      *exprPath      `parser:"| @@ )?"`
}

func (r *openRangePattern) pattern(b *builder) syntax.Pattern { return r.from(b, nil) }

func (r *openRangePattern) from(b *builder, low syntax.Expr) syntax.Pattern {
	p := &syntax.RangePattern{At: b.span(r.node), Low: low, Inclusive: r.Inclusive}
	switch {
	case r.Literal != nil:
		p.High = r.Literal.expr(b)
	case r.Path != nil:
		p.High = pathValue(r.Path.build(b))
	case r.Inclusive:
		return b.badPattern(p, inclusiveWithoutEnd)
	case low == nil:
		return &syntax.RestPattern{At: p.At}
	}
	if low != nil {
		p.At = join(low, p)
	}
	return p
}

type pathPattern struct {
	node
	Path   exprPath          `parser:"@@"`
	Elems  *commas[pattern]  `parser:"( '(' @@ ')'"`
	Fields lexer.Token       `parser:"| @Braces"`
	Range  *openRangePattern `parser:"| @@"`
	Macro  bool              `parser:"| @MacroArgs )?"`
}

func (r *pathPattern) pattern(b *builder) syntax.Pattern {
	at, path := b.span(r.node), r.Path.build(b)
	switch {
	case r.Elems != nil:
		return &syntax.TuplePattern{At: at, Path: path, Elems: b.elements(r.Elems.list, false)}
	case present(r.Fields):
		return b.structPattern(at, path, groupOf(r.Fields))
	case r.Range != nil:
		return r.Range.from(b, pathValue(path))
	case r.Macro:
		b.unsupported(at, "macros in patterns")
		b.damaged = true
		return &syntax.BadPattern{At: at}
	}
	return &syntax.PathPattern{At: at, Path: path}
}

type fieldPattern struct {
	node
	Rest      bool          `parser:"  @'..'"`
	Attrs     []lexer.Token `parser:"| @(Attribute*)"`
	Name      lexer.Token   `parser:"  ( (?= (Ident | Number) ':') @(Ident | Number) ':'"`
	Pattern   *pattern      `parser:"    @@"`
	Shorthand *namePattern  `parser:"  | @@ )"`
}

func (r *fieldPattern) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

func (b *builder) structPattern(at syntax.At, path *syntax.Path, g group) syntax.Pattern {
	rules, ok := parseList[fieldPattern](b, b.open(g), "a name")
	if !ok {
		b.damaged = true
		return &syntax.BadPattern{At: at}
	}
	p := &syntax.StructPattern{At: at, Path: path}
	for _, r := range buildEnabled(b, rules, attribute.Field, asWritten) {
		field := &syntax.FieldPattern{At: b.span(r.node)}
		switch {
		case p.Rest:
			return b.badPattern(field, "`..` must come last")
		case r.Rest:
			p.Rest = true
			continue
		case r.Shorthand != nil:
			field.Name, field.Pattern = b.ident(r.Shorthand.Name), b.simplePattern(&simplePattern{r.Shorthand})
		default:
			field.Name, field.Pattern = b.ident(r.Name), b.pattern(r.Pattern)
		}
		p.Fields = append(p.Fields, field)
	}
	return p
}

type refPattern struct {
	node
	Mutable bool          `parser:"'&' @'mut'?"`
	Elem    simplePattern `parser:"@@"`
}

func (r *refPattern) pattern(b *builder) syntax.Pattern {
	return &syntax.RefPattern{At: b.span(r.node), Mutable: r.Mutable, Elem: b.simplePattern(&r.Elem)}
}

type tuplePattern struct {
	node
	Elems commas[pattern] `parser:"'(' @@ ')'"`
}

func (r *tuplePattern) pattern(b *builder) syntax.Pattern {
	elems := b.elements(r.Elems.list, false)
	if r.Elems.isParenthesized() && !isRest(elems[0], false) {
		return elems[0]
	}
	return &syntax.TuplePattern{At: b.span(r.node), Elems: elems}
}

type slicePattern struct {
	node
	Elems commas[pattern] `parser:"'[' @@ ']'"`
}

func (r *slicePattern) pattern(b *builder) syntax.Pattern {
	return &syntax.SlicePattern{At: b.span(r.node), Elems: b.elements(r.Elems.list, true)}
}
