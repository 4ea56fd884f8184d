package grammar

import (
	"errors"
	"slices"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
)

const inclusiveWithoutEnd = "a range with `..=` needs an end"

// expression is a flat list of operands and operators, not yet grouped by precedence. This rule and operand are written as
// loops, because most tokens pass through them and participle's reflection is slow.
type expression[S exprContext] struct {
	First operand[S]
	Rest  []operation[S]
}

func (r *expression[S]) Parse(lex *lexer.PeekingLexer) error {
	err := r.First.Parse(lex)
	for err == nil {
		var o operation[S]
		if err = o.Parse(lex); errors.Is(err, participle.NextMatch) {
			return nil
		}
		r.Rest = append(r.Rest, o)
	}
	return err
}

type precedence uint8

const (
	assigning precedence = iota + 1
	ranging
	disjoining
	conjoining
	comparing
	bitOr
	bitXor
	bitAnd
	shifting
	adding
	multiplying
	casting
)

type operator struct {
	precedence precedence
	op         scalar.Op // unless it is `=`, a range or `as`
}

var operators = map[string]operator{
	"*": {multiplying, scalar.Mul}, "/": {multiplying, scalar.Div}, "%": {multiplying, scalar.Rem},
	"+": {adding, scalar.Add}, "-": {adding, scalar.Sub},
	"<<": {shifting, scalar.Shl}, ">>": {shifting, scalar.Shr},
	"&": {bitAnd, scalar.BitAnd}, "^": {bitXor, scalar.BitXor}, "|": {bitOr, scalar.BitOr},
	"==": {comparing, scalar.Eq}, "!=": {comparing, scalar.Ne},
	"<": {comparing, scalar.Lt}, "<=": {comparing, scalar.Le}, ">": {comparing, scalar.Gt}, ">=": {comparing, scalar.Ge},
	"&&": {conjoining, scalar.And}, "||": {disjoining, scalar.Or},
	"..": {precedence: ranging}, "..=": {precedence: ranging}, "=": {precedence: assigning}, "as": {precedence: casting},
	"+=": {assigning, scalar.Add}, "-=": {assigning, scalar.Sub}, "*=": {assigning, scalar.Mul}, "/=": {assigning, scalar.Div},
	"%=": {assigning, scalar.Rem}, "&=": {assigning, scalar.BitAnd}, "^=": {assigning, scalar.BitXor}, "|=": {assigning, scalar.BitOr},
	"<<=": {assigning, scalar.Shl}, ">>=": {assigning, scalar.Shr},
}

// operation is an operator with what follows it: an operand, a type, or after `..` perhaps nothing.
type operation[S exprContext] struct {
	operator
	text    string
	offset  int
	operand *operand[S]
	cast    *cast
}

type cast struct {
	node
	Type anyType `parser:"@@"`
}

func (o *operation[S]) Parse(lex *lexer.PeekingLexer) (err error) {
	o.offset = lex.Peek().Pos.Offset
	for next := lex.Peek(); next.Pos.Offset == o.offset+len(o.text) && !next.EOF(); next = lex.Peek() {
		longer, ok := operators[o.text+next.Value]
		if !ok {
			break
		}
		o.operator, o.text = longer, o.text+lex.Next().Value
	}
	switch {
	case o.text == "":
		return participle.NextMatch
	case o.precedence == casting:
		o.cast, err = require[cast](lex, "a type")
	case o.precedence != ranging:
		o.operand, err = require[operand[S]](lex, "an expression")
	case !endsHere[S](lex):
		o.operand, err = optionally[operand[S]](lex)
	}
	return err
}

// expr builds an expression, or gives nil for none.
func (r *expression[S]) expr(b *builder) syntax.Expr {
	if r == nil {
		return nil
	}
	return r.group(b, false)
}

// condition builds an expression that may be a chain of `let`.
func (r *expression[S]) condition(b *builder) syntax.Expr {
	if r == nil {
		return nil
	}
	looser := func(o operation[S]) bool { return o.precedence < conjoining }
	return r.group(b, !slices.ContainsFunc(r.Rest, looser))
}

func (r *expression[S]) group(b *builder, allowLet bool) syntax.Expr {
	at := b.span(r.First.node)
	if !b.descend(len(r.Rest), at) {
		return &syntax.BadExpr{At: at}
	}
	c := climber[S]{b, r.Rest, allowLet}
	x := c.climb(&r.First, assigning)
	b.depth -= len(r.Rest)
	return x
}

// A climber groups a list of operations by precedence climbing.
type climber[S exprContext] struct {
	*builder
	rest     []operation[S]
	allowLet bool
}

// climb builds an operand together with the operations after it that bind at least as tightly as lowest.
func (c *climber[S]) climb(first *operand[S], lowest precedence) syntax.Expr {
	var x syntax.Expr
	if let, ok := first.Primary.rule.(*letCond[S]); ok && c.allowLet && lowest <= comparing && !let.Value.isLet() {
		pattern, value := c.pattern(&let.Pattern), c.climb(&let.Value, comparing)
		x = &syntax.LetCond{At: join(c.span(let.node), value), Pattern: pattern, Value: value}
	} else {
		x = first.expr(c.builder)
	}
	for previous := precedence(0); len(c.rest) > 0 && c.rest[0].precedence >= lowest; {
		o := &c.rest[0]
		c.rest = c.rest[1:]
		x = c.apply(x, o, previous)
		previous = o.precedence
	}
	return x
}

func (c *climber[S]) apply(x syntax.Expr, o *operation[S], previous precedence) syntax.Expr {
	operator := syntax.At{File: c.file, Start: o.offset, End: o.offset + len(o.text)}
	if o.cast != nil {
		return &syntax.Cast{At: join(x, c.span(o.cast.node)), X: x, Type: c.typ(&o.cast.Type)}
	}
	if o.operand == nil {
		return c.rangeExpr(join(x, operator), x, nil, o.text == "..=")
	}
	lowest := o.precedence + 1
	if o.precedence == assigning {
		lowest = assigning // assignments group to the right
	}
	y := c.climb(o.operand, lowest)
	at := join(x, y)
	switch {
	case o.text == "=":
		return &syntax.Assign{At: at, Place: x, Value: y}
	case o.precedence == assigning:
		return &syntax.CompoundAssign{At: at, Op: o.op, Operator: operator, Place: x, Value: y}
	case o.precedence == ranging:
		return c.rangeExpr(at, x, y, o.text == "..=")
	case o.precedence == comparing && previous == comparing:
		c.errorf(operator, "comparisons cannot be chained").Hint("join two comparisons with `&&`, or write generic arguments as `::<T>`")
		return &syntax.BadExpr{At: at}
	}
	return &syntax.Binary{At: at, Op: o.op, Operator: operator, X: x, Y: y}
}

func (b *builder) rangeExpr(at syntax.At, low, high syntax.Expr, inclusive bool) syntax.Expr {
	if inclusive && high == nil {
		b.errorf(at, inclusiveWithoutEnd)
		return &syntax.BadExpr{At: at}
	}
	return &syntax.Range{At: at, Low: low, High: high, Inclusive: inclusive}
}

// letCond is `let pattern =` with the first operand of its value. The climber adds the rest.
type letCond[S exprContext] struct {
	node
	Pattern pattern    `parser:"'let' @@"`
	Value   operand[S] `parser:"'=' @@"`
}

// expr reports a misplaced `let`. The climber handles those in conditions without calling it.
func (r *letCond[S]) expr(b *builder) syntax.Expr { return b.misplacedLet(b.span(r.node)) }

func (b *builder) misplacedLet(at syntax.At) syntax.Expr {
	b.errorf(at, "`let` is not an expression").Hint("it can be a statement, or the condition of `if` or `while`, alone or joined by `&&`")
	b.damaged = true
	return &syntax.BadExpr{At: at}
}

func (r *operand[S]) isLet() bool {
	_, ok := r.Primary.rule.(*letCond[S])
	return ok
}
