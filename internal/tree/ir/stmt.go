package ir

import (
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/scalar"
)

// StmtKind says what a Stmt does. Each is shown with its printed form.
type StmtKind uint8

// The kinds of statement: simple ones, jumps, and compound ones. verify.go has the rules for each.
const (
	Assign StmtKind = iota // Place = Value, dropping nothing; `let Place = Value` if Init
	Update                 // Place Operator= Value, which cannot fail
	Eval                   // Value
	Drop                   // drop Place, as far as it holds a value; only until drops are elaborated
	Own                    // own Place: from here on, this local's Unowned value is dropped; only until drops are elaborated
	Dead                   // dead Place: this local holds no value until it is next assigned
	Poll                   // Place, Ready = poll(Value, Context): polls the machine that Value points to

	Suspend     // suspend: returns Pending; the next poll starts at the top of the enclosing Await
	Break       // break Label
	Continue    // continue Label
	Goto        // goto Label: only in a machine's blocks
	Return      // return Value, which is nil if the result is empty
	Unreachable // unreachable

	If      // if Value { Body } else { Else }
	Switch  // switch Value { Cases.. default: Else }
	Loop    // Label: while Value { Body } then { Else }; Else also follows a Continue
	Block   // Label: { Body }
	Await   // await Site.Name { Body }
	Finally // try { Body } finally { Else }: Else runs even if Body panics. Neither jumps out nor awaits.
)

// A Stmt is a statement.
type Stmt struct {
	Kind     StmtKind
	Operator scalar.Op
	// Init marks a `let`: the local is a new variable from here on. References taken earlier still point to the old one.
	Init bool
	// Direct marks the Poll of a plain `.await`, as opposed to a branch of `join!` or `select!`.
	Direct bool
	// Unowned marks an assignment whose value no scope owns yet. A panic does not drop it until an Own statement has run.
	Unowned bool
	// Last marks a Finally that ends its function, apart from the Else of any enclosing Finally. It can be a plain Go `defer`.
	Last bool

	Place, Value   *Expr
	Ready, Context *Expr
	// Begin is the call that makes the future of a Poll, if the two were merged. The frame is then written only if the poll
	// suspends. It occurs only in machines.
	Begin *Expr

	Span       source.Span // zero for drop code
	Body, Else []*Stmt
	Cases      []*Case
	Label      *Label
	Site       *AwaitSite // of an Await, and of its Suspend
	Exit       Exit       // of a Drop
}

// An Exit is the kind of jump that leaves a scope, and its target. The zero Exit is running off the end.
type Exit struct {
	Kind  StmtKind
	Label *Label
}

// A Case of a Switch runs for any of its constants, or on an enum for any of its variants.
type Case struct {
	Values   []*Expr
	Variants []int
	Body     []*Stmt
}

// A Label names a Loop or Block, or a block of a machine.
type Label struct {
	Name string
}

// An AwaitSite is one `.await`, `join!` or `select!`, which becomes one state.
type AwaitSite struct {
	Name     string      // of what is awaited: "fetch", "join"
	Span     source.Span // of the keyword or the macro
	Futures  []*Local
	Handlers []*Label // of a `select!`: the block that is left when each future wins
	Boxed    bool     // written as `Box::pin(future).await`
	Owns     []Owned  // what cancelling here drops, in order
}

// Polled returns the Async function that a Poll runs.
func (s *Stmt) Polled() *Func { return s.Value.Type.Elem.Func }

// Exprs calls visit for the expressions of s itself, in the order in which Go evaluates them.
func (s *Stmt) Exprs(visit func(*Expr)) {
	for _, e := range [...]*Expr{s.Place, s.Ready, s.Value, s.Context, s.Begin} {
		if e != nil {
			visit(e)
		}
	}
}

// Rewrite applies replace to every expression in s itself, from the bottom.
func (s *Stmt) Rewrite(replace func(*Expr) *Expr) {
	for _, e := range [...]**Expr{&s.Place, &s.Ready, &s.Value, &s.Context} {
		if *e != nil {
			*e = (*e).Rewrite(replace)
		}
	}
}

// Defines calls visit for each local that s overwrites as a whole.
func (s *Stmt) Defines(visit func(*Local)) {
	if (s.Kind == Assign || s.Kind == Poll) && s.Place != nil && s.Place.Op == OpLocal {
		visit(s.Place.Local)
	}
	if s.Kind == Poll {
		visit(s.Ready.Local)
	}
}

// Uses calls visit for each mention of a local in s itself that is not a definition.
func (s *Stmt) Uses(visit func(*Local)) {
	for _, e := range [...]*Expr{s.Place, s.Ready} {
		if e != nil && (e.Op != OpLocal || s.Kind == Update || s.Kind == Drop) {
			e.locals(visit)
		}
	}
	for _, e := range [...]*Expr{s.Value, s.Context, s.Begin} {
		if e != nil {
			e.locals(visit)
		}
	}
}

// Lists returns the lists of statements directly within s.
func (s *Stmt) Lists() []*[]*Stmt {
	if !s.IsCompound() {
		return nil
	}
	lists := append(make([]*[]*Stmt, 0, 2), &s.Body) // where this is inlined, two fit the caller's stack
	for _, c := range s.Cases {
		lists = append(lists, &c.Body)
	}
	return append(lists, &s.Else)
}

// A stmtClass groups the kinds of statement by what they do with control.
type stmtClass uint8

const (
	simpleStmt stmtClass = iota
	jumpStmt
	compoundStmt
)

func (k StmtKind) class() stmtClass {
	//exhaustive:enforce
	switch k {
	case Assign, Update, Eval, Drop, Own, Dead, Poll:
		return simpleStmt
	case Suspend, Break, Continue, Goto, Return, Unreachable:
		return jumpStmt
	case If, Switch, Loop, Block, Await, Finally:
		return compoundStmt
	}
	panic("ir: unknown kind of statement")
}

// IsSimple reports whether s has no statements in it, and control goes on to the next one.
func (s *Stmt) IsSimple() bool { return s.Kind.class() == simpleStmt }

// IsJump reports whether s itself sends control elsewhere.
func (s *Stmt) IsJump() bool { return s.Kind.class() == jumpStmt }

// IsCompound reports whether s is of a kind that has statements in it.
func (s *Stmt) IsCompound() bool { return s.Kind.class() == compoundStmt }

// IsStore reports whether s writes its Value to its Place.
func (s *Stmt) IsStore() bool { return s.Kind == Assign || s.Kind == Update }

// IsEvaluation reports whether s only evaluates its Value, and stores or discards the result.
func (s *Stmt) IsEvaluation() bool { return s.IsStore() || s.Kind == Eval }

// Walk calls visit for every statement in a list, and then for the statements within it.
func Walk(list []*Stmt, visit func(*Stmt)) {
	for _, s := range list {
		if visit(s); s.IsCompound() {
			Walk(s.Body, visit)
			for _, c := range s.Cases {
				Walk(c.Body, visit)
			}
			Walk(s.Else, visit)
		}
	}
}

// Clone returns a deep copy of the statements in a list. Expressions, labels and await sites are shared.
func Clone(list []*Stmt) []*Stmt {
	copies, stmts := make([]*Stmt, len(list)), make([]Stmt, len(list))
	for i, s := range list {
		stmts[i], copies[i] = *s, &stmts[i]
		stmts[i].Body, stmts[i].Else, stmts[i].Cases = Clone(s.Body), Clone(s.Else), nil
		for _, c := range s.Cases {
			stmts[i].Cases = append(stmts[i].Cases, &Case{Values: c.Values, Variants: c.Variants, Body: Clone(c.Body)})
		}
	}
	return copies
}

// WalkExprs calls visit for every expression in a list of statements.
func WalkExprs(list []*Stmt, visit func(*Expr)) {
	Walk(list, func(s *Stmt) { s.Exprs(func(e *Expr) { e.Walk(visit) }) })
}

// Falls reports whether control can fall off the end of a list. The list must have no statements after a jump.
func Falls(list []*Stmt) bool {
	if len(list) == 0 {
		return true
	}
	switch last := list[len(list)-1]; last.Kind {
	case If:
		return Falls(last.Body) || Falls(last.Else)
	case Switch:
		for _, c := range last.Cases {
			if Falls(c.Body) {
				return true
			}
		}
		return Falls(last.Else)
	case Loop:
		return last.Value != nil || Breaks(last.Body, last.Label) || Breaks(last.Else, last.Label)
	case Block:
		return Falls(last.Body) || Breaks(last.Body, last.Label)
	case Await:
		return Falls(last.Body)
	default:
		return !last.IsJump()
	}
}

// Breaks reports whether a list has a Break to label.
func Breaks(list []*Stmt, label *Label) bool {
	return Contains(list, func(s *Stmt) bool { return s.Kind == Break && s.Label == label })
}

// Contains reports whether any statement in or within a list passes the test.
func Contains(list []*Stmt, test func(*Stmt) bool) bool {
	for _, s := range list {
		if test(s) {
			return true
		}
		for _, inner := range s.Lists() {
			if Contains(*inner, test) {
				return true
			}
		}
	}
	return false
}

// Cleanups returns the drop code that a function has outside its Body: for panics, and for each await.
func (f *Func) Cleanups() []*Stmt {
	var drops []*Stmt
	add := func(list []Owned) {
		for _, owned := range list {
			drops = append(drops, owned.Drop)
		}
	}
	add(f.Unwind)
	Walk(f.Body, func(s *Stmt) {
		if s.Kind == Await {
			add(s.Site.Owns)
		}
	})
	return drops
}

// DropCall returns the statement that runs the destructors of a place that has some.
func DropCall(place *Expr, at source.Span) *Stmt {
	drop := place.Type.Drop
	return &Stmt{Kind: Eval, Value: Call(drop, at, Addr(drop.Params[0].Type, place, at))}
}
