package ir

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// String prints the user's functions.
func (p *Program) String() string {
	var out []string
	for _, fn := range p.Funcs {
		if !fn.InLibrary() && fn.HasBody() {
			out = append(out, fn.String())
		}
	}
	return strings.Join(out, "\n")
}

// FullName returns the function's name with its generic arguments.
func (f *Func) FullName() string {
	if len(f.Args) == 0 {
		return f.Name
	}
	return f.Name + "<" + join(f.Args, (*Type).String) + ">"
}

func (f *Func) String() string {
	p := newPrinter()
	params := join(f.Params, func(l *Local) string { return p.local(l) + ": " + l.Type.String() })
	head := "fn"
	if f.Kind == Async {
		head = "async fn"
	}
	p.nested(fmt.Sprintf("%s %s(%s) -> %s", head, f.FullName(), params, f.Result), f.Body)
	if len(f.Unwind) > 0 {
		p.owned("on panic", f.Unwind)
	}
	return p.String()
}

type printer struct {
	strings.Builder
	indent int
	names  map[*Local]string
	taken  map[string]int
}

func newPrinter() *printer { return &printer{names: map[*Local]string{}, taken: map[string]int{}} }

// firstLine prints s without the statements in it.
func (s *Stmt) firstLine() string {
	p, head := newPrinter(), *s
	head.Body, head.Else, head.Cases = nil, nil, nil
	p.stmt(&head)
	line, _, _ := strings.Cut(p.String(), "\n")
	return strings.TrimSuffix(line, " {")
}

func join[T any](items []T, text func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = text(item)
	}
	return strings.Join(parts, ", ")
}

func (p *printer) local(l *Local) string {
	if p.names[l] == "" {
		p.names[l] = l.Name
		if p.taken[l.Name]++; p.taken[l.Name] > 1 {
			p.names[l] += "#" + strconv.Itoa(p.taken[l.Name])
		}
	}
	return p.names[l]
}

func (p *printer) line(text string) { p.WriteString(strings.Repeat("    ", p.indent) + text + "\n") }

func (p *printer) nested(head string, body []*Stmt) {
	p.line(head + " {")
	p.indent++
	for _, s := range body {
		p.stmt(s)
	}
	p.indent--
	p.line("}")
}

func (p *printer) owned(head string, list []Owned) {
	var drops []*Stmt
	for _, owned := range list {
		drops = append(drops, owned.Guarded())
	}
	p.nested(head, drops)
}

func (p *printer) stmt(s *Stmt) {
	rest := "else"
	switch s.Kind {
	case If:
		p.nested("if "+p.expr(s.Value), s.Body)
	case Switch:
		p.line("switch " + p.expr(s.Value))
		for _, c := range s.Cases {
			variants := join(c.Variants, func(v int) string { return s.Value.Type.Variants[v].Name })
			p.nested("case "+join(c.Values, p.expr)+variants, c.Body)
		}
	case Loop:
		rest = "then"
		p.nested(s.Label.Name+": while "+p.expr(s.Value), s.Body)
	case Block:
		p.nested(s.Label.Name+":", s.Body)
	case Finally:
		rest = "finally"
		p.nested("try", s.Body)
	case Await:
		p.nested("await "+s.Site.Name, s.Body)
		if len(s.Site.Owns) > 0 {
			p.owned("on cancel", s.Site.Owns)
		}
	default:
		p.line(p.simple(s))
	}
	if len(s.Else) > 0 {
		p.nested(rest, s.Else)
	}
}

func (p *printer) simple(s *Stmt) string {
	switch s.Kind {
	case Assign:
		if s.Init {
			return "let " + p.expr(s.Place) + " = " + p.expr(s.Value)
		}
		return p.expr(s.Place) + " = " + p.expr(s.Value)
	case Update:
		return fmt.Sprintf("%s %s= %s", p.expr(s.Place), s.Operator, p.expr(s.Value))
	case Eval:
		return p.expr(s.Value)
	case Drop, Own, Dead:
		return s.Kind.String() + " " + p.expr(s.Place)
	case Poll:
		return fmt.Sprintf("%s, %s = poll(%s, %s)", p.expr(s.Place), p.expr(s.Ready), p.expr(s.Value), p.expr(s.Context))
	case Break, Continue, Goto:
		return s.Kind.String() + " " + s.Label.Name
	case Return:
		return "return " + p.expr(s.Value)
	default:
		return s.Kind.String()
	}
}

var stmtNames = map[StmtKind]string{
	Assign: "assign", Update: "update", Eval: "eval", Drop: "drop", Own: "own", Dead: "dead", Poll: "poll",
	Suspend: "suspend", Break: "break", Continue: "continue", Goto: "goto", Return: "return", Unreachable: "unreachable",
	If: "if", Switch: "switch", Loop: "loop", Block: "block", Await: "await", Finally: "finally",
}

func (k StmtKind) String() string { return cmp.Or(stmtNames[k], "statement "+strconv.Itoa(int(k))) }

func (op Op) String() string { return cmp.Or(opNames[op], "operation "+strconv.Itoa(int(op))) }

var opNames = map[Op]string{
	OpLocal: "local", OpGlobal: "global", OpField: "field", OpIndex: "index", OpDeref: "deref", OpConst: "const", OpText: "text",
	OpZero: "zero", OpFunc: "fn", OpAddr: "borrow", OpUnary: "unary", OpBinary: "binary", OpCast: "cast", OpConstruct: "construct",
	OpIs: "is", OpCall: "call", OpDivide: "divide", OpTag: "tag",
	OpDyn: "dyn", OpCheck: "check", OpAlloc: "alloc", OpLen: "len", OpCap: "cap", OpMake: "make",
	OpAppend: "append", OpSubslice: "subslice", OpFill: "fill", OpAddress: "address", OpSite: "site",
	OpSizeOf: "size_of", OpNeedsDrop: "needs_drop", OpMove: "move", OpCallPtr: "call",
}

func (p *printer) expr(e *Expr) string {
	if e == nil {
		return "_"
	}
	arg := func(i int) string { return p.expr(e.Args[i]) }
	switch e.Op {
	case OpLocal:
		return p.local(e.Local)
	case OpGlobal:
		return e.Global.Name
	case OpField:
		base, variant := arg(0), e.Args[0].Type.Variants[e.Variant]
		if e.Args[0].Type.Kind == Enum {
			base = "(" + base + " as " + variant.Name + ")"
		}
		return base + "." + variant.Fields[e.Field].Name
	case OpIndex:
		return arg(0) + "[" + arg(1) + "]"
	case OpDeref:
		return "(*" + arg(0) + ")"
	case OpConst:
		return e.Value.String()
	case OpText:
		return strconv.Quote(e.Text)
	case OpZero:
		return "zero"
	case OpFunc:
		return "fn " + e.Func.FullName()
	case OpAddr:
		return "&" + arg(0)
	case OpUnary:
		return e.Operator.String() + arg(0)
	case OpBinary:
		return fmt.Sprintf("(%s %s %s)", arg(0), e.Operator, arg(1))
	case OpDivide:
		return fmt.Sprintf("divide(%s %s %s, %s)", arg(0), e.Operator, arg(1), arg(2))
	case OpCast:
		return fmt.Sprintf("(%s as %s)", arg(0), e.Type)
	case OpIs:
		return fmt.Sprintf("(%s is %s)", arg(0), e.Args[0].Type.Variants[e.Variant].Name)
	default:
		return p.callee(e) + "(" + join(e.Args, p.expr) + ")"
	}
}

func (p *printer) callee(e *Expr) string {
	switch {
	case e.Op == OpCall:
		return e.Func.FullName()
	case e.Subject != nil:
		return e.Op.String() + "<" + e.Subject.String() + ">"
	case e.Op != OpConstruct:
		return e.Op.String()
	case e.Type.Kind == Future:
		return e.Type.Func.FullName()
	case e.Type.Kind == Enum:
		return e.Type.Variants[e.Variant].Name
	}
	return e.Type.String()
}
