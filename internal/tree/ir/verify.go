package ir

import (
	"fmt"
	"slices"
)

// A Phase is how far a program has come. Each phase allows different statements and operations.
type Phase uint8

// The phases, in order.
const (
	Built      Phase = iota // as translated from the typed tree
	Elaborated              // drops are calls: Drop, Own, OpMove and OpNeedsDrop are gone, and Finally may occur
	Lowered                 // panic sites are arguments: OpSite is gone
	Desugared               // the code of a machine: Await is gone, and Goto and Begin may occur
)

func (p Phase) passesSites() bool { return p == Lowered || p == Desugared }

// A Fault is a broken rule of the IR. It is always a bug in the compiler, and never in the user's program.
type Fault struct {
	Pass    string // the last one that ran
	Func    *Func
	Stmt    string // as printed; empty if the fault is in no statement
	Problem string
}

func (f *Fault) Error() string {
	text := fmt.Sprintf("invalid IR after %s, in %s: %s", f.Pass, f.Func.FullName(), f.Problem)
	if f.Stmt != "" {
		text += "\n\t" + f.Stmt
	}
	return text
}

// Verify returns the first Fault in the program, or nil. pass names what has just run.
func (p *Program) Verify(phase Phase, pass string) error {
	v := newVerifier(phase, pass)
	for _, fn := range p.Funcs {
		v.listed[fn] = true
	}
	for _, fn := range p.Funcs {
		v.function(fn)
	}
	return v.result()
}

// VerifyMachine is Verify for code that was made from the body of fn. labels are the targets that a Goto may have.
func VerifyMachine(fn *Func, code []*Stmt, labels []*Label, pass string) error {
	v := newVerifier(Desugared, pass)
	v.fn, v.listed = fn, nil
	for _, label := range labels {
		v.blocks[label] = true
	}
	v.list(code, scope{})
	return v.result()
}

// A verifier checks one phase of a program. It keeps the first fault, since the rest tend to follow from that.
type verifier struct {
	phase Phase
	pass  string
	fault *Fault

	listed map[*Func]bool   // Program.Funcs
	owners map[*Local]*Func // the first function that mentioned each local
	seen   map[*Stmt]bool   // passes change statements in place, so none may be shared
	sites  map[*AwaitSite]bool
	blocks map[*Label]bool

	fn        *Func
	stmt      *Stmt
	printable bool // stmt has all the parts that the printer needs
}

// A scope is what encloses a statement.
type scope struct {
	targets   []*Stmt // the loops and blocks that it may leave
	await     *AwaitSite
	inFinally bool
}

func newVerifier(phase Phase, pass string) *verifier {
	return &verifier{
		phase: phase, pass: pass, listed: map[*Func]bool{}, owners: map[*Local]*Func{},
		seen: map[*Stmt]bool{}, sites: map[*AwaitSite]bool{}, blocks: map[*Label]bool{},
	}
}

func (v *verifier) result() error {
	if v.fault == nil {
		return nil
	}
	return v.fault
}

// require records a fault unless ok, which it returns.
func (v *verifier) require(ok bool, format string, args ...any) bool {
	if ok || v.fault != nil {
		return ok
	}
	v.fault = &Fault{Pass: v.pass, Func: v.fn, Problem: fmt.Sprintf(format, args...)}
	if v.stmt != nil {
		if v.fault.Stmt = v.stmt.Kind.String(); v.printable {
			v.fault.Stmt = v.stmt.firstLine()
		}
		if v.stmt.Span.File != nil {
			v.fault.Stmt += " // " + v.stmt.Span.String()
		}
	}
	return false
}

func (v *verifier) function(fn *Func) {
	v.fn, v.stmt = fn, nil
	v.require(fn.HasBody() || len(fn.Body) == 0, "a function of this kind has no body")
	v.require((fn.Kind == Async) == (fn.Future != nil), "async functions, and no others, have a future")
	v.require((fn.Kind == Async) == (fn.Context != nil), "async functions, and no others, have a context")
	for _, l := range slices.Concat(fn.Params, fn.Owners) {
		v.local(l)
	}
	if v.list(fn.Body, scope{}); v.fault != nil {
		return
	}
	v.list(fn.Cleanups(), scope{inFinally: true})
	if v.phase != Built && v.fault == nil {
		v.definitions()
	}
}

func (v *verifier) local(l *Local) {
	if owner := v.owners[l]; owner == nil {
		v.owners[l] = v.fn
	} else if owner != v.fn {
		v.require(false, "`%s` belongs to %s", l.Name, owner.FullName())
	}
}

// definitions checks that the function gives a value to each local that it reads.
func (v *verifier) definitions() {
	defined := map[*Local]bool{v.fn.Context: true}
	for _, param := range v.fn.Params {
		defined[param] = true
	}
	Walk(v.fn.Body, func(s *Stmt) {
		s.Defines(func(l *Local) { defined[l] = true })
		if s.Kind == Dead {
			defined[s.Place.Local] = true // a drop behind a flag remains when its definition is removed as unreachable
		}
	})
	Walk(v.fn.Body, func(s *Stmt) {
		v.stmt = s
		s.Uses(func(l *Local) {
			v.require(defined[l] || l.Role == Flag || l.Type.IsEmpty(), "`%s` is never assigned", l.Name)
		})
	})
}

func (v *verifier) list(list []*Stmt, in scope) {
	for _, s := range list {
		if v.stmt, v.printable = s, false; v.fault != nil || !v.isWellFormed(s) {
			return
		}
		v.printable = true
		v.require(!v.seen[s], "the statement occurs twice")
		v.seen[s] = true
		v.phaseOf(s)
		s.Exprs(func(e *Expr) { e.Walk(v.expr) })
		v.operands(s)
		inner := v.control(s, in)
		for _, nested := range s.Lists() {
			v.list(*nested, inner)
		}
	}
}

// stmtParts is a set of the fields of a Stmt.
type stmtParts uint16

const (
	hasPlace stmtParts = 1 << iota
	hasValue
	hasReady
	hasContext
	hasBegin
	hasBody
	hasElse
	hasCases
	hasLabel
	hasSite
)

var partNames = [...]string{"Place", "Value", "Ready", "Context", "Begin", "Body", "Else", "Cases", "Label", "Site"}

// stmtForms says which fields each kind of statement must have, and which others it may have.
var stmtForms = map[StmtKind]struct{ required, optional stmtParts }{
	Assign:      {hasPlace | hasValue, 0},
	Update:      {hasPlace | hasValue, 0},
	Eval:        {hasValue, 0},
	Drop:        {hasPlace, 0},
	Own:         {hasPlace, 0},
	Dead:        {hasPlace, 0},
	Poll:        {hasValue | hasReady | hasContext, hasPlace | hasBegin},
	Suspend:     {hasSite, 0},
	Break:       {hasLabel, 0},
	Continue:    {hasLabel, 0},
	Goto:        {hasLabel, 0},
	Return:      {0, hasValue},
	Unreachable: {0, 0},
	If:          {hasValue, hasBody | hasElse},
	Switch:      {hasValue, hasCases | hasElse},
	Loop:        {hasLabel, hasValue | hasBody | hasElse},
	Block:       {hasLabel, hasBody},
	Await:       {hasSite, hasBody},
	Finally:     {0, hasBody | hasElse},
}

// isWellFormed checks that s and its expressions have the parts that their kinds call for. The other rules rely on that.
func (v *verifier) isWellFormed(s *Stmt) bool {
	form, known := stmtForms[s.Kind]
	v.require(known, "unknown kind of statement")
	for i, has := range [len(partNames)]bool{
		s.Place != nil, s.Value != nil, s.Ready != nil, s.Context != nil, s.Begin != nil,
		len(s.Body) > 0, len(s.Else) > 0, len(s.Cases) > 0, s.Label != nil, s.Site != nil,
	} {
		if part := stmtParts(1) << i; has && (form.required|form.optional)&part == 0 {
			v.require(false, "it may not have a %s", partNames[i])
		} else if !has && form.required&part != 0 {
			v.require(false, "it lacks its %s", partNames[i])
		}
	}
	s.Exprs(v.exprForm)
	if v.fault != nil {
		return false
	}
	for _, c := range s.Cases {
		for _, variant := range c.Variants {
			v.require(s.Value.Type.Kind == Enum && s.Value.Type.hasVariant(variant), "%s has no variant %d", s.Value.Type, variant)
		}
		for _, value := range c.Values {
			v.exprForm(value)
		}
	}
	return v.fault == nil
}

// phaseOf checks that the phase allows s.
func (v *verifier) phaseOf(s *Stmt) {
	switch {
	case s.Kind == Drop || s.Kind == Own:
		v.require(v.phase == Built, "%s is left after drops were elaborated", s.Kind)
	case s.Kind == Finally:
		v.require(v.phase != Built, "finally comes before drops are elaborated")
	case s.Kind == Await:
		v.require(v.phase != Desugared, "await is left in a machine")
	case s.Kind == Goto || s.Begin != nil:
		v.require(v.phase == Desugared, "only the code of a machine may have this")
	}
}

// operands checks the places and types of a statement's own expressions.
func (v *verifier) operands(s *Stmt) {
	v.require(s.Place == nil || s.Place.IsPlace(), "its target is not a place")
	switch s.Kind {
	case Assign:
		v.require(!s.Init || s.Place.Op == OpLocal, "only a local can be initialised")
		v.assignable(s.Value, s.Place.Type)
	case Update:
		v.require(s.Place.Type.Kind == Scalar, "only a scalar can be updated")
		v.binary(s.Operator, s.Place, s.Value, s.Place.Type)
	case Own, Dead:
		v.require(s.Place.Op == OpLocal, "its target is not a local")
	case Poll:
		v.poll(s)
	case Return:
		if s.Value != nil {
			v.assignable(s.Value, v.fn.Result)
		} else {
			v.require(v.fn.Result.IsEmpty(), "it returns no value")
		}
	case If, Loop:
		v.require(s.Value == nil || s.Value.Type.isBool(), "its condition is not a bool")
	case Switch:
		for _, c := range s.Cases {
			for _, value := range c.Values {
				v.require(value.Op == OpConst || value.Op == OpText, "a case is not a constant")
				v.assignable(value, s.Value.Type)
			}
		}
	default:
	}
}

func (v *verifier) poll(s *Stmt) {
	v.require(s.Ready.Op == OpLocal && s.Ready.Type.isBool(), "its Ready is not a local bool")
	pointer := s.Value.Type
	if !v.require(pointer.Kind == Pointer && pointer.Elem.Kind == Future, "it polls a %s, which is not a pointer to a machine", pointer) {
		return
	}
	v.assignable(s.Context, s.Polled().Context.Type)
	if s.Place != nil {
		v.require(s.Place.Op == OpLocal && interchangeable(s.Place.Type, s.Polled().Result), "its target is not a local of the output's type")
	}
	if s.Begin != nil {
		v.require(s.Begin.Op == OpConstruct && s.Begin.Type == pointer.Elem, "it begins another future than it polls")
	}
}

// control checks where s may send control, and returns the scope of the statements in it.
func (v *verifier) control(s *Stmt, in scope) scope {
	target := slices.IndexFunc(in.targets, func(around *Stmt) bool { return around.Label == s.Label })
	switch s.Kind {
	case Break, Continue:
		v.require(target >= 0 || !in.inFinally, "it jumps out of a finally or of drop code")
		if v.require(target >= 0, "its label is not in scope") {
			v.require(s.Kind == Break || in.targets[target].Kind == Loop, "its label is not a loop's")
		}
	case Goto, Return:
		v.require(!in.inFinally, "it jumps out of a finally or of drop code")
		v.require(s.Kind == Return || v.blocks[s.Label], "its label is not a block of the machine")
	case Loop, Block:
		v.require(target < 0, "its label is in scope already")
		in.targets = append(in.targets, s)
	case Suspend:
		v.require(!in.inFinally, "it suspends in a finally or in drop code")
		v.require(v.phase == Desugared || in.await == s.Site, "it is not within its await")
	case Await:
		v.require(v.fn.Kind == Async, "it awaits in a function that is not async")
		v.require(!in.inFinally, "it awaits in a finally or in drop code")
		v.require(in.await == nil, "it lies within another await")
		v.require(!v.sites[s.Site], "another await has the same site")
		v.sites[s.Site], in.await = true, s.Site
	case Finally:
		return scope{inFinally: true}
	default:
	}
	return in
}
