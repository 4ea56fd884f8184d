package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/asyncc/asyncc/internal/tree/syntax"
)

// macroAhead returns the arguments of the macro call that starts here, or nil.
func macroAhead(lex *lexer.PeekingLexer) *lexer.Token {
	ahead := *lex
	accept(&ahead, "::")
	for ahead.Next().Type == identToken {
		if next := ahead.Peek(); next.Type == macroArgsToken {
			return next
		}
		if !accept(&ahead, "::") {
			break
		}
	}
	return nil
}

// macro parses the arguments of a macro in the syntax that its name calls for.
func (b *builder) macro(at syntax.At, path *syntax.Path, args group) syntax.Expr {
	var x syntax.Expr
	switch lex := b.open(args); path.Last().Name {
	case "cfg":
		x = b.cfgMacro(at, args)
	case "vec":
		x = b.vec(at, path, lex)
	case "matches":
		x = b.matches(at, path, lex)
	case "join", "try_join":
		x = b.join(at, path, lex)
	case "select":
		x = b.selectMacro(at, path, lex)
	case "print", "println", "eprint", "eprintln", "format", "format_args", "write", "writeln", "panic", "unreachable", "todo",
		"unimplemented", "assert", "assert_eq", "assert_ne", "debug_assert", "debug_assert_eq", "debug_assert_ne", "dbg", "pin", "ready":
		if rules, ok := parseList[macroArg](b, lex, "an expression"); ok {
			x = &syntax.MacroCall{At: at, Path: path, Args: buildAll(rules, b.macroArg)}
		}
	default:
		rules, err := parse[commas[macroArg]](lex)
		if err != nil || !lex.Peek().EOF() {
			return &syntax.MacroCall{At: at, Path: path, Opaque: true}
		}
		x = &syntax.MacroCall{At: at, Path: path, Args: buildAll(rules.list, b.macroArg)}
	}
	if x == nil {
		return &syntax.BadExpr{At: at}
	}
	return x
}

type macroArg struct {
	node
	Name  lexer.Token `parser:"((?= Ident '=') @Ident '=')?"`
	Value expr        `parser:"@@"`
}

func (b *builder) macroArg(r *macroArg) *syntax.MacroArg {
	return &syntax.MacroArg{At: b.span(r.node), Name: b.ident(r.Name), Value: r.Value.expr(b)}
}

// The builders of particular macros return nil when they have reported an error.

func (b *builder) vec(at syntax.At, path *syntax.Path, lex *lexer.PeekingLexer) syntax.Expr {
	r, err := require[elements](lex, "an expression")
	if !b.finish(lex, err, "`,`") {
		return nil
	}
	if r.Count != nil {
		value, count := r.repeated(b, at)
		return &syntax.VecRepeat{At: at, Path: path, Value: value, Count: count}
	}
	return &syntax.MacroCall{At: at, Path: path, Args: buildAll(b.operands(r.List.list), func(x syntax.Expr) *syntax.MacroArg {
		return &syntax.MacroArg{At: syntax.At(x.Span()), Value: x}
	})}
}

type matchesArgs struct {
	Value   expr    `parser:"@@ ','"`
	Pattern pattern `parser:"@@"`
	Guard   *expr   `parser:"('if' @@)? ','?"`
}

func (b *builder) matches(at syntax.At, path *syntax.Path, lex *lexer.PeekingLexer) syntax.Expr {
	r, err := require[matchesArgs](lex, "an expression")
	if !b.finish(lex, err, "`)`") {
		return nil
	}
	return &syntax.Matches{At: at, Path: path, X: r.Value.expr(b), Pattern: b.pattern(&r.Pattern), Guard: r.Guard.condition(b)}
}

func acceptBiased(lex *lexer.PeekingLexer) bool {
	return peek(lex, 1).Value == ";" && accept(lex, "biased") && accept(lex, ";")
}

func (b *builder) join(at syntax.At, path *syntax.Path, lex *lexer.PeekingLexer) syntax.Expr {
	biased := acceptBiased(lex)
	futures, ok := parseList[expr](b, lex, "an expression")
	if !ok {
		return nil
	}
	return &syntax.Join{At: at, Path: path, Try: path.Last().Name == "try_join", Biased: biased, Futures: b.exprs(futures)}
}

type selectBranch struct {
	node
	Pattern *pattern `parser:"( 'else' | @@"`
	Future  *expr    `parser:"  '=' @@"`
	Guard   *expr    `parser:"  (',' 'if' @@)? )"`
	Body    leading  `parser:"'=>' @@"`
}

func (r *selectBranch) body() *leading { return &r.Body }

func (b *builder) selectMacro(at syntax.At, path *syntax.Path, lex *lexer.PeekingLexer) syntax.Expr {
	x := &syntax.Select{At: at, Path: path, Biased: acceptBiased(lex)}
	branches, ok := parseArms[selectBranch](b, lex)
	if !ok {
		return nil
	}
	if len(branches) == 0 {
		b.errorf(at, "`select!` needs at least one branch")
		return nil
	}
	for _, r := range branches {
		switch {
		case x.Else != nil:
			b.errorf(b.span(r.node), "`else` must be the last branch of `select!`")
			return nil
		case r.Pattern == nil:
			x.Else = r.Body.rule.expr(b)
		default:
			x.Branches = append(x.Branches, &syntax.SelectBranch{
				At: b.span(r.node), Pattern: b.pattern(r.Pattern), Future: r.Future.expr(b), Guard: r.Guard.expr(b), Body: r.Body.rule.expr(b),
			})
		}
	}
	return x
}

// pinStatements builds Tokio's `pin!(a, b);` or `pin! { let a = x; }`. It returns nil for any other statement.
func (b *builder) pinStatements(at syntax.At, r *expr, semicolon bool) []syntax.Stmt {
	call, ok := r.First.Primary.rule.(*pathExpr[anywhere])
	if !ok || !present(call.Macro) || len(r.First.Suffixes)+len(r.Rest) > 0 || call.Tokens[len(call.Tokens)-2].Value != "pin" {
		return nil
	}
	pin := &syntax.PinStmt{At: at, Path: call.Path.build(b)}
	lex := b.open(groupOf(call.Macro))
	if lex.Peek().Value == "let" {
		return b.pinLets(pin, lex)
	}
	for lex.Peek().Type == identToken {
		if pin.Names = append(pin.Names, b.ident(*lex.Next())); !accept(lex, ",") {
			break
		}
	}
	if !semicolon || len(pin.Names) == 0 || !lex.Peek().EOF() {
		return nil
	}
	return []syntax.Stmt{pin}
}

func (b *builder) pinLets(pin *syntax.PinStmt, lex *lexer.PeekingLexer) (stmts []syntax.Stmt) {
	for !lex.Peek().EOF() {
		lets, err := b.letStatement(lex, nil)
		if err != nil {
			b.report(asFailure(err, lex))
			b.damaged = true
			break
		}
		pattern := lets[0].(*syntax.Let).Pattern
		if name, ok := pattern.(*syntax.NamePattern); ok {
			pin.Names = append(pin.Names, name.Name)
		} else {
			b.badPattern(pattern, "`pin!` needs a plain name here")
		}
		stmts = append(stmts, lets...)
	}
	return append(stmts, pin)
}
