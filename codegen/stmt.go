package codegen

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/asyncc/asyncc/internal/tree/ir"
	"github.com/asyncc/asyncc/internal/tree/machine"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// block returns statements that go between braces.
func (b *body) block(list []*ir.Stmt) []jen.Code {
	return b.scoped(func() []jen.Code { return b.statements(list) })
}

// enclosed returns statements that a `goto` may jump past, which Go allows only if their declarations are in braces.
func (b *body) enclosed(list []*ir.Stmt) []jen.Code {
	declares := func(s *ir.Stmt) bool { return s.Kind == ir.Suspend || slices.ContainsFunc(b.first[s], b.isVariable) }
	from := slices.IndexFunc(list, declares)
	if from < 0 {
		return b.statements(list)
	}
	return append(b.statements(list[:from]), jen.Block(b.block(list[from:])...))
}

func (b *body) statements(list []*ir.Stmt) []jen.Code {
	var code []jen.Code
	for i := 0; i < len(list); i++ {
		s := list[i]
		code = append(code, b.announceLine(list[i:])...)
		if i+1 < len(list) && b.startsLoop(s, list[i+1]) {
			i++
			code = append(code, b.scoped(func() []jen.Code { return b.loop(list[i], s) })...)
			continue
		}
		if b.introduces(s) {
			value := b.initialiser(s)
			v := b.declare(s.Place.Local)
			v.declaration = jen.Id(v.name).Op(":=").Add(value)
			code = append(code, v.declaration)
			continue
		}
		code = append(append(code, b.hoist(b.first[s])...), b.statement(s)...)
		if s.Kind == ir.Block && i == len(list)-1 {
			code = append(code, jen.Op(";")) // a label needs a statement
		}
	}
	return code
}

// introduces reports whether an assignment can declare its variable, and needs to declare no other.
func (b *body) introduces(s *ir.Stmt) bool {
	fresh := slices.DeleteFunc(slices.Clone(b.first[s]), func(l *ir.Local) bool { return !b.isVariable(l) })
	return s.Kind == ir.Assign && s.Init && len(fresh) == 1 && s.Place.Local == fresh[0]
}

// startsLoop reports whether an assignment gives the counter of the next statement its first value.
func (b *body) startsLoop(s, loop *ir.Stmt) bool {
	return loop.Kind == ir.Loop && len(loop.Else) > 0 && !slices.ContainsFunc(b.first[loop], b.isVariable) &&
		b.introduces(s) && b.last[s.Place.Local] == loop && s.Place.Local == loop.Else[0].Place.Local
}

// initialiser returns the value that a `let` gives to a local's slot. For a boxed local, that is a new box.
func (b *body) initialiser(s *ir.Stmt) jen.Code {
	switch l := s.Place.Local; b.home(l).Boxing {
	case machine.Unboxed:
		return b.typed(s.Value).code
	case machine.InRun:
		return b.pool(l).Dot("Hold").Call(jen.Id("cx"), site(l.Span), b.code(s.Value))
	default:
		return b.allocate(s.Value).code
	}
}

func (b *body) statement(s *ir.Stmt) []jen.Code {
	switch s.Kind {
	case ir.Assign:
		return b.assignment(s)
	case ir.Update:
		return []jen.Code{b.update(s)}
	case ir.Eval:
		return b.evaluation(s.Value)
	case ir.Poll:
		return b.poll(s)
	case ir.Suspend:
		return b.suspend(s)
	case ir.Break, ir.Continue:
		return []jen.Code{b.jump(s)}
	case ir.Goto:
		return []jen.Code{b.goTo(s.Label)}
	case ir.Return:
		return b.returning(s.Value)
	case ir.If:
		return []jen.Code{b.conditional(s)}
	case ir.Switch:
		return []jen.Code{b.switchStatement(s)}
	case ir.Loop:
		return b.loop(s, nil)
	case ir.Finally:
		return b.finally(s)
	case ir.Block:
		code := b.enclosed(s.Body)
		return append(code, jen.Id(b.label(s.Label)).Op(":"))
	case ir.Dead, ir.Unreachable:
		return nil // they only inform the analyses
	default:
		panic("codegen: unexpected statement: " + s.Kind.String())
	}
}

func (b *body) assignment(s *ir.Stmt) []jen.Code {
	l := s.Place.Local
	switch home := b.home(l); {
	case s.Place.Type.IsEmpty():
		return b.evaluation(s.Value)
	case s.Init && home.Boxing != machine.Unboxed:
		return []jen.Code{b.slot(l).Op("=").Add(b.initialiser(s))}
	case home.Storage == machine.InPlace && s.Value.Op == ir.OpLocal && b.home(s.Value.Local) == home:
		return nil // both have the same slot
	case home.Storage == machine.InPlace && b.isLargeLiteral(s.Value):
		return b.fieldByField(s.Place, s.Value)
	}
	return []jen.Code{b.target(s.Place).Op("=").Add(b.code(s.Value))}
}

// target returns a place to assign to, which Go does not count as a use of a variable.
func (b *body) target(place *ir.Expr) *jen.Statement {
	if whole := stored(place); whole.Op == ir.OpLocal && b.home(whole.Local).Boxing == machine.Unboxed {
		return b.slot(whole.Local)
	}
	return b.code(place)
}

func (b *body) update(s *ir.Stmt) jen.Code {
	place, t := b.code(s.Place), s.Place.Type
	switch {
	case is128(t): // Only variables are updated so, and naming one twice does no harm.
		return place.Op("=").Add(b.binary128(s.Operator, s.Place, s.Value).code)
	case s.Operator.IsAdditive() && s.Value.Op == ir.OpConst && s.Value.Text == "" && s.Value.Value.Is(1):
		return place.Op(s.Operator.String() + s.Operator.String())
	case s.Operator == scalar.Shl || s.Operator == scalar.Shr:
		return place.Op(s.Operator.String() + "=").Add(b.shiftCount(s.Value, t).code)
	}
	return place.Op(s.Operator.String() + "=").Add(b.code(s.Value))
}

func (b *body) evaluation(e *ir.Expr) []jen.Code {
	switch {
	case e.Op == ir.OpCall || e.Op == ir.OpCallPtr || e.Op == ir.OpFill:
		return []jen.Code{b.call(e)}
	case e.Type.IsEmpty():
		return nil
	}
	return []jen.Code{jen.Id("_").Op("=").Add(b.code(e))}
}

func (b *body) label(l *ir.Label) string {
	if b.labels[l] == "" {
		b.labels[l] = b.labelNames.claim(l.Name, nil)
	}
	return b.labels[l]
}

// jump writes a break or continue. It has a label only if the plain keyword would leave the wrong statement.
func (b *body) jump(s *ir.Stmt) jen.Code {
	keyword, innermost := jen.Break(), true
	if s.Kind == ir.Continue {
		keyword = jen.Continue()
	}
	for _, around := range slices.Backward(b.breakable) {
		switch {
		case around == s.Label && innermost:
			return keyword
		case around == s.Label:
			return keyword.Id(b.label(s.Label))
		case around != nil || s.Kind == ir.Break:
			innermost = false
		}
	}
	return jen.Goto().Id(b.label(s.Label))
}

func (b *body) within(label *ir.Label, write func()) {
	b.breakable = append(b.breakable, label)
	write()
	b.breakable = b.breakable[:len(b.breakable)-1]
}

func (b *body) head(write func() jen.Code) jen.Code {
	b.inHead = true
	defer func() { b.inHead = false }()
	return write()
}

func (b *body) condition(e *ir.Expr) jen.Code { return b.head(func() jen.Code { return b.code(e) }) }

func (b *body) conditional(s *ir.Stmt) *jen.Statement {
	code := jen.If(b.condition(s.Value)).Block(b.block(s.Body)...)
	switch {
	case len(s.Else) == 1 && s.Else[0].Kind == ir.If && len(b.first[s.Else[0]]) == 0:
		return code.Else().Add(b.conditional(s.Else[0]))
	case len(s.Else) > 0:
		return code.Else().Block(b.block(s.Else)...)
	}
	return code
}

func (b *body) switchStatement(s *ir.Stmt) jen.Code {
	t := s.Value.Type
	if t.Kind == ir.Enum && machine.NullablePointer(t) != nil {
		return b.conditional(asIf(s))
	}
	subject := b.head(func() jen.Code {
		if t.Kind == ir.Enum {
			return b.tag(s.Value).code
		}
		return b.typed(s.Value).code
	})
	var cases []jen.Code
	b.within(nil, func() {
		for _, c := range s.Cases {
			var values []jen.Code
			for _, v := range c.Variants {
				values = append(values, jen.Id(b.record(t).variants[v]))
			}
			for _, v := range c.Values {
				values = append(values, b.code(v))
			}
			cases = append(cases, jen.Case(values...).Block(b.block(c.Body)...))
		}
		if len(s.Else) > 0 {
			cases = append(cases, jen.Default().Block(b.block(s.Else)...))
		}
	})
	return jen.Switch(subject).Block(cases...)
}

// asIf rewrites a Switch on an Option, which has no tag if it is stored as a pointer.
func asIf(s *ir.Stmt) *ir.Stmt {
	branches := [2][]*ir.Stmt{s.Else, s.Else}
	for _, c := range s.Cases {
		for _, v := range c.Variants {
			branches[v] = c.Body
		}
	}
	isSome := &ir.Expr{Op: ir.OpIs, Type: s.Value.Type, Args: []*ir.Expr{s.Value}, Variant: 1}
	return &ir.Stmt{Kind: ir.If, Value: isSome, Body: branches[1], Else: branches[0]}
}

func (b *body) loop(s, counter *ir.Stmt) []jen.Code {
	start, cond := jen.Code(jen.Empty()), jen.Code(jen.Null())
	if counter != nil {
		value := b.head(func() jen.Code { return b.initialiser(counter) })
		start = jen.Id(b.declare(counter.Place.Local).name).Op(":=").Add(value)
	}
	if s.Value != nil {
		cond = b.condition(s.Value)
	}
	head := []jen.Code{cond}
	if len(s.Else) > 0 {
		head = []jen.Code{start, cond, b.steps(s.Else)}
	}
	var code *jen.Statement
	b.within(s.Label, func() { code = jen.For(head...).Block(b.block(s.Body)...) })
	if name := b.labels[s.Label]; name != "" {
		return []jen.Code{jen.Id(name).Op(":"), code}
	}
	return []jen.Code{code}
}

// steps returns the post statement of a `for`, such as `i, j = i+1, j-1`. That is safe because no step reads what an earlier one wrote.
func (b *body) steps(list []*ir.Stmt) jen.Code {
	if len(list) == 1 {
		return b.statement(list[0])[0]
	}
	var places, values []jen.Code
	for _, s := range list {
		value := s.Value
		if s.Kind == ir.Update {
			value = ir.Binary(s.Operator, value.Type, s.Place, value)
		}
		places, values = append(places, b.code(s.Place)), append(values, b.code(value))
	}
	return jen.List(places...).Op("=").List(values...)
}

func (b *body) returning(value *ir.Expr) []jen.Code {
	switch {
	case b.frame != nil:
		return b.finishing(value)
	case value == nil:
		return []jen.Code{jen.Return()}
	}
	return []jen.Code{jen.Return(b.code(value))}
}
