package analysis

import (
	"slices"

	"github.com/asyncc/asyncc/internal/base/lazy"
	"github.com/asyncc/asyncc/internal/base/source"
	"github.com/asyncc/asyncc/internal/tree/ir"
)

// A Body is a function as a graph of steps.
type Body struct {
	Func  *ir.Func
	Steps []*Step // in source order, each before those within it; the last is the return at the end

	program    *Program
	stmts      map[*ir.Stmt]*Step
	defs, uses map[*ir.Local][]*Step
	values     map[*ir.Local]*Value

	result  lazy.Value[*Value]
	events  lazy.Value[[]Event]
	needed  lazy.Value[liveness]
	owned   lazy.Value[liveness]
	summary lazy.Value[cancelSummary]
}

// A Step is a statement, apart from the statements in it.
type Step struct {
	*ir.Stmt
	In         *Body
	Index, End int     // it and the steps within it are In.Steps[Index:End]
	Parent     *Step   // the statement that it lies in
	Next       []*Step // where control goes: one for each list of an If or Switch, and a Loop's body before its exit

	// Await is the await that a step is part of. Future is set if the step polls one of its futures.
	Await  *Step
	Future *ir.Local

	list    *[]*ir.Stmt
	sources int
	events  lazy.Value[[]Event]
	outcome lazy.Value[*Value]
}

func newBody(p *Program, fn *ir.Func) *Body {
	b := &Body{
		Func: fn, program: p, stmts: map[*ir.Stmt]*Step{}, values: map[*ir.Local]*Value{},
		defs: map[*ir.Local][]*Step{}, uses: map[*ir.Local][]*Step{},
	}
	body := append(slices.Clip(fn.Plain), &ir.Stmt{Kind: ir.Return})
	b.number(&body, nil, nil)
	linker{b, map[*ir.Label]*Step{}, map[*ir.Label]*Step{}}.list(body, nil)
	for i, param := range fn.Params {
		b.values[param] = &Value{param: i + 1, rooted: true, Outside: true}
	}
	return b
}

func (b *Body) number(list *[]*ir.Stmt, parent, await *Step) {
	for _, stmt := range *list {
		s := &Step{Stmt: stmt, In: b, Index: len(b.Steps), Parent: parent, Await: await, list: list}
		b.Steps, b.stmts[stmt] = append(b.Steps, s), s
		stmt.Uses(func(l *ir.Local) {
			b.uses[l] = append(b.uses[l], s)
			if await != nil && s.Target() != nil && slices.Contains(await.Site.Futures, l) {
				s.Future = l
			}
		})
		if l := s.Target(); l != nil {
			b.defs[l] = append(b.defs[l], s)
		}
		inner := await
		if stmt.Kind == ir.Await {
			inner = s
		}
		for _, nested := range stmt.Lists() {
			b.number(nested, s, inner)
		}
		s.End = len(b.Steps)
	}
}

// A linker sets Next, going backwards so that what follows a statement is known.
type linker struct {
	*Body
	exits, repeats map[*ir.Label]*Step
}

// list returns the step at which a list starts.
func (k linker) list(list []*ir.Stmt, after *Step) *Step {
	for _, stmt := range slices.Backward(list) {
		s := k.stmts[stmt]
		s.Next = k.successors(s, after)
		for _, next := range s.Next {
			next.sources++
		}
		after = s
	}
	return after
}

func (k linker) successors(s, after *Step) (next []*Step) {
	switch s.Kind {
	case ir.If:
		return []*Step{k.list(s.Body, after), k.list(s.Else, after)}
	case ir.Switch:
		for _, c := range s.Cases {
			next = append(next, k.list(c.Body, after))
		}
		return append(next, k.list(s.Else, after))
	case ir.Loop:
		k.exits[s.Label], k.repeats[s.Label] = after, k.list(s.Else, s)
		if next = []*Step{k.list(s.Body, k.repeats[s.Label])}; s.Value != nil {
			next = append(next, after)
		}
		return next
	case ir.Block, ir.Await:
		k.exits[s.Label] = after
		return []*Step{k.list(s.Body, after)}
	case ir.Break:
		return []*Step{k.exits[s.Label]}
	case ir.Continue:
		return []*Step{k.repeats[s.Label]}
	case ir.Suspend, ir.Return, ir.Unreachable:
		return nil
	default:
		return []*Step{after}
	}
}

// Defs returns the steps that assign or update a local as a whole.
func (b *Body) Defs(l *ir.Local) []*Step { return b.defs[l] }

// Uses returns the steps that read, borrow or drop a local.
func (b *Body) Uses(l *ir.Local) []*Step { return b.uses[l] }

// Target returns the local that s assigns or updates as a whole, if any.
func (s *Step) Target() *ir.Local {
	if s.Kind == ir.Dead || s.Place == nil {
		return nil
	}
	return s.Place.Local
}

// Call returns the call that s makes, if any.
func (s *Step) Call() *ir.Expr {
	if s.IsEvaluation() && (s.Value.Op == ir.OpCall || s.Value.Op == ir.OpCallPtr) {
		return s.Value
	}
	return nil
}

// Dropped returns the place whose destructors s runs, if it does.
func (s *Step) Dropped() *ir.Expr {
	call := s.Call()
	if call == nil || call.Op != ir.OpCall || len(call.Args) != 1 {
		return nil
	}
	if arg := call.Args[0]; arg.Op == ir.OpAddr && arg.Args[0].Type.Drop == call.Func {
		return arg.Args[0]
	}
	return nil
}

// At returns the narrowest place in the source for a step.
func (s *Step) At() source.Span {
	switch {
	case s.Future != nil:
		return s.Future.Span
	case s.Value != nil && s.Value.Span.File != nil:
		return s.Value.Span
	}
	return s.Span
}

// Within returns the steps inside s.
func (s *Step) Within() []*Step { return s.In.Steps[s.Index+1 : s.End] }

// Contains reports whether inner is s or lies inside it.
func (s *Step) Contains(inner *Step) bool {
	return inner.In == s.In && s.Index <= inner.Index && inner.Index < s.End
}

// Beside reports whether two steps are in the same list.
func (s *Step) Beside(other *Step) bool { return s.list == other.list }

// Polls returns the steps of an Await that poll its futures.
func (s *Step) Polls() (polls []*Step) {
	for _, inner := range s.Within() {
		if inner.Future != nil {
			polls = append(polls, inner)
		}
	}
	return polls
}

// IsPlainPoll reports whether s polls the future of a `.await`, and not one of several.
func (s *Step) IsPlainPoll() bool { return s.Future != nil && len(s.Await.Site.Futures) == 1 }

// OtherBranches returns the jumps to the handlers of a `select!`, except that of the branch which s polls.
func (s *Step) OtherBranches() (jumps []*Step) {
	site := s.Await.Site
	for _, inner := range s.Await.Within() {
		if i := slices.Index(site.Handlers, inner.Label); inner.Kind == ir.Break && i >= 0 && site.Futures[i] != s.Future {
			jumps = append(jumps, inner)
		}
	}
	return jumps
}
