package grammar

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/attribute"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

type genericParams struct {
	Params commas[genericParam] `parser:"'<' @@ '>'"`
}

// genericParam takes the type in `const N: usize` as a bound, and the builder drops it.
type genericParam struct {
	node
	Attrs   []lexer.Token `parser:"@(Attribute*)"`
	Const   bool          `parser:"@'const'?"`
	Name    lexer.Token   `parser:"@(Ident | Lifetime)"`
	Bounds  bounds        `parser:"(':' @@)?"`
	Default *genericArg   `parser:"('=' @@)?"`
}

func (r *genericParam) attributes() (node, []lexer.Token) { return r.node, r.Attrs }

type whereClause struct {
	node
	Predicates commas[predicate] `parser:"'where' @@"`
}

type predicate struct {
	node
	Binder *binder  `parser:"@@?"`
	Type   *anyType `parser:"(Lifetime | @@)"`
	Bounds bounds   `parser:"':' @@"`
}

// binder is `for<'a>`. The builder ignores it, as it does all lifetimes.
type binder struct {
	Lifetimes bool `parser:"@'for' '<' (Lifetime | ',')* '>'"`
}

// bound has no Trait if it is a lifetime or `use<..>`.
type bound struct {
	node
	Binder *binder   `parser:"  Lifetime | 'use' '<' (Lifetime | Ident | ',')* '>' | @@?"`
	Maybe  bool      `parser:"  @'?'?"`
	Trait  *typePath `parser:"  @@"`
}

// bounds is `A + B + 'a`, and may be empty.
type bounds struct{ list []*bound }

func (r *bounds) Parse(lex *lexer.PeekingLexer) error {
	for {
		next, err := nested(lex, parseBound)
		if next == nil || err != nil {
			return err
		}
		if r.list = append(r.list, next); !accept(lex, "+") {
			return nil
		}
	}
}

func parseBound(lex *lexer.PeekingLexer) (*bound, error) {
	if lex.Peek().Type == identToken {
		trait, err := parse[typePath](lex)
		return &bound{node: trait.node, Trait: trait}, err
	}
	if !accept(lex, "(") {
		return optionally[bound](lex)
	}
	inner, err := require[bound](lex, "a trait")
	if err == nil && !accept(lex, ")") {
		err = expected(lex, "`)`")
	}
	return inner, err
}

func (r *bounds) hasStatic() bool {
	return slices.ContainsFunc(r.list, func(r *bound) bool { return r.Tokens[0].Value == "'static" })
}

func (b *builder) bounds(r bounds) (all []*syntax.Bound) {
	for _, r := range r.list {
		if r.Trait != nil {
			all = append(all, &syntax.Bound{At: b.span(r.node), Maybe: r.Maybe, Trait: r.Trait.build(b)})
		}
	}
	return all
}

func (b *builder) generics(params *genericParams, where *whereClause) (generics syntax.Generics) {
	if params != nil {
		for _, r := range buildEnabled(b, params.Params.list, attribute.GenericParam, asWritten) {
			if r.Name.Type != lifetimeToken {
				generics.Params = append(generics.Params, b.genericParam(r))
			}
		}
	}
	if where != nil {
		for _, r := range where.Predicates.list {
			if r.Type != nil {
				generics.Where = append(generics.Where, &syntax.Predicate{
					At: b.span(r.node), Type: b.typ(r.Type), Bounds: b.bounds(r.Bounds), Static: r.Bounds.hasStatic(),
				})
			}
		}
	}
	return generics
}

func (b *builder) genericParam(r *genericParam) *syntax.GenericParam {
	param := &syntax.GenericParam{At: b.span(r.node), Name: b.declared(r.Name), Const: r.Const}
	if !r.Const {
		param.Bounds, param.Static = b.bounds(r.Bounds), r.Bounds.hasStatic()
	} else if !b.libraryOnly(param.At, "const generics") {
		b.damaged = true
	}
	if r.Default != nil {
		param.Default = b.argumentType(r.Default)
	}
	return param
}
