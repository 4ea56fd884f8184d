package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/syntax"
)

// exprPath is a path in an expression or pattern, where generic arguments need `::` before them.
type exprPath struct {
	node
	Start pathStart  `parser:"@@"`
	Steps []pathStep `parser:"('::' @@)*"`
}

type typePath struct {
	node
	Start pathStart  `parser:"@@"`
	Steps []pathStep `parser:"('::' @@ | (?= '<' | '(') @@)*"`
}

type pathStart struct {
	Name      lexer.Token `parser:"  @Ident"`
	Global    lexer.Token `parser:"| '::' @Ident"`
	Qualifier *qualifier  `parser:"| @@"`
	Qualified lexer.Token `parser:"  '::' @Ident"`
}

type qualifier struct {
	node
	Type  anyType   `parser:"'<' @@"`
	Trait *typePath `parser:"('as' (?! '<') @@)? '>'"`
}

// pathStep is the next name, or the arguments of the last one.
type pathStep struct {
	Name lexer.Token  `parser:"  @Ident"`
	Args *genericArgs `parser:"| @@"`
}

type genericArgs struct {
	node
	Angled commas[genericArg] `parser:"  '<' @@ '>'"`
	Params *commas[anyType]   `parser:"| '(' @@ ')'"`
	Result *anyType           `parser:"  ('->' @@)?"`
}

// genericArg takes the name in `Item = T` and `Item: Bound` as a Type. A lifetime leaves it empty.
type genericArg struct {
	node
	Type   *anyType       `parser:"  Lifetime | @@"`
	Equals *anyType       `parser:"  ( '=' @@"`
	Bounds *bounds        `parser:"  | ':' @@ )?"`
	Const  *signedLiteral `parser:"| @@"`
	Block  lexer.Token    `parser:"| @Braces"`
}

func startsPath(t *lexer.Token) bool {
	return t.Type == identToken || t.Value == "::" || t.Value == "<"
}

func pathOf(name syntax.Ident) *syntax.Path {
	return &syntax.Path{At: name.At, Segments: []*syntax.Segment{{Ident: name}}}
}

func (b *builder) exprPath(r *exprPath) *syntax.Path { return b.path(r.node, &r.Start, r.Steps) }

func (b *builder) typePath(r *typePath) *syntax.Path { return b.path(r.node, &r.Start, r.Steps) }

func (b *builder) path(n node, start *pathStart, steps []pathStep) *syntax.Path {
	path := &syntax.Path{At: b.span(n), Global: present(start.Global)}
	for _, name := range []lexer.Token{start.Name, start.Global, start.Qualified} {
		if present(name) {
			path.Segments = []*syntax.Segment{{Ident: b.ident(name)}}
		}
	}
	if q := start.Qualifier; q != nil {
		path.Qualifier = &syntax.Qualifier{At: b.span(q.node), Type: b.typ(&q.Type)}
		if q.Trait != nil {
			path.Qualifier.Trait = b.typePath(q.Trait)
		}
	}
	for _, step := range steps {
		switch last := path.Last(); {
		case step.Args == nil:
			path.Segments = append(path.Segments, &syntax.Segment{Ident: b.ident(step.Name)})
		case last.Args == nil:
			last.Args = b.genericArgs(step.Args)
		default:
			b.errorf(b.span(step.Args.node), "`%s` already has its generic arguments", last.Name)
		}
	}
	return path
}

func (b *builder) genericArgs(r *genericArgs) *syntax.GenericArgs {
	args := &syntax.GenericArgs{At: b.span(r.node), Parenthesized: r.Params != nil}
	if args.Parenthesized {
		output := &syntax.Binding{At: args.At, Name: syntax.Ident{At: args.At, Name: "Output"}, Type: b.typ(r.Result)}
		if output.Type == nil {
			output.Type = &syntax.TupleType{At: args.At}
		}
		args.Types = []syntax.Type{&syntax.TupleType{At: args.At, Elems: b.types(*r.Params)}}
		args.Bindings = []*syntax.Binding{output}
	}
	for _, arg := range r.Angled.list {
		if arg.Equals != nil || arg.Bounds != nil {
			args.Bindings = append(args.Bindings, b.binding(arg))
		} else if t := b.argumentType(arg); t != nil {
			args.Types = append(args.Types, t)
		}
	}
	return args
}

// argumentType returns nil for a lifetime.
func (b *builder) argumentType(r *genericArg) syntax.Type {
	switch {
	case r.Const != nil:
		return &syntax.ConstType{At: b.span(r.node), Value: r.Const.expr(b)}
	case present(r.Block):
		return &syntax.ConstType{At: b.span(r.node), Value: b.block(r.Block)}
	}
	return b.typ(r.Type)
}

func (b *builder) binding(r *genericArg) *syntax.Binding {
	binding := &syntax.Binding{At: b.span(r.node), Type: b.typ(r.Equals)}
	if r.Bounds != nil {
		binding.Bounds = b.bounds(*r.Bounds)
	}
	name := b.typ(r.Type)
	if path, ok := name.(*syntax.PathType); ok && len(path.Path.Segments) == 1 {
		binding.Name = path.Path.Last().Ident
	} else {
		b.errorf(syntax.At(name.Span()), "expected the name of an associated type")
		b.damaged = true
	}
	return binding
}
