package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// String prints the user's functions.
func (p *Program) String() string {
	var out []string
	for _, fn := range p.Funcs {
		if !fn.InLibrary() && fn.Kind <= Async {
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
	p := &printer{names: map[*Local]string{}, taken: map[string]int{}}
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
	case Drop:
		return "drop " + p.expr(s.Place)
	case Dead:
		return "dead " + p.expr(s.Place)
	case Poll:
		return fmt.Sprintf("%s, %s = poll(%s, %s)", p.expr(s.Place), p.expr(s.Ready), p.expr(s.Value), p.expr(s.Context))
	case Break, Continue, Goto:
		return [...]string{"break ", "continue ", "goto "}[s.Kind-Break] + s.Label.Name
	case Return:
		return "return " + p.expr(s.Value)
	case Suspend:
		return "suspend"
	default:
		return "unreachable"
	}
}

var opNames = map[Op]string{
	OpTag: "tag", OpDyn: "dyn", OpCheck: "check", OpAlloc: "alloc", OpLen: "len", OpCap: "cap", OpMake: "make",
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
		return opNames[e.Op] + "<" + e.Subject.String() + ">"
	case e.Op != OpConstruct:
		return opNames[e.Op]
	case e.Type.Kind == Future:
		return e.Type.Func.FullName()
	case e.Type.Kind == Enum:
		return e.Type.Variants[e.Variant].Name
	}
	return e.Type.String()
}
