package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/asyncc/asyncc/grammar"
	"github.com/asyncc/asyncc/internal/base/diag"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/check/items"
	"github.com/asyncc/asyncc/internal/check/names"
	"github.com/asyncc/asyncc/internal/tree/scalar"
	"github.com/asyncc/asyncc/internal/tree/syntax"
	"github.com/asyncc/asyncc/internal/tree/typed"
	"github.com/asyncc/asyncc/internal/tree/types"
)

// unsupportedMacros are Rust's macros that .aw lacks.
var unsupportedMacros = strings.Fields("compile_error env include include_bytes include_str " +
	"module_path option_env task_local thread_local")

// macroNamed returns the built-in macro that a path names, or "" after an error.
func (c *checker) macroNamed(path *syntax.Path) string {
	if name := path.Last(); slices.Contains(unsupportedMacros, name.Name) {
		c.errorf(name.Span(), diag.Unsupported, "the macro `%s!` is not supported", name.Name)
		return ""
	}
	def, used := c.Names.Resolve(c.site.Scope, names.PathOf(path), names.Macros)
	if def.Kind != names.Bad && used < len(path.Segments) {
		c.errorf(path.Span(), items.WrongKind, "`%s` is not a macro", path)
	}
	if def.Kind != names.Macro {
		c.faulty = true
		return ""
	}
	return def.Name
}

// leadingArguments has the number of arguments that a macro cannot do without.
var leadingArguments = map[string]int{
	"print": 1, "eprint": 1, "format": 1, "format_args": 1, "write": 2, "writeln": 1, "pin": 1, "ready": 1,
	"assert": 1, "assert_eq": 2, "assert_ne": 2, "debug_assert": 1, "debug_assert_eq": 2, "debug_assert_ne": 2,
}

// inBlock ends the temporaries of a macro's arguments with the macro, as Rust's expansion does.
func inBlock(e typed.Expr) typed.Expr { return &typed.Block{Node: *e.Info(), Tail: e} }

func (c *checker) macro(e *syntax.MacroCall, hint *types.Type) typed.Expr {
	name, span := c.macroNamed(e.Path), e.Span()
	switch {
	case name == "":
		return c.bad(span)
	case len(e.Args) < leadingArguments[name] || (name == "pin" || name == "ready") && len(e.Args) > 1:
		c.errorf(span, codeMacro, "`%s!` needs %s", name, items.Count(leadingArguments[name], "argument"))
		return c.bad(span)
	}
	switch name {
	case "print", "println", "eprint", "eprintln":
		role, isLine := strings.CutSuffix(name, "ln")
		return inBlock(c.callRole(span, types.Role(role), nil, c.format(span, e.Args, "", newlineIf(isLine))))
	case "format":
		return inBlock(c.callRole(span, types.RoleFormat, nil, c.format(span, e.Args, "", "")))
	case "format_args":
		return c.formatArgs(span, e.Args, "")
	case "write", "writeln":
		return c.write(e, name == "writeln", hint)
	case "panic", "unreachable", "todo", "unimplemented":
		return c.panicMacro(span, name, e.Args)
	case "assert", "assert_eq", "assert_ne":
		return c.assert(span, name, e.Args)
	case "debug_assert", "debug_assert_eq", "debug_assert_ne":
		return c.when(span, c.constant(span, scalar.Truth(false)), c.assert(span, strings.TrimPrefix(name, "debug_"), e.Args))
	case "vec":
		list, elem := c.list(span, operands(e.Args), vecHint(hint))
		list.Type = c.roleType(types.RoleVec, elem)
		return list
	case "pin":
		return c.pin(span, e.Args[0].Value)
	case "ready":
		return c.ready(span, e.Args[0].Value)
	case "dbg":
		return c.dbg(span, operands(e.Args))
	}
	return c.expr(c.literalMacro(e, name), hint)
}

func newlineIf(isLine bool) string {
	if isLine {
		return "\n"
	}
	return ""
}

func operands(args []*syntax.MacroArg) []syntax.Expr {
	values := make([]syntax.Expr, len(args))
	for i, arg := range args {
		if values[i] = arg.Value; arg.Name.Name != "" {
			values[i] = &syntax.Assign{At: arg.At, Place: pathOf(arg.Name), Value: arg.Value}
		}
	}
	return values
}

func stringAt(span source.Span, text string) *syntax.StringLit {
	return &syntax.StringLit{At: syntax.At(span), Value: text, Anchors: []syntax.Anchor{{Source: span.Start}}}
}

// literalMacro expands a macro that stands for a literal.
func (c *checker) literalMacro(e *syntax.MacroCall, name string) syntax.Expr {
	line, column := e.File.Position(e.Start)
	switch name {
	case "line":
		return &syntax.IntLit{At: e.At, Value: uint64(line), Suffixed: true, Kind: scalar.U32}
	case "column":
		return &syntax.IntLit{At: e.At, Value: uint64(column), Suffixed: true, Kind: scalar.U32}
	case "file":
		return stringAt(e.Span(), e.File.Name)
	case "stringify":
		inside := source.Span{File: e.File, Start: e.Path.End, End: e.End - 1}
		inside.Start += strings.IndexAny(inside.Text(), "([{") + 1
		return stringAt(e.Span(), grammar.Stringify(inside))
	case "concat":
		var text strings.Builder
		for _, part := range operands(e.Args) {
			text.WriteString(c.concatenated(part))
		}
		return stringAt(e.Span(), text.String())
	}
	c.errorf(e.Span(), diag.Unsupported, "the macro `%s!` is not supported here", name)
	return &syntax.BadExpr{At: e.At}
}

// expanded returns the literal that a macro stands for. Any other expression it returns as it is.
func (c *checker) expanded(e syntax.Expr) syntax.Expr {
	if call, ok := e.(*syntax.MacroCall); ok {
		switch name := call.Path.Last().Name; name {
		case "line", "column", "file", "stringify", "concat":
			return c.literalMacro(call, name)
		}
	}
	return e
}

func (c *checker) concatenated(part syntax.Expr) string {
	switch lit := c.expanded(part).(type) {
	case *syntax.StringLit:
		return lit.Value
	case *syntax.CharLit:
		return string(lit.Value)
	case *syntax.IntLit:
		return lit.Magnitude().String()
	case *syntax.FloatLit:
		return strings.TrimSuffix(strings.TrimSuffix(strings.ReplaceAll(lit.Span().Text(), "_", ""), "f32"), "f64")
	case *syntax.BoolLit:
		return fmt.Sprint(lit.Value)
	case *syntax.Unary:
		return lit.Op.String() + c.concatenated(lit.X)
	}
	c.errorf(part.Span(), codeMacro, "`concat!` takes only literals")
	return ""
}

func (c *checker) write(e *syntax.MacroCall, isLine bool, hint *types.Type) typed.Expr {
	text := c.formatArgs(e.Span(), e.Args[1:], newlineIf(isLine))
	method := &syntax.Segment{Ident: syntax.Ident{At: e.At, Name: "write_fmt"}}
	return c.methodCall(&syntax.MethodCall{At: e.At, Receiver: e.Args[0].Value, Method: method,
		Args: []syntax.Expr{asSyntax(text)}}, hint)
}

// panicMessages has the default message of each macro that panics. It is also the prefix of a message that the user gives.
var panicMessages = map[string]string{
	"unreachable": "internal error: entered unreachable code", "todo": "not yet implemented", "unimplemented": "not implemented",
}

func (c *checker) panicMacro(span source.Span, name string, args []*syntax.MacroArg) typed.Expr {
	prefix := panicMessages[name]
	switch {
	case len(args) == 0 && prefix == "":
		prefix = "explicit panic"
	case len(args) > 0 && prefix != "":
		prefix += ": "
	}
	message := c.format(span, args, prefix, "")
	if plain, ok := message.(*typed.Format); ok && len(plain.Args) == 0 && len(plain.Pieces) == 1 {
		return c.callRole(span, types.RolePanicStr, nil, c.text(span, plain.Pieces[0].Text))
	}
	return c.callRole(span, types.RolePanic, nil, message)
}

func (c *checker) assert(span source.Span, name string, args []*syntax.MacroArg) typed.Expr {
	diverges := c.diverges
	defer func() { c.diverges = diverges }()
	if name != "assert" {
		return c.assertCompare(span, name == "assert_eq", args)
	}
	failed := c.condition(&syntax.Unary{At: args[0].At, Op: scalar.Not, X: operands(args)[0]})
	if len(args) > 1 {
		return c.when(span, failed, c.panicMacro(span, "panic", args[1:]))
	}
	return c.when(span, failed, c.callRole(span, types.RolePanicStr, nil,
		c.text(span, "assertion failed: "+grammar.Stringify(args[0].Span()))))
}

// assertCompare expands to `match (&a, &b) { (left, right) => if !(*left == *right) { assert_failed(..) } }`.
func (c *checker) assertCompare(span source.Span, equal bool, args []*syntax.MacroArg) typed.Expr {
	a, b := c.borrow(c.expr(args[0].Value, nil), false), c.borrow(c.expr(args[1].Value, nil), false)
	left, right := newLocal("left"+hiddenMark, args[0].Span(), typeOf(a)), newLocal("right"+hiddenMark, args[1].Span(), typeOf(b))
	sides, op := []*types.Type{left.Type.Elem(), right.Type.Elem()}, scalar.Ne
	failed := c.operate(
		operation{op: scalar.Eq, span: span, at: span, left: deref(variable(left, left.Span), sides[0])},
		asSyntax(deref(variable(right, right.Span), sides[1])))
	if equal {
		failed, op = &typed.Unary{Node: node(span, c.scalar(scalar.Bool)), Op: scalar.Not, Operand: failed}, scalar.Eq
	}
	message := construct(span, c.roleType(types.RoleOption, c.formatType()), variantNone)
	if len(args) > 2 {
		message = construct(span, message.Type, variantSome, c.format(span, args[2:], "", ""))
	}
	report := c.callRole(span, types.RoleAssertFailed, sides, c.text(span, op.String()), variable(left, span),
		variable(right, span), message)
	pair := c.tupleOf(span, a, b)
	arm := &typed.Arm{Pattern: fields(span, typeOf(pair), 0, binding(left), binding(right)), Body: c.when(span, failed, report)}
	return &typed.Match{Node: node(span, c.Unit), Value: pair, Arms: []*typed.Arm{arm}}
}

func (c *checker) dbg(span source.Span, written []syntax.Expr) typed.Expr {
	if len(written) == 0 {
		return c.callRole(span, types.RoleEprint, nil, c.format(span, nil, "["+span.String()+"]", "\n"))
	}
	shown := make([]typed.Expr, len(written))
	for i, operand := range written {
		value := c.scrutinee(operand)
		local := newLocal("value"+hiddenMark, operand.Span(), typeOf(value))
		args := []*syntax.MacroArg{{Value: stringAt(local.Span, "{:#?}")}, {Value: asSyntax(variable(local, local.Span))}}
		show := c.callRole(span, types.RoleEprint, nil,
			c.format(span, args, fmt.Sprintf("[%s] %s = ", span, grammar.Stringify(local.Span)), "\n"))
		body := &typed.Block{Node: node(span, local.Type), Stmts: []*typed.Stmt{{Span: span, Value: show}},
			Tail: variable(local, span)}
		shown[i] = &typed.Match{Node: body.Node, Value: value, Arms: []*typed.Arm{{Pattern: binding(local), Body: body}}}
	}
	if len(shown) == 1 {
		return shown[0]
	}
	return c.tupleOf(span, shown...)
}

func vecHint(hint *types.Type) *types.Type {
	if hint != nil && hint.Is(types.RoleVec) {
		return hint.Args[0]
	}
	return nil
}

func (c *checker) vecRepeat(e *syntax.VecRepeat, hint *types.Type) typed.Expr {
	if c.macroNamed(e.Path) == "" {
		return c.bad(e.Span(), e.Value, e.Count)
	}
	elem := c.Fresh(e.Value.Span())
	value := c.argument(e.Value, elem, vecHint(hint))
	return c.callRole(e.Span(), types.RoleVecRepeat, []*types.Type{elem}, value, c.expect(e.Count, c.scalar(scalar.Usize)))
}

func (c *checker) matches(e *syntax.Matches) typed.Expr {
	if c.macroNamed(e.Path) == "" {
		return c.bad(e.Span(), e.X)
	}
	return c.match(&syntax.Match{At: e.At, X: e.X, Arms: []*syntax.Arm{
		{At: e.At, Pattern: e.Pattern, Guard: e.Guard, Body: &syntax.BoolLit{At: e.At, Value: true}},
		{At: e.At, Pattern: &syntax.WildPattern{At: e.At}, Body: &syntax.BoolLit{At: e.At}},
	}}, nil)
}
